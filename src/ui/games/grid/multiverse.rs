//! What surrounds the board in the multiverse: the overview of the nine, and one position in each.

use std::fmt::Write;

use yew::prelude::*;

use super::board::{Board, Surface};
use super::cell::{describe, look_classes};
use super::skin::Skin;
use crate::engine::grid::{Cell, CellSet, Grid, UNIVERSES};
use crate::engine::rng::fingerprint;
use crate::engine::step::{counted, list};
use crate::play::drawing::grid_look::CellLook;
use crate::play::input::grid_input::Window;
use crate::play::storage::settings::Settings;
use crate::ui::memo::memo;
use crate::ui::shared::Shared;
use crate::ui::widgets::{group, sends, text, truth};

/// From this size up, the stylesheet's nine-board layout applies.
pub const ROOM_FOR_NINE: &str = "(min-width: 1100px) and (min-height: 700px)";

/// The same position in another universe.
pub fn counterpart(grid: &Grid, cell: Cell, universe: usize) -> Cell {
    grid.subgrids()[universe][cell % grid.subgrids()[0].len()]
}

/// What the settings know a multiverse by.
pub fn name_of(grid: &Grid) -> String {
    let given = |&cell: &Cell| grid.givens()[cell].map_or('.', |symbol| char::from(b'a' + symbol));
    format!("{:x}", fingerprint(&grid.cells().iter().map(given).collect::<String>()))
}

/// The universe that the player left, if this is a multiverse that they have been in.
pub fn last_visited(grid: &Grid, settings: &Settings) -> Option<usize> {
    let name = grid.universe_name(0).map(|_| name_of(grid))?;
    settings.universes.iter().find(|kept| kept.0 == name && kept.1 < UNIVERSES.len()).map(|kept| kept.1)
}

/// Names the other universes in which this cell's value stands at the same position.
pub fn clash(grid: &Grid, looks: &[CellLook], cell: Cell) -> Option<String> {
    let same = |&other: &Cell| other != cell && looks[other].value.is_some() && looks[other].value == looks[cell].value;
    let others = (0..UNIVERSES.len()).map(|universe| counterpart(grid, cell, universe)).filter(same);
    let names: Vec<String> = others.filter_map(|other| grid.universe_name(other)).map(String::from).collect();
    (!names.is_empty()).then(|| format!("Conflicts with {}", list(names, "and")))
}

/// Which cells of one universe are filled, in conflict, or marked by the tutor.
#[derive(Default, PartialEq)]
struct Progress {
    size: usize,
    filled: CellSet,
    conflicts: CellSet,
    marked: CellSet,
}

impl Progress {
    fn of(looks: &[CellLook], window: Window) -> Self {
        let mut progress = Self { size: window.columns, ..Self::default() };
        for (at, look) in looks[window.cells()].iter().enumerate() {
            if look.value.is_some() {
                progress.filled.insert(at);
            }
            if look.conflict {
                progress.conflicts.insert(at);
            }
            if look.role.is_some() || !look.marked_symbols().is_empty() {
                progress.marked.insert(at);
            }
        }
        progress
    }

    fn percent(&self) -> usize {
        self.filled.len() * 100 / self.size.pow(2)
    }

    fn alarm(&self) -> Option<&'static str> {
        (!self.conflicts.is_empty()).then_some("alarm")
    }

    fn words(&self) -> String {
        let conflicts = self.alarm().map(|_| format!(", {}", counted(self.conflicts.len(), "conflict")));
        format!("{} of {}{}", self.filled.len(), self.size.pow(2), conflicts.unwrap_or_default())
    }

    /// A dot a cell.
    fn thumbnail(&self) -> Html {
        let size = self.size;
        let layer = |class: &'static str, cells: CellSet| {
            let mut d = String::new();
            for at in cells.iter() {
                write!(d, "M{}.5 {}.5h0", at % size, at / size).ok();
            }
            html! { <path {class} {d} /> }
        };
        html! {
            <svg class="thumbnail" viewBox={format!("0 0 {size} {size}")} aria-hidden="true">
                { layer("filled", self.filled) }
                { layer("marked", self.marked) }
                { layer("conflict", self.conflicts) }
            </svg>
        }
    }
}

