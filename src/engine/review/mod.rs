//! The review of a won game: the few moments that mattered, claimed only where the moves show them.

pub mod judge;
pub mod log;
mod walk;

use serde::{Deserialize, Serialize};

use self::log::Played;
use self::walk::Noted;
use super::budget::Budget;
use super::error::Result;
use super::game::Ask;
use super::position::Position;
use super::step::{Mark, Step};
use super::why;

const MOST_MOMENTS: usize = 3;
/// For judging all of a game's entries, and then for finding each moment's step.
const JUDGING_STEPS: u64 = 400_000;
const EXPLAINING_STEPS: u64 = 1_000_000;

/// In the order in which they claim a place in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Mistake,
    Stall,
    Guess,
    /// A hard step's result, reached with no hint.
    Found,
    Hint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub kind: Kind,
    /// The [frame](log::Log) that shows it.
    pub at: usize,
    /// The frame in which a stall or a mistake was over.
    pub until: usize,
    /// How long a stall or a mistake lasted. It is 0 in a game without times.
    pub seconds: u32,
    /// The id of the technique whose result was found, or else of the easiest that was available.
    pub technique: Option<String>,
}

/// What is stored of a review. It holds no words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    /// In the order of play.
    pub moments: Vec<Moment>,
    /// How many stalls, guesses and mistakes there were, those without a place in `moments` included.
    pub faults: usize,
    /// The ids of the techniques whose results were found unaided, each once.
    pub found: Vec<String>,
    /// Every entry was examined. If not, there may have been guesses.
    pub thorough: bool,
}

/// A step, and the moves that set up the board on which it is drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub moves: String,
    pub step: Step,
}

/// How a moment is drawn and explained.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub marks: Vec<Mark>,
    pub shown: Option<Shown>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub findings: Findings,
    /// One for each moment.
    pub explanations: Vec<Explanation>,
}

pub fn analyse(played: &Played, budget: &mut Budget) -> Result<Analysis> {
    let start = played.game.open(&played.puzzle)?;
    let (noted, thorough) = budget.within(JUDGING_STEPS, |budget| walk::walk(played, &*start, budget))?;
    let is_fault = |noted: &&Noted| matches!(noted.moment.kind, Kind::Mistake | Kind::Stall | Kind::Guess);
    let mut findings = Findings { faults: noted.iter().filter(is_fault).count(), thorough, ..Findings::default() };
    for technique in noted.iter().filter_map(|noted| noted.moment.technique.as_ref()) {
        if !findings.found.contains(technique) {
            findings.found.push(technique.clone());
        }
    }
    let mut explanations = Vec::new();
    for mut noted in choose(noted) {
        budget.within(EXPLAINING_STEPS, |budget| explain(played, &*start, &mut noted, budget))?;
        findings.moments.push(noted.moment);
        explanations.push(noted.explanation);
    }
    Ok(Analysis { findings, explanations })
}

/// The weightiest of each kind, and then further stalls and mistakes if there is room.
fn choose(mut noted: Vec<Noted>) -> Vec<Noted> {
    use Kind::{Found, Guess, Hint, Mistake, Stall};
    noted.sort_by_key(|noted| std::cmp::Reverse(noted.weight));
    let mut chosen: Vec<Noted> = Vec::new();
    for kind in [Mistake, Stall, Guess, Found, Hint, Stall, Mistake, Stall, Mistake] {
        // A stall tells of the hint that ended it.
        let is_told = |at| chosen.iter().any(|other| other.moment.kind == Stall && other.moment.until == at);
        let fits = |Noted { moment, .. }: &Noted| moment.kind == kind && !(kind == Hint && is_told(moment.at));
        if let Some(index) = noted.iter().position(fits).filter(|_| chosen.len() < MOST_MOMENTS) {
            chosen.push(noted.remove(index));
        }
    }
    chosen.sort_by_key(|noted| noted.moment.at);
    chosen
}

/// Gives a moment the easiest step that was available: for a guess, before it was made.
fn explain(played: &Played, start: &dyn Position, noted: &mut Noted, budget: &mut Budget) -> Result<()> {
    let Moment { kind, at, .. } = noted.moment;
    let frame = match kind {
        Kind::Found => return Ok(()),
        Kind::Mistake => return explain_mistake(played, start, noted, budget),
        Kind::Guess => at - 1,
        Kind::Stall | Kind::Hint => at,
    };
    let line = played.log.line_at(frame);
    let ask = Ask { unique: true, ..Ask::default() };
    if let Some(advice) = played.game.advise(&*line.position(start)?, ask, budget).into_iter().next() {
        noted.moment.technique = Some(advice.step.technique.clone());
        if noted.explanation.marks.is_empty() {
            noted.explanation.marks = advice.step.look.marks.clone();
        }
        noted.explanation.shown = Some(Shown { moves: line.standing().join(" "), step: advice.step });
    }
    Ok(())
}

fn explain_mistake(played: &Played, start: &dyn Position, noted: &mut Noted, budget: &mut Budget) -> Result<()> {
    let (line, mut solved) = (played.log.line_at(noted.moment.at), start.duplicate());
    solved.play_all(&played.solution)?;
    if let Some(mistake) = why::Mistake::first(&*line.position(start)?, &*solved, &line.standing().join(" "))
        && let Some(why::Why { step, .. }) = played.game.why(&played.puzzle, &mistake, budget)?
    {
        noted.moment.technique = Some(step.technique.clone()).filter(|technique| technique != why::ID);
        noted.explanation.shown = Some(Shown { moves: mistake.sound, step });
    }
    Ok(())
}
