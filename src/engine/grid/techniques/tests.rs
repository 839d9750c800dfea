use std::ops::Range;

use super::clues::tests::{clued, kinds};
use super::{Candidate, Deduction, Scan, Technique, Toolkit, run, steps};
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::game::{Ask, Game, Solutions};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::search::{self, Fill};
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Candidates, Entries, Grid, SymbolSet};
use crate::engine::recipe::{Level, Recipe, Seed};
use crate::engine::rng::Rng;
use crate::engine::step::{Mark, Role, Step, spell_out};
use crate::engine::sudoku::{Sudoku, drills};
use crate::engine::text::testing::assert_translatable;
use crate::engine::variant::Variant;

/// Between them: partial houses, rivals, jigsaws, overlaps, constraints, domains and repeated values.
const VARIANTS: [&str; 14] = [
    "size=9",
    "size=8",
    "size=7,blocks=none",
    "size=7,blocks=jigsaw",
    "size=9,diagonals=argyle",
    "size=9,anti=king",
    "size=6,anti=knight",
    "size=9,groups=centre-dot",
    "size=6,clues=killer",
    "size=6,clues=greater",
    "size=8,domain=even-odd",
    "size=6,values=1 1 2 2 3 4",
    "size=9,values=1 1 1 2 3 4 5 6 7",
    "layout=doubledoku",
];

/// A puzzle of that variant, dug until it is hard, with its solution.
fn sparse(variant: &str, seed: u64) -> (Grid, Entries) {
    let recipe = Recipe { variant: Some(variant.into()), ..Recipe::new(Seed::Number(seed), Level::Easy) };
    let grid = Variant::read(&GameId::Variant.deal(&recipe, &mut Budget::default()).expect(variant).puzzle).unwrap();
    let mut givens = grid.givens().clone();
    let solution = search::fill(&grid, &givens, &mut Rng::new(0), &mut Budget::default()).found().unwrap();
    for cell in Rng::new(seed).permutation(grid.area()) {
        if givens[cell].take().is_some()
            && !matches!(search::solve(&grid, &givens, &mut Budget::new(1000)), Solutions::Unique(_))
        {
            givens[cell] = solution[cell];
        }
    }
    (grid.with_givens(givens), solution)
}

/// A hard puzzle of each variant and of each kind of clue for each seed, with its name and its solution.
fn puzzles(seeds: Range<u64>) -> impl Iterator<Item = (String, (Grid, Entries))> {
    seeds.flat_map(|seed| {
        let variants = VARIANTS.iter().map(move |variant| (format!("{variant}, seed {seed}"), sparse(variant, seed)));
        variants.chain((0..kinds()).map(move |kind| (format!("clue {kind}, seed {seed}"), clued(kind, seed))))
    })
}

fn check_words(grid: &Grid, step: &Step) {
    assert_translatable(step);
    assert!(step.pages.len() >= 2 && !step.look.marks.is_empty(), "{step:?}");
    assert!(step.look.marks.iter().all(|mark| matches!(mark, Mark::Cell(_, Role::Area))), "{step:?}");
    for page in step.pages.iter().chain([&step.look]) {
        assert!(
            page.text.to_string().ends_with(['.', '?']) && !page.text.contains("  ") && !page.text.contains(" ."),
            "{step:?}"
        );
        assert!(page.marks.iter().flat_map(|mark| mark.cells()).all(|cell| grid.has_cell(cell)), "{step:?}");
    }
    for edit in step.action.parse::<GridMove>().unwrap().0 {
        let mark = match edit {
            Edit::Enter(cell, symbol) => Mark::Candidate(cell, symbol, Role::Placed),
            Edit::Strike(cell, symbol) => Mark::Candidate(cell, symbol, Role::Removed),
            _ => panic!("{step:?}"),
        };
        assert!(step.pages[step.pages.len() - 1].marks.contains(&mark), "{step:?}");
    }
}

/// Takes the tutor's steps as far as they go. Now and then, shows every instance of every technique to `check`.
fn survey(grid: &Grid, toolkit: Toolkit, check: &mut dyn FnMut(&Deduction)) -> Candidates {
    let (mut candidates, mut surveys) = (Candidates::new(grid, grid.givens()), 0);
    for turn in 0.. {
        let scan = Scan::new(grid, &candidates);
        let Some(next) = scan.easiest(toolkit, &mut Budget::default()).into_iter().next() else { break };
        check(&next);
        check_words(grid, &next.step(&scan));
        if turn % 25 == 5 || (next.technique > Technique::Claiming && surveys < 3) {
            surveys += usize::from(next.technique > Technique::Claiming);
            for technique in toolkit.without(Toolkit::of(&[Technique::Trial])).iter() {
                let found = technique.find(&scan, &mut Budget::default());
                found.iter().for_each(&mut *check);
                found.iter().take(2).for_each(|deduction| check_words(grid, &deduction.step(&scan)));
            }
        }
        next.apply(grid, &mut candidates);
    }
    candidates
}

