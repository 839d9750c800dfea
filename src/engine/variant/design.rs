//! The designer's operations. Each takes a grid and returns a new one, or the reason why it cannot.

use std::rc::Rc;

use super::aim::{Aim, Spare, Tuning};
use super::cages::CageMaker;
use super::canvas::Canvas;
use super::clued::{CluedSolution, cage_sizes};
pub use super::derive::Marks;
use super::derive::{self, refit_clues, skeleton, values_of};
use super::drawn::{Drawn, FULL_COVER, Plan};
use super::effort::{Effort, FILLING};
use super::fill::fill;
use super::jigsaw;
pub use super::jigsaw::Pieces;
use super::symmetry::Symmetry;
use super::transform::solved_grid;
pub use super::transform::{Change, Changed, change};
use crate::engine::budget::Budget;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::constraints::Operator;
use crate::engine::grid::spec::{Blocks, CageClue, CageLayer, GridSpec, PairKind, Rule};
use crate::engine::grid::techniques::{Technique, Toolkit};
use crate::engine::grid::{Cell, CellSet, Grid, Symbol};
use crate::engine::recipe::Level;
use crate::engine::rng::Rng;

/// With a cage or a sign for each so many cells, a design may need no givens at all.
const CELLS_PER_TELLING_CLUE: usize = 8;

