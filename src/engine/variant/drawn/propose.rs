//! Finds clues that might be added. It knows their shapes, and asks each clue's own constraint whether it can stand.

use super::Drawn;
use super::lines::{HEADINGS, bends, extended};
use super::room::Room;
use crate::engine::grid::clues::{Clue, ClueType, Numbers, Order, Shape};
use crate::engine::grid::constraints::RuleTester;
use crate::engine::grid::spec::Rule;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, in_reading_order};
use crate::engine::variant::effort::Effort;
use crate::engine::variant::symmetry::CellSymmetry;

/// How many clues are enough to choose from.
const CHOICE: usize = 16;
/// The cells that a line may gain at once, before it and after it. Some rules allow only a pair, or a whole piece.
const GROWTH: &[(usize, usize)] = &[(0, 1), (1, 0), (0, 1), (1, 0), (1, 1), (1, 1), (0, 2), (2, 0), (0, 3)];
/// A line has stopped growing after so many tries in a row.
const GROWTH_TRIES: usize = 14;
/// The size from which a grid has the longer lines.
const LARGE: usize = 8;
/// What a line's cell adds to its merit, and what a bend takes off, in the units of [`doubt`].
const CELL_MERIT: usize = 5;
const BEND_FAULT: usize = 3;
/// What it costs to shape a clue and to build its constraint, in the budget's operations.
const SHAPING: u64 = 100;
const BUILDING: u64 = 500;

/// How much is not known of these cells, in eighths of a bit.
pub fn doubt(sets: &[SymbolSet]) -> usize {
    sets.iter().map(|set| (set.len().max(1) as u64).pow(8).ilog2() as usize).sum()
}

/// A solution, as the one candidate of each cell.
pub fn singletons(solution: &[Option<Symbol>]) -> Vec<SymbolSet> {
    solution.iter().map(|entry| entry.iter().copied().collect()).collect()
}

/// A clue and its images.
pub struct Proposal {
    pub rules: Vec<Rule>,
    /// The doubt that they remove by themselves.
    pub gain: usize,
    /// For being long and straight.
    pub looks: usize,
}

pub struct Proposer<'a> {
    pub grid: &'a Grid,
    pub tester: &'a mut RuleTester,
    pub room: &'a Room<'a>,
    pub mirrors: &'a CellSymmetry,
    /// What logic has left in each cell.
    pub known: &'a [SymbolSet],
    /// What a clue must agree with: the same, or one solution.
    pub allowed: &'a [SymbolSet],
    /// An old line, from a part of which each new one grows. If it is empty, they start anywhere.
    pub stem: &'a [Cell],
}

