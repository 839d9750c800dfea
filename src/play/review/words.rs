//! What a review says. Each sentence claims no more than the moves show.

use crate::engine::catalogue::GameId;
use crate::engine::game::Grade;
use crate::engine::review::log::{Event, Played};
use crate::engine::review::{Findings, Kind, Moment};
use crate::engine::step::counted;
use crate::play::history::idea::Idea;

pub fn name(game: GameId, kind: Kind) -> &'static str {
    match kind {
        Kind::Mistake if game == GameId::Countdown => "Dead end",
        Kind::Mistake => "Mistake",
        Kind::Stall => "Stall",
        Kind::Guess => "Guess",
        Kind::Found => "Good find",
        Kind::Hint => "Hint",
    }
}

fn span(seconds: u32) -> String {
    match (seconds / 60, seconds % 60) {
        (0, seconds) => counted(seconds as usize, "second"),
        (minutes, 0) | (minutes @ 10.., _) => counted(minutes as usize, "minute"),
        (minutes, seconds) => format!("{minutes} min {seconds} s"),
    }
}

pub fn moment(played: &Played, moment: &Moment) -> String {
    let grade = moment.technique.clone().map(|hardest| Grade { hardest, ..Grade::default() });
    let technique = grade.and_then(|grade| Idea::hardest(played.game, &grade)).map(|idea| idea.name);
    let time = span(moment.seconds);
    let ends_in_hint = played.log.event_at(moment.until) == Some(&Event::Hint);
    let what = match moment.kind {
        Kind::Mistake if !played.timed => "This move was wrong, and you put it right later.".into(),
        Kind::Mistake if played.game == GameId::Countdown => {
            format!("The target could not be reached from here. You were back on course after {time}.")
        }
        Kind::Mistake => format!("This move was wrong. The board had a mistake on it for {time}."),
        Kind::Stall if ends_in_hint => format!("You spent {time} here, and then took a hint."),
        Kind::Stall => format!("You spent {time} here before you placed anything new."),
        Kind::Guess => "This was right, but no short run of steps that we can find forced it yet.".into(),
        Kind::Found => "This took more than the plainest steps, and you found it with no hint.".into(),
        Kind::Hint => "You asked the tutor for help here.".into(),
    };
    match (moment.kind, technique) {
        (_, None) | (Kind::Mistake, _) => what,
        (Kind::Found, Some(technique)) => format!("{what} It follows from this step: {technique}."),
        (_, Some(technique)) => format!("{what} The easiest step on offer was: {technique}."),
    }
}

/// The game as a whole.
pub fn verdict(played: &Played, findings: &Findings) -> String {
    let has = |event: Event| played.log.0.iter().any(|entry| entry.1 == event);
    let verdict = match findings.faults {
        0 if played.log.event_at(played.log.0.len()) == Some(&Event::Imported) => {
            "These moves came with the puzzle, or cannot be told from those that did."
        }
        0 if !played.timed => "The moves that were kept show no mistake that stood.",
        0 if !findings.thorough => "No stall, and no mistake that stood. This game could not be checked for guesses.",
        0 if has(Event::Hint) => "With the tutor's help, the moves show no stall, no guess and no mistake that stood.",
        0 => "A clean solve: the moves show no stall, no guess and no mistake that stood.",
        _ => "Pick a moment, or play the game through.",
    };
    let untimed = "This game's times and undos were not kept, so it can show no stall.";
    if played.timed { verdict.into() } else { format!("{verdict} {untimed}") }
}

/// What led to a frame, for the timeline.
pub fn frame(played: &Played, frame: usize) -> &'static str {
    match played.log.event_at(frame) {
        None => "Start",
        Some(_) if frame == played.log.0.len() => "Solved",
        Some(Event::Move(_)) => "Move",
        Some(Event::GoTo(played_now)) if *played_now > played.log.line_at(frame - 1).standing().len() => "Redo",
        Some(Event::GoTo(_)) => "Undo",
        Some(Event::Hint) => "Hint",
        Some(Event::ClockJump) => "Resumed",
        Some(Event::Imported) => "Imported",
    }
}
