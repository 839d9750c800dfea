//! A grid on its way in, and its passage to the game that plays it.

use super::{Imported, export, own};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Candidates, Cell, Grid};

/// Far more than any puzzle has. It keeps a hostile file from stalling the app.
pub(super) const MOST_RULES: usize = 5000;

pub(super) fn check_clue_count(count: usize) -> Result<()> {
    if count > MOST_RULES {
        refuse!("This puzzle has more than {MOST_RULES} clues.");
    }
    Ok(())
}

pub(super) struct Draft {
    pub spec: GridSpec,
    /// The values that a player has entered.
    pub placed: Vec<(Cell, i32)>,
    /// The candidates that a player has ruled out.
    pub struck: Vec<(Cell, i32)>,
    pub warnings: Vec<String>,
}

impl Draft {
    pub fn new(spec: GridSpec) -> Self {
        Self { spec, placed: Vec::new(), struck: Vec::new(), warnings: Vec::new() }
    }

    pub fn blank(size: usize) -> Result<Self> {
        if !(4..=25).contains(&size) {
            refuse!("The size must be from 4 to 25, not {size}.");
        }
        Ok(Self::new(GridSpec::blank(size, Layout::Single)))
    }

    /// For the formats that hold only the 81 cells of a Sudoku.
    pub fn classic(rules: Option<&GridSpec>) -> Result<Self> {
        match rules {
            None => Self::blank(9),
            Some(rules) if rules.givens.len() == 81 => Ok(Self::new(rules.clone())),
            Some(rules) => refuse!("This puzzle has 81 cells, but the chosen variant has {}.", rules.givens.len()),
        }
    }

    /// Strikes from a cell every value that is not one of its pencil marks.
    pub fn mark(&mut self, cell: Cell, is_marked: &dyn Fn(i32) -> bool) {
        self.struck.extend(self.spec.values.iter().filter(|&&value| !is_marked(value)).map(|&value| (cell, value)));
    }

    pub fn finish(self) -> Result<Imported> {
        let spec = &self.spec;
        check_clue_count(spec.rules.len())?;
        let game = match (spec.layout, spec.size) {
            _ if !spec.has_usual_rules() => "variant",
            (Layout::Single, 4 | 6 | 9) => "sudoku",
            (Layout::Multiverse, 9) => "multiverse",
            _ => "variant",
        };
        // Collections hold thousands of plain puzzles, which are sound without compiling a grid for each.
        let in_range = spec.givens.iter().flatten().all(|given| spec.values.contains(given));
        let is_bare = game == "sudoku" && in_range && self.placed.is_empty() && self.struck.is_empty();
        let moves = if is_bare { String::new() } else { self.moves(&Grid::new(spec.clone())?)? };
        let puzzle = if game == "variant" { own::write(spec) } else { export::characters(spec) };
        let (title, note) = (self.spec.title, self.spec.note);
        Ok(Imported { game, puzzle, moves, title, note, brings_rules: false, line: 0, warnings: self.warnings })
    }

    fn moves(&self, grid: &Grid) -> Result<String> {
        let symbol = |cell: Cell, value: i32| match grid.symbols().symbol(value) {
            Some(symbol) if grid.has_cell(cell) => Ok(symbol),
            _ => refuse!("The {value} entered or pencilled at {} does not fit this grid.", grid.cell_name(cell)),
        };
        let (mut entries, mut edits) = (grid.givens().clone(), Vec::new());
        for &(cell, value) in &self.placed {
            let symbol = symbol(cell, value)?;
            if grid.givens()[cell].is_none() {
                entries[cell] = Some(symbol);
                edits.push(Edit::Enter(cell, symbol));
            }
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
        Ok(GridMove(edits).to_string())
    }
}
