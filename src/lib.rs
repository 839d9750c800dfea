//! Gridlings: fair puzzles with hints that explain.
//!
//! Imports run one way: `ui` → `platform` → `play` → `engine`. The worker and the command line use the engine alone.

// Only the page and the worker together use the whole engine, so unused code is judged in a check of both.
#[cfg_attr(not(all(feature = "page", feature = "worker")), allow(dead_code, unused_imports, unused_macros))]
#[macro_use]
mod engine;

#[cfg(any(test, feature = "fuzz", feature = "page"))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod play;

// Public only for src/bin/fuzz.rs. It is no part of the API.
#[cfg(any(test, feature = "fuzz"))]
#[doc(hidden)]
pub mod fuzz;

// Likewise for src/bin/train.rs.
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod platform;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use ui::run_page;

#[cfg(all(target_arch = "wasm32", feature = "worker"))]
mod worker;
#[cfg(all(target_arch = "wasm32", feature = "worker"))]
pub use worker::run_worker;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run_cli;

pub use engine::grid::search::classic::count_solutions;
