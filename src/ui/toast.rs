//! A few words above everything else. As a popover it lies over an open sheet too.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::platform::page;

#[derive(Properties, PartialEq)]
struct ToastProps {
    words: String,
}

pub fn toast(words: &str) -> Html {
    html! { <Toast key={words} words={words.to_string()} /> }
}

/// Puts any toast back on top of a sheet that has opened since.
pub fn raise() -> Option<()> {
    let toast: HtmlElement = page::find(".toast")?.unchecked_into();
    toast.hide_popover().and_then(|()| toast.show_popover()).ok()
}

struct Toast(NodeRef);

impl Component for Toast {
    type Message = ();
    type Properties = ToastProps;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        html! { <div ref={&self.0} class="toast" popover="manual">{ ctx.props().words.clone() }</div> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // A browser without popovers shows it as a plain element.
        self.0.cast::<HtmlElement>().and_then(|toast| toast.show_popover().ok());
    }
}
