use super::*;
use crate::engine::grid::clues;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{
    Blocks, Cage, CageClue, CageLayer, GridSpec, GroupPattern, Leaper, PairKind, Repeats, Rule,
};

fn assert_fills(spec: GridSpec, steps: u64) {
    let grid = Grid::new(spec).unwrap();
    let fillings: Vec<Entries> = (0..5)
        .map(|seed| fill(&grid, grid.givens(), &mut Rng::new(seed), &mut Budget::new(steps)))
        .map(|fill| fill.found().unwrap_or_else(|| panic!("no filling of {:?}", grid.spec())))
        .collect();
    assert!(fillings.iter().all(|entries| grid.is_solved_by(entries)));
    assert!(fillings.iter().any(|entries| *entries != fillings[0]));
}

#[test]
fn fills_every_size_and_layout() {
    (4..=25).for_each(|size| assert_fills(GridSpec::blank(size, Layout::Single), 400_000));
    // A multiverse is built from a pattern, not by search.
    for (layout, ..) in Layout::ALL.into_iter().filter(|entry| entry.0 != Layout::Multiverse) {
        assert_fills(GridSpec::blank(9, layout), 400_000);
    }
}

#[test]
fn fills_grids_of_repeated_values() {
    assert_fills(GridSpec { values: vec![-1, 0, 0, 2, 2, 2, 5, 7, 7], ..GridSpec::blank(9, Layout::Single) }, 10_000);
}

#[test]
fn tells_none_from_many_from_unknown() {
    let grid = Grid::new(GridSpec::blank(16, Layout::Single)).unwrap();
    let mut entries = grid.givens().clone();
    assert!(matches!(solve(&grid, &entries, &mut Budget::default()), Solutions::Many(one, two) if one != two));
    assert_eq!(solve(&grid, &entries, &mut Budget::new(5)), Solutions::Unknown);
    assert_eq!(fill(&grid, &entries, &mut Rng::new(0), &mut Budget::new(5)), Fill::Unknown);
    (entries[0], entries[5]) = (Some(3), Some(3));
    assert_eq!(solve(&grid, &entries, &mut Budget::default()), Solutions::None);
    assert_eq!(fill(&grid, &entries, &mut Rng::new(0), &mut Budget::default()), Fill::Impossible);
}

fn with_rules(size: usize, rules: Vec<Rule>) -> GridSpec {
    GridSpec { rules, ..GridSpec::blank(size, Layout::Single) }
}

#[test]
fn fills_tight_variants_and_refutes_impossible_ones() {
    let (knight, apart) = (Rule::AntiChess(Leaper::KNIGHT), Rule::NonConsecutive(Leaper::WAZIR));
    let warp = Rule::Groups(GroupPattern::WarpDown);
    for rules in [
        vec![knight.clone()],
        vec![apart.clone()],
        vec![warp.clone()],
        vec![knight, Rule::AntiChess(Leaper::KING), apart],
    ] {
        assert_fills(with_rules(9, rules), 1_000_000);
    }
    for spec in [with_rules(6, vec![warp]), with_rules(6, vec![Rule::NonConsecutive(Leaper::KNIGHT)])] {
        let grid = Grid::new(spec).unwrap();
        assert_eq!(fill(&grid, grid.givens(), &mut Rng::new(0), &mut Budget::default()), Fill::Impossible);
    }
}

/// Clues that a random grid meets, in cages that straddle the boxes, sometimes on jigsaw pieces or with repeats.
fn clued(round: usize, rng: &mut Rng) -> (Grid, Entries) {
    let mut spec = with_rules(6, Vec::new());
    if round.is_multiple_of(3) {
        spec.values = vec![-1, 0, 2, 2, 3, 4];
    }
    let plain = Grid::new(spec.clone()).unwrap();
    let solution = fill(&plain, plain.givens(), rng, &mut Budget::default()).found().unwrap();
    let value = |cell: usize| i64::from(plain.symbols().value(solution[cell].unwrap()));
    if round % 3 == 1 {
        // Two boxes trade cells of one value, which makes a jigsaw that the solution still fits.
        let mut pieces: Vec<Vec<usize>> = plain.houses()[..6].iter().map(|block| block.cells.clone()).collect();
        let twin = pieces[3].iter().position(|&cell| solution[cell] == solution[0]).unwrap();
        (pieces[0][0], pieces[3][twin]) = (pieces[3][twin], 0);
        spec.blocks = Blocks::Jigsaw(pieces);
    }
    let mut start = 0;
    while start < 36 {
        let cells: Vec<usize> =
            (start..36.min(start + 2 + rng.below(3))).map(|at| at % 2 + at / 2 % 6 * 6 + at / 12 * 2).collect();
        start += cells.len();
        let values = cells.iter().map(|&cell| value(cell));
        let clue = if rng.below(4) == 0 { CageClue::Product(values.product()) } else { CageClue::Sum(values.sum()) };
        spec.rules.push(Rule::Cage(Cage { cells, layer: CageLayer::Killer, clue, repeats: Repeats::May }));
    }
    let cell = rng.below(30);
    spec.rules.extend((value(cell) > value(cell + 6)).then_some(Rule::Pair(PairKind::Greater, cell, cell + 6)));
    let rising = rng.permutation(36)[..3].to_vec();
    spec.rules.extend(rising.is_sorted_by(|&a, &b| value(a) < value(b)).then_some(clues::rule("thermo", &rising)));
    (Grid::new(spec).unwrap(), solution)
}

#[test]
fn spelling_out_what_the_rules_imply_keeps_the_very_same_solutions() {
    let (rng, mut several) = (&mut Rng::new(7), 0);
    for round in 0..60 {
        let (grid, solution) = clued(round, rng);
        let [plain, spelt_out] = [u64::MAX, 0].map(|first_run| {
            let mut search = Search::new(&grid, grid.givens(), None);
            search.dead_ends_left = first_run;
            std::iter::from_fn(|| search.next_solution(&mut Budget::default()).found()).collect::<Vec<_>>()
        });
        assert!(plain.contains(&solution) && spelt_out.iter().all(|entries| grid.is_solved_by(entries)));
        assert!(plain.len() == spelt_out.len() && plain.iter().all(|entries| spelt_out.contains(entries)));
        several += usize::from(plain.len() > 1);
    }
    assert!(several > 10);
}
