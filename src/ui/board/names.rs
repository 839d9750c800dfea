//! The labels, such as "r4c6", on the cells that a hint names.

use super::art::view_box;
use super::element::Patched;
use super::state::BoardState;
use super::style::CellStyle;
use crate::engine::grid::Cell;
use crate::play::drawing::grid_art::UNIT;

const HEIGHT: i32 = 26;
const LETTER_WIDTH: i32 = 15;

/// Its words, and the middle of its top edge.
type Label = (String, i32, i32);

/// A label keeps clear of the cell's notes: at the top, or else at the foot, or else astride the top edge. The
/// board would cut that off in its first row, where it is astride the foot.
fn place(style: &CellStyle, state: &BoardState, cell: Cell) -> Option<Label> {
    let look = state.looks.get(cell).filter(|_| state.window.cells().contains(&cell))?;
    let notes = style.room(cell).arrange(look).centre;
    let middles = look.notes_in_sight().iter().map(|symbol| notes.of(symbol)).map(|note| note.top + note.height / 2);
    let ((row, column), (named_row, named_column)) = (state.window.place(cell), state.grid.coordinates(cell));
    let top = match (middles.clone().all(|middle| middle > 333), middles.clone().all(|middle| middle < 667)) {
        (true, _) => 0,
        (_, true) => UNIT - HEIGHT,
        _ if row == 0 => UNIT - HEIGHT / 3,
        _ => -HEIGHT * 2 / 3,
    };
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
