//! One review: the game's own board, replayed along a timeline, and the moments that mattered.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::timeline::{place, timeline};
use super::{Game, LIST, look};
use crate::engine::jobs::{Request, Response};
use crate::engine::position::Position;
use crate::engine::review::log::Played;
use crate::engine::review::{Analysis, Explanation, Findings, Kind, Moment};
use crate::engine::text::Text;
use crate::platform::page;
use crate::platform::storage::store;
use crate::platform::worker::{self, Job};
use crate::play::course;
use crate::play::game::slot::Slot;
use crate::play::review::{self, words};
use crate::play::storage::save::Save;
use crate::ui::explained::explained;
use crate::ui::games::{ViewProps, view_of};
use crate::ui::shared::Shared;
use crate::ui::shell::Shell;
use crate::ui::tutor::content::Content;
use crate::ui::tutor::walk::Walk;
use crate::ui::widgets::{button, group, link, sends, text, toggle};

/// A replay takes about this long, within the limits on one frame.
const REPLAY_MILLIS: usize = 30_000;
const FRAME_MILLIS: [usize; 2] = [60, 700];

#[derive(Clone)]
pub enum Message {
    Analysed(Result<Analysis, Text>),
    /// From the slider, which speaks for itself.
    GoTo(usize),
    Step(usize),
    Play(bool),
    Tick,
    Open(usize),
    /// Opens the moment's step, or closes it.
    Explain(bool),
    TurnTo(usize),
}

#[derive(PartialEq, Properties)]
pub struct ReplayProps {
    pub shell: Shell,
    pub id: String,
    pub(super) game: Shared<Game>,
}

pub struct Replay {
    game: Rc<Game>,
    findings: Option<Findings>,
    /// Words are not stored, so these come from the worker each time.
    explanations: Vec<Explanation>,
    failure: Option<Text>,
    frame: usize,
    /// The index of the moment on show.
    moment: Option<usize>,
    walk: Option<Walk>,
    position: Shared<dyn Position>,
    last_move: Option<Rc<str>>,
    playing: Option<Interval>,
    /// The player has not touched the timeline yet.
    untouched: bool,
    back: Html,
    near: Shared<Cell<Option<usize>>>,
    send: Callback<Message>,
    _job: Job,
}

impl Replay {
    fn played(&self) -> &Played {
        &self.game.review.played
    }

    fn moments(&self) -> &[Moment] {
        self.findings.as_ref().map_or(&[], |findings| &findings.moments)
    }

    fn explanation(&self) -> Option<&Explanation> {
        self.explanations.get(self.moment?)
    }

    fn go_to(&mut self, frame: usize) {
        let Game { review, start, .. } = &*self.game;
        self.frame = frame.min(review.played.log.0.len());
        let line = review.played.log.line_at(self.frame);
        self.position = Shared(line.position(&**start).map_or_else(|_| start.clone(), Rc::from));
        self.moment = self.moments().iter().position(|moment| moment.at == self.frame);
        // A move would select its cell, which competes with the moment's marks.
        self.last_move = line.touched.filter(|_| self.moment.is_none()).map(Rc::from);
        self.walk = None;
    }

    fn open(&mut self, index: usize) {
        if let Some(at) = self.moments().get(index).map(|moment| moment.at) {
            self.go_to(at);
            self.moment = Some(index);
        }
    }

    fn open_weightiest(&mut self) {
        let moments = self.moments();
        self.open((0..moments.len()).min_by_key(|&index| moments[index].kind as u8).unwrap_or(0));
    }

    fn explain(&mut self) -> Option<()> {
        let shown = self.explanation()?.shown.clone()?;
        let mut position = self.game.start.duplicate();
        position.play_all(&shown.moves).ok()?;
        (self.position, self.walk) = (Shared(position.into()), Some(Walk::direct(shown.step)));
        Some(())
    }

    fn words(&self) -> String {
        match (&self.walk, self.moment.and_then(|index| self.moments().get(index)), &self.findings) {
            (Some(walk), ..) => walk.page().text.to_string(),
            (_, Some(moment), _) => {
                let cell = self.explanation().and_then(|it| words::wrong_cell(&*self.position, &it.marks));
                words::moment(self.played(), moment, cell)
            }
            (_, _, Some(findings)) => words::verdict(self.played(), findings),
            _ => self.failure.clone().unwrap_or_else(|| msg!("review-reading")).to_string(),
        }
    }

    fn board(&self, shell: &Shell) -> ViewProps {
        let marks = self.walk.as_ref().map(|walk| &walk.page().marks).or(self.explanation().map(|it| &it.marks));
        ViewProps {
            shell: shell.clone(),
            game: self.played().game,
            view: view_of(self.played().game),
            is_own: matches!(self.game.review.slot(), Slot::Own(..)),
            position: self.position.clone(),
            solved: Shared(self.game.solved.clone()),
            record: None,
            marks: marks.map(|marks| marks.as_slice().into()).unwrap_or_default(),
            words: self.walk.as_ref().map(|walk| walk.page().text.to_string().into()).unwrap_or_default(),
            takes_input: false,
            last_move: self.last_move.clone(),
            can_undo: false,
            can_redo: false,
            near: self.near.clone(),
            send: Callback::noop(),
        }
    }

    /// The timeline, and a button for each moment.
    fn controls(&self) -> Html {
        let chip = |(index, moment): (usize, &Moment)| {
            let ((class, picture), name) = (look(moment.kind), words::name(self.played().game, moment.kind));
            let open = sends(&self.send, Message::Open(index));
            group("div", class, [toggle("button", picture, name, self.moment == Some(index), open)])
        };
        let timeline = timeline(self.played(), self.moments(), self.frame, self.playing.is_some(), &self.send);
        group(
            "div",
            "review-controls",
            [timeline, group("div", "moments", self.moments().iter().enumerate().map(chip))],
        )
    }

