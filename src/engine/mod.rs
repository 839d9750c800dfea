//! Puzzles, rules, generators, solvers and tutors. Pure and deterministic: no clock, no hash order, and no floats
//! outside [`photo`].

// First, so that every module has its macros.
#[macro_use]
pub mod text;

pub mod almanac;
mod bits;
pub mod budget;
pub mod catalogue;
pub mod countdown;
pub mod date;
pub mod drills;
pub mod error;
pub mod formats;
pub mod game;
pub mod glossary;
pub mod grid;
pub mod jobs;
pub mod link;
pub mod multiverse;
pub mod path;
pub mod photo;
pub mod position;
pub mod queens;
pub mod recipe;
pub mod review;
pub mod rng;
pub mod series;
pub mod step;
pub mod sudoku;
pub mod variant;
pub mod why;

#[cfg(test)]
mod brevity_tests;
#[cfg(test)]
pub mod corpus;
