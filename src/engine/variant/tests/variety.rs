//! Seeds give solutions that differ from each other, and that cannot be copied from box to box.

use std::collections::BTreeSet;

use super::generate::deal;
use super::*;
use crate::engine::game::Game;
use crate::engine::recipe::Level;
use crate::engine::rng::Rng;
use crate::engine::variant::{Settings, Variant};

/// How many of the three bands and three stacks have the same three triples in each box.
fn roped(solution: &Entries) -> usize {
    let is_roped = |band: usize, [down, across]: [usize; 2]| {
        let triple = |at: usize| -> BTreeSet<_> {
            (0..3).map(|step| solution[(band * 3 + at / 3) * down + (at % 3 * 3 + step) * across]).collect()
        };
        (0..9).map(triple).collect::<BTreeSet<_>>().len() == 3
    };
    (0..3).map(|band| usize::from(is_roped(band, [9, 1])) + usize::from(is_roped(band, [1, 9]))).sum()
}

#[test]
fn tight_rules_do_not_repeat_their_triples_from_box_to_box() {
    for text in ["nonconsecutive=all", "anti=knight", "anti=king", "groups=disjoint", "groups=windoku"] {
        for seed in 0..6 {
            let deal = deal(text, Level::THREE[seed as usize % 2], seed);
            let solution = only_solution(Variant::read(&deal.puzzle).unwrap().spec());
            assert!(roped(&solution) <= 2, "{text}, seed {seed}: {}", deal.solution);
        }
    }
}

#[test]
fn no_two_seeds_fill_a_grid_alike() {
    let grid = Grid::new("anti=knight".parse::<Settings>().unwrap().blank().unwrap()).unwrap();
    let fill = |seed| search::fill(&grid, grid.givens(), &mut Rng::new(seed), &mut Budget::default()).found().unwrap();
    assert_eq!((0..100).map(fill).collect::<BTreeSet<_>>().len(), 100);
}

#[test]
fn nor_do_overlapping_grids() {
    let grid = Variant::read(&deal("layout=samurai,nonconsecutive=all", Level::Easy, 0).puzzle).unwrap();
    let solution = only_solution(grid.spec());
    let each: Vec<usize> =
        grid.subgrids().iter().map(|cells| roped(&cells.iter().map(|&cell| solution[cell]).collect())).collect();
    assert!(each.iter().all(|&roped| roped <= 2), "{each:?}");
}
