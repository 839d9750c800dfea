//! The row of values, with how many of each are still to be placed. It is also the pad.

use std::rc::Rc;

use yew::prelude::*;

use crate::engine::grid::Symbol;
use crate::play::grid_look::CellLook;
use crate::ui::creatures::{Naming, hue};
use crate::ui::memo::memo;
use crate::ui::widgets::{sends, text, truth};

pub struct Tray<'a> {
    pub naming: &'a Naming,
    pub remaining: &'a [isize],
    /// The selected cell.
    pub selected: CellLook,
    pub highlight: Option<Symbol>,
    pub tap: &'a Callback<Symbol>,
}

/// The rows that so many keys take on a phone.
pub fn rows_for(keys: usize) -> usize {
    keys.div_ceil(9)
}

#[derive(PartialEq)]
struct Key {
    symbol: Symbol,
    left: isize,
    /// The selected cell holds it, or has it as a note.
    holds: bool,
    noted: bool,
    highlighted: bool,
    naming: Rc<Naming>,
    tap: Callback<Symbol>,
}

impl Key {
    fn draw(&self) -> Html {
        let Self { symbol, left, .. } = *self;
        let class = classes!(
            "key",
            hue(symbol),
            (left <= 0).then_some("done"),
            self.holds.then_some("holds"),
            self.noted.then_some("noted")
        );
        let label = format!("{}, {} left", self.naming.name(symbol), left.max(0));
        html! {
            <button type="button" {class} aria-label={label} aria-pressed={truth(self.highlighted)} onclick={sends(&self.tap, symbol)}>
                { self.naming.draw(symbol) }
                { text("small", "", if left > 0 { left.to_string() } else { "✓".into() }) }
            </button>
        }
    }
}

impl Tray<'_> {
    pub fn keys(&self) -> Html {
        let (naming, notes) = (Rc::new(self.naming.clone()), self.selected.visible_notes());
        let key = |(symbol, &left): (Symbol, &isize)| Key {
            symbol,
            left,
            holds: self.selected.value == Some(symbol),
            noted: notes.contains(symbol),
            highlighted: self.highlight == Some(symbol),
            naming: naming.clone(),
            tap: self.tap.clone(),
        };
        (0..).zip(self.remaining).map(|count| memo(key(count), Key::draw)).collect()
    }

    pub fn row(&self) -> Html {
        let count = self.remaining.len();
        let style = format!("--across:{};--square:{}", count.div_ceil(rows_for(count)), (count - 1).isqrt() + 1);
        html! { <div class={if count > 9 { "tray many" } else { "tray" }} role="group" aria-label="Values" {style}>{ self.keys() }</div> }
    }
}
