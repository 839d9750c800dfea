use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::corpus;
use crate::engine::recipe::Seed;

/// Cells count 0 to 15. The pairs can be joined in many ways.
const OPEN: &str = "A..A/..../B..B/C..C";

fn deal(seed: u64, level: Level) -> Deal {
    GameId::Link.deal(&Recipe::new(Seed::Number(seed), level), &mut Budget::default()).unwrap()
}

fn after(board: &Board, moves: &str) -> LinkState {
    let mut state = Link::start(board);
    moves.split_whitespace().for_each(|action| state.apply(board, &action.parse().unwrap()).unwrap());
    state
}

/// Follows the hints, checking each against the solution. Returns them if they win.
fn follow_hints(board: &Board, mut state: LinkState, solved: &LinkState) -> Option<Vec<Step>> {
    let mut taken = Vec::new();
    while Link::status(board, &state) == Status::Playing {
        let step = Link::steps(board, &state, Ask::default(), &mut Budget::default()).pop()?;
        let before = state.clone();
        state.apply(board, &step.action.parse().unwrap()).unwrap();
        assert!(state != before && Link::mistake(board, &state, solved).is_none(), "{board}: {step:?}");
        let lengths = Vec::from_iter(step.pages.iter().map(|page| page.length(1)));
        assert!(
            lengths.iter().all(|&length| length <= super::story::LONGEST_PAGE) && lengths.iter().sum::<usize>() < 1200,
            "{step:?}"
        );
        assert!(!step.pages.is_empty() && step.pages.iter().all(|page| !page.marks.is_empty()));
        for page in step.pages.iter().filter(|page| page.text.contains("short cut")) {
            assert!(page.marks.iter().any(|mark| matches!(mark, Mark::Edge(.., Role::Area))), "{page:?}");
        }
        if state.overlay(board).iter().any(|note| note.1 && !before.overlay(board).contains(note)) {
            assert!(step.pages[step.pages.len() - 1].text.contains("grey line"), "{board}: {step:?}");
        }
        taken.push(step);
    }
    assert!(state.overlay(board).is_empty());
    Some(taken)
}

/// Walks every path, sharing nothing with the solver. Counts the joinings, and those that cover the board.
fn count_naively(board: &Board, pair: usize, cell: usize, used: &mut [bool], counts: &mut [usize; 2]) {
    if cell == board.ends(pair)[1] {
        if pair + 1 < board.pairs() {
            return count_naively(board, pair + 1, board.ends(pair + 1)[0], used, counts);
        }
        counts[0] += 1;
        counts[1] += usize::from((0..board.area()).all(|cell| used[cell] || board.creature(cell).is_some()));
        return;
    }
    for next in Direction::ALL.into_iter().filter_map(|way| board.neighbour(cell, way)) {
        if !used[next] && (board.creature(next).is_none() || next == board.ends(pair)[1]) {
            used[next] = true;
            count_naively(board, pair, next, used, counts);
            used[next] = false;
        }
    }
}

fn naive_counts(board: &Board) -> [usize; 2] {
    let mut counts = [0; 2];
    count_naively(board, 0, board.ends(0)[0], &mut vec![false; board.area()], &mut counts);
    counts
}

fn count(board: &Board) -> Option<usize> {
    // Large boards may answer "unknown", so they get a small budget to keep the tests quick.
    let steps = if board.width() > 9 { 1_000_000 } else { Budget::DEFAULT_STEPS };
    let (count, solutions) = match Link::solve(board, &mut Budget::new(steps)) {
        Solutions::None => (0, vec![]),
        Solutions::Unique(only) => (1, vec![only]),
        Solutions::Many(first, second) => (1 + usize::from(first != second), vec![first, second]),
        Solutions::Unknown => return None,
    };
    assert!(solutions.iter().all(|moves| Link::status(board, &after(board, &moves_text(moves))) == Status::Won));
    Some(count)
}

