//! The current tool's form. A choice is remembered by its id: its place in a fixed list, or else its values.

use super::cage_form::{MOST_LISTED, REPEATS};
use super::drawing::{FILLS, INKS, SIZES, SPOTS};
use super::editor::Editor;
use super::fields::{Choice, Control, Field, NUMERALS, OWN_CLASS, Widget};
use crate::engine::grid::clues::Numbers;
use crate::engine::grid::constraints::Operator;
use crate::engine::grid::spec::{CageClue, CageLayer, Repeats};
use crate::engine::grid::techniques::{Technique, Toolkit};
use crate::engine::text::{Argument, Key, Text};
use crate::engine::variant::{Domain, Drawn, Settings, Symmetry};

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
            Field::Givens => Widget::Typed(Key("design-example-givens")),
            Field::Setting => Widget::Typed(Key("design-example-setting")),
            Field::Number | Field::Listed if self.shown().is_some() => {
                Widget::Typed(Key("design-example-from-solution"))
            }
            Field::Number => Widget::Typed(Key("design-example-number")),
            Field::Listed => Widget::Typed(Key("design-example-listed")),
            Field::Words => Widget::Typed(Key("design-example-words")),
            Field::Solution => Widget::Typed(Key("design-example-solution")),
            Field::Values => Widget::Typed(Key("design-example-values")),
            Field::Value if choices.len() > MOST_LISTED => Widget::Typed(Key("design-example-number")),
            _ => Widget::One,
        };
        if widget == Widget::One && !choices.iter().any(|(id, _)| picked.first() == Some(id)) {
            let typed = picked.concat();
            let shown = if field != Field::Value || typed.is_empty() {
                msg!("design-choose")
            } else if self.typing_value && self.begins_a_value(&typed) {
                msg!("design-value-begun", typed)
            } else {
                msg!("design-value-impossible", typed)
            };
            picked = vec![typed.clone()];
            choices.insert(0, (typed, shown));
        }
        let label = match self.tool.clue.map(|kind| kind.numbers) {
            Some(Numbers::Setting(name, _) | Numbers::One(name, _)) => Text::from(&name),
            _ => field.label().into(),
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

    pub(super) fn choices(&self, field: Field) -> Vec<Choice> {
        let plain = |values: String| (values.clone(), Text::from(values));
        let symbols = self.grid.symbols();
        match field {
            Field::Layer => numbered(CageLayer::ALL.map(|layer| layer.row().title)),
            Field::Operator => {
                let operators = Operator::ALL.map(|operator| Text::from(&operator.row().title));
                numbered(operators.into_iter().chain([msg!("design-choice-no-operator")]))
            }
            Field::Value => self.possible_clues().into_iter().map(CageClue::numbers).map(plain).collect(),
            Field::Repeats => numbered(REPEATS.map(|entry| entry.1)),
            Field::Circle => numbered((1..=3).map(|count: usize| msg!("design-choice-cells", count))),
            Field::Class => {
                let own = (OWN_CLASS.into(), msg!("design-choice-other-values"));
                self.classes().iter().map(|class| plain(self.values_text(class))).chain([own]).collect()
            }
            Field::Allowed => symbols.all().iter().map(|symbol| plain(symbols.label(symbol))).collect(),
            Field::Symmetry | Field::Symmetries => numbered(Symmetry::ALL.map(|entry| entry.2)),
            Field::Drawn => numbered(Drawn::all().iter().map(|kind| kind.title())),
            Field::Hardest => numbered(ceilings().iter().map(|technique| technique.name())),
            Field::Numerals => numbered(NUMERALS.map(|entry| entry.1)),
            Field::Ink => numbered(INKS.map(|entry| entry.0)),
            Field::Size => numbered(SIZES),
            Field::Fill => numbered(FILLS),
            Field::Spot => numbered(SPOTS),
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
                vec![(Repeats::May as usize).to_string()]
            }
            Field::Allowed | Field::Drawn => Vec::new(),
            Field::Hardest => ids(&ceilings(), &[Technique::HiddenPair]),
            Field::Values => Settings { values: spec.values.clone(), ..Settings::default() }.get("values"),
            Field::Numerals => vec![(spec.numerals as usize).to_string()],
            _ => self.choices(field).into_iter().take(1).map(|(id, _)| id).collect(),
        }
    }

    pub(super) fn text(&self, field: Field) -> String {
        self.picked(field).concat().trim().into()
    }

    pub(super) fn indices(&self, field: Field) -> Vec<usize> {
        let (choices, picked) = (self.choices(field), self.picked(field));
        (0..choices.len()).filter(|&at| picked.contains(&choices[at].0)).collect()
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

fn numbered(names: impl IntoIterator<Item = impl Argument>) -> Vec<Choice> {
    names.into_iter().enumerate().map(|(at, name)| (at.to_string(), name.to_text())).collect()
}

/// The ids of some choices from a fixed list.
pub(super) fn ids<T: PartialEq>(list: &[T], chosen: &[T]) -> Vec<String> {
    (0..list.len()).filter(|&at| chosen.contains(&list[at])).map(|at| at.to_string()).collect()
}
