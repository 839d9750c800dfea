use super::*;
use crate::engine::budget::Budget;
use crate::engine::drills;
use crate::engine::jobs::{self, Response};
use crate::engine::step::spell_out;
use crate::play::course::{Lesson, lessons};

fn drill(lesson: &Lesson, seed: u64) -> Drill {
    match jobs::run(&lesson.drill(seed), &mut Budget::default()) {
        Ok(Response::Drill(drill)) => drill,
        other => panic!("{}: {other:?}", lesson.id),
    }
}

/// Whatever a player could tap and then check.
fn every_choice(question: &Question) -> Vec<Choice> {
    let (position, start) = (&*question.position, question.first_choice());
    let choices = if let Some(board) = position.typed::<GridRules>() {
        let symbols = board.puzzle.symbols().all();
        let cells = board.puzzle.cells().iter().map(|&cell| question.with_cell(start, cell));
        cells.flat_map(|choice| symbols.iter().map(move |symbol| question.with_symbol(choice, symbol))).collect()
    } else if let Some(game) = position.typed::<Link>() {
        let cells = 0..game.puzzle.area();
        let pairs = cells.clone().flat_map(|from| cells.clone().map(move |to| (from, to)));
        pairs.map(|(from, to)| question.with_cell(question.with_cell(Choice::default(), from), to)).collect()
    } else {
        let size = position.typed::<Queens>().unwrap().puzzle.size();
        Vec::from_iter((0..size * size).map(|cell| question.with_cell(start, cell)))
    };
    choices.into_iter().filter(|&choice| question.is_whole(choice)).collect()
}

#[test]
fn every_lesson_yields_an_example_and_a_drill_that_answers_every_choice() {
    for lesson in lessons() {
        let question = Question::new(lesson.game, &drill(lesson, 1)).unwrap();
        assert!(lesson.walkthrough(&question).len() > lesson.figures.len(), "{}", lesson.id);
        assert_eq!(question.answers[0].technique, lesson.skill().unwrap_or(lesson.technique));
        assert_eq!(question.mark(question.right_choices(0)[0]), Some(Reply::Right(0)), "{}", lesson.id);
        let mut wrong = 0;
        for choice in every_choice(&question) {
            let reply = question.mark(choice).unwrap();
            wrong += usize::from(matches!(reply, Reply::Wrong(_)));
            if let Reply::Wrong(page) | Reply::Aside(page) = reply {
                assert!(
                    page.text.to_string().ends_with(['.', '?']) && page.length(1) <= 125,
                    "{}: {}",
                    lesson.id,
                    page.text
                );
            }
        }
        assert!(wrong > 0, "{}", lesson.id);
    }
}

const EASY: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

fn said(question: &Question, cell: Cell, digit: u8) -> String {
    let spell = |page: Page| spell_out(&page.text, |symbol| (symbol + 1).to_string());
    match question.mark(Choice::of(cell, SymbolSet::of(digit - 1))).unwrap() {
        Reply::Right(_) => "right".into(),
        Reply::Wrong(page) => spell(page),
        Reply::Aside(page) => format!("({})", spell(page)),
    }
}

fn asked(technique: &str) -> Question {
    let drill = drills::at(GameId::Sudoku, EASY, "", technique, &mut Budget::default()).unwrap();
    Question::new(GameId::Sudoku, &drill).unwrap()
}

#[test]
fn a_wrong_answer_is_told_what_is_wrong_with_it() {
    let hidden = asked("hidden-single");
    assert_eq!(said(&hidden, 5, 8), "right");
    assert!(said(&hidden, 2, 7).starts_with("7 cannot go in r1c3: row 1 already has it, at r1c5"));
    assert!(said(&hidden, 2, 4).starts_with("4 fits r1c3, but is not forced: in "));
    let naked = asked("naked-single");
    assert_eq!(said(&naked, 40, 5), "right");
    assert!(said(&naked, 2, 4).ends_with("the cell could also be 1 or 2."));
    assert!(said(&naked, 5, 8).starts_with("(r1c6 is 8, well spotted!"), "a true move is no mistake");
}

#[test]
fn a_board_shows_only_the_candidates_that_its_step_needs() {
    let shown = |id: &str| {
        let question = Question::new(GameId::Sudoku, &drill(Lesson::find(id).unwrap(), 2)).unwrap();
        let sets = notes::to_explain(question.position.typed().unwrap(), &question.answers[0]);
        sets.into_iter().fold(SymbolSet::EMPTY, |all, set| all | set).len()
    };
    assert_eq!(["scanning", "hidden-single", "naked-single", "pointing", "x-wing"].map(shown), [0, 0, 1, 1, 1]);
}

#[test]
fn a_given_position_of_any_game_becomes_the_same_question() {
    for id in ["pointing", "thermo", "queens-confinement", "link-only-way"] {
        let lesson = Lesson::find(id).unwrap();
        let found = drill(lesson, 3);
        let given = drills::at(lesson.game, &found.puzzle, &found.moves, lesson.technique, &mut Budget::default());
        assert!(given.unwrap().answers.contains(&found.answers[0]), "{id}");
    }
    assert!(drills::at(GameId::Sudoku, EASY, "", "no-such-step", &mut Budget::default()).is_err());
}

#[test]
fn scanning_shows_the_line_from_a_value_to_the_cell_that_it_rules_out_and_then_the_value_proved() {
    let question = asked("hidden-single");
    let (board, step) = (question.position.typed().unwrap(), &question.answers[0]);
    // The 7 at r1c5 rules out r1c3.
    let marks = [Mark::Cell(4, Role::Pattern), Mark::Candidate(2, 6, Role::Removed)];
    assert_eq!(notes::sight_lines(board, step, &marks), [2, 3, 4].map(|cell| Mark::Cell(cell, Role::Area)));
    let [(cell, symbol)] = notes::proved(step, &step.pages.last().unwrap().marks)[..] else { panic!("{step:?}") };
    assert_eq!(question.right_choices(0), [Choice::of(cell, SymbolSet::of(symbol))]);
}
