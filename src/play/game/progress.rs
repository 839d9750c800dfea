//! How much of a puzzle is done. It never looks at the solution, so showing it during play gives nothing away.

use crate::engine::catalogue::GameId;
use crate::engine::countdown::Countdown;
use crate::engine::game::Status;
use crate::engine::grid::rules::GridRules;
use crate::engine::link::Link;
use crate::engine::position::{Position, Typed};
use crate::engine::queens::Queens;

/// From 0 to 100. Only a win is 100: a full board with a mistake is not.
pub fn percent_done(game: GameId, position: &dyn Position) -> u8 {
    if position.status() == Status::Won {
        return 100;
    }
    let parts = match game {
        GameId::Sudoku | GameId::Multiverse | GameId::Variant => position.typed().map(cells_filled),
        GameId::Queens => {
            position.typed::<Queens>().map(|Typed { puzzle, state }| (state.queens().len(), puzzle.size()))
        }
        GameId::Link => {
            position.typed::<Link>().map(|Typed { puzzle, state }| (state.cells_covered(puzzle), puzzle.area()))
        }
        GameId::Countdown => {
            position.typed::<Countdown>().map(|Typed { puzzle, state }| (state.tiles_used(), puzzle.tiles.len() + 1))
        }
    };
    parts.map_or(0, |(done, whole)| (done * 100 / whole.max(1)).min(98) as u8)
}

fn cells_filled(Typed { puzzle: grid, state }: &Typed<GridRules>) -> (usize, usize) {
    let open = || grid.cells().iter().filter(|&&cell| grid.givens()[cell].is_none());
    (open().filter(|&&cell| state.entries()[cell].is_some()).count(), open().count())
}
