//! The current tool's form. A choice is remembered by its label, so it survives a change in the list of choices.

use super::cage_form::{MOST_LISTED, NO_OPERATOR, REPEATS};
use super::drawing::{FILLS, INKS, SIZES, SPOTS};
use super::editor::Editor;
use super::fields::{Control, Field, NUMERALS, OWN_CLASS, Widget};
use crate::engine::grid::clues::Numbers;
use crate::engine::grid::constraints::Operator;
use crate::engine::grid::spec::{CageClue, CageLayer, Repeats};
use crate::engine::grid::techniques::{Technique, Toolkit};
use crate::engine::step::counted;
use crate::engine::variant::{Domain, Drawn, Settings, Symmetry};

const UNCHOSEN: &str = "Choose…";

impl Editor {
    /// The controls of the current tool's form.
    pub fn controls(&self) -> Vec<Control> {
        let applies = |field: &&Field| match field {
            Field::Value => self.operator().is_some(),
            Field::Allowed => self.text(Field::Class) == OWN_CLASS,
            _ => true,
        };
        self.tool.fields.iter().filter(applies).map(|&field| self.control(field)).collect()
    }

    fn control(&self, field: Field) -> Control {
        let (mut choices, mut picked) = (self.choices(field), self.picked(field));
        let widget = match field {
            Field::Allowed | Field::Drawn | Field::Symmetries => Widget::Several,
            Field::Givens => Widget::Typed("Any, or 24-30"),
            Field::Setting => Widget::Typed("The usual"),
            Field::Number | Field::Listed if self.shown().is_some() => Widget::Typed("From the solution"),
            Field::Number => Widget::Typed("A whole number"),
            Field::Listed => Widget::Typed("1 2 2"),
            Field::Words => Widget::Typed("A, 12 or ?"),
            Field::Solution => Widget::Typed("As on the board"),
            Field::Values => Widget::Typed("0 - 8"),
            Field::Value if choices.len() > MOST_LISTED => Widget::Typed("A whole number"),
            _ => Widget::One,
        };
        if widget == Widget::One && !picked.first().is_some_and(|pick| choices.contains(pick)) {
            let shown = match picked.concat() {
                typed if field != Field::Value || typed.is_empty() => UNCHOSEN.into(),
                typed if self.typing_value && self.begins_a_value(&typed) => format!("{typed}…"),
                typed => format!("{typed} is not possible"),
            };
            picked = vec![shown.clone()];
            choices.insert(0, shown);
        }
        let label = match self.tool.clue.map(|kind| kind.numbers) {
            Some(Numbers::Setting(name, _) | Numbers::One(name, _)) => name.get(),
            _ => field.label(),
        };
        Control { field, label, widget, choices, picked }
    }

    /// Picks a choice. In a field that takes several, it turns that choice on or off.
    pub fn pick(&mut self, field: Field, text: String) {
        let mut picked = if matches!(field, Field::Allowed | Field::Drawn | Field::Symmetries) {
            self.picked(field)
        } else {
            Vec::new()
        };
        match picked.iter().position(|pick| *pick == text) {
            Some(at) => drop(picked.remove(at)),
            None => picked.push(text),
        }
        // What may repeat depends on the layer, and the value on the operator, so those go back to their defaults.
        self.picks.retain(|pick| {
            !matches!((field, pick.0), (Field::Layer, Field::Repeats) | (Field::Operator, Field::Value))
        });
        self.set(field, picked);
        self.typing_value = false;
    }

    pub(super) fn set(&mut self, field: Field, picked: Vec<String>) {
        self.picks.retain(|pick| pick.0 != field);
        self.picks.push((field, picked));
    }

