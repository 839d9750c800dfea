//! The state of the designer: a draft, the selection on it, and the current tool.

use std::collections::VecDeque;
use std::rc::Rc;

use super::actions::{Item, Step};
use super::check_status::is_wide_open;
use super::draft::Draft;
use super::fields::Field;
use super::selection::Selection;
use super::tools::{TOOLS, Tool};
use crate::engine::error::Result;
use crate::engine::formats::own;
use crate::engine::grid::extras::Extras;
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Cell, Entries, Grid};
use crate::engine::jobs::design::Verdict;
use crate::play::drawing::grid_look::{self, CellLook, Line, LineKind};
use crate::play::storage::store::Store;

pub struct Editor {
    pub draft: Draft,
    pub grid: Rc<Grid>,
    /// The solved grid that tools take values from. An edit that contradicts it drops it, except for a transform, which
    /// may leave it broken.
    pub(super) solution: Option<Entries>,
    pub showing_solution: bool,
    pub selection: Selection,
    pub tool: &'static Tool,
    pub(super) picks: Vec<(Field, Vec<String>)>,
    /// The item being edited, which the current tool will replace.
    pub editing: Option<Item>,
    /// The text field that the last undo step changed, so that typing a title is one step and not one for each letter.
    typing: Option<TextField>,
    /// The cage's value is being typed, so the next digit adds to it.
    pub(super) typing_value: bool,
    /// The steps to take once the running job ends.
    pub(super) queue: VecDeque<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextField {
    Title,
    Author,
    Note,
}

impl Editor {
    pub(super) fn new(draft: Draft) -> Result<Self> {
        let (grid, solution) = draft.design()?;
        let solution = solution.or_else(|| grid.stored_solution().filter(|stored| grid.is_filled_by(stored)).cloned());
        Ok(Self {
            selection: Selection { cells: Vec::new(), cursor: grid.cells()[0] },
            draft,
            grid: Rc::new(grid),
            solution,
            showing_solution: false,
            tool: &TOOLS[0],
            picks: Vec::new(),
            editing: None,
            typing: None,
            typing_value: false,
            queue: VecDeque::new(),
        })
    }

    pub fn select_tool(&mut self, tool: &'static Tool) {
        (self.tool, self.editing) = (tool, None);
    }

    /// Borrows the selection in order to change it. The cage value is reset, as it was chosen for the old cells.
    pub fn reselect(&mut self) -> &mut Selection {
        self.picks.retain(|pick| pick.0 != Field::Value);
        self.typing_value = false;
        &mut self.selection
    }

    pub fn deselect(&mut self) {
        self.reselect().cells.clear();
        self.editing = None;
    }

    /// The puzzle's text without its words, drawings and fog, which cannot change the verdict.
    pub fn rules_text(&self) -> String {
        own::write(&GridSpec {
            title: String::new(),
            author: String::new(),
            note: String::new(),
            extras: Extras::default(),
            ..self.grid.spec().clone()
        })
    }

    /// Makes `spec` the grid, as one undo step. An invalid grid is refused.
    pub(super) fn commit(&mut self, spec: GridSpec, solution: Option<Entries>) -> Result<()> {
        let grid = Grid::new(spec)?;
        self.solution = solution.or_else(|| self.solution.take().filter(|kept| fits(&grid, kept)));
        self.draft.push(&grid, self.solution.as_ref());
        self.lay_out(Rc::new(grid));
        Ok(())
    }

    /// Makes a job's result the grid, as one undo step.
    pub fn accept(&mut self, puzzle: &str, solution: Option<Entries>) -> Result<()> {
        self.showing_solution |= solution.is_some() && self.queue.is_empty();
        self.commit(own::read(puzzle)?, solution)
    }

    pub fn write(&mut self, words: TextField, text: String) -> Result<()> {
        let mut spec = self.grid.spec().clone();
        match words {
            TextField::Title => spec.title = text,
            TextField::Author => spec.author = text,
            TextField::Note => spec.note = text,
        }
        self.grid = Rc::new(Grid::new(spec)?);
        if self.typing.replace(words) == Some(words) {
            self.draft.amend(&self.grid, self.solution.as_ref());
        } else {
            self.draft.push(&self.grid, self.solution.as_ref());
        }
        Ok(())
    }

