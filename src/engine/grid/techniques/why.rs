//! Why a value cannot go in a cell, or cannot be ruled out of it.

use super::brevity::name_length;
use super::walkthrough::value;
use super::{Candidate, Scan, steps, trial};
use crate::engine::budget::Budget;
use crate::engine::game::Ask;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::{Candidates, Cell, CellSet, Entries, Grid};
use crate::engine::step::{Mark, Page, Role, Step};
use crate::engine::text::Text;
use crate::engine::why::{Reason, Why, verdict};

/// `holds` is what the player took the candidate to be. Under fog, `grid` has only the rules that fog cannot hide.
pub fn why(grid: &Grid, entries: &Entries, candidate: Candidate, holds: bool, budget: &mut Budget) -> Option<Why> {
    let (candidates, (cell, symbol)) = (Candidates::new(grid, entries), candidate);
    let concluded = |pages| conclude(grid, pages, candidate, holds);
    if !candidates.open(cell).contains(symbol) {
        return (holds && entries[cell].is_none()).then(|| concluded(clash(grid, entries, candidate)));
    } else if grid.extras().unread_rules {
        // Rules that were only guessed at are no ground for an argument.
        return None;
    }
    let chains = trial::chains(&Scan::new(grid, &candidates), candidate, holds, budget).into_iter().map(concluded);
    let mut shortest = chains.filter(|why| why.step.is_brief(name_length(grid))).min_by_key(|why| why.step.pages.len());
    if let Some(why) = &mut shortest {
        hide_bystanders(grid, &candidates, &mut why.step.pages);
    }
    if shortest.is_some() || grid.extras().withholds() {
        return shortest;
    }
    overlooked(grid, &candidates, candidate, holds, budget)
}

/// Leaves undrawn the candidates of every cell that the argument never touches.
fn hide_bystanders(grid: &Grid, candidates: &Candidates, pages: &mut [Page]) {
    let touched: CellSet = pages.iter().flat_map(|page| &page.marks).flat_map(|mark| mark.cells()).collect();
    let others = grid.cells().iter().filter(|&&cell| !touched.contains(cell) && !candidates.open(cell).is_empty());
    let hidden = others.map(|&cell| Mark::Gone(cell, candidates.open(cell).0));
    for page in pages.iter_mut().filter(|page| page.marks.iter().any(|mark| matches!(mark, Mark::Candidate(..)))) {
        page.marks.extend(hidden.clone());
    }
}

fn overlooked(
    grid: &Grid,
    candidates: &Candidates,
    candidate: Candidate,
    holds: bool,
    budget: &mut Budget,
) -> Option<Why> {
    let (cell, symbol) = candidate;
    let contradicts = |step: &Step| {
        step.action.parse().is_ok_and(|GridMove(edits)| {
            edits.iter().any(|edit| match *edit {
                Edit::Enter(at, placed) => at == cell && (placed == symbol) != holds,
                Edit::Strike(at, struck) => holds && (at, struck) == candidate,
                _ => false,
            })
        })
    };
    let found = steps(grid, candidates, Ask { all: true, unique: true, near: Some(cell) }, budget);
    let entry = [Mark::Cell(cell, Role::Removed), Mark::Candidate(cell, symbol, Role::Removed)];
    // Which candidate is missing from the player's marks is the answer, and only a proof may give that away.
    Why::from_steps(found, &contradicts, &entry[..1 + usize::from(holds)], name_length(grid))
}

/// The chain for a value that breaks a rule as it is written.
fn clash(grid: &Grid, entries: &Entries, (cell, symbol): Candidate) -> Vec<Page> {
    let (place, name) = (grid.cell_name(cell), value(symbol));
    let holders = |cells: &[Cell]| Vec::from_iter(cells.iter().copied().filter(|&at| entries[at] == Some(symbol)));
    let names = |cells: &[Cell]| Text::all(cells.iter().map(|&at| grid.cell_name(at)));
    let mut houses = grid.houses_of(cell).iter().map(|&house| (house, holders(&grid.houses()[house].cells)));
    let mut marks = Vec::new();
    let (text, others) = match houses.find(|(_, held)| held.len() >= grid.symbols().count(symbol)) {
        Some((house, held)) => {
            marks.extend(grid.houses()[house].cells.iter().map(|&at| Mark::Cell(at, Role::Area)));
            (msg!("why-house-has", house = grid.house_name(house), value = name, cells = names(&held)), held)
        }
        None => match holders(grid.rivals(cell)).first() {
            Some(&rival) => (msg!("why-rival", cell = names(&[rival]), value = name), vec![rival]),
            None => (msg!("why-kept-out", value = name), Vec::new()),
        },
    };
    marks.extend(others.iter().map(|&other| Mark::Cell(other, Role::Contrast)));
    let supposed = [Mark::Cell(cell, Role::Pattern), Mark::Candidate(cell, symbol, Role::Pattern)];
    vec![Page::new(msg!("why-suppose", cell = place, value = name), supposed), Page::new(text, marks)]
}

/// Adds what the broken rule proves to the page that shows it.
fn conclude(grid: &Grid, mut pages: Vec<Page>, (cell, symbol): Candidate, holds: bool) -> Why {
    let (place, name) = (grid.cell_name(cell), value(symbol));
    if let Some(Page { text, marks }) = pages.last_mut() {
        let result = if holds {
            msg!("why-so-not", cell = place, value = name)
        } else {
            msg!("step-so-place", cell = place, value = name)
        };
        *text = Text::sentences([text.clone(), result]);
        marks.retain(|mark| !matches!(*mark, Mark::Candidate(at, shown, _) if (at, shown) == (cell, symbol)));
        marks.extend([Mark::Cell(cell, verdict(holds)), Mark::Candidate(cell, symbol, verdict(holds))]);
    }
    let edit = if holds { Edit::Strike(cell, symbol) } else { Edit::Enter(cell, symbol) };
    Why::told(Reason::Chain, pages, GridMove(vec![edit]).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::Game;
    use crate::engine::sudoku::Sudoku;

    #[test]
    fn only_the_cells_that_an_argument_touches_keep_their_candidates() {
        let grid = Sudoku::read("432.2...12433412").unwrap();
        let mut pages =
            [Page::new(msg!("why-title"), [Mark::Candidate(3, 0, Role::Pattern), Mark::Cell(5, Role::Area)])];
        hide_bystanders(&grid, &Candidates::new(&grid, grid.givens()), &mut pages);
        let hidden = pages[0].marks.iter().filter(|mark| !mark.is_drawn()).map(|mark| mark.cells()[0]);
        assert_eq!(Vec::from_iter(hidden), [6, 7]);
    }

    #[test]
    fn a_step_is_overlooked_only_if_it_contradicts_the_entry() {
        // The last value of the first row is 1, in r1c4.
        let grid = Sudoku::read("432.2...12433412").unwrap();
        let candidates = Candidates::new(&grid, grid.givens());
        let reason =
            |symbol, holds| overlooked(&grid, &candidates, (3, symbol), holds, &mut Budget::default()).unwrap();
        for why in [reason(2, true), reason(0, false)] {
            assert_eq!(
                (why.reason, why.step.action),
                (Reason::Overlooked, GridMove::deduced(&[(3, 0)], &[]).to_string())
            );
        }
        assert_eq!([reason(0, true).reason, reason(2, false).reason], [Reason::NotForced; 2]);
    }
}
