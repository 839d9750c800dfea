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
        props.shell.toast(t!("checkpoint-first"));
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
        button(class, "check", t!("checkpoint-keep"), plays(props, Edit::KeepTrial, t!("checkpoint-kept"), close)),
        button(
            class,
            "rewind",
            t!("checkpoint-go-back"),
            plays(props, Edit::DropTrial, t!("checkpoint-gone-back"), close),
        ),
    ]
}

/// It stands in for the row of tools, if that is put away during a trial.
pub fn trial_row(props: &ViewProps) -> Html {
    html! {
        <div class="tool-row" role="group" aria-label={t!("checkpoint-open")}>
            <p>{ t!("checkpoint-amber") }</p>
            { for endings(props, "button", &Callback::noop()) }
        </div>
    }
}

pub fn checkpoint_sheet(props: &ViewProps, close: Callback<()>) -> Html {
    let open = typed(&*props.position).state.checkpoints();
    let about = if open > 1 { t!("checkpoint-several", count = open) } else { t!("checkpoint-about").into() };
    let set = plays(props, Edit::Checkpoint, t!("checkpoint-was-set"), &close).filter(|_| open < MOST_CHECKPOINTS);
    let tiles = endings(props, "tile", &close).into_iter().chain([button("tile", "flag", t!("checkpoint-set"), set)]);
    let content = group("div", "stack", [text("p", "aside", about), group("div", "tiles", tiles)]);
    sheet(t!("checkpoint-title"), close, content)
}
