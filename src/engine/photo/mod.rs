//! Reads a 9x9 Sudoku from a photo or a screenshot. See docs/pictures.md.
//!
//! This is the one part of the engine that uses floats. Nothing that it gives is made again from a seed.

mod decode;
pub(crate) mod digits;
pub(crate) mod find;
mod lattice;
pub(crate) mod mesh;
pub(crate) mod network;
pub(crate) mod patch;
pub(crate) mod point;
mod settle;
mod squares;
#[cfg(test)]
mod tests;

pub use decode::{MOST_BYTES, decode, is_picture};
use image::GrayImage;
use mesh::Mesh;
use network::{Network, OTHER, TRAINED};
use serde::{Deserialize, Serialize};
use settle::Settled;

use super::error::{Result, refuse};

/// The sizes at which a grid is looked for, in pixels. The second is for one that is small in its picture.
pub(crate) const SEARCH_SIZES: [f32; 2] = [450_000.0, 2_500_000.0];
/// How many of the places that look like a grid are read, at each size.
const MOST_GRIDS: usize = 4;
/// With fewer clear digits, a grid is taken for something else, such as a crossword.
const FEWEST_DIGITS: usize = 10;
/// The width of a cell in the picture that is shown to the player.
const SHOWN_CELL: u32 = 56;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The 81 cells, with `.` for an empty one.
    pub givens: String,
    /// The cells that a person should compare with the picture.
    pub doubtful: Vec<usize>,
    /// Whether the givens have exactly one solution. If not, something was misread, or the puzzle is faulty.
    pub is_fair: bool,
    /// The grid, straightened and upright: a square of greys, row by row.
    pub greys: Vec<u8>,
}

/// Reads the puzzle in a JPEG or PNG file.
pub fn read(bytes: &[u8]) -> Result<Reading> {
    read_with(&decode(bytes)?, &TRAINED)
}

struct Candidate {
    mesh: Mesh,
    settled: Settled,
    clear_digits: usize,
}

pub(crate) fn read_with(picture: &GrayImage, network: &Network) -> Result<Reading> {
    let (mut best, mut has_grid) = (None::<Candidate>, false);
    let sizes = if picture.len() as f32 > 1.5 * SEARCH_SIZES[0] { &SEARCH_SIZES[..] } else { &SEARCH_SIZES[..1] };
    for mesh in sizes.iter().flat_map(|&size| find::grids(picture, size).into_iter().take(MOST_GRIDS)) {
        has_grid = true;
        // Another grid's fair puzzle must not stand in for the one that was aimed at.
        if best.as_ref().is_some_and(|best| !best.mesh.covers(mesh.at(4.5, 4.5))) {
            continue;
        }
        let (mesh, chances) = digits::read(picture, mesh, network);
        let clear_digits = chances.iter().filter(|cell| cell[1..OTHER].iter().any(|&chance| chance > 0.8)).count();
        let others = chances.iter().filter(|cell| cell[OTHER] > 0.5).count();
        if clear_digits < FEWEST_DIGITS.max(others) {
            continue;
        }
        let settled = settle::settle(&chances);
        let is_fair = settled.is_fair;
        if is_fair || best.as_ref().is_none_or(|best| clear_digits > best.clear_digits) {
            best = Some(Candidate { mesh, settled, clear_digits });
        }
        if is_fair {
            break;
        }
    }
    match best {
        Some(Candidate { mesh, settled: Settled { digits, doubtful, is_fair }, .. }) => {
            let greys = brightened(&mesh.straighten(picture, SHOWN_CELL));
            Ok(Reading { givens: settle::line(&digits), doubtful, is_fair, greys })
        }
        None if has_grid => {
            refuse!("photo-too-few-digits")
        }
        None => {
            refuse!("photo-no-grid")
        }
    }
}

/// The greys, spread from black to white, as a photo of newsprint is dim.
fn brightened(greys: &[u8]) -> Vec<u8> {
    let (darkest, lightest) = greys.iter().fold((u8::MAX, 0), |(low, high), &grey| (grey.min(low), grey.max(high)));
    greys.iter().map(|&grey| (u32::from(grey - darkest) * 255 / u32::from(lightest - darkest).max(1)) as u8).collect()
}

/// Whether the photos of a puzzle are kept from training, to measure the reader by. A third of all puzzles are.
#[cfg(any(test, feature = "train"))]
pub(crate) fn is_held_out(givens: &str) -> bool {
    super::rng::fingerprint(givens).is_multiple_of(3)
}
