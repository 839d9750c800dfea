//! What a review says. Each sentence claims no more than the moves show.

use crate::engine::catalogue::GameId;
use crate::engine::game::Grade;
use crate::engine::grid::rules::GridRules;
use crate::engine::position::Position;
use crate::engine::queens::Queens;
use crate::engine::review::log::{Event, Played};
use crate::engine::review::{Findings, Kind, Moment};
use crate::engine::step::{Mark, Role};
use crate::engine::text::Text;
use crate::play::history::idea::Idea;

pub fn name(game: GameId, kind: Kind) -> &'static str {
    match kind {
        Kind::Mistake if game == GameId::Countdown => t!("review-kind-dead-end"),
        Kind::Mistake => t!("review-kind-mistake"),
        Kind::Stall => t!("review-kind-stall"),
        Kind::Guess => t!("review-kind-guess"),
        Kind::Found => t!("review-kind-found"),
        Kind::Hint => t!("review-kind-hint"),
    }
}

fn span(seconds: u32) -> Text {
    match (seconds / 60, seconds % 60) {
        (0, seconds) => msg!("review-seconds", seconds),
        (minutes, 0) | (minutes @ 10.., _) => msg!("review-minutes", minutes),
        (minutes, seconds) => msg!("review-minutes-and-seconds", minutes, seconds),
    }
}

/// The name of the first cell that is marked as wrong, in a game whose moves are made in one cell.
pub fn wrong_cell(position: &dyn Position, marks: &[Mark]) -> Option<Text> {
    let cell = marks.iter().find(|mark| matches!(mark, Mark::Cell(_, Role::Removed)))?.cells()[0];
    let in_grid = position.typed::<GridRules>().map(|board| board.puzzle.cell_name(cell));
    in_grid.or_else(|| position.typed::<Queens>().map(|game| game.puzzle.cell_name(cell).into()))
}

/// `cell` is where a mistake was made, if that is known.
pub fn moment(played: &Played, moment: &Moment, cell: Option<Text>) -> String {
    let grade = moment.technique.clone().map(|hardest| Grade { hardest, ..Grade::default() });
    let technique = grade.and_then(|grade| Idea::hardest(played.game, &grade)).map(|idea| idea.name);
    let time = span(moment.seconds);
    let ends_in_hint = played.log.event_at(moment.until) == Some(&Event::Hint);
    let what = match moment.kind {
        Kind::Mistake if !played.timed => {
            cell.map_or_else(|| msg!("review-mistake-untimed"), |cell| msg!("review-mistake-at-untimed", cell))
        }
        Kind::Mistake if played.game == GameId::Countdown => {
            msg!("review-dead-end", time)
        }
        Kind::Mistake => match cell {
            Some(cell) => msg!("review-mistake-at", cell, time),
            None => msg!("review-mistake", time),
        },
        Kind::Stall if ends_in_hint => msg!("review-stall-then-hint", time),
        Kind::Stall => msg!("review-stall", time),
        Kind::Guess => msg!("review-guess"),
        Kind::Found => msg!("review-found"),
        Kind::Hint => msg!("review-hint"),
    };
    let step = match (moment.kind, technique) {
        (_, None) | (Kind::Mistake, _) => None,
        (Kind::Found, Some(technique)) => Some(msg!("review-follows-from", technique)),
        (_, Some(technique)) => Some(msg!("review-easiest-step", technique)),
    };
    Text::sentences([what].into_iter().chain(step)).to_string()
}

/// The game as a whole.
pub fn verdict(played: &Played, findings: &Findings) -> String {
    let has = |event: Event| played.log.0.iter().any(|entry| entry.1 == event);
    let verdict = match findings.faults {
        0 if played.log.event_at(played.log.0.len()) == Some(&Event::Imported) => {
            msg!("review-verdict-imported")
        }
        0 if !played.timed => msg!("review-verdict-kept-moves"),
        0 if !findings.thorough => msg!("review-verdict-unchecked"),
        0 if has(Event::Hint) => msg!("review-verdict-helped"),
        0 => msg!("review-verdict-clean"),
        _ => msg!("review-verdict-moments"),
    };
    let untimed = msg!("review-verdict-untimed");
    Text::sentences([verdict].into_iter().chain((!played.timed).then_some(untimed))).to_string()
}

/// What led to a frame, for the timeline.
pub fn frame(played: &Played, frame: usize) -> &'static str {
    match played.log.event_at(frame) {
        None => t!("review-event-start"),
        Some(_) if frame == played.log.0.len() => t!("review-event-solved"),
        Some(Event::Move(_)) => t!("review-event-move"),
        Some(Event::GoTo(played_now)) if *played_now > played.log.line_at(frame - 1).standing().len() => {
            t!("review-event-redo")
        }
        Some(Event::GoTo(_)) => t!("review-event-undo"),
        Some(Event::Hint) => t!("review-event-hint"),
        Some(Event::ClockJump) => t!("review-event-resumed"),
        Some(Event::Imported) => t!("review-event-imported"),
    }
}
