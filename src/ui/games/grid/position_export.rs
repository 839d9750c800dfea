//! Copying the position as it stands, to ask for help with it.

use yew::prelude::*;

use super::props::typed;
use crate::engine::catalogue::GameId;
use crate::engine::formats::{export, link, own};
use crate::platform::page;
use crate::ui::games::view::ViewProps;
use crate::ui::widgets::{button, group, section};

fn address(props: &ViewProps) -> String {
    let board = typed(&*props.position);
    let line = export::line(&board.puzzle).ok().filter(|_| props.game != GameId::Variant);
    let puzzle = line.unwrap_or_else(|| own::write(board.puzzle.spec()));
    page::home() + &link::position_fragment(props.game, &puzzle, &board.state.as_move(&board.puzzle).to_string())
}

fn pencil_marks(props: &ViewProps) -> String {
    let board = typed(&*props.position);
    export::pencil_marks(&board.puzzle, &board.state)
}

pub fn position_section(props: &ViewProps) -> Html {
    let copies = |write: fn(&ViewProps) -> String| {
        let props = props.clone();
        Callback::from(move |_| props.shell.copy(write(&props)))
    };
    let tiles = [
        button("tile", "link", t!("grid-menu-copy-link"), copies(address)),
        button("tile", "copy", t!("grid-menu-copy-marks"), copies(pencil_marks)),
    ];
    section(t!("grid-menu-ask"), [group("div", "tiles", tiles)])
}
