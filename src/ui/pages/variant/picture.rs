//! A gallery entry's picture.

use yew::prelude::*;

use crate::engine::variant::Entry;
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
    html! { <div class="variant-picture" style={format!("--across:{}", window.rows.max(window.columns))}>{ board::picture(drawing) }</div> }
}
