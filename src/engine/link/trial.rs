//! What-ifs: an edge is settled because the opposite would leave some cell stuck.

use super::board::Edge;
use super::deduce::{Sketch, Verdict};
use crate::engine::budget::Budget;

/// How many consequences deep a what-if on a generated board may look.
pub const SHALLOW: usize = 3;

pub struct Trial {
    pub edge: Edge,
    /// What is supposed of the edge. The conclusion is the opposite.
    pub on: bool,
    /// The cells that force an edge, in turn, and only those that matter. The last is stuck.
    pub chain: Vec<usize>,
}

impl Trial {
    pub fn conclude(&self, sketch: &mut Sketch) {
        sketch.set(self.edge, !self.on);
    }

    /// Plays the supposition out, adding the forced edges to `drawn`. Gives the sketch and the cell that is stuck in it.
    pub fn replay<'a>(&self, before: &Sketch<'a>, drawn: &mut Vec<Edge>) -> Option<(Sketch<'a>, usize)> {
        let mut sketch = before.clone();
        sketch.set(self.edge, self.on);
        let stuck = self.chain.iter().copied().find(|&cell| !sketch.advance(cell, drawn))?;
        Some((sketch, stuck))
    }

    fn trim(mut self, before: &Sketch) -> Self {
        for index in (0..self.chain.len() - 1).rev() {
            let cell = self.chain.remove(index);
            if self.replay(before, &mut Vec::new()).is_none() {
                self.chain.insert(index, cell);
            }
        }
        self
    }
}

/// The what-if with the fewest steps that matter, among those at most `depth` consequences deep.
pub fn shortest(sketch: &Sketch, depth: usize, budget: &mut Budget) -> Option<Trial> {
    let open = (0..sketch.board.area() * 2).filter(|&edge| sketch.board.has_edge(edge) && sketch.is_open(edge));
    let edges: Vec<Edge> = open.collect();
    let mut best: Option<Trial> = None;
    // Supposing an edge off comes first, as a conclusion that draws something gets further.
    for (on, &edge) in [false, true].into_iter().flat_map(|on| edges.iter().map(move |edge| (on, edge))) {
        let length = best.as_ref().map_or(usize::MAX, |best| best.chain.len());
        if length == 1 {
            break;
        }
        let trial = refute(sketch, Trial { edge, on, chain: Vec::new() }, depth.min(length - 1), budget);
        best = trial.filter(|trial| trial.chain.len() < length).or(best);
    }
    best
}

pub fn refute(before: &Sketch, mut trial: Trial, depth: usize, budget: &mut Budget) -> Option<Trial> {
    let (mut sketch, mut drawn) = (before.clone(), vec![trial.edge]);
    sketch.set(trial.edge, trial.on);
    for round in 0..=depth {
        let mut ready = Vec::new();
        for cell in sketch.affected_by(&std::mem::take(&mut drawn)) {
            match sketch.verdict(cell) {
                Verdict::Undecided => {}
                Verdict::Stuck => {
                    trial.chain.push(cell);
                    return Some(trial.trim(before));
                }
                _ => ready.push(cell),
            }
        }
        if ready.is_empty() || round == depth || !budget.spend(ready.len() as u64) {
            break;
        }
        for cell in ready {
            trial.chain.push(cell);
            if !sketch.advance(cell, &mut drawn) {
                return Some(trial.trim(before));
            }
        }
    }
    None
}
