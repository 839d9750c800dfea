//! Which game is meant. A slot's path is both its route and the name of its save.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::engine::catalogue;
use crate::engine::date::Date;
use crate::engine::formats::link;
use crate::engine::game::{About, Deal};
use crate::engine::jobs::Request;
use crate::engine::recipe::{Level, Recipe, Seed};
use crate::engine::rng::fingerprint;

/// A game at one size and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub game: &'static About,
    pub size: Option<u8>,
    pub level: Level,
}

impl Choice {
    /// The nearest choice that the game offers.
    pub fn new(game: &'static About, size: Option<u8>, level: Level) -> Self {
        let format = game.format(size);
        let level = format.levels.iter().copied().rfind(|offered| *offered <= level).unwrap_or_default();
        Self { game, size: format.size, level }
    }

    /// Where the result of a player's own puzzle counts. A game that has sizes writes a letter a cell.
    pub fn nearest_to(game: &'static About, deal: &Deal) -> Self {
        let mut sizes = game.formats.iter().filter_map(|format| format.size);
        Self::new(game, sizes.find(|&size| usize::from(size).pow(2) == deal.puzzle.len()), deal.grade.level)
    }

    pub fn first(game: &'static About) -> Self {
        Self::new(game, None, Level::Easy)
    }

    /// Every size and level of the game.
    pub fn all(game: &'static About) -> impl Iterator<Item = Self> {
        let formats = game.formats.iter();
        formats.flat_map(move |format| format.levels.iter().map(move |&level| Self { game, size: format.size, level }))
    }

    /// Every size and level of every game.
    pub fn every() -> Vec<Self> {
        catalogue::GAMES.iter().flat_map(|game| Self::all(game.about())).collect()
    }

    pub fn has_levels(self) -> bool {
        self.game.format(self.size).has_levels()
    }

    fn unusual_size(self) -> Option<u8> {
        self.size.filter(|_| self.size != self.game.formats[0].size)
    }

    /// As in `sudoku/easy`, `sudoku/6/easy` and `countdown`.
    pub fn path(self) -> String {
        let size = self.unusual_size().map(|size| format!("/{size}")).unwrap_or_default();
        let level = if self.has_levels() { format!("/{}", self.level.id()) } else { String::new() };
        format!("{}{size}{level}", self.game.id)
    }

    /// Reads a choice from the front of a path, and gives back the rest. It runs for every stored result, so it
    /// allocates nothing.
    pub fn split(path: &str) -> Option<(Self, &str)> {
        let (id, rest) = first_part(path);
        let game = catalogue::find(id).ok()?.about();
        let (size, after_size) = first_part(rest);
        let size = size.parse().ok().filter(|_| !size.starts_with(['+', '0']));
        let unusual = game.formats[1..].iter().find(|format| format.size == size);
        let (format, rest) = unusual.map_or((&game.formats[0], rest), |format| (format, after_size));
        let (level, rest) = match (format.levels, first_part(rest)) {
            ([only], _) => (only, rest),
            (levels, (id, rest)) => (levels.iter().find(|level| level.id() == id)?, rest),
        };
        Some((Self { game, size: format.size, level: *level }, rest))
    }

    pub fn parse(path: &str) -> Option<Self> {
        Self::split(path).filter(|(_, rest)| rest.is_empty()).map(|(choice, _)| choice)
    }

    /// As in "Sudoku 6x6 · Easy".
    pub fn title(self) -> String {
        let size = self.unusual_size().map(|size| format!(" {size}x{size}")).unwrap_or_default();
        let level = if self.has_levels() { format!(" · {}", self.level.name()) } else { String::new() };
        format!("{}{size}{level}", self.game.name)
    }
}

fn first_part(path: &str) -> (&str, &str) {
    path.split_once('/').unwrap_or((path, ""))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Daily(Choice, Date),
    /// With the variant settings, where the game takes them.
    Practice(Choice, Option<String>),
    /// A puzzle that was imported, designed or sent as a link, by its text.
    Own(&'static About, String),
}

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'=').remove(b',');
/// Variant settings as a part of an address.
pub fn escape(settings: &str) -> String {
    utf8_percent_encode(settings, ESCAPED).to_string()
}

pub const SAVE_PREFIX: &str = "game:";

impl Slot {
    pub fn game(&self) -> &'static About {
        match self {
            Self::Daily(choice, _) | Self::Practice(choice, _) => choice.game,
            Self::Own(game, _) => game,
        }
    }

    pub fn choice(&self) -> Option<Choice> {
        match self {
            Self::Daily(choice, _) | Self::Practice(choice, _) => Some(*choice),
            Self::Own(..) => None,
        }
    }

    pub fn date(&self) -> Option<Date> {
        if let Self::Daily(_, date) = self { Some(*date) } else { None }
    }

    pub fn path(&self) -> String {
        match self {
            Self::Daily(choice, date) => format!("{}/{date}", choice.path()),
            Self::Practice(choice, None) => format!("{}/practice", choice.path()),
            Self::Practice(choice, Some(variant)) => {
                format!("{}/practice/{}", choice.path(), escape(variant))
            }
            Self::Own(game, puzzle) => link::fragment(game.id, puzzle).trim_start_matches(['#', '/']).to_string(),
        }
    }

    pub fn href(&self) -> String {
        format!("#/{}", self.path())
    }

    /// Reads the path of a daily or a practice game.
    pub fn parse(path: &str) -> Option<Self> {
        let (choice, rest) = Choice::split(path)?;
        match rest.split_once('/') {
            Some(("practice", variant)) => {
                Some(Self::Practice(choice, Some(percent_decode_str(variant).decode_utf8().ok()?.into_owned())))
            }
            _ if rest == "practice" => Some(Self::Practice(choice, None)),
            _ => Some(Self::Daily(choice, rest.parse().ok()?)),
        }
    }

    pub fn key(&self) -> String {
        match self {
            Self::Own(game, puzzle) => format!("{SAVE_PREFIX}{}/own/{:x}", game.id, fingerprint(puzzle)),
            _ => format!("{SAVE_PREFIX}{}", self.path()),
        }
    }

    /// The slot of a stored save, whose puzzle is `puzzle`.
    pub fn from_key(key: &str, puzzle: &str) -> Option<Self> {
        let path = key.strip_prefix(SAVE_PREFIX)?;
        match path.split_once("/own/") {
            Some((game, _)) => Some(Self::Own(catalogue::find(game).ok()?.about(), puzzle.to_string())),
            None => Self::parse(path),
        }
    }

    /// Where "new practice puzzle" leads from here.
    pub fn practice(&self) -> Self {
        match self {
            Self::Practice(..) => self.clone(),
            _ => Self::Practice(self.choice().unwrap_or(Choice::first(self.game())), None),
        }
    }

    /// The job that gets this slot's puzzle. A practice puzzle takes `random` as its seed.
    pub fn request(&self, random: u64) -> Request {
        let game = self.game().id.to_string();
        let (choice, seed, variant) = match self {
            Self::Daily(choice, date) => (choice, Seed::Daily(*date), None),
            Self::Practice(choice, variant) => (choice, Seed::Number(random), variant.clone()),
            Self::Own(_, puzzle) => return Request::Judge { game, puzzle: puzzle.clone() },
        };
        Request::Deal { game, recipe: Recipe { size: choice.size, variant, ..Recipe::new(seed, choice.level) } }
    }
}
