//! Everything about playing that needs no browser: games in progress, input, history, storage and the designer.

pub mod coach;
pub mod course;
pub mod design;
pub mod drawing;
pub mod exercise;
pub mod game;
pub mod history;
pub mod input;
pub mod race;
pub mod review;
pub mod route;
pub mod storage;
pub mod worksheet;

#[cfg(test)]
mod tests;
