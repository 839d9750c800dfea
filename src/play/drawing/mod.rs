//! How a board looks, as plain data.

pub mod grid_art;
pub mod grid_look;
pub mod mark_places;
