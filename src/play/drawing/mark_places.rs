//! Where a cell's centre marks and corner marks lie. Lengths are in thousandths of the cell.

use super::grid_look::CellLook;
use crate::engine::grid::{Symbol, SymbolSet};

const CELL: usize = 1000;
/// Marks that stand side by side are never smaller than this. If they would be, each takes its fixed place.
const LEAST: usize = 230;
const CORNER_HEIGHT: usize = 280;
const LINE_HEIGHT: usize = 360;
/// Corner marks may lie this close to the edge, just inside a cage's dashes.
const CORNER_INSET: usize = 80;
/// Where a clue of two characters ends.
const SHORT_CLUE_END: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

impl Place {
    pub const WHOLE_CELL: Self = Self { left: 0, top: 0, width: CELL, height: CELL };
}

/// How much of a cell's top a cage's clue takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clue {
    #[default]
    None,
    Short,
    Long,
}

/// What decides the room for marks in a cell.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub symbols: usize,
    /// A mark's width, in hundredths of its height.
    pub aspect: usize,
    /// The margins that keep marks in fixed places clear of the clues.
    pub top: usize,
    pub side: usize,
    pub clue: Clue,
    /// The board has cages, whose sums a bare corner mark would pass for.
    pub caged: bool,
}

/// Marks side by side, in ascending order.
#[derive(Clone, Copy, Default)]
struct Row {
    count: usize,
    left: usize,
    top: usize,
    width: usize,
    height: usize,
    /// From one mark's left edge to the next one's.
    stride: usize,
}

#[derive(Clone, Copy)]
enum Arrangement {
    /// Each symbol has its own place in a block. Of more than nine symbols, those in `ranked` close up.
    Block {
        first: Place,
        columns: usize,
        ranked: Option<SymbolSet>,
    },
    Rows {
        marks: SymbolSet,
        rows: [Row; 2],
    },
}

/// The places of one kind of mark in a cell.
#[derive(Clone, Copy)]
pub struct Places {
    arrangement: Arrangement,
    /// The size of their type.
    pub size: usize,
}

fn rank(marks: SymbolSet, symbol: Symbol) -> usize {
    (marks & SymbolSet::below(symbol.into())).len()
}

impl Places {
    pub fn of(&self, symbol: Symbol) -> Place {
        match self.arrangement {
            Arrangement::Block { first, columns, ranked } => {
                let index = ranked.map_or(symbol.into(), |marks| rank(marks, symbol));
                let (row, column) = (index / columns, index % columns);
                Place { left: first.left + column * first.width, top: first.top + row * first.height, ..first }
            }
            Arrangement::Rows { marks, rows: [upper, lower] } => {
                let index = rank(marks, symbol);
                let (row, index) = if index < upper.count { (upper, index) } else { (lower, index - upper.count) };
                Place { left: row.left + index * row.stride, top: row.top, width: row.width, height: row.height }
            }
        }
    }
}

pub struct MarkPlaces {
    pub centre: Places,
    pub corners: Places,
    /// Place alone would not tell a corner mark from a centre mark, so it is drawn on a tab.
    pub tabbed: bool,
    /// The corner marks that cover a centre mark of the same symbol, and so must stand for both.
    pub both: SymbolSet,
}

impl Room {
    /// A cell with corner marks packs its centre marks to make way for them, for as long as all can be read.
    pub fn arrange(&self, look: &CellLook) -> MarkPlaces {
        let (centre, corners) = (look.visible_notes(), look.corners);
        let apart = || {
            let corner_places = self.around_the_edge(corners)?;
            let centre = self.packed(centre, !corners.is_empty())?;
            Some(MarkPlaces {
                centre,
                corners: corner_places,
                tabbed: self.caged || !look.packed,
                both: SymbolSet::EMPTY,
            })
        };
        (look.packed || !corners.is_empty()).then(apart).flatten().unwrap_or_else(|| {
            let block = self.fixed(centre | corners);
            MarkPlaces { centre: block, corners: block, tabbed: true, both: look.notes.all() & corners }
        })
    }

    fn fixed(&self, marks: SymbolSet) -> Places {
        let ranked = Some(marks).filter(|marks| self.symbols > 9 && marks.len() <= 9);
        let count = ranked.map_or(self.symbols, |marks| if marks.len() <= 4 { 4 } else { 9 });
        let columns = (count - 1).isqrt() + 1;
        let (across, down) = (CELL - 2 * self.side, CELL - self.top - self.side);
        let first =
            Place { left: self.side, top: self.top, width: across / columns, height: down / count.div_ceil(columns) };
        Places { arrangement: Arrangement::Block { first, columns, ranked }, size: 840.min(down + 40) / columns }
    }

    fn inset(&self) -> usize {
        self.side.min(CORNER_INSET)
    }

    /// The size at which so many marks fit a span, if they can then be read.
    fn fitting(&self, count: usize, span: usize, most: usize) -> Option<usize> {
        Some(most.min(span * 100 / self.aspect / count.max(1))).filter(|&size| size >= LEAST)
    }

    fn packed(&self, marks: SymbolSet, between_corners: bool) -> Option<Places> {
        let (count, span) = (marks.len(), CELL - 2 * self.side);
        let top = if between_corners { self.inset() + CORNER_HEIGHT } else { self.top };
        let band = CELL - top - if between_corners { top } else { self.side };
        let one_line = self.fitting(count, span, LINE_HEIGHT.min(band)).map(|size| (size, count));
        let halved = count.div_ceil(2);
        let two_lines = self.fitting(halved, span, LINE_HEIGHT.min(band / 2)).map(|size| (size, halved));
        // A line is easier to read than a block, unless it is much smaller.
        let (size, upper) = one_line.filter(|&(size, _)| size >= CORNER_HEIGHT).or(two_lines).or(one_line)?;
        let (width, lines) = (size * self.aspect / 100, if upper < count { 2 } else { 1 });
        let top = top.max((CELL - lines * size) / 2);
        let row = |count, top| Row { count, left: (CELL - count * width) / 2, top, width, height: size, stride: width };
        let rows = [row(upper, top), row(count - upper, top + size)];
        Some(Places { arrangement: Arrangement::Rows { marks, rows }, size })
    }

