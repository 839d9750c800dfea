//! A game at one size and level. Each has its own dailies, practice puzzle and streak.

use super::catalogue::GameId;
use super::game::Deal;
use super::recipe::{Level, Recipe, Seed};
use super::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub game: GameId,
    pub size: Option<u8>,
    pub level: Level,
}

impl Series {
    /// The nearest series that the game offers.
    pub fn new(game: GameId, size: Option<u8>, level: Level) -> Self {
        let format = game.format(size);
        let level = format.levels.iter().copied().rfind(|offered| *offered <= level).unwrap_or_default();
        Self { game, size: format.size, level }
    }

    /// Where the result of a player's own puzzle counts. A game that has sizes writes a letter a cell.
    pub fn nearest_to(game: GameId, deal: &Deal) -> Self {
        let mut sizes = game.formats().iter().filter_map(|format| format.size);
        Self::new(game, sizes.find(|&size| usize::from(size).pow(2) == deal.puzzle.len()), deal.grade.level)
    }

    pub fn first(game: GameId) -> Self {
        Self::new(game, None, Level::Easy)
    }

    /// Every size and level of the game.
    pub fn all(game: GameId) -> impl Iterator<Item = Self> {
        let formats = game.formats().iter();
        formats.flat_map(move |format| format.levels.iter().map(move |&level| Self { game, size: format.size, level }))
    }

    /// Every size and level of every game.
    pub fn every() -> Vec<Self> {
        GameId::ALL.iter().copied().flat_map(Self::all).collect()
    }

    pub fn has_levels(self) -> bool {
        self.game.format(self.size).has_levels()
    }

    fn unusual_size(self) -> Option<u8> {
        self.size.filter(|_| self.size != self.game.formats()[0].size)
    }

    /// As in `sudoku/easy`, `sudoku/6/easy` and `countdown`.
    pub fn path(self) -> String {
        let size = self.unusual_size().map(|size| format!("/{size}")).unwrap_or_default();
        let level = if self.has_levels() { format!("/{}", self.level.id()) } else { String::new() };
        format!("{}{size}{level}", self.game.id())
    }

    /// Reads a series from the front of a path, and gives back the rest. It runs for every stored result, so it
    /// allocates nothing.
    pub fn split(path: &str) -> Option<(Self, &str)> {
        let (id, rest) = first_part(path);
        let game = id.parse::<GameId>().ok()?;
        let (size, after_size) = first_part(rest);
        let size = size.parse().ok().filter(|_| !size.starts_with(['+', '0']));
        let unusual = game.formats()[1..].iter().find(|format| format.size == size);
        let (format, rest) = unusual.map_or((&game.formats()[0], rest), |format| (format, after_size));
        let (level, rest) = match (format.levels, first_part(rest)) {
            ([only], _) => (only, rest),
            (levels, (id, rest)) => (levels.iter().find(|level| level.id() == id)?, rest),
        };
        Some((Self { game, size: format.size, level: *level }, rest))
    }

    pub fn parse(path: &str) -> Option<Self> {
        Self::split(path).filter(|(_, rest)| rest.is_empty()).map(|(series, _)| series)
    }

    pub fn recipe(self, seed: Seed) -> Recipe {
        Recipe { size: self.size, ..Recipe::new(seed, self.level) }
    }

    /// As in "Sudoku 6x6 · Easy".
    pub fn title(self) -> Text {
        let game = self.game.name();
        let game = self.unusual_size().map_or(game.into(), |size| msg!("series-sized", game, size));
        if self.has_levels() { msg!("series-levelled", game, level = self.level.name()) } else { game }
    }
}

fn first_part(path: &str) -> (&str, &str) {
    path.split_once('/').unwrap_or((path, ""))
}
