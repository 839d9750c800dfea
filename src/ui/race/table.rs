//! The player and their friends in order: on one puzzle, and on each of a day's dailies.

use yew::prelude::*;

use crate::engine::series::Series;
use crate::platform::install::{self, Install};
use crate::platform::storage::store;
use crate::platform::{page, share};
use crate::play::game::clock::duration_text;
use crate::play::game::slot::Slot;
use crate::play::history::day::{Day, Progress};
use crate::play::race::friends::{FriendResult, Friends};
use crate::play::race::link;
use crate::play::race::standings::{Place, of_day};
use crate::ui::emblem::emblem;
use crate::ui::shell::{Shell, ShellMessage};
use crate::ui::widgets::{button, icon, text};

pub fn places(shell: &Shell, places: &[Place]) -> Html {
    let row = |Place { friend, run, rank }: &Place| {
        html! {
            <li class={classes!(friend.is_none().then_some("own"))}>
                { text("span", "rank", rank.map_or("–".into(), |rank| rank.to_string())) }
                <p>
                    <bdi>{ friend.as_ref().map_or(t!("race-you"), FriendResult::shown_name).to_string() }</bdi>
                    { text("small", "", run.caveats()) }
                </p>
                { text("b", "", duration_text(run.seconds)) }
                { friend.as_ref().map(|friend| remove_button(shell, friend)) }
            </li>
        }
    };
    html! { <ol class="standings">{ for places.iter().map(row) }</ol> }
}

fn remove_button(shell: &Shell, friend: &FriendResult) -> Html {
    let (shell, result) = (shell.clone(), friend.clone());
    let remove = Callback::from(move |_| {
        Friends::remove(&store(), &result);
        shell.ask(ShellMessage::StoreChanged);
        shell.toast(t!("race-removed"));
    });
    button("round", "close", &t!("race-remove", name = friend.shown_name()), remove)
}

/// An iPhone opens every link in Safari, so the installed app takes one from the clipboard.
fn paste_button(shell: &Shell) -> Option<Html> {
    let shell = shell.clone();
    let paste = Callback::from(move |_| {
        let shell = shell.clone();
        share::paste(Box::new(move |text| match text.as_deref().and_then(link::find) {
            Some(hash) => page::go_to(hash),
            None => shell.toast(t!("race-copy-first")),
        }));
    });
    (install::is_ios() && install::state() == Install::Done).then(|| button("button", "link", t!("race-paste"), paste))
}

/// The friends' results for a day's dailies, each with the way to its puzzle.
pub fn day_table(shell: &Shell, day: &Day, friends: &Friends) -> Html {
    let (tables, paste) = (of_day(day, friends), paste_button(shell).filter(|_| day.date == shell.today));
    let table = |(series, standings): &(Series, Vec<Place>)| {
        let is_open = !matches!(day.progress(*series), Progress::Finished(_));
        html! {
            <div role="group" aria-label={series.title().to_string()}>
                <a class="race-link" href={Slot::Daily(*series, day.date).href()}>
                    { emblem(series.game) }
                    { text("b", "", series.title()) }
                    if is_open { <span class="race-go">{ icon("play") }{ t!("race-go") }</span> }
                </a>
                { places(shell, standings) }
            </div>
        }
    };
    html! {
        if !tables.is_empty() || paste.is_some() {
            <section class="card friends" aria-label={t!("race-friends")}>
                <h2>{ t!("race-friends") }</h2>
                if !tables.is_empty() { <div class="friend-tables">{ for tables.iter().map(table) }</div> }
                { paste }
            </section>
        }
    }
}
