//! Places in a picture, in pixels. A pixel's centre has whole coordinates.

use std::ops::{Add, Mul, Sub};

use image::GrayImage;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point(pub f32, pub f32);

impl Point {
    pub fn length(self) -> f32 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    /// The area of the parallelogram on both, which is positive if `other` lies clockwise on the screen.
    pub fn cross(self, other: Self) -> f32 {
        self.0 * other.1 - self.1 * other.0
    }

    pub fn is_in(self, picture: &GrayImage) -> bool {
        (0.0..picture.width() as f32).contains(&self.0) && (0.0..picture.height() as f32).contains(&self.1)
    }

    /// The grey here, between pixels. Past the picture's edge, the edge goes on.
    pub fn grey_in(self, picture: &GrayImage) -> f32 {
        let (width, height, pixels) = (picture.width() as usize, picture.height() as usize, picture.as_raw());
        let (x, y) = (self.0.clamp(0.0, (width - 1) as f32), self.1.clamp(0.0, (height - 1) as f32));
        let (left, top) = (x as usize, y as usize);
        let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let row =
            |row: usize| mix(pixels[row * width + left].into(), pixels[row * width + right].into(), x - left as f32);
        mix(row(top), row(bottom), y - top as f32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}
