//! Quick answers about a 4x4 or 6x6. Thousands are dug for each that singles cannot finish, and the general solvers
//! would spend longer setting up than these take.

use crate::engine::grid::{Grid, Symbol, SymbolSet};

const MOST_CELLS: usize = 36;

/// The candidates of each cell, filled or not.
type Board = [SymbolSet; MOST_CELLS];

/// The givens must be part of a solution.
pub(super) fn singles_finish(grid: &Grid, givens: &[Option<Symbol>]) -> bool {
    settled(grid, board(grid, givens)).is_some_and(|board| board.iter().all(|open| open.len() == 1))
}

pub(super) fn is_unique(grid: &Grid, givens: &[Option<Symbol>]) -> bool {
    count(grid, board(grid, givens), 2) == 1
}

/// Cells past the grid's last count as filled.
fn board(grid: &Grid, givens: &[Option<Symbol>]) -> Board {
    let all = SymbolSet::below(grid.size());
    std::array::from_fn(|cell| givens.get(cell).unwrap_or(&Some(0)).map_or(all, SymbolSet::of))
}

/// The solutions, up to `limit`.
fn count(grid: &Grid, board: Board, limit: usize) -> usize {
    let Some(mut board) = settled(grid, board) else { return 0 };
    let Some(cell) = board.iter().position(|open| open.len() > 1) else { return 1 };
    let mut found = 0;
    for symbol in board[cell].iter() {
        board[cell] = SymbolSet::of(symbol);
        found += count(grid, board, limit - found);
        if found == limit {
            break;
        }
    }
    found
}

/// Plays every single. `None` if a cell is left with no value, or a value with no cell.
fn settled(grid: &Grid, mut board: Board) -> Option<Board> {
    loop {
        let before = board;
        for house in grid.houses() {
            let [mut taken, mut once, mut twice] = [SymbolSet::EMPTY; 3];
            for &cell in &house.cells {
                let open = board[cell];
                twice |= once & open;
                once |= open;
                if open.only().is_some() {
                    if !(taken & open).is_empty() {
                        return None;
                    }
                    taken |= open;
                }
            }
            if once != SymbolSet::below(grid.size()) {
                return None;
            }
            for &cell in &house.cells {
                if board[cell].only().is_none() {
                    let open = board[cell] - taken;
                    board[cell] = (open - twice).first().map_or(open, SymbolSet::of);
                    board[cell].first()?;
                }
            }
        }
        if board == before {
            return Some(board);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::budget::Budget;
    use crate::engine::game::Solutions;
    use crate::engine::grid::techniques::{self, Toolkit};
    use crate::engine::grid::{Candidates, search};
    use crate::engine::rng::Rng;

    #[test]
    fn they_agree_with_the_general_solvers() {
        let (rng, budget) = (&mut Rng::new(0), &mut Budget::default());
        for size in [4, 6] {
            let grid = crate::engine::sudoku::blank(size).unwrap();
            for _ in 0..20 {
                let mut givens = search::fill(&grid, grid.givens(), rng, budget).found().unwrap();
                for cell in rng.permutation(grid.area()) {
                    givens[cell] = None;
                    let run = techniques::run(&grid, &mut Candidates::new(&grid, &givens), Toolkit::SINGLES, budget);
                    assert_eq!(singles_finish(&grid, &givens), run.solved);
                    let unique = matches!(search::solve(&grid, &givens, budget), Solutions::Unique(_));
                    assert_eq!(is_unique(&grid, &givens), unique);
                }
            }
        }
    }
}
