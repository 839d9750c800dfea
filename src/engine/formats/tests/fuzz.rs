//! Seeded mutations of good texts, held to the checks of [`crate::fuzz`].

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::*;
use crate::engine::game::Ask;
use crate::engine::grid::arbitrary::draw;
use crate::engine::grid::layouts::Layout;
use crate::engine::recipe::{Level, Recipe, Seed};
use crate::engine::rng::Rng;
use crate::fuzz::{mutate, puzzles};

/// `GRIDLINGS_FUZZ=100` runs a hundred times as long.
fn rounds(usual: usize) -> usize {
    usual * std::env::var("GRIDLINGS_FUZZ").map_or(1, |factor| factor.parse().unwrap())
}

fn survives<T>(text: &str, attempt: &dyn Fn() -> T) {
    assert!(catch_unwind(AssertUnwindSafe(attempt)).is_ok(), "panicked on {text:?}");
}

fn samples() -> Vec<String> {
    let (mut rng, mut samples) = (Rng::new(6), samples::all());
    for grid in std::iter::repeat_with(|| round_trips::any_fpuzzle(&mut rng)).filter(|grid| grid.size() <= 6).take(4) {
        samples.extend([export::fpuzzles_json(&grid).unwrap(), export::fpuzzles_link(&grid).unwrap()]);
    }
    samples
}

#[test]
fn mutated_imports() {
    let (mut rng, rules) = (Rng::new(7), GridSpec { values: (0..9).collect(), ..GridSpec::blank(9, Layout::Single) });
    for sample in samples() {
        assert!(import(&sample, None).is_ok(), "{:?}\n{sample}", import(&sample, None));
        for round in 0..rounds(600) {
            let text = mutate(&sample, &mut rng);
            survives(&text, &|| puzzles::import(&text, (round % 5 == 0).then_some(&rules)));
        }
    }
}

#[test]
fn mutated_bytes_links_and_settings() {
    let mut rng = Rng::new(8);
    let specs = own::tests::any_spec();
    let fragment = link::fragment(GameId::Countdown, "75 50 6 3 8 2 = 750");
    for _ in 0..rounds(2000) {
        let bytes: Vec<u8> =
            (0..rng.below(12)).map(|_| [0, 0xFF, 0xFE, 0xEF, 0xBB, 0xBF, 0xD8, 0x85, b'1'][rng.below(9)]).collect();
        survives(&format!("{bytes:?}"), &|| puzzles::file(&bytes));
        let text = mutate(&fragment, &mut rng);
        assert!(link::read(&text).is_err() || link::read(&text) == link::read(&fragment), "{text}");
        let text = mutate(&own::write(&draw(&specs, &mut rng)), &mut rng);
        survives(&text, &|| (puzzles::import(&text, None), puzzles::variant(&text)));
        let text = mutate("size=6,blocks=2x3,values=0 - 5,anti=knight,diagonals=main,layout=single", &mut rng);
        survives(&text, &|| puzzles::settings(&text));
    }
}

#[test]
fn mutated_puzzles_and_moves_of_every_game() {
    let mut rng = Rng::new(9);
    for &game in GameId::ALL {
        let variant = (game.id() == "variant").then(|| "size=6,clues=killer".into());
        let recipe = Recipe { variant, ..Recipe::new(Seed::Number(1), Level::Easy) };
        let deal = game.deal(&recipe, &mut Budget::default()).unwrap();
        let start = game.open(&deal.puzzle).unwrap();
        let hints = game.steps(&*start, Ask { all: true, ..Ask::default() }, &mut Budget::default());
        let moves: Vec<&str> =
            hints.iter().map(|step| step.action.as_str()).take(3).chain([deal.solution.as_str()]).collect();
        for _ in 0..rounds(500) {
            let text = mutate(&deal.puzzle, &mut rng);
            survives(&text, &|| puzzles::game(game.id(), &text, ""));
            let text = mutate(&moves[rng.below(moves.len())..].join(" "), &mut rng);
            survives(&text, &|| puzzles::play(&*start, &text));
        }
    }
}
