//! Limits on long work. They count steps, never time, so the outcome is the same on every machine.

const OPERATIONS_A_STEP: u64 = 1000;

/// One step is about one node of a search, or one pass of a technique over a 9x9 grid.
pub struct Budget {
    left: u64,
    /// Operations that do not yet add up to a step.
    owed: u64,
    listener: Option<Box<dyn FnMut(u8)>>,
    reported: Option<u8>,
}

impl Budget {
    /// What the app and the command line allow one puzzle unless told otherwise.
    pub const DEFAULT_STEPS: u64 = 50_000_000;

    pub fn new(steps: u64) -> Self {
        Self { left: steps, owed: 0, listener: None, reported: None }
    }

    /// Sends each new percentage given to [`Self::report`] to `listener`.
    pub fn reporting_to(self, listener: impl FnMut(u8) + 'static) -> Self {
        Self { listener: Some(Box::new(listener)), ..self }
    }

    /// False once the budget cannot pay.
    #[must_use]
    pub fn spend(&mut self, steps: u64) -> bool {
        let affordable = steps <= self.left;
        self.left = self.left.saturating_sub(steps);
        affordable
    }

    /// Pays for work that grows with the puzzle, counted in turns of an inner loop. False once the budget is spent.
    #[must_use]
    pub fn spend_operations(&mut self, operations: u64) -> bool {
        let owed = self.owed + operations;
        self.owed = owed % OPERATIONS_A_STEP;
        self.spend(owed / OPERATIONS_A_STEP) && !self.is_spent()
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Runs `work` on at most `steps` of this budget.
    pub fn within<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let held_back = self.left.saturating_sub(steps);
        self.left -= held_back;
        let outcome = work(self);
        self.left += held_back;
        outcome
    }

    /// Runs `work` without passing on its progress, which would start again from nothing.
    pub fn unreported<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let listener = self.listener.take();
        let outcome = work(self);
        self.listener = listener;
        outcome
    }

    pub fn report(&mut self, done: usize, total: usize) {
        let percent = (done.min(total) as u64 * 100 / total.max(1) as u64) as u8;
        if let Some(listener) = &mut self.listener
            && self.reported.replace(percent) != Some(percent)
        {
            listener(percent);
        }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::DEFAULT_STEPS)
    }
}
