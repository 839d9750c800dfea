//! What the app learns about its player, and does with it.

#[allow(dead_code, reason = "its callers are still to come")]
pub mod skills;
