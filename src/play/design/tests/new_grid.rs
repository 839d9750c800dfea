use super::*;
use crate::engine::grid::spec::{Blocks, CageLayer, PairKind};
use crate::engine::variant::Settings;

fn blocks(bench: &Bench) -> usize {
    if let Blocks::Jigsaw(pieces) = bench.spec().blocks { pieces.len() } else { 0 }
}

fn generated(bench: &mut Bench) -> &mut Bench {
    assert!(matches!(bench.press("Puzzle", "Generate puzzle").verdict(), Verdict::One(_)));
    bench
}

#[test]
fn domains_are_laid_out_and_outlast_generating() {
    let classes = |bench: &Bench| {
        let class = |rule| if let Rule::Domain { cells, values } = rule { Some((cells.len(), values)) } else { None };
        let mut classes: Vec<_> = bench.rules().into_iter().filter_map(class).collect();
        classes.sort();
        classes
    };
    for settings in ["size=6,domain=even-odd", "size=6,blocks=jigsaw,domain=even-odd"] {
        let mut bench = blank(settings);
        assert!(bench.looks(&[]).iter().all(|look| look.value.is_none()));
        assert_eq!(classes(&bench), [(18, vec![1, 3, 5]), (18, vec![2, 4, 6])]);
        assert_eq!(classes(generated(&mut bench)), [(18, vec![1, 3, 5]), (18, vec![2, 4, 6])]);
    }
}

#[test]
fn bars_and_jigsaw_groups_are_laid_out() {
    let start = |settings: Settings| blank(&Settings { size: 6, ..settings }.to_string());
    let mut bench = start(Settings { consecutive_marked: true, ..Settings::default() });
    assert!(generated(&mut bench).rules().iter().any(|rule| matches!(rule, Rule::Pair(PairKind::Bar, ..))));
    let bench = start(Settings { jigsaw_groups: true, ..Settings::default() });
    assert_eq!(bench.rules().iter().filter(|rule| matches!(rule, Rule::ExtraGroup(_))).count(), 6);
}

#[test]
fn kenken_starts_with_its_own_cages() {
    let mut bench = blank("size=4,clues=kenken");
    assert_eq!(bench.tool.name, "Cage");
    bench.select(&[0, 1]).with(Field::Value, "3").press("Cage", "Add cage").press("Cage template", "Generate cages");
    assert!(bench.grid.cages().count() > 1 && bench.grid.cages().all(|cage| cage.layer == CageLayer::SquareWisdom));
}

#[test]
fn a_jigsaw_is_cut_before_a_puzzle_is_generated_on_it() {
    let mut bench = blank("size=6,blocks=jigsaw");
    assert_eq!((bench.tool.name, blocks(&bench)), ("Jigsaw block", 0));
    assert_eq!(blocks(generated(&mut bench)), 6);
}

#[test]
fn the_symmetry_and_the_range_of_givens_carry_over() {
    let givens = generated(&mut blank("size=6,symmetry=half-turn,givens=20-22")).spec().givens;
    assert!((20..=22).contains(&givens.iter().flatten().count()));
    assert!(givens.iter().zip(givens.iter().rev()).all(|(one, other)| one.is_some() == other.is_some()));
}

#[test]
fn a_full_grid_is_not_offered_for_play() {
    let mut bench = blank("size=4");
    let standing = Standing::Known(bench.give("123434122143432").verdict(), None);
    assert!(standing.is_playable(&bench.grid));
    let standing = Standing::Known(bench.give("...............1").verdict(), None);
    assert!(!standing.is_playable(&bench.grid));
    assert_eq!(standing.words(&bench.grid).0, "Nothing to solve");
}
