//! Solutions printed with their puzzles, which are no puzzles themselves and must not be shown.

use super::{Imported, own};
use crate::engine::catalogue::GameId;
use crate::engine::grid::Grid;
use crate::engine::grid::spec::GridSpec;

/// Takes out each full grid that solves the puzzle before it or after it, or, as at the back of a book, the first
/// that has had no solution yet.
pub(super) fn leave_out(found: &mut Vec<Imported>) {
    /// How often a puzzle is checked against a full grid, so that a large one is not read again for each of many.
    const MOST_TRIES: usize = 8;
    let is_full: Vec<bool> = found.iter().map(is_full).collect();
    if !is_full.contains(&true) {
        return;
    }
    let puzzles: Vec<usize> = (0..found.len()).filter(|&index| !is_full[index]).collect();
    let (mut is_answer, mut is_answered, mut waiting) = (vec![false; found.len()], vec![false; found.len()], 0);
    let mut tries = vec![0; found.len()];
    for index in (0..found.len()).filter(|&index| is_full[index]) {
        let next = puzzles.partition_point(|&puzzle| puzzle < index);
        let near = [Some(waiting), next.checked_sub(1), Some(next)].into_iter().filter_map(|at| puzzles.get(at?));
        let is_solved = |&puzzle: &usize| {
            tries[puzzle] += 1;
            tries[puzzle] <= MOST_TRIES && solves(&found[index], &found[puzzle])
        };
        let Some(puzzle) = near.copied().find(is_solved) else { continue };
        (is_answer[index], is_answered[puzzle]) = (true, true);
        let warning = msg!("import-solution-left-out", line = found[index].line);
        found[puzzle].warnings.push(warning.into());
        while puzzles.get(waiting).is_some_and(|&puzzle| is_answered[puzzle]) {
            waiting += 1;
        }
    }
    let mut is_answer = is_answer.into_iter();
    found.retain(|_| is_answer.next() == Some(false));
}

fn is_full(found: &Imported) -> bool {
    let has_no_blank = |spec: GridSpec| {
        spec.layout.subgrids(spec.size).concat().iter().all(|&cell| spec.givens.get(cell).is_some_and(Option::is_some))
    };
    match found.game {
        _ if found.brings_rules => false,
        GameId::Variant => own::read(&found.puzzle).is_ok_and(has_no_blank),
        _ => !found.puzzle.contains('.'),
    }
}

fn givens(found: &Imported) -> Option<Vec<Option<i32>>> {
    let given = |cell: char| cell.to_digit(10).filter(|&digit| digit > 0).map(u32::cast_signed);
    match found.game {
        GameId::Variant => Some(own::read(&found.puzzle).ok()?.givens),
        GameId::Sudoku | GameId::Multiverse => Some(found.puzzle.chars().map(given).collect()),
        GameId::Queens | GameId::Link | GameId::Countdown => None,
    }
}

fn solves(answer: &Imported, puzzle: &Imported) -> bool {
    let (Some(answer), Some(givens)) = (givens(answer), givens(puzzle)) else { return false };
    let agrees = answer.len() == givens.len()
        && givens.iter().zip(&answer).all(|(given, value)| given.is_none() || given == value);
    // A few givens may agree by chance, so then the clues must tell.
    let fits_clues = || {
        let grid = own::read(&puzzle.puzzle).and_then(|spec| Grid::new(GridSpec { givens: answer.clone(), ..spec }));
        grid.is_ok_and(|grid| grid.is_solved_by(grid.givens()))
    };
    agrees && (givens.iter().flatten().count() >= givens.len().isqrt() || fits_clues())
}
