//! Reads a board's drawing back from the browser, in the light theme, for sending it out of the app.

use std::fmt::Write;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::Element;

use super::state::BoardState;
use super::widget::Widget;
use crate::engine::formats::sudokupad::writer::Traced;
use crate::engine::grid::Grid;
use crate::platform::{document, window};
use crate::play::drawing::grid_art::{Drawing, UNIT};
use crate::play::input::grid_input::Window;

const ATTRIBUTES: [&str; 4] = ["d", "x", "y", "transform"];
const PROPERTIES: [&str; 15] = [
    "fill",
    "fill-opacity",
    "fill-rule",
    "stroke",
    "stroke-opacity",
    "stroke-width",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "font-size",
    "font-weight",
    "text-anchor",
    "dominant-baseline",
    "paint-order",
    "white-space",
];
/// Every layer, from the bottom up.
const LAYERS: [&str; 5] = [".cosmetics.under", ".art.under", ".art.over", ".cosmetics.over", ".art.fog"];

/// The paths and texts of the layers, less those that match `except`.
fn trace(grid: &Rc<Grid>, layers: &[&str], except: &str) -> Option<Vec<Traced>> {
    let (mut widget, root) = (Widget::new(), document().document_element()?);
    widget.render(&BoardState::of_givens(grid));
    // Both changes are undone before the browser can paint.
    let theme = root.get_attribute("data-theme");
    root.append_child(widget.root()).ok()?;
    root.remove_attribute("data-theme").ok();
    let mut traced = Vec::new();
    for layer in layers {
        let found = widget.root().query_selector_all(&format!("{layer} :is(path, text):not({except})"));
        let elements = found.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.item(index)));
        traced.extend(elements.filter_map(|element| read(element.unchecked_ref(), !layer.ends_with("under"))));
    }
    theme.inspect(|theme| drop(root.set_attribute("data-theme", theme)));
    widget.root().remove();
    Some(traced)
}

fn read(element: &Element, is_over: bool) -> Option<Traced> {
    let style = window().get_computed_style(element).ok()??;
    // The grid's own lines are measured in the screen's pixels, and so need a width in the drawing's units.
    let fixed = [("thin", "1.5"), ("thick", "5")].into_iter().find(|line| element.class_list().contains(line.0));
    let computed = |name: &'static str| match fixed {
        Some((_, width)) if name == "stroke-width" => Some((name, width.into())),
        _ => Some((name, style.get_property_value(name).ok()?)),
    };
    let attributes = ATTRIBUTES.into_iter().filter_map(|name| Some((name, element.get_attribute(name)?)));
    let properties =
        attributes.chain(PROPERTIES.into_iter().filter_map(computed)).map(|(name, value)| (name.into(), value));
    Some(Traced { is_over, text: element.text_content().unwrap_or_default(), properties: properties.collect() })
}

/// The marks of the grid's rules and the outlines of its blocks, without the setter's own drawings.
pub fn rule_marks(grid: &Rc<Grid>) -> Vec<Traced> {
    trace(grid, &LAYERS[1..3], ".paper, .thin").unwrap_or_default()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('\'', "&apos;")
}

/// The puzzle as it is set, as the contents of an SVG `width` pixels wide, and the height that it needs.
pub fn markup(grid: &Rc<Grid>, width: usize) -> Option<(String, usize)> {
    const RIM: i32 = 30;
    let margin = Drawing::of(grid, Window::around(grid, 0)).margin(grid);
    let [left, top, across, down] = margin.bounds(grid.width(), grid.height(), RIM);
    let mut svg = format!("<rect width='100%' height='100%' fill='#fff'/><svg viewBox='{left} {top} {across} {down}'>");
    for Traced { text, properties, .. } in trace(grid, &LAYERS, ".paper")? {
        let (attributes, style): (Vec<_>, Vec<_>) =
            properties.iter().partition(|entry| ATTRIBUTES.contains(&entry.0.as_str()));
        let attributes: String =
            attributes.iter().map(|(name, value)| format!(" {name}='{}'", escaped(value))).collect();
        let style: String = style.iter().map(|(name, value)| format!("{name}:{};", escaped(value))).collect();
        let tag = if text.is_empty() { "path" } else { "text" };
        write!(svg, "<{tag}{attributes} style='{style}'>{}</{tag}>", escaped(&text)).ok();
    }
    // A value stands lower and smaller under a cage's clue.
    let (size, foot) = if grid.has_cages() { (52, 76) } else { (60, 72) };
    write!(svg, "<g font-size='{size}' font-weight='700' text-anchor='middle'>").ok();
    for (cell, given) in grid.givens().iter().enumerate() {
        let (x, y) = ((cell % grid.width()) as i32 * UNIT + UNIT / 2, (cell / grid.width()) as i32 * UNIT + foot);
        given.inspect(|&symbol| _ = write!(svg, "<text x='{x}' y='{y}'>{}</text>", grid.symbols().label(symbol)));
    }
    Some((svg + "</g></svg>", width * down as usize / across as usize))
}
