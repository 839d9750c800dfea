//! The front page: the streak, a card for each game, the player's day, and what was left unfinished.

use yew::prelude::*;

use super::cards::{by_size, dailies, level_name, play_card, state};
use super::first_visit::FirstVisit;
use super::sharing::{share_button, share_card};
use super::titles::saved_title;
use super::{Message, Today, refresher};
use crate::engine::catalogue::GameId;
use crate::engine::date::Style;
use crate::engine::series::Series;
use crate::platform::storage::store;
use crate::platform::time;
use crate::play::game::clock::duration_text;
use crate::play::game::slot::Slot;
use crate::play::history::day::{Day, Progress, my_day, toggle_in_my_day};
use crate::play::route::left_unfinished;
use crate::play::storage::save::{self, Save};
use crate::ui::creatures::creature;
use crate::ui::emblem::emblem;
use crate::ui::sheet::sheet;
use crate::ui::shell::ShellMessage;
use crate::ui::widgets::{button, group, icon, link, section, sprite, text, toggle, when};
use crate::ui::{moving, race};

fn until_tomorrow() -> String {
    let minutes = time::seconds_until_tomorrow().div_ceil(60);
    match (minutes / 60, minutes % 60) {
        (0, minutes) => t!("today-new-in-minutes", minutes),
        (hours, minutes) => t!("today-new-in-hours", hours, minutes),
    }
}

impl Today {
    pub(super) fn front(&self) -> Html {
        let (day, mine) = (self.day(self.shell.today), my_day(&self.shell.settings));
        let card = |&game: &GameId| {
            let show_levels = self.send.reform(move |_| Message::Levels(Some(game)));
            play_card(&day, day.offered(game, &self.shell.settings), show_levels)
        };
        html! {
            <>
                if self.newcomer { <FirstVisit shell={self.shell.clone()} /> }
                { self.welcome(&day) }
                { self.resume() }
                { refresher::offer(&self.shell) }
                { moving::suggestion(&self.shell, &self.records, self.streak.current) }
                <div class="play-cards">{ for GameId::ALL.iter().map(card) }</div>
                if self.missed_welcome { <FirstVisit shell={self.shell.clone()} /> }
                { race::day_table(&self.shell, &day, &self.friends) }
                { self.unfinished(&day) }
                { self.my_day(&day, &mine) }
                { share_card(&self.shell, &day, self.streak.current) }
                if let Some(game) = self.levels_of {
                    { self.levels(&day, game, &mine) }
                }
                if self.choosing {
                    { self.chooser(&mine) }
                }
            </>
        }
    }

    fn resume(&self) -> Option<Html> {
        let left = left_unfinished(&store(), self.shell.today)?;
        let (slot, save) = self.saves.iter().find(|(slot, _)| *slot == left)?;
        let label = t!("today-resume", series = save.series(slot).title());
        Some(link("button primary resume", "play", &label, slot.href(), false))
    }

    fn levels(&self, day: &Day, game: GameId, mine: &[Series]) -> Html {
        let practice = Slot::Practice(day.offered(game, &self.shell.settings), None);
        let others = [
            link("button", "dice", t!("today-practice"), practice.href(), false),
            link("button", "help", t!("nav-how-to-play"), format!("#/help/{}", game.id()), false),
        ];
        let content = [group("div", "section", [dailies(day, game, mine)]), group("div", "row fill", others)];
        sheet(&game.name().to_string(), self.send.reform(|()| Message::Levels(None)), group("div", "stack", content))
    }

    fn welcome(&self, day: &Day) -> Html {
        let (today, streak) = (day.date, self.streak);
        let is_kept = |date| self.records.iter().rev().any(|record| record.date == date && record.counts_for_streak());
        let words = match (streak.current, is_kept(today)) {
            (0, _) => t!("streak-start").to_string(),
            (_, false) => t!("streak-keep-going").to_string(),
            _ if streak.current == streak.best => t!("streak-kept").to_string(),
            _ => t!("streak-kept-below-best", count = streak.best),
        };
        let weekday = |back: i8| {
            let date = today.add_days(-i32::from(back));
            let kept = is_kept(date);
            let spoken = t!("streak-weekday", weekday = date.weekday_name(), kept);
            let mark = group("i", if kept { "kept" } else { "" }, [when(kept, creature((date.ordinal() % 9) as u8))]);
            html! { <li>{ mark }<span aria-hidden="true">{ date.weekday_initials() }</span>{ text("span", "unseen", spoken) }</li> }
        };
        let count = if streak.current == 0 {
            t!("streak-none").to_string()
        } else {
            t!("streak-length", days = streak.current)
        };
        html! {
            <section class="card welcome day-head">
                <h1>{ today.written(Style::FullWithoutYear) }</h1>
                <div class="streak">{ icon("flame") }<p><b>{ count }</b><span>{ words }</span></p></div>
                <ol class="streak-week">{ for (0..7).rev().map(weekday) }</ol>
            </section>
        }
    }

