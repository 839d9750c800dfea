//! Makes a puzzle solvable with no givens, by local search: it mends the place where logic sticks, and if the result
//! is too easy, loosens it elsewhere.

use super::aim::{Aim, Tuning};
use super::cages::CageMaker;
use super::clued::CluedSolution;
use super::effort::Effort;
use crate::engine::error::Result;
use crate::engine::grid::spec::Rule;
use crate::engine::grid::{Candidates, Cell, CellSet, Grid, SymbolSet};

const SMALL_CAGES: &[usize] = &[2, 2, 2, 3];
const LARGE_CAGES: &[usize] = &[3, 4, 4, 5];
const LARGE_TWIN_CAGES: &[usize] = &[4, 5, 6];
/// One place is mended in a round for each so many cells that logic leaves open.
const CELLS_PER_REPAIR: usize = 40;

/// This divided by the cells is how many rounds may pass with no gain. Small grids are quick to try again.
const PATIENCE_BY_CELLS: usize = 8000;
/// Up to this many cells, a puzzle that stays stuck is given up for another. A larger one gets smaller cages.
const SMALL_GRID: usize = 81;
/// One more place is loosened in a round for each so many cells of the grid.
const CELLS_PER_LOOSENING: usize = 100;

/// How far logic gets.
struct Progress {
    candidates: Candidates,
    open: Vec<Cell>,
    /// The candidates in the open cells.
    doubt: usize,
    too_easy: bool,
}

impl Aim<'_> {
    /// Changes `clued` into the best version found, which may still need givens.
    pub fn tune(&self, clued: &mut CluedSolution, effort: &mut Effort) -> Result<()> {
        if self.tuning == Tuning::None {
            return Ok(());
        }
        let cells = self.canvas.cells.len();
        let patience = (PATIENCE_BY_CELLS / cells).clamp(10, 100);
        let mut best = self.try_out(clued, effort)?;
        let mut idle = 0;
        while (best.doubt > 0 || best.too_easy) && !effort.budget.is_spent() {
            let stuck = idle >= patience;
            if stuck && (best.too_easy || self.tuning == Tuning::Values || cells <= SMALL_GRID && idle >= 2 * patience)
            {
                break;
            }
            let mut next = clued.clone();
            if self.tuning == Tuning::Values {
                self.revalue(&mut next, &best, effort);
            } else if best.too_easy {
                let sizes = if matches!(self.tuning, Tuning::Cages([_, _])) { LARGE_TWIN_CAGES } else { LARGE_CAGES };
                (0..=cells / CELLS_PER_LOOSENING)
                    .for_each(|_| self.recage(&mut next, &self.canvas.cells, sizes, effort));
            } else {
                // A large grid that no cages will open gets cages of one cell.
                let sizes = if stuck && cells > SMALL_GRID { &[1, 2] } else { SMALL_CAGES };
                let repairs = 1 + effort.rng.below(1 + best.open.len() / CELLS_PER_REPAIR);
                (0..repairs).for_each(|_| self.recage(&mut next, &best.open, sizes, effort));
            }
            let tried = self.try_out(&next, effort)?;
            idle = if tried.doubt < best.doubt { 0 } else { idle + 1 };
            if tried.doubt <= best.doubt {
                (*clued, best) = (next, tried);
                effort.report(cells - best.open.len(), cells);
            }
        }
        Ok(())
    }

    fn try_out(&self, clued: &CluedSolution, effort: &mut Effort) -> Result<Progress> {
        let grid = Grid::new(clued.spec.clone())?;
        let mut candidates = Candidates::new(&grid, &[]);
        let too_easy = self.easier.is_some_and(|easier| effort.reason(&grid, &mut candidates, easier).solved);
        effort.reason(&grid, &mut candidates, self.toolkit);
        let open: Vec<Cell> =
            grid.cells().iter().copied().filter(|&cell| candidates.entries()[cell].is_none()).collect();
        let doubt = open.iter().map(|&cell| candidates.open(cell).len()).sum();
        Ok(Progress { candidates, open, doubt, too_easy })
    }

    /// Redraws the cages at one of `cells` and beside it.
    fn recage(&self, clued: &mut CluedSolution, cells: &[Cell], sizes: &[usize], effort: &mut Effort) {
        let Tuning::Cages(layers) = self.tuning else { return };
        let rng = &mut *effort.rng;
        let (Some(&cell), Some(&layer)) = (rng.pick(cells), rng.pick(layers)) else { return };
        let mut around = self.canvas.neighbours[cell].clone();
        rng.shuffle(&mut around);
        around.truncate(3);
        around.push(cell);
        let touched = self.mirrors.spread(&around);
        let mut area = CellSet::EMPTY;
        let (old, kept): (Vec<Rule>, Vec<Rule>) = clued.spec.rules.drain(..).partition(|rule| match rule {
            Rule::Cage(cage) if cage.layer == layer && cage.cells.iter().any(|&cell| touched.contains(cell)) => {
                cage.cells.iter().for_each(|&cell| area.insert(cell));
                true
            }
            _ => false,
        });
        let cager = CageMaker { canvas: self.canvas, mirrors: self.mirrors, values: &clued.values(), layer, sizes };
        let new: Vec<Rule> = cager.cover(area, rng).into_iter().map(Rule::Cage).collect();
        let singles = |rules: &[Rule]| {
            rules.iter().filter(|rule| matches!(rule, Rule::Cage(cage) if cage.cells.len() == 1)).count()
        };
        let allowed = sizes.contains(&1) || singles(&new) <= singles(&old);
        clued.spec.rules = kept;
        clued.spec.rules.extend(if allowed { new } else { old });
    }

    /// Deals out afresh a few values, among them two that logic cannot tell apart.
    fn revalue(&self, clued: &mut CluedSolution, progress: &Progress, effort: &mut Effort) {
        let symbols = clued.frame.symbols();
        let doubtful = effort.rng.pick(&progress.open).map_or(SymbolSet::EMPTY, |&cell| progress.candidates.open(cell));
        let mut freed: SymbolSet = doubtful.iter().take(2).collect();
        for _ in 0..2 {
            freed |= SymbolSet::of(effort.rng.below(symbols.len()) as u8);
        }
        let rest: Vec<_> = clued.solution.iter().map(|entry| entry.filter(|&symbol| !freed.contains(symbol))).collect();
        if let Some(solution) = effort.refill(&clued.frame, &rest) {
            clued.solution = solution;
            (self.add_clues)(clued, effort.rng);
        }
    }
}
