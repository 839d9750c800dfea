//! Pruning by cases: a candidate stays if some case that can be met uses it.

use super::{Idea, Scene};
use crate::engine::grid::constraints::distinct;
use crate::engine::grid::constraints::equation::Combinations;
use crate::engine::grid::{Cell, SymbolSet};
use crate::engine::text::Text;

/// `suppose` prunes `cells` for one case, and says whether that case can be met.
pub fn by_cases<Case>(
    cells: &[Cell],
    sets: &mut [SymbolSet],
    cases: impl IntoIterator<Item = Case>,
    mut suppose: impl FnMut(Case, &mut [SymbolSet]) -> bool,
) -> bool {
    // Each cell's candidates, and those that no case has used yet.
    let mut own: Vec<[SymbolSet; 2]> = cells.iter().map(|&cell| [sets[cell]; 2]).collect();
    for case in cases {
        let is_met = suppose(case, sets) && cells.iter().all(|&cell| !sets[cell].is_empty());
        for (&cell, [before, unused]) in cells.iter().zip(&mut own) {
            if is_met {
                *unused -= sets[cell];
            }
            sets[cell] = *before;
        }
        if own.iter().all(|[_, unused]| unused.is_empty()) {
            return true;
        }
    }
    cells.iter().zip(&own).for_each(|(&cell, &[_, unused])| sets[cell] -= unused);
    !sets[cells[0]].is_empty()
}

/// The cases that can be met before the clue prunes.
pub fn viable<Case: Copy>(
    scene: &Scene,
    cases: impl IntoIterator<Item = Case>,
    suppose: impl Fn(Case, &mut [SymbolSet]) -> bool,
) -> Vec<Case> {
    let is_met = |&case: &Case| {
        let mut sets = scene.before.to_vec();
        suppose(case, &mut sets) && scene.cells.iter().all(|&cell| !sets[cell].is_empty())
    };
    cases.into_iter().filter(is_met).collect()
}

/// Cases that are known beforehand. Each gives what every cell may hold.
pub struct Patterns(pub Vec<Vec<SymbolSet>>);

impl Patterns {
    pub fn prune(&self, cells: &[Cell], sets: &mut [SymbolSet], work: &mut u64) -> bool {
        *work += (self.0.len() * cells.len() / 4) as u64;
        let mut used = vec![SymbolSet::EMPTY; cells.len()];
        for pattern in &self.0 {
            if cells.iter().zip(pattern).all(|(&cell, &allowed)| !(sets[cell] & allowed).is_empty()) {
                used.iter_mut().zip(pattern).for_each(|(used, &allowed)| *used |= allowed);
            }
        }
        cells.iter().zip(used).for_each(|(&cell, used)| sets[cell] &= used);
        !sets[cells[0]].is_empty()
    }
}

/// Cells that all differ, and share out one of these sets.
pub struct OneOf(pub Vec<SymbolSet>);

impl OneOf {
    /// The sets that fit the candidates. What they use of each cell's is added to `used`.
    fn fitting(
        &self,
        cells: &[Cell],
        sets: &[SymbolSet],
        used: &mut distinct::Sets,
    ) -> impl Iterator<Item = SymbolSet> {
        let (own, count) = (distinct::gather(cells, sets), cells.len());
        self.0.iter().copied().filter(move |&set| distinct::share_out(&own[..count], set, used))
    }

    pub fn prune(&self, cells: &[Cell], sets: &mut [SymbolSet], work: &mut u64) -> bool {
        *work += (self.0.len() * cells.len()) as u64;
        let mut used = distinct::Sets::default();
        let count = self.fitting(cells, sets, &mut used).count();
        cells.iter().zip(used).for_each(|(&cell, used)| sets[cell] = used);
        count > 0
    }

    pub fn viable(&self, scene: &Scene) -> Vec<SymbolSet> {
        self.fitting(scene.cells, scene.before, &mut distinct::Sets::default()).collect()
    }

    /// What none of the sets that fit has, or else what all have and only one cell can take. `choices` lists them.
    pub fn idea(&self, scene: &Scene, choices: &Text) -> Option<Idea> {
        let viable = self.viable(scene);
        let used = viable.iter().fold(SymbolSet::EMPTY, |all, &set| all | set);
        match scene.only(scene.cells, used) {
            Some(idea) => Some(idea.because(choices.into(), scene.showing(scene.cells, used))),
            None => scene.last_place(scene.cells, viable.iter().fold(used, |all, &set| all & set), choices),
        }
    }

    pub fn combinations(&self) -> Combinations {
        let mut list: Vec<Vec<_>> = self.0.iter().map(|set| set.iter().collect()).collect();
        list.sort_unstable();
        Combinations { list, complete: true }
    }
}
