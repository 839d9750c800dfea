//! Asks the player to find a step in a position of any game, and replies to what they choose.
//!
//! It fills a parent that is a flex column, and keeps board, task and reply in view together.

pub mod diagram;
pub mod frame;

use std::rc::Rc;

use yew::prelude::*;

use self::diagram::Diagram;
use crate::engine::catalogue::GameId;
use crate::engine::drills::Drill;
use crate::engine::error::Result;
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::{Cell, Symbol};
use crate::engine::jobs::{Request, Response};
use crate::engine::step::{Mark, Page, Role, Step, symbol_token};
use crate::engine::text::Text;
use crate::platform::page;
use crate::platform::worker::{self, Job};
use crate::play::drawing::grid_look::{CellLook, UNCOUNTED};
use crate::play::exercise::{Choice, Goal, Outcome, Question, Reply};
use crate::play::input::keymap::GridKey;
use crate::ui::explained::explained;
use crate::ui::games::grid::tray::Tray;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, group, sends, text};
use crate::ui::{keys, pointing};

/// The position is read once, so give each exercise a `key` of its own.
#[derive(PartialEq, Properties)]
pub struct ExerciseProps {
    pub shell: Shell,
    pub game: GameId,
    pub puzzle: String,
    /// The moves so far, which must hold no mistake.
    pub moves: String,
    pub technique: String,
    /// The technique's steps in that position, if they are known. If not, the worker finds them.
    #[prop_or_default]
    pub answers: Option<Rc<[Step]>>,
    /// What to look for.
    pub task: Text,
    /// Hears once how it went, as soon as the step is found or shown.
    pub on_outcome: Callback<Outcome>,
    /// The label of the button that ends it.
    pub onward: &'static str,
    pub on_next: Callback<()>,
}

#[derive(Clone)]
pub enum Message {
    Came(Result<Response>),
    Point(Cell),
    Pick(Symbol),
    Key(GridKey),
    Check,
    Hint,
    Reveal,
    TurnTo(usize),
}

enum Stage {
    /// The class of what was last said, and that with its marks.
    Choosing(&'static str, Page),
    Explaining {
        answer: usize,
        at: usize,
        found: bool,
    },
}

struct Attempt {
    question: Question,
    choice: Choice,
    stage: Stage,
    unaided: bool,
}

enum State {
    Waiting { _job: Job },
    Failed(Text),
    Ready(Box<Attempt>),
}

pub struct Exercise {
    state: State,
    board: NodeRef,
    _keys: keys::KeyListener,
    _bar: keys::Bar,
}

fn how_to_answer(question: &Question) -> Stage {
    let words = match question.goal {
        Goal::Place => msg!("exercise-how-place"),
        Goal::Remove => msg!("exercise-how-remove"),
        Goal::Pencil => msg!("exercise-how-pencil"),
        Goal::Queen | Goal::Cross => msg!("exercise-how-cell"),
        Goal::Join => msg!("exercise-how-join"),
        Goal::Part => msg!("exercise-how-part"),
    };
    Stage::Choosing("reply", Page::new(words, question.subject().map(|cell| Mark::Cell(cell, Role::Pattern))))
}

fn start(game: GameId, drill: &Drill) -> State {
    Question::new(game, drill).map_or_else(
        |why| State::Failed(Text::from(&why)),
        |question| {
            let (choice, stage) = (question.first_choice(), how_to_answer(&question));
            State::Ready(Box::new(Attempt { question, choice, stage, unaided: true }))
        },
    )
}

impl Attempt {
    fn diagram<'a>(&'a self, ctx: &'a Context<Exercise>) -> Diagram<'a> {
        let (answers, ExerciseProps { shell, game, .. }) = (&self.question.answers, ctx.props());
        let (step, page, choosing) = match &self.stage {
            Stage::Choosing(_, page) => (&answers[0], page, Some((self.choice, ctx.link().callback(Message::Point)))),
            &Stage::Explaining { answer, at, .. } => (&answers[answer], &answers[answer].pages[at], None),
        };
        Diagram { game: *game, position: &*self.question.position, settings: &shell.settings, step, page, choosing }
    }

