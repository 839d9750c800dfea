//! What surrounds the board in the multiverse: the overview of the nine, and one position in each.

use std::fmt::Write;

use yew::prelude::*;

use crate::engine::grid::{Cell, CellSet, Grid};
use crate::engine::rng::fingerprint;
use crate::engine::step::{Mark, Role};
use crate::engine::text::Text;
use crate::play::drawing::grid_look::CellLook;
use crate::play::input::grid_input::Window;
use crate::play::storage::settings::Settings;
use crate::ui::board::{Board, BoardState, Gesture, Skin, cell_classes, describe};
use crate::ui::shared::Shared;
use crate::ui::widgets::{group, sends, text, toggle, truth};

/// From this size up, the stylesheet's nine-board layout applies.
pub const ROOM_FOR_NINE: &str = "(min-width: 1100px) and (min-height: 700px)";

/// The same position in another universe.
pub fn counterpart(grid: &Grid, cell: Cell, universe: usize) -> Cell {
    grid.subgrids()[universe][cell % grid.subgrids()[0].len()]
}

/// Whether a page of the tutor's is about one position. One that only tints a row, a column or a box is not.
pub fn singles_out_a_position(grid: &Grid, marks: &[Mark]) -> bool {
    let drawn = || marks.iter().filter(|mark| mark.is_drawn());
    let positions: CellSet = drawn().map(|mark| counterpart(grid, mark.cells()[0], 0)).collect();
    positions.len() == 1 || drawn().any(|mark| !matches!(mark, Mark::Cell(_, Role::Area)))
}

/// A fingerprint of the givens, under which the settings keep the universe last visited.
pub fn name_of(grid: &Grid) -> String {
    let given = |&cell: &Cell| grid.givens()[cell].map_or('.', |symbol| char::from(b'a' + symbol));
    format!("{:x}", fingerprint(&grid.cells().iter().map(given).collect::<String>()))
}

/// The universe that the player left, if this is a multiverse that they have been in.
pub fn last_visited(grid: &Grid, settings: &Settings) -> Option<usize> {
    let name = grid.spec().layout.shows_one_board_at_a_time().then(|| name_of(grid))?;
    settings.universes.iter().find(|kept| kept.0 == name && kept.1 < grid.subgrids().len()).map(|kept| kept.1)
}

/// Names the other universes in which this cell's value stands at the same position.
pub fn clash(grid: &Grid, looks: &[CellLook], cell: Cell) -> Option<Text> {
    let same = |&other: &Cell| other != cell && looks[other].value.is_some() && looks[other].value == looks[cell].value;
    let others = (0..grid.subgrids().len()).map(|universe| counterpart(grid, cell, universe)).filter(same);
    let names = Text::all(others.filter_map(|other| grid.universe_name(other)));
    (!names.is_empty()).then(|| msg!("multiverse-clash", names))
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
        t!(
            "multiverse-progress",
            filled = self.filled.len(),
            cells = self.size.pow(2),
            conflicts = self.conflicts.len()
        )
    }

    /// A small picture, with a dot for each cell.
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

#[derive(PartialEq, Properties)]
struct UniverseKeyProps {
    universe: usize,
    name: &'static str,
    progress: Progress,
    current: bool,
    go_to: Callback<usize>,
}

