//! What a setter may add to the rules that the engine knows: drawings, fog, rules in words, and the solution.

use super::cosmetics::{CELL, Cosmetic};
use super::spec::{GridSpec, Leaper, Rule};
use super::{Cell, CellSet, Entries, Grid, Symbol};
use crate::engine::error::{Result, refuse};

pub const MOST_COSMETICS: usize = 5000;
pub const MOST_POINTS: usize = 50_000;
pub const LONGEST_TEXT: usize = 500;
/// How far from the grid's corner a drawing may reach, and how large any of its measures may be.
pub const FURTHEST: i32 = 100 * CELL;
const LARGEST_CANVAS: usize = 27 * 27;
const LONGEST_SIDE: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub cosmetics: Vec<Cosmetic>,
    /// How many of the rules, counted from the last, are shown by cosmetics and not by marks of their own.
    pub pictured_rules: usize,
    pub fog: Option<Fog>,
    /// The note or the drawings hold rules that the engine does not know, so it can neither solve nor explain.
    pub unread_rules: bool,
    /// The setter's solution, or nothing. It need not fill every cell.
    pub solution: Entries,
    /// The setter's words to whoever solves it.
    pub congratulation: String,
    pub canvas: Option<Canvas>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fog {
    /// The cells that start clear.
    pub lights: Vec<Cell>,
    /// With none, each right value clears its cell and the eight around it.
    pub triggers: Vec<Trigger>,
}

/// Once all of `cells` are right, the fog leaves `clears`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub cells: Vec<Cell>,
    pub clears: Vec<Cell>,
}

/// A board of any shape, in place of the layout and its houses. Its rules are always unread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub rows: usize,
    pub columns: usize,
    /// The rows, columns and regions in which values surely do not repeat.
    pub houses: Vec<Vec<Cell>>,
}

pub fn check_canvas(rows: usize, columns: usize) -> Result<()> {
    if [rows, columns].iter().any(|side| !(1..=LONGEST_SIDE).contains(side)) || rows * columns > LARGEST_CANVAS {
        refuse!("grid-canvas-too-large", rows, columns, longest_side = LONGEST_SIDE, largest_canvas = LARGEST_CANVAS);
    }
    Ok(())
}

impl Extras {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether some of the puzzle is kept from the engine or from the player. It then has no tutor, and its win is not
    /// judged by the rules alone.
    pub fn withholds(&self) -> bool {
        self.unread_rules || self.fog.is_some()
    }

    pub(super) fn check(&self, area: usize) -> Result<()> {
        let points: usize = self.cosmetics.iter().map(|cosmetic| cosmetic.figure.points().len()).sum();
        if self.cosmetics.len() > MOST_COSMETICS || points > MOST_POINTS {
            refuse!("grid-drawing-too-large", most_cosmetics = MOST_COSMETICS, most_points = MOST_POINTS);
        }
        if let Some(Fog { lights, triggers }) = &self.fog {
            let cells =
                || triggers.iter().flat_map(|trigger| trigger.cells.iter().chain(&trigger.clears)).chain(lights);
            if cells().any(|&cell| cell >= area) {
                refuse!("grid-fog-outside");
            } else if cells().count() + triggers.len() > MOST_POINTS {
                refuse!("grid-fog-too-large", most_points = MOST_POINTS);
            }
        }
        match &self.canvas {
            Some(_) if !self.unread_rules => refuse!("grid-free-shape-needs-rules"),
            Some(canvas) if canvas.houses.len() > area => refuse!("grid-too-many-houses"),
            _ => Ok(()),
        }
    }
}

impl GridSpec {
    /// How many rows and columns the board has.
    pub fn shape(&self) -> (usize, usize) {
        self.extras
            .canvas
            .as_ref()
            .map_or_else(|| self.layout.canvas(self.size), |canvas| (canvas.rows, canvas.columns))
    }

    /// With every rule drawing its own marks, in place of the setter's pictures of them.
    pub fn with_own_marks(mut self) -> Self {
        self.extras.cosmetics.retain(|cosmetic| !cosmetic.shows_rule);
        self.extras.pictured_rules = 0;
        self
    }

    /// The rules that draw their own marks.
    pub fn marked_rules(&self) -> &[Rule] {
        &self.rules[..self.rules.len().saturating_sub(self.extras.pictured_rules)]
    }
}

