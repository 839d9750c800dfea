//! Gridlings: fair puzzles with hints that explain.
//!
//! Imports run one way: `ui` → `platform` → `play` → `engine`. The command line uses the engine alone.

// The browser build uses the whole engine, so unused code is judged there.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod engine;

#[cfg(any(test, feature = "fuzz", target_arch = "wasm32"))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod play;

// Public only for src/bin/fuzz.rs. It is no part of the API.
#[cfg(any(test, feature = "fuzz"))]
#[doc(hidden)]
pub mod fuzz;

#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
mod ui;
#[cfg(target_arch = "wasm32")]
pub use ui::run_app;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run_cli;

pub use engine::grid::search::classic::count_solutions;
