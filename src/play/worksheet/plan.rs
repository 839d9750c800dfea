//! What a teacher asks for.

use serde::{Deserialize, Serialize};

use super::layout::Paper;
use crate::engine::catalogue::GameId;
use crate::engine::error::{Result, refuse};
use crate::engine::recipe::{Level, Recipe, Seed};
use crate::engine::series::Series;
use crate::engine::text::Text;
use crate::engine::variant::{Entry, GALLERY};

pub const MOST_PUZZLES: usize = 100;
pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

/// A game at one size, or a variant of the gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub game: GameId,
    size: Option<u8>,
    pub variant: Option<&'static Entry>,
}

impl Kind {
    pub fn all() -> Vec<Self> {
        let sizes =
            |&game: &GameId| game.formats().iter().map(move |format| Self { game, size: format.size, variant: None });
        let variants = GALLERY.iter().map(|entry| Self { game: GameId::Variant, size: None, variant: Some(entry) });
        GameId::ALL.iter().filter(|&&game| game != GameId::Variant).flat_map(sizes).chain(variants).collect()
    }

    /// As in `sudoku/6`, `queens` and `variant/killer`.
    pub fn id(self) -> String {
        let detail = self.variant.map(|entry| entry.id.to_string()).or(self.size.map(|size| size.to_string()));
        detail.map_or(self.game.to_string(), |detail| format!("{}/{detail}", self.game))
    }

    pub(super) fn from_id(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|kind| kind.id() == id)
    }

    pub fn name(self) -> Text {
        let name = self.variant.map_or(self.game.name().into(), |entry| entry.name());
        self.size.map_or(name.clone(), |size| msg!("worksheet-sized-kind", name, size))
    }

    pub fn levels(self) -> &'static [Level] {
        self.game.format(self.size).levels
    }

    pub(super) fn recipe(self, level: Level, seed: u64) -> Recipe {
        let recipe = Series::new(self.game, self.size, level).recipe(Seed::Number(seed));
        Recipe { variant: self.variant.map(|entry| entry.spec.into()), ..recipe }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub title: String,
    /// By [`Kind::id`].
    pub kinds: Vec<String>,
    pub levels: Vec<Level>,
    /// As it was typed.
    pub count: String,
    pub per_page: usize,
    pub paper: Paper,
    pub answers: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            title: String::new(),
            kinds: vec!["sudoku/9".into()],
            levels: vec![Level::Easy],
            count: "8".into(),
            per_page: 4,
            paper: Paper::A4,
            answers: true,
        }
    }
}

impl Plan {
    pub fn chosen(&self) -> Vec<Kind> {
        Kind::all().into_iter().filter(|kind| self.kinds.contains(&kind.id())).collect()
    }

    /// The levels that any chosen kind has.
    pub fn offered_levels(&self) -> &'static [Level] {
        self.chosen().iter().map(|kind| kind.levels()).max_by_key(|levels| levels.len()).unwrap_or(Level::THREE)
    }

    /// Each puzzle's kind and level. The kinds share the count evenly and stay together, each from easy to hard.
    pub fn orders(&self) -> Result<Vec<(Kind, Level)>> {
        let (kinds, offered) = (self.chosen(), self.offered_levels());
        let is_wanted = |level: &Level| offered.len() == 1 || self.levels.contains(level);
        let levels: Vec<Level> = offered.iter().copied().filter(is_wanted).collect();
        let Some(count) = self.count.trim().parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count)) else {
            refuse!("worksheet-bad-count", most = MOST_PUZZLES);
        };
        if kinds.is_empty() {
            refuse!("worksheet-no-kind");
        } else if levels.is_empty() {
            refuse!("worksheet-no-level");
        } else if count < kinds.len() {
            refuse!("worksheet-too-few", count = kinds.len());
        }
        let mut orders = Vec::new();
        for (index, &kind) in kinds.iter().enumerate() {
            // The levels take turns across the kinds, so that even a short sheet has them all.
            let turns = orders.len()..orders.len() + (count - index).div_ceil(kinds.len());
            for (rank, &level) in levels.iter().enumerate() {
                orders.extend(turns.clone().filter(|turn| turn % levels.len() == rank).map(|_| (kind, level)));
            }
        }
        Ok(orders)
    }
}
