use proptest::collection::vec;
use proptest::prelude::{BoxedStrategy, Just, Strategy, prop_oneof};

use super::*;
use crate::engine::grid::Grid;
use crate::engine::grid::arbitrary::{Kind, Parts, check, one_of};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, Cage, CageClue, CageLayer, GridSpec, Leaper, PairKind, Repeats, Rule};

/// Hardly ever a valid one.
pub fn any_spec() -> BoxedStrategy<GridSpec> {
    let cells = || vec(0..800usize, 0..6);
    let value = || prop_oneof![3 => 0..40, 1 => -1000..1000];
    let parts = Parts {
        edge: (0..800usize, 0..800usize).boxed(),
        number: (value(), one_of([0, 40])).prop_map(|(value, shift)| i64::from(value) << shift).boxed(),
        values: vec(value(), 0..10).boxed(),
        ..Parts::on(cells())
    };
    let words = || vec(one_of("ab Z9-_.%/#~<>\"\n\té€🦊".chars()), 0..8).prop_map(String::from_iter);
    let givens = (0..60u32).prop_flat_map(move |blanks| {
        let given = value().boxed();
        vec((0..=blanks, given).prop_map(|(lot, value)| (lot == 0).then_some(value)), 0..100)
    });
    let blocks = prop_oneof![
        Just(None),
        Just(Some(Blocks::None)),
        (0..6usize, 0..6usize).prop_map(|(rows, columns)| Some(Blocks::Rectangles { rows, columns })),
        vec(cells(), 0..4).prop_map(|pieces| Some(Blocks::Jigsaw(pieces))),
    ];
    let blank = (0..27usize, one_of(Layout::ALL)).prop_map(|(size, layout)| GridSpec::blank(size, layout.0));
    let (rules, values) = (vec(parts.any_rule(&Kind::all()), 0..8), proptest::option::of(parts.values));
    (blank, givens, one_of(NUMERALS), rules, values, blocks, [words(), words(), words()])
        .prop_map(|(blank, givens, numerals, rules, values, blocks, [title, author, note])| GridSpec {
            values: values.unwrap_or(blank.values),
            blocks: blocks.unwrap_or(blank.blocks),
            numerals: numerals.0,
            givens,
            rules,
            title,
            author,
            note,
            ..blank
        })
        .boxed()
}

#[test]
fn any_spec_reads_back_from_safe_characters() {
    check(5000, any_spec(), |spec| {
        let text = write(&spec);
        assert!(text.chars().all(|letter| letter.is_ascii_alphanumeric() || "._-%".contains(letter)), "{text}");
        assert_eq!(read(&text), Ok(spec), "{text}");
    });
}

#[test]
fn version_one_never_changes() {
    let text = "g1.6.title_Tea-time%21.k_abg_s9.w_c1a_r1_2_may.anti_1_2.gt_ba.3b_-2_Aze";
    let mut spec = GridSpec::blank(6, Layout::Single);
    spec.title = "Tea time!".into();
    spec.blocks = Blocks::Rectangles { rows: 2, columns: 3 };
    (spec.givens[0], spec.givens[3], spec.givens[4]) = (Some(3), Some(-2), Some(10));
    let cage = |cells, layer, clue, repeats| Rule::Cage(Cage { cells, layer, clue, repeats });
    spec.rules = vec![
        cage(vec![0, 1, 6], CageLayer::Killer, CageClue::Sum(9), Repeats::Never),
        cage(vec![2, 52], CageLayer::SquareWisdom, CageClue::Ratio(1, 2), Repeats::May),
        Rule::AntiChess(Leaper(1, 2)),
        Rule::Pair(PairKind::Greater, 1, 0),
    ];
    assert_eq!(write(&spec), text);
    assert_eq!(read(text), Ok(spec));
}

#[test]
fn what_is_newer_is_refused_by_name() {
    for (text, name) in [("g2.4.p", "version 2"), ("g1.4.whisper_ab.p", "whisper"), ("g1.9.layout_shogun.a", "shogun")]
    {
        assert!(read(text).unwrap_err().to_string().contains(name), "{text}");
    }
}

#[test]
fn a_text_cut_short_is_no_grid() {
    let text = "g1.4.title_Two.k_ab_s3.thermo_efg.a2l3a";
    assert!(read(text).and_then(Grid::new).is_ok());
    assert!((0..text.len()).all(|length| read(&text[..length]).and_then(Grid::new).is_err()));
}
