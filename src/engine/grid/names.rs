//! What cells and houses are called in hints, messages and screen-reader labels.

use super::{Cell, Grid, HouseKind};

impl Grid {
    /// The row and column as the board's labels count them, from 1.
    pub fn coordinates(&self, cell: Cell) -> (usize, usize) {
        let rows = if self.spec.layout.shows_one_board_at_a_time() { self.size() } else { self.height() };
        (cell / self.width % rows + 1, cell % self.width + 1)
    }

    /// The name of the cell's sub-grid, if the layout names them.
    pub fn universe_name(&self, cell: Cell) -> Option<&'static str> {
        self.spec.layout.board_names().get(cell / self.size().pow(2)).copied()
    }

    /// As in "r4c6", or "Gamma r4c6".
    pub fn cell_name(&self, cell: Cell) -> String {
        let (row, column) = self.coordinates(cell);
        let universe = self.universe_name(cell).map(|name| format!("{name} ")).unwrap_or_default();
        format!("{universe}r{row}c{column}")
    }

    /// As in "row 4" or "box 2 of grid 3". It reads well after "in".
    pub fn house_name(&self, index: usize) -> String {
        let house = &self.houses[index];
        let (first, last) = (house.cells[0], house.cells[house.cells.len() - 1]);
        let (row, column) = self.coordinates(first);
        let name = match house.kind {
            HouseKind::Row => format!("row {row}"),
            HouseKind::Column => format!("column {column}"),
            HouseKind::Block => format!("box {}", house.number + 1),
            HouseKind::Group => format!("extra group {}", house.number + 1),
            HouseKind::Position => return format!("position r{row}c{column} across the universes"),
            HouseKind::Diagonal => {
                return format!("the diagonal from {} to {}", self.cell_name(first), self.cell_name(last));
            }
        };
        match self.universe_name(first) {
            Some(universe) => format!("{name} of {universe}"),
            None if self.subgrids.len() > 1 => format!("{name} of grid {}", house.subgrid + 1),
            None => name,
        }
    }
}
