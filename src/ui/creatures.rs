//! The nine creatures, and how symbols are named and drawn.

use yew::prelude::*;

use super::widgets::{group, sprite, text};
use crate::engine::grid::{Symbol, Symbols};
use crate::engine::step::{spell_out, token_symbol};
use crate::engine::text::{Key, Translation};

pub const CREATURES: [Key; 9] = [
    Key("creature-fox"),
    Key("creature-frog"),
    Key("creature-whale"),
    Key("creature-bee"),
    Key("creature-bunny"),
    Key("creature-snail"),
    Key("creature-octopus"),
    Key("creature-crab"),
    Key("creature-owl"),
];

pub fn creature(symbol: Symbol) -> Html {
    sprite("creature", format!("creature-{}", symbol % 9))
}

/// A one-colour silhouette, for small sizes.
pub fn mini(symbol: Symbol) -> Html {
    sprite("mini", format!("mini-{}", symbol % 9))
}

/// The class that sets `--pastel` and `--tone` to a symbol's colours.
pub fn hue(symbol: Symbol) -> &'static str {
    ["hue-0", "hue-1", "hue-2", "hue-3", "hue-4", "hue-5", "hue-6", "hue-7", "hue-8"][usize::from(symbol % 9)]
}

pub fn digit_class(name: &str) -> &'static str {
    if name.len() > 1 { "digit wide" } else { "digit" }
}

#[derive(Clone, PartialEq)]
pub enum Naming {
    Creatures,
    Digits(Symbols),
    Letters(Vec<char>),
}

impl Naming {
    pub fn name(&self, symbol: Symbol) -> String {
        match self {
            Self::Creatures => CREATURES[usize::from(symbol % 9)].to_string(),
            Self::Digits(symbols) => symbols.label(symbol),
            Self::Letters(letters) => letters.get(usize::from(symbol)).into_iter().collect(),
        }
    }

    pub fn draw(&self, symbol: Symbol) -> Html {
        if *self == Self::Creatures { creature(symbol) } else { self.digit(symbol) }
    }

    /// The cell's hue chooses the creature. An image is one element where a symbol is a dozen, which makes a move quicker.
    pub fn draw_in_cell(&self, value: Option<Symbol>) -> Html {
        match self {
            Self::Creatures => group("i", "value portrait", []),
            _ => group("div", "value", value.map(|symbol| self.digit(symbol))),
        }
    }

    fn digit(&self, symbol: Symbol) -> Html {
        let name = self.name(symbol);
        text("span", digit_class(&name), name)
    }

    pub fn spell(&self, words: &(impl ToString + ?Sized)) -> String {
        spell_out(words, |symbol| self.name(symbol))
    }

    /// The tutor's words, with each value shown as the board shows it.
    pub fn words(&self, words: &(impl ToString + ?Sized)) -> Html {
        let piece = |piece: &str| match piece.chars().last().and_then(|last| Some((last, token_symbol(last)?))) {
            Some((token, symbol)) => html! {
                <>
                    { Translation::current().leading_to(piece.trim_end_matches(token), &self.name(symbol)) }
                    <b class="named">if *self == Self::Creatures { { creature(symbol) } }{ self.name(symbol) }</b>
                </>
            },
            None => piece.into(),
        };
        words.to_string().split_inclusive(|letter| token_symbol(letter).is_some()).map(piece).collect()
    }
}
