//! The part of a board that never changes: its paper, its lines and its rules' marks.

use yew::prelude::*;

use crate::play::drawing::grid_art::{Drawing, Label, Layer, Shape, UNIT};
use crate::play::input::grid_input::Window;

/// As large as their parent.
pub fn layers(drawing: Drawing) -> Html {
    let window = drawing.window();
    [svg("art under", window, drawing.under), svg("art over", window, drawing.over)].into_iter().collect()
}

fn svg(class: &'static str, window: Window, layer: Layer) -> Html {
    let shape = |Shape { class, tint, path }| {
        let style = tint.map(|tint| format!("--wash:var(--pastel-{tint});--edge:var(--tone-{tint})"));
        html! { <path {class} {style} d={path} /> }
    };
    let label =
        |Label { class, at, text }| html! { <text {class} x={at.0.to_string()} y={at.1.to_string()}>{ text }</text> };
    let parts = layer.shapes.into_iter().map(shape).chain(layer.labels.into_iter().map(label));
    html! { <svg {class} viewBox={view_box(window)} aria-hidden="true">{ for parts }</svg> }
}

pub fn view_box(window: Window) -> String {
    format!("0 0 {} {}", window.columns as i32 * UNIT, window.rows as i32 * UNIT)
}
