//! One player's go at one puzzle, as a link carries it.

use serde::{Deserialize, Serialize};

use crate::play::game::trace::Trace;
use crate::play::history::record::Record;
use crate::play::history::remark::HEAD_START;

/// Its text is `seconds-hints-flags-trace`, as in `252-1--777777SSSSSo040100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Run {
    pub seconds: u32,
    pub hints: u32,
    pub gave_up: bool,
    pub head_start: bool,
    pub trace: Option<Trace>,
}

const FLAGS: [&str; 4] = ["", "h", "q", "qh"];

impl Run {
    pub fn of(record: &Record, trace: Option<Trace>) -> Self {
        let Record { seconds, hints, gave_up, .. } = *record;
        Self { seconds, hints, gave_up, head_start: record.remark == HEAD_START, trace }
    }

    /// Whether they may be one game. A link that is shared days later has no trace.
    pub fn matches(&self, other: &Self) -> bool {
        let trace = self.trace.or(other.trace);
        Self { trace, ..*self } == Self { trace: other.trace.or(trace), ..*other }
    }

    /// Whether they are surely one game: two players hardly ever share both a time and a trace.
    pub fn is_same_solve(&self, other: &Self) -> bool {
        self.trace.is_some() && self == other
    }

    /// How much was done after `millis`. Without a trace, a win is taken to have gone at an even pace.
    pub fn percent_at(&self, millis: u64) -> u8 {
        match self.trace {
            Some(trace) => trace.percent_at(millis, self.seconds),
            None if self.gave_up => 0,
            None => (millis / (u64::from(self.seconds).max(1) * 10)).min(100) as u8,
        }
    }

    pub fn is_over_at(&self, millis: u64) -> bool {
        millis >= u64::from(self.seconds).max(1) * 1000
    }

    /// What must be said beside the time, as in "gave up · 1 hint".
    pub fn caveats(&self) -> String {
        let parts = [
            self.gave_up.then(|| t!("race-gave-up").to_string()),
            (self.hints > 0).then(|| t!("result-hints", count = self.hints)),
            self.head_start.then(|| t!("result-head-start").to_string()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn text(&self) -> String {
        let flags = FLAGS[usize::from(self.gave_up) * 2 + usize::from(self.head_start)];
        let trace = self.trace.map(|trace| trace.text()).unwrap_or_default();
        format!("{}-{}-{flags}-{trace}", self.seconds, self.hints)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let [seconds, hints, flags, trace] = text.splitn(4, '-').collect::<Vec<_>>().try_into().ok()?;
        let flags = FLAGS.iter().position(|known| *known == flags)?;
        Some(Self {
            seconds: seconds.parse().ok()?,
            hints: hints.parse().ok()?,
            gave_up: flags & 2 != 0,
            head_start: flags & 1 != 0,
            trace: if trace.is_empty() { None } else { Some(Trace::parse(trace)?) },
        })
    }
}

impl From<Run> for String {
    fn from(run: Run) -> Self {
        run.text()
    }
}

impl TryFrom<String> for Run {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a run")
    }
}
