//! The designer without its screen: drafts, the selection, and every tool as a function on a grid.

mod actions;
mod cage_form;
mod draft;
mod editor;
mod fields;
mod items;
mod keys;
mod placing;
mod selection;
mod setup;
mod standing;
mod start;
#[cfg(test)]
mod tests;
mod tools;

pub use actions::{Action, Outcome};
pub use draft::{DRAFT_PREFIX, Draft, check_draft};
pub use editor::{Editor, Words};
pub use fields::{Control, Field, Widget};
pub use items::Item;
pub use keys::{DesignKey, KeyContext};
pub use selection::Selection;
pub use standing::{Standing, as_game};
pub use start::{designable, open};
pub use tools::{GROUPS, TOOLS, Tool};
