use std::collections::BTreeSet;

use super::*;
use crate::engine::budget::Budget;
use crate::engine::drills;
use crate::engine::game::Grade;
use crate::engine::grid::clues;
use crate::engine::grid::techniques::{Technique, Toolkit};
use crate::play::history::idea::Idea;
use crate::play::storage::store::Store;
use crate::play::storage::store::testing::MemoryBackend;

#[test]
fn every_classic_technique_keeps_a_lesson_at_its_own_address() {
    for technique in Toolkit::CLASSIC.iter() {
        let lesson = lesson_of(technique.id()).unwrap_or_else(|| panic!("{technique:?} has no lesson"));
        assert_eq!((lesson.href(), lesson.technique), (format!("#/learn/{}", technique.id()), technique.id()));
    }
    assert_eq!(lesson_in(GameId::Link, "trial").unwrap().id, "link-trial");
    assert_eq!(lesson_in(GameId::Variant, "thermometer").unwrap().id, "thermo");
    assert_eq!(lesson_in(GameId::Queens, "trial"), None);
}

#[test]
fn no_two_entries_read_alike_and_each_page_fits_a_phone() {
    let count = lessons().count();
    assert_eq!(BTreeSet::from_iter(lessons().map(|lesson| lesson.id)).len(), count);
    assert_eq!(BTreeSet::from_iter(lessons().map(|lesson| lesson.gist().to_string())).len(), count);
    for lesson in lessons() {
        assert!((1..=100).contains(&lesson.task().to_string().len()), "{}", lesson.id);
        assert!(lesson.pages().all(|page| (1..=200).contains(&page.to_string().chars().count())), "{}", lesson.id);
    }
}

#[test]
fn every_course_chapter_and_lesson_has_its_words() {
    let courses = COURSES.iter().flat_map(|course| [course.name(), course.about()]);
    let chapters =
        COURSES.iter().flat_map(|course| &course.chapters).flat_map(|chapter| [chapter.name(), chapter.about()]);
    for words in courses.chain(chapters).chain(lessons().map(Lesson::name)) {
        assert!(words.to_string().starts_with(|first: char| !first.is_lowercase()), "{words:?}");
    }
}

#[test]
fn the_next_lesson_is_the_first_not_done_from_where_the_player_is() {
    let (store, sudoku) = (Store::new(MemoryBackend::default()), &COURSES[0]);
    assert_eq!(sudoku.next(&Progress::load(&store)).unwrap().id, "rules");
    for id in ["rules", "pointing", "aic"] {
        Progress::finish(&store, id);
    }
    let after = |id| sudoku.next_after(Lesson::find(id).unwrap(), &Progress::load(&store)).unwrap().id;
    assert_eq!(["rules", "pointing", "aic"].map(after), ["last-value", "claiming", "last-value"]);
}

/// Lessons, skills and reviews know a step only by its id.
#[test]
fn no_clue_shares_its_steps_id_with_a_technique_of_the_ladder() {
    for clue in clues::TYPES {
        assert_eq!(Technique::from_id(clue.technique.0), None, "{}", clue.id);
    }
}

#[test]
fn a_lesson_has_the_name_that_hints_give_its_technique() {
    for lesson in lessons().filter(|lesson| lesson.id != "rules") {
        let idea = Idea::hardest(lesson.game, &Grade { hardest: lesson.technique.into(), ..Grade::default() });
        let clue = clues::TYPES.iter().find(|clue| clue.technique.0 == lesson.technique);
        if let Some(name) = idea.map(|idea| idea.name).or(clue.map(|clue| clue.technique.1.into())) {
            assert_eq!(lesson.name().to_string(), name.to_string());
        }
    }
}

#[test]
fn the_example_of_innies_and_outies_never_has_both() {
    let recipe = Lesson::find("house-sum").unwrap().recipe.clone().unwrap();
    for seed in 0..8 {
        let recipe = Recipe { seed: Seed::Number(seed), ..recipe.clone() };
        let drill = drills::find(GameId::Variant, &recipe, "house-sum", &mut Budget::new(u64::MAX)).unwrap();
        for page in &drill.answers[0].pages {
            assert!(!page.text.to_string().contains("less what sticks out"), "{}", page.text);
        }
    }
}
