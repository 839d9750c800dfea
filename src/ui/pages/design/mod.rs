//! The designer's screen.

mod checker;
mod editor;
mod pointer;
mod sheets;
mod toolbox;
mod view;

use yew::prelude::*;

use self::editor::Editor;
use crate::engine::error::Result;
use crate::engine::grid::Cell;
use crate::engine::jobs::Response;
use crate::platform::storage::store;
use crate::platform::time;
use crate::platform::worker::Update;
use crate::play::design::{self, Action, DesignKey, Field, Item, Tool, Words};
use crate::ui::shell::Shell;

pub fn page(shell: &Shell, rest: &str) -> Html {
    html! { <Designer shell={shell.clone()} rest={rest.to_string()} /> }
}

/// What a control asks for.
#[derive(Clone)]
enum Command {
    Act(Action),
    TakeUp(&'static Tool),
    Pick(Field, String),
    Edit(Item),
    Deselect,
    Travel { forward: bool },
    ToggleSolution,
    Write(Words, String),
    Open(Option<sheets::Kind>),
    Delete(String),
    Check,
    StopChecking,
    StopGenerating,
}

enum Message {
    Command(Command),
    Pointer(PointerEvent),
    Focused(Cell),
    Key(DesignKey),
    /// The draft has stood still for long enough to be checked.
    Paused,
    Checked(Result<Response>),
    Generated(Update),
}

#[derive(PartialEq, Properties)]
struct Props {
    shell: Shell,
    rest: String,
}

struct Designer(Result<Editor>);

impl Designer {
    fn open(ctx: &Context<Self>) -> Self {
        let Props { shell, rest } = ctx.props();
        let bench = design::open(&store(), rest, time::wall_millis());
        Self(bench.map(|bench| Editor::new(bench, shell.clone(), ctx.link().callback(|message| message))))
    }
}

impl Component for Designer {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self::open(ctx)
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let Props { shell, rest } = ctx.props();
        match &mut self.0 {
            Ok(editor) if *rest == old.rest || *rest == editor.bench.draft.id => editor.catch_up(shell),
            _ => *self = Self::open(ctx),
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.0.as_mut().is_ok_and(|editor| editor.update(message))
    }

    fn view(&self, _: &Context<Self>) -> Html {
        match &self.0 {
            Ok(editor) => editor.view(),
            Err(why) => super::refusal(&why.to_string(), "Open the designer", "#/design"),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.0.iter_mut().for_each(Editor::rendered);
    }
}
