//! The keypad that opens at a tapped cell.

use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use crate::platform::{page, window};
use crate::ui::pointing;
use crate::ui::widgets::group;

const KEY: f32 = 52.0;
const MARGIN: f32 = 8.0;

/// Where the keypad goes: below the cell if it fits, else above, and always on the screen.
pub fn place(cell: &Element, keys: usize) -> String {
    let (bounds, (screen_width, screen_height)) = (cell.get_bounding_client_rect(), page::size());
    let across = ((keys - 1).isqrt() + 1).max(3);
    let (width, height) = (across as f32 * KEY + MARGIN, (keys.div_ceil(across) + 1) as f32 * KEY + MARGIN);
    let left = (bounds.left() + bounds.width() / 2.0) as f32 - width / 2.0;
    let below = bounds.bottom() as f32 + MARGIN;
    let top = if below + height <= screen_height { below } else { bounds.top() as f32 - MARGIN - height };
    let left = left.min(screen_width - width - MARGIN).max(MARGIN);
    format!("left:{}px;top:{}px;width:{}px;--across:{across}", left as i32, top.max(MARGIN) as i32, width as i32)
}

/// A press elsewhere, and whatever moves the board from under the keypad. The board sees to a press on a cell.
pub fn on_dismissal(close: &Callback<()>) -> Vec<EventListener> {
    let on = |name: &'static str, dismisses: fn(&Event) -> bool| {
        let close = close.clone();
        EventListener::new(&window(), name, move |event| {
            if dismisses(event) {
                close.emit(());
            }
        })
    };
    vec![
        on("pointerdown", |event| pointing::target_within(event, ".popup, .layers, [data-cell]").is_none()),
        on("resize", |_| true),
        on("wheel", |_| true),
    ]
}

pub fn popup(place: &str, keys: Html, tools: Vec<Html>) -> Html {
    html! {
        <div class="popup" role="group" aria-label={t!("tray-keypad")} style={place.to_string()}>
            { group("div", "popup-keys", [keys]) }
            { group("div", "row fill", tools) }
        </div>
    }
}
