//! One date's dailies: how far each has got, which make up the player's day, and the text that shares them.

use super::record::Record;
use super::share::{emoji, number_text, streak_line, summary};
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::series::Series;
use crate::play::game::slot::Slot;
use crate::play::storage::save::Save;
use crate::play::storage::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress<'a> {
    NotStarted,
    Begun,
    Finished(&'a Record),
}

pub struct Day<'a> {
    pub date: Date,
    /// In the order of the games and their levels.
    pub results: Vec<&'a Record>,
    saves: &'a [(Slot, Save)],
}

impl<'a> Day<'a> {
    pub fn new(date: Date, records: &'a [Record], saves: &'a [(Slot, Save)]) -> Self {
        let dailies: Vec<&Record> = records.iter().filter(|record| record.date == date && record.is_daily()).collect();
        let result = |series: Series| dailies.iter().copied().find(|record| record.series == series);
        Self { date, results: Series::every().into_iter().filter_map(result).collect(), saves }
    }

    pub fn progress(&self, series: Series) -> Progress<'a> {
        let daily = Slot::Daily(series, self.date);
        match self.results.iter().find(|record| record.series == series) {
            Some(record) => Progress::Finished(record),
            None if self.saves.iter().any(|(slot, save)| *slot == daily && save.is_in_progress()) => Progress::Begun,
            None => Progress::NotStarted,
        }
    }

    /// The daily to offer next: the first of `mine` that is in progress, or else the first that is not started.
    pub fn next_up(&self, mine: &[Series]) -> Option<Series> {
        let first = |wanted| mine.iter().copied().find(|series| self.progress(*series) == wanted);
        first(Progress::Begun).or(first(Progress::NotStarted))
    }

    /// The daily that a game's card offers: the next of My day, or with none of this game there, the player's own level.
    pub fn offered(&self, game: GameId, settings: &Settings) -> Series {
        let mine: Vec<Series> = my_day(settings).into_iter().filter(|series| series.game == game).collect();
        self.next_up(&mine).or(mine.last().copied()).unwrap_or_else(|| own_level(settings, game))
    }

    /// `link` is the whole address that opens this day.
    pub fn share_text(&self, streak: usize, link: &str) -> String {
        let mut text = format!("Gridlings{} · {}\n", number_text(self.date), self.date.long());
        for record in &self.results {
            let line = msg!("shared-day-line", series = record.series.title(), result = summary(record));
            text += &format!("{} {line}\n", emoji(record));
        }
        if streak > 1 {
            text += &streak_line(streak);
        }
        text + link
    }
}

pub fn archive_href(date: Date) -> String {
    format!("#/today/archive/{date}")
}

/// The dailies that make up the player's day: by default, each game at their own level.
pub fn my_day(settings: &Settings) -> Vec<Series> {
    match &settings.day {
        Some(paths) => Series::every().into_iter().filter(|series| paths.contains(&series.path())).collect(),
        None => GameId::ALL.iter().map(|&game| own_level(settings, game)).collect(),
    }
}

/// The size and level at which a game was last opened.
fn own_level(settings: &Settings, game: GameId) -> Series {
    let mut opened = settings.recent.iter().filter_map(|key| Slot::from_key(key, "")?.series());
    opened.find(|series| series.game == game).unwrap_or(Series::first(game))
}

pub fn toggle_in_my_day(settings: &mut Settings, series: Series) {
    let mine = my_day(settings);
    let kept = Series::every().into_iter().filter(|other| mine.contains(other) != (*other == series));
    settings.day = Some(kept.map(Series::path).collect());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::{Deal, Grade};

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

    fn series(path: &str) -> Series {
        Series::parse(path).unwrap()
    }

    fn records() -> Vec<Record> {
        let lines = [
            "2026-05-02|countdown|95||quit",
            "2026-05-02|sudoku/4/easy|20|1|late",
            "2026-05-02|sudoku/easy|252",
            "2026-05-02|queens/easy|30|||ab12",
            "2026-05-01|link/easy|30",
        ];
        lines.map(|line| Record::parse(line).unwrap()).to_vec()
    }

    #[test]
    fn the_share_text_owns_up_to_hints_give_ups_and_lateness() {
        let records = records();
        let day = Day::new(date("2026-05-02"), &records, &[]);
        let expected = "Gridlings #122 · 2 May 2026\n\
            ✅ Sudoku · Easy: 04:12 · no hints\n\
            ✅ Sudoku 4x4 · Easy: 00:20 · 1 hint · played late\n\
            🏳️ Countdown: Gave up after 01:35 · no hints\n\
            🔥 2-day streak\n\
            https://example.org/#/today/archive/2026-05-02";
        assert_eq!(day.share_text(2, "https://example.org/#/today/archive/2026-05-02"), expected);
    }

    #[test]
    fn a_daily_in_progress_is_next_before_one_not_started() {
        let (records, today, mine) = (records(), date("2026-05-02"), my_day(&Settings::default()));
        assert_eq!(Day::new(today, &records, &[]).next_up(&mine), Some(series("queens/easy")));
        let mut save = Save::new(Deal { puzzle: "".into(), solution: "".into(), grade: Grade::default() }, today);
        save.moves.push("V0a".into());
        let saves = [(Slot::Daily(series("variant/easy"), today), save)];
        assert_eq!(Day::new(today, &records, &saves).next_up(&mine), Some(series("variant/easy")));
        assert_eq!(Day::new(today, &records, &saves).next_up(&[series("countdown")]), None);
    }

    #[test]
    fn a_card_offers_the_level_last_played_unless_my_day_names_others() {
        let (records, today, mut settings) = (records(), date("2026-05-02"), Settings::default());
        let day = Day::new(today, &records, &[]);
        settings.visit(&Slot::Daily(series("sudoku/6/hard"), today));
        settings.visit(&Slot::Practice(series("queens/medium"), None));
        assert_eq!(day.offered(GameId::Sudoku, &settings), series("sudoku/6/hard"));
        assert_eq!(day.offered(GameId::Link, &settings), series("link/easy"));
        settings.day = Some(vec!["sudoku/easy".into(), "sudoku/harder".into()]);
        assert_eq!(day.offered(GameId::Sudoku, &settings), series("sudoku/harder"), "Easy is solved");
        assert_eq!(day.offered(GameId::Queens, &settings), series("queens/medium"));
    }

    #[test]
    fn my_day_starts_as_one_from_each_game() {
        let mut settings = Settings::default();
        assert_eq!(my_day(&settings).len(), GameId::ALL.len());
        toggle_in_my_day(&mut settings, series("sudoku/easy"));
        toggle_in_my_day(&mut settings, series("sudoku/6/hard"));
        assert_eq!(my_day(&settings)[..2], [series("sudoku/6/hard"), series("queens/easy")]);
    }

    #[test]
    fn every_choice_is_read_back_from_its_path_and_from_nothing_like_it() {
        for series in Series::every() {
            assert_eq!(Series::split(&format!("{}/practice/x", series.path())), Some((series, "practice/x")));
            assert_eq!(Series::parse(&series.path()), Some(series));
        }
        for path in ["sudoku", "sudoku/9/easy", "sudoku/06/easy", "sudoku/4/hardest", "countdown/easy", "link/easyx"] {
            assert_eq!(Series::parse(path), None, "{path}");
        }
    }
}
