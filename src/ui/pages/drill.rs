//! One technique's lesson and its drill: the player points at the conclusion, and the app checks it.

use yew::prelude::*;

use super::progress_dots::dots;
use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::{Cell, Symbol};
use crate::engine::jobs::{Request, Response};
use crate::engine::position::{Position, Typed};
use crate::engine::step::{Page, Step};
use crate::engine::sudoku::drills::{Drill, Lesson};
use crate::platform::storage::store;
use crate::platform::worker::{self, Job};
use crate::platform::{page, random_seed};
use crate::play::drawing::grid_look::{self, Attention, CellLook};
use crate::play::input::grid_input::neighbour;
use crate::play::input::keymap::GridKey;
use crate::play::storage::drills::{self, Progress};
use crate::play::storage::settings::Settings;
use crate::ui::board::{Board, BoardState, Gesture, Skin};
use crate::ui::games::grid::tray::Tray;
use crate::ui::shell::Shell;
use crate::ui::tutor::content::Content;
use crate::ui::tutor::walk::Walk;
use crate::ui::widgets::{button, group, link, sends, text};
use crate::ui::{keys, pointing};

const WITHIN: &str = ".drill, .drill *";

#[derive(PartialEq, Properties)]
pub struct DrillProps {
    pub shell: Shell,
    pub lesson: &'static Lesson,
}

#[derive(Clone)]
pub enum Message {
    Next,
    Came(Result<Response>),
    Gesture(Gesture),
    Key(GridKey),
    Pick(Symbol),
    Nudge,
    Reveal,
    TurnTo(usize),
}

struct Attempt {
    position: Box<dyn Position>,
    answers: Vec<Step>,
    attention: Attention,
    /// What the app last said, with anything it marked.
    prompt: Page,
    /// No hint and no wrong answer so far.
    unaided: bool,
    /// The explanation, and the verdict to put above it.
    explained: Option<(Walk, &'static str)>,
}

impl Attempt {
    fn new(Drill { puzzle, moves, answers }: Drill) -> Result<Self> {
        let mut position = GameId::Sudoku.open(&puzzle)?;
        position.play_all(&moves)?;
        let goal = if answers.first().is_some_and(drills::places) {
            "the value that goes there"
        } else {
            "a candidate that can be removed from it"
        };
        let prompt = Page::new(format!("Choose a cell, then {goal}."), []);
        Ok(Self { position, answers, attention: Attention::default(), prompt, unaided: true, explained: None })
    }

    fn board(&self) -> &Typed<GridRules> {
        self.position.typed().expect("a drill is a Sudoku")
    }

    fn select(&mut self, cell: Cell) {
        self.attention = Attention::on(cell, self.board().state.entries()[cell]);
    }

    /// With no empty cell selected, picking a value highlights it.
    fn pick(&mut self, symbol: Symbol, lesson: &Lesson) {
        let Some(cell) = self.attention.cursor.filter(|&cell| self.board().state.entries()[cell].is_none()) else {
            return self.attention.highlight = Some(symbol).filter(|_| self.attention.highlight != Some(symbol));
        };
        if let Some(step) = drills::matching(&self.answers, cell, symbol) {
            self.explained = Some((Walk::direct(step.clone()), "That's it!"));
            if self.unaided {
                Progress::count_one(&store(), lesson.id());
            }
        } else {
            let place = self.board().puzzle.cell_name(cell);
            self.prompt.text = format!("Not that one: this technique does not show that in {place}. Look again.");
            self.unaided = false;
        }
    }

    /// An explanation has the board to itself. A hint only adds its tint, as the player is still choosing.
    fn looks(&self) -> Vec<CellLook> {
        let (Typed { puzzle, state, .. }, marks) = (self.board(), &self.page().marks);
        let settings = &Settings::default();
        if self.explained.is_some() {
            return grid_look::in_play(puzzle, state, state, settings, Attention::default(), marks);
        }
        let mut looks = grid_look::in_play(puzzle, state, state, settings, self.attention, &[]);
        grid_look::draw_marks(&mut looks, marks);
        looks
    }

    fn page(&self) -> &Page {
        self.explained.as_ref().map_or(&self.prompt, |(walk, _)| walk.page())
    }
}

enum State {
    Waiting { _job: Job },
    Failed(String),
    Ready(Box<Attempt>),
}

pub struct DrillPage {
    state: State,
    board: NodeRef,
    /// The focus was within the page before this redraw.
    had_focus: bool,
    send: Callback<Message>,
    _keys: keys::KeyListener,
    _bar: keys::Bar,
}

fn fetch(lesson: &Lesson, send: &Callback<Message>) -> State {
    let (request, send) = (Request::Drill { technique: lesson.id().into(), seed: random_seed() }, send.clone());
    State::Waiting { _job: worker::ask(&request, move |outcome| send.emit(Message::Came(outcome))) }
}

impl DrillPage {
    fn attempt(&self, attempt: &Attempt, shell: &Shell) -> [Html; 2] {
        let (position, skin, send) = (attempt.board(), Skin::chosen(&shell.settings), &self.send);
        let (grid, state, lines) = (&position.puzzle, &position.state, grid_look::lines(&attempt.page().marks));
        let board = BoardState { lines, skin, coordinates: true, ..BoardState::new(grid, attempt.looks()) };
        let naming = &skin.naming(grid);
        let stage = html! {
            <div class="drill-board" ref={&self.board}>
                <Board state={board.clone()} on_gesture={send.reform(Message::Gesture)} />
            </div>
        };
        let Content { body, actions } = match &attempt.explained {
            Some((walk, verdict)) => {
                let next = ("Next drill", Some(sends(send, Message::Next)));
                let Content { body, actions } = walk.content(naming, &send.reform(Message::TurnTo), None, next);
                Content { body: [text("p", "drill-verdict", *verdict), body].into_iter().collect(), actions }
            }
            None => {
                let tray = Tray {
                    naming,
                    remaining: &grid_look::remaining(grid, state.entries(), 0..grid.area()),
                    selected: attempt.attention.cursor.map(|cell| board.looks[cell]).unwrap_or_default(),
                    highlight: attempt.attention.highlight,
                    on_tap: &send.reform(Message::Pick),
                };
                Content {
                    body: [
                        group("div", skin.class(), [tray.row()]),
                        group("p", "", [naming.words(&attempt.prompt.text)]),
                    ]
                    .into_iter()
                    .collect(),
                    actions: vec![
                        button("button", "hint", "Hint", sends(send, Message::Nudge)),
                        button("button", "", "Show me", sends(send, Message::Reveal)),
                        button("button", "", "Skip", sends(send, Message::Next)),
                    ],
                }
            }
        };
        [stage, group("div", "section drill-answer", [body, group("div", "row spread", actions)])]
    }
}

impl Component for DrillPage {
    type Message = Message;
    type Properties = DrillProps;

