//! Trains the picture reader's network. `scripts/train` runs it, and docs/pictures.md says on what.

mod descent;
mod drawn;
mod fonts;
mod photos;

use std::error::Error;
use std::path::{Path, PathBuf};

use descent::Descent;

use crate::engine::photo::network::OTHER;
use crate::engine::photo::patch::Pixels;
use crate::engine::photo::point::Point;
use crate::engine::rng::Rng;

const BATCHES: usize = 16_000;
const BATCH: usize = 48;
/// Until then, the network sees only drawn cells. It can then tell which way up each photo's grid lies.
const PHOTOS_FROM: usize = BATCHES / 10;

/// The network's input, and the class that it should give.
type Example = (Pixels, usize);

/// Gives the bytes of `weights.bin`.
pub fn train(photos: &Path, font_folders: &[PathBuf]) -> Result<Vec<u8>, Box<dyn Error>> {
    let (fonts, rng) = (fonts::load(font_folders)?, &mut Rng::named("train"));
    let (mut descent, mut cells, mut loss) = (Descent::new(rng), Vec::new(), 0.0);
    for batch in 0..BATCHES {
        if batch == PHOTOS_FROM {
            cells = photos::load(photos, &descent.network)?;
        }
        for _ in 0..BATCH {
            let photo = rng.pick(&cells).filter(|_| chance(rng, 0.35));
            let example = photo.map(|cell| cell.example(rng)).unwrap_or_else(|| drawn::example(&fonts, rng));
            loss += descent.learn(&example);
        }
        descent.step(batch as f32 / BATCHES as f32);
        if batch % 1000 == 999 {
            eprintln!(
                "Batch {} of {BATCHES}: loss {:.4}",
                batch + 1,
                std::mem::take(&mut loss) / (1000 * BATCH) as f32
            );
        }
    }
    Ok(descent.into_bytes())
}

fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.below(1 << 20) as f32 / (1 << 20) as f32
}

fn chance(rng: &mut Rng, share: f32) -> bool {
    between(rng, 0.0, 1.0) < share
}

/// Most often near zero, and never beyond `most`.
fn jitter(rng: &mut Rng, most: f32) -> f32 {
    (between(rng, -most, most) + between(rng, -most, most)) / 2.0
}

/// An angle at which to show a cell that holds `class`, and the class that it then is.
fn turn(class: usize, rng: &mut Rng) -> (f32, usize) {
    // Upside down, these could pass for digits.
    let turns: &[f32] = if matches!(class, 1 | 6 | 8 | 9) { &[1.0, 3.0] } else { &[1.0, 2.0, 2.0, 3.0] };
    let quarters = if chance(rng, 0.15) { turns[rng.below(turns.len())] } else { 0.0 };
    (
        quarters * std::f32::consts::FRAC_PI_2 + jitter(rng, 0.12),
        if quarters > 0.0 && class > 0 { OTHER } else { class },
    )
}

/// Unit steps across and down, turned by an angle.
fn axes(angle: f32) -> (Point, Point) {
    let (sin, cos) = angle.sin_cos();
    (Point(cos, sin), Point(-sin, cos))
}
