//! The spoiler-free text of a result.

use super::record::Record;
use crate::engine::step::counted;
use crate::play::game::clock::duration_text;
use crate::play::game::slot::Slot;

/// As in "04:12 · 1 hint". It hides neither hints, nor giving up, nor lateness.
pub fn summary(record: &Record) -> String {
    let time = duration_text(record.seconds);
    let parts = [
        if record.gave_up { format!("Gave up after {time}") } else { time },
        if record.hints == 0 { "no hints".to_string() } else { counted(record.hints as usize, "hint") },
        record.remark.clone(),
        if record.late { "played late".to_string() } else { String::new() },
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub fn emoji(record: &Record) -> &'static str {
    if record.gave_up { "🏳️" } else { "✅" }
}

/// `home` is the app's address, without a hash.
pub fn daily_text(record: &Record, home: &str) -> String {
    let link = Slot::Daily(record.series, record.date).href();
    format!(
        "Gridlings {} · {}\n{} {}\n{home}{link}",
        record.series.title(),
        record.date.long(),
        emoji(record),
        summary(record)
    )
}
