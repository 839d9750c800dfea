//! Draws a window of a grid. It handles no input, so play, drills, help and the designer can all use it.

use yew::prelude::*;

use super::arrows::arrows;
use super::art::layers;
use super::cell::note_block;
use super::cells::Cells;
use super::same;
use super::skin::Skin;
use crate::engine::grid::Grid;
use crate::engine::step::Mark;
use crate::play::grid_art::{Drawing, note_margins};
use crate::play::grid_input::Window;
use crate::play::grid_look::CellLook;
use crate::ui::board::labels;
use crate::ui::memo::memo;
use crate::ui::shared::Shared;

pub struct Board<'a> {
    pub grid: &'a Shared<Grid>,
    /// For the whole canvas.
    pub looks: &'a [CellLook],
    pub skin: Skin,
    pub marks: &'a [Mark],
    pub coordinates: bool,
}

impl Board<'_> {
    pub fn whole(&self) -> Html {
        self.window(Window::around(self.grid, 0))
    }

    /// It fills the width of its parent.
    pub fn window(&self, window: Window) -> Html {
        let Self { grid, looks, skin, marks, coordinates } = *self;
        let (note_rows, note_columns) = note_block(grid);
        let (top, side) = note_margins(grid);
        let Window { rows, columns, .. } = window;
        let solid = grid.cells().len() == grid.area();
        // With `:has()` in place of these two classes, every move would restyle every cell.
        let caged = grid.cages().next().is_some();
        let shown = &looks[window.cells()];
        let tinted = shown.iter().any(|look| look.area);
        html! {
            <div class={classes!("board-frame", skin.class(), coordinates.then_some("labelled"))}
                style={format!("--rows:{rows};--columns:{columns};--note-rows:{note_rows};--note-columns:{note_columns};--note-top:{top};--note-side:{side}")}>
                <div class={classes!("board", solid.then_some("solid"), caged.then_some("caged"), tinted.then_some("tinted"))}>
                    { memo((grid.clone(), window), |(grid, window)| layers(Drawing::of(grid, *window))) }
                    <Cells grid={grid.clone()} {window} {skin} looks={shown.iter().map(same::without_ring).collect::<Vec<_>>()} />
                    { same::rings(window, shown, caged) }
                    { arrows(grid, window, looks, marks) }
                </div>
                <div aria-hidden="true">{ labels(coordinates.then_some((rows, columns))) }</div>
            </div>
        }
    }
}
