//! The tutor's panel: Hint, Check, Learn and Show me, for any game.

mod check;
pub mod content;
mod draw;
mod learn;
mod lesson;
mod offer;
mod show;
pub mod walk;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

pub use self::draw::panel;
pub use self::lesson::Bookmark;
use self::lesson::Place;
use self::offer::Offer;
use self::show::Show;
use self::walk::Walk;
use super::command::{Command, Mode, Staging};
use super::creatures::Naming;
use super::games::ViewProps;
use super::shared::Shared;
use crate::engine::game::Ask;
use crate::engine::jobs::{Request, Response};
use crate::engine::position::Position;
use crate::engine::step::{Advice, Page, Step};
use crate::engine::text::Text;
use crate::engine::why::{Mistake, Why};
use crate::platform::page;
use crate::platform::worker::{self, Job};
use crate::play::game::hint::Hint;
use crate::play::game::session::Action;
use crate::play::game::withheld;

#[derive(PartialEq, Properties)]
pub struct TutorProps {
    pub mode: Mode,
    /// The player's board.
    pub board: ViewProps,
    pub puzzle: String,
    pub moves: String,
    /// Nothing of this game is kept.
    pub sandbox: bool,
}

#[derive(Clone)]
pub enum Message {
    Found(Result<Vec<Advice>, Text>),
    Offer(offer::Control),
    /// One of Learn's steps, or back to their list.
    Open(Option<usize>),
    Show(show::Control),
    AskWhy,
    /// With the board of right entries that it is drawn on.
    FoundWhy(Option<Why>, Shared<dyn Position>),
    TurnWhyTo(usize),
    LeaveForLesson,
    Reveal,
    Retry,
}

enum State {
    Thinking,
    Mistake(Page),
    Sound(Page),
    Why(Walk, Shared<dyn Position>),
    NoReason,
    Failed(Text),
    /// No step is short enough, and this reveal is on offer.
    Stuck(Step),
    Hint(Offer),
    Learn(Vec<Advice>, Option<Offer>),
    Show(Show),
}

pub struct Tutor {
    state: State,
    job: Option<Job>,
    /// The cell near which the last step was looked for.
    near: Option<usize>,
    /// The page at which the next hint opens.
    first_page: usize,
    send: Callback<Message>,
    panel: NodeRef,
    /// The words last announced.
    said: String,
    /// Its main button has been shown once, after which it no longer takes the focus from the board.
    settled: bool,
}

impl Tutor {
    /// A mistake is reported before anything else, since nothing sound follows from one.
    fn begin(&mut self, props: &TutorProps) {
        let board = &props.board;
        self.job = None;
        self.state = match board.position.mistake(&*board.solved) {
            Some(page) => State::Mistake(page),
            None if props.mode == Mode::Check => State::Sound(
                withheld::unjudged(&*board.position)
                    .map_or_else(|| check::all_clear(board), |unjudged| Page::new(withheld::report(unjudged), [])),
            ),
            None => State::Thinking,
        };
        match &self.state {
            State::Mistake(page) => count(props, Hint::mistake(page, &*board.position)),
            State::Sound(_) if withheld::unjudged(&*board.position).is_some() => {}
            State::Sound(_) => count(props, Hint::all_clear(&props.moves)),
            _ => self.ask(props, props.moves.clone(), board.near.get()),
        }
    }

    fn ask(&mut self, props: &TutorProps, moves: String, near: Option<usize>) {
        self.near = near;
        // Every puzzle in play has been proved to have one solution.
        let ask = Ask { all: props.mode == Mode::Learn, unique: true, near };
        let request = Request::Steps { game: props.board.game, puzzle: props.puzzle.clone(), moves, ask };
        let send = self.send.clone();
        self.job = Some(worker::ask(&request, move |outcome| {
            send.emit(Message::Found(match outcome {
                Ok(Response::Steps(steps)) => Ok(steps),
                other => Err(Response::refusal(other)),
            }));
        }));
    }

