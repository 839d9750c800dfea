//! A gallery entry's picture.

use yew::prelude::*;

use crate::engine::variant::Entry;
use crate::play::drawing::grid_art::Drawing;
use crate::ui::games::grid::art::layers;
use crate::ui::memo::memo;

pub fn picture(entry: &'static Entry) -> Html {
    memo(entry, |entry| {
        let Ok(drawing) = Drawing::sample(&entry.settings()) else { return Html::default() };
        let window = drawing.window();
        html! { <div class="variant-picture" style={format!("--across:{}", window.rows.max(window.columns))}>{ layers(drawing) }</div> }
    })
}
