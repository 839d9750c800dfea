//! The Import page: a puzzle from a picture, typed in on a grid, or pasted.

mod givens;
mod paste;
mod short_link;
mod verdict;

use std::cell::RefCell;

use gloo_events::EventListener;
use web_sys::File;
use yew::prelude::*;

use self::givens::Givens;
use self::paste::Paste;
use self::verdict::Verdict;
use super::intro::intro;
use crate::engine::error::Result;
use crate::engine::formats::Source;
use crate::engine::jobs::{Request, Response};
use crate::engine::photo;
use crate::engine::text::Text;
use crate::platform::{files, page, transfer, worker};
use crate::play::input::typed_grid::{Edit, TypedGrid};
use crate::ui::shared::Shared;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, file_input, group, icon, sends, text, toggle, when};

/// `path` is that of a position link, or the givens that were on screen, so that a reload does not lose them.
pub fn page(_: &Shell, path: &str) -> Html {
    html! { <Import key={path} path={path.to_string()} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    path: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Way {
    Picture,
    Typed,
    #[default]
    Pasted,
}

#[derive(Clone)]
enum Message {
    Choose(Way),
    /// A file was chosen, pasted or dropped.
    Open(File),
    Picture(Result<Vec<u8>>),
    OtherFile(Result<Vec<u8>>),
    Read(Result<Response>),
    Cancel,
    Edit(Edit),
    Clear,
}

/// What the player has brought to the page. The paste box keeps its own.
#[derive(Default)]
struct Work {
    way: Way,
    typed: TypedGrid,
    /// The last picture's straightened grid, and what was read in it.
    reading: Option<(Shared<[u8]>, TypedGrid)>,
}

thread_local! {
    /// Holds the work while the player is on another page.
    static KEPT_WORK: RefCell<Work> = RefCell::default();
}

struct Import {
    work: Work,
    /// How the reading of a picture is going, until it is done.
    progress: Verdict,
    /// A position link, and a file that is no picture, for the paste box to read.
    link: Option<String>,
    dropped: Option<Shared<Result<Vec<u8>>>>,
    _listeners: [EventListener; 3],
}

impl Work {
    fn grid(&mut self) -> Option<&mut TypedGrid> {
        match self.way {
            Way::Picture => self.reading.as_mut().map(|reading| &mut reading.1),
            Way::Typed => Some(&mut self.typed),
            Way::Pasted => None,
        }
    }

    fn take_address(&mut self, givens: &str) {
        let shown = self.grid().map(|grid| grid.givens);
        if let Some(typed) = TypedGrid::from_line(givens).filter(|typed| Some(typed.givens) != shown) {
            (self.way, self.typed) = (Way::Typed, typed);
        }
    }
}

impl Import {
    fn choose(&mut self, way: Way) {
        (self.work.way, self.progress, self.link, self.dropped) = (way, Verdict::Nothing, None, None);
    }

    fn ways(&self, send: &Callback<Message>) -> Html {
        let way = |way: Way, icon_name: &str, label: &str| {
            toggle("tile", icon_name, label, self.work.way == way, sends(send, Message::Choose(way)))
        };
        let picture = html! {
            <label class="tile file" aria-current={(self.work.way == Way::Picture).then_some("true")}>
                { icon("camera") }{ text("span", "label", t!("import-way-picture")) }
                { file_input(Some("image/*"), send.reform(Message::Open)) }
            </label>
        };
        group(
            "div",
            "import-ways",
            [
                picture,
                way(Way::Typed, "grid", t!("import-way-typed")),
                way(Way::Pasted, "copy", t!("import-way-pasted")),
            ],
        )
    }

    fn pane(&self, send: &Callback<Message>) -> Html {
        let on_edit = send.reform(Message::Edit);
        match (self.work.way, &self.work.reading) {
            (Way::Pasted, _) => {
                html! { <Paste link={self.link.clone()} file={self.dropped.clone()} on_picture={send.reform(Message::Picture)} /> }
            }
            (Way::Typed, _) => {
                html! { <Givens key="typed" grid={self.work.typed.clone()} {on_edit} on_clear={sends(send, Message::Clear)} /> }
            }
            (Way::Picture, Some((picture, grid))) if matches!(self.progress, Verdict::Nothing) => {
                html! { <Givens key="read" grid={grid.clone()} picture={picture.clone()} {on_edit} /> }
            }
            (Way::Picture, reading) => html! {
                <div class="card stack import-picture">
                    <div class="contents" role="status">
                        { self.progress.view(t!("import-picture-reading"), None, sends(send, Message::Cancel)) }
                    </div>
                    { text("p", "aside", t!("import-picture-advice")) }
                    { when(reading.is_some(), button("button", "left", t!("import-picture-back"), sends(send, Message::Cancel))) }
                </div>
            },
        }
    }
}

impl Component for Import {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (mut work, open) = (KEPT_WORK.take(), ctx.link().callback(Message::Open));
        let path = &ctx.props().path;
        let link = path.starts_with("play/").then(|| format!("{}#/{path}", page::home()));
        if link.is_some() {
            work.way = Way::Pasted;
        }
        work.take_address(path);
        Self {
            work,
            progress: Verdict::Nothing,
            link,
            dropped: None,
            _listeners: transfer::watch(move |file| open.emit(file)),
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        KEPT_WORK.set(std::mem::take(&mut self.work));
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let link = ctx.link().clone();
        match message {
            Message::Choose(way) => self.choose(way),
            Message::Open(file) => {
                let is_picture = files::is_picture(&file);
                let sort = move |bytes: Result<Vec<u8>>| {
                    let is_picture = is_picture || bytes.as_deref().is_ok_and(photo::is_picture);
                    link.send_message(if is_picture { Message::Picture(bytes) } else { Message::OtherFile(bytes) });
                };
                files::read(&file, Box::new(sort));
            }
            Message::Picture(bytes) => {
                self.choose(Way::Picture);
                self.progress = match bytes {
                    Ok(bytes) => {
                        let done = move |outcome| link.send_message(Message::Read(outcome));
                        Verdict::Working { _job: worker::ask(&Request::Picture(Source::file(&bytes)), done) }
                    }
                    Err(why) => Verdict::Refused(Text::from(&why)),
                };
            }
            Message::OtherFile(bytes) => {
                self.choose(Way::Pasted);
                self.dropped = Some(Shared(bytes.into()));
            }
            Message::Read(Ok(Response::Picture(reading))) => {
                let grid = TypedGrid::from_reading(&reading.givens, reading.doubtful);
                self.work.reading = grid.map(|grid| (Shared(reading.greys.into()), grid));
                self.progress = Verdict::Nothing;
            }
            Message::Read(outcome) => self.progress = Verdict::Refused(Response::refusal(outcome)),
            Message::Cancel => self.progress = Verdict::Nothing,
            Message::Edit(edit) => self.work.grid().into_iter().for_each(|grid| grid.apply(edit)),
            Message::Clear => self.work.typed.clear(),
        }
        let line = self.work.grid().filter(|grid| grid.givens.iter().any(Option::is_some)).map(|grid| grid.line());
        let address = line.map_or("#/import".into(), |line| format!("#/import/{line}"));
        if address != page::hash() {
            page::replace_hash(&address);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let send = ctx.link().callback(|message| message);
        html! {
            <div class="page import">
                { intro(2, t!("import-title"), t!("import-about"), self.ways(&send)) }
                { self.pane(&send) }
            </div>
        }
    }
}
