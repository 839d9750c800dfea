use super::*;
use crate::engine::grid::Candidates;
use crate::engine::grid::clues;
use crate::engine::grid::constraints::Operator;
use crate::engine::grid::spec::{CageClue, CageLayer, Leaper, PairKind, Repeats};
use crate::engine::grid::techniques::{self, Technique, Toolkit};
use crate::engine::rng::Rng;
use crate::engine::variant::design::*;
use crate::engine::variant::symmetry::keeps;
use crate::engine::variant::{Domain, Motion, Settings, Symmetry};

const EVERY_FAMILY: [Marks; 6] =
    [Marks::Signs, Marks::Bars, Marks::Dots, Marks::Xv, Marks::Bossdoku, Marks::Domains(Domain::Cyclic)];

fn blank(text: &str) -> GridSpec {
    text.parse::<Settings>().unwrap().blank().unwrap()
}

fn any_solution(spec: &GridSpec) -> Entries {
    let grid = Grid::new(spec.clone()).unwrap();
    search::fill(&grid, grid.givens(), &mut Rng::new(1), &mut Budget::default()).found().unwrap()
}

fn solves(spec: &GridSpec, solution: &Entries) -> bool {
    let grid = Grid::new(spec.clone()).unwrap();
    let keeps_givens = grid.givens().iter().zip(solution).all(|(given, entry)| given.is_none() || given == entry);
    keeps_givens && grid.is_solved_by(solution)
}

fn caged(spec: &GridSpec, layer: CageLayer, symmetry: Symmetry, uncaged: &[Cell]) -> GridSpec {
    cage_template(spec, layer, symmetry, uncaged, &mut Rng::new(2), &mut Budget::default()).unwrap()
}

fn generated(spec: &GridSpec, symmetries: &[Symmetry], range: Option<(usize, usize)>, hardest: Technique) -> GridSpec {
    generate_on(spec, &[], symmetries, range, hardest, &mut Rng::new(3), &mut Budget::default()).unwrap()
}

/// A solved grid with givens, sum cages and every family of marks.
fn covered_in_clues(text: &str) -> (GridSpec, Entries) {
    let mut spec = generated(&blank(text), &[], None, Technique::NakedSingle);
    let solution = only_solution(&spec);
    for marks in EVERY_FAMILY {
        spec = derive_marks(&spec, &solution, marks).unwrap();
    }
    (caged(&spec, CageLayer::Killer, Symmetry::None, &[]), solution)
}

fn changed(spec: &GridSpec, solution: &Entries, how: Change) -> Changed {
    change(spec, solution, &how, &mut Rng::new(4)).unwrap()
}

#[test]
fn cage_templates_have_their_symmetry_and_leave_cells_out() {
    for (symmetry, ..) in Symmetry::ALL {
        for layer in [CageLayer::Killer, CageLayer::SquareWisdom] {
            let spec = caged(&caged(&blank(""), layer, Symmetry::None, &[]), layer, symmetry, &[1, 40]);
            let (canvas, mirrors) = (Canvas::of(&spec), symmetry.on(&spec).unwrap());
            let pieces: Vec<Vec<Cell>> = cages(&spec).iter().map(|cage| cage.cells.clone()).collect();
            let mut uncovered = canvas.cells.clone();
            uncovered.retain(|cell| !pieces.concat().contains(cell));
            assert_eq!(uncovered, mirrors.spread(&[1, 40]).iter().collect::<Vec<_>>());
            assert!(pieces.iter().all(|piece| canvas.is_connected(piece)));
            assert!(mirrors.maps.iter().all(|map| keeps(map, &pieces)));
            assert!(solves(&spec, &any_solution(&spec)));
        }
    }
}

#[test]
fn jigsaw_templates_have_their_symmetry_and_a_solution() {
    let nine = Symmetry::ALL[..3].iter().chain(&Symmetry::ALL[3..=6]).map(|entry| ("", entry.0));
    let others = [
        ("size=7,blocks=none", Symmetry::HalfTurn),
        ("size=10", Symmetry::HalfTurn),
        ("layout=sensei", Symmetry::None),
    ];
    for (text, symmetry) in nine.chain(others) {
        for kind in [Pieces::Blocks, Pieces::ExtraGroups] {
            let made = jigsaw_template(&blank(text), kind, symmetry, &mut Rng::new(5), &mut Budget::default());
            let spec = made.unwrap_or_else(|error| panic!("{text} {symmetry:?} {kind:?}: {error}"));
            let pieces = if kind == Pieces::Blocks { blocks(&spec) } else { groups(&spec) };
            assert_jigsaw(&spec, &pieces);
            assert!(symmetry.on(&spec).unwrap().maps.iter().all(|map| keeps(map, &pieces)));
            assert!(solves(&spec, &any_solution(&spec)));
        }
    }
}

