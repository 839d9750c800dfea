//! Which sums are worth pruning. An implied sum that seldom removes anything costs more than the guesses it saves.

use super::sums::Sums;

/// The sums are judged each time that this many more positions have been tried.
const REVIEW: u32 = 2048;
/// After this many, every sum gets a fresh chance, as the search has moved on.
const TERM: u32 = 16 * REVIEW;
/// A sum rests unless it removes something, or finds a dead end, once in this many tries.
const TRIES_A_GAIN: u32 = 8;
/// A dead end counts as this many removals.
const DEAD_END_GAINS: u32 = 4;

#[derive(Clone, Copy, Default)]
struct Tally {
    tries: u32,
    gains: u32,
}

pub struct Roster {
    /// A bit for each sum in use.
    pub active: u128,
    /// The sum that was pruned last.
    pub latest: usize,
    /// The first so many sums are the puzzle's rules, and never rest.
    cages: usize,
    tallies: Vec<Tally>,
    positions: u32,
}

impl Roster {
    pub fn new(sums: &Sums) -> Self {
        let tallies = vec![Tally::default(); sums.list.len()];
        Self { active: u128::MAX, latest: 0, cages: sums.cages, tallies, positions: 0 }
    }

    /// Notes whether a sum removed anything. `None` is a dead end.
    pub fn record(&mut self, sum: usize, removed: Option<bool>) {
        self.latest = sum;
        let tally = &mut self.tallies[sum];
        tally.tries += 1;
        tally.gains += removed.map_or(DEAD_END_GAINS, u32::from);
    }

    pub fn count_position(&mut self) {
        self.positions += 1;
        if self.positions == TERM {
            (self.active, self.positions) = (u128::MAX, 0);
            self.tallies.fill(Tally::default());
        } else if self.positions.is_multiple_of(REVIEW) {
            for (sum, tally) in self.tallies.iter().enumerate().skip(self.cages) {
                self.active &= !(u128::from(tally.gains * TRIES_A_GAIN < tally.tries) << sum);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::layouts::Layout;
    use crate::engine::grid::spec::{Cage, CageClue, CageLayer, GridSpec, Repeats, Rule};
    use crate::engine::grid::{Candidates, Grid};

    #[test]
    fn only_an_idle_implied_sum_rests_and_only_for_a_term() {
        let cage =
            Cage { cells: vec![0, 1], layer: CageLayer::Killer, clue: CageClue::Sum(8), repeats: Repeats::Never };
        let grid = Grid::new(GridSpec { rules: vec![Rule::Cage(cage)], ..GridSpec::blank(9, Layout::Single) }).unwrap();
        let mut roster = Roster::new(&Sums::new(&grid, Candidates::new(&grid, &[]).sets()));
        for (sum, removed) in [Some(false), Some(false), Some(true), None].into_iter().enumerate() {
            roster.record(sum, removed);
        }
        (0..REVIEW).for_each(|_| roster.count_position());
        assert_eq!(!roster.active, 0b10);
        (REVIEW..TERM).for_each(|_| roster.count_position());
        assert_eq!(roster.active, u128::MAX);
    }
}
