//! The view of every digit grid: Sudoku, the multiverse and the variants.

mod checkpoints;
mod combinations;
pub mod dial;
mod menu;
mod multiverse;
mod popup;
mod position_export;
mod props;
mod setter;
mod tool_row;
pub mod tray;
pub mod variant_bar;
mod view;

use yew::prelude::*;

pub use self::menu::{menu, menu_sections};
use self::props::{grid_of, skin, typed};
use self::view::GridView;
use super::view::{LearnMoves, ViewProps};
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::position::Position;
use crate::engine::step::Advice;
use crate::ui::creatures::Naming;
use crate::ui::printout::Printout;

pub const LEARN_MOVES: LearnMoves =
    LearnMoves { apply_all, reset: || GridMove(vec![Edit::RestoreEliminated]).to_string() };

pub fn render(props: ViewProps) -> Html {
    html! { <GridView ..props /> }
}

pub fn printout(position: &dyn Position) -> Printout {
    let board = typed(position);
    super::printouts::filled_grid(&board.puzzle, board.state.entries())
}

pub fn naming(props: &ViewProps) -> Naming {
    skin(props).naming(grid_of(props))
}

/// Tells the stylesheet how much room to leave under the board, for the pad and for a cage's combinations.
pub fn screen_classes(position: &dyn Position) -> String {
    let grid = &typed(position).puzzle;
    let cages = if grid.enforces_cages() { " with-cages" } else { "" };
    let rules = if setter::has_rules_in_view(grid) { " with-setter-rules" } else { "" };
    format!("pad-rows-{}{cages}{rules}", tray::rows_for(grid.symbols().len()))
}

/// Every elimination at once, or no text if there is none. The placing is left to the player.
fn apply_all(advice: &[Advice]) -> String {
    let edits = advice.iter().filter_map(|advice| advice.apply.parse::<GridMove>().ok()).flat_map(|action| action.0);
    GridMove::merged(edits.filter(|edit| !matches!(edit, Edit::Enter(..)))).to_string()
}
