//! Racing a friend with no server: a link carries their result and pace, and this device keeps what it was sent.

pub mod friends;
pub mod link;
pub mod run;
pub mod standings;
