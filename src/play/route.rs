//! What each address shows. Routes are hashes, so that any static host serves them.

use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::formats::link;
use crate::engine::series::Series;
use crate::engine::text::Text;
use crate::play::game::slot::Slot;
use crate::play::storage::save::Save;
use crate::play::storage::settings::Settings;
use crate::play::storage::store::Store;

/// The address of Today itself. `#/` leads there too, unless a game was left unfinished today.
pub const TODAY: &str = "#/today";
/// The path of the gallery with its form open. A level may follow.
pub const CUSTOM_VARIANT: &str = "variant/custom";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Game(Slot),
    /// A page that is not a game: its name, and the rest of the path.
    Page(String, String),
    /// An address that leads nowhere, and why.
    Lost(Text),
}

impl Route {
    pub fn today() -> Self {
        Self::Page("today".into(), String::new())
    }

    /// The route of an address. One that names only a game or a level leads to the puzzle last played there. If a name
    /// is both a game and one of `pages`, the page wins.
    pub fn resolve(hash: &str, pages: &[&str], store: &Store, today: Date) -> Self {
        let path = hash.trim_start_matches(['#', '/']).trim_end_matches('/');
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        let game = first.parse::<GameId>().ok();
        let resume = |fits: &dyn Fn(&Slot) -> bool, series| Self::Game(last_played(store, today, fits, series));
        if first == "play" {
            read_link(hash)
        } else if pages.contains(&first) && (game.is_none() || rest.is_empty() || path.starts_with(CUSTOM_VARIANT)) {
            Self::Page(first.to_string(), rest.to_string())
        } else if path.is_empty() {
            left_unfinished(store, today).map_or_else(Self::today, Self::Game)
        } else if let Some(game) = game.filter(|_| rest.is_empty()) {
            resume(&|slot| slot.series().is_some_and(|series| series.game == game), Series::first(game))
        } else if let Some(series) = Series::parse(path) {
            resume(&|slot| slot.series() == Some(series), series)
        } else {
            Slot::parse(path).map_or(Self::Lost(msg!("lost-nothing-here")), |slot| dated(slot, today))
        }
    }
}

fn read_link(hash: &str) -> Route {
    match link::read_position(hash) {
        Ok((game, puzzle, moves)) if moves.is_empty() => Route::Game(Slot::Own(game, puzzle)),
        // Someone else's moves are shown before they join a game that may be in progress here.
        Ok(_) => Route::Page("import".into(), hash.trim_start_matches(['#', '/']).into()),
        Err(error) => Route::Lost(Text::from(&error)),
    }
}

fn dated(slot: Slot, today: Date) -> Route {
    slot.date().and_then(|date| why_no_daily(date, today)).map_or(Route::Game(slot), Route::Lost)
}

pub fn why_no_daily(date: Date, today: Date) -> Option<Text> {
    if date > today.latest_anywhere() {
        Some(msg!("lost-daily-not-out", date = date.long()))
    } else {
        (date < Date::FIRST_DAILY.min(today)).then(|| msg!("lost-before-dailies", date = Date::FIRST_DAILY.long()))
    }
}

/// The game last opened that is in progress and belongs to today: a daily of today, or any game begun today.
pub fn left_unfinished(store: &Store, today: Date) -> Option<Slot> {
    Settings::load(store).recent.iter().find_map(|key| {
        let save = Save::peek(store, key).filter(Save::is_in_progress)?;
        let slot = Slot::from_key(key, &save.deal.puzzle)?;
        (save.started == today || slot.date() == Some(today)).then_some(slot)
    })
}

/// The most recent slot that `fits`. A past daily gives way to today's unless it is still in progress.
fn last_played(store: &Store, today: Date, fits: &dyn Fn(&Slot) -> bool, otherwise: Series) -> Slot {
    let recent = Settings::load(store).recent;
    let slot_of =
        |key: &String| Slot::from_key(key, &Save::peek(store, key).map(|save| save.deal.puzzle).unwrap_or_default());
    let still_there = |slot: &Slot| !matches!(slot, Slot::Own(_, puzzle) if puzzle.is_empty());
    match recent.iter().filter_map(slot_of).filter(still_there).find(fits) {
        Some(slot) => {
            let save = Save::peek(store, &slot.key());
            match save.as_ref().and_then(|save| save.daily(&slot)).unwrap_or(slot.clone()) {
                Slot::Daily(series, _) if !save.is_some_and(|save| save.is_in_progress()) => Slot::Daily(series, today),
                _ => slot,
            }
        }
        None => Slot::Daily(otherwise, today),
    }
}
