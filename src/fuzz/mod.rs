//! What must hold of every parser, whatever it is given. libFuzzer and the seeded tests both check it.
//!
//! Each check panics on a fault, and otherwise says whether the input was accepted.

mod mutate;
mod pictures;
mod played;
pub(crate) mod puzzles;
mod seeds;
pub(crate) mod stored;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub(crate) use mutate::mutate;
pub use mutate::mutate_with_seed;

use crate::engine::error::Result;

pub struct Target {
    pub name: &'static str,
    pub check: fn(&[u8]) -> bool,
    /// Inputs that are accepted.
    pub seeds: fn() -> Vec<String>,
}

pub static TARGETS: &[Target] = &[
    Target { name: "import", check: puzzles::file, seeds: seeds::imports },
    Target { name: "givens", check: |bytes| two(bytes, puzzles::givens), seeds: seeds::givens },
    Target { name: "fpuzzles", check: |bytes| one(bytes, puzzles::fpuzzles), seeds: seeds::fpuzzles },
    Target { name: "sudokupad", check: |bytes| one(bytes, puzzles::sudokupad), seeds: seeds::sudokupad },
    Target { name: "picture", check: pictures::pixels, seeds: pictures::seeds },
    Target { name: "variant", check: |bytes| one(bytes, puzzles::variant), seeds: seeds::variants },
    Target { name: "variant-settings", check: |bytes| one(bytes, puzzles::settings), seeds: seeds::settings },
    Target { name: "game", check: |bytes| two(bytes, game), seeds: seeds::games },
    Target { name: "almanac", check: |bytes| one(bytes, stored::month), seeds: seeds::months },
    Target { name: "address", check: |bytes| one(bytes, stored::address), seeds: seeds::addresses },
    Target { name: "race", check: |bytes| one(bytes, stored::race), seeds: seeds::races },
    Target { name: "stored", check: |bytes| two(bytes, stored::item), seeds: seeds::items },
    Target { name: "backup", check: |bytes| stored::backup(bytes, seeds::device()), seeds: seeds::backups },
    Target { name: "merge", check: |bytes| one(bytes, merge), seeds: seeds::merges },
];

/// These stand between the items of a `merge` input, and between the device's and the backup's.
const NEXT_ITEM: &str = "\u{1E}";
const NEXT_SIDE: &str = "\u{1D}";

fn one(bytes: &[u8], check: fn(&str) -> bool) -> bool {
    str::from_utf8(bytes).is_ok_and(check)
}

/// The first line, and the rest.
fn two(bytes: &[u8], check: fn(&str, &str) -> bool) -> bool {
    str::from_utf8(bytes).ok().and_then(|text| text.split_once('\n')).is_some_and(|(first, rest)| check(first, rest))
}

fn game(id: &str, rest: &str) -> bool {
    let (puzzle, moves) = rest.split_once('\n').unwrap_or((rest, ""));
    puzzles::game(id, puzzle, moves)
}

fn merge(text: &str) -> bool {
    let items = |side: &str| -> Vec<_> {
        side.split(NEXT_ITEM)
            .filter_map(|item| item.split_once('\n'))
            .map(|(key, text)| (key.into(), text.into()))
            .collect()
    };
    let (ours, theirs) = text.split_once(NEXT_SIDE).unwrap_or(("", text));
    stored::merge(&items(ours).into_iter().collect(), items(theirs))
}

/// A refusal must be a sentence.
#[track_caller]
fn accepted<T>(outcome: Result<T>) -> Option<T> {
    let message = outcome.as_ref().err().map(ToString::to_string);
    assert!(
        message.as_ref().is_none_or(|text| text.contains(' ') && text.ends_with('.')),
        "{message:?} is no sentence"
    );
    outcome.ok()
}
