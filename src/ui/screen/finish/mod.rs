//! The end of a game: the result, the way on, and a celebration.

mod figures;
mod race;

use std::rc::Rc;

use yew::prelude::*;

use crate::engine::formats::words;
use crate::engine::grid::rules::GridRules;
use crate::engine::series::Series;
use crate::platform::page;
use crate::platform::storage::store;
use crate::play::game::session::Session;
use crate::play::game::slot::Slot;
use crate::play::game::withheld;
use crate::play::history::day::{Day, my_day};
use crate::play::history::idea::Idea;
use crate::play::history::record::Record;
use crate::play::history::results;
use crate::play::history::share::{ShareText, summary};
use crate::play::history::standing::Standing;
use crate::play::race::friends::FriendResult;
use crate::play::review;
use crate::ui::command::Command;
use crate::ui::creatures::creature;
use crate::ui::moving;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, group, link, sends, text};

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

/// A replay shows the result that stands, and says that it is the earlier one.
pub fn result(session: &Session, record: &Record) -> String {
    let result = summary(record);
    if session.save().replay_won.is_some() { t!("finish-first-result", result) } else { result }
}

pub fn finish(
    shell: &Shell,
    session: &Session,
    record: &Record,
    friends: &Rc<[FriendResult]>,
    celebrating: bool,
    sandbox: bool,
    send: &Callback<Command>,
) -> Html {
    let unjudged = withheld::unjudged(&**session.position());
    let heading = match (session.is_won(), unjudged) {
        (false, _) => t!("finish-lost"),
        (true, Some(_)) => t!("finish-unjudged"),
        (true, None) => t!("finish-won"),
    };
    let congratulation = session.position().typed::<GridRules>().map(|board| &board.puzzle.extras().congratulation);
    let note = unjudged.map(withheld::report).or(congratulation.map(String::as_str)).filter(|note| !note.is_empty());
    let props = PanelProps {
        shell: shell.clone(),
        heading,
        note: note.map(words::paragraphs),
        result: result(session, record),
        record: record.clone(),
        idea: Idea::hardest(record.series.game, &session.save().deal.grade),
        shared: (!sandbox).then(|| ShareText::of(session, record, &shell.settings.name)),
        review: (!sandbox && session.is_won()).then(|| review::id_of(&store(), &session.save().deal.puzzle)).flatten(),
        friends: friends.clone(),
        send: send.clone(),
    };
    html! { <><Panel ..props />if celebrating { { confetti() } }</> }
}

#[derive(PartialEq, Properties)]
struct PanelProps {
    shell: Shell,
    heading: &'static str,
    /// The setter's words, or why the answer could not be checked.
    note: Option<String>,
    result: String,
    record: Record,
    idea: Option<Idea>,
    /// `None` on a board that is only for trying things, whose result joins no record.
    shared: Option<ShareText>,
    /// The id of the game's review, while it is kept.
    review: Option<String>,
    friends: Rc<[FriendResult]>,
    send: Callback<Command>,
}

/// What the panel needs of the player's other results. Reading years of them is slow, so it is done once.
struct History {
    standing: Standing,
    next_daily: Option<Series>,
    at_risk: bool,
}

impl History {
    fn read(shell: &Shell, record: &Record) -> Self {
        let mut records = results::all(&store());
        // It is not in the store if storage is full.
        records.push(record.clone());
        let next_daily = Day::new(shell.today, &records, &[]).next_up(&my_day(&shell.settings));
        Self {
            next_daily: next_daily.filter(|_| record.is_daily()),
            at_risk: moving::due(&records).is_some(),
            standing: Standing::of(record, records, shell.today),
        }
    }
}

#[function_component]
fn Panel(props: &PanelProps) -> Html {
    let PanelProps { shell, heading, note, result, record, idea, shared, review, friends, send } = props;
    let history = use_memo((shell.revision, shell.today, record.clone()), |_| History::read(shell, record));
    let racing = use_state(|| false);
    let set_racing = {
        let racing = racing.setter();
        Callback::from(move |open| racing.set(open))
    };
    let practice = |class| button(class, "dice", t!("screen-new-practice"), sends(send, Command::AskNewPractice));
    let next_daily = history.next_daily.filter(|_| shared.is_some()).map(|series| {
        let label = t!("finish-next-daily", series = series.title());
        link("button primary", "", &label, Slot::Daily(series, shell.today).href(), false)
    });
    let share = shared.as_ref().map(|shared| {
        let (shell, words) = (shell.clone(), shared.text(history.standing.own_streak(), &page::home()));
        Callback::from(move |_| shell.share(words.clone()))
    });
    let race_label = if friends.is_empty() { t!("race-start") } else { t!("race-reply") };
    let table = share.clone().filter(|_| *racing);
    let table = table.map(|share| race::table(shell, record, friends, share, set_racing.reform(|()| false)));
    html! {
        <>
            <section class="panel finish" aria-label={t!("finish-label")} tabindex="-1">
                <div class="finish-head">
                    { creature((record.date.ordinal() % 9) as u8 + record.series.game as u8) }
                    <div class="finish-title">
                        { text("h2", "", *heading) }
                        { text("p", "result", result) }
                    </div>
                    if share.is_some() {
                        { button("race-button", "flag", race_label, sends(&set_racing, true)) }
                    }
                    if next_daily.is_some() { { practice("round") } }
                    { button("round", "more", t!("screen-more"), sends(send, Command::Menu(true))) }
                </div>
                if let Some(note) = note { <p class="setter-note" tabindex="0">{ note.clone() }</p> }
                { friends.last().map(|friend| race::outcome(record, friend, sends(&set_racing, true))) }
                if shared.is_some() {
                    <div class="finish-figures">
                        { figures::time(record, &history.standing) }
                        { figures::streak(record, &history.standing, history.at_risk) }
                    </div>
                }
                { idea.as_ref().map(figures::idea) }
                <div class="finish-steps">
                    { share.map(|share| button("button", "share", t!("share"), share)) }
                    { review.as_ref().map(|id| link("button to-review", "chart", t!("finish-review"), review::href(id), false)) }
                    { next_daily.unwrap_or_else(|| practice("button primary")) }
                </div>
            </section>
            { table }
        </>
    }
}
