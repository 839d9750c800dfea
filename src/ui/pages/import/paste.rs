//! The Import page's box for pasted text, a link or a file.

use std::cell::RefCell;

use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::short_link::ShortLink;
use super::verdict::{self, Verdict};
use crate::engine::error::Result;
use crate::engine::formats::sudokupad::address::short_name;
use crate::engine::formats::{self, Choice, Fault, Imported, Source, bare};
use crate::engine::game::Deal;
use crate::engine::grid::rules::GridRules;
use crate::engine::jobs::{Request, Response};
use crate::engine::photo;
use crate::engine::position::Position;
use crate::engine::text::{Key, Text};
use crate::engine::variant::{GALLERY, shown_title};
use crate::platform::{page, worker};
use crate::play::drawing::grid_look;
use crate::play::game::session::check_playable;
use crate::play::game::withheld;
use crate::ui::board::{Board, BoardState};
use crate::ui::shared::Shared;
use crate::ui::widgets::{button, file_button, group, icon, select, sends, text, when};

/// What can be read: an icon, a kind, and examples of it.
const FORMATS: [(&str, Key, Key); 3] = [
    ("grid", Key("import-formats-text"), Key("import-formats-text-about")),
    ("link", Key("import-formats-link"), Key("import-formats-link-about")),
    ("upload", Key("import-formats-file"), Key("import-formats-file-about")),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A position link, if one led here.
    pub link: Option<String>,
    /// A file that was dropped on the page.
    pub file: Option<Shared<Result<Vec<u8>>>>,
    /// Takes a file that was opened here, but is a picture.
    pub on_picture: Callback<Result<Vec<u8>>>,
}

#[derive(Clone)]
pub enum Message {
    Edit,
    Paste,
    File(Result<Vec<u8>>),
    /// The text that a short link named.
    Fetched(String),
    Rules(String),
    /// What a text that could be two things is.
    Answer(Choice),
    Done(Result<Response>),
    Choose(usize),
    Cancel,
    Play,
}

/// What the player has brought to the page.
#[derive(Default)]
struct Work {
    typed: String,
    variant: String,
    /// What was last read, from the box or a file. A change of rules reads it again.
    source: Option<Source>,
    found: Vec<Imported>,
    left_out: Vec<Fault>,
    chosen: usize,
}

thread_local! {
    /// Holds the work while the player is on another page, so that Back returns to the same place in a collection.
    static KEPT_WORK: RefCell<Work> = RefCell::default();
}

#[derive(Default)]
pub struct Paste {
    field: NodeRef,
    work: Work,
    /// The chosen puzzle's board. It is kept, so that a verdict does not draw it again.
    preview: Html,
    /// What to say of it in place of "One solution", if it has no tutor.
    terms: Option<&'static str>,
    verdict: Verdict,
    result: NodeRef,
    /// The outcome of what was just read is to be scrolled into view, as on a phone it lies below the box.
    reveal_result: bool,
}

impl Paste {
    fn run(&mut self, ctx: &Context<Self>, request: &Request) {
        let link = ctx.link().clone();
        self.verdict =
            Verdict::Working { _job: worker::ask(request, move |outcome| link.send_message(Message::Done(outcome))) };
    }

    /// Clears the last import's puzzles, warnings and verdict.
    fn forget(&mut self) {
        (self.work.source, self.work.found, self.work.left_out, self.verdict) = Default::default();
    }

    fn read(&mut self, ctx: &Context<Self>, source: Result<Source>) {
        self.read_as(ctx, source, Choice { variant: self.work.variant.clone(), ..Choice::default() });
    }

    fn read_as(&mut self, ctx: &Context<Self>, source: Result<Source>, Choice { game, variant, .. }: Choice) {
        self.forget();
        self.reveal_result = true;
        self.work.source = source.as_ref().ok().cloned();
        match source {
            Ok(source) => self.run(ctx, &Request::Import { source, variant, game }),
            Err(why) => self.verdict = Verdict::Refused(Text::from(&why)),
        }
    }

    fn take_typed(&mut self) {
        self.work.typed = self.field.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default();
    }

