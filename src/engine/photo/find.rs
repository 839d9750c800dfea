//! Finds the places in a picture that are ruled like a 9x9 grid.

use image::{GrayImage, imageops};

use super::decode::shrink;
use super::lattice::{Lattice, Node};
use super::mesh::Mesh;
use super::point::Point;
use super::squares::{self, Square};

/// How many squares are tried at each threshold, which bounds the time that any picture takes.
const MOST_SQUARES: usize = 14;
/// The narrowest cell whose digit could be read, in pixels.
const NARROWEST: f32 = 9.0;
/// A grid this plain needs no second look from another of its squares.
const PLAIN: f32 = 0.75;

struct Found {
    mesh: Mesh,
    /// How much of the ruling shows, from 0 to 1.
    plainness: f32,
}

/// The likeliest first. The search is made on a copy of `pixels` pixels.
pub fn grids(picture: &GrayImage, pixels: f32) -> Vec<Mesh> {
    let mut small = imageops::blur(&shrink(picture, pixels), 0.9);
    let mut surroundings = imageops::fast_blur(&small, 5.0);
    let mut found = Vec::new();
    // Dark lines first, then light ones.
    for _ in 0..2 {
        for margin in [4, 1] {
            search(&small, squares::find(&small, &surroundings, margin), &mut found);
        }
        imageops::invert(&mut small);
        imageops::invert(&mut surroundings);
    }
    // Of two grids, the larger is the one that was aimed at, and the smaller may be yesterday's answer.
    let rank = |grid: &Found| grid.plainness * grid.mesh.cell_size().sqrt();
    found.sort_by(|a, b| rank(b).total_cmp(&rank(a)));

    let scale = |of: fn(&GrayImage) -> u32| of(picture) as f32 / of(&small) as f32;
    let enlarge =
        |Point(x, y)| Point((x + 0.5) * scale(GrayImage::width) - 0.5, (y + 0.5) * scale(GrayImage::height) - 0.5);
    found.iter().map(|grid| Mesh(grid.mesh.0.map(|row| row.map(enlarge)))).collect()
}

fn middle(square: &Square) -> Point {
    (square[0] + square[2]) * 0.5
}

fn width(square: &Square) -> f32 {
    (square[2] - square[0]).length() / std::f32::consts::SQRT_2
}

fn search(picture: &GrayImage, mut squares: Vec<Square>, found: &mut Vec<Found>) {
    squares.sort_by(|a, b| width(b).total_cmp(&width(a)));
    let mut tried = 0;
    // Going by strides tries every size of square early, however many there are of each.
    let stride = squares.len().div_ceil(MOST_SQUARES).max(1);
    for square in (0..stride).flat_map(|first| squares.iter().skip(first).step_by(stride)) {
        if found.iter().any(|grid| grid.plainness > PLAIN && grid.mesh.covers(middle(square))) {
            continue;
        }
        for span in [1, 3].into_iter().filter(|&span| width(square) / span as f32 >= NARROWEST) {
            if let Some(grid) = Lattice::grow(picture, square, span).and_then(|lattice| best_grid(lattice, span)) {
                keep(grid, found);
            }
        }
        tried += 1;
        if tried == MOST_SQUARES {
            break;
        }
    }
}

/// Of two findings of one grid, the plainer stays.
fn keep(grid: Found, found: &mut Vec<Found>) {
    let size = grid.mesh.cell_size();
    let is_same = |other: &&mut Found| {
        (other.mesh.at(4.5, 4.5) - grid.mesh.at(4.5, 4.5)).length() < 0.3 * size
            && (other.mesh.cell_size() - size).abs() < 0.1 * size
    };
    match found.iter_mut().find(is_same) {
        Some(other) if other.plainness < grid.plainness => *other = grid,
        Some(_) => {}
        None => found.push(grid),
    }
}

fn square_of(first: i32, last: i32) -> impl Iterator<Item = Node> {
    (first..=last).flat_map(move |row| (first..=last).map(move |column| (column, row)))
}

/// The nine cells by nine of a lattice that are most like a grid.
fn best_grid(lattice: Lattice, span: i32) -> Option<Found> {
    let first = span - 9;
    let edges: Vec<_> = square_of(first, 9).map(|node| lattice.edges(node)).collect();
    let edges_at = |column: i32, row: i32| edges[((row - first) * (10 - first) + column - first) as usize];
    let corners = square_of(first, 0).filter(|corner| corner.0 % span == 0 && corner.1 % span == 0);
    let scored = corners.map(|(left, top)| (plainness(&|column, row| edges_at(left + column, top + row)), left, top));
    let (_, left, top) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|best| best.0 > 0.25)?;

    let nodes: Vec<_> = square_of(0, 9).map(|(column, row)| (left + column, top + row)).collect();
    let lattice = lattice.narrow_to(&nodes)?;
    let edges: Vec<_> = nodes.iter().map(|&node| lattice.edges(node)).collect();
    let plainness = plainness(&|column, row| edges[(row * 10 + column) as usize]);
    let mesh =
        Mesh(std::array::from_fn(|row| std::array::from_fn(|column| lattice.frame(nodes[row * 10 + column]).at)));
    (plainness > 0.3).then_some(Found { mesh, plainness })
}

/// The mean of a grid's edges.
fn plainness(edges_at: &dyn Fn(i32, i32) -> [f32; 2]) -> f32 {
    // The lines between boxes show when the others do not, and many apps draw no border.
    const WEIGHTS: [f32; 10] = [0.6, 1.0, 1.0, 2.0, 1.0, 1.0, 2.0, 1.0, 1.0, 0.6];
    let line = |line: i32| (0..9).map(|cell| edges_at(cell, line)[0] + edges_at(line, cell)[1]).sum::<f32>() / 18.0;
    (0..).zip(WEIGHTS).map(|(index, weight)| weight * line(index)).sum::<f32>() / WEIGHTS.iter().sum::<f32>()
}