/// A button of the overview.
#[derive(PartialEq)]
struct UniverseKey {
    universe: usize,
    progress: Progress,
    current: bool,
    go_to: Callback<usize>,
}

impl UniverseKey {
    fn draw(&self) -> Html {
        let Self { universe, ref progress, .. } = *self;
        let class = classes!("universe-key", progress.alarm(), (progress.percent() == 100).then_some("complete"));
        html! {
            <button type="button" {class} onclick={sends(&self.go_to, universe)}
                aria-label={format!("{}, {}", UNIVERSES[universe], progress.words())} aria-pressed={truth(self.current)}>
                { progress.thumbnail() }
                { text("small", "", UNIVERSES[universe]) }
                <i class="universe-bar" style={format!("background-size:{}%", progress.percent())} />
            </button>
        }
    }
}

/// A button of the strip.
#[derive(PartialEq)]
struct StripCell {
    grid: Shared<Grid>,
    universe: usize,
    cell: Cell,
    look: CellLook,
    /// It is drawn blank until a position has been chosen.
    chosen: bool,
    skin: Skin,
    go_to: Callback<usize>,
}

impl StripCell {
    fn draw(&self) -> Html {
        let (look, naming) = (if self.chosen { self.look } else { CellLook::default() }, self.skin.naming(&self.grid));
        let label = describe(&self.grid, self.cell, &self.look, &naming);
        html! {
            <button type="button" class={look_classes(&look, self.skin)} title={label.clone()} aria-label={label} onclick={sends(&self.go_to, self.universe)}>
                { naming.draw_in_cell(look.value) }
            </button>
        }
    }
}

pub struct Multiverse<'a> {
    pub board: &'a Board<'a>,
    /// The cell whose universe and position are in view.
    pub focus: Cell,
    /// Whether the focus is a cell that the player or the tutor chose.
    pub chosen: bool,
    /// Takes a universe.
    pub go_to: &'a Callback<usize>,
}

impl Multiverse<'_> {
    fn each(&self, draw: &dyn Fn(usize, Cell, Window) -> Html) -> Vec<Html> {
        let cells = (0..UNIVERSES.len()).map(|universe| (universe, counterpart(self.board.grid, self.focus, universe)));
        cells.map(|(universe, cell)| draw(universe, cell, Window::around(self.board.grid, cell))).collect()
    }

    pub fn nine_boards(&self, surfaces: &[Surface; UNIVERSES.len()]) -> Html {
        let boards = self.each(&|universe, cell, window| {
            let progress = Progress::of(self.board.looks, window);
            let caption = [
                text("b", "", UNIVERSES[universe]),
                text("span", progress.alarm().unwrap_or_default(), progress.words()),
            ];
            group(
                "div",
                if cell == self.focus { "universe current" } else { "universe" },
                [group("div", "caption", caption), self.board.window(&surfaces[universe], window)],
            )
        });
        group("div", "nine-boards", boards)
    }

    pub fn overview(&self) -> Html {
        let buttons = self.each(&|universe, cell, window| {
            let progress = Progress::of(self.board.looks, window);
            memo(
                UniverseKey { universe, progress, current: cell == self.focus, go_to: self.go_to.clone() },
                UniverseKey::draw,
            )
        });
        html! { <div class="overview" role="group" aria-label="Universes">{ for buttons }</div> }
    }

    pub fn strip(&self) -> Html {
        let Board { grid, looks, skin, .. } = *self.board;
        let cells = self.each(&|universe, cell, _| {
            let (look, go_to) = (CellLook { related: false, ripple: false, ..looks[cell] }, self.go_to.clone());
            memo(
                StripCell { grid: grid.clone(), universe, cell, look, chosen: self.chosen, skin, go_to },
                StripCell::draw,
            )
        });
        let (row, column) = grid.coordinates(self.focus);
        let caption = match clash(grid, looks, self.focus).filter(|_| self.chosen) {
            Some(clash) => text("p", "alarm", format!("r{row}c{column}: {clash}")),
            None if self.chosen => text("p", "", format!("r{row}c{column} in every universe")),
            None => text("p", "", "Select a cell to see it in every universe"),
        };
        html! { <div class="strip" role="group" aria-label="This position in every universe">{ group("div", "strip-cells", cells) }{ caption }</div> }
    }
}
