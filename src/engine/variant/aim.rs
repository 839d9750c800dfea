//! What the generator is to make. The designer and the settings of a variant each fill one in.

use super::canvas::Canvas;
use super::clued::CluedSolution;
use super::symmetry::CellSymmetry;
use crate::engine::grid::spec::CageLayer;
use crate::engine::grid::techniques::Toolkit;
use crate::engine::rng::Rng;

pub(super) struct Aim<'a> {
    pub canvas: &'a Canvas,
    pub mirrors: &'a CellSymmetry,
    /// Derives the clues afresh from a new solution.
    pub add_clues: &'a dyn Fn(&mut CluedSolution, &mut Rng),
    pub toolkit: Toolkit,
    /// Techniques that should not be enough to solve the puzzle.
    pub easier: Option<Toolkit>,
    /// The fewest and the most givens.
    pub givens: Option<(usize, usize)>,
    /// The percentage of the givens that the puzzle could do without which it gets back, as far as its range allows.
    pub extra_givens: usize,
    /// Whether to leave more signs than are needed.
    pub generous: bool,
    pub tuning: Tuning,
    pub spare: Spare,
}

/// What may change in a clued solution so that it needs no givens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tuning {
    None,
    Values,
    Cages(&'static [CageLayer]),
}

/// The clues other than givens that are taken away where they can be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spare {
    Nothing,
    Signs,
    /// Up to half of them.
    Cages,
    /// Any sign or cage.
    All,
}
