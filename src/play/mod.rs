//! A game in progress and what is kept of it. Pure: the browser is reached through `platform`.

pub mod backup;
pub mod camera;
pub mod clock;
pub mod countdown_input;
pub mod day;
pub mod day_card;
pub mod design;
pub mod dial;
pub mod drills;
pub mod effort;
pub mod grid_art;
pub mod grid_input;
pub mod grid_look;
pub mod hint;
pub mod keymap;
pub mod record;
pub mod results;
pub mod route;
pub mod save;
pub mod session;
pub mod settings;
pub mod share;
pub mod slot;
pub mod statistics;
pub mod store;
pub mod streaks;
pub mod stroke;

#[cfg(test)]
mod tests;
