//! Which candidates a lesson's board shows, and what it adds to a step's own marks.

use crate::engine::drills::PENCIL_MARKS;
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::{Cell, CellSet, HouseKind, Symbol, SymbolSet};
use crate::engine::position::Typed;
use crate::engine::step::{Mark, Role, Step};

/// While the player looks for the step: all of them, or none if the values on the board are enough.
pub fn to_search(Typed { puzzle: grid, state }: &Typed<GridRules>, step: &Step) -> Vec<SymbolSet> {
    let is_plain = ["last-value", "hidden-single", PENCIL_MARKS].contains(&step.technique.as_str())
        && grid.cells().iter().all(|&cell| state.entries()[cell].is_some() || state.struck(cell).is_empty());
    let candidates = state.candidates(grid);
    (0..grid.area()).map(|cell| if is_plain { SymbolSet::EMPTY } else { candidates.open(cell) }).collect()
}

/// While the step is explained: only those that its argument rests on.
pub fn to_explain(board: &Typed<GridRules>, step: &Step) -> Vec<SymbolSet> {
    // It rests on how many candidates every cell has.
    if step.technique == "bug-plus-one" {
        return to_search(board, step);
    }
    let grid = &board.puzzle;
    let (mut argued, mut removed, mut cells) = (SymbolSet::EMPTY, SymbolSet::EMPTY, CellSet::EMPTY);
    let mut wanted = vec![SymbolSet::EMPTY; grid.area()];
    for &mark in step.pages.iter().flat_map(|page| &page.marks) {
        match mark {
            Mark::Candidate(_, symbol, Role::Pattern | Role::Contrast) => argued |= SymbolSet::of(symbol),
            Mark::Candidate(_, symbol, _) => removed |= SymbolSet::of(symbol),
            // A strong link is seen in the lack of a third place in its house.
            Mark::Arrow { from, to, strong: true } if from.0 != to.0 => {
                let houses = grid.houses_of(from.0).iter().map(|&house| &grid.houses()[house]);
                let shared = houses.filter(|house| house.set.contains(to.0)).flat_map(|house| &house.cells);
                shared.for_each(|&cell| wanted[cell] |= SymbolSet::of(to.1));
            }
            _ => {}
        }
        let is_scenery = matches!(mark, Mark::Cell(_, Role::Area))
            && matches!(step.technique.as_str(), "naked-single" | "house-sum");
        if mark.is_drawn() && !is_scenery {
            cells.insert(mark.cells()[0]);
        }
    }
    let is_of_one_value = !argued.is_empty() && (argued | removed).len() == 1;
    let needed = |(cell, open): (usize, SymbolSet)| match is_of_one_value {
        true => open & argued,
        false if cells.contains(cell) => open,
        false => open & wanted[cell],
    };
    to_search(board, step).into_iter().enumerate().map(needed).collect()
}

/// The values that a page proves. They are drawn at full size in cells that show no candidates.
pub fn proved(step: &Step, marks: &[Mark]) -> Vec<(Cell, Symbol)> {
    let placed = |mark: &Mark| match *mark {
        Mark::Candidate(cell, symbol, Role::Placed) if step.technique != PENCIL_MARKS => Some((cell, symbol)),
        _ => None,
    };
    marks.iter().filter_map(placed).collect()
}

/// For a hidden single: tints the row or column from each marked value to the cells that it rules out.
pub fn sight_lines(Typed { puzzle: grid, state }: &Typed<GridRules>, step: &Step, marks: &[Mark]) -> Vec<Mark> {
    let mut tints = Vec::new();
    for &mark in marks.iter().filter(|_| step.technique == "hidden-single") {
        let Mark::Candidate(cell, symbol, Role::Removed) = mark else { continue };
        let houses = grid.houses_of(cell).iter().map(|&house| &grid.houses()[house]);
        for line in houses.filter(|house| matches!(house.kind, HouseKind::Row | HouseKind::Column)) {
            let holds = |&at: &Cell| line.set.contains(at) && state.entries()[at] == Some(symbol);
            if let Some(holder) = marks.iter().map(|mark| mark.cells()[0]).find(holds) {
                let between = line.cells.iter().filter(|&&at| (cell.min(holder)..=cell.max(holder)).contains(&at));
                tints.extend(between.map(|&at| Mark::Cell(at, Role::Area)));
            }
        }
    }
    tints
}
