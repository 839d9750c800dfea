//! A modal dialog: a sheet from the bottom on a phone, a card on a desktop. The browser traps and returns the focus.

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::widgets::button;
use super::{keys, toast};

#[derive(Properties, PartialEq)]
struct SheetProps {
    title: String,
    close: Callback<()>,
    content: Html,
}

pub fn sheet(title: &str, close: Callback<()>, content: Html) -> Html {
    html! { <Sheet key={title} title={title.to_string()} {close} {content} /> }
}

struct Sheet {
    dialog: NodeRef,
    _bar: keys::Bar,
}

impl Component for Sheet {
    type Message = ();
    type Properties = SheetProps;

    fn create(_: &Context<Self>) -> Self {
        Self { dialog: NodeRef::default(), _bar: keys::bar_while("dialog[open]") }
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
            toast::raise();
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.dialog.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
    }
}
