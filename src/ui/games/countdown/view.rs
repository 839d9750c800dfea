//! Playing Countdown: taps, pulls and keys.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::desk::{self, Desk, PIECES, typed};
use crate::engine::countdown::{CountdownMove, Operator, TILES};
use crate::engine::position::Typed;
use crate::engine::step::Mark;
use crate::platform::{document, page};
use crate::play::game::session::Action;
use crate::play::input::countdown_input::{Pull, SumKey, type_key};
use crate::ui::command::Command;
use crate::ui::games::own_moves::OwnMoves;
use crate::ui::games::view::ViewProps;
use crate::ui::widgets::{button, text, toggle};
use crate::ui::{keys, pointing};

pub enum Message {
    Press(PointerEvent),
    Drag(PointerEvent),
    Release(PointerEvent),
    Abort,
    Click(MouseEvent),
    Key(SumKey),
}

#[derive(Default)]
pub struct CountdownView {
    own_moves: OwnMoves,
    /// The pointer, and the piece that it holds.
    pull: Option<(i32, usize, Pull)>,
    typing: String,
    slips: Vec<Mark>,
    pieces: NodeRef,
    sequence: NodeRef,
    keys: Option<keys::KeyListener>,
}

fn focus_beside(pieces: &NodeRef, (down, right): (isize, isize)) -> Option<()> {
    let button = |piece| pointing::cell_element(pieces, piece)?.first_element_child();
    let active = document().active_element();
    let piece = match ((0..PIECES).find(|&piece| button(piece) == active), down) {
        (None, _) => 0,
        (Some(piece), 1) if piece < TILES => (TILES + piece.saturating_sub(1)).min(PIECES - 1),
        (Some(piece), -1) if piece >= TILES => piece - TILES + 1,
        (Some(piece), _) => piece.saturating_add_signed(right).min(PIECES - 1),
    };
    button(piece)?.unchecked_into::<HtmlElement>().focus().ok()
}

fn tools(props: &ViewProps) -> Vec<Html> {
    let (shell, send) = (props.shell.clone(), props.send.clone());
    let hide = shell.changer(|settings| settings.countdown_hide_total ^= true);
    let give_up = move |_| {
        let then = send.reform(|()| Command::Act(Action::Move(CountdownMove::GiveUp.to_string())));
        let question = t!("countdown-give-up-question");
        shell.confirm(t!("countdown-give-up-title"), question, t!("countdown-give-up-yes"), then);
    };
    vec![
        toggle("tool", "eye-off", t!("countdown-hide-total"), props.shell.settings.countdown_hide_total, hide),
        button("tool", "flag", t!("countdown-give-up"), props.takes_input.then(|| give_up.into())),
    ]
}

impl CountdownView {
    fn playable(&self, props: &ViewProps, event: &Event) -> Option<usize> {
        let game = typed(&*props.position);
        pointing::target_cell(event).filter(|&piece| props.takes_input && desk::is_open(game, piece, &self.typing))
    }

    fn play(&mut self, props: &ViewProps, piece: usize) {
        if let CountdownMove::Operator(operator) = desk::action(piece) {
            return self.key(props, SumKey::Operator(operator));
        }
        self.typing.clear();
        self.own_moves.play(props, &desk::action(piece).to_string());
    }

    fn follow(&mut self, event: &PointerEvent) -> bool {
        let held = self.pull.as_mut().filter(|(pointer, ..)| *pointer == event.pointer_id());
        held.map(|(_, _, pull)| pull.drag(pointing::point(event))).is_some()
    }

    fn key(&mut self, props: &ViewProps, key: SumKey) {
        let Typed { puzzle, state } = typed(&*props.position);
        match type_key(puzzle, state, &mut self.typing, key) {
            Ok(moves) => moves.iter().for_each(|action| self.own_moves.play(props, &action.to_string())),
            Err(error) => props.shell.toast(error.to_string()),
        }
        if !self.typing.is_empty() {
            page::announce(&t!("countdown-typing", digits = self.typing));
        }
    }