    /// The corners come first, and then the places between them. Those under a cage's clue are passed over.
    fn around_the_edge(&self, marks: SymbolSet) -> Option<Places> {
        let (count, inset) = (marks.len(), self.inset());
        let (upper, start) = match self.clue {
            Clue::None => (count.div_ceil(2).max(count.min(2)), inset),
            Clue::Short => (count.div_ceil(3), SHORT_CLUE_END),
            Clue::Long => (0, inset),
        };
        let end = CELL - inset;
        let size = self.fitting(upper, end - start, CORNER_HEIGHT)?;
        let size = self.fitting(count - upper, end - inset, size)?;
        let row = |count: usize, start: usize, top| {
            let width = (size * self.aspect.max(85) / 100).min((end - start) / count.max(1));
            // A lone mark keeps away from the clue, of which it would seem a part.
            let left = if count == 1 && start > inset { end - width } else { start };
            Row { count, left, top, width, height: size, stride: (end - width - left) / (count.max(2) - 1) }
        };
        let rows = [row(upper, start, inset), row(count - upper, inset, end - size)];
        Some(Places { arrangement: Arrangement::Rows { marks, rows }, size })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::state::Notes;

    const PLAIN: Room = Room { symbols: 9, aspect: 60, top: 40, side: 40, clue: Clue::None, caged: false };
    const KILLER: Room = Room { top: 300, side: 110, clue: Clue::Short, caged: true, ..PLAIN };

    fn look(centre: usize, corners: usize, packed: bool) -> CellLook {
        let notes = Notes { own: SymbolSet::below(centre), filled: SymbolSet::EMPTY };
        CellLook { notes, corners: SymbolSet::below(corners), packed, ..CellLook::default() }
    }

    fn overlap(one: Place, other: Place) -> bool {
        let crosses = |a: usize, a_length: usize, b: usize, b_length: usize| a < b + b_length && b < a + a_length;
        crosses(one.left, one.width, other.left, other.width) && crosses(one.top, one.height, other.top, other.height)
    }

    #[test]
    fn no_mark_leaves_its_cell_or_covers_another_or_a_clue() {
        let rooms = [PLAIN, KILLER, Room { clue: Clue::Long, ..KILLER }, Room { clue: Clue::None, ..KILLER }];
        for room in rooms.into_iter().flat_map(|room| [60, 100, 115].map(|aspect| Room { aspect, ..room })) {
            let clue = Place { left: 0, top: 0, width: [0, SHORT_CLUE_END, CELL][room.clue as usize], height: 250 };
            for (centre, corners, packed) in (0..200).map(|case| (case % 10, case / 10 % 10, case >= 100)) {
                let places = room.arrange(&look(centre, corners, packed));
                let centre_marks = (0..centre as Symbol).map(|symbol| (symbol, places.centre.of(symbol)));
                let corner_marks = (0..corners as Symbol).map(|symbol| (symbol, places.corners.of(symbol)));
                let marks = Vec::from_iter(centre_marks.chain(corner_marks));
                let case = format!("{room:?} {centre} {corners} {packed}");
                assert!(places.centre.size.min(places.corners.size) >= 210, "{case}");
                for (at, &(symbol, place)) in marks.iter().enumerate() {
                    assert!(place.left + place.width <= CELL && place.top + place.height <= CELL, "{case}");
                    assert!(!overlap(place, clue), "{case}");
                    // In a crowded cell, a corner mark is a tab in its symbol's fixed place.
                    let covered = marks[..at].iter().filter(|(_, other)| overlap(place, *other));
                    assert!(covered.into_iter().all(|&other| other == (symbol, place) && places.tabbed), "{case}");
                }
            }
        }
    }

    #[test]
    fn centre_marks_keep_their_places_unless_packed_or_among_corner_marks() {
        let first = |look| PLAIN.arrange(&look).centre.of(0);
        assert_eq!(first(look(1, 0, false)), Place { left: 40, top: 40, width: 306, height: 306 });
        for look in [look(1, 0, true), look(1, 2, false)] {
            let Place { left, top, width, height } = first(look);
            assert_eq!((left + width / 2, top + height / 2), (500, 500));
        }
    }

    #[test]
    fn a_corner_mark_that_covers_a_centre_mark_stands_for_both() {
        let notes = Notes { own: SymbolSet::EMPTY, filled: SymbolSet(0b1_1110_0101) };
        assert_eq!(KILLER.arrange(&CellLook { notes, ..look(0, 3, true) }).both, SymbolSet(0b101));
        assert_eq!(PLAIN.arrange(&look(3, 3, false)).both, SymbolSet::EMPTY);
    }

    #[test]
    fn four_corner_marks_take_the_four_corners() {
        let places = PLAIN.arrange(&look(3, 4, true)).corners;
        let corner = |symbol| (places.of(symbol).left > 700, places.of(symbol).top > 650);
        assert_eq!([0, 1, 2, 3].map(corner), [(false, false), (true, false), (false, true), (true, true)]);
    }

    #[test]
    fn among_cages_even_a_packed_corner_mark_is_on_a_tab() {
        let rooms = [PLAIN, KILLER, Room { clue: Clue::None, ..KILLER }];
        assert_eq!(rooms.map(|room| room.arrange(&look(2, 1, true)).tabbed), [false, true, true]);
    }
}
