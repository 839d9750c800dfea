//! A small picture in emoji of how a solve went. It runs in order of time, and says nothing of places or values.

use super::record::Record;
use crate::engine::catalogue::GameId;
use crate::play::game::trace::{Slice, Trace};

const HINT: &str = "💡";
const UNDO: &str = "↩️";
const MOONS: [&str; 5] = ["🌑", "🌒", "🌓", "🌔", "🌕"];
/// The most hints that a picture without a trace draws.
const MOST_HINTS: usize = 5;

/// What stands for a stretch of time in which the player got on quickly, slowly or not at all.
type Paces = [&'static str; 3];

/// Lines of emoji. A result that was stored without a trace gets one line, of only what its record says.
pub fn picture(record: &Record, trace: Option<&Trace>) -> String {
    let Some(Trace { slices }) = trace else { return without_trace(record) };
    let (tiles, columns) = match record.series.game {
        GameId::Sudoku => (by_pace(slices, ["🟩", "🟨", "⬜"]), 4),
        GameId::Variant => (by_pace(slices, ["🟪", "🟦", "⬜"]), 4),
        GameId::Queens => (by_pace(slices, ["👑", "👑", "⬜"]), 6),
        GameId::Link => ([vec!["🐸"], by_pace(slices, ["🟢", "🟡", "⚪"]), vec!["🐸"]].concat(), 7),
        GameId::Multiverse => {
            let moon = |slice: &Slice| MOONS[usize::from(slice.percent_done).div_ceil(33).min(MOONS.len() - 1)];
            (slices.iter().map(|slice| event(slice).unwrap_or(moon(slice))).collect(), 6)
        }
        GameId::Countdown => {
            let mut tiles = by_pace(&in_pairs(slices), ["🔢", "🔢", "⏳"]);
            tiles.push(if record.gave_up { "🏳️" } else { "🎯" });
            (tiles, 7)
        }
    };
    tiles.chunks(columns).map(<[_]>::concat).collect::<Vec<_>>().join("\n")
}

fn event(slice: &Slice) -> Option<&'static str> {
    if slice.has_hint { Some(HINT) } else { slice.has_undo.then_some(UNDO) }
}

/// Quick is at least the pace that would finish on time if it were kept up throughout.
fn by_pace(slices: &[Slice], [quick, slow, still]: Paces) -> Vec<&'static str> {
    let before = std::iter::once(0).chain(slices.iter().map(|slice| slice.percent_done));
    let tile = |(slice, before): (&Slice, u8)| {
        event(slice).unwrap_or(match usize::from(slice.percent_done.saturating_sub(before)) {
            0 => still,
            gain if gain < 100 / slices.len() => slow,
            _ => quick,
        })
    };
    slices.iter().zip(before).map(tile).collect()
}

fn in_pairs(slices: &[Slice]) -> Vec<Slice> {
    let join = |first: Slice, second: Slice| Slice {
        percent_done: second.percent_done,
        has_hint: first.has_hint || second.has_hint,
        has_undo: first.has_undo || second.has_undo,
    };
    slices.chunks(2).filter_map(|pair| pair.iter().copied().reduce(join)).collect()
}

fn without_trace(record: &Record) -> String {
    let emblem = match record.series.game {
        GameId::Sudoku => "🦊🐸🐳",
        GameId::Variant => "🟪🧩🟦",
        GameId::Queens => "👑👑👑",
        GameId::Link => "🐸🟢🐸",
        GameId::Multiverse => "🌒🌓🌕",
        GameId::Countdown if record.gave_up => "⏳🔢🏳️",
        GameId::Countdown => "⏳🔢🎯",
    };
    let sparkle = if record.is_unaided() && !record.gave_up { "✨" } else { "" };
    format!("{emblem}{}{sparkle}", HINT.repeat((record.hints as usize).min(MOST_HINTS)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(rest: &str) -> Record {
        Record::parse(&format!("2026-05-02|{rest}")).unwrap()
    }

    #[test]
    fn each_game_draws_the_same_solve_in_its_own_way() {
        let done = [0, 10, 14, 14, 14, 30, 40, 36, 40, 60, 80, 100];
        let slice = |index| Slice { percent_done: done[index], has_hint: index == 4, has_undo: index == 7 };
        let trace = Trace { slices: std::array::from_fn(slice) };
        for (result, expected) in [
            ("sudoku/easy|60|1", "⬜🟩🟨⬜\n💡🟩🟩↩️\n🟨🟩🟩🟩"),
            ("variant/easy|60|1", "⬜🟪🟦⬜\n💡🟪🟪↩️\n🟦🟪🟪🟪"),
            ("queens/easy|60|1", "⬜👑👑⬜💡👑\n👑↩️👑👑👑👑"),
            ("link/easy|60|1", "🐸⚪🟢🟡⚪💡🟢\n🟢↩️🟡🟢🟢🟢🐸"),
            ("multiverse/easy|60|1", "🌑🌒🌒🌒💡🌒\n🌓↩️🌓🌓🌔🌕"),
            ("countdown|60|1", "🔢🔢💡↩️🔢🔢🎯"),
            ("countdown|60|1|quit", "🔢🔢💡↩️🔢🔢🏳️"),
        ] {
            assert_eq!(picture(&record(result), Some(&trace)), expected);
        }
    }

    #[test]
    fn a_result_with_no_trace_invents_no_pace() {
        for (result, expected) in [
            ("queens/easy|60", "👑👑👑✨"),
            ("sudoku/easy|60|4000000000", "🦊🐸🐳💡💡💡💡💡"),
            ("sudoku/easy|60|||ab12|begun elsewhere", "🦊🐸🐳"),
            ("countdown|60||quit", "⏳🔢🏳️"),
        ] {
            assert_eq!(picture(&record(result), None), expected);
        }
    }
}