#[test]
fn every_technique_agrees_with_the_solution_on_any_grid() {
    let mut seen = Toolkit::default();
    for (name, (grid, solution)) in puzzles(0..3) {
        let end = survey(&grid, Toolkit::up_to(Technique::Trial), &mut |deduction| {
            let agrees = |&(cell, symbol): &Candidate| solution[cell] == Some(symbol);
            let is_sound = deduction.place.iter().all(agrees) && !deduction.eliminate.iter().any(agrees);
            assert!(is_sound, "{:?} on {name}", deduction.technique);
            seen = seen.with(&[deduction.technique]);
        });
        assert_eq!(*end.entries(), solution, "{name}");
    }
    let unseen: Vec<Technique> = Toolkit::named(true).without(seen).iter().collect();
    assert!(unseen.len() <= 3, "too little was tested: {unseen:?}");
}

#[test]
fn no_step_removes_a_candidate_that_any_of_several_solutions_uses() {
    let mut checked = 0;
    for (name, (grid, _)) in puzzles(3..5) {
        let mut givens = grid.givens().clone();
        givens.iter_mut().filter(|given| given.is_some()).take(1).for_each(|given| *given = None);
        if !matches!(search::solve(&grid, &givens, &mut Budget::default()), Solutions::Many(..)) {
            continue;
        }
        let grid = grid.with_givens(givens);
        let is_used = |(cell, symbol): Candidate| {
            let mut entries = grid.givens().clone();
            entries[cell] = Some(symbol);
            search::fill(&grid, &entries, &mut Rng::new(0), &mut Budget::default()) != Fill::Impossible
        };
        let mut used = Candidates::new(&grid, grid.givens());
        for (cell, symbol) in Scan::new(&grid, &used.clone()).among(grid.cells(), grid.symbols().all()) {
            if !is_used((cell, symbol)) {
                used.remove(cell, SymbolSet::of(symbol));
            }
        }
        let end = survey(&grid, Toolkit::named(false).with(&[Technique::Trial]), &mut |deduction| {
            let keeps = deduction.eliminate.iter().all(|&(cell, symbol)| !used.sets()[cell].contains(symbol));
            let forces = deduction.place.iter().all(|&(cell, symbol)| used.sets()[cell].only() == Some(symbol));
            assert!(keeps && forces, "{:?} on {name}", deduction.technique);
        });
        assert_eq!(end.sets(), used.sets(), "trial leaves just what some solution uses: {name}");
        checked += 1;
    }
    assert!(checked >= 20, "only {checked} grids had several solutions");
}

#[test]
fn a_run_ends_where_the_same_steps_one_at_a_time_do() {
    for (variant, level) in VARIANTS.iter().flat_map(|variant| Level::THREE.iter().map(move |level| (variant, *level)))
    {
        let ((grid, solution), toolkit) = (sparse(variant, level as u64), Toolkit::variant(level));
        let mut candidates = Candidates::new(&grid, grid.givens());
        let outcome = run(&grid, &mut candidates, toolkit, &mut Budget::default());
        assert_eq!(candidates, survey(&grid, toolkit, &mut |_| {}), "{variant}");
        assert_eq!((outcome.solved, outcome.broken), (*candidates.entries() == solution, false));
    }
}

#[test]
fn a_run_reports_a_position_with_no_solution() {
    let grid = Grid::new(GridSpec::blank(4, Layout::Single)).unwrap();
    // A repeat; a cell that sees every value; a value with no place in the first row.
    for filled in [&[(0, 0), (1, 0)][..], &[(1, 0), (2, 1), (4, 2), (8, 3)], &[(4, 0), (2, 1), (3, 2)]] {
        let mut entries = vec![None; grid.area()];
        filled.iter().for_each(|&(cell, symbol)| entries[cell] = Some(symbol));
        let outcome = run(&grid, &mut Candidates::new(&grid, &entries), Toolkit::SINGLES, &mut Budget::default());
        assert!(outcome.broken && !outcome.solved, "{filled:?}");
    }
}

