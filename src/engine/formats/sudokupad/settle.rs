//! Decides whether a published puzzle is understood, and so has a tutor, or is played with its rules unread.

use serde_json::Value;

use super::board::Board;
use super::frame::Square;
use super::from_fpuzzles::{Keys, convert};
use super::prose::Prose;
use super::recognise;
use crate::engine::budget::Budget;
use crate::engine::error::Result;
use crate::engine::formats::fpuzzles;
use crate::engine::formats::parsed::ParsedGrid;
use crate::engine::game::Solutions;
use crate::engine::grid::extras::Extras;
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Entries, Grid, search};

/// What a search may spend on proving that guessed rules are enough.
pub(super) const STEPS: u64 = Budget::DEFAULT_STEPS / 25;

/// What the rules alone come to. A solution that is not the stored one counts as none.
fn solve(spec: &GridSpec, steps: u64) -> Solutions<Entries> {
    let Ok(grid) = Grid::new(spec.clone()) else { return Solutions::None };
    let stored = &spec.extras.solution;
    if !grid.conflicts(grid.stored_solution().unwrap_or(grid.givens())).is_empty() {
        return Solutions::None;
    }
    match search::solve(&grid, grid.givens(), &mut Budget::new(steps)) {
        Solutions::Unique(only) if stored.iter().zip(&only).any(|(due, found)| due.is_some() && due != found) => {
            Solutions::None
        }
        solutions => solutions,
    }
}

/// The solution is kept only for fog, which clears by it.
fn understood(mut spec: GridSpec, solution: Entries) -> GridSpec {
    spec.extras.solution = if spec.extras.fog.is_some() { solution } else { Vec::new() };
    spec
}

fn unread(mut spec: GridSpec) -> GridSpec {
    spec.extras.unread_rules = true;
    spec
}

/// A puzzle whose rules are only drawn and written.
pub(super) fn drawn(board: &Board) -> Result<ParsedGrid> {
    let (prose, square) = (Prose::new(&board.rules), Square::of(board));
    let usual = square.as_ref().and_then(|square| board.as_square(square, &prose));
    let usual = usual.map(|spec| GridSpec { rules: board.stated.clone(), ..spec });
    let fills = square.as_ref().is_some_and(|square| square.fills(board));
    // A margin that the solution fills is part of the puzzle.
    let answers = |spec: &GridSpec| spec.extras.solution.iter().flatten().count();
    let is_all = |spec: &&GridSpec| board.solution.iter().filter_map(|answer| answer.value()).count() <= answers(spec);
    let solved = usual.as_ref().filter(is_all).and_then(|spec| recognised(spec, &prose));
    let spec = match (solved, usual.filter(|_| fills)) {
        (Some(spec), _) => spec,
        (None, Some(spec)) if spec.extras.is_empty() && !prose.is_empty() && prose.is_plain() => spec,
        (None, Some(spec)) => unread(spec),
        (None, None) => board.as_canvas(square.as_ref(), &prose),
    };
    Ok(ParsedGrid { warnings: board.warnings.clone(), ..ParsedGrid::new(spec) })
}

/// The puzzle with the rules that can be recognised, if they alone lead to its one solution.
fn recognised(spec: &GridSpec, prose: &Prose) -> Option<GridSpec> {
    let guessed = recognise::with_guesses(spec, prose)?;
    if let Solutions::Unique(solution) = solve(&guessed, STEPS) { Some(understood(guessed, solution)) } else { None }
}

/// An f-puzzles grid, whose keys name its rules, though its prose may add to them or give them another meaning.
pub(super) fn keyed(puzzle: &Value) -> Result<ParsedGrid> {
    let read = fpuzzles::read(puzzle);
    let board = match Board::read(&convert(puzzle, Keys::Cosmetic)) {
        Ok(board) => board,
        Err(error) => return read.and(Err(error)),
    };
    let as_drawn = || drawn(&Board::read(&convert(puzzle, Keys::All))?);
    let says_more = !board.rules.is_empty() || !board.solution.is_empty();
    let mut parsed = match read.and_then(|parsed| Grid::new(parsed.spec.clone()).map(|_| parsed)) {
        Ok(parsed) => parsed,
        Err(_) if says_more && fpuzzles::has_grid(puzzle) => return as_drawn(),
        Err(error) => return Err(error),
    };
    // Our own export says its rules twice, and what is left of its words adds none unless a solution comes too.
    let is_ours =
        parsed.spec.note != board.rules && board.solution.is_empty() && board.rules.ends_with(&parsed.spec.note);
    let prose = Prose::new(&board.rules);
    let usual =
        Square::of(&board).filter(|square| square.fills(&board)).and_then(|square| board.as_square(&square, &prose));
    let usual = usual.filter(|usual| usual.values == parsed.spec.values);
    parsed.spec.extras = usual.as_ref().map_or(&board.extras, |usual| &usual.extras).clone();
    parsed.warnings.extend(board.warnings.iter().cloned());
    let stored = parsed.spec.extras.solution.clone();
    let says_more = !is_ours && !prose.is_plain() || !stored.is_empty() && !board.extras.cosmetics.is_empty();
    if usual.is_none() && !board.solution.is_empty() && !prose.is_plain() {
        return as_drawn();
    } else if !says_more && board.extras.fog.is_none() {
        let grid = Grid::new(parsed.spec.clone())?;
        if grid.stored_solution().is_some_and(|stored| !grid.conflicts(stored).is_empty()) {
            parsed.warnings.push(msg!("sudokupad-solution-breaks").into());
        }
        parsed.spec.extras = Extras { solution: Vec::new(), ..parsed.spec.extras };
        return Ok(parsed);
    }
    // Keys are no guess, so they get a longer search, though not one that keeps the player waiting.
    parsed.spec = match solve(&parsed.spec, 2 * STEPS) {
        Solutions::Unique(solution) => understood(parsed.spec, solution),
        _ if !says_more => understood(parsed.spec, stored),
        _ if usual.is_none() => return as_drawn(),
        Solutions::Many(..) => recognised(&parsed.spec, &prose).unwrap_or_else(|| unread(parsed.spec)),
        _ => unread(parsed.spec),
    };
    Ok(parsed)
}
