//! What keys and gestures mean, apart from the browser that sends them.

pub mod camera;
pub mod countdown_input;
pub mod dial;
pub mod grid_input;
pub mod keymap;
pub mod notation_keys;
pub mod selecting;
pub mod stroke;
#[cfg(test)]
mod tests;
pub mod tools;
pub mod total;
pub mod typed_grid;
