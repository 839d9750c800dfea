//! Rules that do not fit are refused with their cause, and no rule causes a panic.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::strategy::Union;

use super::{cage, grid_with};
use crate::engine::budget::Budget;
use crate::engine::grid::arbitrary::{Kind, Parts, check, one_of};
use crate::engine::grid::clues::{arrow, rule};
use crate::engine::grid::constraints::{Operator, cage_combinations, possible_clues};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::*;
use crate::engine::grid::techniques::{self, Toolkit};
use crate::engine::grid::{Candidates, Cell, Grid, search};
use crate::engine::recipe::Level;
use crate::engine::rng::Rng;

#[test]
fn each_refusal_names_its_cause() {
    let sum = |cells: &[Cell]| Rule::Cage(cage(cells, CageClue::Sum(9), Repeats::Never));
    let cases = [
        (9, vec![sum(&[0, 81])], "outside the grid"),
        (9, vec![sum(&[0, 0])], "same cell twice"),
        (9, vec![sum(&[0, 1]), sum(&[1, 2])], "overlap at r1c2"),
        (4, vec![sum(&[0, 1, 2, 3, 4])], "only 4 different values"),
        (9, vec![Rule::Cage(cage(&[0, 1, 2], CageClue::Quotient(2), Repeats::May))], "exactly two cells"),
        (9, vec![Rule::Pair(PairKind::X, 8, 9)], "not side by side"),
        (6, vec![Rule::Groups(GroupPattern::Windoku)], "size 4, 9, 16 or 25"),
        (7, vec![Rule::Groups(GroupPattern::Disjoint)], "need blocks"),
        (16, vec![Rule::Groups(GroupPattern::Asterisk)], "size 9"),
        (9, vec![Rule::AntiChess(Leaper(0, 0))], "No leaper"),
        (4, vec![Rule::ExtraGroup(vec![0, 1, 2, 3, 4])], "at most 4"),
        (9, vec![Rule::Domain { cells: vec![0], values: vec![10] }], "allows 10"),
        (9, vec![rule("magic", &Vec::from_iter(0..9))], "must be a square"),
        (16, vec![rule("pansum", &Vec::from_iter(0..9))], "the value 10"),
        (9, vec![arrow(&[0], &[])], "line has no cells"),
        (9, vec![rule("thermo", &[3])], "at least two cells"),
        (9, vec![rule("between", &[0, 1])], "at least three cells"),
        (9, vec![rule("quadruple", &[8, 9, 17, 18])], "round one corner"),
        (9, vec![rule("quadruple", &[0, 1, 9, 10])], "takes a value or more"),
        (9, vec![rule("sandwich", &[0, 1, 2])], "a whole row or column"),
        (9, vec![rule("little-killer", &[10, 20, 30, 40, 50, 60, 70, 80])], "a whole diagonal"),
        (9, vec![rule("clone", &[0])], "differ in size"),
        (9, vec![rule("maximum", &[0]), rule("maximum", &[1])], "only one set of maximum cells"),
        (7, vec![rule("region-sum", &[0, 1])], "needs a grid with boxes"),
        (9, vec![Rule::NoUnmarkedXv; 10_001], "at most 10000"),
    ];
    for (size, rules, cause) in cases {
        let message = grid_with(size, rules).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(message.contains(cause), "\"{message}\" should say \"{cause}\"");
    }
}

/// Scattered cells or a run of them, sometimes with one more that is repeated or outside the grid.
fn wild_cells(area: usize) -> impl Strategy<Value = Vec<Cell>> {
    let scattered = Just((0..area).collect::<Vec<_>>()).prop_shuffle();
    let run = (0..area).prop_map(move |start| (start..area).collect::<Vec<_>>());
    let count = one_of([0, 1, 2, 2, 2, 3, 5, 9, 9, 25, 40, area]);
    let stray = proptest::option::weighted(0.125, one_of([0, area, usize::MAX]));
    (prop_oneof![scattered, run], count, stray)
        .prop_map(|(cells, count, stray)| cells.into_iter().take(count).chain(stray).collect())
}

fn wild_spec(size: usize, layout: Layout) -> impl Strategy<Value = GridSpec> {
    let blank = GridSpec::blank(size, layout);
    let values = prop_oneof![2 => Just(blank.values.clone()), 1 => vec(one_of([-999, -1, 0, 1, 2, 999]), size)];
    let rules = vec(Parts::on(wild_cells(blank.givens.len())).any_rule(&Kind::all()), 1..=2);
    (values, rules).prop_map(move |(values, rules)| GridSpec { values, rules, ..blank.clone() })
}

#[test]
fn no_rule_causes_a_panic() {
    let shapes =
        [(4, Layout::Single), (7, Layout::Single), (9, Layout::Single), (25, Layout::Single), (9, Layout::Sohei)];
    let specs = Union::new(shapes.map(|(size, layout)| wild_spec(size, layout)));
    let accepted = std::cell::Cell::new(0);
    check(2500, (specs, any::<u64>()), |(spec, seed)| {
        let Ok(grid) = Grid::new(spec) else { return };
        accepted.set(accepted.get() + 1);
        let rng = &mut Rng::new(seed);
        grid.rule_texts();
        if let Some(filling) = search::fill(&grid, grid.givens(), rng, &mut Budget::new(1000)).found() {
            assert!(grid.is_solved_by(&filling), "{:?}", grid.spec());
        }
        grid.conflicts(&(0..grid.area()).map(|cell| grid.domain(cell).last()).collect::<Vec<_>>());
        let mut candidates = Candidates::new(&grid, grid.givens());
        techniques::run(&grid, &mut candidates, Toolkit::variant(Level::Medium), &mut Budget::new(10));
        for cage in grid.cages().filter(|cage| cage.cells.len() < 6) {
            cage_combinations(&grid, cage, grid.givens());
            possible_clues(&grid, &cage.cells, cage.clue.operator().unwrap_or(Operator::Add), cage.repeats);
        }
    });
    let accepted = accepted.get();
    assert!(accepted > 500, "only {accepted} were accepted");
}
