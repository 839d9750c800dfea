//! The shapes of lines, whatever their rule: mostly straight, with no sharp turn, and never alongside themselves.

use super::room::Room;
use crate::engine::grid::Cell;
use crate::engine::rng::Rng;

/// Down and across, clockwise from north.
pub const HEADINGS: [(i32, i32); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// Turns in eighths, each as often as it is likely: from a heading along a row or column, and from a diagonal one.
const TURNS: [&[usize]; 2] = [&[0, 0, 0, 0, 2, 2, 6, 6, 1, 7], &[0, 0, 0, 1, 1, 7, 7, 2, 6]];

fn step(width: usize, from: Cell, to: Cell) -> (i32, i32) {
    ((to / width) as i32 - (from / width) as i32, (to % width) as i32 - (from % width) as i32)
}

pub fn bends(width: usize, line: &[Cell]) -> usize {
    line.windows(3).filter(|three| step(width, three[0], three[1]) != step(width, three[1], three[2])).count()
}

/// The line with so many more cells before and after it, if the way that chance takes is clear.
pub fn extended(room: &Room, line: &[Cell], (before, after): (usize, usize), rng: &mut Rng) -> Option<Vec<Cell>> {
    let mut line = line.to_vec();
    for count in [after, before] {
        for _ in 0..count {
            line.push(next_cell(room, &line, rng)?);
        }
        line.reverse();
    }
    (bends(room.canvas.width, &line) <= line.len() / 2).then_some(line)
}

fn next_cell(room: &Room, line: &[Cell], rng: &mut Rng) -> Option<Cell> {
    let (canvas, (&last, earlier)) = (room.canvas, line.split_last()?);
    let (width, height) = (canvas.width, canvas.homes.len() / canvas.width);
    let heading = match earlier.last() {
        Some(&from) => HEADINGS.iter().position(|&heading| heading == step(width, from, last))?,
        None => 2 * rng.below(4),
    };
    let reach = |turn: &usize| {
        let (down, across) = HEADINGS[(heading + turn) % HEADINGS.len()];
        let row = (last / width).checked_add_signed(down as isize).filter(|&row| row < height)?;
        let column = (last % width).checked_add_signed(across as isize).filter(|&column| column < width)?;
        let cell = row * width + column;
        let touches = || earlier.iter().any(|other| *other == cell || canvas.neighbours[cell].contains(other));
        (room.is_free(cell) && !touches()).then_some(cell)
    };
    let turns = TURNS[heading % 2];
    (0..4).find_map(|_| reach(rng.pick(turns)?))
}
