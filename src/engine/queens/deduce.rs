//! The deductions a person makes, as data. The grader, the hints and the solver share them.

use super::board::{Board, Kind, Unit};
use super::cells::Cells;
use super::state::{Marking, QueensState};
use crate::engine::bits::bits;
use crate::engine::text::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    /// A unit has one cell left.
    LastCell,
    /// One unit lies within another.
    Confinement,
    /// A cell attacks every cell left in a unit.
    Blocking,
    /// Two units lie within two others.
    LockedPair,
    /// Three or more units lie within as many others.
    LockedSet,
}

impl Technique {
    pub const ALL: [Self; 5] = [Self::LastCell, Self::Confinement, Self::Blocking, Self::LockedPair, Self::LockedSet];

    pub fn id(self) -> &'static str {
        ["last-cell", "confinement", "blocking", "locked-pair", "locked-set"][self as usize]
    }

    pub fn title(self) -> Key {
        [
            Key("queens-title-last-cell"),
            Key("queens-title-confinement"),
            Key("queens-title-blocking"),
            Key("queens-title-locked-pair"),
            Key("queens-title-locked-set"),
        ][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Deduction {
    pub technique: Technique,
    /// The units whose queens the argument is about, all of one kind.
    pub base: Vec<Unit>,
    /// The units that those queens take up, all of another kind.
    pub cover: Vec<Unit>,
    /// The open cells of `base`.
    pub pattern: Cells,
    pub removed: Cells,
}

impl Deduction {
    pub fn queen(&self) -> Option<usize> {
        self.pattern.first().filter(|_| self.technique == Technique::LastCell)
    }
}

/// What is known: the queens placed, and the cells where another could go.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub board: &'a Board,
    pub queens: Cells,
    pub open: Cells,
}

impl<'a> Options<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, queens: Cells::default(), open: (0..board.size() * board.size()).collect() }
    }

    pub fn seen_in(board: &'a Board, state: &QueensState) -> Self {
        let unmarked = Self { open: state.marked(Marking::Empty), ..Self::new(board) };
        state.marked(Marking::Queen).iter().fold(unmarked, Self::with_queen)
    }

    pub fn with_queen(self, cell: usize) -> Self {
        let open = self.open - self.board.attacked_by(cell) - Cells::one(cell);
        Self { queens: self.queens | Cells::one(cell), open, ..self }
    }

    pub fn is_solved(&self) -> bool {
        self.queens.len() == self.board.size()
    }

    pub fn open_in(&self, unit: Unit) -> Cells {
        self.open & self.board.cells(unit)
    }

    /// The units that lack a queen.
    pub fn waiting(&self) -> impl Iterator<Item = Unit> {
        self.board.units().filter(|&unit| !self.queens.meets(self.board.cells(unit)))
    }

    /// A unit with no queen and no room for one.
    pub fn starved(&self) -> Option<Unit> {
        self.waiting().find(|&unit| self.open_in(unit).is_empty())
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        match deduction.queen() {
            Some(cell) if self.open.contains(cell) => *self = self.with_queen(cell),
            Some(_) => {}
            None => self.open = self.open - deduction.removed,
        }
    }

    /// Deduces all it can, always by the easiest technique, and returns the hardest that it took.
    pub fn exhaust(&mut self) -> Technique {
        let mut hardest = Technique::LastCell;
        while self.starved().is_none() {
            let found = self.easiest(&Technique::ALL);
            let Some(first) = found.first() else { break };
            hardest = hardest.max(first.technique);
            found.iter().for_each(|deduction| self.apply(deduction));
        }
        hardest
    }

    /// Every deduction of the first of `techniques` that has any.
    pub fn easiest(&self, techniques: &[Technique]) -> Vec<Deduction> {
        techniques.iter().map(|&technique| self.find(technique)).find(|found| !found.is_empty()).unwrap_or_default()
    }

    pub fn find(&self, technique: Technique) -> Vec<Deduction> {
        match technique {
            Technique::LastCell | Technique::Blocking => {
                self.waiting().filter_map(|unit| self.attack_on(unit, technique)).collect()
            }
            Technique::Confinement => self.locked(1, technique),
            Technique::LockedPair => self.locked(2, technique),
            // A set of more than half the units left is the mirror image of a smaller one.
            Technique::LockedSet => (3..=self.board.size().saturating_sub(self.queens.len()) / 2)
                .map(|count| self.locked(count, technique))
                .find(|found| !found.is_empty())
                .unwrap_or_default(),
        }
    }

    /// Removes what every open cell of `unit` attacks.
    fn attack_on(&self, unit: Unit, technique: Technique) -> Option<Deduction> {
        let pattern = self.open_in(unit);
        let last = pattern.len() == 1;
        if pattern.is_empty() || last != (technique == Technique::LastCell) {
            return None;
        }
        let removed = pattern.iter().fold(self.open, |cells, cell| cells & self.board.attacked_by(cell));
        (last || !removed.is_empty()).then(|| Deduction {
            technique,
            base: vec![unit],
            cover: vec![],
            pattern,
            removed,
        })
    }

    /// Finds `count` units of one kind that lie within `count` of another.
    fn locked(&self, count: usize, technique: Technique) -> Vec<Deduction> {
        use Kind::{Column, Region, Row};
        let mut found = Vec::new();
        for (inner, outer) in
            [(Region, Row), (Region, Column), (Row, Region), (Column, Region), (Row, Column), (Column, Row)]
        {
            let mut spans = vec![0; self.board.size()];
            for cell in self.open.iter() {
                spans[self.board.index_of(inner, cell)] |= 1 << self.board.index_of(outer, cell);
            }
            choose(&spans, count as u32, (0, 0), &mut |base, cover| {
                let units = |kind, mask| bits(mask).map(move |index| Unit(kind, index));
                let open = |kind, mask| units(kind, mask).fold(Cells::default(), |all, unit| all | self.open_in(unit));
                let pattern = open(inner, base);
                let removed = open(outer, cover) - pattern;
                if !removed.is_empty() {
                    let (base, cover) = (units(inner, base).collect(), units(outer, cover).collect());
                    found.push(Deduction { technique, base, cover, pattern, removed });
                }
            });
        }
        found
    }
}

/// Reports each way to extend `base` to `count` spans that together have `count` bits.
fn choose(spans: &[u32], count: u32, (base, cover): (u32, u32), report: &mut dyn FnMut(u32, u32)) {
    if base.count_ones() == count {
        if cover.count_ones() == count {
            report(base, cover);
        }
        return;
    }
    for (index, &span) in spans.iter().enumerate().skip((u32::BITS - base.leading_zeros()) as usize) {
        if span != 0 && (cover | span).count_ones() <= count {
            choose(spans, count, (base | 1 << index, cover | span), report);
        }
    }
}
