//! The board widget, which draws every digit grid: in play, in Help, in drills, in previews, in the designer and on paper.
//!
//! Its owner gives [`Board`] a [`BoardState`] and hears [`Gesture`]s. The widget owns its elements and patches those that
//! differ from the state. It is the only place that does: everything around it is ordinary Yew.

mod art;
mod cell;
mod cells;
mod component;
mod cosmetics;
mod element;
mod gestures;
mod lines;
mod names;
mod notes;
mod paint;
mod signs;
mod skin;
mod state;
mod style;
pub mod tracing;
mod value;
mod widget;
mod words;

pub use self::art::picture;
pub use self::component::Board;
pub use self::gestures::{Gesture, Pointer, cell_entered};
pub use self::paint::{colour_name, swatch};
pub use self::skin::Skin;
pub use self::state::BoardState;
pub use self::style::cell_classes;
pub use self::words::describe;
