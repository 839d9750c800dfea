//! Puzzles whose clues are drawn on the grid or round it: lines, dots, circles and numbers outside.
//!
//! `lay` adds clues for as long as a solution is left, so the solution is made to fit the clues and they can be long
//! and symmetric. `propose` finds it clues to choose from, in the space that `room` says is free. A `draft` then gets
//! the givens that logic still needs, and loses all that it does not. For a hard one, `refine` redraws clues until they
//! stand in for the givens. `compose` makes drafts until one is of the level.

mod compose;
mod draft;
mod kind;
mod lay;
mod lines;
mod propose;
mod refine;
mod room;

pub use kind::Drawn;
pub(super) use lay::{FULL_COVER, Plan};
