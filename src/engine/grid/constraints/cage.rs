//! A cage: cells with a sum, product, difference, quotient, ratio or given value, and a rule on repeats.

use std::rc::Rc;

use super::arrangements::Judge;
use super::equation::{Combinations, Equation, Sum};
use super::ideas::{EXPLAINS, Idea, Scene};
use super::{Constraint, filled_values, value, words};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, Repeats, Rule};
use crate::engine::grid::{Candidates, Cell, CellSet, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub fn check(grid: &Grid, cage: &Cage) -> Result<()> {
    match cage.repeats {
        Repeats::Never => grid.check_room(Key("grid-part-cage"), &cage.cells)?,
        Repeats::May | Repeats::Must => grid.check_cells(Key("grid-part-cage"), &cage.cells)?,
    }
    let cell = || grid.cell_name(cage.cells[0]);
    match (cage.clue, cage.cells.len()) {
        (CageClue::Difference(_), 1 | 3..) => refuse!("cage-difference-cells", cell = cell()),
        (CageClue::Quotient(_), 1 | 3..) => refuse!("cage-quotient-cells", cell = cell()),
        (CageClue::Ratio(..), 1 | 3..) => refuse!("cage-ratio-cells", cell = cell()),
        (CageClue::Given(_), 2..) => refuse!("cage-given-cells", cell = cell()),
        (CageClue::Difference(..0), _) => refuse!("cage-negative-difference", cell = cell()),
        (CageClue::Ratio(0, _) | CageClue::Ratio(_, 0), _) => refuse!("cage-ratio-zero", cell = cell()),
        (_, 1) if cage.repeats == Repeats::Must => refuse!("cage-cannot-repeat", cell = cell()),
        _ => Ok(()),
    }
}

/// The cages must have passed [`check`].
pub fn check_layers(grid: &Grid, rules: &[Rule]) -> Result<()> {
    let mut covered = [CellSet::EMPTY; CageLayer::ALL.len()];
    for rule in rules {
        let Rule::Cage(cage) = rule else { continue };
        for &cell in cage.cells.iter().filter(|_| cage.layer != CageLayer::Split) {
            if covered[cage.layer as usize].contains(cell) {
                refuse!("cage-overlap", cell = grid.cell_name(cell));
            }
            covered[cage.layer as usize].insert(cell);
        }
    }
    Ok(())
}

pub fn add(grid: &mut Grid, cage: &Cage) {
    if cage.clue != CageClue::None || cage.repeats == Repeats::Must {
        grid.add_constraint(Rc::new(CageRule::new(grid, cage)));
    }
}

/// What the whole cage can hold, given what the entries rule out by plain sight. At most 200, each ascending.
pub fn cage_combinations(grid: &Grid, cage: &Cage, entries: &[Option<Symbol>]) -> Vec<Vec<Symbol>> {
    if check(grid, cage).is_err() {
        return Vec::new();
    }
    CageRule::new(grid, cage).list(grid.symbols(), Candidates::new(grid, entries).sets()).list
}

/// Whether the cage, which need not be one of the grid's, could be filled if the rest of the grid were empty.
pub fn cage_is_possible(grid: &Grid, cage: &Cage) -> bool {
    check(grid, cage).is_ok() && CageRule::new(grid, cage).prune(grid.symbols(), &mut grid.domains.clone())
}

pub struct CageRule {
    layer: CageLayer,
    clue: CageClue,
    repeats: Repeats,
    sum: Equation,
}

impl CageRule {
    pub fn new(grid: &Grid, cage: &Cage) -> Self {
        let sum = Equation::sum(grid, &cage.cells, cage.repeats == Repeats::Never);
        Self { layer: cage.layer, clue: cage.clue, repeats: cage.repeats, sum }
    }

    /// The total, if the equation says all there is to say.
    fn plain_sum(&self) -> Option<i64> {
        match self.clue {
            CageClue::Sum(total) | CageClue::Given(total) if self.repeats != Repeats::Must => Some(total),
            _ => None,
        }
    }

    pub fn list(&self, symbols: &Symbols, sets: &[SymbolSet]) -> Combinations {
        match self.plain_sum() {
            Some(total) => self.sum.combinations(symbols, sets, total),
            None => Combinations::of(self.sum.ways(), symbols, sets, &self.judge(symbols, sets)),
        }
    }

    /// The symbols that every way to fill it uses, as far as can be listed.
    pub fn required(&self, symbols: &Symbols, sets: &[SymbolSet]) -> SymbolSet {
        if self.sum.is_distinct_sum() && self.cells().len() == symbols.len() {
            return symbols.all();
        }
        self.list(symbols, sets).required()
    }

    /// What stands between the values of a combination when it is written out. Empty if that takes words.
    pub fn sign(&self) -> &'static str {
        match self.clue {
            CageClue::Sum(_) => "+",
            CageClue::Product(_) => "×",
            _ => "",
        }
    }

    fn judge<'a>(
        &'a self,
        symbols: &'a Symbols,
        sets: &[SymbolSet],
    ) -> impl Fn(&[Symbol], i64) -> Option<i64> + use<'a> {
        let count = self.cells().len();
        let adding =
            if let CageClue::Sum(total) = self.clue { Some(self.sum.judge(symbols, sets, total)) } else { None };
        move |chosen, so_far| {
            let (latest, last) = (value(symbols, chosen[chosen.len() - 1]), chosen.len() == count);
            if last && self.repeats == Repeats::Must && chosen.iter().copied().collect::<SymbolSet>().len() == count {
                return None;
            }
            match self.clue {
                CageClue::None => Some(0),
                CageClue::Sum(_) => (adding.as_ref()? as Judge)(chosen, so_far),
                CageClue::Product(target) => {
                    let before = if chosen.len() == 1 { 1 } else { so_far };
                    let product = if target == 0 { before * latest.signum() } else { before.checked_mul(latest)? };
                    (if last { product == target } else { may_divide(product, target) }).then_some(product)
                }
                CageClue::Given(given) => (latest == given).then_some(0),
                clue => (!last || clue.is_met_by(&[so_far, latest])).then_some(latest),
            }
        }
    }

    /// What the clue asks, as a sentence.
    pub fn demand(&self, grid: &Grid) -> Text {
        let cage = self.name(grid);
        let repeats = match self.repeats {
            Repeats::Must => "must",
            _ if self.sum.is_distinct_sum() && matches!(self.clue, CageClue::Sum(_) | CageClue::Product(_)) => "never",
            _ if self.cells().len() > 2 => "may",
            _ => "unsaid",
        };
        match self.clue {
            CageClue::None if self.repeats == Repeats::Must => msg!("cage-must-repeat", cage),
            CageClue::None => msg!("cage-never-repeats", cage),
            CageClue::Sum(value) | CageClue::Product(value) | CageClue::Given(value) if self.cells().len() == 1 => {
                msg!("cage-one-cell", cage, value)
            }
            CageClue::Sum(total) | CageClue::Given(total) => msg!("cage-adds", cage, total, repeats),
            CageClue::Product(product) => msg!("cage-multiplies", cage, product, repeats),
            CageClue::Difference(difference) => msg!("cage-subtracts", cage, difference, repeats),
            CageClue::Quotient(quotient) => msg!("cage-divides", cage, quotient, repeats),
            CageClue::Ratio(first, second) => msg!("cage-in-ratio", cage, first, second, repeats),
        }
    }

    /// The ideas of a cage that is not a plain sum.
    fn arithmetic_idea(&self, scene: &Scene) -> Option<Idea> {
        let (cells, demand) = (scene.cells, self.demand(scene.grid));
        let (settled, open) = scene.split(cells);
        let ways = self.list(scene.grid.symbols(), scene.before);
        if let Some(listed) = words::listing(cells, scene.before, &ways, self.sign()) {
            let used: SymbolSet = ways.list.iter().flat_map(|way| words::remainder(way, cells, scene.before)).collect();
            let choices = Text::sentences([demand.clone(), listed]);
            if let Some(idea) = scene.only(&open, used) {
                return Some(idea.because(choices, [scene.showing(&open, used), scene.whole(&settled)].concat()));
            } else if let Some(idea) = scene.last_place(cells, ways.required(), &choices).filter(|_| open.len() > 2) {
                return Some(idea);
            }
        } else if let CageClue::Product(product) = self.clue
            && let Some(idea) = scene.only(cells, scene.such_that(|value| may_divide(value, product)))
        {
            let text = msg!("cage-factors", clue = scene.name, product);
            return Some(idea.because(text, Vec::new()));
        }
        scene.one_cell(|cell, lost| {
            let (lost, name) = (words::either(lost), scene.cell(cell));
            match open[..] {
                [one, other] => {
                    let partner = if one == cell { other } else { one };
                    Text::sentences([
                        demand.clone(),
                        msg!("cage-no-partner", cell = scene.cell(partner), held = scene.held(partner), lost, name),
                    ])
                }
                _ => Text::sentences([demand.clone(), msg!("cage-no-way", lost, name)]),
            }
        })
    }
}

