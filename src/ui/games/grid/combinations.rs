//! The line that totals a selection, and lists what the selected cage can hold. It is there whenever the grid has
//! cages, so nothing moves when it fills.

use yew::prelude::*;

use super::props::{grid_of, typed};
use crate::engine::grid::constraints::cage_combinations;
use crate::engine::grid::spec::{Cage, CageLayer};
use crate::engine::grid::{CellSet, Symbol};
use crate::play::input::total::Total;
use crate::ui::games::view::ViewProps;
use crate::ui::widgets::{text, truth};

/// A longer list is no help to anyone.
const MOST_COMBINATIONS: usize = 24;
const EN_SPACE: &str = "\u{2002}";

/// The cage's name, and what it can hold. With the solver's tools, each combination is a button that strikes it out.
fn parts_for(props: &ViewProps, index: usize, cage: &Cage) -> Vec<Html> {
    let (grid, state) = (grid_of(props), &typed(&*props.position).state);
    let symbols = grid.symbols();
    let gap = if symbols.all().iter().all(|symbol| symbols.label(symbol).len() == 1) { "" } else { "·" };
    let written = |symbols_in: &Vec<Symbol>| Vec::from_iter(symbols_in.iter().map(|&at| symbols.label(at))).join(gap);
    let clue = cage.clue.label(cage.layer);
    let title = match cage.layer {
        CageLayer::Twin => t!("combinations-twin", clue),
        CageLayer::Split => t!("combinations-split", clue),
        CageLayer::Killer | CageLayer::SquareWisdom => t!("combinations-cage", clue),
    };
    let found = cage_combinations(grid, cage, state.entries());
    let is_struck = |combination: &Vec<Symbol>| state.is_combination_struck(index, combination);
    let button = |combination: &Vec<Symbol>| {
        html! {
            <button type="button" aria-label={t!("combinations-strike", values = written(combination))}
                aria-pressed={truth(is_struck(combination))} onclick={props.plays(&state.toggle_combination(index, combination))}>
                { written(combination) }
            </button>
        }
    };
    let list = |tag, struck: bool| {
        let listed = Vec::from_iter(found.iter().filter(|combination| is_struck(combination) == struck).map(written));
        (!listed.is_empty()).then(|| text(tag, "", listed.join(EN_SPACE)))
    };
    let mut parts = vec![text("b", "", title.trim_end())];
    match found.len() {
        0 => parts.push(text("span", "", t!("combinations-none"))),
        count if count > MOST_COMBINATIONS => parts.push(text("span", "", t!("combinations-many"))),
        _ if props.shell.settings.solver_tools => parts.extend(found.iter().map(button)),
        _ => parts.extend(list("span", false).into_iter().chain(list("s", true))),
    }
    parts
}

pub fn combinations(props: &ViewProps, selected: CellSet) -> Html {
    let grid = grid_of(props);
    let holds_all = |cage: &Cage| !selected.is_empty() && selected.iter().all(|cell| cage.cells.contains(&cell));
    let cages = grid.cages().enumerate().filter(|(_, cage)| holds_all(cage));
    let mut parts: Vec<Html> = cages.flat_map(|(index, cage)| parts_for(props, index, cage)).collect();
    if selected.len() > 1
        && let Some(total) = Total::of(grid, typed(&*props.position).state.entries(), selected).words()
    {
        parts.insert(0, text("b", "total", total));
    }
    if parts.is_empty() {
        parts.push(text("i", "", t!("combinations-prompt")));
    }
    html! { <div class="combinations" role="group" aria-label={t!("combinations-label")} tabindex="0">{ for parts }</div> }
}
