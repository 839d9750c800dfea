//! A grid as an importer has read it, before it is checked and given to the game that plays it.

use super::warning::Warning;
use super::{Imported, givens, own, words};
use crate::engine::catalogue::GameId;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Candidates, Cell, Grid};

/// The most clues that are imported: far more than any puzzle has, but too few for a file to stall the app.
pub(super) const MOST_RULES: usize = 5000;

pub(super) fn check_clue_count(count: usize) -> Result<()> {
    if count > MOST_RULES {
        refuse!("import-too-many-clues", most = MOST_RULES);
    }
    Ok(())
}

#[derive(Clone)]
pub(super) struct ParsedGrid {
    pub spec: GridSpec,
    /// The values that a player has entered.
    pub placed: Vec<(Cell, i32)>,
    /// The candidates that a player has ruled out.
    pub struck: Vec<(Cell, i32)>,
    pub warnings: Vec<Warning>,
}

impl ParsedGrid {
    pub fn new(spec: GridSpec) -> Self {
        Self { spec, placed: Vec::new(), struck: Vec::new(), warnings: Vec::new() }
    }

    pub fn blank(size: usize) -> Result<Self> {
        if !(4..=25).contains(&size) {
            refuse!("import-size", size);
        }
        Ok(Self::new(GridSpec::blank(size, Layout::Single)))
    }

    /// An empty grid for the formats that hold only the 81 cells of a Sudoku.
    pub fn classic(rules: Option<&GridSpec>) -> Result<Self> {
        match rules {
            None => Self::blank(9),
            Some(rules) if rules.givens.len() == 81 => Ok(Self::new(rules.clone())),
            Some(rules) => refuse!("import-variant-not-81", area = rules.givens.len()),
        }
    }

    /// Strikes from a cell every value that is not one of its pencil marks.
    pub fn mark(&mut self, cell: Cell, is_marked: &dyn Fn(i32) -> bool) {
        self.struck.extend(self.spec.values.iter().filter(|&&value| !is_marked(value)).map(|&value| (cell, value)));
    }

    /// Takes in a later state of the same game, as when givens, progress and pencil marks are copied together.
    pub fn continue_with(&mut self, later: &Self) -> bool {
        let mut entries = self.spec.givens.clone();
        for &(cell, value) in &self.placed {
            entries.get_mut(cell).into_iter().for_each(|entry| *entry = Some(value));
        }
        let shown = |cell: Cell| later.spec.givens[cell].or(later.placed.iter().find(|at| at.0 == cell).map(|at| at.1));
        let is_later = entries.len() == later.spec.givens.len()
            && self.struck.is_empty()
            && entries.iter().flatten().count() >= self.spec.size
            && (0..entries.len()).all(|cell| entries[cell].is_none() || entries[cell] == shown(cell));
        if !is_later {
            return false;
        }
        let is_open = |cell: &Cell| self.spec.layout == Layout::Single && later.spec.givens[*cell].is_none();
        let added: Vec<_> = (0..entries.len())
            .filter(|&cell| entries[cell].is_none())
            .filter_map(|cell| Some((cell, later.spec.givens[cell]?)))
            .collect();
        // A full grid is the solution, and the same grid again is only a repeat.
        let is_new = !added.is_empty() || !later.struck.is_empty() || !later.placed.is_empty();
        if !is_new || !(0..entries.len()).any(|cell| is_open(&cell)) {
            return false;
        }
        self.placed.extend(later.placed.iter().filter(|at| entries.get(at.0).is_none_or(Option::is_none)));
        if later.struck.is_empty() {
            self.placed.extend(added);
        } else {
            // Among pencil marks, a single digit may be no more than a cell's last candidate.
            added.into_iter().for_each(|(cell, only)| self.mark(cell, &|value| value == only));
            self.struck.extend(&later.struck);
        }
        true
    }

    pub fn finish(mut self) -> Result<Imported> {
        words::tidy(&mut self.spec);
        let spec = &self.spec;
        check_clue_count(spec.rules.len())?;
        let game = match (spec.layout, spec.size) {
            _ if !spec.has_usual_rules() => GameId::Variant,
            (Layout::Single, 4 | 6 | 9) => GameId::Sudoku,
            (Layout::Multiverse, 9) => GameId::Multiverse,
            _ => GameId::Variant,
        };
        // Collections hold thousands of plain puzzles, which are sound without compiling a grid for each.
        let in_range = spec.givens.iter().flatten().all(|given| spec.values.contains(given));
        let is_bare = game == GameId::Sudoku && in_range && self.placed.is_empty() && self.struck.is_empty();
        let moves = if is_bare { Some(String::new()) } else { self.moves(&Grid::new(spec.clone())?)? };
        if moves.is_none() {
            self.warnings.push(msg!("import-already-solved").into());
        }
        let puzzle = if game == GameId::Variant { own::write(spec) } else { givens::characters(spec) };
        let worded = (game == GameId::Sudoku && words::has_any(spec)).then(|| own::write(spec));
        let (GridSpec { title, author, note, .. }, moves, warnings) =
            (self.spec, moves.unwrap_or_default(), self.warnings);
        Ok(Imported { game, puzzle, moves, title, author, note, worded, brings_rules: false, line: 0, warnings })
    }

    /// `None` if they would open the puzzle already solved.
    fn moves(&self, grid: &Grid) -> Result<Option<String>> {
        let symbol = |cell: Cell, value: i32| match grid.symbols().symbol(value) {
            Some(symbol) if grid.has_cell(cell) => Ok(symbol),
            _ => refuse!("import-entry-misfit", value, cell = grid.cell_name(cell)),
        };
        let (mut entries, mut edits) = (grid.givens().clone(), Vec::new());
        for &(cell, value) in &self.placed {
            let symbol = symbol(cell, value)?;
            if grid.givens()[cell].is_none() {
                entries[cell] = Some(symbol);
                edits.push(Edit::Enter(cell, symbol));
            }
        }
        if !edits.is_empty() && grid.is_solved_by(&entries) {
            return Ok(None);
        }
        if !self.struck.is_empty() {
            edits.push(Edit::FillNotes);
            // What the entries already rule out is left unstruck, so that erasing one brings it back.
            let candidates = Candidates::new(grid, &entries);
            for &(cell, value) in &self.struck {
                let symbol = symbol(cell, value)?;
                if entries[cell].is_none() && candidates.open(cell).contains(symbol) {
                    edits.push(Edit::Strike(cell, symbol));
                }
            }
        }
        Ok(Some(GridMove(edits).to_string()))
    }
}
