//! The value in one cell. Its elements can stand empty, so that an entry has none to make.

use web_sys::Node;

use super::element::Patched;
use crate::engine::grid::Symbol;
use crate::platform::motion;
use crate::ui::creatures::{Naming, digit_class};

pub struct Value {
    holder: Patched,
    /// The digit's element and its text. A creature needs neither: it is a background that the cell's hue class chooses.
    digit: Option<(Patched, Node)>,
    held: Option<Symbol>,
}

impl Value {
    pub fn new(cell: &Patched, naming: &Naming) -> Self {
        if *naming == Naming::Creatures {
            return Self { holder: cell.add("i", "value portrait"), digit: None, held: None };
        }
        let holder = cell.add("div", "value");
        let digit = holder.add("span", digit_class(""));
        let text = digit.add_text("");
        Self { holder, digit: Some((digit, text)), held: None }
    }

    pub fn render(&mut self, naming: &Naming, value: Option<Symbol>, pops: bool) {
        if std::mem::replace(&mut self.held, value) == value {
            return;
        }
        if let Some((digit, text)) = &mut self.digit {
            let name = value.map(|symbol| naming.name(symbol)).unwrap_or_default();
            digit.set("class", digit_class(&name));
            text.set_node_value(Some(&name));
        }
        if pops && value.is_some() {
            motion::pop(&self.holder.element);
        }
    }

    pub fn remove(&self) {
        self.holder.remove();
    }
}