/// Replaces the cages of one layer with new ones that leave out `uncaged` and its images.
///
/// Their clues come from a solution of the grid as it stands. If it has none, the givens and the other derived
/// clues move to a new solution.
pub fn cage_template(
    spec: &GridSpec,
    layer: CageLayer,
    symmetry: Symmetry,
    uncaged: &[Cell],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<GridSpec> {
    let mut spec = spec.clone();
    spec.rules.retain(|rule| !matches!(rule, Rule::Cage(cage) if cage.layer == layer));
    let grid = Grid::new(spec.clone())?;
    let (canvas, mirrors) = (&Canvas::of(&spec), &symmetry.on(&spec)?);
    let uncaged: Vec<Cell> = grid.cells().iter().copied().filter(|cell| uncaged.contains(cell)).collect();
    let area = grid.cells().iter().copied().collect::<CellSet>() - mirrors.spread(&uncaged);
    if area.is_empty() {
        refuse!("template-no-cells");
    }
    let solution = match Effort::spend_on(rng, budget, |effort| effort.refill(&grid, grid.givens())) {
        Some(solution) => solution,
        None => {
            let frame = Grid::new(skeleton(&spec))?;
            let solution = Effort::spend_on(rng, budget, |effort| fill(&frame, effort))?;
            let values = values_of(&spec, &solution);
            refit_clues(&mut spec, canvas, &values);
            solution
        }
    };
    let (values, sizes) = (&values_of(&spec, &solution), cage_sizes(layer, false, Level::Medium));
    let cages = CageMaker { canvas, mirrors, values, layer, sizes }.cover(area, rng);
    spec.rules.extend(cages.into_iter().map(Rule::Cage));
    Ok(spec)
}

/// Replaces the blocks, or the extra groups, with jigsaw pieces that leave the grid a solution. The givens go, and
/// derived clues move to that solution.
pub fn jigsaw_template(
    spec: &GridSpec,
    kind: Pieces,
    symmetry: Symmetry,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<GridSpec> {
    let mut spec = spec.clone();
    spec.givens.fill(None);
    match kind {
        Pieces::Blocks => spec.blocks = Blocks::Jigsaw(Vec::new()),
        Pieces::ExtraGroups => spec.rules.retain(|rule| !matches!(rule, Rule::ExtraGroup(_))),
    }
    Grid::new(spec.clone())?;
    let (frame, mirrors) = (skeleton(&spec), symmetry.on(&spec)?);
    let (pieces, solution) = Effort::spend_on(rng, budget, |effort| jigsaw::cut(&frame, kind, &mirrors, None, effort))?;
    let (canvas, values) = (Canvas::of(&spec), values_of(&spec, &solution));
    refit_clues(&mut spec, &canvas, &values);
    Ok(kind.added_to(&spec, &pieces))
}

/// A new puzzle on the shapes and rules of `spec` that needs nothing harder than `hardest`.
///
/// Cage values, signs and grey cells come from the new solution, and so do bars, dots and XV where none is missing.
/// The solution keeps every other clue. The givens take one of `symmetries`, and are as few as their range allows.
/// Clues of the `drawn` kinds are laid afresh, in place of any that are there.
pub fn generate_on(
    spec: &GridSpec,
    drawn: &[Drawn],
    symmetries: &[Symmetry],
    givens: Option<(usize, usize)>,
    hardest: Technique,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<GridSpec> {
    let mut spec = spec.clone();
    spec.rules.retain(|rule| !drawn.iter().any(|kind| kind.includes(rule)));
    let (grid, spec) = (Grid::new(spec.clone())?, &spec);
    Drawn::check(drawn, &grid)?;
    let cells = grid.cells().len();
    match givens {
        Some((fewest, most)) if fewest > most => refuse!("template-givens-backwards"),
        Some((fewest, _)) if fewest >= cells => refuse!("template-too-many-givens", fewest),
        _ => {}
    }
    let fitting: Vec<Symmetry> = symmetries.iter().copied().filter(|symmetry| symmetry.on(spec).is_ok()).collect();
    let symmetry = rng.pick(&fitting).or(symmetries.first()).copied().unwrap_or_default();
    let (canvas, mirrors) = (&Canvas::of(spec), &symmetry.on(spec)?);
    let frame = Rc::new(Grid::new(skeleton(spec))?);
    let too_hard = Toolkit::of(Technique::ALL).without(Toolkit::up_to(hardest));
    let toolkit = Toolkit::named(false).without(too_hard);
    let add_clues = &|clued: &mut CluedSolution, _: &mut Rng| {
        clued.spec = GridSpec { givens: vec![None; spec.givens.len()], ..spec.clone() };
        let values = clued.values();
        refit_clues(&mut clued.spec, canvas, &values);
    };
    let says_much = |rule: &Rule| matches!(rule, Rule::Cage(_) | Rule::Pair(PairKind::Greater, ..));
    let could_be_bare = spec.rules.iter().filter(|rule| says_much(rule)).count() >= cells / CELLS_PER_TELLING_CLUE;
    let tuning = if could_be_bare { Tuning::Values } else { Tuning::None };
    let aim = Aim {
        canvas,
        mirrors,
        add_clues,
        toolkit,
        easier: None,
        givens,
        extra_givens: 0,
        generous: false,
        tuning,
        spare: Spare::Nothing,
    };
    let puzzle = Effort::spend_on(rng, budget, |effort| {
        effort.stage = FILLING;
        let clued = CluedSolution { solution: fill(&frame, effort)?, spec: spec.clone(), frame };
        let plan = Plan { kinds: drawn, symmetry, cover: FULL_COVER, givens: Some(0) };
        if drawn.is_empty() { aim.carve(clued, effort) } else { aim.compose(&plan, &clued, effort) }
    })?;
    Ok(puzzle.grid.spec().clone())
}

/// Replaces a family of marks with all those that the solution shows, and adds the rule that none is missing.
pub fn derive_marks(spec: &GridSpec, solution: &[Option<Symbol>], marks: Marks) -> Result<GridSpec> {
    solved_grid(spec, solution)?;
    let mut marked = spec.clone();
    marks.draw(&mut marked, &Canvas::of(spec), &values_of(spec, solution));
    Ok(marked)
}

/// The clue that these cells of the solution make under `operator`.
pub fn cage_clue(spec: &GridSpec, solution: &[Option<Symbol>], cells: &[Cell], operator: Operator) -> Result<CageClue> {
    let grid = solved_grid(spec, solution)?;
    if cells.is_empty() || !cells.iter().all(|&cell| grid.has_cell(cell)) {
        refuse!("template-select-cells");
    }
    derive::cage_clue(&values_of(spec, solution), cells, operator).ok_or_else(|| {
        Error::new(match operator {
            Operator::Given => msg!("template-given-cage"),
            Operator::Multiply => msg!("template-large-product"),
            _ if cells.len() != 2 => msg!("template-two-cells"),
            _ => msg!("template-no-quotient"),
        })
    })
}
