//! Creatures and digits side by side, to pick from.

use yew::prelude::*;

use super::emblem;
use super::games::Emblem;
use super::widgets::{sends, text, truth};

const HUES: &str = "0.2345.78";

/// `digits` is the choice so far, and `pick` hears whether digits were picked.
pub fn pieces(digits: Option<bool>, pick: &Callback<bool>) -> Html {
    let option = |(label, faces, is_digits): (&str, &'static str, bool)| {
        html! {
            <button type="button" class="piece" aria-pressed={digits.map(|digits| truth(digits == is_digits))} onclick={sends(pick, is_digits)}>
                { emblem::draw(&Emblem { hues: HUES, faces }) }{ text("span", "label", label) }
            </button>
        }
    };
    html! { <div class="pieces">{ for [(t!("pieces-creatures"), "a cdef hi", false), (t!("pieces-digits"), "1 3456 89", true)].map(option) }</div> }
}
