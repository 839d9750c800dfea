//! Keeps the reader's place in a list of lessons while one of them is open.

use std::cell::Cell;

use yew::prelude::*;

use crate::platform::window;

thread_local! {
    /// The list that was last left by one of its links, and how far down it was scrolled.
    static PLACE: Cell<Option<(&'static str, f64)>> = const { Cell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub id: &'static str,
    pub children: Html,
}

#[function_component]
pub fn List(&ListProps { id, ref children }: &ListProps) -> Html {
    use_effect_with(id, |&id| {
        if let Some((_, scrolled)) = PLACE.take().filter(|place| place.0 == id) {
            window().scroll_to_with_x_and_y(0.0, scrolled);
        }
    });
    let onclick = move |_| PLACE.set(window().scroll_y().ok().map(|scrolled| (id, scrolled)));
    html! { <div class="chapters" {onclick}>{ children.clone() }</div> }
}
