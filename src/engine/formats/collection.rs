//! What a text holds: the puzzles that could be read, and why the others could not.

use serde::{Deserialize, Serialize};

use super::Imported;
use crate::engine::error::{Error, Result};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    pub puzzles: Vec<Imported>,
    pub left_out: Vec<Error>,
    /// How many more faulty puzzles may be left out.
    patience: usize,
}

impl Collection {
    pub(super) fn leaving_out(most: usize) -> Self {
        Self { patience: most, ..Self::default() }
    }

    /// One fault too many refuses the text, with the first as the cause.
    pub(super) fn leave_out(&mut self, fault: Error) -> Result<()> {
        self.left_out.push(fault);
        self.patience = self.patience.checked_sub(1).ok_or_else(|| self.left_out[0].clone())?;
        Ok(())
    }

    /// Refuses a text that holds faults alone.
    pub(super) fn check_not_all_faulty(&self) -> Result<()> {
        self.left_out.first().filter(|_| self.puzzles.is_empty()).cloned().map_or(Ok(()), Err)
    }
}
