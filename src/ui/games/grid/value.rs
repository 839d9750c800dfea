//! The value in one cell. Its elements can stand empty, so that an entry has none to make.

use web_sys::Node;

use crate::engine::grid::Symbol;
use crate::platform::motion;
use crate::ui::creatures::{Naming, digit_class};
use crate::ui::kept::Kept;

pub struct Value {
    holder: Kept,
    /// With its text. A portrait has none, as the cell's hue chooses its creature.
    digit: Option<(Kept, Node)>,
    held: Option<Symbol>,
}

impl Value {
    pub fn new(cell: &Kept, naming: &Naming) -> Self {
        if *naming == Naming::Creatures {
            return Self { holder: cell.add("i", "value portrait"), digit: None, held: None };
        }
        let holder = cell.add("div", "value");
        let digit = holder.add("span", digit_class(""));
        let text = digit.add_text("");
        Self { holder, digit: Some((digit, text)), held: None }
    }

    pub fn show(&mut self, naming: &Naming, value: Option<Symbol>, pops: bool) {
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