    /// Redoes or undoes a step. False if there is none.
    pub fn undo_or_redo(&mut self, forward: bool) -> Result<bool> {
        self.draft.travelled(forward).map_or(Ok(false), |draft| self.switch_to(draft).map(|()| true))
    }

    /// Loads another tab's changes to this draft. Returns whether there were any.
    pub fn catch_up(&mut self, store: &Store) -> bool {
        let newer = self.draft.is_stale(store).then(|| Draft::load(store, &self.draft.id)).flatten();
        newer.is_some_and(|draft| self.switch_to(draft).is_ok())
    }

    fn switch_to(&mut self, draft: Draft) -> Result<()> {
        let Self { draft, grid, solution, selection, .. } = Self::new(draft)?;
        if !grid.has_cell(self.selection.cursor) {
            self.selection = selection;
        }
        (self.draft, self.solution) = (draft, solution);
        self.lay_out(grid);
        Ok(())
    }

    fn lay_out(&mut self, grid: Rc<Grid>) {
        (self.grid, self.typing) = (grid, None);
        self.picks.retain(|pick| !matches!(pick.0, Field::Values | Field::Numerals | Field::Number | Field::Listed));
        self.deselect();
    }

    /// Keeps the solution that a check found, if the editor has none yet.
    pub fn adopt_solution(&mut self, verdict: &Verdict) {
        // Fog clears by the stored solution, so that follows the clues.
        if let Verdict::One(only) = verdict
            && let extras @ Extras { fog: Some(_), unread_rules: false, .. } = self.grid.extras()
            && extras.solution != *only
            && let Ok(grid) = Grid::new(GridSpec {
                extras: Extras { solution: only.clone(), ..extras.clone() },
                ..self.grid.spec().clone()
            })
        {
            self.grid = Rc::new(grid);
            self.draft.amend(&self.grid, self.solution.as_ref());
        }
        if let (None, Verdict::One(solution) | Verdict::Several(solution, _)) = (&self.solution, verdict) {
            self.solution = Some(solution.clone());
            self.draft.amend(&self.grid, Some(solution));
        }
    }

    /// Shows or hides the solved grid. Hiding drops one that a transform has broken.
    pub fn toggle_solution(&mut self) {
        self.showing_solution = !self.showing_solution;
        self.solution.take_if(|solution| !self.showing_solution && !fits(&self.grid, solution));
    }

    pub(super) fn shown(&self) -> Option<&Entries> {
        self.solution.as_ref().filter(|_| self.showing_solution)
    }

    /// How to draw each cell. `open` are the cells in which solutions differ.
    pub fn looks(&self, open: &[Cell]) -> Vec<CellLook> {
        let extras = self.grid.extras();
        let open = if is_wide_open(&self.grid, open) || extras.unread_rules { &[] } else { open };
        let mut looks = grid_look::plain(&self.grid, self.shown().unwrap_or(self.grid.givens()));
        for (cell, look) in looks.iter_mut().enumerate() {
            look.selected = self.selection.cells.contains(&cell);
            look.fogged = extras.fog.as_ref().is_some_and(|fog| !fog.lights.contains(&cell));
            look.area = open.binary_search(&cell).is_ok();
        }
        looks
    }

    /// An arrow from each selected cell to the next, where the tool depends on their order.
    pub fn steps(&self) -> Vec<Line> {
        let cells = if self.tool.follows_order() { &self.selection.cells[..] } else { &[] };
        cells.windows(2).map(|pair| Line { from: (pair[0], 0), to: (pair[1], 0), kind: LineKind::Step }).collect()
    }
}

fn fits(grid: &Grid, solution: &Entries) -> bool {
    let agrees = |(given, entry): (&Option<_>, &Option<_>)| given.is_none() || given == entry;
    grid.is_filled_by(solution) && grid.givens().iter().zip(solution).all(agrees) && grid.is_solved_by(solution)
}
