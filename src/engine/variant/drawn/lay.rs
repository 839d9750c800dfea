//! Lays clues one after another, each chosen for how far it takes logic.

use std::rc::Rc;

use super::Drawn;
use super::propose::{Proposal, Proposer, doubt, singletons};
use super::room::Room;
use crate::engine::error::Result;
use crate::engine::grid::clues::Shape;
use crate::engine::grid::constraints::RuleTester;
use crate::engine::grid::spec::{Blocks, GridSpec, Rule};
use crate::engine::grid::techniques::Toolkit;
use crate::engine::grid::{Entries, Grid};
use crate::engine::recipe::Level;
use crate::engine::rng::Rng;
use crate::engine::variant::canvas::Canvas;
use crate::engine::variant::effort::Effort;
use crate::engine::variant::knowledge::{Clue, Knowledge};
use crate::engine::variant::symmetry::{CellSymmetry, Symmetry};
use crate::engine::variant::variety::is_varied;

/// The steps for each cell that one search for a new solution may take, and that the whole first stage may.
const SEARCH_STEPS: u64 = 12;
const FREE_STEPS: u64 = 200;
/// The steps for each row in which one round's proposals are found.
const PROPOSING_STEPS: u64 = 55;
/// How many of a round's proposals logic is tried on.
const TRIED: usize = 3;
/// A kind is left for the next stage after so many rounds in a row that add nothing.
const IDLE_ROUNDS: usize = 3;

/// The most of a grid that clues can take up and still be easy to tell apart, as a percentage.
pub const FULL_COVER: usize = 75;

/// What to draw.
pub struct Plan<'a> {
    pub kinds: &'a [Drawn],
    /// With none, one is chosen for the clues alone.
    pub symmetry: Symmetry,
    /// The most of the grid that the clues take up, as a percentage.
    pub cover: usize,
    /// How few givens to work towards, by redrawing clues. With `None` the clues stay as they were laid.
    pub givens: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Symmetric clues, for which the solution changes.
    Free,
    /// Symmetric clues that are true of the solution.
    Fitted,
    /// A single clue of each kind that has found no place yet.
    Single,
}

pub struct Laid<'a> {
    pub clues: Vec<Clue>,
    pub solution: Entries,
    pub room: Room<'a>,
    pub mirrors: CellSymmetry,
    known: Knowledge,
    toolkit: Toolkit,
}

impl Plan<'_> {
    /// The clues keep the frame's rules, and the solution keeps both. A kind that found no place is missing.
    pub(super) fn lay<'a>(
        &self,
        frame: &Rc<Grid>,
        solution: &Entries,
        canvas: &'a Canvas,
        toolkit: Toolkit,
        effort: &mut Effort,
    ) -> Result<Laid<'a>> {
        let (spec, cells) = (frame.spec(), canvas.cells.len());
        let (mirrors, alone) = (self.mirrors(spec, effort.rng)?, Symmetry::None.on(spec)?);
        let (room, known) = (Room::new(canvas, &spec.rules), Knowledge::new(frame));
        let mut laid = Laid { clues: Vec::new(), solution: solution.clone(), room, mirrors, known, toolkit };
        let (mut tester, mut weights) = (RuleTester::new(frame), vec![0; self.kinds.len()]);
        let free_until = effort.budget.left().saturating_sub(FREE_STEPS * cells as u64);
        let mut is_symmetric = true;
        for stage in [Stage::Free, Stage::Fitted, Stage::Single] {
            let mut idle = vec![0; self.kinds.len()];
            while !effort.budget.is_spent() && (stage != Stage::Free || effort.budget.left() > free_until) {
                let wants_more = stage != Stage::Single
                    && !laid.known.solved
                    && 50 * weights.iter().sum::<usize>() < self.cover * cells;
                let waiting = (0..idle.len()).filter(|&at| idle[at] < IDLE_ROUNDS && (wants_more || weights[at] == 0));
                let Some(at) = waiting.min_by_key(|&at| weights[at]) else { break };
                let (kind, known) = (self.kinds[at], laid.known.candidates.sets());
                let solved = singletons(&laid.solution);
                let proposals = Proposer {
                    grid: frame,
                    tester: &mut tester,
                    room: &laid.room,
                    mirrors: if stage == Stage::Single { &alone } else { &laid.mirrors },
                    known,
                    allowed: if stage == Stage::Free { known } else { &solved },
                    stem: &[],
                }
                .propose(kind, PROPOSING_STEPS * spec.size as u64, effort);
                let Some(added) = laid.add_best(proposals, effort)? else {
                    idle[at] += 1;
                    continue;
                };
                let is_first = weights[at] == 0;
                (idle[at], weights[at]) = (0, weights[at] + added);
                is_symmetric &= stage != Stage::Single;
                if is_first && !weights.contains(&0) {
                    laid.tell_high_from_low(effort)?;
                }
            }
        }
        if !is_symmetric && self.symmetry == Symmetry::None {
            (laid.clues, laid.mirrors) = (laid.clues.iter().flat_map(Clue::parts).collect(), alone);
        }
        Ok(laid)
    }

    fn mirrors(&self, spec: &GridSpec, rng: &mut Rng) -> Result<CellSymmetry> {
        use Symmetry::{Antidiagonal, Diagonal, HalfTurn, LeftRight};
        if self.symmetry != Symmetry::None {
            return self.symmetry.on(spec);
        }
        let is_oblong = matches!(spec.blocks, Blocks::Rectangles { rows, columns } if rows != columns);
        let usual = [HalfTurn, HalfTurn, HalfTurn, LeftRight, LeftRight, Diagonal, Antidiagonal];
        let chosen = usual[rng.below(usual.len() - if is_oblong { 2 } else { 0 })];
        [chosen, HalfTurn]
            .into_iter()
            .find_map(|symmetry| symmetry.on(spec).ok())
            .map_or_else(|| self.symmetry.on(spec), Ok)
    }
}

