//! Puzzles whose text states their rules as well as their givens, whether it came as a line or in an address.

use super::{Imported, own, words};
use crate::engine::catalogue::GameId;
use crate::engine::error::Result;

/// Marks a puzzle as bringing its own rules, and warns the player if others had been chosen.
pub(super) fn with_own_rules(mut puzzle: Imported, others_were_chosen: bool) -> Imported {
    puzzle.brings_rules = true;
    if others_were_chosen {
        puzzle.warnings.push(msg!("import-own-rules").into());
    }
    puzzle
}

/// Checks a game's own one-line text.
pub(super) fn of_game(game: GameId, text: &str) -> Result<Imported> {
    game.open(text)?;
    let mut found = Imported { game, puzzle: text.to_string(), ..Imported::default() };
    if let Ok(written) = own::read(text) {
        let mut spec = written.clone();
        words::tidy(&mut spec);
        // The text names the save, so it is rewritten only if it must be.
        if spec != written {
            found.puzzle = own::write(&spec);
        }
        (found.title, found.author, found.note) = (spec.title, spec.author, spec.note);
    }
    Ok(found)
}
