//! Export, then import, gives the same puzzle.

use proptest::prelude::{BoxedStrategy, Strategy, prop_oneof};

use super::*;
use crate::engine::grid::arbitrary::{Kind, Parts, draw, one_of};
use crate::engine::grid::clues;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, CageLayer, DiagonalPattern, GroupPattern, Leaper, PairKind, Repeats, Rule};
use crate::engine::rng::Rng;

/// The givens may clash: no format minds.
fn with_any_givens(spec: GridSpec, rng: &mut Rng) -> Grid {
    let grid = Grid::new(spec).unwrap();
    let (symbols, sparseness) = (grid.symbols().len(), 1 + rng.below(4));
    let given = |cell| (grid.has_cell(cell) && rng.below(sparseness) == 0).then(|| rng.below(symbols) as u8);
    let givens = (0..grid.area()).map(given).collect();
    grid.with_givens(givens)
}

#[test]
fn lines_and_grids_of_every_size() {
    let mut rng = Rng::new(3);
    for size in (4..=25).cycle().take(110) {
        let grid = with_any_givens(GridSpec::blank(size, Layout::Single), &mut rng);
        for text in [export::line(&grid).unwrap(), export::grid(&grid).unwrap()] {
            assert_eq!(grid_of(&only(&text)).spec(), grid.spec(), "{text}");
        }
    }
}

#[test]
fn grids_of_every_layout_and_set_of_values() {
    let mut rng = Rng::new(4);
    for (layout, ..) in Layout::ALL {
        for values in [(1..=9).collect(), (0..9).collect(), (-4..5).collect(), vec![1, 1, 2, 12, 13, 23, 33, 100, 999]]
        {
            let rules = GridSpec { values, ..GridSpec::blank(9, layout) };
            let grid = with_any_givens(rules.clone(), &mut rng);
            let text = export::grid(&grid).unwrap();
            assert_eq!(grid_of(&only_with(&text, Some(&rules))).spec(), grid.spec(), "{text}");
        }
    }
}

/// A rule that f-puzzles can express, lying in the given row.
fn rule_in_row(size: usize, row: usize) -> BoxedStrategy<Rule> {
    use Kind::*;
    use PairKind::{Difference, Ratio, V, X};
    let start = || row * size..(row + 1) * size - 2;
    let parts = Parts {
        edge: start().prop_map(|cell| (cell, cell + 1)).boxed(),
        number: (6..10i64).boxed(),
        values: one_of([if row == 0 { (1..=size as i32).step_by(2).collect() } else { vec![1, 4] }]),
        mark: one_of([Difference(1), Difference(2), Ratio(2), Ratio(3), X, V]),
        layer: one_of([CageLayer::Killer]),
        repeats: one_of([Repeats::Never]),
        ..Parts::on(start().prop_map(|cell| vec![cell, cell + 1, cell + 2]))
    };
    // Domains with the same values come back as one rule, so only the first two rows have one.
    let last = if row < 2 { Domain } else { Pair };
    let [thermometer, renban] = ["thermo", "renban"].map(|id| Drawn(clues::by_id(id).unwrap()));
    let arrow = start().prop_map(|cell| clues::arrow(&[cell], &[cell + 1, cell + 2]));
    let others = parts.any_rule(&[SumCage, PlainCage, thermometer, renban, ExtraGroup, Pair, Pair, Pair, last]);
    prop_oneof![1 => arrow, 9 => others].boxed()
}

