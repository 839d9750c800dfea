//! The labels, such as "r4c6", on the cells that a hint names.

use std::ops::Range;

use super::art::view_box;
use super::element::Patched;
use super::state::BoardState;
use super::style::CellStyle;
use crate::engine::grid::{Cell, Symbol};
use crate::play::drawing::grid_art::UNIT;
use crate::play::drawing::mark_places::Clue;

const HEIGHT: i32 = 26;
const LETTER_WIDTH: i32 = 15;
/// Hiding a clue is worse than hiding a row of notes.
const CLUE_COST: usize = 5;

/// Its words, and the middle of its top edge.
type Label = (String, i32, i32);

/// The strips of a cell that a label can cover, in thousandths from its top. They leave out its thin rim.
const TOP: Range<usize> = 0..220;
const MIDDLE: Range<usize> = 410..590;
const FOOT: Range<usize> = 780..1000;

/// What it costs to cover a strip of a cell: its notes, and a cage's clue. `None` if the page is about any of them.
fn strip_cost(style: &CellStyle, state: &BoardState, cell: Cell, strip: Range<usize>) -> Option<usize> {
    let (look, room) = (&state.looks[cell], style.room(cell));
    let hides_clue = strip == TOP && room.clue != Clue::None;
    if hides_clue && look.area {
        return None;
    }
    let notes = room.arrange(look).centre;
    let is_there = |&symbol: &Symbol| {
        let note = notes.of(symbol);
        note.top < strip.end && strip.start < note.top + note.height
    };
    let there = Vec::from_iter(look.notes_in_sight().iter().filter(is_there));
    let cost = there.len() + usize::from(hides_clue) * CLUE_COST;
    there.iter().all(|&symbol| look.role_of(symbol).is_none()).then_some(cost)
}

/// What it costs to touch the edge between two cells, where a dot or a sign may sit. `None` if the page is about it.
fn edge_cost(state: &BoardState, cell: Cell, beyond: Option<Cell>) -> Option<usize> {
    let clues = state.grid.constraints_of(cell).iter().map(|&clue| state.grid.constraints()[clue].cells());
    let joins = |other: &Cell| clues.clone().any(|cells| cells.len() == 2 && cells.contains(other));
    match beyond.filter(joins).map(|other| &state.looks[other]) {
        Some(look) if look.area || look.role_shown().is_some() => None,
        Some(_) => Some(CLUE_COST),
        None => Some(0),
    }
}

/// A label lies in the strip of its cell where it hides least, and never over what the page is about. If every strip
/// has a mark, it moves out over a neighbour, and where those are marked too, the cell goes without.
fn place(style: &CellStyle, state: &BoardState, cell: Cell) -> Option<Label> {
    let look = state.looks.get(cell).filter(|_| state.window.cells().contains(&cell))?;
    let ((row, column), (named_row, named_column)) = (state.window.place(cell), state.grid.coordinates(cell));
    let above = (row > 0).then(|| cell - state.grid.width()).filter(|&other| state.grid.has_cell(other));
    let below = (row + 1 < state.window.rows).then(|| cell + state.grid.width());
    let below = below.filter(|&other| state.grid.has_cell(other));
    let cover = |cell: Cell, strip| strip_cost(style, state, cell, strip);
    let at_edge = |beyond: Option<Cell>, strip| Some(edge_cost(state, cell, beyond)? + cover(cell, strip)?);
    let outside = |beyond: Option<Cell>, strip| {
        edge_cost(state, cell, beyond).filter(|&cost| cost == 0).and(cover(beyond?, strip)).map(|_| usize::MAX)
    };
    let spots = [
        (at_edge(above, TOP), 0),
        (at_edge(below, FOOT), UNIT - HEIGHT),
        (cover(cell, MIDDLE).filter(|_| look.value.is_none()), (UNIT - HEIGHT) / 2),
        (outside(above, FOOT), -HEIGHT * 2 / 3),
        (outside(below, TOP), UNIT - HEIGHT / 3),
    ];
    let (_, top) = spots.into_iter().filter_map(|(cost, top)| Some((cost?, top))).min_by_key(|spot| spot.0)?;
    Some((format!("r{named_row}c{named_column}"), column as i32 * UNIT + UNIT / 2, row as i32 * UNIT + top))
}

#[derive(Default)]
pub struct Names {
    /// There is none while there are no labels.
    picture: Option<Patched>,
    drawn: Vec<Label>,
}

impl Names {
    pub fn render(&mut self, board: &Patched, style: &CellStyle, state: &BoardState) {
        let labels: Vec<Label> = state.named.iter().filter_map(|&cell| place(style, state, cell)).collect();
        if labels != self.drawn {
            self.picture.take().inspect(Patched::remove);
            for (name, x, y) in &labels {
                let label =
                    self.picture.get_or_insert_with(|| board.add_picture("art cell-names")).add("g", "cell-name");
                let (width, radius) = (name.len() as i32 * LETTER_WIDTH - HEIGHT / 2, HEIGHT / 2);
                label.add("path", "").set("d", &format!("M{} {}h{width}", x - width / 2, y + radius));
                label.add("text", "").with("x", &x.to_string()).with("y", &(y + radius).to_string()).add_text(name);
            }
            self.drawn = labels;
        }
        if let Some(picture) = &mut self.picture {
            picture.set("viewBox", &view_box(state.window));
        }
    }
}
