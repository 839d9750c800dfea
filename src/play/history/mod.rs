//! Finished games, and everything that is worked out from them.

pub mod at_stake;
pub mod day;
pub mod day_card;
pub mod emoji;
pub mod idea;
pub mod record;
pub mod remark;
pub mod results;
pub mod share;
pub mod standing;
pub mod statistics;
pub mod streaks;
