//! What stands by a variant's board: its name, its rules, the zoom, and what the selected cage can hold.

use yew::prelude::*;

use crate::engine::grid::constraints::cage_combinations;
use crate::engine::grid::spec::{Cage, CageLayer, GridSpec};
use crate::engine::grid::{Cell, Grid, Symbol};
use crate::play::grid_art::legend;
use crate::ui::sheet::sheet;
use crate::ui::widgets::{Click, button, group, link, text};

/// A longer list is no help to anyone.
const MOST_COMBINATIONS: usize = 24;

pub fn name(title: &str) -> &str {
    if title.is_empty() { "Custom variant" } else { title }
}

pub fn bar(grid: &Grid, open_rules: Click, zoom_buttons: Html) -> Html {
    let parts = [
        link("round", "grid", "All variants", "#/variant".into(), false),
        text("h2", "", name(&grid.spec().title)),
        button("button", "rules", "Rules", open_rules),
        zoom_buttons,
    ];
    group("div", "variant-bar", parts)
}

/// The line is there whenever the grid has cages, so that nothing moves when it fills.
pub fn combinations(grid: &Grid, entries: &[Option<Symbol>], selected: Option<Cell>) -> Html {
    if !grid.has_cages() {
        return Html::default();
    }
    let symbols = grid.symbols();
    let gap = if symbols.all().iter().all(|symbol| symbols.label(symbol).len() == 1) { "" } else { "·" };
    let line = |cage: &Cage| {
        let found = cage_combinations(grid, cage, entries);
        let written =
            |symbols_in: &Vec<Symbol>| Vec::from_iter(symbols_in.iter().map(|&at| symbols.label(at))).join(gap);
        let label = cage.clue.label(cage.layer);
        let kind = match cage.layer {
            CageLayer::Twin => "Twin",
            CageLayer::Split => "Split",
            CageLayer::Killer | CageLayer::SquareWisdom => "Cage",
        };
        let mut parts = vec![text("b", "", format!("{kind} {label}").trim_end())];
        match found.len() {
            0 => parts.push(text("span", "", "nothing fits")),
            count if count > MOST_COMBINATIONS => parts.push(text("span", "", "many combinations")),
            _ => parts.extend(found.iter().map(|combination| text("span", "", written(combination)))),
        }
        parts
    };
    let cages = grid.cages().filter(|cage| selected.is_some_and(|cell| cage.cells.contains(&cell)));
    let mut parts: Vec<Html> = cages.flat_map(line).collect();
    if parts.is_empty() {
        parts.push(text("i", "", "Select a cage to see what it can hold."));
    }
    html! { <div class="combinations" role="group" aria-label="Cage combinations" tabindex="0">{ for parts }</div> }
}

pub fn rules_sheet(grid: &Grid, zooms: bool, close: Callback<()>) -> Html {
    let (spec, symbols) = (grid.spec(), grid.symbols());
    let lettered = (10..36).any(|value| symbols.symbol(value).is_some());
    let parts = [
        Some(instructions(grid)),
        zooms.then(|| text("p", "aside", "Pinch, scroll or press + and − to zoom, and drag with two fingers to move.")),
        lettered.then(|| text("p", "aside", "On a keyboard, A is 10, B is 11, and so on.")),
    ];
    sheet(name(&spec.title), close, group("div", "stack variant-rules", parts.into_iter().flatten()))
}

/// All that a solver is told: the author, the rules and the setter's note.
pub fn instructions(grid: &Grid) -> Html {
    let GridSpec { author, note, .. } = grid.spec();
    let rules = grid.rule_texts().into_iter().chain(legend(grid)).map(|rule| text("li", "", rule));
    let parts = [
        (!author.is_empty()).then(|| text("p", "aside", format!("By {author}"))),
        Some(group("ul", "", rules)),
        (!note.is_empty()).then(|| text("p", "setter-note", note)),
    ];
    parts.into_iter().flatten().collect()
}

pub fn printed_rules(grid: &Grid) -> Html {
    group("div", "printed-rules", [text("h2", "", name(&grid.spec().title)), instructions(grid)])
}
