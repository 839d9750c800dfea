//! The layers that cages lie on, and the operations of their clues.

use crate::engine::grid::constraints::Operator;
use crate::engine::grid::spec::{CageClue, CageLayer};

pub struct Layer {
    /// Its name in the one-line form, which links and saves hold. It never changes.
    pub id: &'static str,
    pub title: &'static str,
    /// One of its cages, as the rules call it and as a screen reader does.
    pub noun: &'static str,
    pub spoken: &'static str,
}

impl CageLayer {
    pub fn row(self) -> Layer {
        match self {
            Self::Killer => Layer { id: "k", title: "Killer", noun: "dashed cage", spoken: "cage" },
            Self::Twin => Layer { id: "t", title: "Twin", noun: "twin cage", spoken: "twin cage" },
            Self::SquareWisdom => Layer { id: "w", title: "Square Wisdom", noun: "solid cage", spoken: "cage" },
            Self::Split => Layer { id: "s", title: "Split", noun: "split cage", spoken: "split cage" },
        }
    }
}

pub struct Operation {
    /// The letter before its numbers in the one-line form. It never changes.
    pub id: &'static str,
    pub title: &'static str,
    /// What follows its number in the cage's corner.
    pub sign: &'static str,
    pub sentence: &'static str,
}

impl Operator {
    pub const ALL: [Self; 6] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide, Self::Ratio, Self::Given];

    pub fn row(self) -> Operation {
        let many = "In a cage marked + the values add up to its number; in one marked × they multiply to it.";
        let two = "In a cage marked − or ÷, one value minus, or divided by, the other gives its number.";
        let ratio = "A cage marked with a ratio holds two values in that ratio, in either order.";
        let one = "A cage of one cell holds its number.";
        match self {
            Self::Add => Operation { id: "s", title: "Add", sign: "+", sentence: many },
            Self::Subtract => Operation { id: "d", title: "Subtract", sign: "−", sentence: two },
            Self::Multiply => Operation { id: "p", title: "Multiply", sign: "×", sentence: many },
            Self::Divide => Operation { id: "q", title: "Divide", sign: "÷", sentence: two },
            Self::Ratio => Operation { id: "r", title: "Ratio", sign: "", sentence: ratio },
            Self::Given => Operation { id: "g", title: "Given", sign: "", sentence: one },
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
