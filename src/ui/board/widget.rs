//! One board's elements, and the `render` that brings them into line with a state.

use web_sys::Element;

use super::art::Art;
use super::cells::Cells;
use super::cosmetics::Cosmetics;
use super::element::{Patched, class_list};
use super::lines::Lines;
use super::names::Names;
use super::paint::Paint;
use super::signs::Signs;
use super::state::BoardState;
use super::style::CellStyle;
use crate::play::drawing::grid_art::{Drawing, Margin};
use crate::play::input::grid_input::Window;

pub struct Widget {
    frame: Patched,
    board: Patched,
    art: Art,
    paint: Paint,
    cosmetics: Cosmetics,
    cells: Cells,
    signs: Signs,
    lines: Lines,
    names: Names,
    coordinates: Patched,
    /// What the last render was for. Until these change, a render touches only the cells and what lies over them.
    setting: Option<Setting>,
}

struct Setting {
    style: CellStyle,
    window: Window,
    coordinates: bool,
    margin: Margin,
}

impl Setting {
    fn suits(&self, state: &BoardState) -> bool {
        (&self.style.grid, self.style.skin, self.window, self.coordinates)
            == (&state.grid, state.skin, state.window, state.coordinates)
    }
}

impl Widget {
    pub fn new() -> Self {
        let frame = Patched::new("div", "");
        let board = frame.add("div", "");
        Self {
            art: Art::new(&board),
            paint: Paint::new(&board),
            cosmetics: Cosmetics::default(),
            cells: Cells::new(&board),
            signs: Signs::new(&board),
            lines: Lines::default(),
            names: Names::default(),
            coordinates: frame.add("div", "").with("aria-hidden", "true"),
            setting: None,
            frame,
            board,
        }
    }

    pub fn root(&self) -> &Element {
        &self.frame.element
    }

    pub fn render(&mut self, state: &BoardState) {
        let setting = match self.setting.take() {
            Some(setting) if setting.suits(state) => setting,
            old => self.set_up(state, old),
        };
        let (style, window) = (&setting.style, state.window);
        let looks = &state.looks[window.cells()];
        // With `:has()` in place of these classes, every move would restyle every cell.
        let classes = [
            (true, "board"),
            (state.grid.cells().len() == state.grid.area() && self.cosmetics.is_empty(), "solid"),
            (!self.cosmetics.is_empty(), "decorated"),
            (state.grid.extras().canvas.is_some(), "free"),
            (setting.margin != Margin::default(), "with-margin"),
            (style.caged, "caged"),
            (looks.iter().any(|look| look.area || look.role.is_some() || !look.marked_symbols().is_empty()), "tinted"),
        ];
        self.board.set("class", &class_list(&classes));
        self.paint.render(window, looks);
        self.cosmetics.render(window, looks);
        self.cells.render(style, window, &state.looks);
        self.signs.render(window, looks, style.caged);
        self.lines.render(&self.board, style, state);
        self.names.render(&self.board, style, state);
        self.setting = Some(setting);
    }

    /// Draws what no move can change.
    fn set_up(&mut self, state: &BoardState, old: Option<Setting>) -> Setting {
        let BoardState { ref grid, window, skin, coordinates, .. } = *state;
        let drawing = Drawing::of(grid, window);
        let (style, margin) = (CellStyle::new(grid, skin, window, &drawing), drawing.margin(grid));
        let classes = [
            (true, "board-frame"),
            (true, skin.class()),
            (coordinates, "labelled"),
            (grid.extras().canvas.is_some() || margin != Margin::default(), "fitted"),
        ];
        self.frame.set("class", &class_list(&classes));
        self.frame.set("style", &frame_style(window, margin));
        self.cosmetics.set_up(&self.board, grid, &drawing, margin);
        self.art.draw(drawing);
        if old.is_some_and(|old| !old.style.draws_symbols_like(&style)) {
            self.cells.empty();
        }
        self.cells.set_up(&style, window, &state.looks);
        self.coordinates.clear();
        if coordinates {
            self.number("column-labels", window.columns);
            self.number("row-labels", window.rows);
        }
        Setting { style, window, coordinates, margin }
    }

    fn number(&self, class: &str, count: usize) {
        let labels = self.coordinates.add("div", class);
        for number in 1..=count {
            labels.add("span", "").add_text(&number.to_string());
        }
    }
}

/// The stylesheet sizes the board and its margin from these numbers of cells.
fn frame_style(Window { rows, columns, .. }: Window, Margin { before, after }: Margin) -> String {
    let ([left, top], [right, bottom]) = (before, after);
    format!(
        "--rows:{rows};--columns:{columns};--margin-left:{left};--margin-top:{top};--margin-right:{right};--margin-bottom:{bottom}"
    )
}
