//! The row of values, with how many of each are still to be placed. It is also the pad.

use yew::prelude::*;

use crate::engine::grid::Symbol;
use crate::play::drawing::grid_look::{CellLook, UNCOUNTED};
use crate::ui::creatures::{Naming, hue};
use crate::ui::widgets::{sends, truth};

pub struct Tray<'a> {
    pub naming: &'a Naming,
    /// By symbol.
    pub remaining: &'a [isize],
    /// The look of the cell at the cursor.
    pub selected: CellLook,
    pub highlight: Option<Symbol>,
    pub on_tap: &'a Callback<Symbol>,
}

/// The rows that so many keys take on a phone.
pub fn rows_for(keys: usize) -> usize {
    keys.div_ceil(9)
}

impl Tray<'_> {
    fn has_many(&self) -> bool {
        self.remaining.len() > 9
    }

    pub fn keys(&self) -> Html {
        let notes = self.selected.visible_notes();
        let key = |(symbol, &left): (Symbol, &isize)| {
            html! {
                <Key {symbol} {left} narrow={self.has_many()} naming={self.naming.clone()} on_tap={self.on_tap}
                    held={self.selected.value == Some(symbol)} noted={notes.contains(symbol)}
                    highlighted={self.highlight == Some(symbol)} />
            }
        };
        (0..).zip(self.remaining).map(key).collect()
    }

    pub fn row(&self) -> Html {
        let count = self.remaining.len();
        let class = if self.has_many() { "tray many" } else { "tray" };
        let style = format!("--across:{};--square:{}", count.div_ceil(rows_for(count)), (count - 1).isqrt() + 1);
        html! { <div {class} role="group" aria-label={t!("tray-values")} {style}>{ self.keys() }</div> }
    }
}

#[derive(PartialEq, Properties)]
struct KeyProps {
    symbol: Symbol,
    naming: Naming,
    left: isize,
    /// It has no room for a word beside the count.
    narrow: bool,
    /// The selected cell holds this value.
    held: bool,
    /// The selected cell has it as a note.
    noted: bool,
    highlighted: bool,
    on_tap: Callback<Symbol>,
}

#[function_component]
fn Key(&KeyProps { symbol, ref naming, left, narrow, held, noted, highlighted, ref on_tap }: &KeyProps) -> Html {
    let class =
        classes!("key", hue(symbol), (left <= 0).then_some("done"), held.then_some("holds"), noted.then_some("noted"));
    let (label, count) = match left {
        UNCOUNTED => (naming.name(symbol), String::new()),
        ..=0 => (t!("tray-left", value = naming.name(symbol), count = 0), "✓".into()),
        _ => {
            let count = left.unsigned_abs();
            let shown = if narrow { format!("×{count}") } else { t!("tray-left-short", count) };
            (t!("tray-left", value = naming.name(symbol), count), shown)
        }
    };
    html! {
        <button type="button" {class} aria-pressed={truth(highlighted)} onclick={sends(on_tap, symbol)}
            aria-label={label}>
            { naming.draw(symbol) }
            // Without the space, a 1 with 5 left would read as 15.
            { " " }
            <small>{ count }</small>
        </button>
    }
}