#[test]
fn a_puzzle_on_a_template_keeps_its_shapes_and_fixed_clues() {
    let mut template = caged(&blank("diagonals=main"), CageLayer::Killer, Symmetry::HalfTurn, &[]);
    let fixed = [clues::rule("thermo", &[0, 1, 2, 3]), Rule::Pair(PairKind::X, 30, 31), template.rules[0].clone()];
    template.rules.extend_from_slice(&fixed[..2]);
    let spec = generated(&template, &[Symmetry::HalfTurn], Some((0, 0)), Technique::HiddenQuad);
    let shapes = |spec: &GridSpec| cages(spec).iter().map(|cage| cage.cells.clone()).collect::<Vec<_>>();
    assert_eq!(shapes(&spec), shapes(&template));
    assert!(fixed.iter().all(|rule| spec.rules.contains(rule)));
    assert_eq!(givens(&spec), 0);
    only_solution(&spec);
}

#[test]
fn a_puzzle_on_a_template_keeps_to_its_limits() {
    let spec = generated(&blank("anti=king"), &[Symmetry::LeftRight], Some((24, 26)), Technique::HiddenSingle);
    assert!((24..=26).contains(&givens(&spec)));
    assert!((0..81).all(|cell| spec.givens[cell].is_some() == spec.givens[cell / 9 * 9 + 8 - cell % 9].is_some()));
    let grid = Grid::new(spec).unwrap();
    let toolkit = Toolkit::up_to(Technique::HiddenSingle);
    assert!(techniques::run(&grid, &mut Candidates::new(&grid, grid.givens()), toolkit, &mut Budget::default()).solved);
}

#[test]
fn full_marks_are_drawn_afresh_for_a_new_puzzle() {
    let solution = any_solution(&blank("size=6"));
    for marks in &EVERY_FAMILY[..5] {
        let template = derive_marks(&blank("size=6"), &solution, *marks).unwrap();
        assert!(solves(&template, &solution));
        let spec = generated(&template, &[], None, Technique::NakedPair);
        assert_ne!(spec.rules, template.rules, "{marks:?}");
        only_solution(&spec);
    }
}

#[test]
fn derived_clues_follow_every_change() {
    let (spec, solution) = covered_in_clues("");
    let of_values = [Change::SwapValues(0, 1), Change::Shuffle, Change::Complement];
    let uncaged = GridSpec { rules: spec.rules[..spec.rules.len() - cages(&spec).len()].to_vec(), ..spec.clone() };
    let cases = of_values.into_iter().chain(Motion::ALL.map(|entry| Change::Move(entry.0))).map(|how| (&spec, how));
    for (spec, how) in cases.chain([(&uncaged, Change::SwapRows(0, 2)), (&uncaged, Change::SwapColumns(4, 3))]) {
        let after = changed(spec, &solution, how.clone());
        assert!(after.problems.is_empty(), "{how:?}: {:?}", after.problems);
        assert_ne!(after.solution, solution);
        assert_eq!(givens(&after.spec), givens(spec));
        assert_eq!(only_solution(&after.spec), after.solution, "{how:?}");
    }
}

#[test]
fn turning_carries_blocks_and_patterns_along() {
    for text in ["size=6", "size=7,blocks=none,groups=warp-down", "layout=butterfly"] {
        let (spec, solution) = covered_in_clues(text);
        let turned = changed(&spec, &solution, Change::Move(Motion::TurnRight));
        assert!(solves(&turned.spec, &turned.solution), "{text}");
        let back = changed(&turned.spec, &turned.solution, Change::Move(Motion::TurnLeft));
        assert_eq!((back.solution, back.spec.givens), (solution, spec.givens));
    }
}

#[test]
fn indexers_turn_into_each_other_or_refuse_to_move() {
    for (id, movable) in [("column-indexer", 3), ("row-indexer", 3), ("box-indexer", 0)] {
        let spec = GridSpec { rules: vec![clues::rule(id, &[0, 1, 9, 11, 40, 43, 68])], ..blank("") };
        let (solution, mut moved) = (any_solution(&spec), 0);
        for (motion, name) in Motion::ALL {
            match change(&spec, &solution, &Change::Move(motion), &mut Rng::new(1)) {
                Ok(after) => {
                    assert!(after.problems.is_empty() && solves(&after.spec, &after.solution), "{id}: {name}");
                    moved += 1;
                }
                Err(error) => assert!(error.to_string().contains("indexers count"), "{error}"),
            }
        }
        assert_eq!(moved, movable, "{id}");
    }
}