    fn choose(&mut self, ctx: &Context<Self>, index: usize) {
        self.work.chosen = index.min(self.work.found.len().saturating_sub(1));
        if let Some(Imported { game, puzzle, moves, .. }) = self.work.found.get(self.work.chosen).cloned() {
            let start = game.open(&puzzle);
            self.preview = start.as_ref().ok().and_then(|start| preview(&**start, &moves)).unwrap_or_default();
            self.terms = start.as_ref().ok().and_then(|start| withheld::terms(&withheld::board(&**start)?.puzzle));
            match start.and_then(|start| check_playable(&*start)) {
                Ok(()) => self.run(ctx, &Request::Judge { game, puzzle }),
                Err(why) => self.verdict = Verdict::Refused(Text::from(&why)),
            }
        }
    }

    fn play(&self, deal: &Deal) -> Result<()> {
        let imported = self.work.found[self.work.chosen].clone().with_words();
        verdict::play(imported.game, Deal { puzzle: imported.puzzle, ..deal.clone() }, &imported.moves)
    }

    fn chooser(&self, send: &Callback<Message>) -> Html {
        let typed = |event: Event| {
            let number = event.target_unchecked_into::<HtmlInputElement>().value().parse::<usize>();
            Message::Choose(number.unwrap_or(1).saturating_sub(1))
        };
        let go = |index: Option<usize>| {
            index.filter(|&index| index < self.work.found.len()).map(|index| sends(send, Message::Choose(index)))
        };
        let number = html! {
            <input type="number" aria-label={t!("import-number")} min="1" max={self.work.found.len().to_string()} value={(self.work.chosen + 1).to_string()} onchange={send.reform(typed)} />
        };
        let parts = [
            button("round", "left", t!("import-previous"), go(self.work.chosen.checked_sub(1))),
            number,
            text("span", "", t!("import-of-count", count = self.work.found.len())),
            button("round", "right", t!("import-next"), go(Some(self.work.chosen + 1))),
        ];
        group("div", "row chooser", parts)
    }

    fn verdict(&self, send: &Callback<Message>) -> Html {
        if let (Verdict::Refused(_), Some(Source::Text(text))) = (&self.verdict, &self.work.source)
            && let Some(name) = short_name(text)
        {
            return html! { <ShortLink name={name.to_string()} on_text={send.reform(Message::Fetched)} /> };
        }
        let act = if matches!(self.verdict, Verdict::Fair(_)) { Message::Play } else { Message::Cancel };
        self.verdict.view(t!("import-checking"), self.terms, sends(send, act))
    }
}

fn read_dropped(ctx: &Context<Paste>) {
    if let Some(file) = &ctx.props().file {
        ctx.link().send_message(Message::File((**file).clone()));
    }
}

fn preview(start: &dyn Position, moves: &str) -> Option<Html> {
    let mut position = start.duplicate();
    position.play_all(moves).ok()?;
    let board = position.typed::<GridRules>()?;
    let state = BoardState::new(&board.puzzle, grid_look::plain(&board.puzzle, board.state.entries()));
    Some(html! { <div class="import-preview"><Board {state} /></div> })
}

fn about(imported: &Imported, preview: &Html) -> Html {
    let name = if imported.title.is_empty() { imported.game.name().into() } else { shown_title(&imported.title) };
    let title = text("h2", "", name.to_string());
    let warnings = imported.warnings.iter().map(|warning| text("p", "import-warning", warning.to_string()));
    let note =
        when(!imported.note.is_empty(), html! { <p class="aside import-note" tabindex="0">{ &imported.note }</p> });
    let author = when(!imported.author.is_empty(), text("p", "aside", t!("import-author", author = imported.author)));
    group("div", "section", [title, author, note].into_iter().chain(warnings).chain([preview.clone()]))
}

fn formats_read() -> Html {
    let row = |(icon_name, kind, examples): (&str, Key, Key)| {
        group(
            "li",
            "",
            [icon(icon_name), group("div", "", [text("h3", "", kind.get()), text("p", "aside", examples.get())])],
        )
    };
    group("div", "stack", [text("h2", "", t!("import-formats")), group("ul", "import-formats", FORMATS.map(row))])
}

/// Asks what the first doubtful puzzle is.
fn question(faults: &[Fault], send: &Callback<Message>) -> Html {
    let Some(doubt) = faults.iter().find(|fault| !fault.choices.is_empty()) else { return Html::default() };
    let answer =
        |choice: &Choice| button("button", "", &choice.name.to_string(), sends(send, Message::Answer(choice.clone())));
    let answers = group("div", "row fill", doubt.choices.iter().map(answer));
    group("div", "stack", [text("h2", "", t!("import-question")), text("p", "", doubt.to_string()), answers])
}

