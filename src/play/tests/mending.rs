//! A mistake is taken back without the moves made since.

use super::*;
use crate::engine::catalogue::GameId;

/// Checks that mending the board after `moves` leaves it as `wanted` would.
fn mends(game: GameId, puzzle: &str, solution: &str, moves: &str, wanted: &str) {
    let after = |moves: &str| {
        let mut position = game.open(puzzle).unwrap();
        position.play_all(moves).unwrap();
        position
    };
    let (mut position, solved) = (after(moves), after(solution));
    assert!(position.mistake(&*solved).is_some());
    position.play_all(&position.mend(&*solved).join(" ")).unwrap();
    assert_eq!(position.mistake(&*solved), None);
    assert!(position.same_as(&*after(wanted)) && position.mend(&*solved).is_empty());
}

#[test]
fn a_grid_loses_only_its_wrong_values() {
    let Deal { puzzle, solution, .. } = deal(&slot("sudoku/4/hard/2026-01-01"), 0);
    let entry = |cell: usize, like: usize| format!("V{cell}{}", &solution[like + 1..like + 2]);
    mends(GameId::Sudoku, &puzzle, &solution, &format!("{} {}", entry(1, 0), entry(2, 2)), &entry(2, 2));
}

#[test]
fn a_cell_gets_back_all_that_was_struck_from_it() {
    let Deal { puzzle, solution, .. } = deal(&slot("sudoku/4/hard/2026-01-01"), 0);
    mends(GameId::Sudoku, &puzzle, &solution, "X1a,X1b,X1c,X1d", "F N1a,N1b,N1c,N1d");
}

#[test]
fn queens_loses_only_the_wrong_queen_or_cross() {
    for moves in ["Q0 Q7 X4", "X1 Q7 X4"] {
        mends(GameId::Queens, "AABB/ACCB/ACDD/AADD", "Q1,Q7,Q8,Q14", moves, "Q7 X4");
    }
}

#[test]
fn a_stray_path_is_cut_back_from_both_ends() {
    let solution = "D0:rrr: D1:rrr: D2:rrr:";
    mends(GameId::Link, "A..A/B..B/C..C", solution, "D0:rdrur: D2:rrr:", "D0:r:l D2:rrr:");
}