/// A button of the overview.
#[function_component]
fn UniverseKey(&UniverseKeyProps { universe, name, ref progress, current, ref go_to }: &UniverseKeyProps) -> Html {
    let class = classes!("universe-key", progress.alarm(), (progress.percent() == 100).then_some("complete"));
    html! {
        <button type="button" {class} onclick={sends(go_to, universe)}
            aria-label={t!("multiverse-key", name, progress = progress.words())} aria-pressed={truth(current)}>
            { progress.thumbnail() }
            <small>{ name }</small>
            <i class="universe-bar" style={format!("background-size:{}%", progress.percent())} />
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct StripKeyProps {
    grid: Shared<Grid>,
    universe: usize,
    cell: Cell,
    look: CellLook,
    /// It is drawn blank until a position has been chosen.
    chosen: bool,
    skin: Skin,
    go_to: Callback<usize>,
}

/// A button of the strip, which looks like the cell that it leads to.
#[function_component]
fn StripKey(&StripKeyProps { ref grid, universe, cell, look, chosen, skin, ref go_to }: &StripKeyProps) -> Html {
    let naming = skin.naming(grid);
    let label = describe(grid, cell, &look, &naming);
    let look = if chosen { look } else { CellLook::default() };
    html! {
        <button type="button" class={cell_classes(&look, skin)} title={label.clone()} aria-label={label} onclick={sends(go_to, universe)}>
            { naming.draw_in_cell(look.value) }
        </button>
    }
}

pub struct Multiverse<'a> {
    pub board: &'a BoardState,
    /// The cell whose universe and position are in view.
    pub focus: Cell,
    /// Whether the focus is a cell that the player or the tutor chose.
    pub chosen: bool,
    /// Takes a universe.
    pub go_to: &'a Callback<usize>,
}

impl Multiverse<'_> {
    /// Draws something for each universe, given its number, its name and its counterpart of the focus.
    fn each(&self, draw: &dyn Fn(usize, &'static str, Cell) -> Html) -> Html {
        let grid = &self.board.grid;
        let names = grid.spec().layout.board_names().iter().enumerate();
        names.map(|(universe, name)| draw(universe, name.get(), counterpart(grid, self.focus, universe))).collect()
    }

    pub fn nine_boards(&self, on_gesture: &Callback<Gesture>) -> Html {
        let boards = self.each(&|_, name, cell| {
            let state = BoardState { window: Window::around(&self.board.grid, cell), ..self.board.clone() };
            let progress = Progress::of(&state.looks, state.window);
            html! {
                <div class={if cell == self.focus { "universe current" } else { "universe" }}>
                    <div class="caption"><b>{ name }</b><span class={progress.alarm()}>{ progress.words() }</span></div>
                    <Board {state} {on_gesture} takes_drags=true />
                </div>
            }
        });
        html! { <div class="nine-boards">{ boards }</div> }
    }

    /// Chooses between all nine boards and the present one, enlarged.
    pub fn scale(&self, enlarged: bool, enlarge: &Callback<bool>) -> Html {
        let one = t!(
            "multiverse-enlarge",
            name = self.board.grid.universe_name(self.focus).map(Text::from).unwrap_or_default()
        );
        html! {
            <div class="segments universe-scale" role="group" aria-label={t!("multiverse-in-view")}>
                { toggle("segment", "", t!("multiverse-all-nine"), !enlarged, sends(enlarge, false)) }
                { toggle("segment", "", &one, enlarged, sends(enlarge, true)) }
            </div>
        }
    }

    pub fn overview(&self) -> Html {
        let keys = self.each(&|universe, name, cell| {
            let progress = Progress::of(&self.board.looks, Window::around(&self.board.grid, cell));
            html! { <UniverseKey {universe} {name} {progress} current={cell == self.focus} go_to={self.go_to} /> }
        });
        html! { <div class="overview" role="group" aria-label={t!("multiverse-universes")}>{ keys }</div> }
    }

    pub fn strip(&self) -> Html {
        let BoardState { ref grid, ref looks, skin, .. } = *self.board;
        let keys = self.each(&|universe, _, cell| {
            let look = CellLook { related: false, ripple: false, ..looks[cell] };
            html! { <StripKey grid={grid.clone()} {universe} {cell} {look} chosen={self.chosen} {skin} go_to={self.go_to} /> }
        });
        let cell = grid.position_name(self.focus);
        let caption = match clash(grid, looks, self.focus).filter(|_| self.chosen) {
            Some(clash) => text("p", "alarm", t!("multiverse-cell-clash", cell, clash)),
            None if self.chosen => text("p", "", t!("multiverse-cell", cell)),
            None => text("p", "", t!("multiverse-prompt")),
        };
        let names = self.each(&|_, name, cell| text("small", if cell == self.focus { "current" } else { "" }, name));
        html! {
            <div class="strip" role="group" aria-label={t!("multiverse-strip")}>
                <div class="strip-names" aria-hidden="true">{ names }</div>
                { group("div", "strip-cells", [keys]) }
                { caption }
            </div>
        }
    }
}