fn left_out(faults: &[Fault]) -> Html {
    let summary = text("summary", "", t!("import-left-out", count = faults.len()));
    let causes = faults.iter().map(|fault| text("p", "", fault.to_string()));
    when(!faults.is_empty(), group("details", "import-warning", std::iter::once(summary).chain(causes)))
}

impl Component for Paste {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let mut page = Self { work: KEPT_WORK.take(), ..Self::default() };
        if let Some(link) = ctx.props().link.clone() {
            page.work = Work { typed: link.clone(), ..Work::default() };
            page.read(ctx, formats::check_size(link.len()).map(|()| Source::Text(link)));
        } else {
            page.choose(ctx, page.work.chosen);
        }
        read_dropped(ctx);
        page
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().file != old.file {
            read_dropped(ctx);
        }
        false
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if let Some(field) = self.field.cast::<HtmlTextAreaElement>().filter(|_| is_first) {
            field.set_value(&self.work.typed);
        }
        if !matches!(self.verdict, Verdict::Working { .. }) && std::mem::take(&mut self.reveal_result) {
            self.result.cast::<Element>().inspect(page::scroll_into_view);
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        KEPT_WORK.set(std::mem::take(&mut self.work));
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Edit => {
                self.reveal_result = false;
                self.take_typed();
                self.forget();
            }
            Message::Paste => {
                self.take_typed();
                self.read(
                    ctx,
                    formats::check_size(self.work.typed.len()).map(|()| Source::Text(self.work.typed.clone())),
                );
            }
            Message::File(Ok(bytes)) if photo::is_picture(&bytes) => ctx.props().on_picture.emit(Ok(bytes)),
            Message::File(bytes) => self.read(ctx, bytes.map(|bytes| Source::file(&bytes))),
            Message::Fetched(text) => self.read(ctx, formats::check_size(text.len()).map(|()| Source::Text(text))),
            Message::Rules(variant) => {
                self.work.variant = variant;
                self.work.source.take().into_iter().for_each(|source| self.read(ctx, Ok(source)));
            }
            Message::Answer(choice) => {
                if let Some(source) = self.work.source.take() {
                    self.read_as(ctx, Ok(source), choice);
                }
            }
            Message::Done(Ok(Response::Imported(found))) => {
                self.verdict = Verdict::Nothing;
                (self.work.found, self.work.left_out) = (found.puzzles, found.left_out);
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
                    self.verdict = Verdict::Refused(Text::from(&why));
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let send = ctx.link().callback(|message| message);
        let carried = GALLERY.iter().filter(|entry| bare::clues_missing(&entry.settings()).is_none());
        let variants = carried.map(|entry| (entry.spec.to_string(), entry.name().to_string()));
        let rules: Vec<_> =
            std::iter::once((String::new(), t!("import-rules-plain").to_string())).chain(variants).collect();
        html! {
            <>
                <div class="card stack import-form">
                    <textarea ref={&self.field} rows="6" aria-label={t!("import-field")} placeholder={t!("import-placeholder")} spellcheck="false" autocapitalize="off" oninput={send.reform(|_| Message::Edit)} />
                    <div class="row spread">
                        <span class="aside">{ t!("import-rules") }</span>
                        { select(t!("import-rules"), &rules, &self.work.variant, send.reform(Message::Rules)) }
                    </div>
                    <div class="row fill">
                        { file_button(t!("import-open-file"), send.reform(Message::File)) }
                        { button("button primary", "check", t!("import-button"), sends(&send, Message::Paste)) }
                    </div>
                </div>
                <div ref={&self.result} class="card stack import-result">
                    <div class="contents" role="status">{ self.verdict(&send) }{ question(&self.work.left_out, &send) }</div>
                    { when(!self.work.found.is_empty(), left_out(&self.work.left_out)) }
                    { when(self.work.found.len() > 1, self.chooser(&send)) }
                    { self.work.found.get(self.work.chosen).map_or_else(formats_read, |imported| about(imported, &self.preview)) }
                </div>
            </>
        }
    }
}
