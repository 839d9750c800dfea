//! The generator, the solver, the grader, the designer and links all say the same of a puzzle.

use super::generate::{deal, options, try_deal};
use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::formats::{self, link};
use crate::engine::game::{Deal, Game};
use crate::engine::grid::moves::GridMove;
use crate::engine::jobs::design::{Task, Verdict};
use crate::engine::jobs::{self, Request, Response};
use crate::engine::recipe::{Level, Recipe, Seed};
use crate::engine::rng::Rng;
use crate::engine::variant::Variant;

/// Follows the puzzle's link, as a friend would, and judges what it holds.
fn assert_agreed(game: GameId, deal: &Deal) {
    let address = format!("https://example.org/{}", link::fragment(game, &deal.puzzle));
    let (game, puzzle) = link::read(&address).unwrap();
    let imported = formats::import(&address, None).unwrap();
    assert_eq!((imported.len(), imported[0].game, &imported[0].puzzle), (1, game, &deal.puzzle));
    let judged = jobs::run(&Request::Judge { game, puzzle }, &mut Budget::default());
    assert_eq!(judged, Ok(Response::Deal(deal.clone())));
}

/// As above, and by the search alone, which shares nothing with the generator's proof.
fn assert_variant_agreed(deal: &Deal) {
    assert_agreed(GameId::Variant, deal);
    let solution = only_solution(Variant::read(&deal.puzzle).unwrap().spec());
    assert_eq!(GridMove::solution(&solution).to_string(), deal.solution, "{}", deal.puzzle);
}

#[test]
fn every_game_size_and_level_is_judged_as_it_was_dealt() {
    for &game in GameId::ALL {
        for format in game.formats() {
            for (seed, &level) in (40..).zip(format.levels) {
                let recipe = Recipe { size: format.size, ..Recipe::new(Seed::Number(seed), level) };
                let deal = game.deal(&recipe, &mut Budget::default()).unwrap();
                assert_eq!(deal.grade.level, level, "{}", deal.puzzle);
                assert_agreed(game, &deal);
            }
        }
    }
}

#[test]
fn any_layout_with_any_options_and_level_is_judged_as_it_was_dealt() {
    let (layouts, others): (Vec<_>, Vec<_>) = options().into_iter().partition(|text| text.starts_with("layout="));
    let shapes: Vec<String> = layouts.into_iter().chain([6, 8, 9, 12].map(|size| format!("size={size}"))).collect();
    let clues = ["givens", "killer", "givens", "greater", "givens", "zero-killer", "kenken", "twin-killer"];
    let (rng, mut made) = (&mut Rng::new(7), 0);
    for (seed, shape) in (0..).zip(shapes.iter().cycle().take(3 * shapes.len())) {
        let text = format!("{shape},{},clues={}", rng.pick(&others).unwrap(), rng.pick(&clues).unwrap());
        let level = *rng.pick(Level::THREE).unwrap();
        // Not every combination has a puzzle, and a small budget passes over the slow ones.
        if let Ok(deal) = try_deal(&text, level, seed, &mut Budget::new(150_000)) {
            assert!(deal.grade.level <= level, "{text}");
            assert_variant_agreed(&deal);
            made += 1;
        }
    }
    assert!(made >= 20, "only {made} combinations gave a puzzle");
}

/// These take the search past its first restart, after which it guesses at single candidates.
#[test]
fn the_holes_of_a_canvas_make_no_second_solution() {
    for (text, seed) in
        [("layout=samurai,clues=killer", 2), ("layout=samurai,anti=knight", 0), ("layout=sohei,diagonals=argyle", 1)]
    {
        let deal = deal(text, Level::Hard, seed);
        assert_variant_agreed(&deal);
        let request = Request::Design { puzzle: deal.puzzle.clone(), task: Task::Verdict, seed };
        let Ok(Response::Verdict(Verdict::One(solution))) = jobs::run(&request, &mut Budget::default()) else {
            panic!("the designer doubts {}", deal.puzzle);
        };
        assert_eq!(GridMove::solution(&solution).to_string(), deal.solution);
    }
}

#[test]
fn a_random_filling_leaves_the_holes_empty() {
    let grid =
        Grid::new("layout=samurai,anti=knight".parse::<super::super::Settings>().unwrap().blank().unwrap()).unwrap();
    for seed in 0..4 {
        let filling = search::fill(&grid, grid.givens(), &mut Rng::new(seed), &mut Budget::default()).found().unwrap();
        assert!(grid.is_filled_by(&filling) && grid.is_solved_by(&filling));
    }
}

#[test]
fn the_largest_grid_is_confirmed_on_a_small_budget() {
    let deal = deal("size=25", Level::Medium, 1);
    assert_eq!(
        GameId::Variant.solve(&*GameId::Variant.open(&deal.puzzle).unwrap(), &mut Budget::new(50_000)),
        Solutions::Unique(deal.solution)
    );
}
