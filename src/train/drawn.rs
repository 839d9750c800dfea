//! Draws cells as newspapers and apps show them, and spoils them as cameras do.

use image::GrayImage;

use super::fonts::{Font, HEIGHT};
use super::{Example, axes, between, chance, jitter, turn};
use crate::engine::photo::network::OTHER;
use crate::engine::photo::patch::{CELL, Patch, Pixels, SIDE};
use crate::engine::photo::point::Point;
use crate::engine::rng::Rng;

/// How much ink covers each pixel, from 0 to 1.
struct Canvas(Pixels);

pub fn example(families: &[Vec<Font>], rng: &mut Rng) -> Example {
    let family = &families[rng.below(families.len())];
    let font = &family[rng.below(family.len())];
    let is_photo = chance(rng, 0.6);
    let mut canvas = Canvas([0.0; SIDE * SIDE]);
    let (glyph, class) = match rng.below(40) {
        0..=11 => (None, 0),
        12 => (Some(if chance(rng, 0.2) { 0 } else { 10 + rng.below(font.len() - 10) }), OTHER),
        roll => (Some(1 + roll % 9), 1 + roll % 9),
    };
    let (angle, class) = turn(class, rng);
    let (across, down) = axes(angle);
    match glyph {
        Some(glyph) => {
            let (height, at) = (between(rng, 0.37, 0.8), Point(jitter(rng, 0.15), jitter(rng, 0.17)));
            let width = height * (1.0 + jitter(rng, 0.3));
            canvas.stamp(&font[glyph], at, across * width, down * height + across * (height * jitter(rng, 0.15)), 1.0);
        }
        None if is_photo => canvas.stain(font, rng),
        None if chance(rng, 0.85) => canvas.pencil(font, across, down, rng),
        None => {}
    }
    if is_photo && glyph.is_some() && chance(rng, 0.2) {
        canvas.stain(font, rng);
    }
    if !is_photo && chance(rng, 0.12) {
        canvas.highlight(rng);
    }
    canvas.rule(is_photo, rng);
    let blur = if is_photo { between(rng, 0.3, 1.7) } else { between(rng, 0.2, 0.7) };
    let (blur_across, blur_down) = (blur * (1.0 + jitter(rng, 0.4)), blur * (1.0 + jitter(rng, 0.4)));
    let ink = blurred(&blurred(&canvas.0, blur_across), blur_down);

    // The contrast that a digit has after so much blur.
    let strength =
        if glyph.is_some() { Patch::new(&ink.map(|ink| -ink)).contrast } else { 1.0 / (1.0 + blur * blur / 2.0) };
    let (noise, shade) = if is_photo { (between(rng, 0.0, 0.16), 0.02) } else { (between(rng, 0.0, 0.03), 0.0) };
    let slope = Point(jitter(rng, shade), jitter(rng, shade));
    let sign = if !is_photo && chance(rng, 0.3) { 100.0 } else { -100.0 };
    let greys = std::array::from_fn(|at| {
        let fault = between(rng, -noise, noise) + slope.0 * (at % SIDE) as f32 + slope.1 * (at / SIDE) as f32;
        sign * (ink[at] + strength * fault)
    });
    let usual =
        100.0 * strength * if glyph.is_some() { between(rng, 0.7, 1.9).powi(2) } else { between(rng, 0.8, 1.5) };
    (Patch::new(&greys).input(usual), class)
}

impl Canvas {
    /// Calls `ink` with each pixel's place, in cells from the middle, and the ink that is there.
    fn paint(&mut self, ink: impl Fn(Point, f32) -> f32) {
        let place = |pixel: usize| (pixel as f32 - (SIDE - 1) as f32 / 2.0) / CELL as f32;
        for (y, row) in self.0.chunks_mut(SIDE).enumerate() {
            row.iter_mut().enumerate().for_each(|(x, old)| *old = ink(Point(place(x), place(y)), *old));
        }
    }

    /// `across` and `down` are each as long as the glyph is to be tall, before any stretching.
    fn stamp(&mut self, glyph: &GrayImage, at: Point, across: Point, down: Point, strength: f32) {
        let middle = Point(glyph.width() as f32 - 1.0, glyph.height() as f32 - 1.0) * 0.5;
        let scale = HEIGHT / across.cross(down);
        self.paint(|place, old| {
            let source = middle + Point((place - at).cross(down), across.cross(place - at)) * scale;
            if source.is_in(glyph) { old.max(strength * source.grey_in(glyph) / 255.0) } else { old }
        });
    }

