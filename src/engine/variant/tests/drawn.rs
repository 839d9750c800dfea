//! Puzzles with lines, marks and outside clues.

use super::generate::{assert_fair, deal, spec_of};
use super::*;
use crate::engine::grid::clues::Shape;
use crate::engine::grid::techniques::{self, Scan, Technique, Toolkit};
use crate::engine::grid::{Candidates, layouts::Layout};
use crate::engine::recipe::Level;
use crate::engine::rng::Rng;
use crate::engine::variant::design::generate_on;
use crate::engine::variant::{Drawn, Symmetry};

fn lines(spec: &GridSpec) -> Vec<Vec<Cell>> {
    let line = |rule: &Rule| match rule {
        Rule::Clue(clue) if matches!(clue.kind.shape, Shape::Line(_) | Shape::Arrow) => Some(clue.all_cells()),
        _ => None,
    };
    spec.rules.iter().filter_map(line).collect()
}

/// No two lines share a cell, or cross between cells.
fn assert_untangled(spec: &GridSpec) {
    let place = |cell: Cell| (cell / spec.size, cell % spec.size);
    let mut points = Vec::new();
    for line in lines(spec) {
        points.extend(line.iter().map(|&cell| (2 * place(cell).0, 2 * place(cell).1)));
        for step in line.windows(2) {
            let (from, to) = (place(step[0]), place(step[1]));
            assert_eq!(from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)), 1, "{line:?}");
            points.push((from.0 + to.0, from.1 + to.1));
        }
    }
    points.sort_unstable();
    assert!(points.windows(2).all(|pair| pair[0] != pair[1]), "{spec:?}");
}

/// The givens fill no cell by themselves, so the first step has to use a clue.
fn assert_opens_with_the_rule(spec: &GridSpec) {
    let grid = Grid::new(spec.clone()).unwrap();
    let candidates = Candidates::new(&grid, grid.givens());
    assert!(Scan::new(&grid, &candidates).easiest(Toolkit::SINGLES, &mut Budget::default()).is_empty(), "{spec:?}");
}

#[test]
fn each_kind_gives_a_fair_small_puzzle_at_each_level() {
    for (seed, kind) in (0..).zip(Drawn::all()) {
        for &level in Level::THREE {
            let text = format!("size=6,clues={}", kind.id());
            let deal = deal(&text, level, seed);
            assert_fair(&text, &deal);
            assert_untangled(&spec_of(&deal));
            assert_opens_with_the_rule(&spec_of(&deal));
            assert!(deal.grade.level <= level, "{text}");
        }
    }
}

#[test]
fn kinds_combine_in_pairs() {
    let kinds = Drawn::all();
    for (at, kind) in kinds.iter().enumerate() {
        let (size, other) = ([6, 9][at % 2], kinds[(at + 7) % kinds.len()]);
        let text = format!("size={size},clues={},clues={}", kind.id(), other.id());
        let deal = deal(&text, Level::THREE[at % 3], at as u64);
        assert_fair(&text, &deal);
        assert_untangled(&spec_of(&deal));
    }
}

#[test]
fn no_two_kinds_of_line_tangle() {
    let is_line = |kind: &Drawn| matches!(kind.shape(), Some(Shape::Line(_) | Shape::Arrow));
    let kinds: Vec<Drawn> = Drawn::all().into_iter().filter(is_line).collect();
    for (at, kind) in kinds.iter().enumerate() {
        for (seed, other) in (0..).zip(&kinds[..at]) {
            // Hard redraws its lines, and is slower.
            let level = if seed == at as u64 / 2 { Level::Hard } else { Level::Easy };
            assert_untangled(&spec_of(&deal(&format!("size=6,clues={},clues={}", kind.id(), other.id()), level, seed)));
        }
    }
}

