//! Saving everything to a file, and restoring one.

use yew::prelude::*;

use super::titles::game_title;
use crate::engine::error::Result;
use crate::platform::share::{self, Sent};
use crate::platform::storage::{self, store};
use crate::platform::{files, page};
use crate::play::game::slot::Slot;
use crate::play::storage::backup::{Backup, MIME, Plan, Winner, export, file_name};
use crate::ui::creatures::creature;
use crate::ui::pages::PageProps;
use crate::ui::pages::intro::intro;
use crate::ui::sheet::sheet;
use crate::ui::shell::{Shell, ShellMessage};
use crate::ui::widgets::{button, file_button, text};

const ABOUT: &str = "Your record lives only in this browser. A backup keeps it safe, and carries it to a new phone or the installed app.";

pub enum Message {
    FileRead(Result<Vec<u8>>),
    /// Whose moves to keep where they clash. `None` cancels the restore.
    Answered(Option<Winner>),
}

pub struct BackupTab {
    restore: Restore,
}

/// How far a restore has got.
enum Restore {
    Idle,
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
                lines.push("Nothing was added: this device has it all already".into());
            }
            let heading = format!("Restored the backup of {}", backup.made.long());
            page::announce(&format!("{heading}. {}", lines.join(". ")));
            storage::ask_to_persist();
            shell.ask(ShellMessage::StoreChanged);
            Ok(Self::Done(heading, lines))
        });
        outcome.unwrap_or_else(|why| Self::Refused(format!("{why} Nothing was changed.")))
    }
}

impl Component for BackupTab {
    type Message = Message;
    type Properties = PageProps;

    fn create(_: &Context<Self>) -> Self {
        Self { restore: Restore::Idle }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let shell = &ctx.props().shell;
        match message {
            Message::FileRead(bytes) => self.restore = Restore::begin(shell, bytes),
            Message::Answered(winner) => self.restore.answer(shell, winner),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let shell = &ctx.props().shell;
        // An installed iOS app may ignore a download, and a computer's share sheet may have no way to keep a file.
        let has_sheet =
            files::new_file(&file_name(shell.today), MIME, b"{}").is_some_and(|file| share::can_share(&file));
        html! {
            <>
                { intro(4, "Backup", ABOUT, Html::default()) }
                <div class="level-cards">
                    <section class="card backup-card">
                        { card_head(5, "Back up", "One file with all your results, unfinished games, drafts, drill progress and settings.") }
                        { button("button primary", "download", "Save a backup", save_backup(shell, true)) }
                        if has_sheet {
                            { button("button", "", "Download it instead", save_backup(shell, false)) }
                        }
                    </section>
                    <section class="card backup-card">
                        { card_head(8, "Restore", "It is merged with what is here: no result counts twice, and your unfinished games stay.") }
                        { file_button("Restore a backup", ctx.link().callback(Message::FileRead)) }
                        { outcome(&self.restore, &ctx.link().callback(Message::Answered)) }
                    </section>
                </div>
            </>
        }
    }
}

fn card_head(symbol: u8, title: &str, about: &str) -> Html {
    html! {
        <div class="game-card-head">
            { creature(symbol) }
            <div><h2>{ title }</h2><p class="aside">{ about }</p></div>
        </div>
    }
}

/// A click handler that writes a backup, and hands it to the share sheet or downloads it.
fn save_backup(shell: &Shell, to_sheet: bool) -> Callback<MouseEvent> {
    let shell = shell.clone();
    Callback::from(move |_| {
        let name = file_name(shell.today);
        let file = files::new_file(&name, MIME, export(&store(), shell.today).as_bytes());
        let done = shell.when_file_sent(name);
        match file {
            Some(file) if to_sheet => share::share_file(file, None, done),
            Some(file) => share::download(&file, done),
            None => done(Sent::Failed),
        }
    })
}

fn outcome(restore: &Restore, answer: &Callback<Option<Winner>>) -> Html {
    match restore {
        Restore::Idle => Html::default(),
        Restore::Refused(why) => html! { <p class="restore-outcome refused" role="alert">{ why.clone() }</p> },
        Restore::Done(heading, lines) => html! {
            <div class="restore-outcome">
                <b>{ heading.clone() }</b>
                <ul>{ for lines.iter().map(|line| text("li", "", line)) }</ul>
            </div>
        },
        Restore::Asking(_, games) => {
            let question = html! {
                <div class="stack">
                    <p>{ "This device and the backup hold different moves in these games, and only one set can stay. Everything else is merged either way." }</p>
                    <ul>{ for games.iter().map(|slot| text("li", "", game_title(slot))) }</ul>
                    <div class="row fill">
                        { button("button", "", "Use the backup's", answer.reform(|_| Some(Winner::Backup))) }
                        { button("button primary", "", "Keep this device's", answer.reform(|_| Some(Winner::Device))) }
                    </div>
                </div>
            };
            sheet("Whose moves?", answer.reform(|()| None), question)
        }
    }
}
