//! How a technique's finder is called, and the limits that it works within.

use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;

/// Adds every instance of a technique to a list.
///
/// One pass over the houses is paid for already. A finder that can do far more work pays with [`can_go_on`].
pub(super) type Finder = fn(&Scan, Technique, &mut Budget, &mut Vec<Deduction>);

/// The most instances that a finder collects: far more than any real puzzle shows.
/// It keeps memory in bounds on a grid where every cell sees every other.
pub(super) const MOST_INSTANCES: usize = 20_000;

/// Pays for a finder's next piece of work. After a refusal the finder stops, and what it has found still holds.
pub(super) fn can_go_on(budget: &mut Budget, operations: usize, found: &[Deduction]) -> bool {
    budget.spend_operations(operations as u64) && found.len() < MOST_INSTANCES
}

impl Technique {
    /// Whether its pattern can grow past what is worth telling, so that even a grade should do without it.
    fn can_sprawl(self) -> bool {
        use Technique::*;
        matches!(self, RemotePair | MultiColouring | Medusa | AlsXyWing | GroupedAic | DeathBlossom)
    }

    /// Every instance in the position, easiest first.
    pub fn find(self, scan: &Scan, budget: &mut Budget) -> Vec<Deduction> {
        self.find_by(self.finder(), scan, budget)
    }

    pub(super) fn find_by(self, finder: Finder, scan: &Scan, budget: &mut Budget) -> Vec<Deduction> {
        let mut found = Vec::new();
        if budget.spend(scan.steps_a_pass()) {
            finder(scan, self, budget, &mut found);
        }
        if self.can_sprawl() {
            found.retain(|found| budget.spend(1) && found.is_brief(scan));
        }
        easiest_first(&mut found);
        found
    }
}

pub(super) fn easiest_first(deductions: &mut [Deduction]) {
    deductions.sort_by_key(|deduction| (deduction.rating, deduction.length));
}
