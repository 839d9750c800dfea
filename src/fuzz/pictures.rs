//! The picture reader, on pixels. Decoding a file is left to the `image` crate, which is fuzzed by its makers.

use image::{GrayImage, Luma};

use super::accepted;
use crate::engine::photo::network::TRAINED;
use crate::engine::photo::{SEARCH_SIZES, find, read_with};

/// An input is small, so each of its bytes is this many pixels wide.
const ZOOM: u32 = 3;

/// A byte for the width, and then the greys. It is accepted if it is ruled like a grid.
pub fn pixels(bytes: &[u8]) -> bool {
    let Some((&width, greys)) = bytes.split_first() else { return false };
    let width = u32::from(width);
    let Some(height) = (greys.len() as u32).checked_div(width).filter(|&height| height > 0) else { return false };
    let grey = |x: u32, y: u32| Luma([greys[(y / ZOOM * width + x / ZOOM) as usize]]);
    let picture = GrayImage::from_fn(width * ZOOM, height * ZOOM, grey);
    if let Some(reading) = accepted(read_with(&picture, &TRAINED)) {
        assert_eq!(reading.is_fair, crate::count_solutions(&reading.givens) == Some(1));
    }
    !find::grids(&picture, SEARCH_SIZES[0]).is_empty()
}

pub fn seeds() -> Vec<String> {
    const SIDE: usize = 86;
    let grey = |at: usize| if at % SIDE % 9 == 2 || at / SIDE % 9 == 2 { '#' } else { '~' };
    vec![std::iter::once(char::from(SIDE as u8)).chain((0..SIDE * SIDE).map(grey)).collect()]
}
