//! The ideas that each rule teaches.

use super::clues::nine_by_nine;
use super::{cage, entries, grid_with};
use crate::engine::budget::Budget;
use crate::engine::grid::constraints::Constraint;
use crate::engine::grid::constraints::ideas::{self, Scene, outcome};
use crate::engine::grid::descriptors::Form;
use crate::engine::grid::spec::{CageClue, Leaper, PairKind, Repeats, Rule};
use crate::engine::grid::techniques::{Scan, Technique, Toolkit};
use crate::engine::grid::{Candidates, Cell, Entries, Grid, SymbolSet};
use crate::engine::step::spell_out;
use crate::engine::text::testing::assert_translatable;

/// Follows a clue's ideas from `sets`, which hold a solution, until they have told all that it prunes.
pub fn check_ideas(grid: &Grid, clue: &dyn Constraint, sets: &[SymbolSet], solution: &Entries) {
    let mut before = sets.to_vec();
    loop {
        let mut after = before.clone();
        assert!(clue.prune(grid.symbols(), &mut after));
        if after == before {
            return;
        }
        let scene = Scene::new(grid, clue, &before, &after);
        // The rule's own claim is checked as it is made, before it is held to the pruning.
        if let Some(claim) = clue.idea(&scene) {
            let is_sound = claim.eliminate.iter().all(|&(cell, symbol)| solution[cell] != Some(symbol));
            assert!(is_sound, "{:?} {before:?}: {}", grid.spec(), claim.reasons[0].text);
        }
        let idea = ideas::next(clue, &scene).expect("whatever is pruned is told");
        let conclusion = idea.conclusion.unwrap_or_else(|| outcome(grid, &before, &idea.eliminate, None));
        assert!((1..=2).contains(&idea.reasons.len()) && !idea.eliminate.is_empty(), "{conclusion}");
        for text in idea.reasons.iter().map(|reason| &reason.text).chain([&conclusion]) {
            let text = spell_out(text, |symbol| grid.symbols().label(symbol));
            let has_gap = [" ,", " .", "  "].iter().any(|gap| text.contains(gap));
            assert!(text.ends_with('.') && !has_gap && text.len() <= 330, "{:?}: {text}", grid.spec().rules);
        }
        for (cell, symbol) in idea.eliminate {
            assert!(before[cell].contains(symbol) && !after[cell].contains(symbol));
            before[cell] -= SymbolSet::of(symbol);
        }
    }
}

/// The tutor's steps for as long as the clues have something to say, a line each.
fn told(grid: &Grid, placed: &[(Cell, i32)]) -> String {
    let (mut candidates, mut lines) = (Candidates::new(grid, &entries(grid, placed)), String::new());
    let toolkit = Toolkit::of(&[Technique::Constraint, Technique::ClueLocked]);
    loop {
        let scan = Scan::new(grid, &candidates);
        let Some(next) = scan.easiest_brief(toolkit, &mut Budget::default()).into_iter().next() else { return lines };
        let step = next.step(&scan);
        assert_translatable(&step);
        let pages = Vec::from_iter(step.pages.into_iter().map(|page| page.text.to_string()));
        lines += &spell_out(&(pages.join(" ") + "\n"), |symbol| grid.symbols().label(symbol));
        next.apply(grid, &mut candidates);
    }
}

#[test]
fn each_type_of_clue_and_each_leaper_has_its_messages() {
    for kind in crate::engine::grid::clues::TYPES {
        assert_eq!(kind.the().to_string(), format!("the {}", kind.noun()));
        assert!(kind.one.get().ends_with(&kind.noun().to_string()), "{}", kind.id);
    }
    for (leaper, id, _) in Leaper::ALL {
        assert!(leaper.cells_apart().to_string().starts_with("cells that are "));
        let Form::Global(rule) = Rule::AntiChess(leaper).form() else { panic!("{id} is a rule of the whole grid") };
        assert_eq!(rule.name.to_string(), format!("The anti-{id} rule"));
    }
}

