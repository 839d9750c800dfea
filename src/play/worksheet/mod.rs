//! Worksheets without their screen: what a teacher asks for, the run that makes it, and its place on the paper.

mod batch;
mod layout;
mod plan;
#[cfg(test)]
mod tests;

pub use batch::{Batch, Puzzle, WORKSHEET_KEY};
pub use layout::{MARGIN, Paper, Sheet, Slot, paginate};
pub use plan::{Kind, MOST_PUZZLES, PER_PAGE, Plan};
