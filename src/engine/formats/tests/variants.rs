//! Killer, jigsaw and Tatham texts.

use super::*;
use crate::engine::grid::spec::{Blocks, DiagonalPattern, Rule};

#[test]
fn both_killer_texts_give_the_same_cages() {
    let [jsudoku, short] = killers();
    let found = only(&jsudoku);
    assert_eq!(only(&short), found);
    assert_eq!(only(&rows(&short, ".", "", "\n")), found);
    assert!(found.puzzle.starts_with("g1.9.k_def_s15.k_ghi_s17.k_jkl_s13."), "{}", found.puzzle);
    assert_eq!(grid_of(&found).spec().rules.len(), 26);
    assert_eq!(grid_of(&only(&jsudoku.replace("::", ":d:"))).spec().rules[0], Rule::Diagonals(DiagonalPattern::Main));
    assert_refused(&jsudoku.replace("::", ":w:"), &["\"w\""]);
    assert_refused(&jsudoku[..jsudoku.len() - 5], &["80 cells"]);
    assert_refused(&short[1..], &["80 cells"]);
    assert_refused(&short.replacen(">0<", "><<", 1), &["r1c1", "no sum"]);
    assert_refused(&short.replacen(">0<", ">0^", 1), &["r1c3", "no sum"]);
}

#[test]
fn a_sumocue_jigsaw_has_its_pieces() {
    let found = only(&sumocue());
    assert!(
        matches!(&grid_of(&found).spec().blocks, Blocks::Jigsaw(pieces) if pieces[1] == [3, 4, 5, 12, 13, 14, 21, 22, 23])
    );
    assert_eq!(solutions(&found), solutions(&only(PUZZLE)));
    assert_refused(&sumocue().replacen("J0", "J1", 1), &["block"]);
    assert_refused("SumoCueV1=10+0+0=7+3", &["killers are not supported"]);
}

#[test]
fn tatham_ids_become_their_rules() {
    for (id, own) in TATHAM {
        assert_eq!(only(id).puzzle, own, "{id}");
        let address =
            format!("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#{}", id.replace(':', "%3A"));
        assert_eq!(only(&address).puzzle, own, "{id}");
        assert!(import(&id[..id.len() - 3], None).is_err(), "{id}");
    }
    let adjacent = only("4a:0R,0L,0,0,0,0,0,0,0,0,0,0,0,0,0,0,");
    assert_eq!(adjacent.puzzle, "g1.4.latin.apart_0_1.bar_ab.p");
    assert_refused("3x3db#123456", &["random seed"]);
    assert_refused("4:0U,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,", &["signs"]);
}
