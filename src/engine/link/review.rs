//! What a review needs to know of Shape Link.

use super::board::Edge;
use super::deduce::Sketch;
use super::moves::LinkMove;
use super::trial::{self, Trial};
use super::{Link, explain, search};
use crate::engine::budget::Budget;
use crate::engine::position::{Position, Typed};
use crate::engine::review::Shown;
use crate::engine::review::judge::{Fact, Judge, Reasoner, following};
use crate::engine::step::{Mark, Role};

pub fn facts(Typed { puzzle: board, state }: &Typed<Link>) -> Vec<Fact> {
    let steps = (0..board.pairs()).flat_map(|pair| state.strands(pair)).flat_map(|strand| strand.windows(2));
    steps.map(|step| (board.edge_between(step[0], step[1]), 0)).collect()
}

pub fn judge(start: &Typed<Link>) -> Box<dyn Judge + '_> {
    let no_touching = search::has_one_joining(&start.puzzle, &mut Budget::default());
    following(Known { sketch: Sketch::new(&start.puzzle), no_touching, ruled_out: Vec::new() })
}

#[derive(Clone)]
struct Known<'a> {
    sketch: Sketch<'a>,
    /// Whether it is sound to argue that no path runs beside itself.
    no_touching: bool,
    /// The edges that what-ifs have ruled out.
    ruled_out: Vec<Edge>,
}

enum Deduction {
    NoTouch,
    Trial(Trial),
}

impl Known<'_> {
    fn drawn(&self) -> impl Iterator<Item = Edge> {
        (0..self.sketch.board.area() * 2).filter(|&edge| self.sketch.is_on(edge))
    }

    /// Draws all that is forced. False if nothing was.
    fn exhaust(&mut self, no_touching: bool) -> bool {
        let before = self.drawn().count();
        self.sketch.no_touching = no_touching;
        self.sketch.exhaust();
        self.sketch.no_touching = false;
        self.drawn().count() > before
    }
}

impl Reasoner for Known<'_> {
    type Deduction = Deduction;
    const MOST_AT_ONCE: usize = usize::MAX;

    fn learn(&mut self, (edge, _): Fact) {
        if self.sketch.is_open(edge) {
            self.sketch.set(edge, true);
        }
    }

    fn holds(&self, (edge, _): Fact) -> bool {
        self.sketch.is_on(edge)
    }

    fn mark(&self, (edge, _): Fact) -> Mark {
        let [from, to] = self.sketch.board.cells_of(edge);
        Mark::Edge(from, to, Role::Pattern)
    }

    fn plain_round(&mut self, _: &mut Budget) -> bool {
        self.exhaust(false)
    }

    fn hard_steps(&self, budget: &mut Budget) -> Vec<Deduction> {
        if self.clone().exhaust(self.no_touching) {
            return vec![Deduction::NoTouch];
        }
        let mut sketch = self.sketch.clone();
        sketch.no_touching = self.no_touching;
        Vec::from_iter(trial::shortest(&sketch, trial::SHALLOW, budget).map(Deduction::Trial))
    }

    fn apply(&mut self, deduction: &Deduction) {
        match deduction {
            Deduction::NoTouch => _ = self.exhaust(true),
            Deduction::Trial(trial) => {
                trial.conclude(&mut self.sketch);
                self.ruled_out.extend(trial.on.then_some(trial.edge));
            }
        }
    }

    fn weight(deduction: &Deduction) -> usize {
        if matches!(deduction, Deduction::NoTouch) { 1 } else { 4 }
    }

    fn show(&self, _: &Deduction, budget: &mut Budget) -> Option<Shown> {
        let edges = self.drawn().map(|edge| (edge, true)).chain(self.ruled_out.iter().map(|&edge| (edge, false)));
        let step = explain::steps(self.sketch.clone(), false, budget).into_iter().next()?;
        Some(Shown { moves: LinkMove::Note(edges.collect()).to_string(), step })
    }

    fn stretch(&mut self, board: &dyn Position, _: bool, budget: &mut Budget) {
        for (edge, on) in board.typed::<Link>().iter().flat_map(|board| board.state.notes()) {
            if self.sketch.is_open(edge) {
                self.sketch.set(edge, on);
            }
        }
        self.exhaust(self.no_touching);
        self.hard_steps(budget).iter().for_each(|step| self.apply(step));
        self.exhaust(self.no_touching);
    }
}
