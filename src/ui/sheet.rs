//! A modal dialog: a sheet from the bottom on a phone, a card on a desktop. The browser traps and returns the focus.

use gloo_events::EventListener;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::widgets::button;
use super::{keys, toast};
use crate::platform::{history, page, window};

const OPEN: &str = "dialog[open]";

#[derive(Properties, PartialEq)]
struct SheetProps {
    title: String,
    close: Callback<()>,
    content: Html,
}

pub fn sheet(title: &str, close: Callback<()>, content: Html) -> Html {
    html! { <Sheet key={title} title={title.to_string()} {close} {content} /> }
}

/// Back has taken the step that a sheet added. If that sheet is closed already, the player meant the page before.
pub fn pass_back_on() {
    if page::find(OPEN).is_none() {
        history::back();
    }
}

struct Sheet {
    dialog: NodeRef,
    _bar: keys::Bar,
    _back: EventListener,
}

impl Component for Sheet {
    type Message = ();
    type Properties = SheetProps;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        let _back = EventListener::new(&window(), "popstate", move |_| link.send_message(()));
        Self { dialog: NodeRef::default(), _bar: keys::bar_while(OPEN), _back }
    }

    /// The history has moved.
    fn update(&mut self, ctx: &Context<Self>, (): ()) -> bool {
        if history::is_under_sheet() {
            ctx.props().close.emit(());
        }
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let SheetProps { title, close, content } = ctx.props();
        let on_backdrop = {
            let close = close.clone();
            move |event: MouseEvent| {
                if event.target_unchecked_into::<Element>().tag_name() == "DIALOG" {
                    close.emit(());
                }
            }
        };
        html! {
            <dialog ref={&self.dialog} class="sheet" aria-label={title.clone()} oncancel={close.reform(drop)} onclick={on_backdrop}>
                <div class="sheet-head">
                    <h2>{ title.clone() }</h2>
                    { button("round", "close", t!("close"), close.reform(drop)) }
                </div>
                <div class="sheet-body">{ content.clone() }</div>
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if let Some(dialog) = self.dialog.cast::<HtmlDialogElement>().filter(|_| first) {
            dialog.show_modal().ok();
            history::split_for_sheet();
            toast::raise();
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.dialog.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
    }
}
