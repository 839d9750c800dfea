//! The line that lists what the selected cage can hold. It is there whenever the grid has cages, so nothing moves when it fills.

use yew::prelude::*;

use crate::engine::grid::constraints::cage_combinations;
use crate::engine::grid::spec::{Cage, CageLayer};
use crate::engine::grid::{Cell, Grid, Symbol};
use crate::ui::widgets::text;

/// A longer list is no help to anyone.
const MOST_COMBINATIONS: usize = 24;
const EN_SPACE: &str = "\u{2002}";

/// The cage's name, and what it can hold. A list is one text, as an element for each member would slow a move.
fn parts_for(grid: &Grid, cage: &Cage, entries: &[Option<Symbol>]) -> [Html; 2] {
    let symbols = grid.symbols();
    let gap = if symbols.all().iter().all(|symbol| symbols.label(symbol).len() == 1) { "" } else { "·" };
    let written = |symbols_in: &Vec<Symbol>| Vec::from_iter(symbols_in.iter().map(|&at| symbols.label(at))).join(gap);
    let kind = match cage.layer {
        CageLayer::Twin => "Twin",
        CageLayer::Split => "Split",
        CageLayer::Killer | CageLayer::SquareWisdom => "Cage",
    };
    let found = cage_combinations(grid, cage, entries);
    let held = match found.len() {
        0 => "nothing fits".into(),
        count if count > MOST_COMBINATIONS => "many combinations".into(),
        _ => Vec::from_iter(found.iter().map(written)).join(EN_SPACE),
    };
    [text("b", "", format!("{kind} {}", cage.clue.label(cage.layer)).trim_end()), text("span", "", held)]
}

pub fn combinations(grid: &Grid, entries: &[Option<Symbol>], cursor: Option<Cell>) -> Html {
    let cages = grid.cages().filter(|cage| cursor.is_some_and(|cell| cage.cells.contains(&cell)));
    let mut parts: Vec<Html> = cages.flat_map(|cage| parts_for(grid, cage, entries)).collect();
    if parts.is_empty() {
        parts.push(text("i", "", "Select a cage to see what it can hold."));
    }
    html! { <div class="combinations" role="group" aria-label="Cage combinations" tabindex="0">{ for parts }</div> }
}
