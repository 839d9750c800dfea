//! Human solving techniques. Each is written once, and serves the grader, hints, Learn, Show me and drills.

mod als;
mod brevity;
mod bug;
mod cage_locked;
mod chains;
mod classic;
mod clues;
mod colouring;
mod constraint;
mod deadly;
mod deduction;
mod finder;
mod fish;
mod follow;
mod forcing;
mod franken;
mod grouped;
mod ladder;
mod links;
mod locked;
mod medusa;
mod petals;
mod propagate;
mod rectangles;
mod remote_pair;
mod rung;
mod scan;
mod singles;
mod solve;
mod subsets;
mod sue_de_coq;
mod sums;
#[cfg(test)]
mod sums_tests;
mod toolkit;
mod trial;
mod turbot;
mod tutor;
mod w_wing;
mod walkthrough;
mod why;
mod wings;

pub use deduction::{Candidate, Deduction};
pub use follow::advise;
pub use ladder::Technique;
pub use scan::Scan;
pub use solve::{Run, exhaust, run};
pub use toolkit::Toolkit;
pub use tutor::{instances, steps};
pub use why::why;

#[cfg(test)]
mod budget_tests;
#[cfg(test)]
mod corpus_tests;
#[cfg(test)]
mod published_tests;
#[cfg(test)]
pub mod tests;