    /// A reply is about the choice that was checked, so it goes with that choice. A hint stays.
    fn choose(&mut self, choice: Choice) {
        if choice != self.choice && matches!(self.stage, Stage::Choosing("reply wrong" | "reply aside", _)) {
            self.stage = how_to_answer(&self.question);
        }
        self.choice = choice;
    }

    fn check(&mut self) -> Option<Outcome> {
        match self.question.mark(self.choice)? {
            Reply::Right(answer) => {
                // They have the idea, so they see its conclusion, and may turn back for the rest.
                let at = self.question.answers[answer].pages.len() - 1;
                self.stage = Stage::Explaining { answer, at, found: true };
                return Some(if self.unaided { Outcome::Unaided } else { Outcome::Helped });
            }
            Reply::Wrong(page) => (self.stage, self.unaided) = (Stage::Choosing("reply wrong", page), false),
            Reply::Aside(page) => self.stage = Stage::Choosing("reply aside", page),
        }
        None
    }

    fn key(&mut self, key: GridKey, board: &NodeRef) {
        let position = &*self.question.position;
        match key {
            GridKey::Value { value, .. } => {
                if let Some(symbol) =
                    position.typed::<GridRules>().and_then(|board| board.puzzle.symbols().symbol(value))
                {
                    self.choose(self.question.with_symbol(self.choice, symbol));
                }
            }
            GridKey::Arrow(down, right) => {
                let next = self.choice.cell.map_or(0, |cell| diagram::neighbour(position, cell, (down, right)));
                self.choose(self.question.with_cell(self.choice, next));
                pointing::focus_cell(board, next);
            }
            _ => {}
        }
    }

    /// The label of the button that checks the choice, which says what the choice claims.
    fn claim(&self) -> String {
        let value = self.choice.symbols.only().filter(|_| self.question.is_whole(self.choice)).map(symbol_token);
        match (self.question.goal, value) {
            (Goal::Place, Some(value)) => t!("exercise-check-place", value),
            (Goal::Remove, Some(value)) => t!("exercise-check-remove", value),
            _ => t!("exercise-check").into(),
        }
    }

    fn tray(&self, diagram: &Diagram, on_tap: &Callback<Symbol>) -> Html {
        let Some(board) = self.question.position.typed::<GridRules>() else { return Html::default() };
        let mut selected = CellLook::default();
        if self.question.goal == Goal::Pencil {
            selected.notes.own = self.choice.symbols;
        }
        let (naming, remaining) = (&diagram.naming(), &vec![UNCOUNTED; board.puzzle.symbols().len()]);
        let highlight = self.choice.symbols.only().filter(|_| self.question.goal != Goal::Pencil);
        group("div", diagram.skin().class(), [Tray { naming, remaining, selected, highlight, on_tap }.row()])
    }

