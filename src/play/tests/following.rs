//! The tutor and players who keep their own marks.

use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::game::{Ask, Status};
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::rules::{GridRules, doubtful_marks};
use crate::engine::grid::state::GridState;
use crate::engine::grid::{Cell, Grid, HouseKind, Symbol, SymbolSet};
use crate::engine::position::Position;
use crate::engine::rng::Rng;
use crate::engine::series::Series;
use crate::engine::step::Advice;
use crate::engine::variant::GALLERY;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    NoNotes,
    /// A corner mark wherever a value has at most three places in a box.
    Corners,
    FullCentre,
}

struct Player {
    game: GameId,
    position: Box<dyn Position>,
    solved: Box<dyn Position>,
    /// The eliminations made by hand so far.
    learnt: Vec<(Cell, Symbol)>,
}

impl Player {
    fn with(game: GameId, deal: &Deal) -> Self {
        let (position, mut solved) = (game.open(&deal.puzzle).unwrap(), game.open(&deal.puzzle).unwrap());
        solved.play_all(&deal.solution).unwrap();
        Self { game, position, solved, learnt: Vec::new() }
    }

    fn new(path: &str, habit: Habit) -> Self {
        let mut player = Self::with(slot(path).game(), &deal(&slot(path), 1));
        if habit != Habit::NoNotes {
            player.pencil(habit);
        }
        player
    }

    fn pencil(&mut self, habit: Habit) {
        let (grid, candidates) = (self.grid(), self.state().candidates(self.grid()));
        let mut edits = Vec::new();
        for block in grid.houses().iter().filter(|house| house.kind == HouseKind::Block) {
            for symbol in grid.symbols().all().iter() {
                let places = block.cells.iter().filter(|&&cell| candidates.open(cell).contains(symbol));
                if habit == Habit::FullCentre {
                    edits.extend(places.map(|&cell| Edit::Note(cell, symbol)));
                } else if places.clone().count() <= 3 {
                    edits.extend(places.map(|&cell| Edit::Corner(cell, symbol)));
                }
            }
        }
        self.play(&GridMove(edits).to_string());
    }

    fn grid(&self) -> &Grid {
        &self.position.typed::<GridRules>().unwrap().puzzle
    }

    fn state(&self) -> &GridState {
        &self.position.typed::<GridRules>().unwrap().state
    }

    fn answer(&self, cell: Cell) -> Symbol {
        self.solved.typed::<GridRules>().unwrap().state.entries()[cell].unwrap()
    }

    fn centre(&self) -> Vec<SymbolSet> {
        (0..self.grid().area()).map(self.state().notes(self.grid(), true)).map(|notes| notes.all()).collect()
    }

    fn play(&mut self, moves: &str) {
        self.position.play_all(moves).unwrap();
    }

    fn advice(&self, all: bool) -> Vec<Advice> {
        self.game.advise(&*self.position, Ask { all, unique: true, near: None }, &mut Budget::default())
    }

    fn hint(&self) -> Advice {
        self.advice(false).remove(0)
    }

    /// Applies hints until the next is an elimination.
    fn first_elimination(&mut self) -> Advice {
        loop {
            let hint = self.hint();
            if !eliminations(&hint).is_empty() {
                return hint;
            }
            self.play(&hint.apply);
        }
    }

    /// Enters the value, or rubs out the marks. With none to rub out, it pencils in what is left.
    fn make_by_hand(&mut self, hint: &Advice) {
        let (gone, centre) = (eliminations(hint), self.centre());
        let corners = Vec::from_iter((0..self.grid().area()).map(self.state().corners(self.grid(), true)));
        let mut edits = Vec::from_iter(conclusion(hint).filter(|edit| matches!(edit, Edit::Enter(..))));
        for &(cell, symbol) in &gone {
            edits.extend(centre[cell].contains(symbol).then_some(Edit::RubOut(cell, symbol)));
            edits.extend(corners[cell].contains(symbol).then_some(Edit::Uncorner(cell, symbol)));
        }
        self.learnt.extend(&gone);
        if edits.is_empty() {
            let candidates = self.state().candidates(self.grid());
            for &(cell, _) in gone.iter().filter(|at| centre[at.0].is_empty()) {
                let left = candidates.open(cell).iter().filter(|&symbol| !self.learnt.contains(&(cell, symbol)));
                edits.extend(left.map(|symbol| Edit::Note(cell, symbol)));
            }
        }
        assert!(!edits.is_empty(), "{} tells nothing new", hint.step.action);
        self.play(&GridMove(edits).to_string());
    }

    /// Asks for hints to the end. None may repeat or be unsound.
    fn follow(&mut self, name: &str, make: impl Fn(&mut Self, &Advice)) {
        let mut given = Vec::new();
        while self.position.status() == Status::Playing {
            let hint = self.hint();
            assert!(!given.contains(&hint.step.action), "{name}: {} again", hint.step.action);
            for edit in conclusion(&hint) {
                let (Edit::Enter(cell, symbol) | Edit::Strike(cell, symbol)) = edit else { panic!("{edit:?}") };
                assert_eq!(self.answer(cell) == symbol, matches!(edit, Edit::Enter(..)), "{name}: {edit:?}");
            }
            make(self, &hint);
            assert_eq!(self.position.mistake(&*self.solved), None, "{name}");
            given.push(hint.step.action);
        }
    }
}

fn conclusion(hint: &Advice) -> impl Iterator<Item = Edit> {
    hint.step.action.parse::<GridMove>().unwrap().0.into_iter()
}

