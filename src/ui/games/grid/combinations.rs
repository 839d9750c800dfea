//! The line that lists what the selected cage can hold. It is there whenever the grid has cages, so nothing moves when it fills.

use web_sys::Node;
use yew::Html;

use crate::engine::grid::constraints::cage_combinations;
use crate::engine::grid::spec::{Cage, CageLayer};
use crate::engine::grid::{Cell, Grid, Symbol};
use crate::ui::kept::Kept;

/// A longer list is no help to anyone.
const MOST_COMBINATIONS: usize = 24;
const EN_SPACE: &str = "\u{2002}";

/// A tag and its text.
type Part = (&'static str, String);

/// The cage's name, and what it can hold. A list is one text, as an element for each member would slow a move.
fn parts_for(grid: &Grid, cage: &Cage, entries: &[Option<Symbol>]) -> [Part; 2] {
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
    [("b", format!("{kind} {}", cage.clue.label(cage.layer)).trim_end().to_string()), ("span", held)]
}

pub struct Combinations {
    line: Kept,
    shown: Vec<(Part, Node)>,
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
        // Their number settles their tags.
        if parts.len() != self.shown.len() {
            self.line.clear();
            let blank = |&(tag, _): &Part| ((tag, String::new()), self.line.add(tag, "").add_text(""));
            self.shown = parts.iter().map(blank).collect();
        }
        for (part, (shown, text)) in parts.into_iter().zip(&mut self.shown) {
            if part != *shown {
                text.set_node_value(Some(&part.1));
                *shown = part;
            }
        }
    }

    pub fn html(&self) -> Html {
        self.line.html()
    }
}
