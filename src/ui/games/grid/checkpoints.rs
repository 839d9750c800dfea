//! Starting a trial at a checkpoint, and keeping it or going back.

use yew::prelude::*;

use super::props::typed;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::state::MOST_CHECKPOINTS;
use crate::platform::page;
use crate::ui::games::view::ViewProps;
use crate::ui::sheet::sheet;
use crate::ui::widgets::{Click, button, group, text};

pub fn start_trial(props: &ViewProps) {
    if props.takes_input {
        props.play(&GridMove(vec![Edit::Checkpoint]));
        props.shell.toast("Checkpoint set. Press Trial again to keep what follows, or to go back.");
    }
}

fn plays(props: &ViewProps, edit: Edit, done: &'static str, close: &Callback<()>) -> Option<Click> {
    let close = close.clone();
    props.plays(&GridMove(vec![edit])).map(|play| {
        Callback::from(move |event| {
            close.emit(());
            play.emit(event);
            page::announce(done);
        })
    })
}

fn endings(props: &ViewProps, class: &'static str, close: &Callback<()>) -> [Html; 2] {
    [
        button(class, "check", "Keep", plays(props, Edit::KeepTrial, "Trial kept", close)),
        button(class, "rewind", "Go back", plays(props, Edit::DropTrial, "Back at the checkpoint", close)),
    ]
}

/// It stands in for the row of tools, if that is put away during a trial.
pub fn trial_row(props: &ViewProps) -> Html {
    html! {
        <div class="tool-row" role="group" aria-label="Open trial">
            <p>{ "Amber values are a trial." }</p>
            { for endings(props, "button", &Callback::noop()) }
        </div>
    }
}

pub fn checkpoint_sheet(props: &ViewProps, close: Callback<()>) -> Html {
    let open = typed(&*props.position).state.checkpoints();
    let about = if open > 1 {
        format!("You have {open} checkpoints open. Keep and Go back close the latest.")
    } else {
        "The values in amber came after your checkpoint. Going back restores its marks and colours too.".into()
    };
    let set = plays(props, Edit::Checkpoint, "Checkpoint set", &close).filter(|_| open < MOST_CHECKPOINTS);
    let tiles = endings(props, "tile", &close).into_iter().chain([button("tile", "flag", "Set a checkpoint", set)]);
    let content = group("div", "stack", [text("p", "aside", about), group("div", "tiles", tiles)]);
    sheet("Try a line", close, content)
}