    fn listen(&self, send: Callback<SumKey>) -> keys::KeyListener {
        let (pieces, sequence) = (self.pieces.clone(), self.sequence.clone());
        keys::listen(move |press| {
            let Some(key) = SumKey::read(press) else {
                return press.arrow().and_then(|arrow| focus_beside(&pieces, arrow)).is_some();
            };
            // Otherwise the Enter that ends a number would press whichever button has the focus.
            sequence.cast::<HtmlElement>().and_then(|sequence| sequence.focus().ok());
            send.emit(key);
            true
        })
    }
}

impl Component for CountdownView {
    type Message = Message;
    type Properties = ViewProps;

    fn create(ctx: &Context<Self>) -> Self {
        Self { slips: ctx.props().slips(), ..Self::default() }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &ViewProps) -> bool {
        let props = ctx.props();
        self.slips = props.slips();
        if self.own_moves.hear(props, old) || !props.takes_input {
            (self.pull, self.typing) = (None, String::new());
        }
        if props.position != old.position && props.takes_input {
            let Typed { puzzle, state } = typed(&*props.position);
            let total = Desk::new(props, &[]).total().map(|total| t!("countdown-spoken-total", total));
            let sequence = if state.total().is_some() {
                state.text(puzzle, Operator::sign)
            } else {
                t!("countdown-spoken-empty").into()
            };
            let verdict = (!self.slips.is_empty()).then(|| t!("countdown-spoken-dead-end").into());
            let parts = Vec::from_iter([Some(sequence), total, verdict].into_iter().flatten());
            page::announce(&parts.join(t!("countdown-spoken-between")));
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        match message {
            Message::Press(event) => {
                let piece = self.playable(props, &event).filter(|_| pointing::is_main_press(&event));
                self.pull = piece.map(|piece| (event.pointer_id(), piece, Pull::new(pointing::point(&event))));
                pointing::capture(&self.pieces, &event);
            }
            Message::Drag(event) => return self.follow(&event),
            Message::Release(event) => {
                let released = self.follow(&event);
                if let Some((_, piece, _)) = self.pull.take_if(|_| released).filter(|(_, _, pull)| pull.plays()) {
                    self.play(props, piece);
                }
            }
            Message::Abort => self.pull = None,
            Message::Click(event) => {
                // A pointer's own click has been dealt with on release. This one is a key's or a screen reader's.
                self.playable(props, &event).filter(|_| event.detail() == 0).inspect(|&piece| self.play(props, piece));
            }
            Message::Key(key) => self.key(props, key),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let desk = Desk::new(props, &self.slips);
        let stage = html! {
            <div class={classes!("sum-desk", props.shell.settings.countdown_black_and_white.then_some("is-plain"))}>
                { desk.target() }
                <div class="sum-sequence" ref={&self.sequence} role="group" aria-label={t!("countdown-sequence")} tabindex="0">
                    { desk.sequence(&self.typing) }
                </div>
                { desk.total_line() }
                <div class="sum-pieces touch" ref={&self.pieces} role="grid" aria-label={t!("countdown-pieces")}
                    onpointerdown={link.callback(Message::Press)} onpointermove={link.callback(Message::Drag)}
                    onpointerup={link.callback(Message::Release)} onpointercancel={link.callback(|_| Message::Abort)}
                    onclick={link.callback(Message::Click)}>
                    { desk.pieces(self.pull.map(|(_, piece, pull)| (piece, pull)), &self.typing) }
                </div>
                { desk.verdict() }
            </div>
        };
        let rule = text("p", "plot-count", [t!("countdown-order"), t!("countdown-take-back-tip")].join("\n"));
        props.frame(stage, tools(props), rule)
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if self.keys.is_some() != ctx.props().takes_input {
            self.keys = ctx.props().takes_input.then(|| self.listen(ctx.link().callback(Message::Key)));
        }
    }
}
