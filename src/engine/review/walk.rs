//! Goes through a game's log once, and notes every moment in it.

use std::collections::BTreeSet;

use super::judge::{Fact, Judge, Verdict};
use super::log::{Event, Line, Played};
use super::{Explanation, Kind, Moment};
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::countdown::Countdown;
use crate::engine::error::Result;
use crate::engine::grid::rules::GridRules;
use crate::engine::position::Position;
use crate::engine::step::Mark;
use crate::engine::{grid, link, queens};

/// A stall has at least this many idle seconds, and lasts this many times the player's usual wait for an entry.
const STALL_SECONDS: u32 = 45;
const STALL_TIMES_USUAL: u32 = 3;
/// A shorter gap between two moves is spent at work, as on pencil marks.
const IDLE_SECONDS: u32 = 15;
/// A wrong move that is put right sooner is a slip of the finger.
const SLIP_SECONDS: u32 = 5;
/// No one entry may use up the budget of the rest.
const STEPS_AN_ENTRY: u64 = 100_000;

pub struct Noted {
    pub moment: Moment,
    /// Ranks it among those of its kind.
    pub weight: u32,
    pub explanation: Explanation,
}

/// The time from one new entry to the next.
#[derive(Default)]
struct Wait {
    since: u32,
    idle: u32,
    /// The longest gap in it, and the frame that was on show then.
    longest: (u32, usize),
}

/// A mistake that still stands.
struct Standing {
    at: usize,
    marks: Vec<Mark>,
    /// It placed nothing, as an X in Queens does.
    is_mark: bool,
    /// The board before it.
    sound: Box<dyn Position>,
}

struct Walk<'a> {
    played: &'a Played,
    judge: Option<Box<dyn Judge + 'a>>,
    noted: Vec<Noted>,
    /// All that has stood on a board with no mistake.
    known: BTreeSet<Fact>,
    /// The places that were filled during a mistake or a trial. The player may have learnt their answers that way.
    tried: BTreeSet<usize>,
    /// Hints that no entry has been put down to yet.
    hints_in_hand: usize,
    wait: Wait,
    waits: Vec<u32>,
    mistake: Option<Standing>,
    thorough: bool,
}

/// What is placed on a board, rightly or not.
fn facts(game: GameId, position: &dyn Position) -> Vec<Fact> {
    let facts = match game {
        GameId::Sudoku | GameId::Multiverse | GameId::Variant => position.typed().map(grid::review::facts),
        GameId::Queens => position.typed().map(queens::review::facts),
        GameId::Link => position.typed().map(link::review::facts),
        GameId::Countdown => position
            .typed::<Countdown>()
            .map(|round| round.state.sequence().iter().map(|token| token.cell() as u8).enumerate().collect()),
    };
    facts.unwrap_or_default()
}

/// There is none for Countdown, where any way to the target wins and so no move is forced.
fn judge<'a>(game: GameId, start: &'a dyn Position, solved: &'a dyn Position) -> Option<Box<dyn Judge + 'a>> {
    match game {
        GameId::Sudoku | GameId::Multiverse | GameId::Variant => grid::review::judge(solved.typed()?),
        GameId::Queens => start.typed().map(queens::review::judge),
        GameId::Link => start.typed().map(link::review::judge),
        GameId::Countdown => None,
    }
}

/// After a checkpoint, entries are suppositions.
fn is_in_trial(position: &dyn Position) -> bool {
    position.typed::<GridRules>().is_some_and(|board| board.state.checkpoints() > 0)
}

