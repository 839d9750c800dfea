use super::board::beside;
use super::colours::hue_gap;
use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::corpus;
use crate::engine::recipe::Seed;

/// Its queens are in cells 1, 7, 8 and 14.
const SMALL: &str = "AABB/CABB/CCDB/CDDD";

fn deal(seed: u64, level: Level) -> Deal {
    GameId::Queens.deal(&Recipe::new(Seed::Number(seed), level), &mut Budget::default()).unwrap()
}

fn after(board: &Board, moves: &str) -> QueensState {
    let mut state = Queens::start(board);
    moves.split_whitespace().for_each(|action| state.apply(&action.parse().unwrap()).unwrap());
    state
}

/// Follows the hints, checking each against the solution. Returns them if they win.
fn follow_hints(board: &Board, mut state: QueensState, solved: &QueensState) -> Option<Vec<Step>> {
    let mut taken = Vec::new();
    while Queens::status(board, &state) == Status::Playing {
        let step = Queens::steps(board, &state, Ask::default(), &mut Budget::default()).pop()?;
        let before = state.clone();
        state.apply(&step.action.parse().unwrap()).unwrap();
        assert!(state != before && Queens::mistake(board, &state, solved).is_none(), "{board}: {step:?}");
        assert!(step.look.marks.iter().all(|mark| matches!(mark, Mark::Cell(_, Role::Area))));
        assert!(step.pages.iter().all(|page| !page.marks.is_empty()));
        taken.push(step);
    }
    Some(taken)
}

/// Counts row by row, sharing nothing with the solvers.
fn count_naively(board: &Board, queens: &mut Vec<usize>) -> usize {
    let (size, row) = (board.size(), queens.len());
    if row == size {
        return 1;
    }
    let mut count = 0;
    for cell in row * size..(row + 1) * size {
        let apart = queens.last().is_none_or(|last| (last % size).abs_diff(cell % size) > 1);
        if apart && queens.iter().all(|&other| other % size != cell % size && board.region(other) != board.region(cell))
        {
            queens.push(cell);
            count += count_naively(board, queens);
            queens.pop();
        }
    }
    count
}

fn check_regions(board: &Board) {
    let (size, colours) = (board.size(), board.colours());
    for region in 0..size {
        let cells: Vec<usize> = (0..size * size).filter(|&cell| board.region(cell) == region).collect();
        let mut reached = vec![cells[0]];
        while let Some(&next) =
            cells.iter().find(|cell| !reached.contains(*cell) && beside(size, **cell).any(|by| reached.contains(&by)))
        {
            reached.push(next);
        }
        assert!(reached.len() == cells.len() && cells.len() >= 2 && cells.len() * 100 <= size * size * 40, "{board}");
        assert!(!colours[..region].contains(&colours[region]), "{board}");
        let mut neighbours = cells.iter().flat_map(|&cell| beside(size, cell)).map(|cell| board.region(cell));
        assert!(neighbours.all(|other| other == region || hue_gap(colours[other], colours[region]) >= 2), "{board}");
    }
}

