//! What is drawn and said for each rule.

use super::*;
use crate::engine::grid::clues::look::Look;
use crate::engine::grid::clues::{self, Clue, Shape};
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, GridSpec, GroupPattern, PairKind, Repeats};
use crate::engine::variant::GALLERY;

fn grid_with(size: usize, rules: Vec<Rule>) -> Grid {
    Grid::new(GridSpec { rules, ..GridSpec::blank(size, Layout::Single) }).unwrap()
}

fn draw(grid: &Grid) -> Drawing {
    Drawing::of(grid, Window::around(grid, 0))
}

fn cage(cells: &[Cell], layer: CageLayer, sum: i64) -> Rule {
    Rule::Cage(Cage { cells: cells.to_vec(), layer, clue: CageClue::Sum(sum), repeats: Repeats::Never })
}

fn ink(drawing: &Drawing) -> String {
    let layer = |layer: &Layer| {
        let shapes = layer.shapes.iter().map(|shape| format!("{} {}", shape.class, shape.path));
        shapes.chain(layer.labels.iter().map(|label| label.text.clone())).collect::<String>()
    };
    layer(&drawing.under) + &layer(&drawing.over)
}

#[test]
fn an_outline_follows_bends_holes_and_loose_cells() {
    let sheet = draw(&grid_with(4, Vec::new())).sheet;
    assert_eq!(sheet.outline(&[0, 1, 4], 10), "M190 10L190 90L90 90L90 190L10 190L10 10z");
    let ring = sheet.loops(&[0, 1, 2, 4, 6, 8, 9, 10], 10);
    assert_eq!(ring[1], [(210, 210), (210, 90), (90, 90), (90, 210)]);
    assert_eq!(sheet.loops(&[0, 5], 10).len(), 2);
    assert_eq!(sheet.loops(&[3, 4], 0).len(), 2, "a row's end does not touch the next row's start");
}

#[test]
fn every_mark_looks_and_sounds_unlike_the_others() {
    let block = vec![0, 1, 2, 9, 10, 11, 18, 19, 20];
    let kinds = [PairKind::Greater, PairKind::Bar, PairKind::Difference(3), PairKind::Ratio(2), PairKind::Ratio(3)];
    let mut rules = Vec::from(kinds.map(|kind| Rule::Pair(kind, 0, 1)));
    rules.extend([CageLayer::Killer, CageLayer::Twin, CageLayer::Split].map(|layer| cage(&[0, 1], layer, 7)));
    for &kind in clues::TYPES {
        let (cells, others) = match (kind.shape, kind.look) {
            (_, Look::Plate(_) | Look::Numbers(_)) => (block.clone(), vec![]),
            (Shape::Outside { diagonal: true }, _) => (vec![0], vec![]),
            (Shape::Outside { .. }, _) => ((0..9).collect(), vec![]),
            (Shape::Corner, _) => (vec![0, 1, 9, 10], vec![]),
            (Shape::Arrow | Shape::Copies, _) => (vec![0], vec![1]),
            _ => (vec![0, 1, 2], vec![]),
        };
        let mut clue = Clue { others, ..kind.on(cells) };
        clue.measure(&|cell| cell as i32 % 9 + 1);
        rules.push(clue.into());
    }
    rules.extend([
        Rule::Pair(PairKind::Greater, 1, 0),
        Rule::Pair(PairKind::X, 0, 1),
        Rule::Pair(PairKind::V, 0, 1),
        cage(&[0, 1], CageLayer::SquareWisdom, 8),
        Rule::ExtraDiagonal(vec![0, 10, 20, 30]),
        Rule::ExtraGroup(vec![0, 1, 12]),
        Rule::Bossdoku(vec![0]),
        Rule::Domain { cells: vec![0], values: vec![2, 4] },
        Rule::Domain { cells: vec![0], values: vec![1, 3] },
        clues::arrow(&[0, 1], &[2, 3, 4]),
    ]);
    let (mut seen, mut heard) = (vec![ink(&draw(&grid_with(9, Vec::new())))], vec![Vec::new()]);
    for rule in rules {
        let grid = grid_with(9, vec![rule.clone()]);
        let (picture, words) = (ink(&draw(&grid)), clues_at(&grid, 0));
        assert!(!seen.contains(&picture) && !heard.contains(&words), "{rule:?}");
        assert!(clues_at(&grid, 80).is_empty(), "{rule:?}");
        seen.push(picture);
        heard.push(words);
    }
}

