//! The designer's screen.

mod analyst;
mod checker;
mod controller;
mod message;
mod pointer;
mod sheets;
mod tool_picker;
mod toolbox;
mod view;

use yew::prelude::*;

use self::controller::Controller;
use self::message::Message;
use crate::engine::error::Result;
use crate::platform::storage::store;
use crate::platform::time;
use crate::play::design;
use crate::ui::shell::Shell;

pub fn page(shell: &Shell, rest: &str) -> Html {
    html! { <DesignPage shell={shell.clone()} rest={rest.to_string()} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    shell: Shell,
    rest: String,
}

struct DesignPage(Result<Controller>);

impl DesignPage {
    fn open(ctx: &Context<Self>) -> Self {
        let Props { shell, rest } = ctx.props();
        let editor = design::open(&store(), rest, time::wall_millis());
        Self(editor.map(|editor| Controller::new(editor, shell.clone(), ctx.link().callback(|message| message))))
    }
}

impl Component for DesignPage {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self::open(ctx)
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let Props { shell, rest } = ctx.props();
        match &mut self.0 {
            Ok(controller) if *rest == old.rest || *rest == controller.editor.draft.id => controller.catch_up(shell),
            _ => *self = Self::open(ctx),
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.0.as_mut().is_ok_and(|controller| controller.update(message))
    }

    fn view(&self, _: &Context<Self>) -> Html {
        match &self.0 {
            Ok(controller) => controller.view(),
            Err(why) => super::refusal(&why.to_string(), t!("design-open"), "#/design"),
        }
    }
}
