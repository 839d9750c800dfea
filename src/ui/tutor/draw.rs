//! Draws the tutor's panel: its tabs, and the words and buttons of each state.

use yew::prelude::*;

use super::content::Content;
use super::{Message, State, Tutor, TutorProps, check, learn, lesson, naming};
use crate::engine::grid::moves::{Edit, GridMove};
use crate::play::game::withheld;
use crate::ui::command::{Command, Mode};
use crate::ui::deferred::stand_in;
use crate::ui::explained::explained;
use crate::ui::widgets::{button, group, sends, text, toggle};

/// The tutor is in the second module. Until that has come, its panel can only be closed.
pub fn panel(props: TutorProps) -> Html {
    match props.board.shell.loading.done() {
        Some(deferred) => (deferred.tutor)(props),
        None => html! {
            <section class="panel tutor" aria-label={t!("tutor-panel")}>
                { group("div", "tutor-head", [close_button(&props.board.send)]) }
                { stand_in(&props.board.shell) }
            </section>
        },
    }
}

fn close_button(send: &Callback<Command>) -> Html {
    button("round", "close", t!("tutor-close"), sends(send, Command::Tutor(None)))
}

impl Tutor {
    pub(super) fn draw(&self, props: &TutorProps) -> Html {
        let TutorProps { mode, board, .. } = props;
        let modes = [Some(Mode::Hint), board.view.learn.map(|_| Mode::Learn), Some(Mode::Show)];
        let modes = if withheld::board(&*board.position).is_some() { [Some(Mode::Check), None, None] } else { modes };
        let tab =
            |tab: Mode| toggle("tab", "", tab.name(), tab == *mode, sends(&board.send, Command::Tutor(Some(tab))));
        let close = close_button(&board.send);
        let Content { body, actions } = self.content(props);
        html! {
            <section class="panel tutor" aria-label={t!("tutor-panel")} ref={&self.panel}>
                { group("div", "tutor-head", modes.into_iter().flatten().map(tab).chain([close])) }
                <div class="contents">
                    // New words get a new element, which starts scrolled to its top.
                    <div key={self.said.as_str()} class="tutor-body" tabindex="0" role="group" aria-label={t!("tutor-explanation")}>
                        { group("div", "contents", self.lesson_link(props)) }
                        { body }
                    </div>
                </div>
                { group("div", "tutor-actions", actions) }
            </section>
        }
    }

    fn content(&self, props: &TutorProps) -> Content {
        let (naming, command) = (naming(props), &props.board.send);
        let say = |words: &dyn ToString, actions| Content { body: explained(&naming, words), actions };
        let done = button("button primary", "", t!("tutor-carry-on"), sends(command, Command::Tutor(None)));
        let control = self.send.reform(Message::Offer);
        match &self.state {
            State::Thinking => Content { body: text("p", "thinking", t!("tutor-thinking")), actions: Vec::new() },
            State::Sound(page) if withheld::unjudged(&*props.board.position).is_some_and(withheld::can_hand_in) => {
                let finish = button(
                    "button primary",
                    "check",
                    t!("tutor-hand-in"),
                    props.board.plays(&GridMove(vec![Edit::HandIn])),
                );
                say(
                    &page.text,
                    vec![button("button", "", t!("tutor-carry-on"), sends(command, Command::Tutor(None))), finish],
                )
            }
            State::Sound(page) if page.marks.is_empty() => say(&page.text, vec![done]),
            State::Sound(page) | State::Mistake(page) => {
                say(&page.text, check::remedies(&props.board, sends(&self.send, Message::AskWhy)))
            }
            State::Why(walk, _) => {
                let back = Some(sends(&self.send, Message::Retry));
                walk.content(&naming, &self.send.reform(Message::TurnWhyTo), back, check::way_out(&props.board))
            }
            State::NoReason => say(
                &check::no_reason(&props.board),
                vec![button("button primary", "left", t!("back"), sends(&self.send, Message::Retry))],
            ),
            State::Failed(why) => {
                say(why, vec![button("button primary", "restart", t!("try-again"), sends(&self.send, Message::Retry))])
            }
            State::Stuck(_) => {
                let leave = button("button", "", t!("tutor-carry-on"), sends(command, Command::Tutor(None)));
                say(
                    &msg!("tutor-stuck"),
                    vec![
                        leave,
                        button("button primary", "", t!("tutor-reveal-cell"), sends(&self.send, Message::Reveal)),
                    ],
                )
            }
            State::Hint(offer) => offer.content(&props.board, &naming, &control, None),
            State::Learn(_, Some(offer)) => {
                offer.content(&props.board, &naming, &control, Some(sends(&self.send, Message::Open(None))))
            }
            State::Learn(steps, None) => {
                learn::list(steps, &props.board, &naming, &self.send.reform(|index| Message::Open(Some(index))))
            }
            State::Show(show) => show.content(&naming, command),
        }
    }

    fn lesson_link(&self, props: &TutorProps) -> Option<Html> {
        let walk = match &self.state {
            State::Hint(offer) | State::Learn(_, Some(offer)) => offer.on_show(),
            State::Why(walk, _) => walk,
            _ => return None,
        };
        lesson::link(props, walk.named_step()?, sends(&self.send, Message::LeaveForLesson))
    }
}