#[test]
fn a_sign_points_to_the_smaller_cell() {
    let grid = grid_with(4, vec![Rule::Pair(PairKind::Greater, 0, 1)]);
    assert!(ink(&draw(&grid)).contains("sign M92 37L108 50L92 63"));
    assert_eq!([clues_at(&grid, 0), clues_at(&grid, 1)], [["greater than r1c2"], ["less than r1c1"]]);
}

#[test]
fn neighbouring_groups_differ_in_tint() {
    for (size, pattern) in [(9, GroupPattern::Disjoint), (16, GroupPattern::Disjoint), (19, GroupPattern::WarpDown)] {
        let grid = grid_with(size, vec![Rule::Groups(pattern)]);
        let drawing = draw(&grid);
        let tint = |cell: Cell| {
            let square = drawing.sheet.outline(&[cell], 0);
            drawing.under.shapes.iter().find(|shape| shape.path.contains(&square)).unwrap().tint
        };
        for &cell in grid.cells() {
            assert!(grid.neighbours(cell).into_iter().all(|near| tint(near) != tint(cell)), "{size} {cell}");
        }
        assert_eq!(drawing.over.labels.len(), size * size);
    }
}

#[test]
fn evens_are_squares_whichever_domain_comes_first() {
    let domain = |cell, values: &[i32]| Rule::Domain { cells: vec![cell], values: values.to_vec() };
    let grid = grid_with(4, vec![domain(0, &[1, 3]), domain(1, &[2, 4])]);
    assert_eq!(legend(&grid, true), ["A cell with a square holds 2 or 4.", "A cell with a circle holds 1 or 3."]);
}

#[test]
fn every_gallery_entry_has_a_picture_of_its_own() {
    let mut seen = vec![ink(&draw(&grid_with(9, Vec::new())))];
    for entry in GALLERY.iter().copied() {
        let drawing = Drawing::sample(&entry.settings()).unwrap();
        assert!(!seen.contains(&ink(&drawing)), "{}", entry.id);
        let caged = drawing.over.labels.iter().any(|label| label.class == "sum");
        assert_eq!(
            caged,
            entry.spec.contains("killer") && entry.id != "little-killer" || entry.spec.contains("kenken"),
            "{}",
            entry.id
        );
        seen.push(ink(&drawing));
    }
}

#[test]
fn a_renban_is_a_line_that_branches_and_never_jumps() {
    let path = |cells: &[Cell]| {
        let shapes = draw(&grid_with(4, vec![clues::rule("renban", cells)])).under.shapes;
        shapes.into_iter().find(|shape| shape.class.starts_with("clue-line")).unwrap().path
    };
    assert_eq!(path(&[0, 5, 6]), "M50 50L150 150L250 150");
    assert!(path(&[0, 1, 2, 4]).starts_with("M50 50L150 50M150 50L250 50M50 50L50 150"));
    assert_eq!(path(&[0, 2]), "M50 50L50 50M250 50L250 50");
}

fn labels_of(grid: &Grid) -> Vec<String> {
    draw(grid).over.labels.into_iter().map(|label| label.text).collect()
}

#[test]
fn the_pieces_of_a_cage_share_a_tag_in_every_layer() {
    for layer in CageLayer::ALL {
        let clue = |sum| CageClue::Sum(sum).label(layer);
        let rules = vec![cage(&[0, 1, 4], layer, 18), cage(&[20, 21], layer, 9), cage(&[8, 9], layer, 7)];
        let grid = grid_with(9, rules);
        assert_eq!(labels_of(&grid), [clue(18) + "α", "α".into(), clue(9), clue(7) + "β", "β".into()]);
        assert_eq!(legend(&grid, true), ["Cage outlines with the same Greek letter are pieces of one cage."]);
    }
    assert!(legend(&grid_with(9, vec![cage(&[0, 1], CageLayer::Killer, 9)]), true).is_empty());
}

