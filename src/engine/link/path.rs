//! The path that a solver takes through a Shape Link board.

use super::board::Board;
use super::deduce::{Sketch, Verdict};
use super::trial;
use crate::engine::budget::Budget;
use crate::engine::path::{Path, ninth};

/// The weight of a look for a cell with only one way, without and with the rule that no path runs beside itself.
const FORCED: [(bool, usize); 2] = [(false, 10), (true, 25)];
/// The weight of each step of a what-if.
const TRIAL_STEP: usize = 25;

/// The board must have one joining.
pub fn measure(board: &Board, budget: &mut Budget) -> Path {
    let (mut path, mut sketch) = (Path::default(), Sketch::new(board));
    let on_the_rim = |&cell: &usize| board.exits(cell).len() < 4;
    let ends = || (0..board.pairs()).flat_map(|pair| board.ends(pair));
    path.note("pairs", board.pairs());
    path.note("ends on the rim", ends().filter(on_the_rim).count());
    path.note("ends in corners", ends().filter(|&cell| board.exits(cell).len() == 2).count());
    loop {
        let open: Vec<usize> = (0..board.area()).filter(|&cell| sketch.needs(cell) > 0).collect();
        let forced = FORCED.into_iter().find_map(|(no_touching, weight)| {
            sketch.no_touching = no_touching;
            let is_forced = |&cell: &usize| matches!(sketch.verdict(cell), Verdict::Forced(_) | Verdict::Meet(_));
            let cells: Vec<usize> = open.iter().copied().filter(is_forced).collect();
            (!cells.is_empty()).then_some((weight, cells))
        });
        if let Some((weight, cells)) = forced {
            if let Some(&end) = cells.iter().find(|&&cell| board.creature(cell).is_some()) {
                path.note("opening place", ninth(end, board.width()));
            }
            path.search(weight, open.len(), cells.len());
            if !cells.into_iter().all(|cell| sketch.advance(cell, &mut Vec::new())) {
                return path;
            }
        } else if let Some(trial) = trial::shortest(&sketch, trial::SHALLOW, budget) {
            path.search(TRIAL_STEP * (1 + trial.chain.len()), open.len(), 1);
            trial.conclude(&mut sketch);
        } else {
            return path;
        }
    }
}
