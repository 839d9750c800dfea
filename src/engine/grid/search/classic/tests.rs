use super::*;
use crate::engine::corpus;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::techniques::{self, Technique, Toolkit};
use crate::engine::grid::{Candidates, Entries, Grid, search};

fn blank() -> Grid {
    Grid::new(GridSpec::blank(9, Layout::Single)).unwrap()
}

fn read(line: &str) -> Entries {
    line.chars().map(|letter| letter.to_digit(10).and_then(|digit| (digit as Symbol).checked_sub(1))).collect()
}

/// Counts up to two, and checks each solution by the rules.
fn count(grid: &Grid, entries: &Entries) -> usize {
    let found = match solve(entries) {
        Solutions::None => vec![],
        Solutions::Unique(only) => vec![only],
        Solutions::Many(first, second) => {
            assert_ne!(first, second);
            vec![first, second]
        }
        Solutions::Unknown => panic!("there is no budget to run out"),
    };
    for solution in &found {
        assert!(grid.is_solved_by(&solution.map(Some)));
        assert!(entries.iter().zip(solution).all(|(entry, symbol)| entry.is_none_or(|given| given == *symbol)));
    }
    found.len()
}

#[test]
fn random_solutions_are_valid_and_never_change() {
    let grid = blank();
    assert!((0..200).all(|seed| grid.is_solved_by(&random_solution(&mut Rng::new(seed)).map(Some))));
    let pinned = read("649238751821574936357916824732869415198345267465127389513792648984653172276481593");
    assert_eq!(random_solution(&mut Rng::new(1)).map(Some).to_vec(), pinned);
}

#[test]
fn empty_and_full_grids_are_counted() {
    let grid = blank();
    assert_eq!(count(&grid, &vec![None; CELLS]), 2);
    assert_eq!(count(&grid, &random_solution(&mut Rng::new(2)).map(Some).to_vec()), 1);
}

#[test]
fn clashing_givens_have_no_solution() {
    let grid = blank();
    for cell in 0..CELLS {
        for other in (0..CELLS).filter(|&other| other != cell) {
            let mut entries = vec![None; CELLS];
            (entries[cell], entries[other]) = (Some(4), Some(4));
            assert_eq!(count(&grid, &entries) == 0, grid.peer_set(cell).contains(other), "{cell} and {other}");
        }
    }
}

#[test]
fn a_given_is_needed_exactly_when_a_solution_does_without_it() {
    let grid = blank();
    for seed in 0..50 {
        let mut rng = Rng::new(seed);
        let solution = random_solution(&mut rng);
        let mut entries = solution.map(Some).to_vec();
        for cell in rng.permutation(CELLS) {
            assert!(
                !Givens::new(&entries).have_solution_without(cell, solution[cell]),
                "the given itself still stands"
            );
            entries[cell] = None;
            let needed = Givens::new(&entries).have_solution_without(cell, solution[cell]);
            assert_eq!(count(&grid, &entries), 1 + usize::from(needed), "seed {seed}, cell {cell}");
            entries[cell] = needed.then_some(solution[cell]);
        }
    }
}

#[test]
fn the_bitboards_go_just_as_far_as_locked_candidates() {
    let (grid, mut verdicts) = (blank(), [0; 2]);
    let toolkit = Toolkit::SINGLES.with(&[Technique::Pointing, Technique::Claiming]);
    for seed in 0..100 {
        let mut rng = Rng::new(seed);
        let solution = random_solution(&mut rng);
        let mut entries = solution.map(Some).to_vec();
        for cell in rng.permutation(CELLS) {
            entries[cell] = None;
            entries[cell] = Givens::new(&entries).have_solution_without(cell, solution[cell]).then_some(solution[cell]);
        }
        let run = techniques::run(&grid, &mut Candidates::new(&grid, &entries), toolkit, &mut Budget::default());
        assert_eq!(Givens::new(&entries).yield_to_locked_candidates(), run.solved, "seed {seed}");
        verdicts[usize::from(run.solved)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 20), "{verdicts:?}");
}

#[test]
fn counts_match_the_general_search() {
    let grid = blank();
    let mut seen = [0; 3];
    for seed in 0..900 {
        let mut rng = Rng::new(seed);
        let solution = random_solution(&mut rng);
        let mut entries = solution.map(Some).to_vec();
        for cell in rng.permutation(CELLS) {
            entries[cell] = None;
            entries[cell] = Givens::new(&entries).have_solution_without(cell, solution[cell]).then_some(solution[cell]);
        }
        // Each change keeps clear of the other givens, so a contradiction has to be searched for.
        for cell in rng.permutation(CELLS).into_iter().take(seed as usize % 6) {
            entries[cell] = None;
            let fits = |&symbol: &Symbol| grid.peers(cell).iter().all(|&peer| entries[peer] != Some(symbol));
            entries[cell] = Some(rng.below(9) as Symbol).filter(fits);
        }
        let expected = match search::solve_any(&grid, &entries, &mut Budget::default()) {
            Solutions::None => 0,
            Solutions::Unique(_) => 1,
            Solutions::Many(..) => 2,
            Solutions::Unknown => panic!("seed {seed} was not settled"),
        };
        assert_eq!(count(&grid, &entries), expected, "seed {seed}");
        seen[expected] += 1;
    }
    assert!(seen.iter().all(|&grids| grids > 100), "{seen:?}");
}

#[test]
fn a_spent_budget_is_never_taken_for_an_answer() {
    for steps in 0..60 {
        let found = attempt(&[None; CELLS], &mut Budget::new(steps));
        assert!(matches!(found, Solutions::Unknown | Solutions::Many(..)), "{steps} steps");
    }
    assert_eq!(attempt(&[None; CELLS], &mut Budget::new(3)), Solutions::Unknown);
}

#[test]
fn a_buried_contradiction_is_handed_to_the_general_search() {
    // Three symbols have only two cells of the first box between them.
    let entries = read(&format!("{:.<81}", ["4........", "...123...", "......123"].concat()));
    assert_eq!(attempt(&entries, &mut Budget::default()), Solutions::Unknown);
    assert_eq!(solve(&entries), Solutions::None);
    assert_eq!(search::solve(&blank(), &entries, &mut Budget::new(100_000)), Solutions::None);
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn a_line_is_counted_only_if_it_is_a_sudoku() {
    let full: String = random_solution(&mut Rng::new(3)).map(|symbol| (symbol + 1).to_string()).concat();
    assert_eq!(count_solutions(&full.replace('1', "0")), Some(1));
    assert_eq!(count_solutions(&full.replace(['1', '2'], ".")), Some(2));
    assert_eq!(count_solutions(&full.replace('1', "2")), Some(0));
    assert_eq!(count_solutions(&full.replace('1', "x")), None);
    assert_eq!(count_solutions(&full[1..]), None);
}

#[test]
#[ignore = "corpus"]
fn counts_match_the_corpus() {
    let grid = blank();
    let lines = corpus::lines("classic/solution-counts.txt");
    assert!(!lines.is_empty());
    for line in lines {
        let fields: Vec<&str> = line.split(':').collect();
        assert_eq!(count(&grid, &read(fields[0])), fields[1].parse::<usize>().unwrap().min(2), "{line}");
    }
    for file in ["classic/17-clue.sdm", "classic/top1465.sdm", "classic/hardest.sdm"] {
        corpus::lines(file).iter().for_each(|line| assert_eq!(count(&grid, &read(line)), 1, "{line}"));
    }
}
