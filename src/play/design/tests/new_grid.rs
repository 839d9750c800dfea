use super::*;
use crate::engine::grid::spec::{Blocks, CageLayer, PairKind};
use crate::engine::variant::Settings;

fn blocks(editor: &Editor) -> usize {
    if let Blocks::Jigsaw(pieces) = editor.spec().blocks { pieces.len() } else { 0 }
}

fn generated(editor: &mut Editor) -> &mut Editor {
    assert!(matches!(editor.press("Puzzle", "Generate puzzle").verdict(), Verdict::One(_)));
    editor
}

#[test]
fn domains_are_laid_out_and_outlast_generating() {
    let classes = |editor: &Editor| {
        let class = |rule| if let Rule::Domain { cells, values } = rule { Some((cells.len(), values)) } else { None };
        let mut classes: Vec<_> = editor.rules().into_iter().filter_map(class).collect();
        classes.sort();
        classes
    };
    for settings in ["size=6,domain=even-odd", "size=6,blocks=jigsaw,domain=even-odd"] {
        let mut editor = blank(settings);
        assert!(editor.looks(&[]).iter().all(|look| look.value.is_none()));
        assert_eq!(classes(&editor), [(18, vec![1, 3, 5]), (18, vec![2, 4, 6])]);
        assert_eq!(classes(generated(&mut editor)), [(18, vec![1, 3, 5]), (18, vec![2, 4, 6])]);
    }
}

#[test]
fn bars_and_jigsaw_groups_are_laid_out() {
    let start = |settings: Settings| blank(&Settings { size: 6, ..settings }.to_string());
    let mut editor = start(Settings { consecutive_marked: true, ..Settings::default() });
    assert!(generated(&mut editor).rules().iter().any(|rule| matches!(rule, Rule::Pair(PairKind::Bar, ..))));
    let editor = start(Settings { jigsaw_groups: true, ..Settings::default() });
    assert_eq!(editor.rules().iter().filter(|rule| matches!(rule, Rule::ExtraGroup(_))).count(), 6);
}

#[test]
fn kenken_starts_with_its_own_cages() {
    let mut editor = blank("size=4,clues=kenken");
    assert_eq!(editor.tool.name.get(), "Cage");
    editor.select(&[0, 1]).with(Field::Value, "3").press("Cage", "Add cage").press("Cage template", "Generate cages");
    assert!(editor.grid.cages().count() > 1 && editor.grid.cages().all(|cage| cage.layer == CageLayer::SquareWisdom));
}

#[test]
fn a_jigsaw_is_cut_before_a_puzzle_is_generated_on_it() {
    let mut editor = blank("size=6,blocks=jigsaw");
    assert_eq!((editor.tool.name.get(), blocks(&editor)), ("Jigsaw block", 0));
    assert_eq!(blocks(generated(&mut editor)), 6);
}

#[test]
fn the_symmetry_and_the_range_of_givens_carry_over() {
    let givens = generated(&mut blank("size=6,symmetry=half-turn,givens=20-22")).spec().givens;
    assert!((20..=22).contains(&givens.iter().flatten().count()));
    assert!(givens.iter().zip(givens.iter().rev()).all(|(one, other)| one.is_some() == other.is_some()));
}

#[test]
fn a_full_grid_is_not_offered_for_play() {
    let mut editor = blank("size=4");
    let status = CheckStatus::Known(editor.give("123434122143432").verdict(), None);
    assert!(status.is_playable(&editor.grid));
    let status = CheckStatus::Known(editor.give("...............1").verdict(), None);
    assert!(!status.is_playable(&editor.grid));
    assert_eq!(status.words(&editor.grid, tenths).0.get(), "Nothing to solve");
}
