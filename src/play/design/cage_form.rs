//! The cage tool's form: the values on offer, and the way from its fields to a cage and back.

use super::editor::Editor;
use super::fields::Field;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::constraints::{Operator, cage_is_possible, possible_clues};
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, Repeats};
use crate::engine::variant::design::cage_clue;

/// The choice that follows the operators, for a cage with no clue.
pub(super) const NO_OPERATOR: &str = "None";
pub(super) const REPEATS: [(Repeats, &str); 3] =
    [(Repeats::Never, "Cannot repeat"), (Repeats::May, "May repeat"), (Repeats::Must, "Must repeat")];
/// A longer list of clues may have been cut short, so the value is typed instead.
pub(super) const MOST_LISTED: usize = 300;

impl Editor {
    /// Adds a digit or a minus sign to the cage's value, even if the cells cannot make that value.
    pub fn type_value(&mut self, character: char) -> String {
        let typed = if self.typing_value { self.text(Field::Value) } else { String::new() };
        let (number, ratio) = (format!("{typed}{character}"), format!("{typed}:{character}"));
        // The colon of a ratio has no key, so it is put in where only a ratio fits.
        self.set_typed_value(if !self.begins_a_value(&number) && self.begins_a_value(&ratio) { ratio } else { number })
    }

    /// Takes back the last character typed.
    pub fn backspace_value(&mut self) -> String {
        let mut typed = self.text(Field::Value);
        typed.pop();
        self.set_typed_value(typed.trim_end_matches(':').into())
    }

    fn set_typed_value(&mut self, text: String) -> String {
        self.set(Field::Value, vec![text.clone()]);
        self.typing_value = true;
        text
    }

    pub(super) fn begins_a_value(&self, text: &str) -> bool {
        self.choices(Field::Value).iter().any(|value| value.starts_with(text))
    }

    pub(super) fn layer(&self) -> CageLayer {
        CageLayer::ALL[self.index(Field::Layer)]
    }

    pub(super) fn operator(&self) -> Option<Operator> {
        Operator::ALL.get(self.index(Field::Operator)).copied()
    }

    fn repeats(&self) -> Repeats {
        REPEATS[self.index(Field::Repeats)].0
    }

    pub(super) fn possible_clues(&self) -> Vec<CageClue> {
        let possible = |operator| possible_clues(&self.grid, &self.selection.cells, operator, self.repeats());
        self.operator().map(possible).unwrap_or_default()
    }

    /// The value to suggest: the one in the solved grid if that is shown, or else the only possible one.
    pub(super) fn evident_clue(&self) -> Option<CageClue> {
        let Some(solution) = self.shown().filter(|_| !self.selection.cells.is_empty()) else {
            return if let [only] = self.possible_clues()[..] { Some(only) } else { None };
        };

        cage_clue(self.grid.spec(), solution, &self.selection.cells, self.operator()?).ok()
    }

    /// The cage that the form describes.
    pub(super) fn cage(&self) -> Result<Cage> {
        let cells = self.in_reading_order();
        let mut cage = Cage { cells, layer: self.layer(), clue: CageClue::None, repeats: self.repeats() };
        let (count, text) = (cage.cells.len(), self.text(Field::Value));
        let Some(operator) = self.operator() else { return Ok(cage) };
        match operator {
            Operator::Subtract | Operator::Divide | Operator::Ratio if count != 2 => {
                refuse!("That operator needs exactly two cells, not {count}.")
            }
            Operator::Given if count != 1 => refuse!("A given cage has one cell, not {count}."),
            _ => {}
        }
        let Some(clue) = operator.read(text.splitn(2, ':')) else {
            if self.possible_clues().is_empty() {
                refuse!("No value is possible for these cells with that operator and rule on repeats.");
            }
            if !text.is_empty() {
                refuse!("These cells cannot make {text} that way.");
            }
            refuse!("Choose the cage's value.");
        };
        cage.clue = clue;
        if !cage_is_possible(&self.grid, &cage) {
            refuse!("These cells cannot make {text} that way.");
        }
        Ok(cage)
    }

    pub(super) fn describe_cage(&mut self, cage: &Cage) {
        let operator = cage.clue.operator().map_or(NO_OPERATOR, |operator| operator.row().title.get());
        self.pick(Field::Layer, cage.layer.row().title.get().into());
        self.pick(Field::Operator, operator.into());
        self.pick(Field::Repeats, REPEATS[cage.repeats as usize].1.into());
        self.pick(Field::Value, cage.clue.numbers());
    }
}