pub fn any_fpuzzle(rng: &mut Rng) -> Grid {
    let size = [4, 5, 6, 8, 9, 9, 16][rng.below(7)];
    let mut spec = GridSpec::blank(size, Layout::Single);
    let shifted = |piece: usize| (0..size).map(|at| (piece * size + at + 1) % (size * size)).collect::<Vec<_>>();
    let mut pieces: Vec<Vec<Cell>> = (0..size).map(shifted).collect();
    pieces.iter_mut().for_each(|piece| piece.sort_unstable());
    pieces.sort();
    match rng.below(4) {
        0 => spec.blocks = Blocks::None,
        1 => spec.blocks = Blocks::Jigsaw(pieces),
        2 if size % 2 == 0 => spec.blocks = Blocks::Rectangles { rows: size / 2, columns: 2 },
        _ if size != 5 => spec.rules.push(Rule::Groups(GroupPattern::Disjoint)),
        _ => {}
    }
    let switches = [
        Rule::Diagonals(DiagonalPattern::Main),
        Rule::AntiChess(Leaper::KING),
        Rule::AntiChess(Leaper::KNIGHT),
        Rule::NonConsecutive(Leaper::WAZIR),
        Rule::NoUnmarkedDoubles,
        Rule::NoUnmarkedXv,
    ];
    spec.rules.extend(switches.into_iter().filter(|_| rng.below(3) == 0));
    spec.rules.extend((0..size).map(|row| draw(rule_in_row(size, row), rng)));
    // f-puzzles bans just the ratios that its dots show.
    let shows = |factor| {
        spec.rules.iter().any(|rule| matches!(rule, Rule::Pair(PairKind::Ratio(shown), ..) if *shown == factor))
    };
    if let (true, true, has_doubles) = (spec.rules.contains(&Rule::NoUnmarkedDoubles), shows(3), shows(2)) {
        spec.rules.retain(|rule| has_doubles || *rule != Rule::NoUnmarkedDoubles);
        spec.rules.push(Rule::NoUnmarkedRatio(3));
    }
    (spec.title, spec.author, spec.note) = ("A \"title\" 🦊".into(), "Sam".into(), "One\nTwo \\ <b>".into());
    with_any_givens(spec, rng)
}

#[test]
fn fpuzzles_json_and_links() {
    let mut rng = Rng::new(5);
    for _ in 0..200 {
        let grid = any_fpuzzle(&mut rng);
        for text in [export::fpuzzles_json(&grid).unwrap(), export::fpuzzles_link(&grid).unwrap()] {
            let (sent, back) = (grid.spec(), grid_of(&only(&text)).spec().clone());
            let same_rules =
                back.rules.len() == sent.rules.len() && sent.rules.iter().all(|rule| back.rules.contains(rule));
            assert!(same_rules, "{:?}\n{:?}", sent.rules, back.rules);
            assert_eq!(&GridSpec { rules: sent.rules.clone(), ..back }, sent);
        }
    }
}

#[test]
fn rules_that_fpuzzles_lacks_go_as_their_equivalents() {
    let through = |text: &str| grid_of(&only(&export::fpuzzles_json(&grid_of(&only(text))).unwrap()));
    assert_eq!(
        own::write(through("g1.4.gt_ab.bar_cd.diagonal_afkp.p").spec()),
        "g1.4.white_cd_1.thermo_ba.diagonal_afkp.p"
    );
    for rule in ["groups_windoku", "diagonals_argyle", "groups_asterisk"] {
        let text = format!("g1.9.{rule}.zzzc");
        let (sent, back) = (grid_of(&only(&text)), through(&text));
        assert!((0..81).all(|cell| sent.peers(cell) == back.peers(cell)), "{rule}");
    }
}

#[test]
fn what_a_format_cannot_express_is_named() {
    let grid = grid_of(&only("g1.4.values_0_1_2_3.w_ab_p6_may.anti_2_2.thermo_ef.p"));
    let refusal = export::fpuzzles_link(&grid).unwrap_err().to_string();
    assert!(["custom values", "KenKen", "anti-chess"].iter().all(|name| refusal.contains(name)), "{refusal}");
    assert!(!refusal.contains("thermometers"), "{refusal}");
    assert!(export::line(&grid).unwrap_err().to_string().contains("thermometers"));
    let samurai = Grid::new(GridSpec::blank(9, Layout::Samurai)).unwrap();
    assert!(export::fpuzzles_json(&samurai).unwrap_err().to_string().contains("Samurai"));
}

#[test]
fn a_cell_that_allows_no_value_is_not_exported_as_allowing_all() {
    let grid = grid_of(&only("g1.4.only_a_1_2.only_a_3_4.p"));
    assert!(export::fpuzzles_json(&grid).unwrap_err().to_string().contains("domain"));
}
