//! A short conclusion: what is left in a few cells, or what a whole clue has lost.

use super::Scene;
use crate::engine::grid::constraints::words::{cell_list, either};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, in_reading_order};
use crate::engine::step::list;

/// The most cells that are named together. The board shows them all.
const MOST_NAMED: usize = 4;
/// The most different things that are said of different cells.
const MOST_CLAIMS: usize = 4;

/// `whole` is a clue's cells with a noun for it, as in "line".
pub fn outcome(
    grid: &Grid,
    before: &[SymbolSet],
    eliminate: &[(Cell, Symbol)],
    whole: Option<(&[Cell], &str)>,
) -> String {
    let mut after = before.to_vec();
    eliminate.iter().for_each(|&(cell, symbol)| after[cell] -= SymbolSet::of(symbol));
    let cells = in_reading_order(&Vec::from_iter(eliminate.iter().map(|candidate| candidate.0)));
    let left_in = |cells: &[Cell]| cells.iter().fold(SymbolSet::EMPTY, |left, &cell| left | after[cell]);
    let (lost, left): (SymbolSet, _) = (eliminate.iter().map(|candidate| candidate.1).collect(), left_in(&cells));
    if (lost & left).is_empty() {
        let is_whole = |whole: &(&[Cell], &str)| cells.len() > 2 && (left_in(whole.0) & lost).is_empty();
        return match whole.filter(is_whole).map(|(cells, noun)| (left_in(cells), noun)) {
            Some((left, noun)) if lost.len() < left.len() => {
                format!("So no cell of the {noun} can be {}.", either(lost))
            }
            Some((left, noun)) => format!("So every cell of the {noun} is {}.", Scene::span(left)),
            None => format!("So {}.", claim(grid, &cells, Fate::of(lost, left))),
        };
    }
    let mut groups: Vec<(Vec<Cell>, Fate)> = Vec::new();
    for &cell in &cells {
        let fate = Fate::of(before[cell] - after[cell], after[cell]);
        match groups.iter_mut().find(|group| group.1 == fate) {
            Some(group) => group.0.push(cell),
            None => groups.push((vec![cell], fate)),
        }
    }
    if groups.len() > MOST_CLAIMS || groups.iter().any(|group| group.0.len() > MOST_NAMED) {
        return "So the struck candidates go.".into();
    }
    let claims = Vec::from_iter(groups.iter().map(|(cells, fate)| claim(grid, cells, *fate)));
    // Semicolons keep apart claims that hold lists of their own.
    let has_lists = claims.iter().any(|claim| [",", " or ", " and "].iter().any(|joint| claim.contains(joint)));
    format!("So {}.", if has_lists { claims.join("; ") } else { list(claims, "and") })
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Is(SymbolSet),
    IsNot(SymbolSet),
    AtLeast(Option<Symbol>),
    AtMost(Option<Symbol>),
}

impl Fate {
    /// Whichever is quickest to read.
    fn of(lost: SymbolSet, left: SymbolSet) -> Self {
        match (lost.len(), left.len()) {
            (_, ..=2) | (2.., 3) => Self::Is(left),
            (..=3, _) => Self::IsNot(lost),
            _ if lost.last() < left.first() => Self::AtLeast(left.first()),
            _ if lost.first() > left.last() => Self::AtMost(left.last()),
            (gone, kept) if kept <= gone => Self::Is(left),
            _ => Self::IsNot(lost),
        }
    }
}

fn claim(grid: &Grid, cells: &[Cell], fate: Fate) -> String {
    let names = if cells.len() > MOST_NAMED { "the marked cells".into() } else { cell_list(grid, cells) };
    match (fate, cells.len()) {
        (Fate::Is(left), _) if left.len() == 1 => format!("{names} must be {}", either(left)),
        (Fate::Is(left), 1) => format!("{names} is {}", either(left)),
        (Fate::Is(left), _) => format!("{names} can only be {}", either(left)),
        (Fate::IsNot(lost), _) => format!("{names} cannot be {}", either(lost)),
        (Fate::AtLeast(least), 1) => format!("{names} is at least {}", Scene::token(least)),
        (Fate::AtLeast(least), _) => format!("{names} are at least {}", Scene::token(least)),
        (Fate::AtMost(most), 1) => format!("{names} is at most {}", Scene::token(most)),
        (Fate::AtMost(most), _) => format!("{names} are at most {}", Scene::token(most)),
    }
}
