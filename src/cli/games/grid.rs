//! Grids of digits.

use serde_json::{Value, json};

use super::{Presenter, clues, grid_of};
use crate::cli::drawing::{self, Tile};
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::{Cell, HouseKind};
use crate::engine::position::Position;

impl Presenter for GridRules {
    fn draw(&self, position: &dyn Position) -> String {
        let Some(typed) = position.typed::<Self>() else { return String::new() };
        let grid = &typed.puzzle;
        let tile = |cell: Cell| {
            let block = grid.houses_of(cell).iter().find(|&&house| grid.houses()[house].kind == HouseKind::Block);
            let label = typed.state.entries()[cell].map_or(".".into(), |symbol| grid.symbols().label(symbol));
            grid.has_cell(cell).then(|| Tile { label, region: block.copied().unwrap_or(usize::MAX) })
        };
        let tiles: Vec<_> = (0..grid.area()).map(tile).collect();
        let layout = grid.spec().layout;
        if !layout.shows_one_board_at_a_time() {
            return drawing::board(&tiles, grid.width());
        }
        let universe = |(tiles, name)| format!("{name}\n{}", drawing::board(tiles, grid.width()));
        let universes: Vec<String> = tiles.chunks(grid.size().pow(2)).zip(layout.board_names()).map(universe).collect();
        universes.chunks(3).map(drawing::side_by_side).collect::<Vec<_>>().join("\n")
    }

    fn solution(&self, solved: &dyn Position) -> Value {
        let Some(typed) = solved.typed::<Self>() else { return Value::Null };
        let symbols = typed.puzzle.symbols();
        typed.state.entries().iter().map(|entry| json!(entry.map(|symbol| symbols.value(symbol)))).collect()
    }

    fn clues(&self, position: &dyn Position) -> String {
        grid_of(position).map(clues::describe).unwrap_or_default()
    }

    fn symbol_name(&self, position: &dyn Position, symbol: u8) -> String {
        grid_of(position).map(|grid| grid.symbols().label(symbol)).unwrap_or_default()
    }
}
