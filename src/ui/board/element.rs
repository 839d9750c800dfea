//! An element that the widget changes in place.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Element, Node};

use crate::platform::document;

const SVG: &str = "http://www.w3.org/2000/svg";

/// It remembers its attributes, and tells the browser only of changes.
pub struct Patched {
    pub element: Element,
    attributes: Vec<(&'static str, String)>,
}

impl Patched {
    pub fn new(tag: &str, class: &str) -> Self {
        let element = match tag {
            "svg" | "g" | "path" | "pattern" | "text" | "use" => document().create_element_ns(Some(SVG), tag),
            _ => document().create_element(tag),
        };
        Self { element: element.unwrap_throw(), attributes: Vec::new() }.with("class", class)
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.set(name, value);
        self
    }

    /// A new last child.
    pub fn add(&self, tag: &str, class: &str) -> Self {
        let child = Self::new(tag, class);
        self.element.append_child(&child.element).ok();
        child
    }

    pub fn add_text(&self, text: &str) -> Node {
        self.element.append_child(&document().create_text_node(text)).unwrap_throw()
    }

    /// A picture that a screen reader passes over.
    pub fn add_picture(&self, class: &str) -> Self {
        self.add("svg", class).with("aria-hidden", "true")
    }

    /// A symbol from the sprite sheet.
    pub fn add_sprite(&self, class: &str, id: &str) -> Self {
        let picture = self.add_picture(class);
        picture.add("use", "").set("href", &format!("#{id}"));
        picture
    }

    /// A copy of a one-shape symbol from the sprite sheet. It has fewer elements than a sprite, and CSS can reach its path.
    pub fn add_copy(&self, class: &str, id: &str) -> Option<Node> {
        let symbol = document().get_element_by_id(id)?;
        let picture = self.add_picture(class).with("viewBox", &symbol.get_attribute("viewBox")?);
        picture.element.append_child(&symbol.first_child()?.clone_node().ok()?).ok()
    }

    /// An empty value takes the attribute away.
    pub fn set(&mut self, name: &'static str, value: &str) {
        match self.attributes.iter_mut().find(|(known, _)| *known == name) {
            Some((_, held)) if held == value => return,
            Some((_, held)) => value.clone_into(held),
            None if value.is_empty() => return,
            None => self.attributes.push((name, value.into())),
        }
        if value.is_empty() { self.element.remove_attribute(name) } else { self.element.set_attribute(name, value) }
            .ok();
    }

    /// Takes every attribute away.
    pub fn strip(&mut self) {
        for (name, _) in self.attributes.drain(..) {
            self.element.remove_attribute(name).ok();
        }
    }

    pub fn remove(&self) {
        self.element.remove();
    }

    /// Takes every child away.
    pub fn clear(&self) {
        self.element.set_text_content(None);
    }
}

/// A class attribute, of the names that are on.
pub fn class_list(names: &[(bool, &str)]) -> String {
    let mut list = String::with_capacity(64);
    for (_, name) in names.iter().filter(|(on, _)| *on) {
        list.push_str(name);
        list.push(' ');
    }
    list.pop();
    list
}
