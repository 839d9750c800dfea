//! A solution with all the clues that derive from it, before any are taken away.

use std::rc::Rc;

use super::cages::CageMaker;
use super::canvas::Canvas;
use super::derive::{Marks, Values, values_of};
use super::effort::Effort;
use super::fill::fill;
use super::jigsaw::{self, Pieces};
use super::settings::{BlockStyle, Clues, Settings};
use super::symmetry::{CellSymmetry, Symmetry};
use crate::engine::error::Result;
use crate::engine::grid::spec::{CageLayer, GridSpec, Leaper, Rule};
use crate::engine::grid::{Entries, Grid};
use crate::engine::recipe::Level;
use crate::engine::rng::Rng;

#[derive(Clone)]
pub(super) struct CluedSolution {
    /// The rules that any other solution would have to keep too.
    pub frame: Rc<Grid>,
    /// The rules and every clue, but no givens.
    pub spec: GridSpec,
    pub solution: Entries,
}

/// The sizes that cages aim for. Larger cages say less.
pub(super) fn cage_sizes(layer: CageLayer, twin: bool, level: Level) -> &'static [usize] {
    match (layer, level) {
        (_, Level::Easy) if twin => &[2, 3, 3, 4],
        (_, Level::Medium) if twin => &[3, 3, 4, 4, 5],
        _ if twin => &[4, 4, 5, 5, 6],
        (CageLayer::SquareWisdom, Level::Easy) => &[2, 2, 2, 3],
        (CageLayer::SquareWisdom, _) => &[2, 2, 2, 2, 3, 3, 4],
        (_, Level::Easy) => &[2, 2, 2, 3, 3],
        (_, Level::Medium) => &[2, 2, 2, 3, 3, 4],
        _ => &[2, 2, 3, 3, 3, 4, 4, 5],
    }
}

impl Clues {
    pub(super) fn layers(self) -> &'static [CageLayer] {
        match self {
            Self::Givens | Self::Greater => &[],
            Self::Killer | Self::ZeroKiller => &[CageLayer::Killer],
            Self::TwinKiller => &[CageLayer::Killer, CageLayer::Twin],
            Self::KenKen => &[CageLayer::SquareWisdom],
        }
    }
}

/// The grid that the solutions of `settings` fill, with its jigsaw pieces cut, and one such solution.
pub(super) fn frame(settings: &Settings, effort: &mut Effort) -> Result<(Rc<Grid>, Entries)> {
    let mut spec = settings.blank()?;
    let is_derived = |rule: &Rule| match rule {
        Rule::NonConsecutive(Leaper::WAZIR) => settings.consecutive_marked,
        _ => matches!(rule, Rule::Bossdoku(_)),
    };
    spec.rules.retain(|rule| !is_derived(rule));
    let mut solution = None;
    for (wanted, kind) in
        [(settings.blocks == BlockStyle::Jigsaw, Pieces::Blocks), (settings.jigsaw_groups, Pieces::ExtraGroups)]
    {
        if wanted {
            let (pieces, found) = jigsaw::cut(&spec, kind, &Symmetry::None.on(&spec)?, solution, effort)?;
            (spec, solution) = (kind.added_to(&spec, &pieces), Some(found));
        }
    }
    let grid = Grid::new(spec)?;
    let solution = solution.map_or_else(|| fill(&grid, effort), Ok)?;
    Ok((Rc::new(grid), solution))
}

impl CluedSolution {
    pub fn values(&self) -> Values {
        values_of(&self.spec, &self.solution)
    }

    /// Draws on the bare frame the marks and cages that `settings` call for.
    pub fn add_clues(
        &mut self,
        settings: &Settings,
        level: Level,
        canvas: &Canvas,
        mirrors: &CellSymmetry,
        rng: &mut Rng,
    ) {
        let values = &self.values();
        self.spec = self.frame.spec().clone();
        let families = [
            (settings.clues == Clues::Greater).then_some(Marks::Signs),
            settings.consecutive_marked.then_some(Marks::Bars),
            settings.bossdoku.then_some(Marks::Bossdoku),
            settings.domain.map(Marks::Domains),
        ];
        families.into_iter().flatten().for_each(|family| family.draw(&mut self.spec, canvas, values));
        for &layer in settings.clues.layers() {
            let sizes = cage_sizes(layer, settings.clues == Clues::TwinKiller, level);
            let cages =
                CageMaker { canvas, mirrors, values, layer, sizes }.cover(canvas.cells.iter().copied().collect(), rng);
            self.spec.rules.extend(cages.into_iter().map(Rule::Cage));
        }
    }
}
