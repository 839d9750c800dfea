//! Each game's position drawn for paper: in digits, and with all its rules. A won position is an answer.

use std::rc::Rc;

use yew::prelude::*;

use super::grid::variant_bar::instructions;
use super::link::curve;
use super::plot::{self, UNIT};
use crate::engine::countdown::{Countdown, Operator};
use crate::engine::grid::{Entries, Grid};
use crate::engine::link::Link;
use crate::engine::position::Typed;
use crate::engine::queens::{Marking, Queens};
use crate::engine::variant::shown_title;
use crate::play::drawing::grid_look;
use crate::play::input::grid_input::Window;
use crate::ui::board::{Board, BoardState};
use crate::ui::printout::Printout;
use crate::ui::widgets::{group, text, when};

pub fn grid(grid: &Rc<Grid>) -> Printout {
    board(grid, BoardState::of_givens(grid))
}

pub fn filled_grid(grid: &Rc<Grid>, entries: &Entries) -> Printout {
    board(grid, BoardState::new(grid, grid_look::plain(grid, entries)))
}

fn board(grid: &Grid, state: BoardState) -> Printout {
    let (board, shape) = if grid.spec().layout.shows_one_board_at_a_time() {
        let named_board = |cells: &Vec<usize>| {
            let state = BoardState { window: Window::around(grid, cells[0]), ..state.clone() };
            html! { <div><h2>{ grid.universe_name(cells[0]).map_or("", |name| name.get()) }</h2><Board {state} /></div> }
        };
        // The names and the gaps take as much room as half a universe.
        let side = 7 * grid.size() / 2;
        (group("div", "printed-universes", grid.subgrids().iter().map(named_board)), (side, side))
    } else {
        (html! { <Board {state} /> }, (grid.height(), grid.width()))
    };
    // A printer may have no colour, and a worksheet never has.
    Printout { title: shown_title(&grid.spec().title).to_string(), board, shape, rules: instructions(grid, false) }
}

/// Each cell has its region's number, since a printer may have no colour.
pub fn queens(Typed { puzzle, state }: &Typed<Queens>) -> Printout {
    let (shape, colours) = ((puzzle.size(), puzzle.size()), puzzle.colours());
    let region = |cell: Option<usize>| cell.map(|cell| puzzle.region(cell));
    let borders = plot::path("realm-borders", None, plot::borders(shape, &|one, other| region(one) != region(other)));
    let cell = |cell: usize| {
        let region = puzzle.region(cell);
        let class = format!("plot-cell realm-{}", colours[region]);
        let queen = when(state.marking(cell) == Marking::Queen, text("b", "printed-queen", t!("queens-print-queen")));
        html! { <div {class}>{ text("small", "printed-region", (region + 1).to_string()) }{ queen }</div> }
    };
    let rules = [t!("queens-print-rule"), t!("queens-print-regions"), t!("queens-print-touch")];
    untitled(plot("realms", shape, &cell, borders), shape, &rules)
}

pub fn link(Typed { puzzle, state }: &Typed<Link>) -> Printout {
    let shape = (puzzle.height(), puzzle.width());
    let end = |pair: usize| text("span", "link-end", (pair + 1).to_string());
    let cell = |cell: usize| group("div", "plot-cell", puzzle.creature(cell).map(end));
    let rules = [t!("link-print-rule"), t!("link-print-cover")];
    let paths = (0..puzzle.pairs()).flat_map(|pair| state.strands(pair)).map(|strand| curve(puzzle, strand));
    untitled(plot("link-board", shape, &cell, plot::path("printed-paths", None, paths.collect())), shape, &rules)
}

pub fn countdown(Typed { puzzle: round, state }: &Typed<Countdown>) -> Printout {
    let sum = |total| text("p", "printed-sum", format!("{} = {total}", bracketed(&state.text(round, Operator::sign))));
    let parts = [
        group(
            "p",
            "printed-target",
            [text("small", "", format!("{} ", t!("countdown-target"))), text("b", "", round.target.to_string())],
        ),
        group("p", "printed-tiles", round.tiles.iter().map(|tile| text("b", "", tile.to_string()))),
        state.total().map(sum).unwrap_or_default(),
    ];
    let rules = [t!("countdown-print-rule"), t!("countdown-print-order"), t!("countdown-print-limits")];
    untitled(parts.into_iter().collect(), (1, round.tiles.len()), &rules)
}

/// Adds the brackets that make a left-to-right sum true in school arithmetic too.
fn bracketed(sum: &str) -> String {
    let mut words = sum.split(' ');
    let (mut written, mut ends_in_addition) = (words.next().unwrap_or_default().to_string(), false);
    while let (Some(sign), Some(tile)) = (words.next(), words.next()) {
        let binds_tighter = matches!(sign, "×" | "÷");
        if binds_tighter && ends_in_addition {
            written = format!("({written})");
        }
        (written, ends_in_addition) = (format!("{written} {sign} {tile}"), !binds_tighter);
    }
    written
}

fn untitled(board: Html, shape: (usize, usize), rules: &[&str]) -> Printout {
    let rules = group("ul", "", rules.iter().map(|&rule| text("li", "", rule)));
    Printout { title: String::new(), board, shape, rules }
}

fn plot(class: &'static str, shape: (usize, usize), cell: &dyn Fn(usize) -> Html, borders: Html) -> Html {
    let (rows, columns) = shape;
    let lines = plot::path("plot-lines", None, plot::borders(shape, &|one, other| one.and(other).is_some()));
    html! {
        <div class={classes!("plot", class)}>
            <svg viewBox={format!("0 0 {} {}", columns * UNIT, rows * UNIT)}>{ lines }{ borders }</svg>
            { group("div", "printed-cells", (0..rows * columns).map(cell)) }
        </div>
    }
}
