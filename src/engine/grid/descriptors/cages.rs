//! The layers that cages lie on, and the operations of their clues.

use crate::engine::grid::constraints::Operator;
use crate::engine::grid::spec::{CageClue, CageLayer};
use crate::engine::text::Key;

pub struct Layer {
    /// Its name in the one-line form, which links and saves hold. It never changes.
    pub id: &'static str,
    pub title: Key,
    /// One of its cages, as a screen reader calls it.
    pub spoken: Key,
}

impl CageLayer {
    pub fn row(self) -> Layer {
        match self {
            Self::Killer => Layer { id: "k", title: Key("cage-layer-killer"), spoken: Key("cage-spoken") },
            Self::Twin => Layer { id: "t", title: Key("cage-layer-twin"), spoken: Key("cage-spoken-twin") },
            Self::SquareWisdom => Layer { id: "w", title: Key("cage-layer-square-wisdom"), spoken: Key("cage-spoken") },
            Self::Split => Layer { id: "s", title: Key("cage-layer-split"), spoken: Key("cage-spoken-split") },
        }
    }
}

pub struct Operation {
    /// The letter before its numbers in the one-line form. It never changes.
    pub id: &'static str,
    pub title: Key,
    /// What follows its number in the cage's corner.
    pub sign: &'static str,
    pub sentence: Key,
}

impl Operator {
    pub const ALL: [Self; 6] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide, Self::Ratio, Self::Given];

    pub fn row(self) -> Operation {
        let many = Key("rule-cage-many");
        let two = Key("rule-cage-two");
        let ratio = Key("rule-cage-ratio");
        let one = Key("rule-cage-one");
        match self {
            Self::Add => Operation { id: "s", title: Key("cage-operation-add"), sign: "+", sentence: many },
            Self::Subtract => Operation { id: "d", title: Key("cage-operation-subtract"), sign: "−", sentence: two },
            Self::Multiply => Operation { id: "p", title: Key("cage-operation-multiply"), sign: "×", sentence: many },
            Self::Divide => Operation { id: "q", title: Key("cage-operation-divide"), sign: "÷", sentence: two },
            Self::Ratio => Operation { id: "r", title: Key("cage-operation-ratio"), sign: "", sentence: ratio },
            Self::Given => Operation { id: "g", title: Key("cage-operation-given"), sign: "", sentence: one },
        }
    }

    /// The clue with the next of `numbers`, or the next two for a ratio.
    pub fn read<'a>(self, mut numbers: impl Iterator<Item = &'a str>) -> Option<CageClue> {
        let mut number = || numbers.next()?.parse().ok();
        Some(match self {
            Self::Add => CageClue::Sum(number()?),
            Self::Subtract => CageClue::Difference(number()?),
            Self::Multiply => CageClue::Product(number()?),
            Self::Divide => CageClue::Quotient(number()?),
            Self::Ratio => CageClue::Ratio(number()?, number()?),
            Self::Given => CageClue::Given(number()?),
        })
    }
}

impl CageClue {
    /// Its numbers, with a colon between those of a ratio.
    pub fn numbers(self) -> String {
        match self {
            Self::None => String::new(),
            Self::Ratio(first, second) => format!("{first}:{second}"),
            Self::Sum(n) | Self::Difference(n) | Self::Product(n) | Self::Quotient(n) | Self::Given(n) => n.to_string(),
        }
    }

    /// As printed in the cage's corner. A sum shows its sign only on the Square Wisdom layer.
    pub fn label(self, layer: CageLayer) -> String {
        let signed = self.operator().filter(|&operator| operator != Operator::Add || layer == CageLayer::SquareWisdom);
        self.numbers() + signed.map_or("", |operator| operator.row().sign)
    }
}
