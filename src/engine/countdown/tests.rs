use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::recipe::Seed;

const ROUND: &str = "75 50 6 3 8 2 = 750";

fn after(round: &Round, moves: &str) -> CountdownState {
    let mut state = CountdownState::default();
    moves.split_whitespace().for_each(|action| state.apply(round, action.parse().unwrap()).unwrap());
    state
}

fn hint(round: &Round, state: &CountdownState) -> Step {
    Countdown::steps(round, state, Ask::default(), &mut Budget::default()).remove(0)
}

/// Shares nothing with the solver.
fn reaches(total: i64, tiles: &[i64], more: usize, target: i64) -> bool {
    total == target
        || more > 0
            && (0..tiles.len()).any(|index| {
                let (tile, rest) = (tiles[index], [&tiles[..index], &tiles[index + 1..]].concat());
                let quotient = if total % tile == 0 { total / tile } else { -1 };
                let totals = [total + tile, total - tile, total * tile, quotient];
                totals.into_iter().any(|total| total >= 0 && reaches(total, &rest, more - 1, target))
            })
}

#[test]
fn rounds_keep_their_promises() {
    for seed in 0..200 {
        let deal =
            GameId::Countdown.deal(&Recipe::new(Seed::Number(seed), Level::Easy), &mut Budget::default()).unwrap();
        let round = Countdown::read(&deal.puzzle).unwrap();
        let (large, small) = round.tiles.split_at(2);
        assert!(large[0] != large[1] && large.iter().all(|tile| [25, 50, 75, 100].contains(tile)));
        assert!(
            small.iter().all(|tile| (1..=10).contains(tile) && small.iter().filter(|&same| same == tile).count() <= 2)
        );
        let solved = after(&round, &deal.solution);
        let fewest = solved.tiles_used();
        assert!([3..=3, 3..=4, 4..=4, 4..=5, 5..=5, 5..=6, 6..=6][seed as usize % 7].contains(&fewest), "{round}");
        assert!(solved.status(&round) == Status::Won && (100..=999).contains(&round.target));
        assert_eq!(Countdown::grade(&round, &mut Budget::default()).unwrap(), deal.grade);
        for first in 0..6 {
            let mut tiles = round.tiles.map(|tile| tile as i64).to_vec();
            assert!(!reaches(tiles.remove(first), &tiles, fewest - 2, round.target as i64), "{round}");
        }
        let mut state = CountdownState::default();
        while state.status(&round) == Status::Playing {
            let step = hint(&round, &state);
            assert!((1..=3).contains(&step.pages.len()));
            state.apply(&round, step.action.parse().unwrap()).unwrap();
            assert_eq!(Countdown::mistake(&round, &state, &solved), None);
        }
        assert_eq!(state, solved);
    }
}

#[test]
fn illegal_tiles_are_refused() {
    let round = Countdown::read(ROUND).unwrap();
    let legal = |moves| {
        (0..6).filter(|&tile| after(&round, moves).allows(&round, CountdownMove::Tile(tile))).collect::<Vec<_>>()
    };
    assert_eq!(legal(""), [0, 1, 2, 3, 4, 5]);
    assert!(legal("T2").is_empty());
    assert_eq!(legal("T2 -"), [3, 5]);
    assert_eq!(legal("T0 /"), [3]);
    assert_eq!(after(&round, "T2 + T0 * T3").total(), Some(243));
    assert_eq!(after(&round, "T2 - T3 - T5 + - + T4").total(), Some(9));
}

#[test]
fn taking_back_a_number_leaves_its_operator_armed() {
    let round = Countdown::read(ROUND).unwrap();
    let state = after(&round, "T0 + T1 B");
    assert_eq!((state.armed(), state.total(), state.is_used(1)), (Some(Operator::Add), Some(75), false));
    assert_eq!(after(&round, "T0 + T1 B B").sequence(), [Token::Tile(0)]);
}