impl Grid {
    /// The grid as a player meets it. It enforces only rules that surely hold and that fog cannot hide, and lacks the
    /// givens under fog. Its [`Self::spec`] is still the whole puzzle.
    pub fn as_played(spec: GridSpec) -> Result<Self> {
        let whole = Self::new(spec)?;
        let spec = &whole.spec;
        let is_borne_out = || whole.stored_solution().is_some_and(|solution| whole.is_solved_by(solution));
        if spec.extras.fog.is_none() && (!spec.extras.unread_rules || is_borne_out()) {
            return Ok(whole);
        }
        let holds = |rule: &Rule| {
            let alone = || Self::new(GridSpec { rules: vec![rule.clone()], ..spec.clone() });
            let fits = |solution: &Entries| alone().is_ok_and(|alone| alone.conflicts(solution).is_empty());
            spec.rules.contains(rule) && whole.stored_solution().is_none_or(fits)
        };
        let rules = [Leaper::KING, Leaper::KNIGHT].map(Rule::AntiChess).into_iter().filter(holds).collect();
        let is_lit = |cell: &Cell| spec.extras.fog.as_ref().is_none_or(|fog| fog.lights.contains(cell));
        let givens = (0..whole.area()).map(|cell| spec.givens[cell].filter(|_| is_lit(&cell))).collect();
        Ok(Self { spec: spec.clone(), ..Self::new(GridSpec { rules, givens, ..spec.clone() })? })
    }

    /// The grid of the rules that draw their own marks, if that is not this one.
    pub fn with_marked_rules(&self) -> Option<Self> {
        let differs = self.extras().withholds() || self.extras().pictured_rules > 0;
        differs.then(|| Self::new(GridSpec { rules: self.spec.marked_rules().to_vec(), ..self.spec.clone() }).ok())?
    }

    pub fn extras(&self) -> &Extras {
        &self.spec.extras
    }

    /// Whether it has cages that the player may rely on. See [`Self::as_played`].
    pub fn enforces_cages(&self) -> bool {
        self.has_cages() && !(self.extras().withholds() && self.constraints.is_empty())
    }

    /// The setter's solution, unless the grid has since changed so that it no longer fits.
    pub fn stored_solution(&self) -> Option<&Entries> {
        let solution = &self.spec.extras.solution;
        let fits = |cell: Cell| {
            solution[cell].is_none_or(|symbol| {
                let is_symbol = self.has_cell(cell) && usize::from(symbol) < self.symbols.len();
                is_symbol && self.spec.givens[cell].is_none_or(|given| given == self.symbols.value(symbol))
            })
        };
        (solution.len() == self.area() && (0..self.area()).all(fits)).then_some(solution)
    }

    /// Whether the entries win a puzzle that [withholds](Extras::withholds) something. Where no solution is stored,
    /// only the player can say that it is done.
    pub fn accepts(&self, entries: &[Option<Symbol>], handed_in: bool) -> bool {
        let stored = self.stored_solution();
        let agrees = |solution: &Entries| solution.iter().zip(entries).all(|(due, held)| due.is_none() || due == held);
        let is_done = handed_in || stored.is_some() && (self.extras().canvas.is_some() || self.is_full(entries));
        is_done && stored.is_none_or(agrees) && self.conflicts(entries).is_empty()
    }

    pub fn is_full(&self, entries: &[Option<Symbol>]) -> bool {
        self.cells.iter().all(|&cell| entries[cell].is_some())
    }

    /// The given in a cell that started under fog.
    pub fn hidden_given(&self, cell: Cell) -> Option<Symbol> {
        self.spec.givens[cell].filter(|_| self.givens[cell].is_none()).and_then(|value| self.symbols.symbol(value))
    }

    /// The cells that fog still covers. With no stored solution, any value counts as right.
    pub fn fogged(&self, entries: &[Option<Symbol>]) -> CellSet {
        let Some(fog) = &self.spec.extras.fog else { return CellSet::EMPTY };
        let solution = self.stored_solution();
        let is_right = |cell: Cell| match self.hidden_given(cell) {
            Some(given) => entries[cell] == Some(given),
            None => entries[cell].is_some() && solution.is_none_or(|solution| solution[cell] == entries[cell]),
        };
        let mut clear: CellSet = fog.lights.iter().copied().collect();
        for trigger in fog.triggers.iter().filter(|trigger| trigger.cells.iter().all(|&cell| is_right(cell))) {
            clear |= trigger.clears.iter().copied().collect();
        }
        for &cell in self.cells.iter().filter(|&&cell| fog.triggers.is_empty() && is_right(cell)) {
            // A given lights only its own cell.
            let reach = usize::from(self.spec.givens[cell].is_none());
            let around = |at: usize, end: usize| at.saturating_sub(reach)..end.min(at + reach + 1);
            for row in around(cell / self.width, self.height()) {
                around(cell % self.width, self.width).for_each(|column| clear.insert(row * self.width + column));
            }
        }
        self.cell_set - clear
    }

    /// Writes in each given that the fog has left.
    pub(super) fn uncover_givens(&self, entries: &mut [Option<Symbol>]) {
        while self.spec.extras.fog.is_some() {
            let mut in_sight = (self.cell_set - self.fogged(entries)).iter();
            let is_due = |&cell: &Cell| self.hidden_given(cell).is_some_and(|given| entries[cell] != Some(given));
            let Some(cell) = in_sight.find(is_due) else { return };
            entries[cell] = self.hidden_given(cell);
        }
    }
}
