//! A calendar of past dailies.

use yew::prelude::*;

use super::cards::game_cards;
use super::sharing::share_card;
use super::{Message, Today};
use crate::engine::date::{Date, Style};
use crate::engine::text::{Join, Key, Text};
use crate::platform::intl;
use crate::play::history::record::Record;
use crate::play::race::standings::of_day;
use crate::play::route::why_no_daily;
use crate::ui::race::day_table;
use crate::ui::widgets::{button, group, icon, select, text, truth};

/// The class, the icon and the name of each way in which a day is marked.
const MARKS: [(&str, &str, Key); 3] = [
    ("won", "check", Key("calendar-won")),
    ("won-late", "clock", Key("calendar-won-late")),
    ("begun", "pencil", Key("calendar-begun")),
];

/// How many days of its week come before a date.
fn days_into_week(date: Date) -> i32 {
    (i32::from(date.days_from_monday()) + 1 - i32::from(intl::first_weekday())).rem_euclid(7)
}

/// The date that a key moves to, as in any date picker.
fn moved(date: Date, key: &str) -> Option<Date> {
    let weekday = days_into_week(date);
    let days = match key {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -7,
        "ArrowDown" => 7,
        "Home" => -weekday,
        "End" => 6 - weekday,
        "PageUp" | "PageDown" => return Some(date.step_month(key == "PageDown")),
        _ => return None,
    };
    Some(date.add_days(days))
}

impl Today {
    /// A day that was `linked` to, and not picked in the calendar, leads with its friends' times.
    pub(super) fn archive(&self, path: &str, linked: bool) -> Html {
        let today = self.shell.today;
        let asked = if path.is_empty() { Ok(today) } else { path.parse::<Date>().map_err(|error| Text::from(&error)) };
        let asked = asked.and_then(|date| why_no_daily(date, today).map_or(Ok(date), Err));
        let date = asked.clone().unwrap_or(today);
        let day = self.day(date);
        let note = match date {
            _ if date < today => t!("archive-past"),
            _ if date > today => t!("archive-future"),
            _ => t!("archive-today"),
        };
        let title = date.written(Style::Full);
        let streak = if date == today { self.streak.current } else { 0 };
        let leads = linked && !of_day(&day, &self.friends).is_empty();
        html! {
            <>
                <h1 class="unseen">{ t!("archive-title") }</h1>
                if let Err(why) = asked {
                    <p class="notice warning" role="alert">{ why.to_string() }</p>
                }
                if leads {
                    <div class="archive-day"><h2>{ t!("archive-times-to-beat") }</h2><p class="aside">{ date.long() }</p></div>
                    { day_table(&self.shell, &day, &self.friends) }
                }
                <div class="archive">
                    { self.calendar(date) }
                    <div class="stack">
                        <div class="archive-day"><h2>{ title }</h2><p class="aside">{ note }</p></div>
                        if !leads { { day_table(&self.shell, &day, &self.friends) } }
                        { game_cards(&day, &[]) }
                        { share_card(&self.shell, &day, streak) }
                    </div>
                </div>
            </>
        }
    }

    fn calendar(&self, picked: Date) -> Html {
        let today = self.shell.today;
        let (earliest, latest) = (Date::FIRST_DAILY.min(picked), today.max(picked));
        let first = picked.add_days(1 - i32::from(picked.day()));
        let last = first.add_days(i32::from(first.month_length()) - 1);
        let is_shown = |record: &&Record| (first..=last).contains(&record.date) && record.is_daily() && !record.gave_up;
        let wins: Vec<&Record> = self.records.iter().filter(is_shown).collect();
        let day = |date: Date| {
            let solved = |late| wins.iter().filter(|record| (record.date, record.late) == (date, late)).count();
            let begun = self.saves.iter().filter(|(slot, save)| slot.date() == Some(date) && save.is_in_progress());
            let marks = MARKS.iter().zip([solved(false), solved(true), begun.count()]).filter(|(_, count)| *count > 0);
            let counts = marks.clone().map(|((mark, ..), count)| msg!("calendar-count", mark, count));
            let spoken = Text::list(Join::Commas, std::iter::once(Text::from(date.long())).chain(counts));
            let class = classes!("calendar-day", marks.clone().next().map(|(mark, _)| mark.0));
            let is_picked = date == picked;
            html! {
                <button type="button" {class} ref={if is_picked { self.picked.clone() } else { NodeRef::default() }}
                    aria-label={spoken.to_string()} aria-pressed={truth(is_picked)} aria-current={(date == today).then_some("date")}
                    tabindex={if is_picked { "0" } else { "-1" }} disabled={date > latest || date < earliest}
                    onclick={self.send.reform(move |_| Message::Pick(date, false))}>
                    { date.day().to_string() }{ group("span", "", marks.map(|(mark, _)| icon(mark.1))) }
                </button>
            }
        };
        let blanks = (0..days_into_week(first)).map(|_| text("span", "", ""));
        let days = (1..=first.month_length()).filter_map(|day| Date::new(first.year(), first.month(), day)).map(day);
        let send = self.send.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if let Some(date) =
                moved(picked, &event.key()).filter(|_| !(event.alt_key() || event.ctrl_key() || event.meta_key()))
            {
                event.prevent_default();
                send.emit(Message::Pick(date.clamp(earliest, latest), true));
            }
        };
        let turn = |icon, label, forwards, possible: bool| {
            let date = picked.step_month(forwards).clamp(earliest, latest);
            button("round", icon, label, possible.then(|| self.send.reform(move |_| Message::Pick(date, false))))
        };
        let month = picked.written(Style::Month);
        let week_start = Date::FIRST_DAILY.add_days(-days_into_week(Date::FIRST_DAILY));
        let weekdays = (0..7).map(|day| text("b", "aside", week_start.add_days(day).weekday_initials()));
        let years: Vec<_> =
            (earliest.year()..=latest.year()).map(|year| (year.to_string(), year.to_string())).collect();
        let to_year = self.send.reform(move |year: String| {
            let date = Date::new(year.parse().unwrap_or(0), picked.month(), picked.day().min(28));
            Message::Pick(date.unwrap_or(picked).clamp(earliest, latest), false)
        });
        let key = MARKS.map(|(_, icon_name, name)| html! { <span>{ icon(icon_name) }{ name.get() }</span> });
        html! {
            <section class="card calendar">
                <div class="calendar-head">
                    { turn("left", t!("calendar-previous"), false, first > earliest) }
                    <h2 aria-live="polite">{ month.clone() }</h2>
                    { turn("right", t!("calendar-next"), true, last < latest) }
                    if years.len() > 1 {
                        { select(t!("calendar-year"), &years, &picked.year().to_string(), to_year) }
                    }
                </div>
                <div class="calendar-days" aria-hidden="true">{ for weekdays }</div>
                <div class="calendar-days" role="group" aria-label={t!("calendar-days", month)} {onkeydown}>
                    { for blanks.chain(days) }
                </div>
                <p class="calendar-key aside">{ for key }</p>
            </section>
        }
    }
}
