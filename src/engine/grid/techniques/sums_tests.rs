//! The killer techniques, on seeded killers and on positions set by hand.

use super::{Scan, Technique, Toolkit};
use crate::engine::budget::Budget;
use crate::engine::grid::constraints::tests::{cage, grid_with};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{CageClue, GridSpec, Repeats, Rule};
use crate::engine::grid::{Candidates, Cell, Entries, Grid, search};
use crate::engine::recipe::Level;
use crate::engine::rng::Rng;
use crate::engine::step::spell_out;

fn random_killer(mut spec: GridSpec, rng: &mut Rng) -> (Grid, Entries) {
    let plain = Grid::new(spec.clone()).unwrap();
    let solution = search::fill(&plain, plain.givens(), rng, &mut Budget::default()).found().unwrap();
    let mut free = plain.cells().to_vec();
    rng.shuffle(&mut free);
    while let Some(first) = free.pop() {
        let mut cells = vec![first];
        for _ in 0..3 {
            let around = plain.neighbours(*rng.pick(&cells).unwrap());
            cells.extend(free.iter().position(|cell| around.contains(cell)).map(|at| free.remove(at)));
        }
        let sum = cells.iter().map(|&cell| i64::from(plain.symbols().value(solution[cell].unwrap()))).sum();
        spec.rules.extend((rng.below(20) > 0).then(|| Rule::Cage(cage(&cells, CageClue::Sum(sum), Repeats::May))));
    }
    (Grid::new(spec).unwrap(), solution)
}

#[test]
fn no_killer_technique_removes_a_true_candidate() {
    let (rng, budget) = (&mut Rng::new(3), &mut Budget::default());
    let odd = GridSpec { values: vec![-2, 0, 1, 1, 3, 7], ..GridSpec::blank(6, Layout::Single) };
    for spec in [GridSpec::blank(9, Layout::Single), GridSpec::blank(9, Layout::Butterfly), odd] {
        let mut counts = [(Technique::HouseSum, 0), (Technique::CageLocked, 0), (Technique::RegionSum, 0)];
        for _ in 0..6 {
            let (grid, solution) = random_killer(spec.clone(), rng);
            let mut candidates = Candidates::new(&grid, grid.givens());
            loop {
                let scan = Scan::new(&grid, &candidates);
                for (technique, count) in &mut counts {
                    let found = technique.find(&scan, budget);
                    assert!(
                        found
                            .iter()
                            .flat_map(|one| &one.eliminate)
                            .all(|&(cell, symbol)| solution[cell] != Some(symbol))
                    );
                    assert!(
                        found.last().is_none_or(|one| one
                            .step(&scan)
                            .pages
                            .iter()
                            .all(|page| page.text.ends_with(".")))
                    );
                    *count += found.len();
                }
                let pass = scan.easiest(Toolkit::variant(Level::Hard), budget);
                if pass.is_empty() {
                    break;
                }
                pass.iter().for_each(|deduction| deduction.apply(&grid, &mut candidates));
            }
        }
        assert!(counts.iter().all(|count| count.1 > 0), "{counts:?}");
    }
}

fn explanation(technique: Technique, cages: &[(&[Cell], i64)]) -> String {
    let rules = cages.iter().map(|&(cells, sum)| Rule::Cage(cage(cells, CageClue::Sum(sum), Repeats::Never)));
    let grid = grid_with(9, rules.collect()).unwrap();
    let candidates = Candidates::new(&grid, grid.givens());
    let scan = Scan::new(&grid, &candidates);
    let pages = technique.find(&scan, &mut Budget::default())[0].step(&scan).pages;
    spell_out(&pages.into_iter().map(|page| page.text.to_string()).collect::<Vec<_>>().join(" "), |symbol| {
        grid.symbols().label(symbol)
    })
}

#[test]
fn each_shows_its_arithmetic() {
    let cases = [
        (Technique::HouseSum, vec![(&[0, 1, 2, 3][..], 18), (&[4, 5, 6, 7], 20)], "That leaves 45 − 38 = 7 for r1c9."),
        (
            Technique::HouseSum,
            vec![(&[0, 1, 2, 3], 18), (&[4, 5, 6, 7, 8, 17], 30)],
            "What sticks out makes 48 − 45 = 3.",
        ),
        (Technique::HouseSum, vec![(&[0, 1, 2, 3], 18), (&[4, 5, 6, 7, 13], 20)], "r1c9 must be 7 more than r2c5."),
        (Technique::CageLocked, vec![(&[0, 1, 2], 8)], "1+2+5 or 1+3+4. Every way to fill it uses 1"),
        (
            Technique::RegionSum,
            vec![(&[0, 1, 2, 9, 10, 11], 25), (&[3, 4, 5, 12, 13, 14], 35), (&[6, 7, 8, 15, 16], 26)],
            "That leaves 90 − 86 = 4 for r2c9.",
        ),
    ];
    for (technique, cages, words) in cases {
        let text = explanation(technique, &cages);
        assert!(text.contains(words), "{text}");
    }
}