    fn ask_why(&mut self, props: &TutorProps) -> Option<()> {
        let mistake = Mistake::first(&*props.board.position, &*props.board.solved, &props.moves)?;
        let mut sound = props.board.position.duplicate();
        sound.restart();
        sound.play_all(&mistake.sound).ok()?;
        let (sound, send): (Shared<dyn Position>, _) = (Shared(sound.into()), self.send.clone());
        let request = Request::Why { game: props.board.game, puzzle: props.puzzle.clone(), mistake };
        self.job = Some(worker::ask(&request, move |outcome| {
            send.emit(match outcome {
                Ok(Response::Why(why)) => Message::FoundWhy(why, sound.clone()),
                other => Message::Found(Err(Response::refusal(other))),
            });
        }));
        Some(())
    }

    fn found(&mut self, props: &TutorProps, steps: Vec<Advice>) {
        let Some(first) = steps.first().cloned() else { return self.found_none(props) };
        let hint = Hint::steps([&first.step]);
        match (props.mode, &mut self.state) {
            (Mode::Learn, _) => return self.state = State::Learn(steps, None),
            (Mode::Show, State::Show(show)) if show.is_unwatched() => return show.restart_timers(),
            (Mode::Show, State::Show(show)) => show.add(first),
            (Mode::Show, _) => {
                self.state = State::Show(Show::new(&props.board, first, self.send.reform(Message::Show)))
            }
            _ => {
                props.board.send.emit(Command::Hinted(first.step.technique.clone()));
                let mut offer = Offer::staged(props.board.game, first);
                offer.control(offer::Control::TurnTo(std::mem::take(&mut self.first_page)));
                self.state = State::Hint(offer);
            }
        }
        count(props, hint);
    }

    /// Show me was asked for the whole solution, so it takes the reveal itself.
    fn found_none(&mut self, props: &TutorProps) {
        let position = if let State::Show(show) = &self.state { show.end() } else { props.board.position.clone() };
        match position.reveal(&*props.board.solved) {
            Some(reveal) if props.mode == Mode::Show => self.found(props, vec![reveal.into()]),
            Some(reveal) => self.state = State::Stuck(reveal),
            None => self.state = State::Failed(msg!("tutor-no-step")),
        }
    }

    /// Tells the board what to draw, and a screen reader what to say.
    fn stage(&mut self, props: &TutorProps) {
        let (page, position) = match &self.state {
            State::Mistake(page) | State::Sound(page) => (page.clone(), None),
            State::Hint(offer) | State::Learn(_, Some(offer)) => (offer.page(), None),
            State::Show(show) => (show.page(), Some(show.position())),
            State::Why(walk, sound) => (walk.page().clone(), Some(sound.clone())),
            State::NoReason => (Page::new(check::no_reason(&props.board), []), None),
            State::Stuck(_) => (Page::new(msg!("tutor-stuck"), []), None),
            State::Failed(why) => (Page::new(why, []), None),
            State::Thinking | State::Learn(_, None) => (Page::default(), None),
        };
        if std::mem::replace(&mut self.said, page.text.to_string()) != self.said {
            page::announce(&naming(props).spell(&self.said));
        }
        props.board.send.emit(Command::Stage(Staging {
            marks: page.marks.into(),
            words: self.said.as_str().into(),
            position,
        }));
    }
}

fn count(props: &TutorProps, hint: Hint) {
    props.board.send.emit(Command::Act(Action::TakeHint(hint)));
}

fn naming(props: &TutorProps) -> Naming {
    (props.board.view.naming)(&props.board)
}

fn focus(element: Option<Element>) {
    element.and_then(|element| element.dyn_into::<HtmlElement>().ok()?.focus().ok());
}

impl Component for Tutor {
    type Message = Message;
    type Properties = TutorProps;