impl Proposer<'_> {
    /// Those that are found within `steps`, the most telling first.
    pub fn propose(&mut self, kind: Drawn, steps: u64, effort: &mut Effort) -> Vec<Proposal> {
        let (floor, mut found) = (effort.budget.left().saturating_sub(steps), Vec::<Proposal>::new());
        // The longest would always win, so all aim at one length, which differs from one clue to the next.
        let lengths = if let Drawn::Type(listed) = kind { self.lengths(listed) } else { &[] };
        let longest = effort.rng.pick(lengths).copied().unwrap_or_default();
        while found.len() < CHOICE && effort.budget.spend_operations(SHAPING) && effort.budget.left() > floor {
            let shaped = match kind.shape() {
                Some(Shape::Line(_) | Shape::Arrow) => self.grow(kind, lengths, longest, effort),
                shape => self.place(shape, effort).and_then(|cells| Some((self.stand(kind, &cells, effort)?, 0))),
            };
            let Some((rules, looks)) = shaped.filter(|new| found.iter().all(|old| old.rules != new.0)) else {
                continue;
            };
            let mut sets = self.known.to_vec();
            if rules.iter().all(|rule| self.test(rule, &mut sets, effort)) {
                found.push(Proposal { gain: doubt(self.known) - doubt(&sets), looks, rules });
            }
        }
        found.sort_by_key(|proposal| std::cmp::Reverse(proposal.gain + proposal.looks));
        found
    }

    fn lengths(&self, kind: &ClueType) -> &'static [usize] {
        kind.lengths[usize::from(self.grid.size() >= LARGE)]
    }

    fn test(&mut self, rule: &Rule, sets: &mut [SymbolSet], effort: &mut Effort) -> bool {
        let mut work = 0;
        let is_met = self.tester.prune(rule, sets, &mut work);
        effort.budget.spend_operations(BUILDING + 4 * work) && is_met
    }

    /// Lengthens a short line for as long as it can stand. Gives its rules and the merit of its looks.
    fn grow(
        &mut self,
        kind: Drawn,
        lengths: &[usize],
        longest: usize,
        effort: &mut Effort,
    ) -> Option<(Vec<Rule>, usize)> {
        let mut line = if self.stem.is_empty() {
            let start = *effort.rng.pick(self.grid.cells()).filter(|&&cell| self.room.is_free(cell))?;
            extended(self.room, &[start], (0, 2), effort.rng)?
        } else {
            let kept = (self.stem.len() - effort.rng.below(3)).clamp(2, longest);
            let part = &self.stem[effort.rng.below(self.stem.len().checked_sub(kept)? + 1)..][..kept];
            extended(self.room, part, (0, 3_usize.saturating_sub(kept)), effort.rng)?
        };
        let (mut rules, mut best) = (self.stand(kind, &line, effort)?, None);
        loop {
            if lengths.contains(&line.len()) {
                let looks = CELL_MERIT * line.len() - BEND_FAULT * bends(self.grid.width(), &line);
                let looks = looks * rules.len();
                best = Some((rules, looks));
            }
            let longer = (0..GROWTH_TRIES).find_map(|_| {
                let growth = *effort.rng.pick(GROWTH).filter(|more| line.len() + more.0 + more.1 <= longest)?;
                let longer = extended(self.room, &line, growth, effort.rng)?;
                Some((self.stand(kind, &longer, effort)?, longer))
            });
            let Some(longer) = longer else { return best };
            (rules, line) = longer;
        }
    }

    /// Random cells for a clue that is not a line.
    fn place(&self, shape: Option<Shape>, effort: &mut Effort) -> Option<Vec<Cell>> {
        let (grid, rng) = (self.grid, &mut *effort.rng);
        let (cell, size, width) = (*rng.pick(grid.cells())?, grid.size(), grid.width());
        match shape {
            None => Some(vec![cell, *rng.pick(&self.room.canvas.neighbours[cell])?]),
            Some(Shape::Corner) => Some(vec![cell, cell + 1, cell + width, cell + width + 1])
                .filter(|cells| cell % width + 1 < width && cells.iter().all(|&cell| grid.has_cell(cell))),
            Some(Shape::Outside { diagonal }) => {
                let step = HEADINGS[2 * rng.below(4) + usize::from(diagonal)];
                let mut place = ((cell / size) as i32, (cell % size) as i32);
                while [place.0, place.1].iter().all(|index| (0..size as i32).contains(index)) {
                    place = (place.0 - step.0, place.1 - step.1);
                }
                // A single cell would be a given.
                Some(Shape::cells_from(size, place, step)).filter(|cells| cells.len() > 1)
            }
            Some(_) => Some(vec![cell]),
        }
    }

    /// A clue on these cells and one on each of their images, if there is room and all can be met.
    fn stand(&mut self, kind: Drawn, cells: &[Cell], effort: &mut Effort) -> Option<Vec<Rule>> {
        let mut options: Vec<Vec<Rule>> = self.images(kind, cells).iter().map(|cells| kind.on(cells)).collect();
        if !self.room.fits(&Vec::from_iter(options.iter().map(|rules| rules[0].clone()))) {
            return None;
        }
        let (mut sets, mut rules) = (self.allowed.to_vec(), Vec::new());
        for options in &mut options {
            effort.rng.shuffle(options);
            rules.push(options.drain(..).find_map(|mut rule| {
                if let Rule::Clue(clue) = &mut rule {
                    self.give_numbers(clue, &sets, effort)?;
                }
                let mut pruned = sets.clone();
                self.test(&rule, &mut pruned, effort).then(|| sets = pruned)?;
                Some(rule)
            })?);
        }
        Some(rules)
    }

    fn images(&self, kind: Drawn, cells: &[Cell]) -> Vec<Vec<Cell>> {
        if stands_at_the_start(kind) {
            return vec![in_reading_order(cells)];
        }
        let mut images: Vec<Vec<Cell>> = Vec::new();
        for map in &self.mirrors.maps {
            let mut image: Vec<Cell> = cells.iter().map(|&cell| map[cell]).collect();
            match kind.shape() {
                None | Some(Shape::Corner) => image.sort_unstable(),
                Some(Shape::Line(Order::EitherWay | Order::Any)) if image.first() > image.last() => image.reverse(),
                _ => {}
            }
            if !images.contains(&image) {
                images.push(image);
            }
        }
        images
    }

    /// Measures a clue that shows numbers on some values that its cells may hold.
    fn give_numbers(&self, clue: &mut Clue, sets: &[SymbolSet], effort: &mut Effort) -> Option<()> {
        if matches!(clue.kind.numbers, Numbers::None | Numbers::Setting(..)) {
            return Some(());
        }
        let (mut cells, mut sets) = (clue.cells.clone(), sets.to_vec());
        effort.rng.shuffle(&mut cells);
        cells.sort_by_key(|&cell| sets[cell].len());
        // A total says most where its values are all low or all high.
        let lean = effort.rng.below(3);
        let mut values = vec![0; sets.len()];
        for cell in cells {
            let symbols: Vec<Symbol> = sets[cell].iter().collect();
            let (one, other) = (*effort.rng.pick(&symbols)?, *effort.rng.pick(&symbols)?);
            let symbol = [one, one.min(other), one.max(other)][lean];
            values[cell] = self.grid.symbols().value(symbol);
            let used = SymbolSet::of(symbol) & self.grid.symbols().singular();
            self.grid.peers(cell).iter().for_each(|&peer| sets[peer] -= used);
        }
        clue.measure(&|cell| values[cell]);
        Some(())
    }
}

/// A row's clue that reads the same from both ends is by custom on the left, and a column's on top.
fn stands_at_the_start(kind: Drawn) -> bool {
    let Drawn::Type(listed) = kind else { return false };
    matches!((listed.shape, listed.numbers), (Shape::Outside { diagonal: false }, Numbers::One(_, measure))
        if measure(&[1, 2, 3, 4]) == measure(&[4, 3, 2, 1]))
}
