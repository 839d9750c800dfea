//! Which puzzles share a page, and how large each board and QR code is. Lengths are in tenths of a millimetre.

use serde::{Deserialize, Serialize};

use super::plan::PER_PAGE;

pub const MARGIN: usize = 120;
/// Left unused at the foot, so that a browser's rounding or its own footer does not start another page.
const SLACK: usize = 50;
/// What worksheet.css gives a page's heading, the gap between puzzles, a caption, and one kind's rules.
const HEADING: usize = 130;
const GAP: usize = 60;
const CAPTION: usize = 70;
const RULES: usize = 70;
/// The sides of a QR code's modules. The last is the least that a phone's camera reads well.
const MODULES: [usize; 3] = [6, 5, 4];
/// The least cell that can be written in, the least that can be read, and the largest that is of any use.
const SMALLEST_CELL: usize = 55;
const SMALLEST_ANSWER_CELL: usize = 45;
const LARGEST_CELL: usize = 220;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Also its name in CSS.
    pub fn name(self) -> &'static str {
        ["A4", "Letter"][self as usize]
    }

    pub fn size(self) -> (usize, usize) {
        [(2100, 2970), (2159, 2794)][self as usize]
    }

    /// The part that is printed on.
    pub fn area(self) -> (usize, usize) {
        let (width, height) = self.size();
        (width - 2 * MARGIN, height - 2 * MARGIN - SLACK)
    }
}

/// One puzzle's place on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// Its index on the whole worksheet.
    pub index: usize,
    /// The side of its QR code, with the quiet zone.
    pub code: usize,
    /// Whether the caption and the code stand beside the board, or else above it.
    pub beside: bool,
    /// The side of a cell.
    pub cell: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub columns: usize,
    pub rows: usize,
    pub slots: Vec<Slot>,
}

/// Each puzzle is given as its kind, its rows and columns, and its code's modules, of which an answer has none.
///
/// A page holds fewer than `per_page` where a board's cells would otherwise be too small.
pub fn paginate<K: PartialEq>(puzzles: &[(K, (usize, usize), usize)], per_page: usize, paper: Paper) -> Vec<Sheet> {
    let (mut sheets, mut start) = (Vec::new(), 0);
    while start < puzzles.len() {
        let sheet = |count: usize| {
            let shared = &puzzles[start..puzzles.len().min(start + count)];
            let columns = if count > 2 { 2 } else { 1 };
            let (rows, kinds) = (count / columns, shared.chunk_by(|one, other| one.0 == other.0).count());
            let (width, height) = paper.area();
            let room = ((width + GAP) / columns - GAP, (height - HEADING - kinds * RULES) / rows - GAP);
            // Codes of one size keep the boards in line.
            let modules = shared.iter().map(|puzzle| puzzle.2).max().unwrap_or(0);
            let slots = (start..).zip(shared).map(|(index, puzzle)| slot(index, puzzle.1, modules, room));
            Sheet { columns, rows, slots: slots.collect() }
        };
        let is_legible = |slot: &Slot| slot.cell >= if slot.code > 0 { SMALLEST_CELL } else { SMALLEST_ANSWER_CELL };
        let mut choices = PER_PAGE.into_iter().rev().filter(|&count| count <= per_page).map(sheet);
        let chosen = choices.find(|sheet| sheet.slots.iter().all(is_legible)).unwrap_or_else(|| sheet(1));
        start += chosen.slots.len();
        sheets.push(chosen);
    }
    sheets
}

/// The largest board, and then the largest code that leaves it so.
fn slot(index: usize, (rows, columns): (usize, usize), modules: usize, (width, height): (usize, usize)) -> Slot {
    let cell = |width: usize, height: usize| (width / columns).min(height / rows).min(LARGEST_CELL);
    let ways = MODULES.into_iter().flat_map(|module| {
        let code = module * modules;
        let above = Slot { index, code, beside: false, cell: cell(width, height.saturating_sub(code.max(CAPTION))) };
        let beside = Slot { beside: true, cell: cell(width.saturating_sub(code), height), ..above };
        [beside, above].into_iter().filter(move |slot| code > 0 || !slot.beside)
    });
    ways.max_by_key(|slot| (slot.cell, slot.code)).expect("there is always a way")
}