#[test]
fn uniqueness_is_argued_only_when_it_is_known() {
    let drill = drills::drill("unique-rectangle-1", &mut Rng::new(0), &mut Budget::default());
    let drill = drill.unwrap();
    let mut position = GameId::Sudoku.open(&drill.puzzle).unwrap();
    position.play_all(&drill.moves).unwrap();
    for unique in [false, true] {
        let listed = GameId::Sudoku.steps(&*position, Ask { all: true, unique, near: None }, &mut Budget::default());
        let ladder: Vec<Technique> = listed.iter().map(|step| Technique::from_id(&step.technique).unwrap()).collect();
        assert!(ladder.is_sorted() && !ladder.contains(&Technique::Trial));
        assert_eq!(ladder.contains(&Technique::UniqueRectangle1), unique);
    }
}

#[test]
fn a_multiverse_hint_stays_in_view_and_points_to_other_universes() {
    let grid = Grid::new(GridSpec::blank(9, Layout::Multiverse)).unwrap();
    let mut entries = vec![None; grid.area()];
    // Alpha has a last value. Gamma's first cell sees four values at home and four in other universes.
    (0..8).for_each(|column| entries[72 + column] = Some(column as u8));
    (0..4).for_each(|at| entries[162 + 3 + at] = Some(at as u8));
    (4..8).for_each(|universe| entries[81 * universe] = Some(universe as u8));
    let hint = |near| {
        let ask = Ask { near, ..Ask::default() };
        steps(&grid, &Candidates::new(&grid, &entries), ask, &mut Budget::default()).remove(0)
    };
    assert_eq!(hint(None).technique, "last-value");
    let step = hint(Some(200));
    assert_eq!((step.technique.as_str(), step.action.as_str()), ("naked-single", "V162i"));
    let reasons = spell_out(&step.pages[2].text, |symbol| (symbol + 1).to_string());
    assert!(reasons.contains("another universe") && reasons.contains("5 at Epsilon r1c1"), "{reasons}");
    assert!(step.pages[2].marks.contains(&Mark::Cell(4 * 81, Role::Contrast)));
}

#[test]
fn singles_allow_for_a_value_that_repeats() {
    let grid = Grid::new(GridSpec { values: vec![1, 1, 2, 3], ..GridSpec::blank(4, Layout::Single) }).unwrap();
    // The first row reads 1 2 3, so its last cell takes a 1 although it sees one.
    let candidates = Candidates::new(&grid, &[Some(0), Some(1), Some(2)]);
    let scan = Scan::new(&grid, &candidates);
    let words = |technique: Technique| {
        let step = technique.find(&scan, &mut Budget::default())[0].step(&scan);
        let text: Vec<String> = step.pages.iter().map(|page| page.text.to_string()).collect();
        spell_out(&text.join(" "), |symbol| grid.symbols().label(symbol))
    };
    assert_eq!(
        words(Technique::LastValue),
        "Only one cell is still empty in row 1: r1c4. 1 has to appear there two times, and is one short. \
         So r1c4 must be 1."
    );
    assert_eq!(
        words(Technique::NakedSingle),
        "What could go in r1c4? It cannot take a value that it already sees as often as the rules allow. \
         It sees 2 at r1c2 and 3 at r1c3. Only 1 is left. So r1c4 must be 1."
    );
}

/// Follows the tutor's choices to the end, checking each against the solution. Returns the hardest technique.
pub fn teach(grid: &Grid) -> Technique {
    let Solutions::Unique(solution) = search::solve(grid, grid.givens(), &mut Budget::default()) else {
        panic!("the puzzle is not unique")
    };
    let (mut candidates, mut hardest) = (Candidates::new(grid, grid.givens()), Technique::LastValue);
    while *candidates.entries() != solution {
        let found = Scan::new(grid, &candidates).easiest(Toolkit::up_to(Technique::Trial), &mut Budget::default());
        for deduction in &found {
            let agrees = |&(cell, symbol): &(usize, u8)| solution[cell] == Some(symbol);
            assert!(
                deduction.place.iter().all(agrees) && !deduction.eliminate.iter().any(agrees),
                "{:?}",
                deduction.technique
            );
        }
        let (next, before) = (found.first().expect("the tutor is stuck"), candidates.clone());
        next.apply(grid, &mut candidates);
        assert_ne!(candidates, before, "{:?} made no progress", next.technique);
        hardest = hardest.max(next.technique);
    }
    hardest
}
