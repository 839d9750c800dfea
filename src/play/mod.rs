//! A game in progress and what is kept of it. Pure: the browser is reached through `platform`.

pub mod design;
pub mod drawing;
pub mod game;
pub mod history;
pub mod input;
pub mod route;
pub mod storage;

#[cfg(test)]
mod tests;
