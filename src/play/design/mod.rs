//! The designer without its screen: drafts, the selection, and every tool as a function on a grid.

mod actions;
mod apply;
mod cage_form;
mod check_status;
mod clue_form;
mod draft;
mod drawing;
mod editor;
mod fields;
pub mod findings;
mod form;
mod items;
mod keys;
mod own_rules;
mod placing;
mod selection;
mod setup;
mod start;
#[cfg(test)]
mod tests;
mod tools;

pub use actions::{Action, Item};
pub use apply::Outcome;
pub use check_status::{CheckStatus, as_game};
pub use draft::{DRAFT_PREFIX, Draft, check_draft, title};
pub use editor::{Editor, TextField};
pub use fields::{Control, Field, Widget};
pub use keys::{DesignKey, KeyContext};
pub use selection::Selection;
pub use start::{designable, open};
pub use tools::{GROUPS, TOOLS, Tool, update_label};
