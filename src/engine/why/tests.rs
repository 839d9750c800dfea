//! Wrong entries are planted in dailies, and each reason is checked without the code that found it.

use super::*;
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::formats::own;
use crate::engine::game::Deal;
use crate::engine::grid::extras::Fog;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::{Candidates, Grid, SymbolSet};
use crate::engine::link::{Direction, Link, LinkMove};
use crate::engine::queens::Queens;
use crate::engine::rng::Rng;
use crate::engine::series::Series;
use crate::engine::step::spell_out;

struct Game {
    id: GameId,
    deal: Deal,
    solved: Box<dyn Position>,
}

impl Game {
    fn daily(path: &str, day: usize) -> Self {
        let (series, date) = (Series::parse(path).unwrap(), format!("2026-01-{day:02}").parse().unwrap());
        let deal = crate::engine::almanac::find(include_str!("../../../almanac/2026-01.txt"), series, date).unwrap();
        Self::of(series.game, deal)
    }

    fn of(id: GameId, deal: Deal) -> Self {
        let mut solved = id.open(&deal.puzzle).unwrap();
        solved.play_all(&deal.solution).unwrap();
        Self { id, deal, solved }
    }

    fn after(&self, moves: &str) -> Box<dyn Position> {
        let mut position = self.id.open(&self.deal.puzzle).unwrap();
        position.play_all(moves).unwrap();
        position
    }

    fn mistake(&self, moves: &str) -> Mistake {
        Mistake::first(&*self.after(moves), &*self.solved, moves).expect(moves)
    }

    fn ask(&self, mistake: &Mistake) -> Option<Why> {
        self.id.why(&self.deal.puzzle, mistake, &mut Budget::default()).unwrap()
    }

    /// Checks what holds of every reason: it is short, each page draws something, and its conclusion is true.
    fn why(&self, moves: &str) -> Why {
        let mistake = self.mistake(moves);
        let why = self.ask(&mistake).expect(moves);
        let own_pages = why.step.pages[usize::from(why.step.technique != ID)..].to_vec();
        assert!(Step { pages: own_pages, ..why.step.clone() }.is_brief(1), "{why:?}");
        assert!(why.step.pages.iter().all(|page| !page.marks.is_empty()), "{why:?}");
        if why.reason != Reason::Exhausted {
            let concluded = self.after(&format!("{} {}", mistake.sound, why.step.action));
            assert_eq!(concluded.mistake(&*self.solved), None, "{why:?}");
        }
        why
    }

    fn grid(&self) -> &Grid {
        &self.solved.typed::<GridRules>().unwrap().puzzle
    }

    fn answer(&self, cell: usize) -> u8 {
        self.solved.typed::<GridRules>().unwrap().state.entries()[cell].unwrap()
    }

    /// Some right entries, and an empty cell with a wrong value that repeats none of them.
    fn slip(&self, rng: &mut Rng) -> (String, usize, u8) {
        let (grid, mut entries) = (self.grid(), self.grid().givens().clone());
        let mut empty = Vec::from_iter(grid.cells().iter().copied().filter(|&cell| entries[cell].is_none()));
        rng.shuffle(&mut empty);
        let (right, left) = empty.split_at(1 + rng.below(empty.len() / 3));
        right.iter().for_each(|&cell| entries[cell] = Some(self.answer(cell)));
        let candidates = Candidates::new(grid, &entries);
        let wrong = |&cell: &usize| Some((cell, (candidates.open(cell) - SymbolSet::of(self.answer(cell))).first()?));
        let (cell, symbol) = left.iter().find_map(wrong).unwrap();
        (text(right.iter().map(|&cell| Edit::Enter(cell, self.answer(cell)))), cell, symbol)
    }
}

fn text(edits: impl IntoIterator<Item = Edit>) -> String {
    GridMove(edits.into_iter().collect()).to_string()
}

fn words(why: &Why) -> Vec<String> {
    why.step.pages.iter().map(|page| spell_out(&page.text, |symbol| (symbol + 1).to_string())).collect()
}

/// Replays a chain of singles from its marks. False if it has a link of another kind.
fn replay_singles(grid: &Grid, mut now: Candidates, why: &Why) -> bool {
    let (words, pages) = (words(why), &why.step.pages);
    if !words[1..pages.len() - 1].iter().all(|link| link.contains(" the only ") || link.starts_with("Already")) {
        return false;
    }
    let places = |now: &Candidates, house: usize, symbol| {
        grid.houses()[house].cells.iter().filter(|&&cell| now.sets()[cell].contains(symbol)).count()
    };
    let is_broken = |now: &Candidates| {
        let lacks_a_value = |house| grid.symbols().all().iter().any(|symbol| places(now, house, symbol) == 0);
        now.sets().iter().any(|set| set.is_empty()) || (0..grid.houses().len()).any(lacks_a_value)
    };
    for (index, page) in pages[..pages.len() - 1].iter().enumerate() {
        let newest = page.marks.iter().rfind(|mark| matches!(mark, Mark::Candidate(..)));
        match *newest.unwrap() {
            Mark::Candidate(cell, symbol, Role::Contrast) if index == 0 => now.remove(cell, SymbolSet::of(symbol)),
            Mark::Candidate(cell, symbol, Role::Pattern) => {
                let is_hidden = grid.houses_of(cell).iter().any(|&house| places(&now, house, symbol) == 1);
                let is_single = now.open(cell).contains(symbol) && (now.open(cell).len() == 1 || is_hidden);
                assert!(index == 0 || is_single || is_broken(&now), "link {index} of {words:?}");
                now.place(grid, cell, symbol);
            }
            other => panic!("{other:?} in {words:?}"),
        }
    }
    assert!(is_broken(&now), "{words:?}");
    true
}

