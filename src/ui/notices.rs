//! One-line messages under the board or at the foot of a page, where they cannot move the board.

use yew::prelude::*;

use super::games;
use super::shell::{Overlay, Shell, ShellMessage};
use super::widgets::{button, group, link, sends, text};
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::series::Series;
use crate::platform::storage::store;
use crate::platform::updates;
use crate::play::game::slot::Slot;
use crate::play::history::results;
use crate::play::route::Route;
use crate::play::storage::store::Health;

#[derive(Clone, Copy, PartialEq)]
pub enum Notice {
    Unsaved,
    Newer,
    SetAside,
    Update,
    NewDaily(Series, Date),
}

impl Notice {
    pub fn pending(shell: &Shell, route: &Route, health: Health, update_ready: bool) -> Vec<Self> {
        let new_daily = match route {
            Route::Game(Slot::Daily(series, date)) if *date < shell.today => {
                results::daily(&store(), *series, shell.today).is_none().then_some(Self::NewDaily(*series, shell.today))
            }
            _ => None,
        };
        let notices = [
            health.unsaved.then_some(Self::Unsaved),
            health.newer.then_some(Self::Newer),
            health.set_aside.then_some(Self::SetAside),
            // An update reloads the page, which would lose a game that is only in memory. A newer save needs one, though.
            (update_ready && (health.newer || !health.unsaved)).then_some(Self::Update),
            new_daily,
        ];
        notices.into_iter().flatten().collect()
    }

    fn show(self, shell: &Shell, health: Health, dismiss: &Callback<Self>) -> Html {
        let settings = shell.send.reform(|_| ShellMessage::Open(Overlay::Settings));
        let (class, words, action) = match self {
            Self::Unsaved => (
                "notice warning",
                match health.newer {
                    true => t!("notice-some-unsaved"),
                    false => t!("notice-unsaved"),
                },
                link("action", "", t!("notice-back-up"), "#/today/backup".into(), false),
            ),
            Self::Newer => ("notice warning", t!("notice-newer"), Html::default()),
            Self::SetAside => {
                ("notice warning", t!("notice-set-aside"), button("action", "", t!("notice-see-it"), settings))
            }
            Self::Update => {
                ("notice", t!("notice-new-version"), button("action", "", t!("notice-update"), updater(shell, health)))
            }
            Self::NewDaily(series, today) => (
                "notice new-daily",
                t!("notice-new-daily"),
                link("action", "", t!("notice-play-it"), Slot::Daily(series, today).href(), false),
            ),
        };
        // Lost work is worth a reminder for as long as it lasts.
        let close =
            (self != Self::Unsaved).then(|| button("round", "close", t!("notice-dismiss"), sends(dismiss, self)));
        group("div", class, [text("p", "", words), action, close.unwrap_or_default()])
    }
}

fn updater(shell: &Shell, health: Health) -> Callback<MouseEvent> {
    let (shell, apply) = (shell.clone(), Callback::from(|()| updates::apply()));
    let question = t!("notice-update-question");
    Callback::from(move |_| match health.unsaved {
        true => shell.confirm(t!("notice-update-title"), question, t!("notice-update-anyway"), apply.clone()),
        false => apply.emit(()),
    })
}

fn has_seen_tip(shell: &Shell, game: GameId) -> bool {
    shell.settings.seen_tips.iter().any(|seen| seen == game.id())
}

/// A game's tip goes for good once it is dismissed, or the game is won.
pub fn retire_tip(shell: &Shell, game: GameId) {
    if !has_seen_tip(shell, game) {
        shell.change(move |settings| settings.seen_tips.push(game.id().to_string()));
    }
}

fn first_visit_tip(shell: &Shell, route: &Route) -> Option<Html> {
    let Route::Game(slot) = route else { return None };
    let (game, app) = (slot.game(), shell.clone());
    let dismiss = Callback::from(move |_| retire_tip(&app, game));
    let line = [
        text("p", "", (games::view_of(game).tip)(&shell.settings)),
        button("round", "close", t!("notice-dismiss"), dismiss),
    ];
    (!has_seen_tip(shell, game)).then(|| group("div", "notice tip", line))
}

pub fn notices(shell: &Shell, route: &Route, health: Health, pending: &[Notice], dismiss: &Callback<Notice>) -> Html {
    let tip = first_visit_tip(shell, route).filter(|_| pending.is_empty());
    html! {
        <div class="notices" role="status">{ for pending.iter().map(|notice| notice.show(shell, health, dismiss)).chain(tip) }</div>
    }
}
