//! How well the player knows each technique, and when a shaky one is next due. The schedule is Leitner's boxes.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::series::Series;
use crate::engine::step::REVEAL;
use crate::play::game::slot::Slot;
use crate::play::storage::save::Save;
use crate::play::storage::settings::Settings;
use crate::play::storage::store::{FORMAT_VERSION, Store, Unreadable, parse_json};

pub const SKILLS_KEY: &str = "skills";
/// The days that a technique waits in each box. Past the last box it is solid.
pub const INTERVALS: [i32; 4] = [1, 3, 7, 14];
pub const POSITIONS_EACH: usize = 3;
/// The most bytes of puzzle and moves in one kept position, and in all of them.
pub const LONGEST_POSITION: usize = 6_000;
pub const ALL_POSITIONS: usize = 60_000;

/// The position in which a step was missed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missed {
    pub game: GameId,
    pub puzzle: String,
    /// As [`moves_text`](crate::engine::game::moves_text) writes them.
    pub moves: String,
}

impl Missed {
    fn size(&self) -> usize {
        self.puzzle.len() + self.moves.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evidence {
    Hinted(Missed),
    Stalled(Missed),
    FoundUnaided,
    DrillRight,
    DrillWrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NotMet,
    Shaky,
    Solid,
}

/// A missed position, with where and when it came up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub position: Missed,
    pub day: Date,
    /// The path of its series, unless the puzzle was the player's own.
    series: Option<String>,
}

impl Kept {
    pub fn series(&self) -> Option<Series> {
        Series::parse(self.series.as_deref()?)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    /// The game whose technique it is. Sudoku stands for every digit grid.
    pub game: GameId,
    pub technique: String,
    /// Its box, from 0: how often it has been found when due, since it was last missed.
    #[serde(rename = "box")]
    pub passes: usize,
    /// The day on which it entered that box.
    since: Date,
    /// Latest first.
    pub missed: Vec<Kept>,
}

impl Skill {
    /// `None` once it is solid.
    pub fn due(&self) -> Option<Date> {
        INTERVALS.get(self.passes).map(|days| self.since.add_days(*days))
    }

    pub fn is_due(&self, today: Date) -> bool {
        self.due().is_some_and(|due| due <= today)
    }

    pub fn standing(&self) -> Standing {
        if self.due().is_some() { Standing::Shaky } else { Standing::Solid }
    }

    fn holds(&self, position: &Missed) -> bool {
        self.missed.iter().any(|kept| kept.position == *position)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skills {
    version: u32,
    skills: Vec<Skill>,
}

/// Digit grids share their techniques. Other games have their own, though an id such as `trial` may be the same.
fn family(game: GameId) -> GameId {
    match game {
        GameId::Sudoku | GameId::Multiverse | GameId::Variant => GameId::Sudoku,
        GameId::Queens | GameId::Link | GameId::Countdown => game,
    }
}

/// Records what the player showed of one of a game's techniques, unless the coach is turned off. It reads the store
/// afresh, so that another tab's notes survive.
pub fn note(store: &Store, game: GameId, technique: &str, evidence: Evidence, today: Date) {
    let settings = Settings::load(store);
    // A reveal is no technique, and Countdown has none.
    if settings.no_coach || technique == REVEAL || game == GameId::Countdown {
        return;
    }
    let before = Skills::load(store);
    let mut skills = before.clone();
    let skill = skills.entry(game, technique, today);
    match evidence {
        Evidence::Hinted(position) | Evidence::Stalled(position) if skill.holds(&position) => {}
        Evidence::Hinted(position) | Evidence::Stalled(position) => {
            (skill.passes, skill.since) = (0, today);
            let series = series_of(store, &settings, &position.puzzle).map(Series::path);
            skill.missed.insert(0, Kept { position, day: today, series });
        }
        Evidence::DrillWrong => (skill.passes, skill.since) = (0, today),
        // Only a find after the wait shows that it was remembered.
        Evidence::FoundUnaided | Evidence::DrillRight if skill.is_due(today) => {
            (skill.passes, skill.since) = (skill.passes + 1, today);
        }
        Evidence::FoundUnaided | Evidence::DrillRight => {}
    }
    skills.trim();
    if skills != before {
        store.set(SKILLS_KEY, skills.text());
    }
}

fn series_of(store: &Store, settings: &Settings, puzzle: &str) -> Option<Series> {
    let holds_it = |key: &&String| Save::peek(store, key).is_some_and(|save| save.deal.puzzle == puzzle);
    Slot::from_key(settings.recent.iter().find(holds_it)?, puzzle)?.series()
}

impl Skills {
    pub fn load(store: &Store) -> Self {
        store.read(SKILLS_KEY, Self::parse).unwrap_or_default()
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        parse_json(text)
    }

    pub fn text(self) -> String {
        serde_json::to_string(&Self { version: FORMAT_VERSION, ..self }).unwrap_or_default()
    }

    pub fn all(&self) -> &[Skill] {
        &self.skills
    }

    fn index(&self, game: GameId, technique: &str) -> Option<usize> {
        self.skills.iter().position(|skill| skill.game == family(game) && skill.technique == technique)
    }

    pub fn get(&self, game: GameId, technique: &str) -> Option<&Skill> {
        self.index(game, technique).map(|index| &self.skills[index])
    }

    pub fn standing(&self, game: GameId, technique: &str) -> Standing {
        self.get(game, technique).map_or(Standing::NotMet, Skill::standing)
    }

    /// A technique that is met for the first time is solid until it is missed.
    fn entry(&mut self, game: GameId, technique: &str, since: Date) -> &mut Skill {
        let index = self.index(game, technique).unwrap_or_else(|| {
            let (game, technique) = (family(game), technique.to_string());
            self.skills.push(Skill { game, technique, passes: INTERVALS.len(), since, missed: Vec::new() });
            self.skills.len() - 1
        });
        &mut self.skills[index]
    }

    /// Each technique takes the box that it entered later, or on the same day the lower one, and the positions of both.
    /// Merging the same thing twice adds nothing.
    pub fn merge(&mut self, theirs: &Self) {
        for other in &theirs.skills {
            let ours = self.entry(other.game, &other.technique, other.since);
            if (other.since, Reverse(other.passes)) > (ours.since, Reverse(ours.passes)) {
                (ours.passes, ours.since) = (other.passes, other.since);
            }
            for kept in other.missed.iter().take(POSITIONS_EACH) {
                if !ours.holds(&kept.position) {
                    ours.missed.push(kept.clone());
                }
            }
            ours.missed.sort_by_key(|kept| Reverse(kept.day));
        }
        self.trim();
    }

    /// Keeps the positions within their limits. Every technique's latest has room before any technique's second.
    fn trim(&mut self) {
        for skill in &mut self.skills {
            skill.missed.retain(|kept| kept.position.size() <= LONGEST_POSITION);
            skill.missed.truncate(if skill.due().is_some() { POSITIONS_EACH } else { 0 });
        }
        let mut size: usize = self.skills.iter().flat_map(|skill| &skill.missed).map(|kept| kept.position.size()).sum();
        while size > ALL_POSITIONS {
            let spare = |skill: &&mut Skill| (skill.missed.len(), Reverse(skill.missed.last().map(|kept| kept.day)));
            let Some(dropped) = self.skills.iter_mut().max_by_key(spare).and_then(|skill| skill.missed.pop()) else {
                break;
            };
            size -= dropped.position.size();
        }
    }
}
