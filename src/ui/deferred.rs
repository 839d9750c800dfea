//! What a daily can be played without. The build moves it to a second module, which is fetched after the first screen.

use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::prelude::*;

use super::creatures::creature;
use super::games::{ViewProps, grid};
use super::pages::today::{Tab, Today};
use super::restore::{Restorer, RestorerProps};
use super::shell::{Shell, ShellMessage};
use super::tutor::{Tutor, TutorProps};
use super::widgets::{button, group};
use super::{pages, screen, settings_sheet};
use crate::play::game::session::Session;
use crate::play::game::slot::Slot;

/// The second module holds whatever is reached only through these functions.
pub struct Deferred {
    /// Takes the page's name, and the rest of the address.
    pub page: fn(&Shell, &str, &str) -> Html,
    pub you: fn(&Today, Tab, &str, bool) -> Html,
    pub tutor: fn(TutorProps) -> Html,
    pub menu: fn(&Session, &ViewProps) -> Html,
    pub grid_menu: fn(&ViewProps) -> Html,
    pub change_rules: fn(&Shell, &Slot) -> Option<Html>,
    pub settings: fn(&Shell) -> Html,
    pub restorer: fn(RestorerProps) -> Html,
}

#[wasm_split(deferred, fallible)]
fn fetch() -> Result<&'static Deferred, SplitLoaderError> {
    Ok(&Deferred {
        page: pages::render_deferred,
        you: Today::you,
        tutor: |props| {
            let key = props.mode as usize;
            html! { <Tutor {key} ..props /> }
        },
        menu: screen::menu,
        grid_menu: grid::menu_sections,
        change_rules: screen::change_rules,
        settings: settings_sheet::settings_sheet,
        restorer: |props| html! { <Restorer ..props /> },
    })
}

#[derive(Clone, Copy)]
pub enum Loading {
    Waiting,
    Failed,
    Done(&'static Deferred),
}

impl PartialEq for Loading {
    fn eq(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl Loading {
    pub fn done(self) -> Option<&'static Deferred> {
        if let Self::Done(deferred) = self { Some(deferred) } else { None }
    }
}

pub async fn load() -> Loading {
    fetch().await.map_or(Loading::Failed, Loading::Done)
}

impl Shell {
    /// Draws with the second module. Until that has come, a few words stand in.
    pub fn deferred(&self, draw: impl FnOnce(&Deferred) -> Html) -> Html {
        self.loading.done().map_or_else(|| stand_in(self), draw)
    }
}

pub fn stand_in(shell: &Shell) -> Html {
    html! { <StandIn shell={shell.clone()} /> }
}

#[function_component]
fn StandIn(pages::PageProps { shell }: &pages::PageProps) -> Html {
    let retry = shell.send.reform(|()| ShellMessage::LoadDeferred);
    // The connection may be back since the last try.
    use_effect_with((), {
        let retry = retry.clone();
        move |()| retry.emit(())
    });
    if shell.loading == Loading::Failed {
        let words = html! { <p role="alert">{ t!("app-part-not-loaded") }</p> };
        let retry = button("button primary", "restart", t!("try-again"), retry.reform(drop));
        group("div", "stand-in", [words, retry])
    } else {
        let words = html! { <p role="status">{ t!("app-part-loading") }</p> };
        group("div", "stand-in working", [creature(5), words])
    }
}