fn check_level(level: Level, sizes: &[usize], hardest: &str) {
    for seed in 0..200 {
        let deal = deal(seed, level);
        let board = Link::read(&deal.puzzle).unwrap();
        assert!(sizes.contains(&board.width()) && board.height() == board.width() && board.pairs() <= 9);
        let adjacent = |[first, second]: [usize; 2]| board.exits(first).iter().any(|exit| exit.0 == second);
        assert!(!(0..board.pairs()).any(|pair| adjacent(board.ends(pair))));
        assert!(search::has_one_joining(&board, &mut Budget::default()));
        if level == Level::Easy {
            assert_eq!(naive_counts(&board), [1, 1]);
        }
        let solutions = Link::solve(&board, &mut Budget::default()).map(|moves| moves_text(&moves));
        assert_eq!(solutions, Solutions::Unique(deal.solution.clone()));
        assert_eq!(Link::grade(&board, &mut Budget::default()).unwrap(), deal.grade);
        assert_eq!((deal.grade.level, deal.grade.hardest.as_str()), (level, hardest));
        let steps = follow_hints(&board, Link::start(&board), &after(&board, &deal.solution)).unwrap();
        let uses = |id| steps.iter().filter(|step| step.technique == id).count();
        assert!(uses(hardest) > 0 && steps.len() <= board.area() / 2, "{board}: {}", steps.len());
        assert!(uses("trial") <= if level == Level::Hard { MOST_TRIALS } else { 0 }, "{board}");
        assert!(level > Level::Easy || uses("no-touch") == 0);
    }
}

#[test]
fn easy_boards_keep_their_promises() {
    check_level(Level::Easy, &[5, 6], "only-way");
}

#[test]
fn medium_boards_keep_their_promises() {
    check_level(Level::Medium, &[7], "no-touch");
}

#[test]
fn hard_boards_keep_their_promises() {
    check_level(Level::Hard, &[9], "trial");
}

#[test]
fn a_seed_always_gives_the_same_board() {
    assert_eq!(deal(0, Level::Easy).puzzle, "E.EAB/..C../.DA../...D./.CB..");
    let hard = "......C.G/G...A..../F.E....../...FI..../........./..H....C./E......../B.BI...AH/D..D.....";
    assert_eq!(deal(0, Level::Hard).puzzle, hard);
}

#[test]
fn the_counters_agree_with_brute_force() {
    let (mut rng, mut seen) = (Rng::new(1), [0; 4]);
    for round in 0..3000 {
        let (width, height) = (3 + rng.below(3), 3 + rng.below(2));
        let mut ends: Vec<[usize; 2]> =
            rng.permutation(width * height).chunks(2).take(2 + round % 2).map(|two| [two[0], two[1]]).collect();
        let mut board = Board::new(width, height, ends);
        if round % 10 == 0
            && let Some(paths) = generate::paths(5, 3 + rng.below(2), &mut rng)
        {
            ends = paths.iter().map(|path| [path[0], path[path.len() - 1]]).collect();
            board = Board::new(5, 5, ends);
        }
        let [joinings, coverings] = naive_counts(&board);
        assert_eq!(count(&board), Some(coverings.min(2)), "{board}");
        let one_joining = search::has_one_joining(&board, &mut Budget::default());
        assert_eq!(one_joining, [joinings, coverings] == [1, 1], "{board}");
        if let Solutions::Unique(moves) = Link::solve(&board, &mut Budget::default()) {
            // Hints must stay sound where paths do run beside themselves.
            follow_hints(&board, Link::start(&board), &after(&board, &moves_text(&moves)));
        }
        seen[if one_joining { 3 } else { coverings.min(2) }] += 1;
    }
    assert!(seen.iter().all(|&boards| boards >= 20), "{seen:?}");
}

#[test]
fn hints_carry_on_from_the_players_paths() {
    for seed in 0..30 {
        let deal = deal(seed, Level::Medium);
        let board = Link::read(&deal.puzzle).unwrap();
        let (solved, mut state) = (after(&board, &deal.solution), Link::start(&board));
        for pair in (0..board.pairs()).step_by(2) {
            let back: Vec<usize> = solved.strands(pair)[0].iter().rev().copied().collect();
            state.apply(&board, &LinkMove::draw(&board, pair, [&[], &back[..back.len() / 2]])).unwrap();
        }
        for step in Link::steps(&board, &state, Ask { all: true, ..Ask::default() }, &mut Budget::default()) {
            assert_eq!(Link::mistake(&board, &after(&board, &step.action), &solved), None);
        }
        assert!(follow_hints(&board, state, &solved).is_some());
    }
}