#[test]
fn each_rule_teaches_its_own_ideas() {
    /// A rule in the one-line form, some entries, and words of its steps.
    type Case = (&'static str, &'static [(Cell, i32)], &'static [&'static str]);
    let cases: &[Case] = &[
        ("whispers_abc", &[], &["never holds 5", "So no cell of the line can be 5.\n", "only 9 beside 4"]),
        ("whispers_abcd", &[(0, 2)], &["r1c1 is low. So r1c3 must be low, and r1c2 and r1c4 must be high.\n"]),
        ("renban_abcde", &[], &["has to hold 5. A run of five can only be 1 to 5, 2 to 6"]),
        ("renban_abcde", &[(0, 3)], &["reaches no further than four", "has to hold 4 and 5"]),
        ("thermo_abcdefg", &[], &["below it and above it. So r1c1 is 1, 2 or 3", "r1c7 is 7, 8 or 9"]),
        ("thermo_abcd", &[(0, 4)], &["So r1c2 is at least 5, and so on until r1c4 is at least 7."]),
        ("slow-thermo_cdm", &[(2, 7)], &["r1c3 is 7. Towards the tip", "r2c4 must be 9"]),
        ("arrow_a_bcd", &[], &["The least that the arrow can make is 1+2+3 = 6. So r1c1 is at least 6.\n"]),
        ("arrow_a_bcd", &[(0, 7)], &["So r1c2, r1c3 and r1c4 are 1, 2 and 4, in some order."]),
        ("sandwich_abcdefghi_35", &[], &["seven cells between 1 and 9", "So 1 and 9 can only go in r1c1 or r1c9."]),
        ("palindrome_cdm", &[(0, 4)], &["r1c3 and r2c4 mirror each other", "So r2c4 cannot be 4."]),
        ("between_abcd", &[], &["neither lies between two circles. So r1c2 and r1c3 cannot be 1 or 9."]),
        ("lockout_abc", &[(0, 5)], &["diamonds differ by at least 4. So r1c3 is 1 or 9."]),
        ("region-sum_abcd", &[], &["r1c1, r1c2 and r1c3 make at least 1+2+3 = 6. So r1c4 is at least 6."]),
        ("zipper_abcde", &[], &["The middle of a zipper is the sum", "So r1c3 cannot be 1 or 2."]),
        ("double-arrow_abcdefg", &[], &["r1c1 and r1c7 make at most 8+9 = 17"]),
        ("entropic_abcd", &[(0, 1)], &["r1c1 is in the group of 1, 2 and 3", "So r1c4 is 2 or 3."]),
        ("modular_abcd", &[(0, 1)], &["So r1c4 is 4 or 7."]),
        ("nabner_abcde", &[], &["can only hold 1-3-5-7-9"]),
        ("quadruple_cdlm_1_1_2_3", &[], &["lists 1, 1, 2 and 3", "no room for anything else"]),
        ("maximum_k", &[], &["see each other, one of them is at least 4. So r2c2 is at least 5."]),
        ("column-indexer_a", &[(4, 1)], &["names the column in which its row holds 1", "So r1c1 must be 5."]),
        ("little-killer_cks_7", &[], &["That can only be 1+2+4."]),
        ("x-sums_abcdefghi_6", &[], &["Only with 2 or 3 there"]),
        ("skyscraper_abcdefghi_1", &[], &["nothing hides 9. So r1c1 must be 9."]),
        ("skyscraper_abcdefghi_3", &[], &["So r1c1 is at most 7 and r1c2 is at most 8."]),
        ("digital-root_ab_3", &[], &["can only be 3 or 12"]),
    ];
    let mut faults = Vec::new();
    for &(rule, placed, phrases) in cases {
        let told = told(&nine_by_nine(rule), placed);
        faults
            .extend(phrases.iter().filter(|&phrase| !told.contains(phrase)).map(|phrase| format!("{phrase}: {told}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn cages_and_marks_are_told_one_idea_at_a_time() {
    let steps = |rules: &[Rule], placed: &[(Cell, i32)]| told(&grid_with(9, rules.to_vec()).unwrap(), placed);
    assert_eq!(
        steps(&[Rule::Cage(cage(&[0, 1, 2], CageClue::Sum(17), Repeats::Never))], &[(0, 3), (28, 9)]),
        "Take 3 from 17, and 14 is left for the other two cells. That can only be 5+9 or 6+8. \
         So r1c2 and r1c3 can only be 5, 6, 8 or 9.\n\
         Take 3 from 17, and 14 is left for the other two cells. r1c2 is at most 8, so r1c3 has to make up at least 6. \
         So r1c3 cannot be 5.\n"
    );
    assert_eq!(
        steps(&[Rule::Pair(PairKind::Greater, 0, 1)], &[(1, 7)]),
        "r1c2 is 7, and the sign makes r1c1 greater. So r1c1 is 8 or 9.\n"
    );
}

#[test]
fn clues_with_the_same_idea_share_a_step() {
    let steps = |rules: &[Rule], placed: &[(Cell, i32)]| told(&grid_with(9, rules.to_vec()).unwrap(), placed);
    assert_eq!(
        steps(&[Rule::Pair(PairKind::Ratio(2), 0, 1), Rule::Pair(PairKind::Ratio(2), 40, 41)], &[]),
        "A black dot joins a value and its double. That can only be 1-2, 2-4, 3-6 or 4-8. \
         So r1c1, r1c2, r5c5 and r5c6 cannot be 5, 7 or 9.\n"
    );
    let apart = Rule::NonConsecutive(Leaper::WAZIR);
    assert_eq!(
        steps(std::slice::from_ref(&apart), &[(40, 5)]),
        "r5c5 is 5. Cells that are side by side cannot be consecutive. So r4c5, r5c4, r5c6 and r6c5 cannot be 4 or 6.\n"
    );
    let told = steps(&[apart, Rule::Pair(PairKind::Bar, 79, 80)], &[(0, 5)]);
    assert!(told.starts_with("r1c1 is 5. Neighbours with no bar or dot between them cannot be consecutive."), "{told}");
}