#[test]
fn kinds_combine_with_other_settings() {
    for text in [
        "clues=killer,clues=thermo",
        "size=6,clues=greater,clues=kropki",
        "size=6,blocks=jigsaw,clues=region-sum",
        "clues=whispers,anti=knight",
        "clues=arrow,givens=20-22",
        "clues=renban,layout=doubledoku",
        "size=12,clues=thermo",
        "size=4,clues=skyscraper",
        "values=-2 - 3,clues=little-killer",
    ] {
        assert_fair(text, &deal(text, Level::Medium, 1));
    }
}

#[test]
fn a_symmetry_that_is_asked_for_holds_for_the_lines() {
    let spec = spec_of(&deal("clues=thermo,symmetry=half-turn", Level::Hard, 2));
    let lines = lines(&spec);
    assert!(lines.len() >= 4 && lines.iter().all(|line| lines.contains(&line.iter().map(|cell| 80 - cell).collect())));
}

#[test]
fn logic_needs_every_clue_or_its_image() {
    for (seed, &level) in (0..).zip(Level::THREE) {
        let spec = spec_of(&deal("clues=thermo,symmetry=half-turn", level, seed));
        for line in lines(&spec) {
            let mut fewer = spec.clone();
            fewer
                .rules
                .retain(|rule| !matches!(rule, Rule::Clue(clue) if [line[0], 80 - line[0]].contains(&clue.cells[0])));
            let grid = Grid::new(fewer).unwrap();
            let mut candidates = Candidates::new(&grid, grid.givens());
            let run = techniques::run(&grid, &mut candidates, Toolkit::variant(level), &mut Budget::default());
            assert!(!run.solved, "{level:?}: {line:?}");
        }
    }
}

#[test]
fn a_hard_sunday_has_few_givens() {
    for kind in ["thermo", "arrow", "kropki", "quadruple", "sandwich", "x-sums"] {
        let deal = deal(&format!("clues={kind}"), Level::Hard, 6);
        let spec = spec_of(&deal);
        assert!(givens(&spec) <= 6 && deal.grade.level == Level::Hard, "{}", deal.puzzle);
        assert_untangled(&spec);
        assert_opens_with_the_rule(&spec);
    }
}

#[test]
fn a_hard_weekend_often_has_no_givens() {
    for kind in ["thermo", "kropki", "x-sums"] {
        let is_bare = |&seed: &u64| givens(&spec_of(&deal(&format!("clues={kind}"), Level::Hard, seed))) == 0;
        assert!([4, 5, 6].iter().any(is_bare), "{kind}");
    }
}

#[test]
fn lines_keep_their_symmetry_early_in_the_week() {
    let motions: [fn(Cell) -> Cell; 4] = [
        |cell| 80 - cell,
        |cell| cell / 9 * 9 + 8 - cell % 9,
        |cell| cell % 9 * 9 + cell / 9,
        |cell| 80 - cell % 9 * 9 - cell / 9,
    ];
    for &level in Level::THREE {
        let lines = lines(&spec_of(&deal("clues=thermo", level, 0)));
        let keeps = |motion: &fn(Cell) -> Cell| {
            lines.iter().all(|line| lines.contains(&line.iter().copied().map(motion).collect()))
        };
        assert!(motions.iter().any(keeps), "{level:?}: {lines:?}");
    }
}

#[test]
fn the_designer_replaces_the_chosen_kinds_and_draws_round_the_rest() {
    let (thermo, kept) = (Drawn::from_id("thermo").unwrap(), Drawn::from_id("renban").unwrap().on(&[7, 8, 9]));
    let rules = [kept.clone(), thermo.on(&[0, 5])].concat();
    let spec = GridSpec { rules, ..GridSpec::blank(6, Layout::Single) };
    let (rng, budget) = (&mut Rng::new(1), &mut Budget::default());
    let made = generate_on(&spec, &[thermo], &[Symmetry::None], None, Technique::HiddenPair, rng, budget).unwrap();
    only_solution(&made);
    assert_untangled(&made);
    assert!(made.rules.contains(&kept[0]) && made.rules.iter().any(|rule| thermo.includes(rule)));
}