    fn my_day(&self, day: &Day, mine: &[Series]) -> Html {
        let is_solved =
            |series: &&Series| matches!(day.progress(**series), Progress::Finished(record) if !record.gave_up);
        let solved = mine.iter().filter(is_solved).count();
        let tally = match mine.len() {
            0 => t!("my-day-empty").to_string(),
            all if all == solved => t!("my-day-done").to_string(),
            all => t!("my-day-tally", solved, all),
        };
        let next = day.next_up(mine).map(|series| {
            let label = match day.progress(series) {
                Progress::Begun => t!("my-day-continue", series = series.title()),
                _ => t!("my-day-play", series = series.title()),
            };
            link("button", "play", &label, Slot::Daily(series, day.date).href(), false)
        });
        let share_class = if next.is_none() { "button primary" } else { "button" };
        html! {
            <section class="card my-day">
                <div class="row spread">
                    <div>
                        <h2>{ t!("my-day-title") }{ sprite("", "blossom".into()) }</h2>
                        <p class="aside">{ tally }</p>
                    </div>
                    { button("button", "", t!("my-day-choose"), self.send.reform(|_| Message::ChooseDay(true))) }
                </div>
                <div class="day-meter">{ for mine.iter().map(|series| text("i", state(day.progress(*series)).0, "")) }</div>
                <div class="row fill">
                    { next }
                    if !day.results.is_empty() {
                        { share_button(&self.shell, day, self.streak.current, share_class, t!("my-day-share")) }
                    }
                </div>
                <p class="aside until">{ icon("clock") }{ until_tomorrow() }</p>
            </section>
        }
    }

    fn chooser(&self, mine: &[Series]) -> Html {
        let option = |series: Series| {
            let (on, flip) =
                (mine.contains(&series), self.shell.changer(move |settings| toggle_in_my_day(settings, series)));
            let face = toggle("button", if on { "check" } else { "plus" }, &level_name(series), on, flip);
            html! { <span class="contents" role="group" aria-label={series.title().to_string()}>{ face }</span> }
        };
        let game = |game: GameId| section(&game.name().to_string(), [by_size(game, &option)]);
        let about = text("p", "aside", t!("my-day-about"));
        let content = std::iter::once(about).chain(GameId::ALL.iter().copied().map(game));
        sheet(
            t!("my-day-choose-title"),
            self.send.reform(|()| Message::ChooseDay(false)),
            group("div", "stack", content),
        )
    }

    /// Lists the unfinished games, except the dailies that the cards above offer.
    fn unfinished(&self, day: &Day) -> Html {
        let is_above = |slot: &Slot| {
            let offered = day.offered(slot.game(), &self.shell.settings);
            *slot == Slot::Daily(offered, day.date) && day.progress(offered) == Progress::Begun
        };
        let is_left = |slot: &Slot, save: &Save| match slot {
            Slot::Own(..) => save.holds_work(slot),
            _ => save.is_in_progress() && !is_above(slot),
        };
        let games = self.saves.iter().rev().filter(|(slot, save)| is_left(slot, save));
        let rows: Vec<Html> = games.map(|(slot, save)| self.unfinished_game(slot, save)).collect();
        html! {
            if !rows.is_empty() {
                <section class="card stack">
                    <h2>{ t!("today-unfinished") }</h2>
                    <ul class="leftovers">{ for rows }</ul>
                </section>
            }
        }
    }

    fn unfinished_game(&self, slot: &Slot, save: &Save) -> Html {
        let (shell, place, title) = (self.shell.clone(), slot.clone(), saved_title(slot, save));
        let discard = self.shell.clone();
        let discard = Callback::from(move |()| {
            save::discard(&store(), &place);
            discard.ask(ShellMessage::StoreChanged);
            discard.toast(t!("discard-done"));
        });
        let question = match slot {
            Slot::Own(..) if save.copy_of.is_none() => t!("discard-own").to_string(),
            _ => t!("discard-moves", title),
        };
        let ask =
            Callback::from(move |_| shell.confirm(t!("discard-title"), &question, t!("discard-yes"), discard.clone()));
        let time = duration_text((save.millis / 1000) as u32);
        let played = t!("saved-progress", count = save.played, time, date = save.started.short());
        html! {
            <li>
                <a href={slot.href()}>
                    { emblem(slot.game()) }
                    <span><b>{ title.clone() }</b><span class="aside">{ played }</span></span>
                </a>
                { button("round", "trash", &t!("discard-named", title), ask) }
            </li>
        }
    }
}
