//! What the app learns about its player, and does with it.

pub mod refresher;
pub mod skills;
