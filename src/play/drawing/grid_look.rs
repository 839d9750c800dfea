//! How each cell of a grid looks, as plain data. A cell is redrawn only when its look changes.

use crate::engine::glossary;
use crate::engine::grid::moves::{COLOURS, Colour};
use crate::engine::grid::rules::known_answer;
use crate::engine::grid::state::{GridState, Notes};
use crate::engine::grid::{Candidates, Cell, CellSet, Grid, Symbol, SymbolSet};
use crate::engine::step::{Mark, Role};
use crate::play::storage::settings::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellLook {
    pub value: Option<Symbol>,
    pub given: bool,
    /// The centre marks.
    pub notes: Notes,
    /// The centre marks stand side by side, and not each in its own place.
    pub packed: bool,
    pub corners: SymbolSet,
    /// A bit for each colour.
    pub colours: u16,
    /// The value was entered after a checkpoint.
    pub trial: bool,
    /// A filter lights it up.
    pub lit: bool,
    pub conflict: bool,
    /// It differs from the solution, and the player has asked to be told.
    pub wrong: bool,
    /// Fog hides its clues.
    pub fogged: bool,
    pub selected: bool,
    /// Every selected cell constrains it.
    pub related: bool,
    /// The highlighted value, where this cell holds it or has it as a note.
    pub highlight: Option<Symbol>,
    /// Toddler Mode: the highlighted value, where that is ruled out of this cell.
    pub barred: Option<Symbol>,
    /// It lies in a house that the last move finished.
    pub ripple: bool,
    /// The tutor tints it.
    pub area: bool,
    pub role: Option<Role>,
    /// The candidates that the tutor marks, indexed by [`Role`].
    pub marked: [SymbolSet; 5],
}

impl CellLook {
    pub fn each_colour(&self) -> impl Iterator<Item = Colour> {
        (0..COLOURS).filter(|colour| self.colours >> colour & 1 == 1)
    }

    pub fn role_of(&self, symbol: Symbol) -> Option<Role> {
        let roles = [Role::Placed, Role::Removed, Role::Contrast, Role::Pattern, Role::Area];
        roles.into_iter().find(|&role| self.marked[role as usize].contains(symbol))
    }

    /// The tutor's mark on the cell, or else on its value.
    pub fn role_shown(&self) -> Option<Role> {
        self.role.or(self.value.and_then(|symbol| self.role_of(symbol)))
    }

    pub fn marked_symbols(&self) -> SymbolSet {
        let [area, pattern, contrast, removed, placed] = self.marked;
        area | pattern | contrast | removed | placed
    }

    /// It holds the highlighted value, and has no ring of its own to show.
    pub fn is_ringed(&self) -> bool {
        self.value.is_some() && self.highlight.is_some() && !self.selected && !self.conflict
    }

    pub fn visible_notes(&self) -> SymbolSet {
        self.notes.own | self.notes.filled | self.marked_symbols()
    }

    /// A value covers the notes.
    pub fn notes_in_sight(&self) -> SymbolSet {
        if self.value.is_some() { SymbolSet::EMPTY } else { self.visible_notes() }
    }
}

/// Which empty cells to light up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Candidate(Symbol),
    /// The cells with two candidates.
    Pairs,
}

/// What the player is attending to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attention {
    pub selected: CellSet,
    /// The selected cell that the keys move from.
    pub cursor: Option<Cell>,
    pub highlight: Option<Symbol>,
    /// The cell that the last move filled.
    pub entered: Option<Cell>,
}

impl Attention {
    /// One selected cell.
    pub fn on(cell: Cell, highlight: Option<Symbol>) -> Self {
        Self { selected: [cell].into_iter().collect(), cursor: Some(cell), highlight, entered: None }
    }
}

/// A line over the cells, from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: (Cell, Symbol),
    pub to: (Cell, Symbol),
    pub kind: LineKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// A solid arrow.
    Strong,
    /// A dashed arrow.
    Weak,
    /// A straight side of a pattern's shape.
    Side,
    /// A step of a path, from the middle of one cell to the middle of the next. Its symbols mean nothing.
    Step,
}

/// The lines among the tutor's marks.
pub fn lines(marks: &[Mark]) -> Vec<Line> {
    let line = |mark: &Mark| match *mark {
        Mark::Arrow { from, to, strong: true } => Some(Line { from, to, kind: LineKind::Strong }),
        Mark::Arrow { from, to, strong: false } => Some(Line { from, to, kind: LineKind::Weak }),
        Mark::Line { from, to } => Some(Line { from, to, kind: LineKind::Side }),
        _ => None,
    };
    marks.iter().filter_map(line).collect()
}

/// The cells that the tutor's words name.
pub fn named(grid: &Grid, words: &str) -> Vec<Cell> {
    let cells = if words.is_empty() { &[] } else { grid.cells() };
    let has = |name: String| glossary::names_cell(words, &name);
    // The position comes first, as it needs no translating.
    cells
        .iter()
        .copied()
        .filter(|&cell| has(grid.position_name(cell)) && has(grid.cell_name(cell).to_string()))
        .collect()
}