    fn create(ctx: &Context<Self>) -> Self {
        let send = ctx.link().callback(|message| message);
        let keyed = send.clone();
        let _keys = keys::listen(move |press| {
            press.grid_key(&|_| false, false).map(|key| keyed.emit(Message::Key(key))).is_some()
        });
        Self {
            state: fetch(ctx.props().lesson, &send),
            board: NodeRef::default(),
            had_focus: false,
            send,
            _keys,
            _bar: keys::bar_outside_sandbox(),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let DrillProps { shell, lesson } = ctx.props();
        let said =
            |state: &State| if let State::Ready(attempt) = state { attempt.page().text.clone() } else { String::new() };
        let before = said(&self.state);
        self.had_focus = page::is_focused(WITHIN);
        match (message, &mut self.state) {
            (Message::Next, _) => self.state = fetch(lesson, &self.send),
            (Message::Came(Ok(Response::Drill(drill))), _) => {
                self.state = Attempt::new(drill)
                    .map_or_else(|why| State::Failed(why.to_string()), |attempt| State::Ready(attempt.into()));
            }
            (Message::Came(outcome), _) => self.state = State::Failed(Response::refusal(outcome)),
            (Message::TurnTo(page), State::Ready(attempt)) => {
                attempt.explained.iter_mut().for_each(|(walk, _)| walk.turn_to(page))
            }
            (message, State::Ready(attempt)) if attempt.explained.is_none() => match message {
                Message::Gesture(Gesture::Focus(cell)) => attempt.select(cell),
                Message::Pick(symbol) => attempt.pick(symbol, lesson),
                Message::Key(GridKey::Value { value, .. }) => {
                    attempt
                        .board()
                        .puzzle
                        .symbols()
                        .symbol(value)
                        .into_iter()
                        .for_each(|symbol| attempt.pick(symbol, lesson));
                }
                Message::Key(GridKey::Arrow(down, right)) => {
                    let next = attempt
                        .attention
                        .cursor
                        .map_or(0, |cell| neighbour(&attempt.board().puzzle, cell, (down, right)));
                    attempt.select(next);
                    pointing::focus_cell(&self.board, next);
                }
                Message::Nudge => (attempt.prompt, attempt.unaided) = (attempt.answers[0].look.clone(), false),
                Message::Reveal => attempt.explained = Some((Walk::direct(attempt.answers[0].clone()), "Here it is.")),
                _ => return false,
            },
            _ => return false,
        }
        if let State::Ready(attempt) = &self.state
            && said(&self.state) != before
        {
            let verdict = attempt.explained.as_ref().map_or("", |(_, verdict)| verdict);
            let naming = Skin::chosen(&shell.settings).naming(&attempt.board().puzzle);
            page::announce(&format!("{verdict} {}", naming.spell(&attempt.page().text)));
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let DrillProps { shell, lesson } = ctx.props();
        let waiting =
            |class, content: Vec<Html>| [group("div", "drill-board", [group("div", class, content)]), Html::default()];
        let [stage, answer] = match &self.state {
            State::Ready(attempt) => self.attempt(attempt, shell),
            State::Waiting { .. } => waiting("waiting working", vec![text("p", "", "Finding a position…")]),
            State::Failed(why) => waiting(
                "waiting",
                vec![text("p", "", why), button("button primary", "", "Try again", sends(&self.send, Message::Next))],
            ),
        };
        let found = Progress::load(&store()).found(lesson.id());
        let head =
            [link("round", "left", "All lessons", "#/learn".into(), false), text("h1", "", lesson.name()), dots(found)];
        let words =
            [group("div", "drill-head", head), text("p", "", lesson.text), text("p", "drill-task", lesson.task)];
        html! { <div class="page drill sandbox" tabindex="-1">{ for [group("div", "section", words), stage, answer] }</div> }
    }

    /// The button that was pressed may be gone, and keys reach the board only while the page has the focus.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.had_focus) && !page::is_focused(WITHIN) {
            page::find(".drill-answer .primary").or_else(|| page::find(".drill")).inspect(page::focus_in_place);
        }
    }
}
