//! The view of every digit grid: Sudoku, the multiverse and the variants.

mod arrows;
pub mod art;
pub mod board;
mod cell;
mod cells;
mod combinations;
mod dial;
mod menu;
mod multiverse;
mod notes;
mod popup;
mod signs;
pub mod skin;
pub mod tray;
mod value;
pub mod variant_bar;
mod view;

use yew::prelude::*;

use self::skin::Skin;
use self::view::GridView;
use super::{LearnMoves, View, ViewProps};
use crate::engine::catalogue::GameId;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::rules::GridRules;
use crate::engine::position::{Position, Typed};
use crate::engine::step::Step;
use crate::play::storage::settings::Input;
use crate::ui::shared::Shared;

pub const SUDOKU: View = View {
    render: |props| html! { <GridView ..props /> },
    printout: |position| super::printouts::grid(&Shared(typed(position).puzzle.clone())),
    menu: menu::menu,
    tip: |settings| match settings.input {
        Input::Dial => "One of each in every row, column and box. Press a cell and drag to choose.",
        _ => "One of each in every row, column and box. Tap a cell, then a value.",
    },
    naming: |props| skin(props).naming(&typed(&*props.position).puzzle),
    learn: Some(LearnMoves { apply_all, reset: || GridMove(vec![Edit::ResetNotes]).to_string() }),
};

pub const MULTIVERSE: View =
    View { tip: |_| "Nine Sudokus, and each position differs in all nine. Press a cell and drag.", ..SUDOKU };

pub const VARIANT: View = View {
    // A tap and then a value is the one gesture that works in every mode and at every size.
    tip: |settings| match settings.input {
        Input::Dial => "Rules says what is special here. Tap an empty cell, then a value below.",
        Input::Popup => "Rules says what is special here. Tap a cell to open its keypad.",
        Input::PadAbove | Input::PadBelow => "Rules says what is special here. Tap a cell, then a value on the pad.",
    },
    ..SUDOKU
};

/// What the game screen must leave room for under a grid, as classes. Other games need none.
pub fn room_classes(position: &dyn Position) -> Option<String> {
    let grid = &position.typed::<GridRules>()?.puzzle;
    let cages = if grid.has_cages() { " with-cages" } else { "" };
    Some(format!("pad-rows-{}{cages}", tray::rows_for(grid.symbols().len())))
}

fn typed(position: &dyn Position) -> &Typed<GridRules> {
    position.typed().expect("a grid view is only given grids")
}

fn skin(props: &ViewProps) -> Skin {
    if props.game == GameId::Variant { Skin::Print } else { Skin::chosen(&props.shell.settings) }
}

/// Every elimination at once. It changes only the notes, so the placing is left to the player.
fn apply_all(steps: &[Step]) -> String {
    let mut edits = vec![Edit::FillNotes];
    for edit in steps.iter().filter_map(|step| step.action.parse::<GridMove>().ok()).flat_map(|action| action.0) {
        if matches!(edit, Edit::Strike(..)) && !edits.contains(&edit) {
            edits.push(edit);
        }
    }
    GridMove(edits).to_string()
}