/// Whether more factors could turn `product` into `target`.
fn may_divide(product: i64, target: i64) -> bool {
    target == 0 || product != 0 && target.wrapping_rem(product) == 0
}

impl Constraint for CageRule {
    fn cells(&self) -> &[Cell] {
        self.sum.cells()
    }

    fn prune_counting(&self, symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        if let Some(total) = self.plain_sum() {
            return self.sum.prune(symbols, sets, total, work);
        } else if let CageClue::Product(target) = self.clue {
            // This much is known even of a cage with too many ways to list.
            let factors = symbols.all().iter().filter(|&symbol| may_divide(value(symbols, symbol), target)).collect();
            self.cells().iter().for_each(|&cell| sets[cell] &= factors);
        }
        let judge = self.judge(symbols, sets);
        self.cells().iter().all(|&cell| !sets[cell].is_empty()) && self.sum.ways().prune(symbols, sets, &judge, work)
    }

    fn combinations(&self, symbols: &Symbols, sets: &[SymbolSet]) -> Option<Combinations> {
        Some(self.list(symbols, sets))
    }

    fn is_cage(&self) -> bool {
        true
    }

    fn sums(&self, _: &Symbols, _: &[SymbolSet]) -> Vec<Sum> {
        Vec::from_iter(self.plain_sum().map(|total| self.sum.making(total)))
    }

    fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> bool {
        let entered = || self.cells().iter().filter_map(|&cell| entries[cell]);
        if let Some(values) = filled_values(symbols, self.cells(), entries) {
            let lacks_repeat = self.repeats == Repeats::Must && entered().collect::<SymbolSet>().len() == values.len();
            return lacks_repeat || !self.clue.is_met_by(&values);
        }
        match self.clue {
            CageClue::Sum(total) => self.sum.is_broken(symbols, entries, total),
            CageClue::Product(target) if target != 0 => {
                let product = entered().try_fold(1, |product: i64, symbol| product.checked_mul(value(symbols, symbol)));
                product.is_none_or(|product| !may_divide(product, target))
            }
            _ => false,
        }
    }

    fn technique(&self) -> (&'static str, Key) {
        ("cage-combinations", Key("clue-technique-cage-combinations"))
    }

    fn name(&self, grid: &Grid) -> Text {
        let (label, layer) = (self.clue.label(self.layer), self.layer.row().id);
        let cell = grid.cell_name(self.cells().iter().copied().min().unwrap_or(0));
        if label.is_empty() { msg!("cage-name", layer, cell) } else { msg!("cage-name-labelled", label, layer, cell) }
    }

    fn noun(&self) -> Text {
        msg!("idea-the-cage")
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        match self.plain_sum() {
            _ if !EXPLAINS => None,
            Some(total) => scene.sum(scene.cells, total),
            None => self.arithmetic_idea(scene),
        }
    }
}
