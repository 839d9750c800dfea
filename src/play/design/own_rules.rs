//! Fog, and rules in the setter's own words. Both rest on a stored solution.

use super::editor::Editor;
use super::fields::Field;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::extras::{Extras, Fog, Trigger};
use crate::engine::grid::{CellSet, Entries, Grid};
use crate::engine::text::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secret {
    Fog,
    /// The selected cells start clear, or if they all do, no longer.
    Lights,
    /// The first selected cell clears the others.
    Trigger,
    NoTriggers,
    OwnRules,
    StoreSolution,
}

impl Secret {
    pub(super) fn is_on(self, extras: &Extras) -> Option<bool> {
        match self {
            Self::Fog => Some(extras.fog.is_some()),
            Self::OwnRules => Some(extras.unread_rules),
            _ => None,
        }
    }
}

impl Editor {
    pub(super) fn keep_secret(&self, secret: Secret, extras: &mut Extras) -> Result<()> {
        match secret {
            Secret::Fog => extras.fog = extras.fog.is_none().then(Fog::default),
            Secret::Lights => {
                let selected: CellSet = self.selected(1)?.iter().copied().collect();
                let fog = extras.fog.get_or_insert_default();
                let lit: CellSet = fog.lights.iter().copied().collect();
                fog.lights = if (selected - lit).is_empty() { lit - selected } else { lit | selected }.iter().collect();
            }
            Secret::Trigger => {
                let (cells, clears) = self.selected(2)?.split_at(1);
                let trigger = Trigger { cells: cells.to_vec(), clears: clears.to_vec() };
                extras.fog.get_or_insert_default().triggers.push(trigger);
            }
            Secret::NoTriggers => match extras.fog.as_mut().filter(|fog| !fog.triggers.is_empty()) {
                Some(fog) => fog.triggers.clear(),
                None => refuse!("design-none-to-remove"),
            },
            Secret::OwnRules => extras.unread_rules ^= true,
            Secret::StoreSolution => (extras.solution, extras.unread_rules) = (self.solution_to_store()?, true),
        }
        if !extras.withholds() {
            extras.solution.clear();
        }
        Ok(())
    }

    /// What is typed in the form, or else what the board shows.
    fn solution_to_store(&self) -> Result<Entries> {
        let (grid, typed) = (&self.grid, self.text(Field::Solution));
        let solution =
            if typed.is_empty() { self.shown().unwrap_or(grid.givens()).clone() } else { read_solution(grid, &typed)? };
        let differs = |&&cell: &&usize| grid.givens()[cell].is_some_and(|given| solution[cell] != Some(given));
        if !grid.is_full(&solution) {
            refuse!("design-type-solution");
        } else if let Some(&cell) = grid.cells().iter().find(differs) {
            refuse!("design-solution-differs", cell = grid.cell_name(cell));
        } else if let Some(cell) = grid.conflicts(&solution).iter().next() {
            refuse!("design-solution-breaks", cell = grid.cell_name(cell));
        }
        Ok(solution)
    }
}

/// A character a cell, or a word a cell where some value needs more.
fn read_solution(grid: &Grid, typed: &str) -> Result<Entries> {
    let (symbols, wanted) = (grid.symbols(), grid.cells().len());
    let mut labels: Vec<String> =
        typed.split([' ', ',', '\t']).filter(|word| !word.is_empty()).map(String::from).collect();
    if labels.len() != wanted {
        labels = labels.concat().chars().map(String::from).collect();
    }
    if labels.len() != wanted {
        refuse!("design-solution-length", wanted, count = labels.len());
    }
    let mut solution = vec![None; grid.area()];
    for (&cell, label) in grid.cells().iter().zip(&labels) {
        solution[cell] = symbols.all().iter().find(|&symbol| symbols.label(symbol).eq_ignore_ascii_case(label));
        if solution[cell].is_none() {
            refuse!("design-solution-foreign", cell = grid.cell_name(cell));
        }
    }
    Ok(solution)
}

/// Whether a design with rules of its own can be played, and what to say of it.
pub(super) fn verdict(grid: &Grid) -> (bool, Key) {
    match grid.stored_solution() {
        _ if grid.spec().note.trim().is_empty() => (false, Key("design-own-no-note")),
        None if !grid.extras().solution.is_empty() => (false, Key("design-own-given-left")),
        None => (false, Key("design-own-no-solution")),
        Some(solution) if !grid.conflicts(solution).is_empty() => (false, Key("design-own-broken")),
        Some(_) if grid.is_full(grid.givens()) => (false, Key("design-all-given")),
        Some(_) => (true, Key("design-own-sound")),
    }
}