    fn actions(&self) -> Vec<Html> {
        let Some(moment) = self.moment.and_then(|index| self.moments().get(index)) else { return Vec::new() };
        let lesson = moment.technique.as_ref().and_then(|technique| course::lesson_in(self.played().game, technique));
        let lesson = lesson.map(|lesson| link("button", "learn", t!("learn-lesson"), lesson.href(), false));
        let label = if moment.kind == Kind::Mistake { t!("review-why-wrong") } else { t!("review-show-step") };
        let shown = self.explanation().and_then(|explanation| explanation.shown.as_ref());
        let show = shown.map(|_| button("button primary", "", label, sends(&self.send, Message::Explain(true))));
        lesson.into_iter().chain(show).collect()
    }
}

/// Back to the game's result while it is there to see, and else to the list.
fn way_back(game: &Game) -> Html {
    let slot = game.review.slot();
    let is_its_result = |save: &Save| save.result.is_some() && save.deal.puzzle == game.review.played.puzzle;
    match Save::peek(&store(), &slot.key()).filter(is_its_result) {
        Some(_) => link("round", "left", t!("review-back-to-result"), slot.href(), false),
        None => link("round", "left", t!("review-back-to-list"), LIST.into(), false),
    }
}

impl Component for Replay {
    type Message = Message;
    type Properties = ReplayProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (game, send) = (ctx.props().game.0.clone(), ctx.link().callback(|message| message));
        let done = send.clone();
        let _job = worker::ask(&Request::Review(game.review.played.clone()), move |outcome| {
            done.emit(Message::Analysed(match outcome {
                Ok(Response::Reviewed(analysis)) => Ok(analysis),
                other => Err(Response::refusal(other)),
            }));
        });
        let mut replay = Self {
            findings: game.review.findings.clone(),
            explanations: Vec::new(),
            failure: None,
            frame: 0,
            moment: None,
            walk: None,
            position: Shared(game.start.clone()),
            last_move: None,
            playing: None,
            untouched: true,
            back: way_back(&game),
            near: Shared(Rc::default()),
            game,
            send,
            _job,
        };
        replay.go_to(usize::MAX);
        replay.open_weightiest();
        replay
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let (last, said) = (self.played().log.0.len(), self.words());
        if !matches!(message, Message::Analysed(_) | Message::Tick) {
            (self.playing, self.untouched) = (None, false);
        }
        let is_step = matches!(message, Message::Step(_));
        match message {
            Message::Analysed(Ok(Analysis { findings, explanations })) => {
                review::settle(&store(), &ctx.props().id, &findings);
                (self.findings, self.explanations) = (Some(findings), explanations);
                if self.untouched {
                    self.open_weightiest();
                }
            }
            Message::Analysed(Err(why)) => {
                ctx.props().shell.toast(why.to_string());
                self.failure = Some(why);
            }
            Message::GoTo(frame) | Message::Step(frame) => self.go_to(frame),
            Message::Play(false) => {}
            Message::Play(true) => {
                let (send, millis) =
                    (self.send.clone(), (REPLAY_MILLIS / last.max(1)).clamp(FRAME_MILLIS[0], FRAME_MILLIS[1]));
                self.playing = Some(Interval::new(millis as u32, move || send.emit(Message::Tick)));
                if self.frame == last {
                    self.go_to(0);
                }
            }
            Message::Tick => {
                self.go_to(self.frame + 1);
                self.playing.take_if(|_| self.frame == last || self.moment.is_some());
            }
            Message::Open(index) => self.open(index),
            Message::Explain(true) => _ = self.explain(),
            Message::Explain(false) => self.open(self.moment.unwrap_or(0)),
            Message::TurnTo(page) => self.walk.iter_mut().for_each(|walk| walk.turn_to(page)),
        }
        let (board, words) = (self.board(&ctx.props().shell), self.words());
        if words != said && (self.moment.is_some() || self.untouched) {
            page::announce(&(board.view.naming)(&board).spell(&words));
        } else if is_step {
            page::announce(&place(self.played(), self.frame));
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (review, board) = (&self.game.review, self.board(&ctx.props().shell));
        let (view, naming) = (board.view, (board.view.naming)(&board));
        let close = Some(sends(&self.send, Message::Explain(false)));
        let Content { body, actions } = match &self.walk {
            Some(walk) => walk.content(&naming, &self.send.reform(Message::TurnTo), close.clone(), (t!("done"), close)),
            None => Content { body: explained(&naming, &self.words()), actions: self.actions() },
        };
        let class = classes!(
            "play",
            "tutoring",
            "review",
            format!("game-{}", review.played.game.id()),
            (view.screen_classes)(&*self.position)
        );
        let title = [
            text("h1", "", t!("review-heading")),
            text("small", "", format!("{} · {}", review.series().title(), review.date.short())),
        ];
        let status = [
            self.back.clone(),
            group("div", "review-title", title),
            text("p", "count", place(&review.played, self.frame)),
        ];
        html! {
            <div {class}>
                { group("div", "status", status) }
                <div class="contents">{ (view.render)(board) }</div>
                <section class="panel tutor" aria-label={t!("review-heading")}>
                    <div class="contents">if self.walk.is_none() { { self.controls() } }</div>
                    <div class="tutor-body" tabindex="0" role="group" aria-label={t!("tutor-explanation")}>{ body }</div>
                    { group("div", "tutor-actions", actions) }
                </section>
            </div>
        }
    }

    /// Opening or closing a step takes away the button that did it.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if !self.untouched && page::is_focused("body") {
            page::find(".review .primary").iter().for_each(page::focus_in_place);
        }
    }
}
