//! Work is paid for by its size, so a budget ends it on any grid.

use super::{Scan, Technique, Toolkit, run, steps};
use crate::engine::budget::Budget;
use crate::engine::game::{Ask, Solutions};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, GridSpec, Repeats, Rule};
use crate::engine::grid::{Candidates, Cell, Grid, search};
use crate::engine::rng::Rng;

/// An empty 25x25 with so many rules, each on cells drawn at random.
fn crowded(rules: usize, cells: usize, rule: fn(Vec<Cell>) -> Rule) -> Grid {
    let (mut spec, rng) = (GridSpec::blank(25, Layout::Single), &mut Rng::new(1));
    spec.rules = (0..rules).map(|_| rule(rng.permutation(625)[..cells].to_vec())).collect();
    Grid::new(spec).unwrap()
}

#[test]
fn thousands_of_groups_use_up_a_small_budget() {
    let grid = crowded(5000, 25, Rule::ExtraGroup);
    assert_eq!(grid.house_name(grid.houses().len() - 1).to_string(), "extra group 5000");
    let candidates = Candidates::new(&grid, grid.givens());
    for all in [false, true] {
        let budget = &mut Budget::new(1000);
        assert!(steps(&grid, &candidates, Ask { all, ..Ask::default() }, budget).is_empty() && budget.is_spent());
    }
    assert_eq!(search::solve(&grid, grid.givens(), &mut Budget::new(1000)), Solutions::Unknown);
}

#[test]
fn a_finder_stops_part_way_when_the_budget_ends() {
    let grid = crowded(500, 25, Rule::ExtraGroup);
    let candidates = Candidates::new(&grid, grid.givens());
    let scan = Scan::new(&grid, &candidates);
    for technique in [Technique::EmptyRectangle, Technique::GroupedTurbot] {
        let budget = &mut Budget::new(scan.steps_a_pass() + 100);
        technique.find(&scan, budget);
        assert!(budget.is_spent(), "{technique:?}");
    }
}

#[test]
fn thousands_of_long_cages_use_up_a_small_budget() {
    let cage = |cells| {
        Rule::Cage(Cage { cells, clue: CageClue::Product(1 << 20), layer: CageLayer::Split, repeats: Repeats::May })
    };
    let grid = crowded(2000, 12, cage);
    let budget = &mut Budget::new(1000);
    let outcome = run(&grid, &mut Candidates::new(&grid, grid.givens()), Toolkit::up_to(Technique::Constraint), budget);
    assert!(budget.is_spent() && !outcome.solved && !outcome.broken);
    assert_eq!(search::solve_any(&grid, grid.givens(), &mut Budget::new(1000)), Solutions::Unknown);
}