#[test]
fn values_can_be_renamed_to_a_magic_square() {
    for (text, side, total) in [("", 3, 15), ("size=16", 4, 34)] {
        let (spec, width) = (blank(text), side * side);
        let square: Vec<Cell> = (0..width).map(|at| at / side * width + at % side + side).collect();
        let mut after = changed(&spec, &any_solution(&spec), Change::MagicSquare(square.clone()));
        assert_eq!(square[..side].iter().map(|&cell| after.solution[cell].unwrap() + 1).sum::<u8>(), total);
        after.spec.rules.push(clues::rule("magic", &square));
        assert!(solves(&after.spec, &after.solution));
    }
}

#[test]
fn what_cannot_follow_is_reported() {
    let mut spec = blank("size=4");
    let solution: Entries = [0, 1, 2, 3, 2, 3, 0, 1, 1, 0, 3, 2, 3, 2, 1, 0].map(Some).to_vec();
    let cage =
        Cage { cells: vec![0, 1], layer: CageLayer::SquareWisdom, clue: CageClue::Quotient(2), repeats: Repeats::May };
    spec.rules = vec![Rule::Cage(cage), clues::rule("thermo", &[4, 5])];
    let after = changed(&spec, &solution, Change::Complement);
    assert_eq!(cages(&after.spec)[0].clue, CageClue::Difference(1));
    assert!(
        matches!(&after.problems[..], [cage, line] if cage.to_string().contains("cage at r1c1") && line.to_string().contains("thermometer"))
    );

    let after = changed(&blank("size=4"), &solution, Change::SwapRows(1, 2));
    assert_eq!(
        Vec::from_iter(after.problems.iter().map(ToString::to_string)),
        ["A value now repeats in box 1, box 2, box 3 and box 4."]
    );

    let spec = GridSpec { rules: vec![Rule::AntiChess(Leaper::KNIGHT)], ..blank("") };
    assert!(
        changed(&spec, &any_solution(&spec), Change::SwapRows(0, 1)).problems[0].to_string().contains("must differ")
    );
}

#[test]
fn changes_that_make_no_sense_are_refused() {
    for (text, how, cause) in [
        ("", Change::SwapValues(3, 3), "different values"),
        ("", Change::SwapValues(3, 999), "different values"),
        ("", Change::SwapRows(2, 9), "two rows"),
        ("", Change::MagicSquare((0..9).collect()), "3x3"),
        ("size=6", Change::MagicSquare(vec![0]), "9 or 16"),
        ("values=1 1 2 3", Change::Complement, "repeated as often"),
        ("layout=sensei", Change::Move(Motion::TurnRight), "Sensei"),
        ("layout=sensei", Change::SwapColumns(0, 11), "different parts"),
    ] {
        let spec = blank(text);
        let error = change(&spec, &any_solution(&spec), &how, &mut Rng::new(1)).unwrap_err();
        assert!(error.to_string().contains(cause), "{how:?}: {error}");
    }
    assert!(change(&blank(""), &[None; 81], &Change::Shuffle, &mut Rng::new(1)).is_err());
}

#[test]
fn a_cage_takes_its_clue_from_the_solution() {
    use CageClue::{Difference, Given, Product, Quotient, Ratio, Sum};
    let spec = blank("size=6,blocks=none");
    let solution: Entries = (0..36).map(|cell| Some((cell / 6 + cell) % 6)).collect();
    let clue = |cells: &[Cell], operator| cage_clue(&spec, &solution, cells, operator).ok();
    assert_eq!(clue(&[0, 1, 2], Operator::Add), Some(Sum(6)));
    assert_eq!(clue(&[1, 2, 3], Operator::Multiply), Some(Product(24)));
    assert_eq!(clue(&[5, 1], Operator::Subtract), Some(Difference(4)));
    assert_eq!(clue(&[5, 1], Operator::Divide), Some(Quotient(3)));
    assert_eq!(clue(&[5, 3], Operator::Ratio), Some(Ratio(2, 3)));
    assert_eq!(clue(&[4], Operator::Given), Some(Given(5)));
    assert_eq!(
        [clue(&[5, 3], Operator::Divide), clue(&[0, 1, 2], Operator::Subtract), clue(&[36], Operator::Add)],
        [None; 3]
    );
}
