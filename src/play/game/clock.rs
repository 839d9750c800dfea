//! Playing time: the sum of the spans in which the game was visible and not paused.

use crate::engine::date::Date;

/// The current time and date. They are passed in, so that this layer needs no browser.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// From a monotonic clock with any origin.
    pub millis: u64,
    pub today: Date,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    banked: u64,
    running_since: Option<u64>,
}

impl Clock {
    pub fn stopped_at(banked: u64) -> Self {
        Self { banked, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(self, millis: u64) -> u64 {
        self.banked.saturating_add(self.running_since.map_or(0, |since| millis.saturating_sub(since)))
    }

    /// Starts or stops the clock. If it is already in that state nothing changes, so a move does not redraw it.
    pub fn run(&mut self, running: bool, millis: u64) {
        if running != self.is_running() {
            *self = Self { banked: self.elapsed(millis), running_since: running.then_some(millis) };
        }
    }
}

/// As in "04:12" and "1:04:12".
pub fn duration_text(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes:02}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_running_spans_count() {
        let mut clock = Clock::stopped_at(500);
        clock.run(true, 1_000);
        clock.run(false, 3_000);
        clock.run(true, 60_000);
        assert_eq!(clock.elapsed(61_000), 3_500);
        assert_eq!(clock.elapsed(10), 2_500, "a clock that jumps back takes no time away");
    }

    #[test]
    fn starting_a_running_clock_changes_nothing() {
        let mut clock = Clock::default();
        clock.run(true, 1_000);
        let before = clock;
        clock.run(true, 2_000);
        assert_eq!(clock, before);
    }

    #[test]
    fn hours_appear_only_when_needed() {
        assert_eq!(duration_text(252), "04:12");
        assert_eq!(duration_text(3_852), "1:04:12");
    }
}
