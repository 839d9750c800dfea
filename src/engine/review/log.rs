//! All that happened in a game, in order: what a review replays and reads.

use serde::{Deserialize, Serialize};

use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::position::Position;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub enum Event {
    Move(String),
    /// An undo, a redo, a rewind or a restart, after which this many moves stand.
    GoTo(usize),
    Hint,
    /// The clock took on time that was spent in another copy of the game.
    ClockJump,
    /// The moves so far came with an imported puzzle.
    Imported,
}

impl From<Event> for String {
    fn from(event: Event) -> Self {
        match event {
            Event::Move(action) => action,
            Event::GoTo(played) => format!("<{played}"),
            Event::Hint => "?".into(),
            Event::ClockJump => "~".into(),
            Event::Imported => "!".into(),
        }
    }
}

impl From<String> for Event {
    fn from(text: String) -> Self {
        match (text.as_str(), text.strip_prefix('<').and_then(|played| played.parse().ok())) {
            (_, Some(played)) => Self::GoTo(played),
            ("?", _) => Self::Hint,
            ("~", _) => Self::ClockJump,
            ("!", _) => Self::Imported,
            _ => Self::Move(text),
        }
    }
}

/// Events, each with its second on the game's clock. Its text holds the gaps between them, as in `4:V3a 12:? 2:<0`.
///
/// A *frame* is the game after some number of events, from 0 to all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Log(pub Vec<(u32, Event)>);

impl Log {
    pub fn seconds_at(&self, frame: usize) -> u32 {
        self.0[..frame.min(self.0.len())].last().map_or(0, |entry| entry.0)
    }

    /// The event that led to a frame.
    pub fn event_at(&self, frame: usize) -> Option<&Event> {
        self.0.get(frame.checked_sub(1)?).map(|entry| &entry.1)
    }

    pub fn line_at(&self, frame: usize) -> Line<'_> {
        let mut line = Line::default();
        self.0.iter().take(frame).for_each(|(_, event)| line.follow(event));
        line
    }
}

impl From<Log> for String {
    fn from(log: Log) -> Self {
        let (mut text, mut before) = (Self::new(), 0);
        for (seconds, event) in log.0 {
            text += &format!("{}:{} ", seconds.saturating_sub(before), Self::from(event));
            before = before.max(seconds);
        }
        text.pop();
        text
    }
}

impl TryFrom<String> for Log {
    type Error = &'static str;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        let mut seconds = 0u32;
        let entry = |word: &str| {
            let (gap, event) = word.split_once(':')?;
            seconds = seconds.checked_add(gap.parse().ok()?)?;
            Some((seconds, event.to_string().into()))
        };
        text.split_ascii_whitespace().map(entry).collect::<Option<_>>().map(Self).ok_or("not a log")
    }
}

/// The moves that undo and redo run along.
#[derive(Default)]
pub struct Line<'a> {
    moves: Vec<&'a str>,
    played: usize,
    /// The move that the latest event made, undid or redid.
    pub touched: Option<&'a str>,
}

impl<'a> Line<'a> {
    pub fn follow(&mut self, event: &'a Event) {
        self.touched = None;
        match event {
            Event::Move(action) => {
                self.moves.truncate(self.played);
                self.moves.push(action);
                (self.played, self.touched) = (self.moves.len(), Some(action.as_str()));
            }
            Event::GoTo(played) => {
                self.touched = self.moves.get(self.played.min(*played)).copied();
                self.played = self.moves.len().min(*played);
            }
            Event::Hint | Event::ClockJump | Event::Imported => {}
        }
    }

    pub fn standing(&self) -> &[&'a str] {
        &self.moves[..self.played]
    }

    /// The board after the moves that stand. `start` is the puzzle before any.
    pub fn position(&self, start: &dyn Position) -> Result<Box<dyn Position>> {
        let mut position = start.duplicate();
        self.standing().iter().try_for_each(|action| position.play(action))?;
        Ok(position)
    }
}

/// A game that was won, and how far its log can be trusted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub game: GameId,
    pub puzzle: String,
    pub solution: String,
    pub log: Log,
    /// The log's times are real, and it has the moves that were undone.
    pub timed: bool,
    /// The log has all the help that the player had: every hint, and no earlier sight of the answer.
    pub all_help_logged: bool,
}
