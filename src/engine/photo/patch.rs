//! Cuts a straightened grid into patches that look alike whatever the colours of paper and ink.

use image::GrayImage;

/// The width of a straightened cell, in pixels.
pub const CELL: usize = 32;
/// The width of its middle, which the network sees.
pub const SIDE: usize = 28;

pub type Pixels = [f32; SIDE * SIDE];

#[derive(Clone)]
pub struct Patch {
    /// How far each pixel is from the paper's grey, towards the ink's.
    ink: Pixels,
    /// The strongest ink near the middle, in grey levels.
    pub contrast: f32,
}

impl Patch {
    /// Each cell has its own paper and ink, as an app may highlight one, or show it light on dark.
    pub fn new(greys: &Pixels) -> Self {
        let ranked = |margin: usize, share: f32| {
            let rows = greys.chunks(SIDE).take(SIDE - margin).skip(margin);
            let mut inner: Vec<f32> = rows.flat_map(|row| &row[margin..SIDE - margin]).copied().collect();
            let rank = (inner.len() as f32 * share) as usize;
            *inner.select_nth_unstable_by(rank, f32::total_cmp).1
        };
        let paper = ranked(2, 0.5);
        let (dark, light) = (paper - ranked(6, 0.03), ranked(6, 0.97) - paper);
        // Blur spreads dark ink until the paper beside it seems the exception, so light ink has to be clearly so.
        let (sign, contrast) = if light > 1.5 * dark { (1.0, light) } else { (-1.0, dark) };
        Self { ink: greys.map(|grey| (grey - paper) * sign), contrast }
    }

    /// The network's input. What is much fainter than the grid's `usual` digit stays faint: it may be a stain, or
    /// print on the other side of the page.
    pub fn input(&self, usual: f32) -> Pixels {
        let scale = self.contrast.max(0.5 * usual).max(1.0);
        self.ink.map(|ink| (ink / scale).clamp(-1.0, 1.5))
    }
}

/// The 81 cells of a grid that was straightened to [`CELL`].
pub fn cut(grid: &GrayImage) -> Vec<Patch> {
    let start = |cell: usize| cell * CELL + (CELL - SIDE) / 2;
    let grey =
        |cell: usize, at: usize| grid.as_raw()[(start(cell / 9) + at / SIDE) * 9 * CELL + start(cell % 9) + at % SIDE];
    (0..81).map(|cell| Patch::new(&std::array::from_fn(|at| grey(cell, at).into()))).collect()
}

/// The cells, from the strongest ink to the faintest.
pub fn by_contrast(patches: &[Patch]) -> Vec<usize> {
    let mut cells: Vec<_> = (0..patches.len()).collect();
    cells.sort_by(|&a, &b| patches[b].contrast.total_cmp(&patches[a].contrast));
    cells
}

/// The contrast of a usual digit. A fair puzzle has at least 17, so the twelfth strongest cell is one.
pub fn usual_contrast(patches: &[Patch]) -> f32 {
    patches[by_contrast(patches)[11]].contrast
}
