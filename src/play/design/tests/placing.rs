use super::*;
use crate::engine::grid::clues;
use crate::engine::grid::descriptors::globals::GLOBALS;
use crate::engine::grid::spec::{Blocks, Cage, CageClue, CageLayer, Leaper, Numerals, PairKind, Repeats};
use crate::play::design::actions::Shape;

const BOX: [Cell; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

fn cage(cells: &[Cell], layer: CageLayer, clue: CageClue, repeats: Repeats) -> Rule {
    Rule::Cage(Cage { cells: cells.to_vec(), layer, clue, repeats })
}

#[test]
fn givens_are_set_erased_and_removed() {
    let mut editor = blank("size=4");
    editor.refuses("Givens", "3", "Select some cells");
    editor.select(&[0, 6]).press("Givens", "3").select(&[0]).press("Givens", "Erase");
    assert_eq!(editor.spec().givens[..7], [None, None, None, None, None, None, Some(3)]);
    editor.press("Givens", "Remove all").refuses("Givens", "Remove all", "none to remove");
}

#[test]
fn each_operator_makes_its_cage() {
    let cases = [
        ("Add", "17", CageClue::Sum(17)),
        ("Subtract", "8", CageClue::Difference(8)),
        ("Multiply", "72", CageClue::Product(72)),
        ("Divide", "4", CageClue::Quotient(4)),
        ("Ratio", "2:3", CageClue::Ratio(2, 3)),
        ("None", "", CageClue::None),
    ];
    let mut editor = blank("");
    for (operator, value, clue) in cases {
        editor.select(&[1, 0]).with(Field::Operator, operator).with(Field::Value, value).press("Cage", "Add cage");
        assert_eq!(editor.rules(), [cage(&[0, 1], CageLayer::Killer, clue, Repeats::Never)]);
    }
    editor.select(&[5]).with(Field::Operator, "Given").with(Field::Value, "4").press("Cage", "Add cage");
    assert_eq!(editor.rules()[1], cage(&[5], CageLayer::Killer, CageClue::Given(4), Repeats::Never));
}

#[test]
fn a_cage_is_offered_and_given_only_possible_values() {
    let mut editor = blank("size=4");
    editor.holding("Cage").select(&[0, 1]);
    assert_eq!(editor.field(Field::Value).offers(), ["Choose…", "3", "4", "5", "6", "7"]);
    editor.refuses("Cage", "Add cage", "Choose the cage's value");
    editor.with(Field::Value, "8").refuses("Cage", "Add cage", "cannot make 8");
    editor.with(Field::Repeats, "Must repeat").select(&[0, 1]).refuses("Cage", "Add cage", "No value is possible");
    assert_eq!(editor.select(&[0, 6]).field(Field::Value).offers(), ["Choose…", "2", "4", "6", "8"]);
    assert_eq!(editor.with(Field::Repeats, "Cannot repeat").select(&[0, 1, 2, 3]).field(Field::Value).picked, ["10"]);
    editor.with(Field::Operator, "Divide").refuses("Cage", "Add cage", "exactly two cells, not 4");
    editor.with(Field::Operator, "Given").refuses("Cage", "Add cage", "one cell, not 4");
}

#[test]
fn a_product_too_large_to_list_is_typed() {
    let mut editor = blank("size=16");
    editor.holding("Cage").select(&[0, 1, 2, 3, 4, 5]).with(Field::Operator, "Multiply");
    assert!(matches!(editor.field(Field::Value).widget, Widget::Typed(_)));
    editor.with(Field::Value, " 5765760").press("Cage", "Add cage");
    assert!(matches!(editor.rules()[..], [Rule::Cage(Cage { clue: CageClue::Product(5_765_760), .. })]));
}

#[test]
fn layers_overlap_each_other_and_are_removed_apart() {
    let mut editor = blank("");
    for layer in ["Killer", "Twin", "Square Wisdom", "Split"] {
        editor.select(&[0, 1]).with(Field::Layer, layer).with(Field::Value, "9").press("Cage", "Add cage");
    }
    assert_eq!(editor.rules()[2], cage(&[0, 1], CageLayer::SquareWisdom, CageClue::Sum(9), Repeats::May));
    editor.select(&[1, 2]).with(Field::Layer, "Killer").with(Field::Operator, "None");
    editor.refuses("Cage", "Add cage", "overlap at r1c2");
    editor.select(&[2, 3]).press("Cage", "Add cage");
    for label in ["Cages without a sum", "Killer layer", "Twin layer", "Square Wisdom layer", "Split layer"] {
        let before = editor.rules();
        let after = editor.press("Remove cages", label).rules();
        assert_eq!(after, if before.len() == 5 { &before[..4] } else { &before[1..] }, "{label}");
    }
}

#[test]
fn shapes_keep_the_order_that_matters() {
    let shuffled = [20, 1, 2, 9, 10, 11, 18, 19, 0];
    let cases: [(&str, &str, &[Cell], Rule); 9] = [
        ("Thermometer", "Add thermometer", &[11, 1, 0], clues::rule("thermo", &[11, 1, 0])),
        ("Arrow", "Add arrow", &[10, 0, 1], clues::arrow(&[10], &[0, 1])),
        ("Renban", "Add renban group", &[3, 4], clues::rule("renban", &[3, 4])),
        ("Magic square", "Add magic square", &shuffled, clues::rule("magic", &BOX)),
        ("Semi-magic square", "Add semi-magic square", &shuffled, clues::rule("semimagic", &BOX)),
        ("Pandigital sum", "Add pandigital sum", &shuffled, clues::rule("pansum", &BOX)),
        ("Pandigital difference", "Add pandigital difference", &shuffled, clues::rule("pandiff", &BOX)),
        ("Extra group", "Add group", &[40, 4], Rule::ExtraGroup(vec![4, 40])),
        ("Extra diagonal", "Add diagonal", &[18, 10, 2], Rule::ExtraDiagonal(vec![18, 10, 2])),
    ];
    for (tool, label, cells, rule) in cases {
        let mut editor = blank("");
        assert_eq!(editor.select(cells).press(tool, label).rules(), std::slice::from_ref(&rule));
        editor.select(cells).refuses(tool, label, "already there");
        assert!(editor.select(&[0]).try_press(tool, label).is_err(), "{label}");

        let (item, _) = editor.select(&cells[..1]).items().remove(0);
        editor.select_tool(&TOOLS[0]);
        editor.edit(item);
        assert_eq!(editor.tool.name.get(), tool);
        assert_eq!(editor.press(tool, label).rules(), [rule]);
        editor.apply(Action::Remove(item), 0).unwrap();
        assert_eq!(editor.rules(), []);
    }
    blank("").select(&[8, 9]).refuses("Thermometer", "Add thermometer", "jumps from r1c9 to r2c1");
}

#[test]
fn a_long_circle_reads_in_order_whichever_way_its_arrow_points() {
    let mut editor = blank("");
    let arrow = [clues::arrow(&[3, 4], &[2, 1, 0])];
    editor.with(Field::Circle, "2 cells").select(&[4, 3]).refuses("Arrow", "Add arrow", "at least 3 cells");
    assert_eq!(editor.select(&[4, 3, 2, 1, 0]).press("Arrow", "Add arrow").rules(), arrow);
    editor.with(Field::Circle, "1 cell").edit(Item::Rule(0));
    assert_eq!(editor.press("Arrow", "Add arrow").rules(), arrow);
}

#[test]
fn editing_a_cage_fills_the_form_and_replaces_it() {
    let mut editor = blank("");
    editor.select(&[0, 1]).with(Field::Layer, "Twin").with(Field::Operator, "Multiply").with(Field::Value, "12");
    editor.press("Cage", "Add cage").with(Field::Layer, "Split").with(Field::Operator, "Add");
    assert_eq!(editor.select(&[1]).named_items(), [(Item::Rule(0), "Twin cage 12× at r1c1 and r1c2".to_string())]);
    assert_eq!(editor.select(&[2]).named_items(), []);
    editor.edit(Item::Rule(0));
    let picked: Vec<String> = editor.controls().iter().map(|control| control.shows().concat()).collect();
    assert_eq!(picked, ["12", "Multiply", "Twin", "Cannot repeat"]);
    editor.reselect().toggle(2);
    editor.with(Field::Value, "24").press("Cage", "Add cage");
    assert_eq!(editor.rules(), [cage(&[0, 1, 2], CageLayer::Twin, CageClue::Product(24), Repeats::Never)]);
}

#[test]
fn an_edge_holds_the_last_mark_put_on_it() {
    let marks = [
        ("Signs", "Add sign", PairKind::Greater),
        ("Bars", "Add bar", PairKind::Bar),
        ("Dots", "Add white dot", PairKind::Difference(1)),
        ("Dots", "Add black dot", PairKind::Ratio(2)),
        ("XV", "Add X", PairKind::X),
        ("XV", "Add V", PairKind::V),
    ];
    let mut editor = blank("");
    for (tool, label, kind) in marks {
        editor.select(&[10, 1, 0]).press(tool, label);
        assert_eq!(editor.rules(), [Rule::Pair(kind, 10, 1), Rule::Pair(kind, 1, 0)]);
        editor.select(&[0, 10]).refuses(tool, label, "not side by side");
    }
    assert_eq!(editor.press("Signs", "Remove all edge marks").rules(), []);
}

#[test]
fn domains_mix_merge_and_give_up_cells() {
    let domain = |cells: &[Cell], values: &[i32]| Rule::Domain { cells: cells.into(), values: values.into() };
    let mut editor = blank("");
    editor.with(Field::Class, "2 4 6 8").select(&[5, 1]).press("Domains", "Limit cells");
    editor.select(&[3]).press("Domains", "Limit cells");
    editor.with(Field::Class, "7 8 9").select(&[5]).press("Domains", "Limit cells");
    editor.with(Field::Class, "Other values").select(&[9]).refuses("Domains", "Limit cells", "Choose the values");
    editor.with(Field::Allowed, "9").with(Field::Allowed, "3").with(Field::Allowed, "1").with(Field::Allowed, "3");
    editor.press("Domains", "Limit cells");
    assert_eq!(editor.rules(), [domain(&[1, 3], &[2, 4, 6, 8]), domain(&[5], &[7, 8, 9]), domain(&[9], &[1, 9])]);
    editor.select(&[1, 5, 9]).press("Domains", "Free cells");
    assert_eq!(editor.rules(), [domain(&[3], &[2, 4, 6, 8])]);
    assert_eq!(editor.press("Domains", "Remove all").rules(), []);
}

#[test]
fn grey_cells_toggle() {
    let mut editor = blank("");
    editor.select(&[4, 2]).press("Bossdoku", "Shade or unshade").select(&[4, 7]).press("Bossdoku", "Shade or unshade");
    assert_eq!(editor.rules(), [Rule::Bossdoku(vec![2, 7])]);
    assert_eq!(editor.press("Bossdoku", "Bossdoku rule").rules(), []);
}

#[test]
fn blocks_are_cut_by_hand_and_replaced() {
    let mut editor = blank("size=6");
    editor.select(&[0, 1]).refuses("Jigsaw block", "Add block", "needs 6 cells, not 2");
    editor.select(&[6, 0, 1, 2, 3, 4]).press("Jigsaw block", "Add block");
    editor.select(&[4, 5, 11, 17, 23, 29]).refuses("Jigsaw block", "Add block", "overlap at r1c5");
    assert_eq!(editor.named_items(), [(Item::Block(0), "Jigsaw block at r1c1".to_string())]);
    editor.edit(Item::Block(0));
    editor.select(&[0, 1, 2, 3, 6, 7]).press("Jigsaw block", "Add block");
    assert_eq!(editor.spec().blocks, Blocks::Jigsaw(vec![vec![0, 1, 2, 3, 6, 7]]));
    assert_eq!(editor.press("Boxes", "3x2 boxes").spec().blocks, Blocks::Rectangles { rows: 3, columns: 2 });
    assert_eq!(editor.press("Boxes", "No blocks").spec().blocks, Blocks::None);
}

#[test]
fn every_switch_turns_its_own_rule_on_and_off() {
    let mut editor = blank("");
    let mut seen = Vec::new();
    for tool in TOOLS.iter() {
        for (label, action) in tool.buttons(&editor.grid).into_iter().filter(|at| matches!(at.1, Action::Switch(_))) {
            assert_eq!(editor.press(tool.name.get(), &label.to_string()).is_on(action), Some(true));
            seen.extend(editor.rules().into_iter().filter(|rule| !seen.contains(rule)).collect::<Vec<_>>());
            assert_eq!(editor.press(tool.name.get(), &label.to_string()).rules(), []);
        }
    }
    // Diagonals, groups, anti-chess, non-consecutive, the two negative rules and Bossdoku.
    assert_eq!(seen.len(), 5 + 7 + 12 + 16 + 2 + 1);
    // Only an import bans another ratio than 1:2.
    let offered = GLOBALS.iter().filter(|global| !matches!(global.rule, Rule::NoUnmarkedRatio(_)));
    offered.for_each(|global| assert!(seen.contains(&global.rule), "no tool has a switch for {}", global.id));
    for shape in PairKind::ALL.map(Shape::Marks) {
        assert!(Tool::that_places(shape).buttons(&editor.grid).iter().any(|button| button.1 == Action::Place(shape)));
    }
    assert_eq!(editor.press("Anti-chess", "Knight (1,2)").rules(), [Rule::AntiChess(Leaper::KNIGHT)]);
    editor.press("Groups", "Windoku").press("Diagonals", "Argyle").press("Extra group", "Remove all groups");
    assert_eq!(editor.press("Extra diagonal", "Remove all diagonals").rules().len(), 1);
    blank("size=6").refuses("Groups", "Windoku", "not 6");
}

#[test]
fn givens_follow_new_values() {
    let mut editor = blank("size=4");
    editor.give("14").with(Field::Values, "1 2").refuses("Values", "Set values", "needs 4 values, not 2");
    editor.with(Field::Values, "0 10 - 12").with(Field::Numerals, "a, b, c").press("Values", "Set values");
    let spec = editor.spec();
    assert_eq!((&spec.values[..], &spec.givens[..2]), (&[0, 10, 11, 12][..], &[Some(0), Some(12)][..]));
    assert_eq!(spec.numerals, Numerals::SmallLetters);
    assert_eq!(editor.with(Field::Values, "").press("Values", "Set values").spec().givens[..2], [Some(1), Some(4)]);
}

#[test]
fn no_button_panics_or_spoils_the_draft() {
    let mut rng = crate::engine::rng::Rng::new(11);
    for settings in ["size=4", "size=6,values=0 0 -1 - 2", "layout=doubledoku"] {
        let mut editor = blank(settings);
        editor.press("Solution", "Fill the grid");
        for _ in 0..400 {
            editor.select_tool(rng.pick(&TOOLS).unwrap());
            for _ in 0..rng.below(4) {
                let (grid, cell) = (editor.grid.clone(), *rng.pick(editor.grid.cells()).unwrap());
                if rng.below(2) == 0 {
                    editor.reselect().extend_to(&grid, cell)
                } else {
                    editor.reselect().toggle(cell)
                }
            }
            for control in editor.controls() {
                rng.pick(&control.choices).into_iter().for_each(|choice| editor.pick(control.field, choice.0.clone()));
            }
            rng.pick(&editor.items()).filter(|_| rng.below(5) == 0).inspect(|item| editor.edit(item.0));
            let (before, action) = (editor.spec(), rng.pick(&editor.tool.buttons(&editor.grid)).unwrap().1);
            if editor.apply(action, 5).is_err() {
                assert_eq!(editor.spec(), before);
                editor.deselect();
            }
            assert_eq!(*editor.draft.design().unwrap().0.spec(), editor.spec());
            if rng.below(3) == 0 {
                editor.undo_or_redo(false).unwrap();
            }
        }
    }
}
