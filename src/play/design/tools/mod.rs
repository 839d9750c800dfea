//! What a tool is: a form and some buttons, under one of a few headings.

mod listed;
mod table;

pub use table::TOOLS;

use super::actions::Action::{self, Generate, Place, SetValues};
use super::actions::Shape;
use super::fields::Field;
use crate::engine::grid::Grid;

type Buttons = Vec<(String, Action)>;

pub struct Tool {
    pub group: &'static str,
    pub name: &'static str,
    /// What to select, and what comes of it.
    pub help: &'static str,
    pub(super) fields: &'static [Field],
    fixed: &'static [(&'static str, Action)],
    /// The buttons that come from a list. They go first.
    listed: fn(&Grid) -> Buttons,
}

pub(super) const GIVENS: &str = "Givens";
pub(super) const CAGES: &str = "Cages";
const SHAPES: &str = "Shapes";
pub(super) const MARKS: &str = "Marks";
pub(super) const REGIONS: &str = "Regions";
const RULES: &str = "Rules";
const GENERATE: &str = "Generate";
const TRANSFORM: &str = "Transform";
pub const GROUPS: [&str; 8] = [GIVENS, CAGES, SHAPES, MARKS, REGIONS, RULES, GENERATE, TRANSFORM];

impl Tool {
    pub fn first_of(group: &str) -> &'static Self {
        TOOLS.iter().find(|tool| tool.group == group).unwrap_or(&TOOLS[0])
    }

    pub(super) fn that_places(shape: Shape) -> &'static Self {
        TOOLS.iter().find(|tool| tool.fixed.iter().any(|button| button.1 == Place(shape))).unwrap_or(&TOOLS[0])
    }

    pub fn buttons(&self, grid: &Grid) -> Buttons {
        let mut buttons = (self.listed)(grid);
        buttons.extend(self.fixed.iter().map(|&(label, action)| (label.into(), action)));
        buttons
    }

    /// What Enter does, where one action is the point of the tool.
    pub fn main_action(&self) -> Option<Action> {
        self.fixed.first().map(|button| button.1).filter(|action| matches!(action, Place(_) | Generate(_) | SetValues))
    }
}
