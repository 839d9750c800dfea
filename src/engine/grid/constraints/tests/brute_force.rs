//! Every constraint, and the search, against a list of all the 4x4 Latin squares.

use super::ideas::check_ideas;
use super::oracle::{self, meets, random_rules};
use crate::engine::budget::Budget;
use crate::engine::game::Solutions;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, GridSpec, Rule};
use crate::engine::grid::{Entries, Grid, Symbol, SymbolSet, search};
use crate::engine::rng::Rng;

const VALUE_SETS: [[i32; 4]; 7] =
    [[1, 2, 3, 4], [0, 1, 2, 3], [-2, -1, 0, 2], [1, 1, 2, 3], [0, 0, 2, 2], [1, 4, 6, 9], [-3, 1, 1, 1]];

fn latin_squares(grid: &Grid, entries: &mut Entries, cell: usize, found: &mut Vec<Entries>) {
    if cell == entries.len() {
        return found.push(entries.clone());
    }
    for symbol in grid.symbols().all().iter() {
        let has_room = |line: [usize; 4]| {
            line.iter().filter(|&&at| entries[at] == Some(symbol)).count() < grid.symbols().count(symbol)
        };
        if has_room([0, 1, 2, 3].map(|at| cell / 4 * 4 + at)) && has_room([0, 4, 8, 12].map(|at| cell % 4 + at)) {
            entries[cell] = Some(symbol);
            latin_squares(grid, entries, cell + 1, found);
            entries[cell] = None;
        }
    }
}

fn values_of(grid: &Grid, square: &Entries) -> Vec<i64> {
    square.iter().flatten().map(|&symbol| grid.symbols().value(symbol).into()).collect()
}

fn singletons(square: &Entries) -> Vec<SymbolSet> {
    square.iter().flatten().map(|&symbol| SymbolSet::of(symbol)).collect()
}

type Check<'a> = &'a mut dyn FnMut(&Grid, &[Entries], &[&Entries], &mut Rng);

/// Shows `check` seeded grids with rules of the given kinds, each with all the squares and those that solve it.
fn for_random_grids(kinds: &[usize], rounds: usize, check: Check) {
    let rng = &mut Rng::new(kinds[0] as u64);
    for values in VALUE_SETS {
        let spec = GridSpec { values: values.into(), blocks: Blocks::None, ..GridSpec::blank(4, Layout::Single) };
        let (plain, mut squares) = (Grid::new(spec.clone()).unwrap(), Vec::new());
        latin_squares(&plain, &mut vec![None; 16], 0, &mut squares);
        for _ in 0..rounds {
            let model = values_of(&plain, rng.pick(&squares).unwrap());
            let rules = kinds.iter().flat_map(|&kind| random_rules(kind, &plain, &model, rng)).collect();
            let spec = GridSpec { rules, ..spec.clone() };
            // Some clues need boxes.
            let boxed = |_| Grid::new(GridSpec { blocks: Blocks::usual(4), ..spec.clone() });
            let Ok(grid) = Grid::new(spec.clone()).or_else(boxed) else { continue };
            let houses = Grid::new(GridSpec { rules: Vec::new(), ..grid.spec().clone() }).unwrap();
            let is_plain = grid.spec().blocks == Blocks::None;
            let squares =
                Vec::from_iter(squares.iter().filter(|square| is_plain || houses.is_solved_by(square)).cloned());
            let solutions: Vec<_> = squares.iter().filter(|square| meets(&grid, &values_of(&grid, square))).collect();
            check(&grid, &squares, &solutions, rng);
        }
    }
}

fn with_noise(grid: &Grid, square: &Entries, rng: &mut Rng) -> Vec<SymbolSet> {
    let noise = |set: SymbolSet| if rng.below(3) == 0 { set } else { set | SymbolSet(rng.below(16) as u32) };
    singletons(square).into_iter().map(noise).map(|set| set & grid.symbols().all()).collect()
}

#[test]
fn checks_and_pruning_agree_with_the_rules_on_full_grids() {
    for kind in 0..oracle::kinds() {
        let (mut met, mut broken) = (0, 0);
        for_random_grids(&[kind], 12, &mut |grid, squares, solutions, _| {
            for square in squares {
                let survives =
                    grid.constraints().iter().all(|rule| rule.prune(grid.symbols(), &mut singletons(square)));
                let plain_clash = (0..16).any(|cell| {
                    !grid.domain(cell).contains(square[cell].unwrap())
                        || grid.rivals(cell).iter().any(|&rival| square[rival] == square[cell])
                });
                let solves = solutions.contains(&square);
                assert_eq!(
                    (grid.is_solved_by(square), survives && !plain_clash),
                    (solves, solves),
                    "{:?} {square:?}",
                    grid.spec()
                );
            }
            (met, broken) = (met + solutions.len(), broken + squares.len() - solutions.len());
        });
        // No 4x4 has room for a magic square with its diagonals. Another test makes one on a 9x9.
        let is_impossible = oracle::clue_type(kind).is_some_and(|kind| kind.id == "magic");
        assert!(
            (met > 0) != is_impossible && broken > 0,
            "rules of kind {kind} were met {met} times and broken {broken} times"
        );
    }
}

