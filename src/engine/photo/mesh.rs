//! Where a 9x9 grid lies in a picture, and the picture straightened to it.

use image::{GrayImage, Luma};

use super::point::Point;

/// The grid's crossings, row by row.
#[derive(Clone, Debug)]
pub struct Mesh(pub [[Point; 10]; 10]);

impl Mesh {
    /// The place that is `x` cells across and `y` cells down.
    pub fn at(&self, x: f32, y: f32) -> Point {
        let (column, row) = ((x as usize).min(8), (y as usize).min(8));
        let mix = |from: Point, to: Point, share: f32| from + (to - from) * share;
        let along = |row: &[Point; 10]| mix(row[column], row[column + 1], x - column as f32);
        mix(along(&self.0[row]), along(&self.0[row + 1]), y - row as f32)
    }

    /// The same grid, with the next corner clockwise as its top left.
    pub fn turned(&self) -> Self {
        Self(std::array::from_fn(|row| std::array::from_fn(|column| self.0[column][9 - row])))
    }

    /// A cell's mean width, in pixels.
    pub fn cell_size(&self) -> f32 {
        ((self.0[9][9] - self.0[0][0]).cross(self.0[9][0] - self.0[0][9]).abs() / 162.0).sqrt()
    }

    pub fn covers(&self, point: Point) -> bool {
        let corners = [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]];
        (0..4).all(|side| (corners[(side + 1) % 4] - corners[side]).cross(point - corners[side]) > 0.0)
    }

    /// The grid alone, square and upright, with cells `cell` pixels wide.
    pub fn straighten(&self, picture: &GrayImage, cell: u32) -> GrayImage {
        // Thin strokes would fall between single samples.
        let samples = (self.cell_size() / cell as f32).ceil().clamp(1.0, 4.0) as u32;
        let place = |pixel: u32, sample: u32| (pixel as f32 + (sample as f32 + 0.5) / samples as f32) / cell as f32;
        GrayImage::from_fn(9 * cell, 9 * cell, |x, y| {
            let grey = |sample| self.at(place(x, sample % samples), place(y, sample / samples)).grey_in(picture);
            Luma([((0..samples * samples).map(grey).sum::<f32>() / (samples * samples) as f32).round() as u8])
        })
    }
}
