//! The part of a board that never changes: its paper, its lines and its rules' marks.

use yew::Html;

use super::element::Patched;
use crate::play::drawing::grid_art::{Drawing, Label, Shape, UNIT};
use crate::play::input::grid_input::Window;

/// Two pictures as large as their parent: one under the cells, and one over them.
pub struct Art([Patched; 2]);

impl Art {
    pub fn new(parent: &Patched) -> Self {
        Self([parent.add_picture("art under"), parent.add_picture("art over")])
    }

    pub fn draw(&mut self, drawing: Drawing) {
        let view_box = view_box(drawing.window());
        for (picture, layer) in self.0.iter_mut().zip([drawing.under, drawing.over]) {
            picture.clear();
            picture.set("viewBox", &view_box);
            for Shape { class, tint, path } in layer.shapes {
                let style = tint.map(|tint| format!("--wash:var(--pastel-{tint});--edge:var(--tone-{tint})"));
                picture.add("path", class).with("style", &style.unwrap_or_default()).set("d", &path);
            }
            for Label { class, at: (x, y), text } in layer.labels {
                picture.add("text", class).with("x", &x.to_string()).with("y", &y.to_string()).add_text(&text);
            }
        }
    }
}

/// A drawing with no cells, for a thumbnail. It is as large as its parent.
pub fn picture(drawing: Drawing) -> Html {
    let root = Patched::new("div", "contents");
    Art::new(&root).draw(drawing);
    Html::VRef(root.element.into())
}

pub fn view_box(window: Window) -> String {
    format!("0 0 {} {}", window.columns as i32 * UNIT, window.rows as i32 * UNIT)
}
