//! A game to try things on. Neither its moves nor its switches are kept.

use std::rc::Rc;

use yew::prelude::*;

use super::screen::Screen;
use super::shell::{Shell, ShellMessage};
use crate::play::game::slot::Slot;
use crate::play::storage::settings::Settings;

type Change = Rc<dyn Fn(&mut Settings)>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub slot: Slot,
}

pub struct Sandbox {
    /// What was switched here. It lies over the player's settings, which may change meanwhile.
    changes: Vec<Change>,
    send: Callback<ShellMessage>,
}

impl Component for Sandbox {
    type Message = Change;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (link, app) = (ctx.link().clone(), ctx.props().shell.send.clone());
        let send = Callback::from(move |request| match request {
            ShellMessage::ChangeSettings(change) => link.send_message(change),
            request => app.emit(request),
        });
        Self { changes: Vec::new(), send }
    }

    fn update(&mut self, _: &Context<Self>, change: Change) -> bool {
        self.changes.push(change);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { shell, slot } = ctx.props();
        let mut settings = (*shell.settings).clone();
        self.changes.iter().for_each(|change| change(&mut settings));
        let shell = Shell { settings: Rc::new(settings), send: self.send.clone(), ..shell.clone() };
        html! { <Screen {shell} slot={slot.clone()} sandbox=true /> }
    }
}