#[test]
fn a_sudoku_chain_starts_at_the_entry_and_each_link_is_forced_until_a_rule_breaks() {
    let (rng, mut replayed) = (&mut Rng::new(1), 0);
    for (level, day) in ["medium", "hard", "harder"].into_iter().flat_map(|level| (1..=8).map(move |day| (level, day)))
    {
        let game = Game::daily(&format!("sudoku/{level}"), day);
        let (right, cell, symbol) = game.slip(rng);
        let (place, answer) = (game.grid().cell_name(cell), game.answer(cell));
        for (edit, opening) in [
            (Edit::Enter(cell, symbol), format!("Suppose {place} is {}.", symbol + 1)),
            (Edit::Strike(cell, answer), format!("Suppose {place} is not {}.", answer + 1)),
        ] {
            let why = game.why(&format!("{right} {}", text([edit])));
            if why.reason == Reason::Chain {
                assert_eq!(words(&why)[0], opening);
                assert!(why.step.pages.last().unwrap().text.starts_with("But then "), "{why:?}");
                let sound = game.after(&right).typed::<GridRules>().unwrap().state.candidates(game.grid());
                replayed += usize::from(replay_singles(game.grid(), sound, &why));
            }
        }
    }
    assert!(replayed >= 24, "{replayed}");
}

#[test]
fn every_kind_of_grid_has_a_reason_for_a_wrong_value_and_no_chain_against_a_right_one() {
    let rng = &mut Rng::new(2);
    let variants = (1..=23).map(|day| ("variant/medium", day));
    for (path, day) in variants.chain([("multiverse/easy", 1), ("sudoku/6/hard", 1)]) {
        let game = Game::daily(path, day);
        let (sound, cell, symbol) = game.slip(rng);
        game.why(&format!("{sound} {}", text([Edit::Enter(cell, symbol)])));
        let right = Mistake { sound, wrong: text([Edit::Enter(cell, game.answer(cell))]) };
        let against = game.id.why(&game.deal.puzzle, &right, &mut Budget::new(10_000)).unwrap();
        assert!(against.is_none_or(|why| why.reason == Reason::NotForced), "{path} {day}");
    }
}

#[test]
fn the_first_mistake_is_explained_without_later_ones_or_notes() {
    let game = Game::daily("sudoku/hard", 1);
    // The puzzle's first row is 4..1.5..., and its answer 423175869.
    let [first, second] = [Edit::Enter(8, 2), Edit::Enter(1, 8)].map(|edit| text([edit]));
    let notes = text([Edit::FillNotes, Edit::Strike(2, 6), Edit::RubOut(4, 6)]);
    assert_eq!(game.mistake(&format!("{notes} {first} {second}")), Mistake { sound: String::new(), wrong: first });
    let repeat = game.why(&text([Edit::Enter(8, 3)]));
    assert_eq!(words(&repeat), ["Suppose r1c9 is 4.", "But row 1 already has 4, at r1c1. So r1c9 is not 4."]);
    assert_eq!(game.mistake(&text([Edit::FillNotes, Edit::RubOut(4, 6)])).wrong, text([Edit::Strike(4, 6)]));
}

#[test]
fn with_no_short_chain_a_step_that_contradicts_the_entry_comes_before_the_next_one() {
    let step = |action: &str| Step::reveal("", Vec::new(), action.into());
    let chosen = |wanted: &str| {
        let why = Why::from_steps(vec![step("a"), step("b")], &|step| step.action == wanted, &[], 1).unwrap();
        (why.reason, why.step.action)
    };
    assert_eq!([chosen("b"), chosen("c")], [(Reason::Overlooked, "b".into()), (Reason::NotForced, "a".into())]);
}

