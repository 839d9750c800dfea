//! A short link to SudokuPad is only a name. Fetching its puzzle is the app's one request to another site.

use yew::prelude::*;

use crate::engine::formats::sudokupad::address::data_address;
use crate::platform::network::{self, Download};
use crate::ui::widgets::button;

#[derive(PartialEq, Properties)]
pub struct ShortLinkProps {
    pub name: AttrValue,
    /// Hears what the server answered.
    pub on_text: Callback<String>,
}

pub enum Message {
    Fetch,
    Answered(Option<String>),
}

pub enum ShortLink {
    Offered,
    Fetching { _download: Download },
    Failed,
}

impl Component for ShortLink {
    type Message = Message;
    type Properties = ShortLinkProps;

    fn create(_: &Context<Self>) -> Self {
        Self::Offered
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &ShortLinkProps) -> bool {
        if ctx.props().name != old.name {
            *self = Self::Offered;
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Fetch => {
                let answered = ctx.link().callback(Message::Answered);
                let _download = network::get_text(&data_address(&ctx.props().name), move |text| answered.emit(text));
                *self = Self::Fetching { _download };
            }
            Message::Answered(Some(text)) => ctx.props().on_text.emit(text),
            Message::Answered(None) => *self = Self::Failed,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let fetch = ctx.link().callback(|_| Message::Fetch);
        html! {
            <div class="stack short-link">
                if matches!(self, Self::Failed) {
                    <p class="alarm">{ t!("fetch-failed") }</p>
                    <ol>
                        <li>
                            <a href={data_address(&ctx.props().name)} target="_blank" rel="noreferrer">
                                { t!("fetch-step-open") }
                            </a>
                        </li>
                        <li>{ t!("fetch-step-copy") }</li>
                        <li>{ t!("fetch-step-paste") }</li>
                    </ol>
                    { button("button", "restart", t!("try-again"), fetch) }
                } else {
                    <p>{ t!("fetch-about") }</p>
                    <p class="aside">{ t!("fetch-privacy") }</p>
                    if matches!(self, Self::Offered) {
                        { button("button primary", "download", t!("fetch-button"), fetch) }
                    } else {
                        { button("button primary", "download", t!("fetch-working"), None) }
                    }
                }
            </div>
        }
    }
}