#[test]
fn each_page_of_a_forced_run_settles_one_cell_and_crosses_out_its_other_ways() {
    for seed in 0..30 {
        let board = Link::read(&deal(seed, Level::Medium).puzzle).unwrap();
        let all = Ask { all: true, ..Ask::default() };
        for step in Link::steps(&board, &Link::start(&board), all, &mut Budget::default()) {
            let edges = |page: &Page, wanted: Role| -> Vec<usize> {
                let edge = |mark: &Mark| match *mark {
                    Mark::Edge(from, to, role) if role == wanted => Some(board.edge_between(from, to)),
                    _ => None,
                };
                page.marks.iter().filter_map(edge).collect()
            };
            let mut told = 0;
            for page in &step.pages {
                let (drawn, crossed) = (edges(page, Role::Placed), edges(page, Role::Removed));
                let settles = |cell: usize| {
                    drawn[told..].iter().all(|&edge| board.cells_of(edge).contains(&cell))
                        && board.exits(cell).iter().all(|exit| drawn.contains(&exit.1) || crossed.contains(&exit.1))
                };
                assert!(drawn.len() == told || (0..board.area()).any(settles), "{board}: {page:?}");
                told = drawn.len();
            }
            assert_eq!(told, step.action.split(',').count());
        }
    }
}

#[test]
fn wins_and_mistakes_follow_the_rules() {
    let board = Link::read(OPEN).unwrap();
    let short = after(&board, "D0:rrr: D1::lll D2:rrr:");
    assert_eq!((short.pairs_joined(&board), short.cells_covered(&board)), (3, 12));
    assert_eq!((Link::status(&board, &short), short.stranded_cells(&board)), (Status::Playing, vec![4, 5, 6, 7]));
    assert!(after(&board, "D0:rrr:").stranded_cells(&board).is_empty());
    assert_eq!(Link::status(&board, &after(&board, "D0:rrr: D1:urrrd: D2:rurdr:")), Status::Won);
    let solved = after(&board, "D0:drurdru: D1:rrr: D2:rrr:");
    assert_eq!(solved.rows(&board), ["AAAA", "AAAA", "BBBB", "CCCC"]);
    assert_eq!(Link::mistake(&board, &after(&board, "D0:dr:d"), &solved), None);
    let mistake = Link::mistake(&board, &after(&board, "D0:drr:"), &solved).unwrap();
    assert!(mistake.text.contains(symbol_token(0).to_string()) && mistake.marks == [Mark::Edge(5, 6, Role::Removed)]);
}

#[test]
fn crossing_or_clearing_a_path_removes_it() {
    let board = Link::read(OPEN).unwrap();
    assert_eq!(after(&board, "D1:r:l D0:rdd:"), after(&board, "D0:rdd:"));
    assert_eq!(after(&board, "D1:r:l C1"), Link::start(&board));
}

#[test]
fn a_hinted_edge_joins_the_path_that_reaches_it() {
    let board = Link::read(OPEN).unwrap();
    assert_eq!(after(&board, "H+10,-3").overlay(&board), [([1, 5], false), ([5, 6], true)]);
    assert_eq!(after(&board, "H+10 D0:dr:"), after(&board, "D0:drr:"));
    assert_eq!(after(&board, "H+10 D0:dr: D0:dr:").strands(0)[0], [0, 4, 5]);
    assert!(after(&board, "D0:r:l H+2").is_joined(0));
}

#[test]
fn drags_draw_retract_and_stop() {
    let board = Link::read(OPEN).unwrap();
    let drag = |moves, cells: &[usize]| {
        let state = after(&board, moves);
        let mut drag = Drag::start(&state, cells[0])?;
        cells[1..].iter().for_each(|&cell| drag.towards(&board, &state, cell));
        let action = drag.action(&board)?.to_string();
        assert_eq!(drag.preview(&board, &state), after(&board, &format!("{moves} {action}")));
        Some(action)
    };
    assert_eq!((drag("", &[5, 6]), drag("D0:rr:", &[1, 1])), (None, None));
    let cases: [(&str, &[usize], &str); 10] = [
        ("", &[0, 3], "D0:rrr:"),
        ("", &[3, 0, 4], "D0::lll"),
        ("", &[0, 2, 6, 1], "D0:r:"),
        ("", &[0, 12], "D0:d:"),
        ("", &[0, 3, 2, 6], "D0:rrd:"),
        ("D0:rr:d", &[1, 5], "D0:rd:d"),
        ("D0::ldl", &[0, 2], "D0:rrr:"),
        ("D0:rrr:", &[3, 7], "D0::d"),
        ("D0::lll", &[0, 4], "D0:d:"),
        ("D1:u:", &[0, 5], "D0:rd:"),
    ];
    for (moves, cells, expected) in cases {
        assert_eq!(drag(moves, cells).as_deref(), Some(expected), "{moves} {cells:?}");
    }
}

