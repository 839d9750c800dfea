//! How far the player has come with a technique, on the Learn page and in its drill.

use yew::prelude::*;

use crate::play::storage::drills::TO_LEARN;
use crate::ui::widgets::text;

/// A dot for each drill that it takes to learn a technique.
pub fn dots(found: u32) -> Html {
    let dot = |index| text("i", if index < found { "dot full" } else { "dot" }, "");
    html! { <span class="dots" role="img" aria-label={format!("{found} found")}>{ for (0..TO_LEARN).map(dot) }</span> }
}
