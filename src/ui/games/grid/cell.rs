//! The markup of one cell, and its description.

use yew::prelude::*;

use super::skin::Skin;
use crate::engine::grid::{Cell, Grid, Symbol};
use crate::engine::step::Role;
use crate::play::grid_art::clues_at;
use crate::play::grid_look::CellLook;
use crate::ui::creatures::{Naming, hue};
use crate::ui::memo::memo;
use crate::ui::shared::Shared;
use crate::ui::widgets::{sprite, truth, when};

pub fn role_class(role: Role) -> &'static str {
    ["as-area", "as-pattern", "as-contrast", "as-removed", "as-placed"][role as usize]
}

/// Notes lie in a square-ish block, each symbol always in its own place. Gives its rows and columns.
pub fn note_block(grid: &Grid) -> (usize, usize) {
    let count = grid.symbols().len();
    let columns = (count - 1).isqrt() + 1;
    (count.div_ceil(columns), columns)
}

/// The side of the square into which a cell's few notes are packed, where fixed places would make them too small.
fn packed_side(grid: &Grid, look: &CellLook) -> Option<usize> {
    let count = look.visible_notes().len();
    (grid.symbols().len() > 9 && count <= 9).then_some(if count <= 4 { 2 } else { 3 })
}

/// A note's row and column, and the rows and columns of the block that it lies in.
pub fn note_place(grid: &Grid, look: &CellLook, symbol: Symbol) -> ((usize, usize), (usize, usize)) {
    let (index, block) = match packed_side(grid, look) {
        Some(side) => (look.visible_notes().iter().filter(|&other| other < symbol).count(), (side, side)),
        None => (usize::from(symbol), note_block(grid)),
    };
    ((index / block.1, index % block.1), block)
}

pub fn describe(grid: &Grid, cell: Cell, look: &CellLook, naming: &Naming) -> String {
    let (row, column) = grid.coordinates(cell);
    let notes: Vec<String> = look.visible_notes().iter().map(|symbol| naming.name(symbol)).collect();
    let parts = [
        grid.universe_name(cell).map(String::from),
        Some(format!("Row {row}, column {column}")),
        Some(look.value.map_or("empty".to_string(), |symbol| naming.name(symbol))),
        look.given.then(|| "given".into()),
        look.conflict.then(|| "conflict".into()),
        look.wrong.then(|| "wrong".into()),
        (look.value.is_none() && !notes.is_empty()).then(|| format!("notes {}", notes.join(" "))),
    ];
    parts.into_iter().flatten().chain(clues_at(grid, cell)).collect::<Vec<_>>().join(", ")
}

pub fn look_classes(look: &CellLook) -> Classes {
    let flags = [
        (look.value.is_some(), "filled"),
        (look.given, "given"),
        (look.conflict, "conflict"),
        (look.wrong, "wrong"),
        (look.selected, "selected"),
        (look.related, "related"),
        (look.is_ringed(), "same"),
        (look.barred.is_some(), "barred"),
        (look.ripple, "ripple"),
        (look.area, "as-area"),
    ];
    let role = look.role.or(look.value.and_then(|symbol| look.role_of(symbol)));
    let names = flags.into_iter().filter(|(on, _)| *on).map(|(_, name)| name);
    std::iter::once("cell").chain(names).chain(look.value.map(hue)).chain(role.map(role_class)).collect()
}

fn notes(grid: &Grid, look: &CellLook, naming: &Naming) -> Html {
    let note = |symbol: Symbol| {
        let kind = if look.notes.jotted.contains(symbol) { "jotted" } else { "auto" };
        let class = classes!(
            "note",
            kind,
            hue(symbol),
            (look.highlight == Some(symbol)).then_some("same"),
            look.role_of(symbol).map(role_class)
        );
        let ((row, column), _) = note_place(grid, look, symbol);
        let style = format!("grid-area:{}/{}", row + 1, column + 1);
        html! { <i key={symbol} {class} {style}>{ naming.draw_small(symbol) }</i> }
    };
    let style = packed_side(grid, look).map(|side| format!("--note-rows:{side};--note-columns:{side}"));
    html! { <div class="notes" {style}>{ for look.visible_notes().iter().map(note) }</div> }
}

pub fn draw(grid: &Shared<Grid>, cell: Cell, look: &CellLook, skin: Skin, tab_stop: bool) -> Html {
    let naming = skin.naming(grid);
    let content = match look.value {
        // The key makes a new value a new element, which then pops in.
        Some(symbol) => html! { <div key={symbol} class="value">{ naming.draw_in_cell(symbol) }</div> },
        None if look.visible_notes().is_empty() => Html::default(),
        None => {
            // Moving the selection tints many cells, and leaves their notes as they are.
            let look =
                CellLook { notes: look.notes, highlight: look.highlight, marked: look.marked, ..CellLook::default() };
            memo((grid.clone(), look, skin), |(grid, look, skin)| notes(grid, look, &skin.naming(grid)))
        }
    };
    html! {
        <div role="gridcell" class={look_classes(look)} data-cell={cell.to_string()} tabindex={if tab_stop { "0" } else { "-1" }}
            style={look.barred.map(|symbol| format!("--barred:var(--pastel-{})", symbol % 9))}
            aria-label={describe(grid, cell, look, &naming)} aria-selected={truth(look.selected)} aria-readonly={look.given.then_some("true")}>
            { content }
            { when(look.given && skin != Skin::Print, sprite("blossom", "blossom".into())) }
        </div>
    }
}
