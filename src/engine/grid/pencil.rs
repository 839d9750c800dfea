//! How one cell's pencil marks are worked out, told as a step.

use super::moves::{Edit, GridMove};
use super::{Candidates, Cell, Grid, Symbol, SymbolSet};
use crate::engine::drills::PENCIL_MARKS;
use crate::engine::step::{Mark, Page, Role, Step, capitalise, list, symbol_token};

fn values(symbols: SymbolSet) -> String {
    list(symbols.iter().map(|symbol| symbol_token(symbol).to_string()), "and")
}

/// It takes a cell with two or three candidates, near the middle of the board.
pub fn step(grid: &Grid, entries: &[Option<Symbol>]) -> Option<Step> {
    let candidates = Candidates::new(grid, entries);
    let few = Vec::from_iter(grid.cells().iter().filter(|&&cell| (2..=3).contains(&candidates.open(cell).len())));
    let cell = **few.get(few.len() / 2)?;
    let (name, open, ring) = (grid.cell_name(cell), candidates.open(cell), Mark::Cell(cell, Role::Pattern));
    let look = Page::new(format!("What could go in {name}? Take its row, its column and its box in turn."), [ring]);
    let (mut pages, mut seen) = (vec![look.clone()], SymbolSet::EMPTY);
    for &house in grid.houses_of(cell) {
        let cells = &grid.houses()[house].cells;
        let is_new = |other: &Cell| entries[*other].is_some_and(|symbol| !seen.contains(symbol));
        let holders = Vec::from_iter(cells.iter().copied().filter(is_new));
        let new: SymbolSet = holders.iter().filter_map(|&other| entries[other]).collect();
        let house = capitalise(&grid.house_name(house).to_string());
        let text = match new.is_empty() {
            true => format!("{house} rules out nothing more."),
            false => format!("{house} rules out {}.", values(new)),
        };
        let tint = cells.iter().map(|&other| Mark::Cell(other, Role::Area));
        let rings = holders.iter().map(|&other| Mark::Cell(other, Role::Contrast));
        pages.push(Page::new(text, tint.chain(rings).chain([ring])));
        seen |= new;
    }
    let marks = open.iter().map(|symbol| Mark::Candidate(cell, symbol, Role::Placed)).chain([ring]);
    pages.push(Page::new(format!("That leaves {}. Pencil those into {name}.", values(open)), marks));
    let action = GridMove(open.iter().map(|symbol| Edit::Note(cell, symbol)).collect()).to_string();
    Some(Step { technique: PENCIL_MARKS.into(), title: "Pencil marks".into(), look, pages, action })
}
