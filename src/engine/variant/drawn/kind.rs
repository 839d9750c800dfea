//! The kinds of drawn clue that can be generated.

use crate::engine::error::{Result, refuse};
use crate::engine::grid::clues::{self, Clue, ClueType, Numbers, Shape, TYPES};
use crate::engine::grid::spec::{GridSpec, Leaper, PairKind, Rule};
use crate::engine::grid::{Cell, Grid};
use crate::engine::text::Text;

/// With more kinds than this in one puzzle, each would have a clue or two, and none would be a theme.
const MOST_KINDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawn {
    Type(&'static ClueType),
    Kropki,
    Xv,
    MinMax,
}

impl Drawn {
    /// Every type of line, corner or outside clue is here without being named.
    pub fn all() -> Vec<Self> {
        let shaped = |wanted: fn(Shape) -> bool| {
            TYPES.iter().filter(move |kind| wanted(kind.shape)).map(|&kind| Self::Type(kind))
        };
        shaped(|shape| matches!(shape, Shape::Line(_) | Shape::Arrow))
            .chain([Self::Kropki, Self::Xv, Self::MinMax])
            .chain(shaped(|shape| matches!(shape, Shape::Corner | Shape::Outside { .. })))
            .collect()
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|kind| kind.id() == id)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Type(kind) => kind.id,
            Self::Kropki => "kropki",
            Self::Xv => "xv",
            Self::MinMax => "min-max",
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Type(kind) => kind.title.into(),
            Self::Kropki => msg!("drawn-kropki"),
            Self::Xv => msg!("drawn-xv"),
            Self::MinMax => msg!("drawn-min-max"),
        }
    }

    pub(super) fn many(self) -> Text {
        match self {
            Self::Type(kind) => kind.many.into(),
            Self::Kropki => msg!("drawn-kropki-many"),
            Self::Xv => msg!("drawn-xv-many"),
            Self::MinMax => msg!("drawn-min-max-many"),
        }
    }

    /// `None` for a mark on the edge between two cells.
    pub fn shape(self) -> Option<Shape> {
        match self {
            Self::Type(kind) => Some(kind.shape),
            Self::Kropki | Self::Xv => None,
            Self::MinMax => Some(Shape::Marked),
        }
    }

    /// Each clue of this kind that could stand on cells of its shape. Any numbers are yet to be measured.
    pub fn on(self, cells: &[Cell]) -> Vec<Rule> {
        let marks = |kinds: [PairKind; 2]| kinds.map(|kind| Rule::Pair(kind, cells[0], cells[1])).into();
        match self {
            Self::Type(kind) if kind.shape == Shape::Arrow => {
                vec![Clue { others: cells[1..].to_vec(), ..kind.on(vec![cells[0]]) }.into()]
            }
            Self::Type(kind) => vec![kind.on(cells.to_vec()).into()],
            Self::Kropki => marks([PairKind::Difference(1), PairKind::Ratio(2)]),
            Self::Xv => marks([PairKind::X, PairKind::V]),
            Self::MinMax => clues::EXTREMES.map(|kind| kind.on(cells.to_vec()).into()).into(),
        }
    }

    pub fn includes(self, rule: &Rule) -> bool {
        match (self, rule) {
            (Self::Type(kind), Rule::Clue(clue)) => clue.kind == kind,
            (Self::Kropki, Rule::Pair(PairKind::Difference(1) | PairKind::Ratio(2), ..)) => true,
            (Self::Xv, Rule::Pair(PairKind::X | PairKind::V, ..)) => true,
            (Self::MinMax, Rule::Clue(clue)) => clues::EXTREMES.contains(&clue.kind),
            _ => false,
        }
    }

    /// Refuses kinds that this grid cannot have.
    pub fn check(kinds: &[Self], grid: &Grid) -> Result<()> {
        if kinds.len() > MOST_KINDS {
            refuse!("variant-too-many-kinds", most = MOST_KINDS, count = kinds.len());
        }
        for &kind in kinds {
            if grid.spec().rules.iter().any(|rule| kind.lifts(rule)) {
                refuse!("variant-kind-covered", clues = kind.many());
            }
            // A type of clue says for itself what it needs of a grid, when one is built.
            let Self::Type(listed) = kind else { continue };
            let first_row = &grid.subgrids()[0][..grid.size()];
            let cells = match listed.shape {
                Shape::Corner => continue,
                Shape::Outside { diagonal: true } => &first_row[..1],
                Shape::Outside { diagonal: false } => first_row,
                _ => &first_row[..listed.fewest.max(2)],
            };
            let mut rules = kind.on(cells);
            if let ([Rule::Clue(clue)], Numbers::One(..)) = (&mut rules[..], listed.numbers) {
                clue.numbers = vec![1];
            }
            Grid::new(GridSpec { rules, ..grid.spec().clone() })?;
        }
        Ok(())
    }

    /// Whether a mark of this kind frees its two cells from the rule.
    fn lifts(self, rule: &Rule) -> bool {
        matches!(
            (self, rule),
            (Self::Kropki, Rule::NonConsecutive(Leaper::WAZIR) | Rule::NoUnmarkedDoubles | Rule::NoUnmarkedRatio(_))
                | (Self::Xv, Rule::NoUnmarkedXv)
        )
    }
}
