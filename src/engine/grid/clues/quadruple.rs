//! A quadruple: the four cells round a circle hold the values in it.

use super::kit::{self, Logic, Patterns, Scene};
use super::look::Look;
use super::{Clue, ClueType, Numbers, Shape};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::step::list;

pub static QUADRUPLE: ClueType = ClueType {
    id: "quadruple",
    title: "Quadruple",
    one: "a quadruple",
    many: "quadruples",
    technique: ("quadruple", "Quadruple"),
    sentence: |_, _| {
        "Each value in a circle on a corner is in the four cells round it, as often as it is listed.".into()
    },
    shape: Shape::Corner,
    fewest: 1,
    numbers: Numbers::Values,
    fpuzzles: &["quadruple"],
    look: Look::Circle,
    build,
    #[cfg(test)]
    meaning: |corner| {
        let listed: Vec<i64> = corner.clue.numbers.iter().map(|&value| value.into()).collect();
        let count = |values: &[i64], value| values.iter().filter(|&other| other == value).count();
        listed.iter().all(|value| count(&corner.held, value) >= count(&listed, value))
    },
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    let (cells, mut listed) = (&clue.cells, Vec::new());
    let mut patterns = vec![(vec![grid.symbols().all(); cells.len()], [false; 4])];
    for &value in &clue.numbers {
        let Some(symbol) = grid.symbols().symbol(value) else {
            refuse!(
                "The quadruple at {} lists {value}, which is not one of this grid's values.",
                grid.cell_name(cells[0])
            )
        };
        let (placed, mut longer) = (SymbolSet::of(symbol), Vec::new());
        for (pattern, taken) in &patterns {
            for at in (0..cells.len()).filter(|&at| !taken[at] && pattern[at].contains(symbol)) {
                let without = |(&set, &other): (&SymbolSet, _)| set - (placed & kit::unshared(grid, cells[at], other));
                let (mut pattern, mut taken) = (Vec::from_iter(pattern.iter().zip(cells).map(without)), *taken);
                (pattern[at], taken[at]) = (placed, true);
                longer.push((pattern, taken));
            }
        }
        patterns = longer;
        listed.push(symbol);
    }
    kit::add(grid, clue, Quadruple { patterns: Patterns(patterns.into_iter().map(|way| way.0).collect()), listed });
    Ok(())
}

struct Quadruple {
    /// Each way to give the listed values a cell.
    patterns: Patterns,
    listed: Vec<Symbol>,
}

impl Logic for Quadruple {
    fn prune(&self, cells: &[Cell], _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.patterns.prune(cells, sets, work)
    }

    fn reason(&self, scene: &Scene) -> String {
        let listed = list(self.listed.iter().map(|&symbol| Scene::token(Some(symbol)).to_string()), "and");
        let mut text = format!("The four cells of {} must hold {listed}.", scene.name);
        if self.listed.len() == scene.cells.len() {
            text += " That leaves no room for anything else.";
        }
        for symbol in self.listed.iter().copied().collect::<SymbolSet>().iter() {
            let places =
                Vec::from_iter(scene.cells.iter().copied().filter(|&cell| scene.before[cell].contains(symbol)));
            let token = Scene::token(Some(symbol));
            if places.len() < scene.cells.len() && places.iter().all(|&cell| scene.before[cell].len() > 1) {
                text += &format!(" Only {} can take {token}.", scene.listed(&places));
            } else if self.listed.iter().filter(|&&other| other == symbol).count() > 1 {
                text += &format!(" As {token} is listed more than once, it needs cells that allow it to repeat.");
            }
        }
        text
    }
}
