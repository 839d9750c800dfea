//! The heading, the board and the verdict line.

use yew::prelude::*;

use super::controller::Controller;
use super::message::{Command, Message, SheetKind};
use crate::engine::grid::Grid;
use crate::engine::jobs::design::Verdict;
use crate::platform::intl;
use crate::play::design::{CheckStatus, title};
use crate::ui::board::{Board, BoardState};
use crate::ui::games::printouts;
use crate::ui::printout::{OnDemand, Printout};
use crate::ui::shared::Shared;
use crate::ui::widgets::{Click, button, group, icon, text, toggle, when};
use crate::ui::zoom;

impl Controller {
    pub fn on(&self, command: Command) -> Click {
        self.send.reform(move |_| Message::Command(command.clone()))
    }

    pub fn view(&self) -> Html {
        let parts = [
            self.heading(),
            group("div", "design-top", [self.stage(), self.verdict()]),
            self.toolbox(),
            html! { <OnDemand><PrintedDesign grid={Shared(self.editor.grid.clone())} /></OnDemand> },
            group("div", "contents", self.sheet.map(|kind| self.sheet(kind))),
        ];
        group("div", "page design", parts)
    }

    fn heading(&self) -> Html {
        let opens = |kind| self.on(Command::Open(Some(kind)));
        let travel = |icon, label, forward| {
            let click = self.editor.draft.can_undo_or_redo(forward).then(|| self.on(Command::UndoRedo { forward }));
            button("round", icon, label, click)
        };
        let name = button("design-title", "pencil", title(self.editor.grid.spec()), opens(SheetKind::Details));
        let parts = [
            group("h1", "", [text("span", "unseen", t!("design-heading")), name]),
            travel("undo", t!("undo"), false),
            travel("redo", t!("redo"), true),
            button("round", "share", t!("share"), opens(SheetKind::Share)),
            button("round", "grid", t!("design-drafts"), opens(SheetKind::Drafts)),
            button("round", "plus", t!("design-new-grid"), opens(SheetKind::New)),
        ];
        group("div", "design-head", parts)
    }

    fn stage(&self) -> Html {
        let (grid, mut looks) = (&self.editor.grid, self.editor.looks(&self.checker.open));
        self.analyst.mark(grid, &mut looks);
        let state =
            BoardState { lines: self.editor.steps(), coordinates: !zoom::suits(grid), ..BoardState::new(grid, looks) };
        let board = html! {
            <div class={classes!("touch", self.analyst.is_outdated().then_some("is-outdated"))} ref={&self.board}>
                <Board {state} on_gesture={self.send.reform(Message::Gesture)} takes_drags=true />
            </div>
        };
        group("div", "design-stage", [self.zoom.wrap(grid, true, board), self.zoom.buttons()])
    }

    fn verdict(&self) -> Html {
        let status = &self.checker.status;
        let (headline, detail) = status.words(&self.editor.grid, intl::tenths);
        let detail = self.analyst.summary(&self.editor.grid).unwrap_or(detail);
        let (class, symbol) = match status {
            CheckStatus::Checking => ("design-verdict is-checking", "clock"),
            _ if status.is_playable(&self.editor.grid) => ("design-verdict is-sound", "check"),
            CheckStatus::Known(Verdict::NoSolution, _) => ("design-verdict is-broken", "warning"),
            CheckStatus::Known(Verdict::Several(..), _) => ("design-verdict is-open", "copy"),
            _ => ("design-verdict", "help"),
        };
        let next = match status {
            CheckStatus::Checking => {
                button("round", "close", t!("design-stop-checking"), self.on(Command::StopChecking))
            }
            CheckStatus::Stopped(_) => button("round", "restart", t!("design-check-again"), self.on(Command::Check)),
            CheckStatus::Known(..) => when(status.is_playable(&self.editor.grid), self.play_link("round")),
        };
        let showing_solution = self.editor.showing_solution;
        let parts = [
            icon(symbol),
            group("p", "", [text("strong", "", headline), text("span", "", detail)]),
            next,
            toggle("round", "eye", t!("design-show-solution"), showing_solution, self.on(Command::ToggleSolution)),
        ];
        group("div", class, parts)
    }
}

#[derive(PartialEq, Properties)]
struct PrintedDesignProps {
    grid: Shared<Grid>,
}

#[function_component]
fn PrintedDesign(PrintedDesignProps { grid }: &PrintedDesignProps) -> Html {
    Printout { title: title(grid.spec()).into(), ..printouts::grid(&grid.0) }.page("")
}
