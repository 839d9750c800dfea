//! What every screen may ask of the app around it.

use std::rc::Rc;

use yew::prelude::*;

use super::deferred::Loading;
use super::shared::Shared;
use super::tutor::Bookmark;
use crate::engine::date::Date;
use crate::platform::share::{self, Sent};
use crate::play::game::slot::Slot;
use crate::play::storage::settings::Settings;

#[derive(Clone, PartialEq)]
pub struct Shell {
    pub settings: Rc<Settings>,
    pub today: Date,
    /// Goes up whenever stored results or games may have changed, so that a page knows to read them again.
    pub revision: u32,
    pub bookmark: Shared<Bookmark>,
    /// In a lesson that was opened from a game, the address of that game.
    pub game_left: Option<String>,
    /// Whether the second module has come.
    pub loading: Loading,
    pub(super) send: Callback<ShellMessage>,
}

pub enum ShellMessage {
    ChangeSettings(Rc<dyn Fn(&mut Settings)>),
    /// Looks again at the store's health and the date.
    Refresh,
    StoreChanged,
    /// Goes to a slot, and deals a new puzzle there.
    DealAnew(Slot),
    /// Tries again for the second module, if the last try failed.
    LoadDeferred,
    Toast(String),
    Open(Overlay),
    Close,
}

#[derive(Clone, PartialEq)]
pub enum Overlay {
    Settings,
    Confirm {
        title: &'static str,
        question: String,
        yes: &'static str,
        then: Callback<()>,
    },
    /// A title, and words to read.
    Message(&'static str, String),
    /// Text for the player to copy by hand.
    Text(String),
}

impl Shell {
    pub fn ask(&self, request: ShellMessage) {
        self.send.emit(request);
    }

    pub fn change(&self, change: impl Fn(&mut Settings) + 'static) {
        self.ask(ShellMessage::ChangeSettings(Rc::new(change)));
    }

    /// A click handler that changes the settings.
    pub fn changer(&self, change: impl Fn(&mut Settings) + 'static) -> Callback<MouseEvent> {
        self.changer_of(Rc::new(change))
    }

    fn changer_of(&self, change: Rc<dyn Fn(&mut Settings)>) -> Callback<MouseEvent> {
        self.send.reform(move |_| ShellMessage::ChangeSettings(change.clone()))
    }

    /// A switch for one setting. `field` points at it, and `inverted` shows it the other way round.
    pub fn switch(&self, label: &str, help: &str, field: fn(&mut Settings) -> &mut bool, inverted: bool) -> Html {
        let on = *field(&mut (*self.settings).clone()) != inverted;
        super::widgets::switch(label, help, on, Some(self.changer(move |settings| *field(settings) = on == inverted)))
    }

    /// A few words that go away by themselves.
    pub fn toast(&self, text: impl ToString) {
        self.ask(ShellMessage::Toast(text.to_string()));
    }

    pub fn confirm(&self, title: &'static str, question: impl Into<String>, yes: &'static str, then: Callback<()>) {
        self.ask(ShellMessage::Open(Overlay::Confirm { title, question: question.into(), yes, then }));
    }

    /// Shares text through the share sheet, or else the clipboard, or else a dialog to copy it from. Call it straight
    /// from the click.
    pub fn share(&self, text: String) {
        share::share(text.clone(), self.when_sent(text));
    }

    pub fn copy(&self, text: String) {
        share::copy(&text.clone(), self.when_sent(text));
    }

    /// A callback that tells the player whether a file was shared or downloaded.
    pub fn when_file_sent(&self, name: String) -> Box<dyn FnOnce(Sent)> {
        let shell = self.clone();
        Box::new(move |sent| {
            shell.toast(match sent {
                Sent::Shared | Sent::Copied => msg!("app-file-shared", name),
                Sent::Cancelled => msg!("app-file-cancelled"),
                Sent::Downloaded => msg!("app-file-downloaded", name),
                Sent::Failed => msg!("app-file-not-saved"),
            });
        })
    }

    fn when_sent(&self, text: String) -> Box<dyn FnOnce(Sent)> {
        let shell = self.clone();
        Box::new(move |sent| match sent {
            Sent::Shared | Sent::Cancelled | Sent::Downloaded => {}
            Sent::Copied => shell.toast(t!("app-copied")),
            Sent::Failed => shell.ask(ShellMessage::Open(Overlay::Text(text))),
        })
    }
}