#[test]
fn no_solution_is_pruned_or_marked_as_a_conflict_on_the_way() {
    for kind in 0..oracle::kinds() {
        for_random_grids(&[kind], 12, &mut |grid, _, solutions, rng| {
            for _ in 0..solutions.len().min(20) {
                let solution = *rng.pick(solutions).unwrap();
                let partial: Entries = solution.iter().map(|&entry| entry.filter(|_| rng.below(2) == 0)).collect();
                assert!(grid.conflicts(&partial).is_empty(), "{:?} {partial:?}", grid.spec());
                let sets = with_noise(grid, solution, rng);
                for constraint in grid.constraints() {
                    let mut pruned = sets.clone();
                    assert!(constraint.prune(grid.symbols(), &mut pruned), "{:?} {sets:?}", grid.spec());
                    for (cell, symbol) in solution.iter().flatten().enumerate() {
                        assert!(pruned[cell].contains(*symbol) && (pruned[cell] - sets[cell]).is_empty());
                        assert!(pruned[cell] == sets[cell] || constraint.cells().contains(&cell));
                    }
                    check_ideas(grid, &**constraint, &sets, solution);
                }
            }
        });
    }
}

#[test]
fn a_cage_keeps_just_the_candidates_that_some_arrangement_uses() {
    for kind in 0..=5 {
        for_random_grids(&[kind], 40, &mut |grid, squares, _, rng| {
            let Rule::Cage(cage) = &grid.spec().rules[0] else { unreachable!() };
            let (cells, symbols) = (&cage.cells, grid.symbols());
            let sets = with_noise(grid, rng.pick(squares).unwrap(), rng);
            let mut expected = [SymbolSet::EMPTY; 16];
            for code in 0..1 << (2 * cells.len()) {
                let mut square = vec![Some(0); 16];
                cells.iter().enumerate().for_each(|(at, &cell)| square[cell] = Some((code >> (2 * at) & 3) as Symbol));
                let fits = |&cell: &usize| {
                    let seen = |other: &usize| grid.peer_set(cell).contains(*other) && square[*other] == square[cell];
                    let symbol = square[cell].unwrap();
                    sets[cell].contains(symbol) && !(symbols.singular().contains(symbol) && cells.iter().any(seen))
                };
                if cells.iter().all(fits) && meets(grid, &values_of(grid, &square)) {
                    cells.iter().for_each(|&cell| expected[cell] |= SymbolSet::of(square[cell].unwrap()));
                }
            }
            let mut pruned = sets.clone();
            let possible = grid.constraints()[0].prune(symbols, &mut pruned);
            assert_eq!(possible, !expected[cells[0]].is_empty(), "{:?} {sets:?}", grid.spec());
            assert!(
                !possible || cells.iter().all(|&cell| pruned[cell] == expected[cell]),
                "{:?} {sets:?}",
                grid.spec()
            );
        });
    }
}

#[test]
fn the_search_counts_as_brute_force_does() {
    let mut verdicts = [0; 3];
    for kind in 0..oracle::kinds() {
        for_random_grids(&[kind, 0, 0], 12, &mut |grid, squares, solutions, rng| {
            let model = rng.pick(solutions).copied().unwrap_or(&squares[0]);
            let entries: Entries = model.iter().map(|&entry| entry.filter(|_| rng.below(8) == 0)).collect();
            let agrees =
                |square: &&Entries| entries.iter().zip(*square).all(|(entry, own)| entry.is_none() || entry == own);
            let fitting: Vec<&Entries> = solutions.iter().copied().filter(agrees).collect();
            match search::solve(grid, &entries, &mut Budget::default()) {
                Solutions::None => assert!(fitting.is_empty(), "{:?}", grid.spec()),
                Solutions::Unique(only) => assert_eq!(fitting, [&only], "{:?}", grid.spec()),
                Solutions::Many(one, two) => assert!(one != two && fitting.contains(&&one) && fitting.contains(&&two)),
                Solutions::Unknown => panic!("undecided: {:?}", grid.spec()),
            }
            let filling = search::fill(grid, &entries, rng, &mut Budget::default()).found();
            assert!(filling.map_or(fitting.is_empty(), |filling| fitting.contains(&&filling)));
            verdicts[fitting.len().min(2)] += 1;
        });
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}
