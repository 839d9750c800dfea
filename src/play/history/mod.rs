//! Finished games, and everything that is worked out from them.

pub mod day;
pub mod day_card;
pub mod record;
pub mod results;
pub mod share;
pub mod statistics;
pub mod streaks;
