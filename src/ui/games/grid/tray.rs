//! The row of values, with how many of each are still to be placed. It is also the pad.

use std::cell::RefCell;

use gloo_events::EventListener;
use web_sys::Node;
use yew::prelude::*;

use crate::engine::grid::Symbol;
use crate::play::drawing::grid_look::CellLook;
use crate::ui::creatures::{Naming, hue};
use crate::ui::kept::{Kept, class_list};
use crate::ui::widgets::truth;

pub struct Tray<'a> {
    pub naming: &'a Naming,
    pub remaining: &'a [isize],
    /// The selected cell.
    pub selected: CellLook,
    pub highlight: Option<Symbol>,
}

/// The rows that so many keys take on a phone.
pub fn rows_for(keys: usize) -> usize {
    keys.div_ceil(9)
}

struct Key {
    button: Kept,
    count: Node,
    shown: Option<KeyLook>,
    _tap: EventListener,
}

#[derive(Clone, Copy, PartialEq)]
struct KeyLook {
    left: isize,
    /// The selected cell holds it, or has it as a note.
    holds: bool,
    noted: bool,
    highlighted: bool,
}

impl Key {
    fn new(parent: &Kept, naming: &Naming, symbol: Symbol, tap: Callback<Symbol>) -> Self {
        let button = parent.add("button", "").with("type", "button");
        naming.add(&button, symbol);
        // Without it, a 1 with 5 left would read as 15.
        button.add_text(" ");
        let _tap = EventListener::new(&button.element, "click", move |_| tap.emit(symbol));
        Self { count: button.add("small", "").add_text(""), button, shown: None, _tap }
    }

    fn show(&mut self, naming: &Naming, symbol: Symbol, look: KeyLook) {
        let (before, KeyLook { left, holds, noted, highlighted }) = (self.shown.replace(look), look);
        if before == Some(look) {
            return;
        }
        let classes = [(true, "key"), (true, hue(symbol)), (left <= 0, "done"), (holds, "holds"), (noted, "noted")];
        self.button.set("class", &class_list(&classes));
        self.button.set("aria-pressed", truth(highlighted));
        if before.is_none_or(|before| before.left != left) {
            self.button.set("aria-label", &format!("{}, {} left", naming.name(symbol), left.max(0)));
            self.count.set_node_value(Some(&if left > 0 { left.to_string() } else { "✓".into() }));
        }
    }
}

/// Keep one in the component that owns the tray.
pub struct Keys {
    root: Kept,
    tap: Callback<Symbol>,
    keys: RefCell<(Option<Naming>, Vec<Key>)>,
}

impl Keys {
    pub fn new(tap: Callback<Symbol>) -> Self {
        Self { root: Kept::new("div", "contents"), tap, keys: RefCell::default() }
    }

    /// Brings the keys up to date, with no need of a redraw.
    pub fn show(&self, &Tray { naming, remaining, selected, highlight }: &Tray) {
        let (named, keys) = &mut *self.keys.borrow_mut();
        if named.as_ref() != Some(naming) || keys.len() != remaining.len() {
            self.root.clear();
            *named = Some(naming.clone());
            *keys = (0..)
                .zip(remaining)
                .map(|(symbol, _)| Key::new(&self.root, naming, symbol, self.tap.clone()))
                .collect();
        }
        let notes = selected.visible_notes();
        for ((symbol, key), &left) in (0..).zip(keys).zip(remaining) {
            let (holds, highlighted) = (selected.value == Some(symbol), highlight == Some(symbol));
            key.show(naming, symbol, KeyLook { left, holds, noted: notes.contains(symbol), highlighted });
        }
    }

    /// The keys alone.
    pub fn bare(&self, tray: &Tray) -> Html {
        self.show(tray);
        self.root.html()
    }

    pub fn row(&self, tray: &Tray) -> Html {
        let count = tray.remaining.len();
        let style = format!("--across:{};--square:{}", count.div_ceil(rows_for(count)), (count - 1).isqrt() + 1);
        html! { <div class={if count > 9 { "tray many" } else { "tray" }} role="group" aria-label="Values" {style}>{ self.bare(tray) }</div> }
    }
}
