//! Saving everything to a file, and restoring one.

use yew::prelude::*;

use crate::platform::files;
use crate::platform::share::{self, Sent};
use crate::platform::storage::store;
use crate::play::storage::backup::{MIME, export, file_name};
use crate::ui::creatures::creature;
use crate::ui::moving::Guide;
use crate::ui::pages::PageProps;
use crate::ui::pages::intro::intro;
use crate::ui::restore::Restorer;
use crate::ui::shell::Shell;
use crate::ui::widgets::button;

#[function_component]
pub fn BackupTab(PageProps { shell, .. }: &PageProps) -> Html {
    // An installed iOS app may ignore a download, and a computer's share sheet may have no way to keep a file.
    let has_sheet = files::new_file(&file_name(shell.today), MIME, b"{}").is_some_and(|file| share::can_share(&file));
    html! {
        <>
            { intro(4, t!("backup-title"), t!("backup-about"), Html::default()) }
            <Guide shell={shell.clone()} />
            <div class="level-cards">
                <section class="card backup-card">
                    { card_head(5, t!("backup-save-title"), t!("backup-save-about")) }
                    { button("button primary", "download", t!("backup-save"), save_backup(shell, true)) }
                    if has_sheet {
                        { button("button", "", t!("backup-download"), save_backup(shell, false)) }
                    }
                </section>
                <section class="card backup-card">
                    { card_head(8, t!("restore-title"), t!("restore-about")) }
                    <Restorer shell={shell.clone()} />
                </section>
            </div>
        </>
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
