//! Every option of a variant, as a form. It is remembered as it changes.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::practice_link;
use crate::engine::error::Error;
use crate::engine::series::Series;
use crate::engine::variant::{Input, OPTIONS, Setting, Settings};
use crate::platform::page;
use crate::play::game::slot::escape;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, link, select, sends, switch, toggle};

const FIELD_MARGIN: f64 = 8.0;

/// The form has a Design button, which opens an empty grid. Given a series to play, it has a Generate button too.
pub fn form(shell: &Shell, generate: Option<Series>) -> Html {
    html! { <Form shell={shell.clone()} {generate} /> }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    shell: Shell,
    generate: Option<Series>,
}

#[derive(Clone)]
enum Message {
    /// Choosing nothing resets the option.
    Choose(&'static Setting, Vec<String>),
    ResetAll,
}

struct Typed {
    key: &'static str,
    text: String,
    fault: Option<Error>,
}

struct Form {
    settings: Settings,
    /// What stands in the text fields, which may be half written.
    typed: Vec<Typed>,
}

impl Form {
    /// The settings as text. The size is always named, or it would be guessed from the values.
    fn spec(&self) -> String {
        let size =
            if self.settings.is_default("size") { format!("size={},", self.settings.size) } else { String::new() };
        (size + &self.settings.to_string()).trim_end_matches(',').to_string()
    }

    fn field(&self, option: &'static Setting, send: &Callback<Message>) -> Html {
        let (chosen, choices) = (self.settings.get(option.key), option.choices(&self.settings));
        let typed = self.typed.iter().find(|typed| typed.key == option.key);
        let choose = send.reform(move |text: String| Message::Choose(option, vec![text]));
        let flip = |id: &String| {
            let mut next = chosen.clone();
            next.retain(|other| other != id);
            next.extend((!chosen.contains(id)).then(|| id.clone()));
            sends(send, Message::Choose(option, next))
        };
        let control = match option.input {
            Input::One => {
                let choices: Vec<_> = choices.into_iter().map(|choice| (choice.id, choice.label.to_string())).collect();
                select(option.title.get(), &choices, &chosen.concat(), choose)
            }
            Input::Several => {
                let chips = choices.iter().map(|choice| {
                    let on = chosen.contains(&choice.id);
                    toggle("button", if on { "check" } else { "" }, &choice.label.to_string(), on, flip(&choice.id))
                });
                html! { <div class="row" role="group" aria-label={option.title.get()}>{ for chips }</div> }
            }
            Input::Switch => switch(option.title.get(), "", !chosen.is_empty(), Some(flip(&String::new()))),
            Input::Text { example } => html! {
                <input type="text" aria-label={option.title.get()} placeholder={example} autocomplete="off"
                    value={typed.map_or(chosen.concat(), |typed| typed.text.clone())}
                    aria-invalid={typed.and_then(|typed| typed.fault.as_ref()).map(|_| "true")}
                    oninput={choose.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())} />
            },
        };
        let changed = !self.settings.is_default(option.key) || typed.is_some_and(|typed| !typed.text.is_empty());
        let reset = changed.then(|| sends(send, Message::Choose(option, Vec::new())));
        html! {
            <div class="variant-option">
                <h3>{ option.title.get() }</h3>
                { control }
                { button("round", "restart", &t!("variants-reset-option", option = option.title.get()), reset) }
                <p class="aside">{ option.about.get() }</p>
            </div>
        }
    }
}

impl Component for Form {
    type Message = Message;
    type Properties = FormProps;

    fn create(ctx: &Context<Self>) -> Self {
        Self { settings: ctx.props().shell.settings.custom_variant.parse().unwrap_or_default(), typed: Vec::new() }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::ResetAll => *self = Self { settings: Settings::default(), typed: Vec::new() },
            Message::Choose(option, chosen) => {
                let outcome = self.settings.with(option.key, &chosen).map(|settings| self.settings = settings);
                self.typed.retain(|typed| typed.key != option.key);
                let fault = outcome.err();
                self.typed.push(Typed { key: option.key, text: chosen.concat(), fault });
                self.typed.retain(|typed| typed.key != option.key || matches!(option.input, Input::Text { .. }));
            }
        }
        let spec = self.spec();
        ctx.props().shell.change(move |settings| settings.custom_variant.clone_from(&spec));
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let send = ctx.link().callback(|message| message);
        let mistyped = self.typed.iter().find_map(|typed| typed.fault.clone());
        let fault = mistyped.or_else(|| self.settings.check().err());
        let spec = fault.is_none().then(|| self.spec());
        let design = match &spec {
            Some(spec) => {
                link("button", "design", t!("variants-design"), format!("#/design/new/{}", escape(spec)), false)
            }
            None => button("button", "design", t!("variants-design"), None),
        };
        let generate = ctx.props().generate.map(|choice| match spec {
            // The shortest text, so that a gallery entry's settings lead to the gallery's game.
            Some(spec) => {
                let spec = spec.strip_prefix("size=9,").unwrap_or(&spec);
                practice_link("button primary", choice, spec, t!("variants-generate").into())
            }
            None => button("button primary", "", t!("variants-generate"), None),
        });
        html! {
            <div class="variant-form">
                { for OPTIONS.iter().map(|option| self.field(option, &send)) }
                <div class="variant-actions">
                    <p class="alarm" role="alert">{ fault.map(|fault| fault.to_string()) }</p>
                    <div class="row fill">
                        { button("button", "", t!("variants-reset-all"), sends(&send, Message::ResetAll)) }
                        { design }
                        { generate }
                    </div>
                </div>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        uncover_field();
    }
}

/// A message makes the foot of the form taller, and that must not hide the field being typed in.
fn uncover_field() -> Option<()> {
    let field = page::find(".variant-form input:focus")?;
    let foot = page::find(".variant-actions")?.get_bounding_client_rect();
    let hidden = field.get_bounding_client_rect().bottom() + FIELD_MARGIN - foot.top();
    field.closest("dialog").ok()??.scroll_by_with_x_and_y(0.0, hidden.max(0.0));
    Some(())
}
