//! The labels, such as "r4c6", on the cells that a hint names.

use super::art::view_box;
use super::element::Patched;
use super::state::BoardState;
use super::style::CellStyle;
use crate::engine::grid::{Cell, Symbol};
use crate::play::drawing::grid_art::UNIT;

const HEIGHT: i32 = 26;
const LETTER_WIDTH: i32 = 15;
/// Hiding a clue is worse than hiding a row of notes.
const CLUE_COST: usize = 5;

/// Its words, and the middle of its top edge.
type Label = (String, i32, i32);

/// How many notes lie in the top, middle or bottom third of a cell. `None` if the tutor marks one of them.
fn notes_in(style: &CellStyle, state: &BoardState, cell: Cell, third: usize) -> Option<usize> {
    let look = &state.looks[cell];
    let notes = style.room(cell).arrange(look).centre;
    let is_there = |&symbol: &Symbol| {
        let note = notes.of(symbol);
        let middle = note.top + note.height / 2;
        usize::from(middle > 333) + usize::from(middle >= 667) == third
    };
    let there = Vec::from_iter(look.notes_in_sight().iter().filter(is_there));
    there.iter().all(|&symbol| look.role_of(symbol).is_none()).then_some(there.len())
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

/// A label lies in the third of its cell where it hides least, and never over what the page is about. If every third
/// has a mark, it moves out over a neighbour, and where those are marked too, the cell goes without.
fn place(style: &CellStyle, state: &BoardState, cell: Cell) -> Option<Label> {
    let look = state.looks.get(cell).filter(|_| state.window.cells().contains(&cell))?;
    let ((row, column), (named_row, named_column)) = (state.window.place(cell), state.grid.coordinates(cell));
    let above = (row > 0).then(|| cell - state.grid.width()).filter(|&other| state.grid.has_cell(other));
    let below = (row + 1 < state.window.rows).then(|| cell + state.grid.width());
    let below = below.filter(|&other| state.grid.has_cell(other));
    let notes = |cell: Cell, third: usize| notes_in(style, state, cell, third);
    let at_edge = |beyond: Option<Cell>, third: usize| Some(edge_cost(state, cell, beyond)? + notes(cell, third)?);
    let outside = |beyond: Option<Cell>, third: usize| {
        edge_cost(state, cell, beyond).filter(|&cost| cost == 0).and(notes(beyond?, third)).map(|_| usize::MAX)
    };
    let spots = [
        (at_edge(above, 0), 0),
        (at_edge(below, 2), UNIT - HEIGHT),
        (notes(cell, 1).filter(|_| look.value.is_none()), (UNIT - HEIGHT) / 2),
        (outside(above, 2), -HEIGHT * 2 / 3),
        (outside(below, 0), UNIT - HEIGHT / 3),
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