    fn view(&self, ctx: &Context<Exercise>, node: &NodeRef) -> Html {
        let (props, diagram, send) = (ctx.props(), self.diagram(ctx), &ctx.link().callback(|message| message));
        let (naming, step) = (&diagram.naming(), diagram.step);
        let said = explained(naming, &diagram.page.text);
        let (words, tray, actions) = match self.stage {
            Stage::Choosing(class, _) => {
                let check = self.question.is_whole(self.choice).then(|| sends(send, Message::Check));
                let is_hinted = class == "reply hint";
                let help = match is_hinted {
                    true => button("button", "eye", t!("exercise-show"), sends(send, Message::Reveal)),
                    false => button("button", "hint", t!("exercise-hint"), sends(send, Message::Hint)),
                };
                (
                    [group("div", "exercise-task", [explained(naming, &props.task)]), group("div", class, [said])],
                    self.tray(&diagram, &send.reform(Message::Pick)),
                    vec![help, button("button primary turns-page", "", &naming.spell(&self.claim()), check)],
                )
            }
            Stage::Explaining { at, found, .. } => {
                let head = if found { text("h2", "right", t!("exercise-right")) } else { text("h2", "", &step.title) };
                let last = (props.onward, props.on_next.reform(drop));
                ([head, said], Html::default(), frame::pager(at, step.pages.len(), &send.reform(Message::TurnTo), last))
            }
        };
        frame::frame(diagram.draw(node), words.into_iter().collect(), tray, actions)
    }
}

impl Component for Exercise {
    type Message = Message;
    type Properties = ExerciseProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (props, keyed, answered) = (ctx.props(), ctx.link().clone(), ctx.link().clone());
        let (game, puzzle, moves) = (props.game, props.puzzle.clone(), props.moves.clone());
        let state = match &props.answers {
            Some(answers) => start(game, &Drill { puzzle, moves, answers: answers.to_vec() }),
            None => {
                let request = Request::DrillAt { game, puzzle, moves, technique: props.technique.clone() };
                State::Waiting { _job: worker::ask(&request, move |came| answered.send_message(Message::Came(came))) }
            }
        };
        let _keys = keys::listen(move |press| {
            let key = || {
                press
                    .grid_key(&|_| false, false)
                    .filter(|key| matches!(key, GridKey::Value { .. } | GridKey::Arrow(..)))
            };
            let message = if press.key == "Enter" { Some(Message::Check) } else { key().map(Message::Key) };
            message.map(|message| keyed.send_message(message)).is_some()
        });
        Self { state, board: NodeRef::default(), _keys, _bar: keys::bar_outside_sandbox() }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let State::Ready(attempt) = &mut self.state else {
            match message {
                Message::Came(Ok(Response::Drill(drill))) => self.state = start(ctx.props().game, &drill),
                Message::Came(outcome) => self.state = State::Failed(Response::refusal(outcome)),
                _ => return false,
            }
            return true;
        };
        let (before, mut outcome) = (attempt.diagram(ctx).page.text.clone(), None);
        match (message, &mut attempt.stage) {
            (Message::TurnTo(page), Stage::Explaining { at, .. }) => *at = page,
            (_, Stage::Explaining { .. }) | (Message::TurnTo(_) | Message::Came(_), _) => return false,
            (Message::Point(cell), _) => attempt.choose(attempt.question.with_cell(attempt.choice, cell)),
            (Message::Pick(symbol), _) => attempt.choose(attempt.question.with_symbol(attempt.choice, symbol)),
            (Message::Key(key), _) => attempt.key(key, &self.board),
            (Message::Check, _) => outcome = attempt.check(),
            (Message::Hint, stage) => {
                *stage = Stage::Choosing("reply hint", attempt.question.answers[0].look.clone());
                attempt.unaided = false;
            }
            (Message::Reveal, stage) => {
                (*stage, outcome) = (Stage::Explaining { answer: 0, at: 0, found: false }, Some(Outcome::Shown));
            }
        }
        let diagram = attempt.diagram(ctx);
        let words = diagram.naming().spell(&diagram.page.text);
        match outcome {
            Some(Outcome::Unaided | Outcome::Helped) => page::announce(&t!("exercise-right-spoken", words)),
            _ if diagram.page.text != before => page::announce(&words),
            _ => {}
        }
        outcome.into_iter().for_each(|outcome| ctx.props().on_outcome.emit(outcome));
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        match &self.state {
            State::Ready(attempt) => attempt.view(ctx, &self.board),
            State::Waiting { .. } => frame::waiting(t!("exercise-setting-up")),
            State::Failed(why) => frame::failed(why, ctx.props().onward, ctx.props().on_next.reform(drop)),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        frame::keep_focus();
    }
}
