//! A slot names one game: a daily, a practice puzzle or the player's own. Its path is both its route and the key of its
//! save.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::formats::link;
use crate::engine::jobs::Request;
use crate::engine::recipe::{Recipe, Seed};
use crate::engine::rng::fingerprint;
use crate::engine::series::Series;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Daily(Series, Date),
    /// A practice puzzle, with variant settings if the game takes them.
    Practice(Series, Option<String>),
    /// A puzzle that was imported, designed or sent as a link, by its text.
    Own(GameId, String),
}

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'=').remove(b',');
/// Escapes variant settings for use in an address.
pub fn escape(settings: &str) -> String {
    utf8_percent_encode(settings, ESCAPED).to_string()
}

pub const SAVE_PREFIX: &str = "game:";

impl Slot {
    pub fn game(&self) -> GameId {
        match self {
            Self::Daily(series, _) | Self::Practice(series, _) => series.game,
            Self::Own(game, _) => *game,
        }
    }

    pub fn series(&self) -> Option<Series> {
        match self {
            Self::Daily(series, _) | Self::Practice(series, _) => Some(*series),
            Self::Own(..) => None,
        }
    }

    pub fn date(&self) -> Option<Date> {
        if let Self::Daily(_, date) = self { Some(*date) } else { None }
    }

    pub fn path(&self) -> String {
        match self {
            Self::Daily(series, date) => format!("{}/{date}", series.path()),
            Self::Practice(series, None) => format!("{}/practice", series.path()),
            Self::Practice(series, Some(variant)) => {
                format!("{}/practice/{}", series.path(), escape(variant))
            }
            Self::Own(game, puzzle) => link::fragment(*game, puzzle).trim_start_matches(['#', '/']).to_string(),
        }
    }

    pub fn href(&self) -> String {
        format!("#/{}", self.path())
    }

    /// Reads the path of a daily or a practice game.
    pub fn parse(path: &str) -> Option<Self> {
        let (series, rest) = Series::split(path)?;
        match rest.split_once('/') {
            Some(("practice", variant)) => {
                Some(Self::Practice(series, Some(percent_decode_str(variant).decode_utf8().ok()?.into_owned())))
            }
            _ if rest == "practice" => Some(Self::Practice(series, None)),
            _ => Some(Self::Daily(series, rest.parse().ok()?)),
        }
    }

    pub fn key(&self) -> String {
        match self {
            Self::Own(game, puzzle) => format!("{SAVE_PREFIX}{}/own/{:x}", game.id(), fingerprint(puzzle)),
            _ => format!("{SAVE_PREFIX}{}", self.path()),
        }
    }

    /// The slot of a stored save, whose puzzle is `puzzle`.
    pub fn from_key(key: &str, puzzle: &str) -> Option<Self> {
        let path = key.strip_prefix(SAVE_PREFIX)?;
        match path.split_once("/own/") {
            Some((game, _)) => Some(Self::Own(game.parse().ok()?, puzzle.to_string())),
            None => Self::parse(path),
        }
    }

    /// Where "new practice puzzle" leads from here.
    pub fn practice(&self) -> Self {
        match self {
            Self::Practice(..) => self.clone(),
            _ => Self::Practice(self.series().unwrap_or(Series::first(self.game())), None),
        }
    }

    /// The job that makes this slot's puzzle, where the almanac lacks it. A practice puzzle takes `random` as its seed.
    pub fn request(&self, random: u64) -> Request {
        let game = self.game();
        let (series, seed, variant) = match self {
            Self::Daily(series, date) => (series, Seed::Daily(*date), None),
            Self::Practice(series, variant) => (series, Seed::Number(random), variant.clone()),
            Self::Own(_, puzzle) => return Request::Judge { game, puzzle: puzzle.clone() },
        };
        Request::Deal { game, recipe: Recipe { variant, ..series.recipe(seed) } }
    }
}