fn check_level(level: Level, sizes: [usize; 2], hardest: &[&str]) {
    let mut seen = [false; 2];
    for seed in 0..200 {
        let deal = deal(seed, level);
        let board = Queens::read(&deal.puzzle).unwrap();
        seen[sizes.iter().position(|&size| size == board.size()).unwrap()] = true;
        check_regions(&board);
        assert_eq!(
            Queens::solve(&board, &mut Budget::default()),
            Solutions::Unique(vec![deal.solution.parse().unwrap()])
        );
        if board.size() < 10 || seed < 20 {
            assert_eq!(count_naively(&board, &mut Vec::new()), 1);
        }
        assert_eq!(Queens::grade(&board, &mut Budget::default()).unwrap(), deal.grade);
        assert!(deal.grade.level == level && hardest.contains(&deal.grade.hardest.as_str()));
        let steps = follow_hints(&board, Queens::start(&board), &after(&board, &deal.solution)).unwrap();
        let rung = |id: &str| Technique::ALL.iter().position(|technique| technique.id() == id).expect("no what-ifs");
        assert_eq!(steps.iter().map(|step| rung(&step.technique)).max(), Some(rung(&deal.grade.hardest)));
        assert!(steps.iter().all(|step| (1..=3).contains(&step.pages.len())));
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn easy_boards_keep_their_promises() {
    check_level(Level::Easy, [6, 7], &["confinement"]);
}

#[test]
fn medium_boards_keep_their_promises() {
    check_level(Level::Medium, [8, 9], &["blocking"]);
}

#[test]
fn hard_boards_keep_their_promises() {
    check_level(Level::Hard, [10, 11], &["locked-pair", "locked-set"]);
}

#[test]
fn a_seed_always_gives_the_same_board() {
    assert_eq!(deal(0, Level::Easy).puzzle, "AAABBB/AAABCB/DDAACC/EFFFCC/EFFFFF/FFFFFF");
}

#[test]
fn what_ifs_finish_boards_beyond_the_levels() {
    let (mut rng, mut budget) = (Rng::new(1), Budget::default());
    let boards = std::iter::repeat_with(|| generate::unique_board(8, 2, &mut rng, &mut budget)).flatten();
    for (board, queens) in boards.filter(|(board, _)| grade_without_trials(board).is_none()).take(10) {
        let solved = after(&board, &QueensMove::all(queens.iter(), Marking::Queen).to_string());
        let steps = follow_hints(&board, Queens::start(&board), &solved).unwrap();
        assert!(steps.iter().any(|step| step.technique == "trial"));
    }
}

#[test]
fn hints_build_on_the_players_marks_and_all_are_sound() {
    for seed in 0..20 {
        let deal = deal(seed, Level::Medium);
        let board = Queens::read(&deal.puzzle).unwrap();
        let solved = after(&board, &deal.solution);
        let mut state = Queens::start(&board);
        state.apply(&QueensMove::all(solved.marked(Marking::Empty).iter().step_by(3), Marking::Cross)).unwrap();
        for step in Queens::steps(&board, &state, Ask { all: true, ..Ask::default() }, &mut Budget::default()) {
            let action: QueensMove = step.action.parse().unwrap();
            assert!(action.0.iter().all(|&(cell, _)| state.marking(cell) == Marking::Empty));
            assert_eq!(Queens::mistake(&board, &after(&board, &step.action), &solved), None);
        }
        assert!(follow_hints(&board, state, &solved).is_some());
    }
}

#[test]
fn conflicts_crosses_and_wins_follow_the_rules() {
    let board = Queens::read(SMALL).unwrap();
    for (moves, conflicts) in [("Q0,Q3", [0, 3]), ("Q0,Q12", [0, 12]), ("Q1,Q4", [1, 4]), ("Q2,Q11", [2, 11])] {
        assert_eq!(after(&board, moves).conflicts(&board), conflicts);
    }
    assert_eq!(after(&board, "Q2 X0").automatic_crosses(&board), [1, 3, 5, 6, 7, 10, 11, 14]);
    assert_eq!(Queens::status(&board, &after(&board, "Q1,Q7,Q8,Q15")), Status::Playing);
    let solved = after(&board, "Q1,Q7,Q8,Q14 X0");
    assert_eq!((Queens::status(&board, &solved), solved.columns(&board)), (Status::Won, vec![1, 3, 0, 2]));
    let mistake = |moves| Queens::mistake(&board, &after(&board, moves), &solved).map(|page| page.text);
    assert_eq!(mistake("Q1 X0"), None);
    assert_eq!(mistake("Q0").unwrap(), "A queen does not belong in r1c1.");
    assert_eq!(mistake("X7").unwrap(), "An X rules out a queen that is needed, in r2c4.");
}

#[test]
fn taps_cycle_and_drags_paint() {
    let state = after(&Queens::read(SMALL).unwrap(), "X1,Q2");
    assert_eq!([0, 1, 2].map(|cell| state.tap(cell).to_string()), ["X0", "Q1", "E2"]);
    assert_eq!(state.paint(&[0, 1, 2, 3, 0]).unwrap().to_string(), "X0,X3");
    assert_eq!(state.paint(&[1, 2, 3]).unwrap().to_string(), "E1");
    assert_eq!(state.paint(&[2, 1]), None);
}

#[test]
fn moves_round_trip_and_corrupt_ones_are_refused() {
    assert_eq!("X3,E4,Q12".parse::<QueensMove>().unwrap().to_string(), "X3,E4,Q12");
    let mut position = GameId::Queens.open(SMALL).unwrap();
    for corrupt in ["", "Q", "Z1", "Q1,", "Q-1", "Q1,Q16", "é1", "Q99999999999999999999"] {
        assert!(position.play(corrupt).is_err(), "{corrupt}");
        assert!(position.same_as(&*GameId::Queens.open(SMALL).unwrap()));
    }
}

#[test]
fn bad_boards_and_recipes_are_refused_with_the_reason() {
    for (text, reason) in
        [("", "not 1"), ("AB1", "\"1\""), ("AABB/CAB/CCDB/CDDD", "row 2 has 3"), ("AAAA/AAAA/BBBB/CCCC", "not 3")]
    {
        assert!(Queens::read(text).unwrap_err().to_string().contains(reason), "{text}");
    }
    let easy = Recipe::new(Seed::Number(1), Level::Easy);
    let deal = |recipe| GameId::Queens.deal(&recipe, &mut Budget::default()).map_err(|error| error.to_string());
    assert_eq!(deal(Recipe { size: Some(7), ..easy.clone() }).unwrap().puzzle.split('/').count(), 7);
    assert_eq!(deal(Recipe { size: Some(9), ..easy.clone() }).unwrap_err(), "Easy Queens is 6x6 to 7x7, not 9x9.");
    assert_eq!(deal(Recipe { variant: Some("size=6".into()), ..easy.clone() }).unwrap_err(), "Queens has no variants.");
    assert!(GameId::Queens.deal(&easy, &mut Budget::new(3)).is_err());
    assert_eq!(Queens::solve(&Queens::read(SMALL).unwrap(), &mut Budget::new(0)), Solutions::Unknown);
    assert_eq!(Queens::solve(&Queens::read("ABCC/CCCC/DDDD/DDDD").unwrap(), &mut Budget::default()), Solutions::None);
}

#[test]
#[ignore = "corpus"]
fn corpus_counts_agree_and_hints_finish() {
    let (records, mut unique, mut finished) = (corpus::records("games/queens.jsonl"), 0, 0);
    for record in &records {
        let rows: Vec<String> = serde_json::from_value(record["grid"].clone()).unwrap();
        let board = Queens::read(&rows.join("/")).unwrap();
        assert!(board.colours().iter().all(|&colour| colour < Board::PALETTE));
        match Queens::solve(&board, &mut Budget::default()) {
            Solutions::Unique(moves) => {
                let solved = after(&board, &moves[0].to_string());
                assert_eq!(record["solution"], serde_json::json!(solved.columns(&board)), "{}", record["name"]);
                if board.size() <= 11 {
                    unique += 1;
                    finished += usize::from(follow_hints(&board, Queens::start(&board), &solved).is_some());
                }
            }
            Solutions::Many(first, second) => {
                assert!(record["solutions"] == 2 && first != second, "{}", record["name"])
            }
            other => panic!("{}: {other:?}", record["name"]),
        }
    }
    println!("hints finished {finished} of {unique}");
    assert!(records.len() == 480 && unique == 345 && finished >= 340);
}
