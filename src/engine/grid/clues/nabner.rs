//! A nabner line: no two values anywhere on it are equal or consecutive.

use super::kit::{self, Idea, Logic, OneOf, Scene, either};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType, Order, Shape};
use crate::engine::error::Result;
use crate::engine::grid::constraints::equation::Combinations;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub static NABNER: ClueType = ClueType {
    id: "nabner",
    title: Key("clue-nabner-title"),
    one: Key("clue-nabner-one"),
    many: Key("clue-nabner-many"),
    technique: ("nabner", Key("clue-technique-nabner")),
    sentence: |_, _| msg!("clue-nabner-rule"),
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
/// The most sets that a step lists.
const MOST_LISTED: usize = 6;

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

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let rule = msg!("nabner-apart");
        let too_near = |cell: Cell| {
            let far =
                scene.before[cell].iter().fold(SymbolSet::EMPTY, |all, symbol| all | self.far[usize::from(symbol)]);
            let others = Vec::from_iter(scene.cells.iter().copied().filter(|&other| other != cell));
            Some(
                scene
                    .only(&others, far)?
                    .because(Text::sentences([scene.state(cell), rule.clone()]), scene.whole(&[cell])),
            )
        };
        let listed = || {
            let sets = self.sets.as_ref()?;
            let viable = Some(sets.viable(scene)).filter(|viable| viable.len() <= MOST_LISTED)?;
            let written = Text::either(viable.iter().map(|set| Scene::joined(set.iter(), "-")));
            sets.idea(scene, &Text::sentences([rule.clone(), msg!("nabner-sets", written)]))
        };
        scene.narrowest(scene.cells).into_iter().find_map(too_near).or_else(listed).or_else(|| {
            scene.one_cell(|cell, lost| {
                let (lost, cell) = (either(lost), scene.cell(cell));
                Text::sentences([rule.clone(), msg!("nabner-no-way", lost, cell)])
            })
        })
    }
}
