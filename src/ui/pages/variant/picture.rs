//! A gallery entry's picture.

use yew::prelude::*;

use crate::engine::grid::clues::Shape;
use crate::engine::variant::{Drawn, Entry};
use crate::play::drawing::grid_art::Drawing;
use crate::ui::board;

pub fn picture(entry: &'static Entry) -> Html {
    html! { <Picture {entry} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    entry: &'static Entry,
}

/// A component, so that the sample grid is not built again whenever the gallery redraws.
#[function_component]
fn Picture(Props { entry }: &Props) -> Html {
    let Ok(drawing) = Drawing::sample(&entry.settings()) else { return Html::default() };
    let window = drawing.window();
    let is_outside = |kind: &Drawn| matches!(kind.shape(), Some(Shape::Outside { .. }));
    let class = classes!("variant-picture", entry.settings().drawn.iter().any(is_outside).then_some("clues-outside"));
    html! { <div {class} style={format!("--across:{}", window.rows.max(window.columns))}>{ board::picture(drawing) }</div> }
}
