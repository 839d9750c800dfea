//! A nabner line: no two values anywhere on it are equal or consecutive.

use super::kit::{self, Logic, OneOf, Scene};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType, Order, Shape};
use crate::engine::error::Result;
use crate::engine::grid::constraints::equation::Combinations;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};

pub static NABNER: ClueType = ClueType {
    id: "nabner",
    title: "Nabner",
    one: "a nabner line",
    many: "nabner lines",
    technique: ("nabner", "Nabner line"),
    sentence: |_, _| "No two values anywhere on a nabner line are equal or consecutive.".into(),
    shape: Shape::Line(Order::Any),
    distinct: true,
    lengths: [&[3], &[3, 4, 4, 4, 4, 5]],
    fpuzzles: &["nabner"],
    twin: Some(Twin { of: "Nabner", colour: "#C9C883", called: "yellow" }),
    look: Look::Line(Hue::Yellow, Stroke::Beaded, Ends::Bare),
    build,
    #[cfg(test)]
    meaning: |line| line.every_two(|_, [one, other]| one.abs_diff(other) >= 2),
    ..ClueType::LINE
};

/// With more sets than this, as on a large grid, its cells are only compared two at a time.
const MOST_SETS: usize = 120;

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    let symbols = grid.symbols();
    let far_from = |symbol| kit::symbols_where(grid, |value| value.abs_diff(kit::value(symbols, symbol)) >= 2);
    let far: Vec<SymbolSet> = symbols.all().iter().map(far_from).collect();
    let grown = |set: &SymbolSet| {
        let above = |top: Symbol| far[usize::from(top)] - SymbolSet::below(top.into());
        let set = *set;
        set.last().map_or(symbols.all(), above).iter().map(move |next| set | SymbolSet::of(next))
    };
    let sets = clue.cells.iter().try_fold(vec![SymbolSet::EMPTY], |sets, _| {
        Some(sets.iter().flat_map(grown).collect::<Vec<_>>()).filter(|sets| sets.len() <= MOST_SETS)
    });
    kit::add(grid, clue, Nabner { far, sets: sets.map(OneOf) });
    Ok(())
}

struct Nabner {
    /// For each symbol, those that may share the line with it.
    far: Vec<SymbolSet>,
    sets: Option<OneOf>,
}

impl Logic for Nabner {
    fn prune(&self, cells: &[Cell], _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        if let Some(listed) = &self.sets {
            return listed.prune(cells, sets, work);
        }
        *work += (cells.len() * cells.len()) as u64;
        for &cell in cells {
            let allowed = sets[cell].iter().fold(SymbolSet::EMPTY, |all, symbol| all | self.far[usize::from(symbol)]);
            cells.iter().filter(|&&other| other != cell).for_each(|&other| sets[other] &= allowed);
        }
        true
    }

    fn combinations(&self) -> Option<Combinations> {
        self.sets.as_ref().map(OneOf::combinations)
    }

    fn reason(&self, scene: &Scene) -> String {
        let rule =
            format!("Each value on {} rules out itself and the values next to it for the whole line.", scene.name);
        let viable = self.sets.as_ref().map(|sets| sets.viable(scene)).unwrap_or_default();
        let written =
            |set: &SymbolSet| Vec::from_iter(set.iter().map(|at| Scene::token(Some(at)).to_string())).join("-");
        let sets = match viable.len() {
            1..=6 => format!(" It can only hold {}.", Scene::some_of(viable.iter().map(written).collect(), "or")),
            _ => format!(" There must be room for {} values spaced out like that.", scene.cells.len()),
        };
        format!("{rule}{sets}{}", OneOf::must_hold(&viable))
    }
}
