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
            "Right values clear the fog. There is no tutor, as its reasons would give hidden clues away."
        }
        (_, true, Some(_)) => {
            "Gridlings does not know all of these rules, so there is no tutor. Your answer is checked against the \
             setter's solution."
        }
        (_, _, None) if grid.houses().is_empty() => {
            "Gridlings does not know these rules, and no solution is stored, so there is no tutor and nothing can be \
             checked. Tap Check when you have finished."
        }
        (_, _, None) => {
            "No solution is stored, and Gridlings cannot check all of these rules, so there is no tutor. It marks only \
             the repeats that are surely wrong. Tap Check when you have finished."
        }
    })
}

/// What Check says of an [`unjudged`] board.
pub fn report(Typed { puzzle: grid, state }: &Typed<GridRules>) -> &'static str {
    if grid.houses().is_empty() {
        "Nothing could be checked: Gridlings does not know this puzzle's rules, and no solution is stored."
    } else if !grid.conflicts(state.entries()).is_empty() {
        "The marked values repeat where they may not. The setter's other rules could not be checked."
    } else {
        "No value repeats where Gridlings knows that it may not. The setter's other rules could not be checked, as no \
         solution is stored."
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
