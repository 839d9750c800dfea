//! What the More sheet holds: what is needed too rarely for the toolbar.

use yew::prelude::*;

use super::status;
use crate::engine::formats::link::fragment;
use crate::play::design::designable;
use crate::play::game::session::Session;
use crate::play::game::withheld;
use crate::ui::command::{Command, Mode};
use crate::ui::export;
use crate::ui::games::ViewProps;
use crate::ui::header::help_and_settings;
use crate::ui::widgets::{button, group, link, section, sends, when};

pub fn menu(session: &Session, props: &ViewProps) -> Html {
    let (view, send) = (props.view, &props.send);
    let tutor = |icon, label, mode| {
        button("tile", icon, label, session.takes_input().then(|| sends(send, Command::Tutor(Some(mode)))))
    };
    let has_tutor = withheld::board(&*props.position).is_none();
    let restart =
        if session.save().daily(session.slot()).is_some() { t!("screen-restart-daily") } else { t!("screen-restart") };
    let tiles = [
        button("tile", "dice", t!("screen-new-practice"), sends(send, Command::AskNewPractice)),
        button("tile", "restart", restart, sends(send, Command::AskRestart)),
        tutor("check", t!("screen-check"), Mode::Check),
        when(view.learn.is_some() && has_tutor, tutor("learn", t!("screen-learn"), Mode::Learn)),
        when(has_tutor, tutor("wand", t!("screen-show-me"), Mode::Show)),
    ];
    let puzzle = &session.save().deal.puzzle;
    let design = fragment(props.game, puzzle).replacen("#/play/", "#/design/from/", 1);
    let others = [
        link("tile", "upload", t!("screen-import"), "#/import".into(), false),
        when(designable(&*props.position).is_some(), link("tile", "design", t!("screen-design"), design, false)),
    ];
    let close = send.reform(|()| Command::Menu(false));
    let sections = [
        help_and_settings(&props.shell, props.game, close),
        section(t!("screen-this-puzzle"), [group("div", "tiles", tiles), status::facts(session)]),
        (view.menu)(props),
        export::section(&props.shell, props.game, puzzle),
        section(t!("screen-other-puzzles"), [group("div", "tiles", others)]),
    ];
    group("div", "stack", sections)
}
