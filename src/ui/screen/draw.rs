//! Draws the game screen: the status row, the game's view, and the panels around it.

use std::rc::Rc;

use yew::prelude::*;

use super::{Screen, ScreenProps, finish, printout, status};
use crate::engine::grid::rules::GridRules;
use crate::play::game::session::{Action, Session};
use crate::play::game::slot::Slot;
use crate::play::storage::settings::Input;
use crate::ui::command::Command;
use crate::ui::games::{ViewProps, view_of};
use crate::ui::race::Pace;
use crate::ui::shared::Shared;
use crate::ui::sheet::sheet;
use crate::ui::shell::Shell;
use crate::ui::tutor::{self, TutorProps};
use crate::ui::widgets::{button, group, sends, text};

impl Screen {
    pub(super) fn draw(&self, ctx: &Context<Self>) -> Html {
        let ScreenProps { shell, slot, .. } = ctx.props();
        let session = self.session.as_ref().filter(|_| self.dealing.is_none());
        let board = session.and_then(|session| session.position().typed::<GridRules>());
        let is_in_trial = board.is_some_and(|board| board.state.checkpoints() > 0);
        let class = classes!(
            "play",
            format!("game-{}", slot.game().id()),
            session.map(|session| (view_of(session.slot().game()).screen_classes)(&**session.position())),
            self.tutor.map(|_| "tutoring"),
            self.friends.last().map(|_| "racing"),
            session.and_then(Session::record).map(|_| if self.celebrating {
                "finished celebrating"
            } else {
                "finished"
            }),
            session.filter(|session| session.save().paused).map(|_| "paused"),
            (shell.settings.input == Input::PadAbove).then_some("keys-above"),
            (shell.settings.solver_tools || is_in_trial).then_some("with-tools"),
        );
        let series = slot.series().map(|asked| session.map_or(asked, |session| session.save().series(slot)));
        let printed = self.session.as_ref().filter(|_| !ctx.props().sandbox);
        let printout = printed.map(|session| printout::printout(slot, session.save()));
        html! {
            <div {class}>
                { text(if ctx.props().sandbox { "h2" } else { "h1" }, "unseen", series.map_or(slot.game().name().to_string(), |series| series.title().to_string())) }
                { status::status(shell, slot, session, &self.send) }
                { group("div", "contents", session.map(|session| self.playing(shell, session, ctx.props().sandbox))) }
                { group("div", "contents", self.dealing.as_ref().map(|dealing| dealing.show(shell, slot, self.session.is_some(), &self.send))) }
                { ctx.props().notices.clone() }
                { group("div", "contents", printout) }
            </div>
        }
    }

    fn view_props(&self, shell: &Shell, session: &Session) -> ViewProps {
        let own_board = self.staging.position.is_none();
        ViewProps {
            shell: shell.clone(),
            game: session.slot().game(),
            view: view_of(session.slot().game()),
            is_own: matches!(session.slot(), Slot::Own(..)),
            position: self.staging.position.clone().unwrap_or_else(|| Shared(session.position().clone())),
            solved: Shared(session.solved().clone()),
            record: session.record().cloned(),
            marks: self.staging.marks.clone(),
            words: self.staging.words.clone(),
            takes_input: own_board && session.takes_input(),
            last_move: session.last_move().filter(|_| own_board).cloned(),
            can_undo: own_board && session.can_undo(),
            can_redo: own_board && session.can_redo(),
            near: self.near.clone(),
            send: self.send.clone(),
        }
    }

    fn playing(&self, shell: &Shell, session: &Session, sandbox: bool) -> Html {
        let props = self.view_props(shell, session);
        let (view, puzzle) = (props.view, &session.save().deal.puzzle);
        let tutor = self.tutor.map(|mode| {
            let board =
                ViewProps { position: Shared(session.position().clone()), marks: Rc::default(), ..props.clone() };
            tutor::panel(TutorProps { mode, board, sandbox, puzzle: puzzle.clone(), moves: session.moves().join(" ") })
        });
        let resume = button(
            "button primary",
            "play",
            t!("screen-resume"),
            sends(&self.send, Command::Act(Action::Pause(false))),
        );
        let paused = session.save().paused.then(|| group("div", "veil", [text("p", "", t!("screen-paused")), resume]));
        let finish = session
            .record()
            .map(|record| finish::finish(shell, session, record, &self.friends, self.celebrating, sandbox, &self.send));
        let pace = self.friends.last().filter(|_| finish.is_none()).cloned().map(|friend| {
            html! { <Pace shell={shell.clone()} {friend} clock={session.clock()} percent_done={session.percent_done()} /> }
        });
        let menu = self.menu_open.then(|| {
            let close = self.send.reform(|()| Command::Menu(false));
            sheet(t!("screen-more"), close, shell.deferred(|deferred| (deferred.menu)(session, &props)))
        });
        // A new puzzle gets a new view, with no selection left over.
        let board = html! { <key={puzzle.as_str()}>{ (view.render)(props) }</> };
        [Some(board), pace, paused, tutor, finish, menu]
            .into_iter()
            .map(|part| group("div", "contents", part))
            .collect()
    }
}
