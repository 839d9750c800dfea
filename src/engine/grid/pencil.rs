//! How one cell's pencil marks are worked out, told as a step.

use super::moves::{Edit, GridMove};
use super::{Candidates, Cell, Grid, Symbol, SymbolSet};
use crate::engine::drills::PENCIL_MARKS;
use crate::engine::step::{Mark, Page, Role, Step, symbol_token};
use crate::engine::text::Text;

fn values(symbols: SymbolSet) -> Text {
    Text::all(symbols.iter().map(symbol_token))
}

/// It takes a cell with two or three candidates, near the middle of the board.
pub fn step(grid: &Grid, entries: &[Option<Symbol>]) -> Option<Step> {
    let candidates = Candidates::new(grid, entries);
    let few = Vec::from_iter(grid.cells().iter().filter(|&&cell| (2..=3).contains(&candidates.open(cell).len())));
    let cell = **few.get(few.len() / 2)?;
    let (name, open, ring) = (grid.cell_name(cell), candidates.open(cell), Mark::Cell(cell, Role::Pattern));
    let look = Page::new(msg!("pencil-step-look", name), [ring]);
    let (mut pages, mut seen) = (vec![look.clone()], SymbolSet::EMPTY);
    for &house in grid.houses_of(cell) {
        let cells = &grid.houses()[house].cells;
        let is_new = |other: &Cell| entries[*other].is_some_and(|symbol| !seen.contains(symbol));
        let holders = Vec::from_iter(cells.iter().copied().filter(is_new));
        let new: SymbolSet = holders.iter().filter_map(|&other| entries[other]).collect();
        let house = grid.house_name(house);
        let text = match new.is_empty() {
            true => msg!("pencil-step-nothing", house),
            false => msg!("pencil-step-rules-out", house, values = values(new)),
        };
        let tint = cells.iter().map(|&other| Mark::Cell(other, Role::Area));
        let rings = holders.iter().map(|&other| Mark::Cell(other, Role::Contrast));
        pages.push(Page::new(text, tint.chain(rings).chain([ring])));
        seen |= new;
    }
    let marks = open.iter().map(|symbol| Mark::Candidate(cell, symbol, Role::Placed)).chain([ring]);
    pages.push(Page::new(msg!("pencil-step-leaves", values = values(open), name), marks));
    let action = GridMove(open.iter().map(|symbol| Edit::Note(cell, symbol)).collect()).to_string();
    Some(Step { technique: PENCIL_MARKS.into(), title: msg!("pencil-step-title"), look, pages, action })
}