impl Laid<'_> {
    /// Adds the proposal that takes logic furthest, of those that leave a solution. Gives its weight.
    fn add_best(&mut self, proposals: Vec<Proposal>, effort: &mut Effort) -> Result<Option<usize>> {
        let (before, mut tried) = (doubt(self.known.candidates.sets()), Vec::new());
        for proposal in proposals {
            let (clue, mut known) = (Clue { givens: Vec::new(), rules: proposal.rules }, self.known.clone());
            known.tell(std::slice::from_ref(&clue), &self.solution)?;
            if known.think(Toolkit::variant(Level::Easy), effort) {
                tried.push((before - doubt(known.candidates.sets()) + proposal.looks, clue, known));
            }
            if tried.len() == TRIED {
                break;
            }
        }
        tried.sort_by_key(|tried| std::cmp::Reverse(tried.0));
        for (_, clue, mut known) in tried {
            if !known.think(self.toolkit, effort) {
                continue;
            }
            if let Some(solution) = solution_for(&known, &self.solution, effort) {
                let weight = clue.rules.iter().map(weight).sum();
                self.room.take(&clue.rules);
                self.clues.push(clue);
                (self.known, self.solution) = (known, solution);
                return Ok(Some(weight));
            }
        }
        Ok(None)
    }

    /// Rules that are as true with the values in reverse order need a given in any case. Supposing one from the start
    /// lets logic show which further clues are of use.
    fn tell_high_from_low(&mut self, effort: &mut Effort) -> Result<()> {
        let last = self.known.grid.symbols().len() as u8 - 1;
        let reversed: Entries = self.solution.iter().map(|entry| entry.map(|symbol| last - symbol)).collect();
        let cells = self.known.grid.constraints().last().map_or(&[][..], |constraint| constraint.cells());
        let extreme = cells.iter().max_by_key(|&&cell| self.solution[cell].map(|symbol| (2 * symbol).abs_diff(last)));
        if let Some(&cell) = extreme.filter(|_| self.known.grid.is_solved_by(&reversed)) {
            let given = Clue { givens: vec![cell], rules: Vec::new() };
            self.known = self.known.with(&[given], &self.solution, self.toolkit, effort)?;
        }
        Ok(())
    }
}

/// The `old` solution if it still fits, or else a new one if that comes quickly.
pub fn solution_for(known: &Knowledge, old: &Entries, effort: &mut Effort) -> Option<Entries> {
    let grid = &known.grid;
    if grid.is_solved_by(old) {
        return Some(old.clone());
    }
    let found = effort.refill_within(SEARCH_STEPS * grid.cells().len() as u64, grid, known.candidates.entries());
    found.filter(|found| is_varied(grid, found) || !is_varied(grid, old))
}

/// How much of the picture a clue takes up, in halves of a line's cell.
pub fn weight(rule: &Rule) -> usize {
    let Rule::Clue(clue) = rule else { return 3 };
    match clue.kind.shape {
        Shape::Marked => 4,
        Shape::Outside { .. } => 6,
        _ => 2 * (clue.cells.len() + clue.others.len()),
    }
}