#[test]
fn any_drag_is_a_legal_move() {
    let (board, mut rng) = (Link::read(&deal(1, Level::Medium).puzzle).unwrap(), Rng::new(2));
    let mut state = Link::start(&board);
    for _ in 0..3000 {
        let Some(mut drag) = Drag::start(&state, rng.below(board.area())) else { continue };
        for _ in 0..rng.below(5) {
            drag.towards(&board, &state, rng.below(board.area()));
            drag.step(&board, &state, Direction::ALL[rng.below(4)]);
        }
        let Some(action) = drag.action(&board) else { continue };
        state.apply(&board, &action.to_string().parse().unwrap()).unwrap();
        assert_eq!((state.owner(drag.tip()), state.is_joined(drag.pair())), (Some(drag.pair()), drag.has_arrived()));
    }
}

#[test]
fn moves_round_trip_and_corrupt_ones_are_refused() {
    for text in ["D0:rd:l", "D12::", "C3", "H+12,-15"] {
        assert_eq!(text.parse::<LinkMove>().unwrap().to_string(), text);
    }
    let mut position = GameId::Link.open(OPEN).unwrap();
    position.play("D1:ru:").unwrap();
    let before = position.duplicate();
    for corrupt in [
        "", "é", "D0", "D0:x:", "D3::", "C3", "D0:u:", "D0:dd:", "D0:rl:", "D0:rr:l", "D0:rrrd:", "D0:rrr:d", "H",
        "H3", "H+0,+6", "H+99",
    ] {
        assert!(position.play(corrupt).is_err() && position.same_as(&*before), "{corrupt}");
    }
}

#[test]
fn boards_of_many_pairs_are_read_and_solved() {
    let letters: Vec<char> = ('A'..='Z').chain('a'..='n').collect();
    let rows: Vec<String> = letters.chunks(2).map(|two| format!("{0}.{0}{1}.{1}", two[0], two[1])).collect();
    let board = Link::read(&rows.join("/")).unwrap();
    assert_eq!((board.pairs(), board.to_string(), count(&board)), (40, rows.join("/"), Some(1)));
    assert_eq!(Link::read("Z.Z/C.C").unwrap().ends(0), [3, 5]);
}

#[test]
fn bad_boards_and_recipes_are_refused_with_the_reason() {
    let cases = [("", "1x0"), ("A1/.A", "\"1\""), ("A./A", "Row 2"), ("../..", "one pair"), ("AA/A.", "\"A\", not 3")];
    for (text, reason) in cases {
        assert!(Link::read(text).unwrap_err().to_string().contains(reason), "{text}");
    }
    let hard = Recipe::new(Seed::Number(1), Level::Hard);
    let refusal = GameId::Link.deal(&Recipe { size: Some(8), ..hard.clone() }, &mut Budget::default()).unwrap_err();
    assert_eq!(refusal.to_string(), "Hard Shape Link is 9x9, not 8x8.");
    assert!(GameId::Link.deal(&hard, &mut Budget::new(3)).is_err());
    assert_eq!(Link::solve(&Link::read(OPEN).unwrap(), &mut Budget::new(3)), Solutions::Unknown);
}

#[test]
#[ignore = "corpus"]
fn corpus_counts_agree() {
    let (records, mut unknown, mut unique, mut finished) = (corpus::records("games/link.jsonl"), 0, 0, 0);
    for record in &records {
        let rows: Vec<String> = serde_json::from_value(record["grid"].clone()).unwrap();
        let board = Link::read(&rows.join("/")).unwrap();
        match count(&board) {
            Some(count) => assert_eq!(record["solutions"], count, "{}", record["name"]),
            None if board.width() > 9 => unknown += 1,
            None => panic!("{} is unknown", record["name"]),
        }
        if board.width() <= 9
            && let Solutions::Unique(moves) = Link::solve(&board, &mut Budget::default())
        {
            let solved = after(&board, &moves_text(&moves));
            assert_eq!(record["solution"], serde_json::json!(solved.rows(&board)));
            assert_eq!(record["unique_without_cover"], search::has_one_joining(&board, &mut Budget::default()));
            unique += 1;
            finished += usize::from(follow_hints(&board, Link::start(&board), &solved).is_some());
        }
    }
    println!("{unknown} unknown; hints finished {finished} of {unique}");
    assert_eq!((records.len(), finished), (203, unique));
}