/// Values, givens and conflicts alone.
pub fn plain(grid: &Grid, entries: &[Option<Symbol>]) -> Vec<CellLook> {
    let (conflicts, fogged) = (grid.conflicts(entries), grid.fogged(entries));
    let look = |cell: Cell| CellLook {
        value: entries[cell],
        given: grid.givens()[cell].is_some() || !fogged.contains(cell) && grid.hidden_given(cell).is_some(),
        fogged: fogged.contains(cell),
        conflict: conflicts.contains(cell),
        ..CellLook::default()
    };
    (0..grid.area()).map(look).collect()
}

pub fn in_play(
    grid: &Grid,
    state: &GridState,
    answer: &GridState,
    settings: &Settings,
    attention: Attention,
    marks: &[Mark],
) -> Vec<CellLook> {
    let entries = state.entries();
    let mut looks = plain(grid, entries);
    let notes = notes_to_show(grid, state, settings, marks);
    // The tutor's marks need a quiet board, on which only the selection itself still shows.
    let Attention { selected, highlight, entered, .. } =
        if marks.is_empty() { attention } else { Attention::default() };
    let related =
        selected.iter().map(|cell| grid.constrained_by(cell)).reduce(|all, one| all & one).unwrap_or_default();
    // The tutor's argument about candidates would be lost among corner marks.
    let hides_corners = settings.hide_notes || marks.iter().any(|mark| matches!(mark, Mark::Candidate(..)));
    let corners = state.corners(grid, !settings.keep_ruled_out_notes);
    let barred = highlight.filter(|_| settings.toddler).map_or(CellSet::EMPTY, |symbol| ruled_out(grid, state, symbol));
    let finished = entered.map_or(CellSet::EMPTY, |cell| finished_houses(grid, &looks, cell));
    let answer = known_answer(grid, answer).filter(|_| settings.check_as_you_go);
    let is_lifted = grid.extras().fog.is_some() && state.is_won(grid);
    for (cell, look) in looks.iter_mut().enumerate() {
        (look.notes, look.packed) = (notes[cell], settings.packed_marks);
        look.corners = if hides_corners { SymbolSet::EMPTY } else { corners(cell) };
        (look.colours, look.trial) = (state.colour_bits(cell), state.is_trial(cell));
        look.wrong = look.value.zip(answer.and_then(|answer| answer[cell])).is_some_and(|(held, due)| held != due);
        look.fogged &= !is_lifted;
        look.selected = attention.selected.contains(cell);
        look.related = related.contains(cell);
        look.highlight = highlight
            .filter(|&symbol| look.value == Some(symbol) || (look.visible_notes() | look.corners).contains(symbol));
        look.barred = highlight.filter(|_| barred.contains(cell));
        look.ripple = finished.contains(cell);
    }
    draw_marks(&mut looks, marks);
    looks
}

/// A cell's candidates are its centre marks, or all that the entries allow if it has none.
pub fn light_up(looks: &mut [CellLook], grid: &Grid, state: &GridState, filter: Filter) {
    let candidates = state.candidates(grid);
    for &cell in grid.cells() {
        let look = &mut looks[cell];
        let open = Some(look.notes.all()).filter(|marks| !marks.is_empty()).unwrap_or(candidates.open(cell));
        look.lit = match filter {
            Filter::Candidate(symbol) => (open | look.corners).contains(symbol),
            Filter::Pairs => open.len() == 2,
        };
    }
}

pub fn draw_marks(looks: &mut [CellLook], marks: &[Mark]) {
    for &mark in marks {
        let Some(look) = looks.get_mut(mark.cells()[0]) else { continue };
        match mark {
            Mark::Cell(_, Role::Area) => look.area = true,
            Mark::Cell(_, role) => look.role = Some(role),
            Mark::Candidate(_, symbol, role) => look.marked[role as usize] |= SymbolSet::of(symbol),
            Mark::Edge(..) | Mark::Line { .. } | Mark::Arrow { .. } | Mark::Gone(..) => {}
        }
    }
}

/// An argument about candidates is shown on the candidates that the tutor reasons on, whatever the notes say.
/// A single, which only crosses off what is plainly ruled out, leaves the board uncluttered.
fn notes_to_show(grid: &Grid, state: &GridState, settings: &Settings, marks: &[Mark]) -> Vec<Notes> {
    let argues_on = |candidates: &Candidates| {
        marks.iter().any(|&mark| {
            matches!(mark, Mark::Candidate(cell, symbol, role) if role != Role::Placed && candidates.open(cell).contains(symbol))
        })
    };
    let mut notes = if settings.hide_notes {
        vec![Notes::default(); grid.area()]
    } else {
        (0..grid.area()).map(state.notes(grid, !settings.keep_ruled_out_notes)).collect()
    };
    if let Some(candidates) = (!marks.is_empty()).then(|| tutors_candidates(grid, state, marks)).filter(argues_on) {
        for cell in cells_argued_on(grid, marks).iter() {
            notes[cell] = Notes { own: SymbolSet::EMPTY, filled: candidates.open(cell) };
        }
    }
    notes
}

