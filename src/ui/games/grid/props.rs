//! What the props of any game mean for a grid.

use std::rc::Rc;

use crate::engine::grid::Grid;
use crate::engine::grid::rules::GridRules;
use crate::engine::position::{Position, Typed};
use crate::play::input::tools;
use crate::play::storage::settings::Input;
use crate::ui::board::Skin;
use crate::ui::games::view::ViewProps;

pub fn typed(position: &dyn Position) -> &Typed<GridRules> {
    position.typed().expect("a grid view is only given grids")
}

pub fn grid_of(props: &ViewProps) -> &Rc<Grid> {
    &typed(&*props.position).puzzle
}

pub fn skin(props: &ViewProps) -> Skin {
    match props.view.fixed_skin.unwrap_or_else(|| Skin::chosen(&props.shell.settings)) {
        // The board must match the paper or the screen that it was copied from.
        Skin::Creatures if props.is_own => Skin::PastelDigits,
        skin => skin,
    }
}

pub fn input(props: &ViewProps) -> Input {
    tools::input_for(grid_of(props), &props.shell.settings)
}
