//! Playing a grid that has fog, or rules that the engine does not know: what can be checked, and how it ends.

use crate::engine::grid::Grid;
use crate::engine::grid::moves::GridMove;
use crate::engine::grid::rules::GridRules;
use crate::engine::position::{Position, Typed};

/// The board, if its puzzle is one of these. It has no tutor.
pub fn board(position: &dyn Position) -> Option<&Typed<GridRules>> {
    position.typed::<GridRules>().filter(|board| board.puzzle.extras().withholds())
}

/// The board, if its puzzle has no stored solution either, so that only the player can call it done.
pub fn unjudged(position: &dyn Position) -> Option<&Typed<GridRules>> {
    board(position).filter(|board| board.puzzle.stored_solution().is_none())
}

/// What the player should know before starting. `None` for a puzzle that has a tutor.
pub fn terms(grid: &Grid) -> Option<&'static str> {
    Some(match (grid.extras().withholds(), grid.extras().unread_rules, grid.stored_solution()) {
        (false, ..) => return None,
        (_, false, Some(_)) => {
            t!("withheld-fog")
        }
        (_, true, Some(_)) => {
            t!("withheld-rules")
        }
        (_, _, None) if grid.houses().is_empty() => {
            t!("withheld-everything")
        }
        (_, _, None) => {
            t!("withheld-solution")
        }
    })
}

/// What Check says of an [`unjudged`] board.
pub fn report(Typed { puzzle: grid, state }: &Typed<GridRules>) -> &'static str {
    if grid.houses().is_empty() {
        t!("withheld-unchecked")
    } else if !grid.conflicts(state.entries()).is_empty() {
        t!("withheld-repeats")
    } else {
        t!("withheld-no-repeats")
    }
}

/// Whether an [`unjudged`] board could be finished. On a canvas, some cells may be meant to stay empty.
pub fn can_hand_in(Typed { puzzle: grid, state }: &Typed<GridRules>) -> bool {
    let entries = state.entries();
    let is_filled = if grid.extras().canvas.is_some() { entries != grid.givens() } else { grid.is_full(entries) };
    is_filled && grid.accepts(entries, true)
}

/// The move to keep as a finished game's solution, since the player may have filled cells that the setter's does not.
pub fn own_answer(position: &dyn Position) -> Option<String> {
    board(position).map(|board| GridMove::answer(board.state.entries()).to_string())
}