    pub(super) fn choices(&self, field: Field) -> Vec<String> {
        let named = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
        let symbols = self.grid.symbols();
        match field {
            Field::Layer => named(&CageLayer::ALL.map(|layer| layer.row().title.get())),
            Field::Operator => {
                named(&[&Operator::ALL.map(|operator| operator.row().title.get())[..], &[NO_OPERATOR]].concat())
            }
            Field::Value => self.possible_clues().into_iter().map(CageClue::numbers).collect(),
            Field::Repeats => named(&REPEATS.map(|entry| entry.1)),
            Field::Circle => (1..=3).map(|count| counted(count, "cell")).collect(),
            Field::Class => {
                self.classes().iter().map(|class| self.values_text(class)).chain([OWN_CLASS.into()]).collect()
            }
            Field::Allowed => symbols.all().iter().map(|symbol| symbols.label(symbol)).collect(),
            Field::Symmetry | Field::Symmetries => named(&Symmetry::ALL.map(|entry| entry.2.get())),
            Field::Drawn => Drawn::all().iter().map(|kind| kind.title().into()).collect(),
            Field::Hardest => ceilings().iter().map(|technique| technique.name().into()).collect(),
            Field::Numerals => named(&NUMERALS.map(|entry| entry.1)),
            Field::Ink => named(&INKS.map(|entry| entry.0)),
            Field::Size => named(&SIZES),
            Field::Fill => named(&FILLS),
            Field::Spot => named(&SPOTS),
            Field::Words | Field::Solution => Vec::new(),
            Field::Givens | Field::Values | Field::Setting | Field::Number | Field::Listed => Vec::new(),
        }
    }

    fn picked(&self, field: Field) -> Vec<String> {
        if let Some((_, picked)) = self.picks.iter().find(|pick| pick.0 == field) {
            return picked.clone();
        }
        let spec = self.grid.spec();
        match field {
            Field::Value => self.evident_clue().map(CageClue::numbers).into_iter().collect(),
            Field::Repeats if self.layer() == CageLayer::SquareWisdom && self.selection.cells.len() != 1 => {
                vec![REPEATS[Repeats::May as usize].1.into()]
            }
            Field::Allowed | Field::Drawn => Vec::new(),
            Field::Hardest => vec![Technique::HiddenPair.name().into()],
            Field::Values => Settings { values: spec.values.clone(), ..Settings::default() }.get("values"),
            Field::Numerals => vec![NUMERALS[spec.numerals as usize].1.into()],
            _ => self.choices(field).into_iter().take(1).collect(),
        }
    }

    pub(super) fn text(&self, field: Field) -> String {
        self.picked(field).concat().trim().into()
    }

    pub(super) fn indices(&self, field: Field) -> Vec<usize> {
        let (choices, picked) = (self.choices(field), self.picked(field));
        (0..choices.len()).filter(|&at| picked.contains(&choices[at])).collect()
    }

    pub(super) fn index(&self, field: Field) -> usize {
        self.indices(field).first().copied().unwrap_or(0)
    }

    pub(super) fn hardest(&self) -> Technique {
        ceilings()[self.index(Field::Hardest)]
    }

    /// The sets of values, such as odd and even, from all the named domains. One grid may mix them.
    fn classes(&self) -> Vec<Vec<i32>> {
        let mut classes = Vec::new();
        for class in Domain::ALL.iter().flat_map(|entry| entry.0.classes(&self.grid.spec().values)) {
            if !class.is_empty() && !classes.contains(&class) {
                classes.push(class);
            }
        }
        classes
    }

    /// The values that the form allows.
    pub(super) fn domain(&self) -> Vec<i32> {
        let own = || self.indices(Field::Allowed).into_iter().map(|at| self.grid.symbols().value(at as u8)).collect();
        self.classes().into_iter().nth(self.index(Field::Class)).unwrap_or_else(own)
    }

    pub(super) fn value_labels(&self, values: &[i32]) -> Vec<String> {
        let symbols = self.grid.symbols();
        values.iter().filter_map(|&value| symbols.symbol(value)).map(|symbol| symbols.label(symbol)).collect()
    }

    pub(super) fn values_text(&self, values: &[i32]) -> String {
        self.value_labels(values).join(" ")
    }
}

/// The techniques that the generator can be held to.
fn ceilings() -> Vec<Technique> {
    Toolkit::named(false).iter().filter(|&technique| technique >= Technique::HiddenSingle).collect()
}
