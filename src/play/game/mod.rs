//! A game in progress: which one it is, its moves, its clock and its hints.

pub mod as_daily;
pub mod clock;
pub mod effort;
pub mod hint;
pub mod identity;
pub mod journal;
pub mod progress;
pub mod session;
pub mod slot;
pub mod times;
pub mod trace;
pub mod withheld;
