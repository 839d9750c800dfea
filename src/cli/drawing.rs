//! Draws a board of cells with walls between its regions.

/// What is written in a cell, and the region that it belongs to.
pub struct Tile {
    pub label: String,
    pub region: usize,
}

/// The character for a corner, indexed by the walls that meet there: 1 up, 2 down, 4 left, 8 right.
const JOINTS: [char; 16] = [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// `None` is a hole. Room is made between two rows or columns only where some wall runs there.
pub fn board(tiles: &[Option<Tile>], width: usize) -> String {
    let height = tiles.len() / width;
    // Rows and columns count from 1 here, with nothing all around.
    let tile = |row: usize, column: usize| {
        let inside = (1..=height).contains(&row) && (1..=width).contains(&column);
        inside.then(|| tiles[(row - 1) * width + column - 1].as_ref()).flatten()
    };
    let region = |row, column| tile(row, column).map(|tile| tile.region);
    let wall_right = |row, column| region(row, column) != region(row, column + 1);
    let wall_below = |row, column| region(row, column) != region(row + 1, column);
    let gutters: Vec<bool> = (0..=width).map(|column| (1..=height).any(|row| wall_right(row, column))).collect();
    let room = tiles.iter().flatten().map(|tile| tile.label.chars().count()).max().unwrap_or(1);
    let mut lines = Vec::new();
    for row in 0..=height {
        let (mut cells, mut walls) = (String::new(), String::new());
        for (column, &gutter) in gutters.iter().enumerate() {
            let dash = if wall_below(row, column) { "─" } else { " " };
            if column > 0 {
                cells += &format!(
                    " {:>room$}{}",
                    tile(row, column).map_or("", |tile| &tile.label),
                    " ".repeat(gutter.into())
                );
                walls += &dash.repeat(1 + room + usize::from(gutter));
            }
            if gutter {
                let meeting = [
                    wall_right(row, column),
                    wall_right(row + 1, column),
                    wall_below(row, column),
                    wall_below(row, column + 1),
                ];
                cells.push(if meeting[0] { '│' } else { ' ' });
                walls.push(JOINTS[meeting.iter().rev().fold(0, |index, &wall| 2 * index + usize::from(wall))]);
            }
        }
        lines.extend((row > 0).then(|| cells.trim_end().to_string()));
        lines.extend(walls.contains('─').then(|| walls.trim_end().to_string()));
    }
    lines.join("\n")
}

/// Sets drawings of one height next to each other.
pub fn side_by_side(drawings: &[String]) -> String {
    let room =
        drawings.iter().flat_map(|drawing| drawing.lines()).map(|line| line.chars().count() + 3).max().unwrap_or(0);
    let row = |index| {
        drawings.iter().map(|drawing| format!("{:room$}", drawing.lines().nth(index).unwrap_or(""))).collect::<String>()
    };
    let height = drawings.first().map_or(0, |drawing| drawing.lines().count());
    (0..height).map(|index| row(index).trim_end().to_string()).collect::<Vec<_>>().join("\n")
}
