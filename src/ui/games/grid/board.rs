//! Draws a window of a grid. It handles no input, so play, drills, help and the designer can all use it.

use std::cell::RefCell;

use yew::prelude::*;

use super::arrows::arrows;
use super::art::layers;
use super::cells::Cells;
use super::skin::Skin;
use crate::engine::grid::Grid;
use crate::engine::step::Mark;
use crate::play::drawing::grid_art::Drawing;
use crate::play::drawing::grid_look::CellLook;
use crate::play::input::grid_input::Window;
use crate::ui::board::labels;
use crate::ui::memo::memo;
use crate::ui::shared::Shared;

/// Holds a board's cells from one redraw to the next. Keep one in the component that owns the board.
#[derive(Default)]
pub struct Surface(RefCell<Option<Cells>>);

pub struct Board<'a> {
    pub grid: &'a Shared<Grid>,
    /// For the whole canvas.
    pub looks: &'a [CellLook],
    pub skin: Skin,
    pub marks: &'a [Mark],
    pub coordinates: bool,
}

impl Board<'_> {
    pub fn whole(&self, surface: &Surface) -> Html {
        self.window(surface, Window::around(self.grid, 0))
    }

    /// Brings the cells of a board that has been drawn up to date, with no need of a redraw.
    pub fn show(&self, surface: &Surface, window: Window) {
        surface.0.borrow_mut().iter_mut().for_each(|cells| cells.show(self, window));
    }

    fn cells(&self, surface: &Surface, window: Window) -> Html {
        let kept = &mut *surface.0.borrow_mut();
        kept.take_if(|cells| !cells.fits(window));
        let cells = kept.get_or_insert_with(|| Cells::new(window));
        cells.show(self, window);
        cells.html()
    }

    /// It fills the width of its parent.
    pub fn window(&self, surface: &Surface, window: Window) -> Html {
        let Self { grid, looks, skin, coordinates, .. } = *self;
        let Window { rows, columns, .. } = window;
        let solid = grid.cells().len() == grid.area();
        // With `:has()` in place of these two classes, every move would restyle every cell.
        let caged = grid.has_cages();
        let tinted = looks[window.cells()].iter().any(|look| look.area);
        html! {
            <div class={classes!("board-frame", skin.class(), coordinates.then_some("labelled"))}
                style={format!("--rows:{rows};--columns:{columns}")}>
                <div class={classes!("board", solid.then_some("solid"), caged.then_some("caged"), tinted.then_some("tinted"))}>
                    { memo((grid.clone(), window), |(grid, window)| layers(Drawing::of(grid, *window))) }
                    { self.cells(surface, window) }
                    { arrows(self, window) }
                </div>
                <div aria-hidden="true">{ labels(coordinates.then_some((rows, columns))) }</div>
            </div>
        }
    }
}