#[test]
fn a_reason_under_fog_is_the_same_whatever_the_fog_hides() {
    let killer = (1..=23).map(|day| Game::daily("variant/easy", day)).find(|game| game.grid().has_cages()).unwrap();
    let (mut spec, mut chains) = (killer.grid().spec().clone(), 0);
    let solution = killer.solved.typed::<GridRules>().unwrap().state.entries().clone();
    spec.extras.fog = Some(Fog { lights: vec![0], triggers: Vec::new() });
    spec.extras.solution = solution.clone();
    let mut bare = spec.clone();
    bare.rules.clear();
    let [fogged, bare] = [spec, bare].map(|spec| {
        let (puzzle, solution) = (own::write(&spec), GridMove::answer(&solution).to_string());
        Game::of(GameId::Variant, Deal { puzzle, solution, ..killer.deal.clone() })
    });
    let size = killer.grid().size();
    let right = text((1..4 * size).map(|cell| Edit::Enter(cell, killer.answer(cell))));
    for cell in 6 * size..killer.grid().area() {
        let moves = format!("{right} {}", text([Edit::Enter(cell, (killer.answer(cell) + 1) % size as u8)]));
        let why = fogged.ask(&fogged.mistake(&moves));
        assert_eq!(why, bare.ask(&bare.mistake(&moves)));
        assert!(why.iter().flat_map(words).all(|page| !page.contains("cage")), "{why:?}");
        chains += usize::from(why.is_some());
    }
    assert!(chains > 0);
}

#[test]
fn a_wrong_queen_or_x_leads_to_a_unit_with_no_room() {
    let (rng, mut chains) = (&mut Rng::new(3), 0);
    for (level, day) in ["easy", "medium", "hard"].into_iter().flat_map(|level| (1..=4).map(move |day| (level, day))) {
        let game = Game::daily(&format!("queens/{level}"), day);
        let solved = game.solved.typed::<Queens>().unwrap();
        let (board, mut queens) = (&solved.puzzle, solved.state.queens());
        rng.shuffle(&mut queens);
        let stray = std::iter::repeat_with(|| rng.below(board.size().pow(2))).find(|cell| !queens.contains(cell));
        for (letter, cell) in [('Q', stray.unwrap()), ('X', queens[1])] {
            let why = game.why(&format!("Q{} {letter}{cell}", queens[0]));
            let words = words(&why);
            if why.reason == Reason::Chain {
                assert!(words[0].starts_with("Suppose") && words[0].contains(&board.cell_name(cell)), "{words:?}");
                assert!(words.last().unwrap().starts_with("But "), "{words:?}");
                chains += 1;
            }
        }
        let right = Mistake { sound: format!("Q{}", queens[0]), wrong: format!("Q{}", queens[1]) };
        assert_eq!(game.ask(&right).unwrap().reason, Reason::NotForced);
    }
    assert!(chains >= 16, "{chains}");
}

#[test]
fn a_wrong_turn_leaves_a_cell_stuck_or_a_short_cut() {
    let (mut turns, mut chains) = (0, 0);
    for (level, day) in [("easy", 1), ("easy", 2), ("medium", 1), ("medium", 2)] {
        let game = Game::daily(&format!("link/{level}"), day);
        let board = &game.solved.typed::<Link>().unwrap().puzzle;
        // Every other pair is joined rightly, and the rest set out in each direction.
        let right = game.deal.solution.split(' ').step_by(2).collect::<Vec<_>>().join(" ");
        for (pair, way) in (1..board.pairs()).step_by(2).flat_map(|pair| Direction::ALL.map(|way| (pair, way))) {
            let (turn, mut position) = (LinkMove::Draw(pair, [vec![way], Vec::new()]).to_string(), game.after(&right));
            if position.play(&turn).is_err() {
                continue;
            }
            let (from, sound) = (board.ends(pair)[0], position.sound_moves(&*game.solved));
            let to = board.neighbour(from, way).unwrap();
            if position.mistake(&*game.solved).is_none() {
                let wrong = format!("H+{}", from.min(to) * 2 + usize::from(from.abs_diff(to) > 1));
                assert_eq!(game.ask(&Mistake { sound: right.clone(), wrong }).unwrap().reason, Reason::NotForced);
                continue;
            }
            assert_eq!(game.after(&sound).mistake(&*game.solved), None);
            let why = game.why(&format!("{right} {turn}"));
            let words = words(&why);
            turns += 1;
            if why.reason == Reason::Chain {
                assert_eq!(why.step.pages[0].marks, [Mark::Edge(from.min(to), from.max(to), Role::Pattern)]);
                let trouble = &words[words.len() - 2];
                assert!(["stuck", "Too few ways", "short cut"].iter().any(|end| trouble.contains(end)), "{words:?}");
                chains += 1;
            }
        }
    }
    assert!(chains * 2 > turns, "{chains} of {turns}");
}

#[test]
fn countdown_says_how_near_a_wrong_turn_can_come() {
    let (puzzle, solution) = ("100 7 1 1 1 1 = 704".into(), "T0 *T1 +T2 +T3 +T4 +T5".into());
    let game = Game::of(GameId::Countdown, Deal { puzzle, solution, grade: Default::default() });
    assert_eq!(game.mistake("T0 *T1 -T2 +T3"), Mistake { sound: "T0 * T1".into(), wrong: "-".into() });
    let expected = [
        "Suppose you begin with 100 × 7 −. That breaks no rule.",
        "But every way to go on misses 704. The nearest is 100 × 7 − 1 + 1 + 1 + 1, which makes 702 from left to right.",
        "Just before that turn, 704 was 4 tiles away.",
    ];
    assert_eq!(words(&game.why("T0 *T1 -T2 +T3")), expected);
}
