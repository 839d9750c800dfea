//! Links that hold a whole puzzle of any game: `#/play/GAME/TEXT-CHECK`, or with a position in it,
//! `#/play/GAME~MOVES/TEXT-CHECK`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::engine::catalogue::GameId;
use crate::engine::error::{Result, refuse};
use crate::engine::rng::fingerprint;

pub(super) const ROUTE: &str = "/play/";
/// What stands between a puzzle's address and a friend's result in a race link.
pub const RACE_MARK: &str = "?vs=";
/// More than a race and a friend's name can hold, and a bound on the checks of one link.
const MOST_MARKS: usize = 8;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
const ESCAPED_IN_MOVES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'~').remove(b',');

/// Starts with `#`. It ends in a check, so that a link cut short is never read as another puzzle.
pub fn fragment(game: GameId, puzzle: &str) -> String {
    position_fragment(game, puzzle, "")
}

/// As [`fragment`], for a link that opens with `moves` made.
pub fn position_fragment(game: GameId, puzzle: &str, moves: &str) -> String {
    let head = if moves.is_empty() { game.to_string() } else { format!("{game}~{moves}") };
    let written = utf8_percent_encode(&head, ESCAPED_IN_MOVES);
    format!("#{ROUTE}{written}/{}-{}", utf8_percent_encode(puzzle, ESCAPED), check(&head, puzzle))
}

/// The game and the puzzle's text, from a whole address or its fragment, with or without the `#`.
pub fn read(link: &str) -> Result<(GameId, String)> {
    read_position(link).map(|(game, puzzle, _)| (game, puzzle))
}

/// As [`read`], with the moves that the link holds. They have not been checked against the puzzle.
pub fn read_position(link: &str) -> Result<(GameId, String, String)> {
    // Mail wraps long links, and sentences put punctuation after them.
    let link: String = link.split_whitespace().collect();
    let route = link.split_once('#').map_or(&link[..], |(_, fragment)| fragment);
    let Some((head, payload)) = route.strip_prefix(ROUTE).and_then(|rest| rest.split_once('/')) else {
        refuse!("import-link-empty");
    };
    // Some apps escape the race's `?`. The puzzle's own text may hold the same letters, so the check tells where it ends.
    let head = percent_decode_str(head).decode_utf8_lossy();
    let checked = |end: usize| {
        let payload = payload[..end].trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        let (text, claimed) = payload.rsplit_once('-')?;
        let puzzle = percent_decode_str(text).decode_utf8_lossy();
        (claimed == check(&head, &puzzle)).then_some(puzzle)
    };
    let marks = ["?vs", "%3Fvs", "%3fvs"].into_iter().flat_map(|mark| payload.rmatch_indices(mark).take(MOST_MARKS));
    let Some(puzzle) = marks.map(|(at, _)| at).chain([payload.len()]).find_map(checked) else {
        refuse!("import-link-changed");
    };
    let (game, moves) = head.split_once('~').unwrap_or((&head, ""));
    Ok((game.parse()?, puzzle.into_owned(), moves.to_string()))
}

pub(super) fn check(game: &str, puzzle: &str) -> String {
    let hash = fingerprint(&format!("{game}/{puzzle}"));
    format!("{:06x}", (hash ^ hash >> 24 ^ hash >> 48) & 0xff_ffff)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLES: [(GameId, &str); 4] = [
        (GameId::Sudoku, "1..4.4..2..3.3.."),
        (GameId::Queens, "AABB/ACCB/ACDD/AADD"),
        (GameId::Countdown, "75 50 6 3 8 2 = 750"),
        (GameId::Variant, "g1.4.title_Caf%C3%A9-1.k_ab_s3.p"),
    ];

    #[test]
    fn a_race_is_left_off_however_its_mark_is_escaped() {
        for (game, puzzle) in PUZZLES.into_iter().chain([(GameId::Queens, "A?vs=B")]) {
            for mark in [RACE_MARK, "%3Fvs=", "%3fvs%3d", "?vs%3D"] {
                let link = format!("{}{mark}95-1--.A%3Fvs.1a2b3", fragment(game, puzzle));
                assert_eq!(read(&link), Ok((game, puzzle.to_string())), "{link}");
            }
        }
    }

    #[test]
    fn a_link_reads_back_however_it_arrives() {
        for (game, puzzle) in PUZZLES {
            let hash = fragment(game, puzzle);
            let wrapped = format!("<https://example.org/play/{}\r\n{}>.", &hash[..20], &hash[20..]);
            for link in [&hash, &hash[1..], &wrapped] {
                assert_eq!(read(link), Ok((game, puzzle.to_string())), "{link}");
            }
        }
    }

    #[test]
    fn a_link_cut_anywhere_is_refused() {
        for (game, puzzle) in PUZZLES {
            let hash = fragment(game, puzzle);
            assert!((0..hash.len()).all(|length| read(&hash[..length]).is_err()), "{hash}");
        }
    }
}
