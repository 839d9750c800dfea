//! Draws cages over a known solution.

use super::canvas::Canvas;
use super::derive::{Values, cage_clue};
use super::symmetry::CellSymmetry;
use crate::engine::grid::constraints::Operator;
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, Repeats};
use crate::engine::grid::{Cell, CellSet};
use crate::engine::rng::Rng;

/// The most rows or columns that a cage may span. Longer cages look like snakes.
const LONGEST_SIDE: usize = 4;
/// The largest product in a clue. Larger ones are tiresome to factorise, and do not fit in a cell's corner.
const LARGEST_PRODUCT: u64 = 2000;
/// Tries at a cover with no cage of one cell.
const DRAWINGS: usize = 6;

pub(super) struct CageMaker<'a> {
    pub canvas: &'a Canvas,
    pub mirrors: &'a CellSymmetry,
    pub values: &'a Values,
    pub layer: CageLayer,
    /// Each cage aims for one of these, picked at random.
    pub sizes: &'a [usize],
}

impl CageMaker<'_> {
    /// Covers `area`, which must have the symmetry. Unless `sizes` asks for them, cages of one cell are a last resort.
    pub fn cover(&self, area: CellSet, rng: &mut Rng) -> Vec<Cage> {
        let singles = |cages: &[Cage]| cages.iter().filter(|cage| cage.cells.len() == 1).count();
        let mut best = self.draw(area, rng);
        for _ in 1..DRAWINGS {
            if singles(&best) > 0 && !self.sizes.contains(&1) {
                best = std::cmp::min_by_key(best, self.draw(area, rng), |cages| singles(cages));
            }
        }
        best
    }

    fn draw(&self, area: CellSet, rng: &mut Rng) -> Vec<Cage> {
        let mut pieces: Vec<Vec<Cell>> =
            (0..self.values.len()).map(|cell| Vec::from_iter(area.contains(cell).then_some(cell))).collect();
        let largest = self.sizes.iter().copied().max().unwrap_or(2).max(self.mirrors.maps.len().min(4));
        let mut waiting: Vec<Cell> = area.iter().collect();
        rng.shuffle(&mut waiting);
        // The most hemmed-in cell goes first, so that few are stranded.
        while let Some(index) = (0..waiting.len()).min_by_key(|&index| self.loose_beside(&pieces, waiting[index])) {
            let cell = waiting.swap_remove(index);
            let wanted = rng.pick(self.sizes).copied().unwrap_or(2);
            while pieces[cell].len() < wanted && self.grow(&mut pieces, cell, 1, largest, rng) {}
            if pieces[cell].len() == 1 {
                // It is stranded, so it joins the smallest piece beside it that will have it.
                _ = (2..=largest).any(|other| self.grow(&mut pieces, cell, other, largest + 1, rng));
            }
            waiting.retain(|&cell| pieces[cell].len() == 1);
        }
        area.iter().filter(|&cell| pieces[cell][0] == cell).map(|cell| self.cage(pieces[cell].clone(), rng)).collect()
    }

    fn loose_beside(&self, pieces: &[Vec<Cell>], cell: Cell) -> usize {
        self.canvas.neighbours[cell].iter().filter(|&&next| pieces[next].len() == 1).count()
    }

    /// Joins the cell's piece to a neighbouring piece of `other` cells, and their images likewise.
    fn grow(&self, pieces: &mut [Vec<Cell>], cell: Cell, other: usize, limit: usize, rng: &mut Rng) -> bool {
        let mut border: Vec<Cell> =
            pieces[cell].iter().flat_map(|&cell| &self.canvas.neighbours[cell]).copied().collect();
        border.retain(|next| pieces[*next].len() == other && !pieces[cell].contains(next));
        rng.shuffle(&mut border);
        if let Some(stranded) = border.iter().position(|&next| self.loose_beside(pieces, next) == 0) {
            border.swap(0, stranded);
        }
        for next in border {
            let images = self.images(pieces[cell].iter().chain(&pieces[next]).copied().collect());
            if images.iter().all(|piece| piece.len() <= limit && self.suits(piece)) {
                images.iter().for_each(|piece| piece.iter().for_each(|&cell| pieces[cell].clone_from(piece)));
                return true;
            }
        }
        false
    }

    /// The piece and its images, after it has swallowed those that it overlaps.
    fn images(&self, piece: CellSet) -> Vec<Vec<Cell>> {
        let images: Vec<CellSet> =
            self.mirrors.maps.iter().map(|map| piece.iter().map(|cell| map[cell]).collect()).collect();
        match images.iter().find(|&&image| image != piece && !(image & piece).is_empty()) {
            Some(&image) => self.images(piece | image),
            None => images.iter().map(|image| image.iter().collect()).collect(),
        }
    }

    fn suits(&self, piece: &[Cell]) -> bool {
        let (rows, columns) = self.canvas.extent(piece);
        let in_one_grid = piece.iter().fold(u32::MAX, |homes, &cell| homes & self.canvas.homes[cell]) != 0;
        let repeats = |index: usize| piece[..index].iter().any(|&cell| self.values[cell] == self.values[piece[index]]);
        let allowed = self.layer == CageLayer::SquareWisdom || !(1..piece.len()).any(repeats);
        in_one_grid && allowed && rows.max(columns) <= LONGEST_SIDE
    }

    fn cage(&self, cells: Vec<Cell>, rng: &mut Rng) -> Cage {
        use Operator::{Add, Divide, Given, Multiply, Subtract};
        let arithmetic = self.layer == CageLayer::SquareWisdom;
        let operators: &[Operator] = match cells.len() {
            _ if !arithmetic => &[],
            1 => &[Given],
            // A quotient seldom comes out whole, so it is favoured when it does.
            2 => &[Divide, Divide, Divide, Subtract, Subtract, Multiply, Add],
            _ => &[Multiply, Add],
        };
        let clue_under = |operator| cage_clue(self.values, &cells, operator);
        let mut clues: Vec<CageClue> = operators.iter().copied().filter_map(clue_under).collect();
        clues.retain(|clue| !matches!(clue, CageClue::Product(product) if product.unsigned_abs() > LARGEST_PRODUCT));
        let clue = rng.pick(&clues).copied().or(clue_under(Add)).unwrap_or(CageClue::None);
        Cage { cells, layer: self.layer, clue, repeats: if arithmetic { Repeats::May } else { Repeats::Never } }
    }
}
