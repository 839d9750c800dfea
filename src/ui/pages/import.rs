//! The Import page: one box for pasted text, a link or a file.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::PageProps;
use crate::engine::catalogue;
use crate::engine::error::{Error, Result};
use crate::engine::formats::{self, Imported};
use crate::engine::game::Deal;
use crate::engine::grid::rules::GridRules;
use crate::engine::jobs::{Request, Response};
use crate::engine::position::Position;
use crate::engine::step::counted;
use crate::engine::variant::GALLERY;
use crate::platform::storage::store;
use crate::platform::worker::{self, Job};
use crate::platform::{page, time};
use crate::play::grid_look;
use crate::play::session::{Session, check_playable};
use crate::play::slot::Slot;
use crate::ui::games::grid::board::{Board, Surface};
use crate::ui::games::grid::skin::Skin;
use crate::ui::screen::grade_text;
use crate::ui::shared::Shared;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, file_button, group, select, sends, text, when};

const ABOUT: &str = "Paste a puzzle or a link to one, or open a file.";
/// Shown in the empty box.
const FORMATS: &str = "A line or a grid, with or without pencil marks. A link from Gridlings, f-puzzles, SudokuPad or \
    SudokuWiki. Killer text, or a game ID from Simon Tatham's puzzles. A .sdk, .sdm, .sdx, .ss or .opensudoku file.";

pub fn page(shell: &Shell, _: &str) -> Html {
    html! { <Import shell={shell.clone()} /> }
}

#[derive(Clone)]
enum Message {
    Paste,
    File(Result<Vec<u8>>),
    Rules(String),
    Done(Result<Response>),
    Choose(usize),
    Cancel,
    Play,
}

#[derive(Default)]
enum Verdict {
    #[default]
    Nothing,
    Working {
        _job: Job,
    },
    Fair(Deal),
    Refused(String),
}

#[derive(Default)]
struct Import {
    field: NodeRef,
    variant: String,
    /// The text last read, from the box or a file. A change of rules reads it again.
    source: Option<String>,
    found: Vec<Imported>,
    left_out: Vec<Error>,
    chosen: usize,
    /// Of the chosen puzzle. It is kept, so that a verdict does not draw the board again.
    preview: Html,
    verdict: Verdict,
}

impl Import {
    fn run(&mut self, ctx: &Context<Self>, request: &Request) {
        let link = ctx.link().clone();
        self.verdict =
            Verdict::Working { _job: worker::ask(request, move |outcome| link.send_message(Message::Done(outcome))) };
    }

    fn read(&mut self, ctx: &Context<Self>, text: Result<String>) {
        self.found.clear();
        self.left_out.clear();
        let text = text.and_then(|text| formats::check_size(text.len()).map(|()| text));
        self.source = text.as_ref().ok().cloned();
        match text {
            Ok(text) => self.run(ctx, &Request::Import { text, variant: self.variant.clone() }),
            Err(why) => self.verdict = Verdict::Refused(why.to_string()),
        }
    }

    fn choose(&mut self, ctx: &Context<Self>, index: usize) {
        self.chosen = index.min(self.found.len().saturating_sub(1));
        if let Some(Imported { game, puzzle, moves, .. }) = self.found.get(self.chosen).cloned() {
            let start = catalogue::find(game).and_then(|game| game.open(&puzzle));
            self.preview = start.as_ref().ok().and_then(|start| preview(&**start, &moves)).unwrap_or_default();
            match start.and_then(|start| check_playable(&*start)) {
                Ok(()) => self.run(ctx, &Request::Judge { game: game.into(), puzzle }),
                Err(why) => self.verdict = Verdict::Refused(why.to_string()),
            }
        }
    }

    /// Work that came with the puzzle is played on top of any that is here already, so undo brings that back.
    fn play(&self, deal: &Deal) -> Result<()> {
        let imported = &self.found[self.chosen];
        let slot = Slot::Own(catalogue::find(imported.game)?.about(), deal.puzzle.clone());
        let mut session = Session::start_in_place_of(None, &store(), &slot, deal.clone(), time::now())?;
        session.take_in(imported.moves.split_ascii_whitespace().map(String::from).collect(), time::now())?;
        page::go_to(&slot.href());
        Ok(())
    }

    fn chooser(&self, send: &Callback<Message>) -> Html {
        let typed = |event: Event| {
            let number = event.target_unchecked_into::<HtmlInputElement>().value().parse::<usize>();
            Message::Choose(number.unwrap_or(1).saturating_sub(1))
        };
        let go = |index: Option<usize>| {
            index.filter(|&index| index < self.found.len()).map(|index| sends(send, Message::Choose(index)))
        };
        let number = html! {
            <input type="number" aria-label="Puzzle number" min="1" max={self.found.len().to_string()} value={(self.chosen + 1).to_string()} onchange={send.reform(typed)} />
        };
        let parts = [
            button("round", "left", "Previous puzzle", go(self.chosen.checked_sub(1))),
            number,
            text("span", "", format!("of {}", counted(self.found.len(), "puzzle"))),
            button("round", "right", "Next puzzle", go(Some(self.chosen + 1))),
        ];
        group("div", "row chooser", parts)
    }

