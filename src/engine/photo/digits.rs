//! Reads the cells of one grid, whichever way up it lies.

use image::{GrayImage, imageops};

use super::mesh::Mesh;
use super::network::{CLASSES, Chances, Network, OTHER};
use super::patch::{self, CELL, Patch};

/// How many of the boldest cells decide which way is up.
const SAMPLE: usize = 14;
/// A cell with less than this share of a usual digit's contrast is empty.
const FAINTEST: f32 = 0.06;

/// The mesh turned upright, and what each of its cells may hold.
pub fn read(picture: &GrayImage, mut mesh: Mesh, network: &Network) -> (Mesh, Vec<Chances>) {
    let mut grid = mesh.straighten(picture, CELL as u32);
    let mut best = (f32::MIN, mesh.clone(), patch::cut(&grid));
    for _ in 0..4 {
        let patches = patch::cut(&grid);
        let score = uprightness(&patches, network);
        if score > best.0 {
            best = (score, mesh.clone(), patches);
        }
        (mesh, grid) = (mesh.turned(), imageops::rotate270(&grid));
    }
    let (_, mesh, patches) = best;
    let usual = patch::usual_contrast(&patches);
    let chances = patches.iter().enumerate().map(|(cell, patch)| {
        let mut chances = [0.0; CLASSES];
        if patch.contrast < FAINTEST * usual {
            chances[0] = 1.0;
        } else {
            chances = network.classify(&patch.input(usual));
        }
        // The edge of the picture may have cut off a digit, or the part that tells it from another.
        let (x, y) = ((cell % 9) as f32, (cell / 9) as f32);
        let inner_corners = [(0.3, 0.3), (0.7, 0.3), (0.3, 0.7), (0.7, 0.7)];
        if !inner_corners.iter().all(|corner| mesh.at(x + corner.0, y + corner.1).is_in(picture)) {
            chances = chances.map(|chance| chance / 2.0);
            chances[OTHER] += 0.5;
        }
        chances
    });
    let chances = chances.collect();
    (mesh, chances)
}

fn uprightness(patches: &[Patch], network: &Network) -> f32 {
    let usual = patch::usual_contrast(patches);
    let boldest = patch::by_contrast(patches).into_iter().take(SAMPLE);
    boldest.map(|cell| network.classify(&patches[cell].input(usual))[1..OTHER].iter().sum::<f32>()).sum()
}