#[test]
fn other_shapes_in_pieces_are_tied_together() {
    let rules = vec![
        cage(&[0, 2], CageLayer::Killer, 5),
        clues::rule("renban", &[27, 28, 31]),
        clues::rule("renban", &[60, 70]),
    ];
    assert_eq!(labels_of(&grid_with(9, rules)), ["5α", "α", "β", "β"]);
    assert_eq!(labels_of(&grid_with(9, vec![Rule::ExtraGroup(vec![0, 1, 4, 5])])), ["a"; 4]);
    let blocks = crate::engine::grid::spec::Blocks::Jigsaw(vec![vec![0, 1, 14, 15], vec![2, 3, 6, 7]]);
    let jigsaw = Grid::new(GridSpec { blocks, ..GridSpec::blank(4, Layout::Single) }).unwrap();
    assert_eq!(labels_of(&jigsaw), ["α", "α"]);
    assert_eq!(legend(&jigsaw, true), ["Regions with the same Greek letter are pieces of one region."]);
}

#[test]
fn the_margin_is_what_the_labels_outside_the_frame_need() {
    let grid = grid_with(4, vec![cage(&[0, 1], CageLayer::Killer, 3), cage(&[14, 15], CageLayer::Twin, 7)]);
    let mut drawing = draw(&grid);
    assert_eq!(drawing.margin(&grid), Margin::default());
    drawing.over.write("sum", (150, -50), "10".into());
    assert_eq!(drawing.margin(&grid), Margin { before: [0, 1], after: [0, 0] });
    assert_eq!(drawing.margin(&grid).bounds(4, 4, 10), [-10, -110, 420, 520]);
    drawing.over.write("sum", (550, 50), "10".into());
    assert_eq!(drawing.margin(&grid), Margin { before: [0, 1], after: [2, 0] });
}

fn sums_at(rules: Vec<Rule>) -> Vec<Point> {
    draw(&grid_with(9, rules)).over.labels.iter().map(|label| label.at).collect()
}

#[test]
fn a_twin_sum_takes_a_cell_without_a_killers_sum_or_else_the_far_corner() {
    let apart = sums_at(vec![cage(&[0, 1], CageLayer::Killer, 10), cage(&[0, 9], CageLayer::Twin, 12)]);
    assert_eq!([apart[0].1 / UNIT, apart[1].1 / UNIT], [0, 1]);
    let together = sums_at(vec![cage(&[0, 1, 2], CageLayer::Killer, 18), cage(&[0], CageLayer::Twin, 9)]);
    assert!(together[0].0 < 10 && (75..UNIT).contains(&together[1].0), "{together:?}");
}

#[test]
fn notes_start_below_every_cages_clue() {
    for layer in CageLayer::ALL {
        let rules = vec![cage(&[0, 1], layer, 9)];
        assert!(note_margins(&grid_with(9, rules.clone())).0 >= sums_at(rules)[0].1 + 4, "{layer:?}");
    }
}

#[test]
fn a_legend_for_paper_names_strokes_and_no_colours() {
    let grid = grid_with(9, vec![clues::rule("whispers", &[0, 1, 2])]);
    assert_eq!(legend(&grid, true), ["A plain green line is a whisper line."]);
    assert_eq!(legend(&grid, false), ["A plain line is a whisper line."]);
}

#[test]
fn the_rules_say_that_marks_may_be_missing_unless_none_is() {
    let warnings = |rules| {
        let stated = stated_rules(&grid_with(9, rules), true);
        Vec::from_iter(stated.into_iter().filter(|rule| rule.starts_with("Not ")))
    };
    let (dot, x) = (Rule::Pair(PairKind::Ratio(2), 0, 1), Rule::Pair(PairKind::X, 2, 3));
    assert_eq!(warnings(vec![dot.clone(), x.clone(), Rule::NoUnmarkedXv]), ["Not all possible dots are given."]);
    assert_eq!(warnings(vec![dot, x, Rule::NoUnmarkedDoubles]), ["Not every possible X or V is given."]);
    assert!(warnings(Vec::new()).is_empty());
}