fn eliminations(hint: &Advice) -> Vec<(Cell, Symbol)> {
    conclusion(hint)
        .filter_map(|edit| if let Edit::Strike(cell, at) = edit { Some((cell, at)) } else { None })
        .collect()
}

const HABITS: [Habit; 3] = [Habit::NoNotes, Habit::Corners, Habit::FullCentre];
const HARDER: &str = "sudoku/harder/2026-12-29";

fn hard_dailies(seed: u64, each: usize) -> Vec<String> {
    let mut rng = Rng::new(seed);
    let mut daily = |level| format!("sudoku/{level}/2026-{:02}-{:02}", 1 + rng.below(12), 1 + rng.below(28));
    ["harder", "hardest"].repeat(each).into_iter().map(&mut daily).collect()
}

#[test]
fn hints_made_by_hand_never_repeat_are_sound_and_end_the_game() {
    for path in hard_dailies(1, 5).iter().map(String::as_str).chain([HARDER]) {
        for habit in HABITS {
            Player::new(path, habit).follow(&format!("{path} {habit:?}"), Player::make_by_hand);
        }
    }
}

#[test]
fn apply_changes_only_the_named_cells_and_brings_nothing_back() {
    for (path, habit) in hard_dailies(2, 3).iter().zip(HABITS.repeat(2)) {
        Player::new(path, habit).follow(path, |player, hint| {
            let (before, named) = (player.centre(), Vec::from_iter(conclusion(hint).filter_map(|edit| edit.cell())));
            let edits = hint.apply.parse::<GridMove>().unwrap().0;
            assert!(edits.iter().all(|edit| edit.cell().is_some_and(|cell| named.contains(&cell))), "{}", hint.apply);
            player.play(&hint.apply);
            let after = player.centre();
            assert!(before.iter().zip(&after).all(|(&old, &new)| old.is_empty() || (new - old).is_empty()));
            assert!(eliminations(hint).iter().all(|&(cell, at)| !after[cell].is_empty() && !after[cell].contains(at)));
            assert!(!player.state().has_filled_notes());
        });
    }
}

#[test]
fn a_step_made_by_hand_leads_where_apply_does() {
    Player::new(HARDER, Habit::FullCentre).follow(HARDER, |player, hint| {
        let mut twin = Player {
            position: player.position.duplicate(),
            solved: player.solved.duplicate(),
            learnt: Vec::new(),
            ..*player
        };
        twin.play(&hint.apply);
        player.make_by_hand(hint);
        assert_eq!((player.centre(), player.advice(false)), (twin.centre(), twin.advice(false)));
    });
}

#[test]
fn marks_that_are_partial_or_wrong_never_mislead_the_tutor() {
    let rng = &mut Rng::new(3);
    for path in hard_dailies(3, 3) {
        let mut player = Player::new(&path, Habit::NoNotes);
        let blanks = Vec::from_iter((0..81).filter(|&cell| player.state().entries()[cell].is_none()));
        for cell in blanks.repeat(2) {
            player.play(&GridMove(vec![Edit::Note(cell, rng.below(9) as Symbol)]).to_string());
        }
        player.follow(&path, |player, hint| player.play(&hint.apply));
    }
}

#[test]
fn a_hint_offers_the_step_that_it_builds_on() {
    let mut player = Player::new(HARDER, Habit::FullCentre);
    let mut made = Vec::new();
    let mut hint = player.first_elimination();
    while !eliminations(&hint).is_empty() {
        player.make_by_hand(&hint);
        made.push(hint.step.action);
        hint = player.hint();
    }
    assert!(hint.builds_on.iter().any(|step| Some(&step.action) == made.last()), "{made:?} {hint:?}");
}

#[test]
fn learn_lists_only_what_is_new() {
    let mut player = Player::new(HARDER, Habit::FullCentre);
    player.first_elimination();
    let hardest = player.advice(true).pop().unwrap();
    player.make_by_hand(&hardest);
    let (centre, listed) = (player.centre(), player.advice(true));
    let is_new = |advice: &Advice| {
        let gone = eliminations(advice);
        gone.is_empty() || gone.iter().any(|&(cell, symbol)| centre[cell].contains(symbol))
    };
    assert!(!listed.is_empty() && listed.iter().all(is_new));
}

#[test]
fn marks_without_the_answer_get_a_remark_and_are_no_mistake() {
    let mut player = Player::new(HARDER, Habit::NoNotes);
    let cell = player.state().entries().iter().position(Option::is_none).unwrap();
    let remark = |player: &Player| {
        doubtful_marks(player.grid(), player.state(), &player.solved.typed::<GridRules>().unwrap().state)
    };
    player.play("f");
    assert_eq!(remark(&player), None);
    player.play(&GridMove(vec![Edit::RubOut(cell, player.answer(cell))]).to_string());
    assert_eq!(Vec::from_iter(remark(&player).unwrap().marks.iter().map(|mark| mark.cells()[0])), [cell]);
    assert_eq!(player.position.mistake(&*player.solved), None);
    let remarked = remark(&player);
    player.play(&GridMove((0..9).map(|symbol| Edit::RubOut(cell, symbol)).collect()).to_string());
    assert_eq!(remark(&player), remarked);
}

#[test]
fn a_killer_is_followed_to_its_end_with_or_without_notes() {
    let killer = GALLERY.iter().find(|entry| entry.title == "Killer").unwrap();
    let slot = Slot::Practice(Series::first(GameId::Variant), Some(killer.spec.into()));
    let deal = deal(&slot, 1);
    for notes in ["", "f"] {
        let mut player = Player::with(GameId::Variant, &deal);
        player.play(notes);
        player.follow(notes, |player, hint| player.play(&hint.apply));
    }
}
