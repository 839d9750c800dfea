//! What a tool is: a form and some buttons, under one of a few headings.

mod clues;
mod free;
mod listed;
mod table;

use std::sync::LazyLock;

use super::actions::Action::{self, Draw, Generate, Place, SetValues, Switch};
use super::actions::Shape;
use super::drawing::Sketch;
use super::fields::Field;
use crate::engine::grid::Grid;
use crate::engine::grid::clues::{ClueType, Shape as ClueShape, TYPES};
use crate::engine::grid::descriptors::globals::GLOBALS;
use crate::engine::grid::spec::PairKind;
use crate::engine::text::{Key, Text};

type Buttons = Vec<(Text, Action)>;

#[derive(Clone, Copy)]
pub struct Tool {
    pub group: Key,
    pub name: Key,
    /// An SVG path, stroked in a square of 24.
    pub icon: &'static str,
    /// What to select, and what comes of it.
    pub help: Key,
    pub(super) fields: &'static [Field],
    /// The type of clue that it places, if that is its job.
    pub clue: Option<&'static ClueType>,
    fixed: &'static [(Key, Action)],
    /// The buttons that come from a list. They go first.
    listed: fn(&Grid) -> Buttons,
    /// The id of the global rules that it has switches for. They go last.
    switches: &'static str,
}

pub(super) const GIVENS: Key = Key("tool-group-givens");
pub(super) const CAGES: Key = Key("tool-group-cages");
const LINES: Key = Key("tool-group-lines");
const OUTSIDE: Key = Key("tool-group-outside");
const SHAPES: Key = Key("tool-group-shapes");
pub(super) const MARKS: Key = Key("tool-group-marks");
pub(super) const REGIONS: Key = Key("tool-group-regions");
const DRAW: Key = Key("tool-group-draw");
const RULES: Key = Key("tool-group-rules");
const GENERATE: Key = Key("tool-group-generate");
const TRANSFORM: Key = Key("tool-group-transform");
pub const GROUPS: [Key; 11] = [GIVENS, CAGES, LINES, MARKS, OUTSIDE, SHAPES, REGIONS, DRAW, RULES, GENERATE, TRANSFORM];

pub static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| {
    table::OTHERS.iter().chain(free::TOOLS).copied().chain(TYPES.iter().map(|&kind| clues::tool(kind))).collect()
});

impl PartialEq for Tool {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Tool {
    /// The tools that nearly every design needs.
    pub fn staples() -> [&'static Self; 3] {
        [GIVENS, CAGES, GENERATE].map(Self::first_of)
    }

    pub fn is_staple(&self) -> bool {
        Self::staples().contains(&self)
    }

    /// What stands beside the staples until another tool has been used.
    pub fn first_line() -> &'static Self {
        Self::first_of(LINES)
    }

    pub(super) fn first_of(group: Key) -> &'static Self {
        TOOLS.iter().find(|tool| tool.group == group).unwrap_or(&TOOLS[0])
    }

    pub(super) fn that_places(shape: Shape) -> &'static Self {
        let places = |tool: &&Self| {
            tool.clue.map(Shape::Clue) == Some(shape) || tool.fixed.iter().any(|button| button.1 == Place(shape))
        };
        TOOLS.iter().find(places).unwrap_or(&TOOLS[0])
    }

    /// The rule of its clue, if it has one, then what to select.
    pub fn guide(&self, grid: &Grid) -> Text {
        let rule = self.clue.map(|kind| (kind.sentence)(grid, &kind.on(vec![0])));
        Text::sentences(rule.into_iter().chain([self.help.into()]))
    }

    pub fn buttons(&self, grid: &Grid) -> Buttons {
        let mut buttons = (self.listed)(grid);
        buttons.extend(self.clue.map(|kind| (clues::label(kind), Place(Shape::Clue(kind)))));
        buttons.extend(self.fixed.iter().map(|&(label, action)| (label.into(), action)));
        let globals = GLOBALS.iter().filter(|global| global.id == self.switches);
        buttons.extend(globals.map(|global| (Text::from(&global.title), Switch(&global.rule))));
        buttons
    }

    /// Whether what it adds runs through the cells in the order in which they were selected.
    pub(super) fn follows_order(&self) -> bool {
        match self.main_action() {
            Some(Place(Shape::Clue(kind))) => {
                matches!(kind.shape, ClueShape::Line(_) | ClueShape::Arrow | ClueShape::Outside { .. })
            }
            action => matches!(action, Some(Place(Shape::Marks(_) | Shape::Diagonal) | Draw(Sketch::Line))),
        }
    }

    /// What Enter does, where one action is the point of the tool.
    pub fn main_action(&self) -> Option<Action> {
        let first = self.clue.map(|kind| Place(Shape::Clue(kind))).or(self.fixed.first().map(|button| button.1));
        first.filter(|action| matches!(action, Place(_) | Draw(_) | Generate(_) | SetValues))
    }
}

/// What a button that adds an item says while one is being edited.
pub fn update_label(action: Action) -> Option<Text> {
    let Place(shape) = action else { return None };
    Some(match shape {
        Shape::Clue(kind) => return clues::update_label(kind),
        Shape::Cage => msg!("tool-update-cage"),
        Shape::Marks(PairKind::Greater) => msg!("tool-update-sign"),
        Shape::Marks(PairKind::Bar) => msg!("tool-update-bar"),
        Shape::Marks(PairKind::Difference(_)) => msg!("tool-update-white-dot"),
        Shape::Marks(PairKind::Ratio(_)) => msg!("tool-update-black-dot"),
        Shape::Marks(PairKind::X) => msg!("tool-update-x"),
        Shape::Marks(PairKind::V) => msg!("tool-update-v"),
        Shape::Block => msg!("tool-update-block"),
        Shape::Group => msg!("tool-update-group"),
        Shape::Diagonal => msg!("tool-update-diagonal"),
        _ => return None,
    })
}
