//! The cage tool's form: the values on offer, and the way from its fields to a cage and back.

use super::editor::Editor;
use super::fields::Field;
use super::form::ids;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::constraints::{Operator, cage_is_possible, possible_clues};
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, Repeats};
use crate::engine::text::Key;
use crate::engine::variant::design::cage_clue;

pub(super) const REPEATS: [(Repeats, Key); 3] = [
    (Repeats::Never, Key("design-choice-cannot-repeat")),
    (Repeats::May, Key("design-choice-may-repeat")),
    (Repeats::Must, Key("design-choice-must-repeat")),
];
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
        self.choices(Field::Value).iter().any(|(value, _)| value.starts_with(text))
    }

    pub(super) fn layer(&self) -> CageLayer {
        CageLayer::ALL[self.index(Field::Layer)]
    }

    pub(super) fn pick_layer(&mut self, layer: CageLayer) {
        self.pick(Field::Layer, ids(&CageLayer::ALL, &[layer]).concat());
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
                refuse!("design-needs-two-cells", count)
            }
            Operator::Given if count != 1 => refuse!("design-needs-one-cell", count),
            _ => {}
        }
        let Some(clue) = operator.read(text.splitn(2, ':')) else {
            if self.possible_clues().is_empty() {
                refuse!("design-no-value-possible");
            }
            if !text.is_empty() {
                refuse!("design-cannot-make", value = text);
            }
            refuse!("design-choose-value");
        };
        cage.clue = clue;
        if !cage_is_possible(&self.grid, &cage) {
            refuse!("design-cannot-make", value = text);
        }
        Ok(cage)
    }

    pub(super) fn describe_cage(&mut self, cage: &Cage) {
        let operator = Operator::ALL.iter().position(|&operator| Some(operator) == cage.clue.operator());
        self.pick_layer(cage.layer);
        // The choice of no operator follows the others.
        self.pick(Field::Operator, operator.unwrap_or(Operator::ALL.len()).to_string());
        self.pick(Field::Repeats, (cage.repeats as usize).to_string());
        self.pick(Field::Value, cage.clue.numbers());
    }
}