/// Candidates in every cell would bury a variant's clues, so there an argument that tints its area keeps to it.
/// A chain's links rest on cells that it does not mark.
fn cells_argued_on(grid: &Grid, marks: &[Mark]) -> CellSet {
    let has_area = marks.iter().any(|mark| matches!(mark, Mark::Cell(_, Role::Area)));
    if has_area && !grid.spec().rules.is_empty() && lines(marks).is_empty() {
        marks.iter().filter(|mark| mark.is_drawn()).flat_map(|mark| mark.cells()).collect()
    } else {
        grid.cells().iter().copied().collect()
    }
}

fn tutors_candidates(grid: &Grid, state: &GridState, marks: &[Mark]) -> Candidates {
    let mut candidates = state.candidates(grid);
    for &mark in marks {
        if let Mark::Gone(cell, symbols) = mark {
            candidates.remove(cell, SymbolSet(symbols));
        }
    }
    candidates
}

fn ruled_out(grid: &Grid, state: &GridState, symbol: Symbol) -> CellSet {
    let alone: Vec<_> = state.entries().iter().map(|entry| entry.filter(|&held| held == symbol)).collect();
    let candidates = Candidates::new(grid, &alone);
    grid.cells().iter().copied().filter(|&cell| !candidates.sets()[cell].contains(symbol)).collect()
}

fn finished_houses(grid: &Grid, looks: &[CellLook], cell: Cell) -> CellSet {
    let houses = grid.houses_of(cell).iter().map(|&house| &grid.houses()[house]);
    let sound = |&cell: &Cell| looks[cell].value.is_some() && !looks[cell].conflict;
    houses.filter(|house| house.cells.iter().all(sound)).fold(CellSet::EMPTY, |all, house| all | house.set)
}

/// Stands for a count that is not known.
pub const UNCOUNTED: isize = isize::MAX;

/// How many more of each symbol the cells need. It is negative where there are too many.
pub fn remaining(grid: &Grid, entries: &[Option<Symbol>], cells: std::ops::Range<Cell>) -> Vec<isize> {
    if grid.extras().canvas.is_some() {
        return vec![UNCOUNTED; grid.symbols().len()];
    }
    let mut placed = vec![0; grid.symbols().len()];
    entries[cells.clone()].iter().flatten().for_each(|&symbol| placed[usize::from(symbol)] += 1);
    let before = |end: Cell| grid.cells().partition_point(|&cell| cell < end);
    let houses = (before(cells.end) - before(cells.start)) / grid.size();
    (0..).zip(placed).map(|(symbol, placed)| (houses * grid.symbols().count(symbol)) as isize - placed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::layouts::Layout;
    use crate::engine::grid::spec::{GridSpec, PairKind, Rule};

    #[test]
    fn several_cells_are_selected_and_relate_to_the_cells_that_they_all_see() {
        let grid = Grid::new(GridSpec::blank(4, Layout::Single)).unwrap();
        let state = GridState::new(&grid);
        let attention = Attention { selected: [0, 15].into_iter().collect(), ..Attention::on(0, None) };
        let looks = in_play(&grid, &state, &state, &Settings::default(), attention, &[]);
        let cells = |is: fn(&CellLook) -> bool| Vec::from_iter((0..16).filter(|&cell| is(&looks[cell])));
        assert_eq!(cells(|look| look.selected), [0, 15]);
        assert_eq!(cells(|look| look.related), [3, 12]);
    }

    #[test]
    fn a_hint_on_a_clue_shows_candidates_only_where_it_argues() {
        let noted = |rules: &[Rule], marks: &[Mark]| {
            let grid = Grid::new(GridSpec { rules: rules.to_vec(), ..GridSpec::blank(4, Layout::Single) }).unwrap();
            let state = GridState::new(&grid);
            let looks = in_play(&grid, &state, &state, &Settings::default(), Attention::default(), marks);
            Vec::from_iter((0..16).filter(|&cell| !looks[cell].notes.filled.is_empty()))
        };
        let dot = [Rule::Pair(PairKind::Ratio(2), 0, 1)];
        let (area, struck) = (Mark::Cell(0, Role::Area), Mark::Candidate(1, 2, Role::Removed));
        assert_eq!(noted(&dot, &[area, struck, Mark::Gone(9, 1)]), [0, 1]);
        let link = Mark::Arrow { from: (0, 0), to: (1, 2), strong: false };
        for everywhere in [noted(&dot, &[area, struck, link]), noted(&dot, &[struck]), noted(&[], &[area, struck])] {
            assert_eq!(everywhere.len(), 16);
        }
    }
}
