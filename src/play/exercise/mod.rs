//! A question on a position of any game: find a step of one technique. It marks a choice, and says why one is wrong.

mod grid_replies;
mod near_misses;
pub mod notes;
mod queens_replies;
#[cfg(test)]
mod tests;

use crate::engine::catalogue::GameId;
use crate::engine::drills::Drill;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::{Cell, Symbol, SymbolSet};
use crate::engine::link::{self, Link};
use crate::engine::position::Position;
use crate::engine::queens::{Marking, Queens, QueensMove};
use crate::engine::step::{Mark, Page, Role, Step};

/// The kind of conclusion that is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Place,
    Remove,
    /// All the candidates of one cell.
    Pencil,
    Queen,
    Cross,
    Join,
    /// Two cells that no path joins.
    Part,
}

/// What the player points at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub cell: Option<Cell>,
    /// In Shape Link, the neighbour that was chosen just before `cell`.
    pub from: Option<Cell>,
    pub symbols: SymbolSet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The index of the answer that was found.
    Right(usize),
    Wrong(Page),
    /// It is true, or already on the board, but is not what was asked. That is no mistake.
    Aside(Page),
}

/// How an exercise ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Found with no hint and no wrong answer.
    Unaided,
    Helped,
    /// The player asked to be shown.
    Shown,
}

pub struct Question {
    pub position: Box<dyn Position>,
    /// There is at least one, and all have the same goal.
    pub answers: Vec<Step>,
    pub goal: Goal,
}

impl Choice {
    fn of(cell: Cell, symbols: SymbolSet) -> Self {
        Self { cell: Some(cell), from: None, symbols }
    }
}

/// The step's goal, and each choice that is a conclusion of it.
fn conclusions(position: &dyn Position, step: &Step) -> (Goal, Vec<Choice>) {
    if position.typed::<Queens>().is_some() {
        let edits = step.action.parse::<QueensMove>().map(|action| action.0).unwrap_or_default();
        let goal = if edits.iter().any(|edit| edit.1 == Marking::Queen) { Goal::Queen } else { Goal::Cross };
        return (goal, edits.iter().map(|edit| Choice::of(edit.0, SymbolSet::EMPTY)).collect());
    } else if position.typed::<Link>().is_some() {
        let edges = |pages: &[Page], wanted: Role| {
            let marks = pages.iter().flat_map(|page| &page.marks);
            let edges = marks.filter(|mark| matches!(mark, Mark::Edge(.., role) if *role == wanted));
            let both_ways = edges.map(|mark| mark.cells()).flat_map(|[one, other]| [(one, other), (other, one)]);
            Vec::from_iter(both_ways.map(|(from, to)| Choice { from: Some(from), ..Choice::of(to, SymbolSet::EMPTY) }))
        };
        let joins = edges(&step.pages, Role::Placed);
        let last = &step.pages[step.pages.len().saturating_sub(1)..];
        return if joins.is_empty() { (Goal::Part, edges(last, Role::Removed)) } else { (Goal::Join, joins) };
    }
    let (mut placed, mut struck, mut noted) = (Vec::new(), Vec::new(), Choice::default());
    for edit in step.action.parse::<GridMove>().unwrap_or_default().0 {
        match edit {
            Edit::Enter(cell, symbol) => placed.push(Choice::of(cell, SymbolSet::of(symbol))),
            Edit::Strike(cell, symbol) => struck.push(Choice::of(cell, SymbolSet::of(symbol))),
            Edit::Note(cell, symbol) => noted = Choice::of(cell, noted.symbols | SymbolSet::of(symbol)),
            _ => {}
        }
    }
    match noted.cell {
        Some(_) => (Goal::Pencil, vec![noted]),
        None if placed.is_empty() => (Goal::Remove, struck),
        None => (Goal::Place, placed),
    }
}

