//! What the props of any game mean for a grid.

use std::rc::Rc;

use crate::engine::grid::Grid;
use crate::engine::grid::rules::GridRules;
use crate::engine::position::{Position, Typed};
use crate::play::storage::settings::Input;
use crate::ui::board::Skin;
use crate::ui::games::view::ViewProps;

/// The dial and the box jumps are made for up to this many values.
pub const DIAL_VALUES: usize = 9;

pub fn typed(position: &dyn Position) -> &Typed<GridRules> {
    position.typed().expect("a grid view is only given grids")
}

pub fn grid_of(props: &ViewProps) -> &Rc<Grid> {
    &typed(&*props.position).puzzle
}

pub fn skin(props: &ViewProps) -> Skin {
    props.view.fixed_skin.unwrap_or_else(|| Skin::chosen(&props.shell.settings))
}

/// The player's way of entering values, unless the grid has too many for it.
pub fn input(props: &ViewProps) -> Input {
    match props.shell.settings.input {
        Input::Dial if grid_of(props).symbols().len() > DIAL_VALUES => Input::PadBelow,
        chosen => chosen,
    }
}
