//! The line that lists what the selected cage can hold. It is there whenever the grid has cages, so nothing moves when it fills.

use yew::Html;

use crate::engine::grid::constraints::cage_combinations;
use crate::engine::grid::spec::{Cage, CageLayer};
use crate::engine::grid::{Cell, Grid, Symbol};
use crate::ui::kept::Kept;

/// A longer list is no help to anyone.
const MOST_COMBINATIONS: usize = 24;

/// A tag and its text.
type Part = (&'static str, String);

fn parts_for(grid: &Grid, cage: &Cage, entries: &[Option<Symbol>]) -> Vec<Part> {
    let symbols = grid.symbols();
    let gap = if symbols.all().iter().all(|symbol| symbols.label(symbol).len() == 1) { "" } else { "·" };
    let written = |symbols_in: &Vec<Symbol>| Vec::from_iter(symbols_in.iter().map(|&at| symbols.label(at))).join(gap);
    let kind = match cage.layer {
        CageLayer::Twin => "Twin",
        CageLayer::Split => "Split",
        CageLayer::Killer | CageLayer::SquareWisdom => "Cage",
    };
    let mut parts = vec![("b", format!("{kind} {}", cage.clue.label(cage.layer)).trim_end().to_string())];
    let found = cage_combinations(grid, cage, entries);
    match found.len() {
        0 => parts.push(("span", "nothing fits".into())),
        count if count > MOST_COMBINATIONS => parts.push(("span", "many combinations".into())),
        _ => parts.extend(found.iter().map(|combination| ("span", written(combination)))),
    }
    parts
}

pub struct Combinations {
    line: Kept,
    shown: Vec<Part>,
}

impl Combinations {
    pub fn new() -> Self {
        let line = Kept::new("div", "combinations").with("role", "group").with("aria-label", "Cage combinations");
        Self { line: line.with("tabindex", "0"), shown: Vec::new() }
    }

    pub fn show(&mut self, grid: &Grid, entries: &[Option<Symbol>], selected: Option<Cell>) {
        let cages = grid.cages().filter(|cage| selected.is_some_and(|cell| cage.cells.contains(&cell)));
        let mut parts: Vec<Part> = cages.flat_map(|cage| parts_for(grid, cage, entries)).collect();
        if parts.is_empty() {
            parts.push(("i", "Select a cage to see what it can hold.".into()));
        }
        if parts != self.shown {
            self.line.clear();
            parts.iter().for_each(|(tag, words)| _ = self.line.add(tag, "").add_text(words));
            self.shown = parts;
        }
    }

    pub fn html(&self) -> Html {
        self.line.html()
    }
}
