//! The end of a game: the result, the way on, and a celebration.

use yew::prelude::*;

use crate::engine::formats::words;
use crate::engine::grid::rules::GridRules;
use crate::platform::page;
use crate::platform::storage::store;
use crate::play::game::session::Session;
use crate::play::game::slot::Slot;
use crate::play::game::withheld;
use crate::play::history::day::{Day, my_day};
use crate::play::history::record::Record;
use crate::play::history::results;
use crate::play::history::share::{daily_text, summary};
use crate::ui::command::Command;
use crate::ui::creatures::creature;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, group, link, sends, text, when};

const CONFETTI: u8 = 27;

fn confetti() -> Html {
    let piece = |index: u8| {
        // Multiples of primes scatter the pieces without a random number.
        let (across, delay, spin) =
            (u32::from(index) * 37 % 96, u32::from(index) * 53 % 700, i32::from(index) * 131 % 600 - 300);
        html! { <i style={format!("left:{across}%;animation-delay:{delay}ms;--spin:{spin}deg")}>{ creature(index) }</i> }
    };
    group("div", "confetti", (0..CONFETTI).map(piece))
}

/// The first daily of the player's day that has no result yet.
fn next_daily(shell: &Shell, just_done: &Record) -> Option<Html> {
    let mut records = results::month(&store(), shell.today);
    // It is not in the store if storage is full.
    records.push(just_done.clone());
    let series = Day::new(shell.today, &records, &[]).next_up(&my_day(&shell.settings))?;
    let label = format!("Next daily: {}", series.title());
    Some(link("button next-daily", "play", &label, Slot::Daily(series, shell.today).href(), false))
}

/// A replay shows the result that stands, and says that it is the earlier one.
pub fn result(session: &Session, record: &Record) -> String {
    let label = if session.save().replay_won.is_some() { "First result: " } else { "" };
    format!("{label}{}", summary(record))
}

pub fn finish(shell: &Shell, session: &Session, record: &Record, celebrating: bool, send: &Callback<Command>) -> Html {
    let share = {
        let (shell, record) = (shell.clone(), record.clone());
        Callback::from(move |_| shell.share(daily_text(&record, &page::home())))
    };
    let daily = record.is_daily();
    let next = if daily { "button" } else { "button primary" };
    let main = [
        when(daily, button("button primary", "share", "Share", share)),
        button(next, "dice", "New practice puzzle", sends(send, Command::AskNewPractice)),
        daily.then(|| next_daily(shell, record)).flatten().unwrap_or_default(),
    ];
    let unjudged = withheld::unjudged(&**session.position());
    let heading = match (session.is_won(), unjudged) {
        (false, _) => "Not this time",
        (true, Some(_)) => "Finished",
        (true, None) => "Solved!",
    };
    let congratulation = session.position().typed::<GridRules>().map(|board| &board.puzzle.extras().congratulation);
    let words = unjudged.map(withheld::report).or(congratulation.map(String::as_str)).filter(|words| !words.is_empty());
    let head = [
        text("h2", "", heading),
        text("p", "result", result(session, record)),
        link("round", "calendar", "All of today's puzzles", "#/today".into(), false),
        button("round", "more", "More", sends(send, Command::Menu(true))),
    ];
    let panel = html! {
        <section class="panel finish" aria-label="Result" tabindex="-1">
            { group("div", "finish-head", head) }
            if let Some(words) = words { <p class="setter-note" tabindex="0">{ words::paragraphs(words) }</p> }
            { group("div", "row fill", main) }
        </section>
    };
    [panel, when(celebrating, confetti())].into_iter().collect()
}
