//! The spoiler-free text of a result.

use super::emoji::picture;
use super::record::Record;
use super::remark;
use crate::engine::date::Date;
use crate::play::game::clock::duration_text;
use crate::play::game::session::Session;
use crate::play::game::slot::Slot;
use crate::play::race::link::race_link;

/// As in "04:12 · 1 hint". It hides neither hints, nor giving up, nor lateness.
pub fn summary(record: &Record) -> String {
    let time = duration_text(record.seconds);
    let parts = [
        if record.gave_up { t!("result-gave-up", time) } else { time },
        t!("result-hints", count = record.hints),
        remark::words(&record.remark).to_string(),
        if record.late { t!("result-late").to_string() } else { String::new() },
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub fn emoji(record: &Record) -> &'static str {
    if record.gave_up { "🏳️" } else { "✅" }
}

/// As in " #60", to follow a title. The dailies are numbered from 1, and a date before the first has no number.
pub fn number_text(date: Date) -> String {
    date.ordinal().checked_sub(Date::FIRST_DAILY.ordinal()).map(|days| format!(" #{}", days + 1)).unwrap_or_default()
}

pub fn streak_line(days: usize) -> String {
    format!("🔥 {}\n", msg!("streak-length", days))
}

/// What a finished game says of itself when it is shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareText {
    /// The title, the result and the picture.
    lines: String,
    /// The fragment that opens the same puzzle, with this result to race.
    link: String,
}

impl ShareText {
    pub fn of(session: &Session, record: &Record, name: &str) -> Self {
        let Record { series, date, .. } = *record;
        let title = match session.slot() {
            _ if record.is_daily() => format!("{}{}", series.title(), number_text(date)),
            // It counts in the nearest series, whose size and level may not be its own.
            Slot::Own(..) => t!("shared-own", game = series.game.name()),
            _ => t!("shared-practice", series = series.title()),
        };
        let (date, picture) = (date.long(), picture(record, session.trace()));
        let lines = format!("Gridlings {title} · {date}\n{} {}\n{picture}", emoji(record), summary(record));
        Self { lines, link: race_link(session, name) }
    }

    /// `streak` is the one that this result is a part of, or zero. `home` is the app's address, without a hash.
    pub fn text(&self, streak: usize, home: &str) -> String {
        let streak = if streak == 0 { String::new() } else { streak_line(streak) };
        format!("{}\n{streak}{home}{}", self.lines, self.link)
    }
}