#[test]
fn a_round_ends_on_the_target_or_by_giving_up() {
    let round = Countdown::read(ROUND).unwrap();
    let Solutions::Unique(moves) = Countdown::solve(&round, &mut Budget::default()) else { panic!("unsolved") };
    let solved = after(&round, &moves_text(&moves));
    assert_eq!(solved.text(&round, Operator::key), "8 + 2 * 75");
    assert_eq!(solved.text(&round, Operator::sign), "8 + 2 × 75");
    let remark = |moves| Countdown::remark(&round, &after(&round, moves), &solved);
    assert_eq!(remark("T0 + T1 * T2").unwrap(), "tiles-3-3");
    assert_eq!(remark("T0 +T1 *T3 *T5").unwrap(), "tiles-4-3");
    assert_eq!((after(&round, "T0 G").status(&round), remark("T0 G")), (Status::GaveUp, None));
    assert!(!solved.allows(&round, CountdownMove::TakeBack) && !solved.allows(&round, CountdownMove::GiveUp));
}

#[test]
fn hints_reason_back_and_dead_ends_are_mistakes() {
    let round = Countdown::read(ROUND).unwrap();
    let step = hint(&round, &after(&round, "T0 +"));
    let texts: Vec<String> = step.pages.iter().map(|page| page.text.to_string()).collect();
    let expected = [
        "It takes 2 more tiles. Work back from the target: 750 divides exactly by 6, so you need 125.",
        "125 is 50 more than 75, so you need 75.",
        "You already have 75, so add 50 to make 125.",
    ];
    assert_eq!(texts, expected);
    assert_eq!(step.action, "+T1");
    let mistake = Countdown::mistake(&round, &after(&round, "T0 *T1 *T2 *T4"), &CountdownState::default());
    assert!(mistake.unwrap().text.starts_with("750 can no longer be reached from 180000"));
    let hopeless = Countdown::read("1 1 2 2 3 3 = 999").unwrap();
    assert_eq!(Countdown::solve(&hopeless, &mut Budget::default()), Solutions::None);
    assert_eq!(Countdown::solve(&round, &mut Budget::new(1)), Solutions::Unknown);
}

#[test]
fn the_armed_operator_is_part_of_the_position() {
    // From 100, only adding gets there.
    let round = Countdown::read("100 25 1 1 1 1 = 129").unwrap();
    let mistake = |moves| Countdown::mistake(&round, &after(&round, moves), &CountdownState::default());
    assert_eq!((mistake("T0"), mistake("T0 +")), (None, None));
    let page = mistake("T0 *").unwrap();
    assert_eq!(page.text, "129 can be reached from 100, but not with × next. Choose another operator.");
    assert_eq!(page.marks, [Mark::Cell(8, Role::Removed)]);
    assert_eq!(mistake("T0 * T1 +").unwrap().marks, [Mark::Cell(1, Role::Removed)]);

    // Adding 25 is shorter, but a hint goes on from what the player has chosen.
    let round = Countdown::read("100 25 1 1 1 1 = 125").unwrap();
    assert_eq!(hint(&round, &after(&round, "T0")).action, "+T1");
    assert_eq!(hint(&round, &after(&round, "T0 *")).action, "*T2");
}

#[test]
fn moves_round_trip_and_corrupt_ones_are_refused() {
    for text in ["T5", "+", "-", "*T0", "/T3", "B", "G"] {
        assert_eq!(text.parse::<CountdownMove>().unwrap().to_string(), text);
    }
    let mut position = GameId::Countdown.open(ROUND).unwrap();
    assert!(["+", "+T1", "B"].iter().all(|early| position.play(early).is_err()));
    position.play_all("T2 -").unwrap();
    let before = position.duplicate();
    for corrupt in ["", "T", "T6", "T2", "T0", "/T4", "++", "+B", "×", "T-1"] {
        assert!(position.play(corrupt).is_err() && position.same_as(&*before), "{corrupt}");
    }
}

#[test]
fn bad_rounds_and_recipes_are_refused_with_the_reason() {
    let cases = [
        ("75 50", "\"=\""),
        ("1 2 3 = 100", "not 3"),
        ("0 1 2 3 4 5 = 100", "\"0\""),
        ("1 2 3 4 5 6 = 1000", "\"1000\""),
    ];
    for (text, reason) in cases {
        assert!(Countdown::read(text).unwrap_err().to_string().contains(reason), "{text}");
    }
    let plain = Recipe::new(Seed::Number(1), Level::Easy);
    for recipe in [
        Recipe { size: Some(6), ..plain.clone() },
        Recipe { symmetric: true, ..plain.clone() },
        Recipe { level: Level::Hard, ..plain },
    ] {
        assert!(
            GameId::Countdown
                .deal(&recipe, &mut Budget::default())
                .unwrap_err()
                .to_string()
                .starts_with("Countdown has no")
        );
    }
}
