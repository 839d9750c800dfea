//! The sheet that starts a trial at a checkpoint, and keeps it or goes back.

use yew::prelude::*;

use super::props::typed;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::state::MOST_CHECKPOINTS;
use crate::platform::page;
use crate::ui::games::view::ViewProps;
use crate::ui::sheet::sheet;
use crate::ui::widgets::{button, group, text, when};

pub fn checkpoint_sheet(props: &ViewProps, close: Callback<()>) -> Html {
    let open = typed(&*props.position).state.checkpoints();
    let plays = |edit: Edit, done: &'static str| {
        let close = close.clone();
        props.plays(&GridMove(vec![edit])).map(|play| {
            Callback::from(move |event| {
                close.emit(());
                play.emit(event);
                page::announce(done);
            })
        })
    };
    let about = match open {
        0 => {
            "A checkpoint marks this position. What you enter next is in a different ink, until you keep it or go back."
                .into()
        }
        1 => "The values in amber came after your checkpoint. Going back restores its marks and colours too.".into(),
        _ => format!("You have {open} checkpoints open. Keep and Go back close the latest."),
    };
    let set = plays(Edit::Checkpoint, "Checkpoint set").filter(|_| open < MOST_CHECKPOINTS);
    let tiles = [
        when(open > 0, button("tile", "check", "Keep", plays(Edit::KeepTrial, "Trial kept"))),
        when(open > 0, button("tile", "rewind", "Go back", plays(Edit::DropTrial, "Back at the checkpoint"))),
        button("tile", "flag", "Set a checkpoint", set),
    ];
    sheet("Try a line", close, group("div", "stack", [text("p", "aside", about), group("div", "tiles", tiles)]))
}