    fn create(ctx: &Context<Self>) -> Self {
        let send = ctx.link().callback(|message| message);
        let mut tutor = Self {
            state: State::Thinking,
            job: None,
            near: None,
            first_page: 0,
            send,
            panel: NodeRef::default(),
            said: String::new(),
            settled: false,
        };
        match ctx.props().board.shell.bookmark.take(ctx.props()) {
            Some(Place { state: Some(state), near, .. }) => (tutor.state, tutor.near) = (state, near),
            Some(Place { near, page, .. }) => {
                ctx.props().board.near.set(near);
                tutor.first_page = page;
                tutor.begin(ctx.props());
            }
            None => tutor.begin(ctx.props()),
        }
        tutor.stage(ctx.props());
        tutor
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &TutorProps) -> bool {
        let props = ctx.props();
        if props.board.position != old.board.position {
            if matches!(props.mode, Mode::Hint | Mode::Check) {
                props.board.send.emit(Command::Tutor(None));
                return false;
            }
            self.begin(props);
            self.stage(props);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        match (message, &mut self.state) {
            (Message::Found(Ok(steps)), _) => self.found(props, steps),
            (Message::Found(Err(why)), _) => self.state = State::Failed(why),
            (Message::Reveal, State::Stuck(reveal)) => {
                count(props, Hint::steps([&*reveal]));
                self.state = State::Hint(Offer::direct(reveal.clone().into()));
            }
            (Message::AskWhy, _) => self.state = self.ask_why(props).map_or(State::NoReason, |()| State::Thinking),
            (Message::FoundWhy(None, _), _) => self.state = State::NoReason,
            (Message::FoundWhy(Some(Why { step, .. }), sound), _) => {
                count(props, Hint::steps([&step]));
                self.state = State::Why(Walk::direct(step), sound);
            }
            (Message::TurnWhyTo(page), State::Why(walk, _)) => walk.turn_to(page),
            (Message::LeaveForLesson, state) => props.board.shell.bookmark.keep(props, state, self.near),
            (Message::Retry, _) => self.begin(props),
            (Message::Offer(control), State::Hint(offer) | State::Learn(_, Some(offer))) => offer.control(control),
            (Message::Open(index), State::Learn(steps, open)) => {
                *open = index.and_then(|index| steps.get(index)).cloned().map(Offer::direct);
                open.iter().for_each(|offer| count(props, Hint::steps([offer.step()])));
            }
            (Message::Show(control), State::Show(show)) => {
                if let show::Control::Speed(seconds) = control {
                    props.board.shell.change(move |settings| settings.show_me_seconds = Some(seconds));
                }
                if show.control(control) {
                    let (moves, near) = (format!("{} {}", props.moves, show.moves().join(" ")), show.last_cell());
                    self.ask(props, moves, near);
                }
            }
            _ => return false,
        }
        self.stage(props);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.draw(ctx.props())
    }

    /// The main button takes the focus, so that Enter goes on with the hint. The toolbar that had it may now be hidden.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let State::Show(show) = &mut self.state {
            show.rendered();
        }
        let Some(main) = self.panel.cast::<Element>().and_then(|panel| panel.query_selector(".primary").ok()?) else {
            return;
        };
        let yielding =
            if std::mem::replace(&mut self.settled, true) { "body, .toolbar *" } else { "body, .toolbar *, .stage *" };
        if page::is_focused(yielding) {
            focus(Some(main));
        }
    }

    /// The board gets the focus back once it has been redrawn, and shows the player's own cell again.
    /// After a win the result gets it, as the focus would select a cell of the finished board.
    fn destroy(&mut self, _: &Context<Self>) {
        if page::is_focused(".tutor :focus-visible") {
            let heir = || page::find(".finish").or_else(|| page::find(".stage [tabindex='0']"));
            Timeout::new(0, move || focus(heir().filter(|_| page::is_focused("body")))).forget();
        }
    }
}
