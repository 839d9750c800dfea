use std::ops::RangeInclusive;

use super::bank::BANK;
use super::drills::drill;
use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::game::{Ask, Solutions, Status};
use crate::engine::grid::Candidates;
use crate::engine::grid::techniques::tests::teach;
use crate::engine::grid::techniques::{self, Technique, Toolkit};
use crate::engine::recipe::Seed;
use crate::engine::step::Mark;

fn recipe(seed: u64, size: u8, level: Level) -> Recipe {
    Recipe { size: Some(size), ..Recipe::new(Seed::Number(seed), level) }
}

/// Deals a puzzle, and checks that it is unique, that its solution wins and that its grade is the grader's.
fn fair(recipe: &Recipe) -> (Grid, Grade) {
    let deal = GameId::Sudoku.deal(recipe, &mut Budget::default()).unwrap();
    let mut position = GameId::Sudoku.open(&deal.puzzle).unwrap();
    assert_eq!(
        GameId::Sudoku.solve(&*position, &mut Budget::default()),
        Solutions::Unique(deal.solution.clone()),
        "{}",
        deal.puzzle
    );
    position.play_all(&deal.solution).unwrap();
    assert_eq!(position.status(), Status::Won);
    assert_eq!(GameId::Sudoku.grade(&deal.puzzle, &mut Budget::default()).as_ref(), Ok(&deal.grade));
    let is_blank = |letter| letter == '.';
    assert!(!recipe.symmetric || deal.puzzle.chars().map(is_blank).eq(deal.puzzle.chars().rev().map(is_blank)));
    (Sudoku::read(&deal.puzzle).unwrap(), deal.grade)
}

fn clues(grid: &Grid) -> usize {
    grid.givens().iter().flatten().count()
}

#[test]
fn every_level_meets_its_band_clues_and_rating() {
    let windows: [(RangeInclusive<u32>, RangeInclusive<usize>, RangeInclusive<u8>); 5] = [
        (100..=299, 32..=44, 10..=23),
        (300..=399, 26..=30, 26..=28),
        (400..=599, 25..=29, 30..=36),
        (600..=799, 25..=29, 38..=44),
        (800..=899, 24..=27, 45..=85),
    ];
    for (&level, (band, clue_window, ratings)) in Level::FIVE.iter().zip(windows) {
        let (mut scores, mut rated) = (0, Vec::new());
        for seed in 0..220 {
            let (grid, grade) = fair(&Recipe { symmetric: seed >= 200, ..recipe(seed, 9, level) });
            let (score, rating) = (grade.score.unwrap(), grade.rating.unwrap());
            assert_eq!(grade.level, level);
            assert!(band.contains(&score) && clue_window.contains(&clues(&grid)) && ratings.contains(&rating));
            assert!(level != Level::Easy || clues(&grid) == 44 - 2 * (seed as usize % 7));
            assert!(teach(&grid) < Technique::Trial, "{}", text(grid.givens()));
            if seed < 200 {
                scores += score;
                rated.push(rating);
            }
        }
        rated.sort_unstable();
        println!("{level:?}: mean score {}, ratings {} / {} / {}", scores / 200, rated[0], rated[100], rated[199]);
    }
}

#[test]
fn each_level_of_a_small_size_has_its_blanks_a_floor_and_a_ceiling() {
    use Technique::*;
    let four: [([usize; 7], &[Technique]); 3] = [
        ([4, 4, 4, 5, 5, 5, 5], &[LastValue]),
        ([6, 6, 7, 7, 7, 8, 8], &[LastValue]),
        ([9, 10, 10, 11, 11, 12, 12], &[HiddenSingle]),
    ];
    let six: [([usize; 7], &[Technique]); 3] = [
        ([7, 8, 9, 10, 11, 12, 13], &[LastValue]),
        ([15, 16, 17, 18, 19, 20, 21], &[HiddenSingle]),
        ([22, 23, 23, 24, 25, 25, 26], &[Pointing, Claiming, NakedPair]),
    ];
    for (size, levels) in [(4, four), (6, six)] {
        for (&level, (blanks, hardest)) in Level::THREE.iter().zip(levels) {
            for seed in 0..60 {
                let (grid, grade) = fair(&recipe(seed, size, level));
                assert_eq!((grid.area() - clues(&grid), grade.level), (blanks[seed as usize % 7], level));
                assert!(hardest.contains(&teach(&grid)), "{level:?}: {}", text(grid.givens()));
            }
            for seed in 0..7 {
                let (grid, grade) = fair(&Recipe { symmetric: true, ..recipe(seed, size, level) });
                assert!(grade.level == level && hardest.contains(&teach(&grid)));
            }
        }
    }
}