    /// Pencil marks: each in its own place of nine, or in a row across the middle or the top.
    fn pencil(&mut self, font: &Font, across: Point, down: Point, rng: &mut Rng) {
        let (share, strength, height) = (between(rng, 0.05, 0.75), between(rng, 0.4, 1.0), between(rng, 0.15, 0.27));
        let mut digits: Vec<usize> = (1..=9).filter(|_| chance(rng, share)).collect();
        let (is_row, pitch) = (chance(rng, 0.3), between(rng, 0.25, 0.33));
        let row = if chance(rng, 0.7) { 0.0 } else { -0.3 };
        if is_row {
            rng.shuffle(&mut digits);
            digits.truncate(1 + rng.below(5));
        }
        let shift = Point(jitter(rng, 0.06), jitter(rng, 0.06));
        for (index, &digit) in digits.iter().enumerate() {
            let (x, y) = if is_row {
                ((index as f32 - (digits.len() - 1) as f32 / 2.0) * 0.78 * height, row)
            } else {
                ((((digit - 1) % 3) as f32 - 1.0) * pitch, (((digit - 1) / 3) as f32 - 1.0) * pitch)
            };
            self.stamp(&font[digit], shift + across * x + down * y, across * height, down * height, strength);
        }
    }

    /// Print that shows through from the other side, a speck, or a crease.
    fn stain(&mut self, font: &Font, rng: &mut Rng) {
        let at = Point(jitter(rng, 0.6), jitter(rng, 0.6));
        match rng.below(4) {
            0 => {
                let (height, glyph) = (between(rng, 0.3, 1.0), &font[rng.below(font.len())]);
                self.stamp(glyph, at, Point(-height, 0.0), Point(0.0, height), between(rng, 0.03, 0.18));
            }
            1 => {
                let (radius, strength) = (between(rng, 0.02, 0.09), between(rng, 0.2, 1.0));
                self.paint(|place, old| if (place - at).length() < radius { old.max(strength) } else { old });
            }
            2 => {
                let (along, strength) = (axes(between(rng, 0.0, 3.2)).0, between(rng, -0.3, 0.3));
                self.paint(|place, old| old + strength * (1.0 - (place - at).cross(along).abs() / 0.07).max(0.0));
            }
            _ => {}
        }
    }

    /// A disc or a ring behind the digit, as some apps mark a given or the selection.
    fn highlight(&mut self, rng: &mut Rng) {
        let (radius, outside) = (between(rng, 0.41, 0.5), between(rng, -0.5, 1.0));
        let width = if chance(rng, 0.3) { 0.05 } else { 1.0 };
        self.paint(|place, old| if (radius..radius + width).contains(&place.length()) { outside } else { old });
    }

    /// The lines around the cell, which reach into the patch when they are thick or were not found exactly.
    fn rule(&mut self, is_photo: bool, rng: &mut Rng) {
        for outwards in [Point(1.0, 0.0), Point(-1.0, 0.0), Point(0.0, 1.0), Point(0.0, -1.0)] {
            let (middle, half) = (0.5 + jitter(rng, if is_photo { 0.14 } else { 0.06 }), between(rng, 0.015, 0.07));
            let strength = between(rng, if is_photo { 0.2 } else { -0.5 }, 1.3);
            self.paint(|place, old| {
                let distance = (place.0 * outwards.0 + place.1 * outwards.1 - middle).abs();
                old + (strength - old) * ((half - distance) * CELL as f32 + 0.5).clamp(0.0, 1.0)
            });
        }
    }
}

/// A Gaussian blur down the columns, with rows and columns then swapped, so that twice over it blurs both ways.
fn blurred(pixels: &Pixels, sigma: f32) -> Pixels {
    let weights: [f32; 9] = std::array::from_fn(|tap| (-0.5 * ((tap as f32 - 4.0) / sigma).powi(2)).exp().max(1e-9));
    let (total, mut sums): (f32, _) = (weights.iter().sum(), [[0.0; SIDE]; SIDE]);
    for (y, row) in sums.iter_mut().enumerate() {
        for (tap, weight) in weights.iter().enumerate() {
            let source = &pixels[(y + tap).saturating_sub(4).min(SIDE - 1) * SIDE..][..SIDE];
            row.iter_mut().zip(source).for_each(|(sum, pixel)| *sum += weight * pixel);
        }
    }
    std::array::from_fn(|at| sums[at % SIDE][at / SIDE] / total)
}
