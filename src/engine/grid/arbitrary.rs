//! The one `proptest` strategy for rules. A test says what the rules may be made of, and gets every kind from that.

use std::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use proptest::sample::select;
use proptest::strategy::{Union, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::Cell;
use super::clues::{Clue, ClueType, Numbers, TYPES};
use super::spec::{Cage, CageClue, CageLayer, DiagonalPattern, GroupPattern, Leaper, PairKind, Repeats, Rule};
use crate::engine::rng::Rng;

macro_rules! kinds {
    ($($kind:ident)*) => {
        /// A variant of [`Rule`], with cages told apart by their clue.
        #[derive(Clone, Copy, Debug)]
        pub enum Kind {
            $($kind,)*
            Drawn(&'static ClueType),
        }

        impl Kind {
            pub fn all() -> Vec<Self> {
                [$(Self::$kind),*].into_iter().chain(TYPES.iter().map(|&kind| Self::Drawn(kind))).collect()
            }
        }
    };
}

kinds! {
    Diagonals ExtraDiagonal Groups ExtraGroup AntiChess NonConsecutive Pair NoUnmarkedDoubles NoUnmarkedRatio
    NoUnmarkedXv Bossdoku Domain PlainCage SumCage ProductCage DifferenceCage QuotientCage RatioCage GivenCage
}

/// What rules are made of.
#[derive(Clone)]
pub struct Parts {
    pub cells: BoxedStrategy<Vec<Cell>>,
    /// The two cells of a mark.
    pub edge: BoxedStrategy<(Cell, Cell)>,
    /// A number in a cage's clue.
    pub number: BoxedStrategy<i64>,
    /// What a domain allows, or a drawn clue shows.
    pub values: BoxedStrategy<Vec<i32>>,
    pub leaper: BoxedStrategy<Leaper>,
    pub mark: BoxedStrategy<PairKind>,
    pub layer: BoxedStrategy<CageLayer>,
    pub repeats: BoxedStrategy<Repeats>,
}

impl Parts {
    /// Rules on such lists of cells. All else is anything that its type can hold, and so is seldom valid.
    pub fn on(cells: impl Strategy<Value = Vec<Cell>> + 'static) -> Self {
        let cells = cells.boxed();
        let end = |cells: &[Cell], at: usize| cells.get(at).copied().unwrap_or(usize::MAX);
        let byte = || prop_oneof![0..4u8, any::<u8>()];
        let marks = |by| PairKind::ALL.map(|kind| kind.mark().numbered.map_or(kind, |numbered| numbered(by)));
        Self {
            edge: cells.clone().prop_map(move |cells| (end(&cells, 0), end(&cells, 1))).boxed(),
            cells,
            number: one_of([0, 1, -1, 2, 12, 45, 720, 1 << 40, i64::MIN, i64::MAX]),
            values: vec(prop_oneof![3 => -1..13, 1 => any::<i32>()], 0..3).boxed(),
            leaper: (byte(), byte()).prop_map(|(short, long)| Leaper(short, long)).boxed(),
            mark: byte().prop_flat_map(move |by| one_of(marks(by))).boxed(),
            layer: one_of(CageLayer::ALL),
            repeats: one_of([Repeats::Never, Repeats::May, Repeats::Must]),
        }
    }

    /// A rule of any of the kinds, each as likely as the next.
    pub fn any_rule(&self, kinds: &[Kind]) -> BoxedStrategy<Rule> {
        Union::new(kinds.iter().map(|&kind| self.rule(kind))).boxed()
    }

    pub fn rule(&self, kind: Kind) -> BoxedStrategy<Rule> {
        let Self { cells, edge, number, values, leaper, mark, layer, repeats } = self.clone();
        let cage = |clue: fn(i64, i64) -> CageClue| {
            (cells.clone(), layer, number.clone(), number, repeats)
                .prop_map(move |(cells, layer, one, two, repeats)| {
                    Rule::Cage(Cage { cells, layer, clue: clue(one, two), repeats })
                })
                .boxed()
        };
        match kind {
            Kind::Diagonals => one_of(DiagonalPattern::ALL.map(|entry| Rule::Diagonals(entry.0))),
            Kind::ExtraDiagonal => cells.prop_map(Rule::ExtraDiagonal).boxed(),
            Kind::Groups => one_of(GroupPattern::ALL.map(|entry| Rule::Groups(entry.0))),
            Kind::ExtraGroup => cells.prop_map(Rule::ExtraGroup).boxed(),
            Kind::AntiChess => leaper.prop_map(Rule::AntiChess).boxed(),
            Kind::NonConsecutive => leaper.prop_map(Rule::NonConsecutive).boxed(),
            Kind::Pair => (mark, edge).prop_map(|(mark, (first, second))| Rule::Pair(mark, first, second)).boxed(),
            Kind::NoUnmarkedDoubles => Just(Rule::NoUnmarkedDoubles).boxed(),
            Kind::NoUnmarkedRatio => (0..10u8).prop_map(Rule::NoUnmarkedRatio).boxed(),
            Kind::NoUnmarkedXv => Just(Rule::NoUnmarkedXv).boxed(),
            Kind::Bossdoku => cells.prop_map(Rule::Bossdoku).boxed(),
            Kind::Domain => (cells, values).prop_map(|(cells, values)| Rule::Domain { cells, values }).boxed(),
            Kind::Drawn(kind) => (cells.clone(), cells, values)
                .prop_map(move |(cells, others, numbers)| {
                    let others = if kind.shape.has_two_lists() { others } else { Vec::new() };
                    let numbers = if matches!(kind.numbers, Numbers::None) { Vec::new() } else { numbers };
                    Rule::Clue(Clue { kind, cells, others, numbers })
                })
                .boxed(),
            Kind::PlainCage => cage(|_, _| CageClue::None),
            Kind::SumCage => cage(|number, _| CageClue::Sum(number)),
            Kind::ProductCage => cage(|number, _| CageClue::Product(number)),
            Kind::DifferenceCage => cage(|number, _| CageClue::Difference(number)),
            Kind::QuotientCage => cage(|number, _| CageClue::Quotient(number)),
            Kind::RatioCage => cage(CageClue::Ratio),
            Kind::GivenCage => cage(|number, _| CageClue::Given(number)),
        }
    }
}

pub fn one_of<T: Clone + Debug + 'static>(choices: impl IntoIterator<Item = T>) -> BoxedStrategy<T> {
    select(choices.into_iter().collect::<Vec<_>>()).boxed()
}

/// Runs `test` on the same values every time, and shrinks one that makes it panic.
pub fn check<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&strategy, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// One value, for a test that makes its other choices with a seeded `rng`.
pub fn draw<S: Strategy>(strategy: S, rng: &mut Rng) -> S::Value {
    let seed = [(); 32].map(|()| rng.below(256) as u8);
    let mut runner = TestRunner::new_with_rng(Config::default(), TestRng::from_seed(RngAlgorithm::ChaCha, &seed));
    strategy.new_tree(&mut runner).unwrap().current()
}
