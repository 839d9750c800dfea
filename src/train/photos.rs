//! Cells cut from labelled photos.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use image::GrayImage;

use super::{Example, axes, between, jitter, turn};
use crate::engine::photo::network::Network;
use crate::engine::photo::patch::{self, CELL, Patch, SIDE};
use crate::engine::photo::point::Point;
use crate::engine::photo::{SEARCH_SIZES, decode, digits, find, is_held_out};
use crate::engine::rng::Rng;

#[derive(Clone)]
pub struct Cell {
    grid: Rc<GrayImage>,
    usual_contrast: f32,
    index: usize,
    class: usize,
}

/// `givens.txt` in the folder has a line for each photo: its file's name, and its 81 cells.
pub fn load(folder: &Path, network: &Network) -> Result<Vec<Cell>, Box<dyn Error>> {
    let (labels, mut cells) = (fs::read_to_string(folder.join("givens.txt"))?, Vec::new());
    let photos: Vec<_> = labels.lines().filter_map(|line| line.split_once(' ')).collect();
    for (name, givens) in photos.iter().filter(|(_, givens)| !is_held_out(givens)) {
        let picture = decode(&fs::read(folder.join(name))?)?;
        let classes: Vec<_> = givens.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as usize).collect();
        // The labels do not say where the grid is, so it is used only where the reading mostly agrees with them.
        let mut readings =
            find::grids(&picture, SEARCH_SIZES[0]).into_iter().map(|mesh| digits::read(&picture, mesh, network));
        let agreeing = readings.find(|(_, chances)| {
            chances.iter().zip(&classes).filter(|(chances, class)| chances[**class] > 0.3).count() >= 66
        });
        let Some((mesh, _)) = agreeing else {
            eprintln!("{name} is left out, as its grid was not found.");
            continue;
        };
        let grid = Rc::new(mesh.straighten(&picture, CELL as u32));
        let usual_contrast = patch::usual_contrast(&patch::cut(&grid));
        // A puzzle that was photographed many times should not crowd out the others.
        let copies = 6_usize.div_ceil(photos.iter().filter(|photo| photo.1 == *givens).count());
        for (index, &class) in classes.iter().enumerate() {
            let cell = Cell { grid: grid.clone(), usual_contrast, index, class };
            cells.extend(std::iter::repeat_n(cell, copies * if class == 0 { 1 } else { 4 }));
        }
    }
    Ok(cells)
}

impl Cell {
    /// The cell, a little moved, turned and stretched.
    pub fn example(&self, rng: &mut Rng) -> Example {
        let (angle, class) = turn(self.class, rng);
        let ((across, down), scale) = (axes(angle), 1.0 + jitter(rng, 0.18));
        let (across, down) = (across * (scale + jitter(rng, 0.12)), down * scale);
        let mut middle = |cell: usize| (cell as f32 + 0.5 + jitter(rng, 0.12)) * CELL as f32 - 0.5;
        let middle = Point(middle(self.index % 9), middle(self.index / 9));
        let offset = |pixel: usize| pixel as f32 - (SIDE - 1) as f32 / 2.0;
        let greys = std::array::from_fn(|at| {
            (middle + across * offset(at % SIDE) + down * offset(at / SIDE)).grey_in(&self.grid)
        });
        (Patch::new(&greys).input(self.usual_contrast * between(rng, 0.7, 1.5)), class)
    }
}
