//! What a tool is: a form and some buttons, under one of a few headings.

mod clues;
mod free;
mod listed;
mod table;

use std::sync::LazyLock;

use super::actions::Action::{self, Draw, Generate, Place, SetValues, Switch};
use super::actions::Shape;
use super::fields::Field;
use crate::engine::grid::Grid;
use crate::engine::grid::clues::{ClueType, TYPES};
use crate::engine::grid::descriptors::globals::GLOBALS;

type Buttons = Vec<(String, Action)>;

#[derive(Clone, Copy)]
pub struct Tool {
    pub group: &'static str,
    pub name: &'static str,
    /// An SVG path, stroked in a square of 24.
    pub icon: &'static str,
    /// What to select, and what comes of it.
    pub help: &'static str,
    pub(super) fields: &'static [Field],
    /// The type of clue that it places, if that is its job.
    pub clue: Option<&'static ClueType>,
    fixed: &'static [(&'static str, Action)],
    /// The buttons that come from a list. They go first.
    listed: fn(&Grid) -> Buttons,
    /// The id of the global rules that it has switches for. They go last.
    switches: &'static str,
}

pub(super) const GIVENS: &str = "Givens";
pub(super) const CAGES: &str = "Cages";
const LINES: &str = "Lines";
const OUTSIDE: &str = "Outside";
const SHAPES: &str = "Shapes";
pub(super) const MARKS: &str = "Marks";
pub(super) const REGIONS: &str = "Regions";
const DRAW: &str = "Draw";
const RULES: &str = "Rules";
const GENERATE: &str = "Generate";
const TRANSFORM: &str = "Transform";
pub const GROUPS: [&str; 11] =
    [GIVENS, CAGES, LINES, MARKS, OUTSIDE, SHAPES, REGIONS, DRAW, RULES, GENERATE, TRANSFORM];

pub static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| {
    table::OTHERS.iter().chain(free::TOOLS).copied().chain(TYPES.iter().map(|&kind| clues::tool(kind))).collect()
});

impl Tool {
    /// The tools that nearly every design needs.
    pub fn staples() -> [&'static Self; 3] {
        [GIVENS, CAGES, GENERATE].map(Self::first_of)
    }

    pub fn is_staple(&self) -> bool {
        Self::staples().iter().any(|staple| staple.name == self.name)
    }

    /// What stands beside the staples until another tool has been used.
    pub fn first_line() -> &'static Self {
        Self::first_of(LINES)
    }

    pub(super) fn first_of(group: &str) -> &'static Self {
        TOOLS.iter().find(|tool| tool.group == group).unwrap_or(&TOOLS[0])
    }

    pub(super) fn that_places(shape: Shape) -> &'static Self {
        let places = |tool: &&Self| {
            tool.clue.map(Shape::Clue) == Some(shape) || tool.fixed.iter().any(|button| button.1 == Place(shape))
        };
        TOOLS.iter().find(places).unwrap_or(&TOOLS[0])
    }

    /// The rule of its clue, if it has one, then what to select.
    pub fn guide(&self, grid: &Grid) -> String {
        let rule = self.clue.map(|kind| (kind.sentence)(grid, &kind.on(vec![0])).to_string() + " ");
        rule.unwrap_or_default() + self.help
    }

    pub fn buttons(&self, grid: &Grid) -> Buttons {
        let mut buttons = (self.listed)(grid);
        buttons.extend(self.clue.map(|kind| (clues::label(kind), Place(Shape::Clue(kind)))));
        buttons.extend(self.fixed.iter().map(|&(label, action)| (label.into(), action)));
        let globals = GLOBALS.iter().filter(|global| global.id == self.switches);
        buttons.extend(globals.map(|global| (global.title.to_string(), Switch(&global.rule))));
        buttons
    }

    /// What Enter does, where one action is the point of the tool.
    pub fn main_action(&self) -> Option<Action> {
        let first = self.clue.map(|kind| Place(Shape::Clue(kind))).or(self.fixed.first().map(|button| button.1));
        first.filter(|action| matches!(action, Place(_) | Draw(_) | Generate(_) | SetValues))
    }
}
