//! What is stored, and how it is kept safe.

pub mod backup;
pub mod drills;
pub mod save;
pub mod settings;
pub mod store;