/// Every moment, and whether every entry was examined.
pub fn walk(played: &Played, start: &dyn Position, budget: &mut Budget) -> Result<(Vec<Noted>, bool)> {
    let mut solved = start.duplicate();
    solved.play_all(&played.solution)?;
    let judge = judge(played.game, start, &*solved).filter(|_| played.all_help_logged);
    let mut walk = Walk {
        played,
        thorough: judge.is_some() || played.game == GameId::Countdown,
        judge,
        noted: Vec::new(),
        known: BTreeSet::new(),
        tried: BTreeSet::new(),
        hints_in_hand: 0,
        wait: Wait::default(),
        waits: Vec::new(),
        mistake: None,
    };
    let events = &played.log.0;
    let own_from = events.iter().rposition(|entry| entry.1 == Event::Imported).map_or(0, |index| index + 1);
    let (mut line, mut position) = (Line::default(), start.duplicate());
    for (index, (_, event)) in events.iter().enumerate() {
        line.follow(event);
        let mut next = position.duplicate();
        match event {
            Event::Move(action) => next.play(action)?,
            Event::GoTo(_) => next = line.position(start)?,
            Event::Hint | Event::ClockJump | Event::Imported => {}
        }
        if index + 1 >= own_from {
            walk.see(index + 1, event, [&*position, &*next], &*solved, budget);
        }
        position = next;
    }
    walk.waits.sort_unstable();
    let usual = walk.waits.get(walk.waits.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    let least = usual.saturating_mul(STALL_TIMES_USUAL);
    walk.noted.retain(|noted| noted.moment.kind != Kind::Stall || noted.moment.seconds >= least);
    Ok((walk.noted, walk.thorough))
}

impl Walk<'_> {
    fn note(&mut self, kind: Kind, [at, until]: [usize; 2], seconds: u32, weight: u32, explanation: Explanation) {
        let technique = explanation.shown.as_ref().map(|shown| shown.step.technique.clone());
        self.noted.push(Noted { moment: Moment { kind, at, until, seconds, technique }, weight, explanation });
    }

    fn see(
        &mut self,
        frame: usize,
        event: &Event,
        [before, after]: [&dyn Position; 2],
        solved: &dyn Position,
        budget: &mut Budget,
    ) {
        let log = &self.played.log;
        let (now, follows_hint) = (log.seconds_at(frame), log.event_at(frame - 1) == Some(&Event::Hint));
        let was_clear = self.mistake.is_none() && !is_in_trial(before);
        // The time after a hint is spent reading it.
        let is_waiting = was_clear && !follows_hint && !matches!(event, Event::ClockJump | Event::Imported);
        let gap = now.saturating_sub(log.seconds_at(frame - 1));
        if !is_waiting {
            self.wait = Wait { since: now, ..Wait::default() };
        } else if gap >= IDLE_SECONDS {
            self.wait.idle += gap;
            self.wait.longest = self.wait.longest.max((gap, frame - 1));
        }
        if *event == Event::Hint {
            self.hints_in_hand += 1;
            if was_clear {
                let waited = self.end_wait(frame);
                self.note(Kind::Hint, [frame, frame], 0, waited, Explanation::default());
            }
            return;
        }
        let mut new = facts(self.played.game, after);
        new.retain(|fact| !self.known.contains(fact));
        if is_in_trial(after) {
            return self.tried.extend(new.iter().map(|fact| fact.0));
        }
        if let Some(page) = after.mistake(solved) {
            self.tried.extend(new.iter().map(|fact| fact.0));
            if self.mistake.is_none() {
                self.end_wait(frame);
                self.mistake =
                    Some(Standing { at: frame, marks: page.marks, is_mark: new.is_empty(), sound: before.duplicate() });
            }
            return;
        }
        let before_tap = self.end_mistake(frame, !new.is_empty());
        if new.is_empty() {
            return;
        }
        let waited = self.end_wait(frame);
        self.waits.push(waited);
        let is_fresh = new.iter().all(|fact| !self.tried.contains(&fact.0));
        if (was_clear || before_tap.is_some()) && is_fresh && matches!(event, Event::Move(_)) {
            self.judge_entry(frame, before_tap.as_deref().unwrap_or(before), &new, follows_hint, budget);
        }
        self.judge.iter_mut().for_each(|judge| new.iter().for_each(|&fact| judge.learn(fact)));
        self.known.extend(new);
    }

    /// Gives how long it was.
    fn end_wait(&mut self, frame: usize) -> u32 {
        let now = self.played.log.seconds_at(frame);
        let wait = std::mem::replace(&mut self.wait, Wait { since: now, ..Wait::default() });
        let seconds = now.saturating_sub(wait.since);
        if self.played.timed && wait.idle >= STALL_SECONDS {
            self.note(Kind::Stall, [wait.longest.1, frame], seconds, wait.idle, Explanation::default());
        }
        seconds
    }

    /// If it was only the first of two taps, an X on the way to a queen, this gives the board before both.
    fn end_mistake(&mut self, frame: usize, has_placed: bool) -> Option<Box<dyn Position>> {
        let Standing { at, marks, is_mark, sound } = self.mistake.take()?;
        let Played { log, timed, .. } = self.played;
        let (seconds, events) = (log.seconds_at(frame).saturating_sub(log.seconds_at(at)), frame - at);
        let was_a_tap = events == 1 && is_mark && has_placed;
        let is_slip = if *timed { seconds < SLIP_SECONDS } else { events == 1 };
        if !was_a_tap && !is_slip && log.event_at(at) != Some(&Event::Imported) {
            let (seconds, weight) = if *timed { (seconds, seconds) } else { (0, events as u32) };
            self.note(Kind::Mistake, [at, frame], seconds, weight, Explanation { marks, shown: None });
        }
        was_a_tap.then_some(sound)
    }

    fn judge_entry(
        &mut self,
        frame: usize,
        board: &dyn Position,
        new: &[Fact],
        follows_hint: bool,
        budget: &mut Budget,
    ) {
        let Some(judge) = &mut self.judge else { return };
        let verdict = budget.within(STEPS_AN_ENTRY, |budget| judge.judge(board, new, budget));
        let marks = judge.marks(new);
        match verdict {
            Verdict::Plain => self.hints_in_hand -= usize::from(follows_hint),
            _ if self.hints_in_hand > 0 => self.hints_in_hand -= 1,
            Verdict::Hard(shown, weight) => {
                self.note(Kind::Found, [frame, frame], 0, weight as u32, Explanation { marks, shown: Some(*shown) });
            }
            Verdict::Guess => self.note(Kind::Guess, [frame, frame], 0, 0, Explanation { marks, shown: None }),
            Verdict::Possible => {}
            Verdict::Unknown => self.thorough = false,
        }
    }
}