#[test]
fn a_small_grid_that_singles_cannot_finish_is_hard_however_full() {
    let fullest = (0..20).map(|seed| {
        let (grid, _) = fair(&recipe(seed, 6, Level::Hard));
        let mut stuck = Candidates::new(&grid, grid.givens());
        techniques::run(&grid, &mut stuck, Toolkit::SINGLES, &mut Budget::default());
        grid.with_givens(stuck.entries().clone())
    });
    let fullest = fullest.max_by_key(clues).unwrap();
    assert!(clues(&fullest) >= 16, "its blanks alone would make it Hard");
    assert_eq!(Sudoku::grade(&fullest, &mut Budget::default()).unwrap().level, Level::Hard);
}

#[test]
fn a_puzzle_can_be_asked_for_by_technique() {
    for technique in Toolkit::CLASSIC.iter() {
        let (grid, grade) = fair(&Recipe { technique: Some(technique.id().into()), ..recipe(1, 9, Level::Easy) });
        assert_eq!((grade.hardest.as_str(), teach(&grid)), (technique.id(), technique));
    }
    for (size, id) in [(9, "x-wing"), (9, "last-value"), (6, "pointing"), (4, "hidden-single")] {
        let recipe = Recipe { technique: Some(id.into()), symmetric: true, ..recipe(2, size, Level::Easy) };
        assert_eq!(fair(&recipe).1.hardest, id);
    }
}

#[test]
fn every_classic_technique_has_fresh_drills_in_which_it_is_the_easiest_move() {
    for technique in Toolkit::CLASSIC.iter() {
        let drills = [3, 4].map(|seed| drill(technique.id(), &mut Rng::new(seed), &mut Budget::default()).unwrap());
        assert_ne!(drills[0].puzzle, drills[1].puzzle);
        for drill in drills {
            let mut position = GameId::Sudoku.open(&drill.puzzle).unwrap();
            position.play_all(&drill.moves).unwrap();
            let hint = GameId::Sudoku.steps(&*position, Ask { unique: true, ..Ask::default() }, &mut Budget::default());
            assert_eq!(hint, drill.answers[..1]);
            assert!(drill.answers.iter().all(|answer| answer.technique == technique.id()));
            assert!(hint[0].is_brief(1), "{hint:?}");
        }
    }
}

#[test]
fn an_x_wing_and_a_unique_rectangle_are_drawn_as_rectangles() {
    for id in ["x-wing", "unique-rectangle-1"] {
        let drill = drill(id, &mut Rng::new(0), &mut Budget::default()).unwrap();
        let sides = drill.answers[0].pages[0].marks.iter().filter(|mark| matches!(mark, Mark::Line { .. }));
        let mut ends: Vec<usize> = sides.flat_map(|side| side.cells()).collect();
        ends.sort_unstable();
        let &[top_left, _, top_right, _, bottom_left, _, bottom_right, _] = &ends[..] else { panic!("{id}: {ends:?}") };
        assert!(ends.chunks(2).all(|corner| corner[0] == corner[1]), "{id}: {ends:?}");
        assert_eq!((top_left / 9, top_left % 9, top_right % 9), (top_right / 9, bottom_left % 9, bottom_right % 9));
    }
}

#[test]
fn the_bank_is_what_the_generator_makes() {
    assert_eq!(BANK.lines().count(), super::BANK_SIZE);
    assert_eq!(BANK.lines().next(), super::bank_line(0).ok().as_deref());
    for (id, puzzle) in BANK.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(teach(&Sudoku::read(puzzle).unwrap()).id(), id);
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_the_reason() {
    let refusal =
        |recipe: Recipe, steps| GameId::Sudoku.deal(&recipe, &mut Budget::new(steps)).unwrap_err().to_string();
    let needing = |id: &str, size| Recipe { technique: Some(id.into()), ..recipe(0, size, Level::Easy) };
    assert!(refusal(recipe(0, 5, Level::Easy), 9999).contains("not 5"));
    assert!(refusal(recipe(0, 6, Level::Harder), 9999).contains("no level"));
    assert!(refusal(recipe(0, 9, Level::Hardest), 10).contains("budget"));
    assert!(refusal(needing("guess", 9), 9999).contains("\"guess\" is not a Sudoku technique"));
    assert!(refusal(needing("x-wing", 4), 9999).contains("every 4x4"));
    assert!(refusal(needing("jellyfish", 6), 9999).contains("budget"));

    let unreadable = |text: &str| Sudoku::read(text).err().unwrap().to_string();
    assert!(unreadable("123").contains("has 3"));
    assert!(unreadable("..5.............").contains("Character 3"));
    for unfair in ["11..............", "................"] {
        assert!(GameId::Sudoku.grade(unfair, &mut Budget::default()).unwrap_err().to_string().contains("one solution"));
    }
}
