//! Saving everything to a file, and restoring one.

use yew::prelude::*;

use super::front::game_title;
use super::{Message, Today};
use crate::engine::error::Result;
use crate::platform::share::{self, Sent};
use crate::platform::storage::{self, store};
use crate::platform::{files, page};
use crate::play::game::slot::Slot;
use crate::play::storage::backup::{Backup, MIME, Plan, Winner, export, file_name};
use crate::ui::creatures::creature;
use crate::ui::sheet::sheet;
use crate::ui::shell::{Shell, ShellMessage};
use crate::ui::widgets::{button, file_button, group, text, when};

pub enum Restore {
    Idle,
    Asking(Backup, Vec<Slot>),
    /// A heading, and a line for each kind of change.
    Done(String, Vec<String>),
    Refused(String),
}

impl Restore {
    pub fn begin(shell: &Shell, bytes: Result<Vec<u8>>) -> Self {
        Self::run(shell, bytes.and_then(|bytes| Backup::read(&bytes)), None)
    }

    pub fn settle(&mut self, shell: &Shell, winner: Option<Winner>) {
        if let Self::Asking(backup, _) = std::mem::replace(self, Self::Idle)
            && winner.is_some()
        {
            *self = Self::run(shell, Ok(backup), winner);
        }
    }

    /// The plan is made afresh after a question, as another tab may have moved meanwhile.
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

impl Today {
    pub(super) fn backup(&self) -> Vec<Html> {
        let saver = |to_sheet: bool| {
            let shell = self.shell.clone();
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
        };
        // An installed iOS app may ignore a download, and a computer's share sheet may have no way to keep a file.
        let has_sheet =
            files::new_file(&file_name(self.shell.today), MIME, b"{}").is_some_and(|file| share::takes(&file));
        let save = button("button primary", "download", "Save a backup", saver(true));
        let download = when(has_sheet, button("button", "", "Download it instead", saver(false)));
        let holds = "One file with all your results, unfinished games, drafts, drill progress and settings.";
        let merges = "It is merged with what is here: no result counts twice, and your unfinished games stay.";
        let card = |symbol, title: &str, about: &str, action, outcome| {
            let head = [creature(symbol), group("div", "", [text("h2", "", title), text("p", "aside", about)])];
            group("section", "card backup-card", [group("div", "game-card-head", head), action, outcome])
        };
        let why = "Your record lives only in this browser. A backup keeps it safe, and carries it to a new phone or into the installed app.";
        let cards = [
            card(5, "Back up", holds, save, download),
            card(
                8,
                "Restore",
                merges,
                file_button("Restore a backup", self.send.reform(Message::FileRead)),
                self.outcome(),
            ),
        ];
        vec![
            group("section", "card welcome", [text("h1", "", "Backup"), text("p", "", why)]),
            group("div", "level-cards", cards),
        ]
    }

    fn outcome(&self) -> Html {
        let answer =
            |class, label, winner| button(class, "", label, self.send.reform(move |_| Message::Settle(Some(winner))));
        match &self.restore {
            Restore::Idle => Html::default(),
            Restore::Refused(why) => html! { <p class="restore-outcome refused" role="alert">{ why.clone() }</p> },
            Restore::Done(heading, lines) => {
                let lines = group("ul", "", lines.iter().map(|line| text("li", "", line)));
                group("div", "restore-outcome", [text("b", "", heading), lines])
            }
            Restore::Asking(_, games) => {
                let question = [
                    text(
                        "p",
                        "",
                        "This device and the backup hold different moves in these games, and only one set can stay. Everything else is merged either way.",
                    ),
                    group("ul", "", games.iter().map(|slot| text("li", "", game_title(slot)))),
                    group(
                        "div",
                        "row fill",
                        [
                            answer("button", "Use the backup's", Winner::Backup),
                            answer("button primary", "Keep this device's", Winner::Device),
                        ],
                    ),
                ];
                sheet("Whose moves?", self.send.reform(|()| Message::Settle(None)), group("div", "stack", question))
            }
        }
    }
}
