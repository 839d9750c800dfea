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
    /// Puts the clues on a draft that has a new solution.
    pub add_clues: &'a dyn Fn(&mut CluedSolution, &mut Rng),
    pub toolkit: Toolkit,
    /// What should not be enough.
    pub easier: Option<Toolkit>,
    /// The fewest and the most.
    pub givens: Option<(usize, usize)>,
    /// Whether to leave more clues than are needed.
    pub generous: bool,
    pub tuning: Tuning,
    pub spare: Spare,
}

/// What may change in a draft so that it needs no givens.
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
    Cages,
}
