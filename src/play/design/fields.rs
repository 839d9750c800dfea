//! The options of the tools. What is picked is kept by its label, so it outlasts a change in what is on offer.

use super::bench::Bench;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::constraints::{Operator, cage_is_possible, possible_clues};
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, Numerals, Repeats};
use crate::engine::grid::techniques::{Technique, Toolkit};
use crate::engine::step::counted;
use crate::engine::variant::design::cage_clue;
use crate::engine::variant::{Domain, Settings, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Layer,
    Operator,
    Value,
    Repeats,
    Circle,
    Class,
    Allowed,
    Symmetry,
    Symmetries,
    Givens,
    Hardest,
    Values,
    Numerals,
}

const LABELS: [&str; 13] = [
    "Layer",
    "Operator",
    "Value",
    "Repeats",
    "Circle",
    "Domain",
    "Allowed values",
    "Symmetry",
    "Allowed symmetries",
    "Givens",
    "Hardest technique",
    "Values",
    "Values from 10",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Widget {
    One,
    Several,
    /// With an example.
    Typed(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    pub field: Field,
    pub label: &'static str,
    pub widget: Widget,
    pub choices: Vec<String>,
    pub picked: Vec<String>,
}

pub(super) const LAYER_NAMES: [&str; 4] = ["Killer", "Twin", "Square Wisdom", "Split"];
const OPERATORS: [(Option<Operator>, &str); 7] = [
    (Some(Operator::Add), "Add"),
    (Some(Operator::Subtract), "Subtract"),
    (Some(Operator::Multiply), "Multiply"),
    (Some(Operator::Divide), "Divide"),
    (Some(Operator::Ratio), "Ratio"),
    (Some(Operator::Given), "Given"),
    (None, "None"),
];
const REPEATS: [(Repeats, &str); 3] =
    [(Repeats::Never, "Cannot repeat"), (Repeats::May, "May repeat"), (Repeats::Must, "Must repeat")];
pub(super) const NUMERALS: [(Numerals, &str); 3] =
    [(Numerals::Numbers, "10, 11, 12"), (Numerals::Capitals, "A, B, C"), (Numerals::SmallLetters, "a, b, c")];
pub(super) const OWN_CLASS: &str = "Other values";
const UNCHOSEN: &str = "Choose…";
/// A longer list of clues may have been cut short, so the value is typed instead.
const MOST_LISTED: usize = 300;

impl Bench {
    /// The form of the tool in hand.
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
            Field::Allowed | Field::Symmetries => Widget::Several,
            Field::Givens => Widget::Typed("Any, or 24-30"),
            Field::Values => Widget::Typed("0 - 8"),
            Field::Value if choices.len() > MOST_LISTED => Widget::Typed("A whole number"),
            _ => Widget::One,
        };
        if widget == Widget::One && !picked.first().is_some_and(|pick| choices.contains(pick)) {
            picked = vec![UNCHOSEN.into()];
            choices.insert(0, UNCHOSEN.into());
        }
        Control { field, label: LABELS[field as usize], widget, choices, picked }
    }

    /// For a field of several choices, it turns one on or off.
    pub fn pick(&mut self, field: Field, text: String) {
        let mut picked =
            if matches!(field, Field::Allowed | Field::Symmetries) { self.picked(field) } else { Vec::new() };
        match picked.iter().position(|pick| *pick == text) {
            Some(at) => drop(picked.remove(at)),
            None => picked.push(text),
        }
        self.picks.retain(|pick| {
            !matches!((field, pick.0), (Field::Layer, Field::Repeats) | (Field::Operator, Field::Value))
        });
        self.set(field, picked);
    }

    pub(super) fn set(&mut self, field: Field, picked: Vec<String>) {
        self.picks.retain(|pick| pick.0 != field);
        self.picks.push((field, picked));
    }

    /// Adds a digit to the cage's value, or starts again where no possible value begins that way.
    pub fn type_value(&mut self, digit: u8) -> String {
        let typed = self.picks.iter().find(|pick| pick.0 == Field::Value).map(|pick| pick.1.concat());
        let (typed, choices) = (typed.unwrap_or_default(), self.choices(Field::Value));
        let begins = |text: &String| choices.len() > MOST_LISTED || choices.iter().any(|value| value.starts_with(text));
        let longer = [format!("{typed}{digit}"), format!("{typed}:{digit}")].into_iter().find(begins);
        let text = longer.unwrap_or(digit.to_string());
        self.set(Field::Value, vec![text.clone()]);
        text
    }

    fn choices(&self, field: Field) -> Vec<String> {
        let named = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
        let symbols = self.grid.symbols();
        match field {
            Field::Layer => named(&LAYER_NAMES),
            Field::Operator => named(&OPERATORS.map(|entry| entry.1)),
            Field::Value => self.possible_clues().into_iter().map(value_text).collect(),
            Field::Repeats => named(&REPEATS.map(|entry| entry.1)),
            Field::Circle => (1..=3).map(|count| counted(count, "cell")).collect(),
            Field::Class => {
                self.classes().iter().map(|class| self.values_text(class)).chain([OWN_CLASS.into()]).collect()
            }
            Field::Allowed => symbols.all().iter().map(|symbol| symbols.label(symbol)).collect(),
            Field::Symmetry | Field::Symmetries => named(&Symmetry::ALL.map(|entry| entry.2)),
            Field::Hardest => ceilings().iter().map(|technique| technique.name().into()).collect(),
            Field::Numerals => named(&NUMERALS.map(|entry| entry.1)),
            Field::Givens | Field::Values => Vec::new(),
        }
    }

    fn picked(&self, field: Field) -> Vec<String> {
        if let Some((_, picked)) = self.picks.iter().find(|pick| pick.0 == field) {
            return picked.clone();
        }
        let spec = self.grid.spec();
        match field {
            Field::Value => self.evident_clue().map(value_text).into_iter().collect(),
            Field::Repeats if self.layer() == CageLayer::SquareWisdom && self.selection.cells.len() != 1 => {
                vec![REPEATS[Repeats::May as usize].1.into()]
            }
            Field::Allowed => Vec::new(),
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

    fn layer(&self) -> CageLayer {
        CageLayer::ALL[self.index(Field::Layer)]
    }

    fn operator(&self) -> Option<Operator> {
        OPERATORS[self.index(Field::Operator)].0
    }

    fn repeats(&self) -> Repeats {
        REPEATS[self.index(Field::Repeats)].0
    }

    fn possible_clues(&self) -> Vec<CageClue> {
        let possible = |operator| possible_clues(&self.grid, &self.selection.cells, operator, self.repeats());
        self.operator().map(possible).unwrap_or_default()
    }

    /// What the solved grid shows, or else the only clue that there can be.
    fn evident_clue(&self) -> Option<CageClue> {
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
        let Some(clue) = read_clue(operator, &text) else {
            if self.possible_clues().is_empty() {
                refuse!("No value is possible for these cells with that operator and rule on repeats.");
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
        let operator = OPERATORS.iter().find(|entry| entry.0 == cage.clue.operator()).map_or("", |entry| entry.1);
        self.pick(Field::Layer, LAYER_NAMES[cage.layer as usize].into());
        self.pick(Field::Operator, operator.into());
        self.pick(Field::Repeats, REPEATS[cage.repeats as usize].1.into());
        self.pick(Field::Value, value_text(cage.clue));
    }

    /// The classes of every named domain, which a grid may mix.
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

fn value_text(clue: CageClue) -> String {
    clue.label(CageLayer::Killer).trim_end_matches(|sign: char| !sign.is_ascii_digit()).into()
}

fn read_clue(operator: Operator, text: &str) -> Option<CageClue> {
    let (first, second) = text.split_once(':').unwrap_or((text, ""));
    let value = first.parse().ok()?;
    Some(match operator {
        Operator::Add => CageClue::Sum(value),
        Operator::Subtract => CageClue::Difference(value),
        Operator::Multiply => CageClue::Product(value),
        Operator::Divide => CageClue::Quotient(value),
        Operator::Ratio => CageClue::Ratio(value, second.parse().ok()?),
        Operator::Given => CageClue::Given(value),
    })
}
