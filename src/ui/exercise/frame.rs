//! The layout of an example or an exercise: a board, words, perhaps a tray, and a row of buttons.

use yew::prelude::*;

use crate::platform::page;
use crate::ui::widgets::{Click, button, group, text};

pub fn frame(board: Html, words: Html, tray: Html, actions: Vec<Html>) -> Html {
    html! {
        <div class="exercise sandbox" tabindex="-1">
            { board }
            <div class="exercise-words" tabindex="0" role="group" aria-label={t!("tutor-explanation")}>{ words }</div>
            <div class="exercise-tray">{ tray }</div>
            { group("div", "exercise-actions", actions) }
        </div>
    }
}

fn without_board(class: &'static str, content: Vec<Html>) -> Html {
    frame(group("div", "diagram", [group("div", class, content)]), Html::default(), Html::default(), Vec::new())
}

pub fn waiting(words: &str) -> Html {
    without_board("waiting working", vec![text("p", "", words)])
}

pub fn failed(why: impl ToString, way_on: &str, go_on: Click) -> Html {
    without_board("waiting", vec![text("p", "", why), button("button primary", "", way_on, go_on)])
}

/// Back, the count, and Next. On the last page, `last` takes the place of Next.
pub fn pager(at: usize, pages: usize, turn_to: &Callback<usize>, last: (&str, Click)) -> Vec<Html> {
    let back = at.checked_sub(1).map(|before| turn_to.reform(move |_| before));
    let forward = match at + 1 < pages {
        true => button("button primary turns-page", "", t!("next"), turn_to.reform(move |_| at + 1)),
        false => button("button primary", "", last.0, last.1),
    };
    vec![
        button("button", "left", t!("back"), back),
        text("span", "count", t!("tutor-page-count", page = at + 1, pages)),
        forward,
    ]
}

/// The button that was pressed may be gone, and keys reach the board only while the exercise has the focus.
pub fn keep_focus() {
    if page::is_focused("body") {
        page::find(".exercise .primary").or_else(|| page::find(".exercise")).inspect(page::focus_in_place);
    }
}