    fn verdict(&self, send: &Callback<Message>) -> Html {
        let parts = match &self.verdict {
            Verdict::Nothing => return Html::default(),
            Verdict::Working { .. } => {
                [text("p", "", "Checking…"), button("button", "", "Cancel", sends(send, Message::Cancel))]
            }
            Verdict::Refused(why) => [text("p", "alarm", why), Html::default()],
            Verdict::Fair(deal) => {
                let grade = grade_text(&deal.grade).map(|grade| format!(" {grade}")).unwrap_or_default();
                [
                    text("p", "", format!("One solution.{grade}")),
                    button("button primary", "play", "Play", sends(send, Message::Play)),
                ]
            }
        };
        group("div", "row import-verdict", parts)
    }
}

fn preview(start: &dyn Position, moves: &str) -> Option<Html> {
    let mut position = start.duplicate();
    position.play_all(moves).ok()?;
    let board = position.typed::<GridRules>()?;
    let (grid, looks) = (&Shared(board.puzzle.clone()), &grid_look::plain(&board.puzzle, board.state.entries()));
    Some(group(
        "div",
        "import-preview",
        [Board { grid, looks, skin: Skin::Print, marks: &[], coordinates: false }.whole(&Surface::default())],
    ))
}

fn about(imported: &Imported, preview: &Html) -> Html {
    let name = catalogue::find(imported.game).map_or("", |game| game.about().name);
    let title = text("h2", "", if imported.title.is_empty() { name } else { &imported.title });
    let warnings = imported.warnings.iter().map(|warning| text("p", "import-warning", warning));
    let note = when(!imported.note.is_empty(), text("p", "aside", &imported.note));
    group("div", "section", [title, note].into_iter().chain(warnings).chain([preview.clone()]))
}

fn left_out(faults: &[Error]) -> Html {
    let summary = text("summary", "", format!("Left out: {} that could not be read", counted(faults.len(), "part")));
    let causes = faults.iter().map(|fault| text("p", "", fault.to_string()));
    when(!faults.is_empty(), group("details", "import-warning", std::iter::once(summary).chain(causes)))
}

impl Component for Import {
    type Message = Message;
    type Properties = PageProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Paste => self
                .read(ctx, Ok(self.field.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default())),
            Message::File(bytes) => self.read(ctx, bytes.and_then(formats::decode)),
            Message::Rules(variant) => {
                self.variant = variant;
                self.source.take().into_iter().for_each(|text| self.read(ctx, Ok(text)));
            }
            Message::Done(Ok(Response::Imported(found))) => {
                (self.found, self.left_out) = (found.puzzles, found.left_out);
                self.choose(ctx, 0);
            }
            Message::Done(Ok(Response::Deal(deal))) => self.verdict = Verdict::Fair(deal),
            Message::Done(outcome) => self.verdict = Verdict::Refused(Response::refusal(outcome)),
            Message::Choose(index) => self.choose(ctx, index),
            Message::Cancel => self.verdict = Verdict::Nothing,
            Message::Play => {
                if let Verdict::Fair(deal) = &self.verdict
                    && let Err(why) = self.play(deal)
                {
                    self.verdict = Verdict::Refused(why.to_string());
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let send = ctx.link().callback(|message| message);
        let variants = GALLERY.iter().map(|entry| (entry.spec.to_string(), entry.name.to_string()));
        let rules: Vec<_> = std::iter::once((String::new(), "Plain Sudoku".to_string())).chain(variants).collect();
        let rules = [
            text("span", "aside", "Rules for a bare grid"),
            select("Rules for a bare grid", &rules, &self.variant, send.reform(Message::Rules)),
        ];
        let buttons = [
            file_button("Open a file", send.reform(Message::File)),
            button("button primary", "check", "Import", sends(&send, Message::Paste)),
        ];
        html! {
            <div class="page import">
                { group("div", "section", [text("h1", "", "Import a puzzle"), text("p", "aside", ABOUT)]) }
                <div class="section">
                    <textarea ref={&self.field} rows="6" aria-label="Puzzle text or link" placeholder={FORMATS} spellcheck="false" autocapitalize="off" />
                    { group("div", "row spread", rules) }
                    { group("div", "row fill", buttons) }
                </div>
                <div class="card stack import-result">
                    <div class="contents" role="status">{ self.verdict(&send) }</div>
                    { left_out(&self.left_out) }
                    { when(self.found.len() > 1, self.chooser(&send)) }
                    { self.found.get(self.chosen).map(|imported| about(imported, &self.preview)).unwrap_or_default() }
                </div>
            </div>
        }
    }
}
