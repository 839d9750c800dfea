//! Which puzzle a text is, whatever way it came.

use crate::engine::catalogue::GameId;
use crate::engine::formats::own;
use crate::engine::grid::layouts::Layout;
use crate::engine::sudoku;
use crate::play::history::record::Record;

/// The game and text under which a puzzle counts. A plain Sudoku is played as a variant if it has a title, as only that
/// form holds one, but it is still a Sudoku.
pub fn counted_as(game: GameId, puzzle: &str) -> (GameId, String) {
    let spec = (game == GameId::Variant).then(|| own::read(puzzle).ok()).flatten();
    match spec {
        Some(spec) if spec.layout == Layout::Single && sudoku::SIZES.contains(&spec.size) && spec.has_usual_rules() => {
            let letter = |given: &Option<i32>| given.and_then(|value| char::from_digit(value as u32, 10));
            (GameId::Sudoku, spec.givens.iter().map(|given| letter(given).unwrap_or('.')).collect())
        }
        _ => (game, puzzle.to_string()),
    }
}

/// The game and `puzzle_id` of a puzzle's result, if it is no daily. The second pair is the one that format 1 gave.
pub fn result_ids(game: GameId, puzzle: &str) -> [(GameId, String); 2] {
    let (counted, text) = counted_as(game, puzzle);
    [(counted, Record::id_of(&text)), (game, Record::id_of(puzzle))]
}
