//! What cells and houses are called in hints, messages and screen-reader labels.

use super::{Cell, Grid, HouseKind};
use crate::engine::text::{Key, Text};

impl Grid {
    /// The row and column as the board's labels count them, from 1.
    pub fn coordinates(&self, cell: Cell) -> (usize, usize) {
        let rows = if self.spec.layout.shows_one_board_at_a_time() { self.size() } else { self.height() };
        (cell / self.width % rows + 1, cell % self.width + 1)
    }

    /// The name of the cell's sub-grid, if the layout names them.
    pub fn universe_name(&self, cell: Cell) -> Option<Key> {
        self.spec.layout.board_names().get(cell / self.size().pow(2)).copied()
    }

    /// As in "r4c6", in any language and any universe.
    pub fn position_name(&self, cell: Cell) -> String {
        let (row, column) = self.coordinates(cell);
        format!("r{row}c{column}")
    }

    /// As in "r4c6", or "Gamma r4c6".
    pub fn cell_name(&self, cell: Cell) -> Text {
        let position = self.position_name(cell);
        match self.universe_name(cell) {
            Some(universe) => msg!("cell-of-universe", cell = position, universe),
            None => position.into(),
        }
    }

    /// As in "row 4" or "box 2 of grid 3". It reads well after "in".
    pub fn house_name(&self, index: usize) -> Text {
        let house = &self.houses[index];
        let (first, last) = (house.cells[0], house.cells[house.cells.len() - 1]);
        let (row, column) = self.coordinates(first);
        let name = match house.kind {
            HouseKind::Row => msg!("house-row", row),
            HouseKind::Column => msg!("house-column", column),
            HouseKind::Block => msg!("house-box", number = house.number + 1),
            HouseKind::Group => msg!("house-group", number = house.number + 1),
            HouseKind::Position => return msg!("house-position", cell = self.position_name(first)),
            HouseKind::Diagonal => {
                return msg!("house-diagonal", first = self.cell_name(first), last = self.cell_name(last));
            }
        };
        match self.universe_name(first) {
            Some(universe) => msg!("house-of-universe", house = name, universe),
            None if self.subgrids.len() > 1 => msg!("house-of-grid", house = name, number = house.subgrid + 1),
            None => name,
        }
    }
}
