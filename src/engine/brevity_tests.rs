//! In every game the tutor's steps are short, and where it has none a reveal carries on.

use super::budget::Budget;
use super::catalogue::GameId;
use super::game::{Ask, Solutions, Status};
use super::position::Position;
use super::recipe::{Recipe, Seed};
use super::step::{LONGEST_STEP, REVEAL, Step, spell_out};
use super::text::testing::assert_translatable;

/// Arto Inkala's puzzle of 2012, which short arguments cannot finish.
const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn start_and_end(game: GameId, puzzle: &str) -> [Box<dyn Position>; 2] {
    let [start, mut end] = [0, 1].map(|_| game.open(puzzle).unwrap());
    let (Solutions::Unique(moves) | Solutions::Many(moves, _)) = game.solve(&*start, &mut Budget::default()) else {
        panic!("{puzzle} has no solution")
    };
    end.play_all(&moves).unwrap();
    [start, end]
}

fn assert_short(step: &Step) {
    assert_translatable(step);
    let pages: Vec<String> = step.pages.iter().map(|page| page.text.to_string()).collect();
    let text = spell_out(&pages.join(" "), |_| "7".into());
    assert!(text.chars().count() <= LONGEST_STEP, "{text}");
}

/// Follows the tutor to the end, and gives the ids of its steps.
fn follow(game: GameId, puzzle: &str) -> Vec<String> {
    let ([mut position, solved], mut ids) = (start_and_end(game, puzzle), Vec::new());
    while position.status() == Status::Playing {
        let ask = Ask { all: ids.len() % 200 == 10, unique: true, near: None };
        let steps = game.steps(&*position, ask, &mut Budget::default());
        steps.iter().for_each(assert_short);
        let step = steps.into_iter().next().or_else(|| position.reveal(&*solved)).expect(puzzle);
        position.play(&step.action).unwrap();
        assert!(game == GameId::Countdown || position.mistake(&*solved).is_none(), "{step:?}");
        ids.push(step.technique);
    }
    ids
}

fn hardest(game: GameId) -> String {
    let level = *game.formats()[0].levels.last().unwrap();
    game.deal(&Recipe::new(Seed::Number(1), level), &mut Budget::default()).unwrap().puzzle
}

#[test]
fn the_hardest_level_of_every_game_is_told_in_short_steps() {
    for &game in GameId::ALL {
        assert!(follow(game, &hardest(game)).iter().all(|id| id != REVEAL), "{game}");
    }
}

#[test]
fn a_puzzle_with_no_short_proof_is_finished_with_a_few_reveals() {
    let reveals = follow(GameId::Sudoku, INKALA).iter().filter(|id| *id == REVEAL).count();
    assert!((1..=5).contains(&reveals), "{reveals} reveals");
}

#[test]
fn a_reveal_is_true_new_and_says_what_it_is() {
    for game in [GameId::Sudoku, GameId::Queens, GameId::Link] {
        let [mut position, solved] = start_and_end(game, &hardest(game));
        for _ in 0..5 {
            let (step, before) = (position.reveal(&*solved).unwrap(), position.duplicate());
            assert_translatable(&step);
            assert!(step.pages[0].text.contains("This is a reveal, not a deduction"), "{step:?}");
            position.play(&step.action).unwrap();
            assert!(!position.same_as(&*before) && position.mistake(&*solved).is_none(), "{step:?}");
        }
    }
}