impl Question {
    pub fn new(game: GameId, drill: &Drill) -> Result<Self> {
        let mut position = game.open(&drill.puzzle)?;
        position.play_all(&drill.moves)?;
        let Some(first) = drill.answers.first().filter(|_| game != GameId::Countdown) else {
            refuse!("drill-no-step");
        };
        let goal = conclusions(&*position, first).0;
        let answers = drill.answers.iter().filter(|step| conclusions(&*position, step).0 == goal).cloned().collect();
        Ok(Self { position, answers, goal })
    }

    fn right_choices(&self, answer: usize) -> Vec<Choice> {
        conclusions(&*self.position, &self.answers[answer]).1
    }

    /// The cell that the question is about, where the tutor knows only one of the answers that a player might give.
    pub fn subject(&self) -> Option<Cell> {
        let ends = Vec::from_iter(self.right_choices(0).iter().filter_map(|choice| choice.cell));
        match self.position.typed::<Link>() {
            Some(game) if self.answers[0].technique == "trial" => {
                ends.into_iter().max_by_key(|&cell| game.state.owner(cell).is_some())
            }
            _ => ends.first().copied().filter(|_| self.goal == Goal::Pencil),
        }
    }

    pub fn first_choice(&self) -> Choice {
        Choice { cell: self.subject(), ..Choice::default() }
    }

    /// The choice after a tap on a cell.
    pub fn with_cell(&self, choice: Choice, cell: Cell) -> Choice {
        if choice.cell == Some(cell) || self.goal == Goal::Pencil {
            return choice;
        }
        let is_beside = |before: &Cell| {
            let beside = |board: &link::Board| link::Direction::ALL.map(|way| board.neighbour(*before, way));
            self.position.typed::<Link>().is_some_and(|game| beside(&game.puzzle).contains(&Some(cell)))
        };
        let held = self.position.typed::<GridRules>().and_then(|board| board.state.entries()[cell]);
        Choice { from: choice.cell.filter(is_beside), ..Choice::of(cell, held.map_or(choice.symbols, SymbolSet::of)) }
    }

    /// The choice after a tap on a value. It only ever lights the value up: nothing is marked until it is checked.
    pub fn with_symbol(&self, choice: Choice, symbol: Symbol) -> Choice {
        let kept = if self.goal == Goal::Pencil { choice.symbols } else { SymbolSet::EMPTY };
        let one = SymbolSet::of(symbol);
        // With an empty cell chosen, a second tap on the value that is lit must not take the answer away.
        let is_answer = self.goal != Goal::Pencil && self.is_whole(choice);
        Choice {
            symbols: if choice.symbols.contains(symbol) && !is_answer { kept - one } else { kept | one },
            ..choice
        }
    }

    /// Whether the choice says enough to be checked.
    pub fn is_whole(&self, choice: Choice) -> bool {
        choice.cell.is_some_and(|cell| match self.position.typed::<GridRules>() {
            Some(board) => board.state.entries()[cell].is_none() && !choice.symbols.is_empty(),
            None => choice.from.is_some() || matches!(self.goal, Goal::Queen | Goal::Cross),
        })
    }

    /// `None` if the choice is not whole.
    pub fn mark(&self, choice: Choice) -> Option<Reply> {
        let cell = choice.cell.filter(|_| self.is_whole(choice))?;
        if let Some(found) = (0..self.answers.len()).find(|&answer| self.right_choices(answer).contains(&choice)) {
            Some(Reply::Right(found))
        } else if let Some(game) = self.position.typed::<Queens>() {
            Some(queens_replies::reply(self, game, cell))
        } else if let Some(game) = self.position.typed::<Link>() {
            let objection =
                link::objection(&game.puzzle, &game.state, &self.answers[0].technique, [choice.from?, cell]);
            Some(match objection {
                None => Reply::Aside(Page::new(msg!("reply-joined-already"), [])),
                Some(_) if self.goal == Goal::Part => Reply::Wrong(Page::new(msg!("reply-other-join"), [])),
                Some(page) => Reply::Wrong(page),
            })
        } else {
            grid_replies::reply(self, self.position.typed()?, cell, choice.symbols)
        }
    }
}
