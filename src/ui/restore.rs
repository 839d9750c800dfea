//! Restoring a backup, from a file or from the clipboard.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::pages::today::titles::game_title;
use super::sheet::sheet;
use super::shell::{Shell, ShellMessage};
use super::widgets::{button, file_button, text};
use crate::engine::error::Result;
use crate::engine::text::Text;
use crate::platform::install::{self, Install};
use crate::platform::storage::{self, store};
use crate::platform::{page, share};
use crate::play::game::slot::Slot;
use crate::play::storage::backup::{Backup, Plan, Winner};

pub enum Message {
    FileRead(Result<Vec<u8>>),
    Pasted(Option<String>),
    /// Whose moves to keep where they clash. `None` cancels the restore.
    Answered(Option<Winner>),
}

#[derive(PartialEq, Properties)]
pub struct RestorerProps {
    pub shell: Shell,
    #[prop_or_default]
    pub restored: Callback<()>,
}

/// The buttons that restore a backup, and what came of it.
pub struct Restorer {
    restore: Restore,
}

/// How far a restore has got.
enum Restore {
    Idle,
    /// The browser would not hand over the clipboard, so the player pastes into a field.
    PasteByHand,
    /// The player must choose whose moves to keep in these games.
    Asking(Backup, Vec<Slot>),
    /// A heading, and a line for each kind of change.
    Done(String, Vec<String>),
    Refused(String),
}

impl Restore {
    fn begin(shell: &Shell, bytes: Result<Vec<u8>>) -> Self {
        Self::run(shell, bytes.and_then(|bytes| Backup::read(&bytes)), None)
    }

    fn paste(shell: &Shell, text: Option<String>) -> Self {
        match text {
            None => Self::PasteByHand,
            Some(text) if text.trim_start().starts_with('{') => Self::begin(shell, Ok(text.into_bytes())),
            Some(_) => Self::Refused(t!("restore-nothing-copied").into()),
        }
    }

    fn answer(&mut self, shell: &Shell, winner: Option<Winner>) {
        if let Self::Asking(backup, _) = std::mem::replace(self, Self::Idle)
            && winner.is_some()
        {
            *self = Self::run(shell, Ok(backup), winner);
        }
    }

    /// Restores the backup, unless the player must be asked first. The merge is planned again after the answer,
    /// because another tab may have played meanwhile.
    fn run(shell: &Shell, backup: Result<Backup>, winner: Option<Winner>) -> Self {
        let outcome = backup.and_then(|backup| {
            let plan = Plan::new(&store(), &backup, winner.unwrap_or(Winner::Device))?;
            if winner.is_none() && !plan.clashes.is_empty() {
                return Ok(Self::Asking(backup, plan.clashes));
            }
            let mut lines = plan.apply()?;
            if lines.is_empty() {
                lines.push(t!("restore-nothing-new").into());
            }
            let heading = t!("restore-done", date = backup.made.long());
            let spoken = std::iter::once(&heading).chain(&lines).map(|line| msg!("restore-line-spoken", line));
            page::announce(&Text::sentences(spoken).to_string());
            storage::ask_to_persist();
            shell.ask(ShellMessage::StoreChanged);
            Ok(Self::Done(heading, lines))
        });
        outcome.unwrap_or_else(|why| Self::Refused(t!("restore-refused", why)))
    }
}

impl Component for Restorer {
    type Message = Message;
    type Properties = RestorerProps;

    fn create(_: &Context<Self>) -> Self {
        Self { restore: Restore::Idle }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let RestorerProps { shell, restored } = ctx.props();
        match message {
            Message::FileRead(bytes) => self.restore = Restore::begin(shell, bytes),
            Message::Pasted(text) => self.restore = Restore::paste(shell, text),
            Message::Answered(winner) => self.restore.answer(shell, winner),
        }
        if matches!(self.restore, Restore::Done(..)) {
            restored.emit(());
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let pasted = ctx.link().callback(Message::Pasted);
        let paste = Callback::from(move |_| {
            let pasted = pasted.clone();
            share::paste(Box::new(move |text| pasted.emit(text)));
        });
        html! {
            <div class="restorer">
                if install::is_ios() && install::state() == Install::Done {
                    { button("button primary", "copy", t!("restore-paste"), paste) }
                }
                { file_button(t!("restore-file"), ctx.link().callback(Message::FileRead)) }
                { outcome(&self.restore, &ctx.link().callback(|message| message)) }
            </div>
        }
    }
}

fn outcome(restore: &Restore, send: &Callback<Message>) -> Html {
    match restore {
        Restore::Idle => Html::default(),
        Restore::PasteByHand => {
            let pasted =
                |event: InputEvent| Message::Pasted(Some(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
            html! { <textarea rows="2" aria-label={t!("restore-field")} placeholder={t!("restore-field-help")} oninput={send.reform(pasted)} /> }
        }
        Restore::Refused(why) => html! { <p class="restore-outcome refused" role="alert">{ why.clone() }</p> },
        Restore::Done(heading, lines) => html! {
            <div class="restore-outcome">
                <b>{ heading.clone() }</b>
                <ul>{ for lines.iter().map(|line| text("li", "", line)) }</ul>
            </div>
        },
        Restore::Asking(_, games) => {
            let answer = send.reform(Message::Answered);
            let question = html! {
                <div class="stack">
                    <p>{ t!("restore-clash") }</p>
                    <ul>{ for games.iter().map(|slot| text("li", "", game_title(slot))) }</ul>
                    <div class="row fill">
                        { button("button", "", t!("restore-use-backup"), answer.reform(|_| Some(Winner::Backup))) }
                        { button("button primary", "", t!("restore-keep-device"), answer.reform(|_| Some(Winner::Device))) }
                    </div>
                </div>
            };
            sheet(t!("restore-clash-title"), answer.reform(|()| None), question)
        }
    }
}
