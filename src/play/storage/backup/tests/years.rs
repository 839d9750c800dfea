//! Ten years of ten dailies a day.

use super::*;
use crate::play::history::statistics::Statistics;

const DAYS: usize = 3652;

/// Every game is played, with slow times, frequent hints and a remark wherever a game makes one.
fn ten_years() -> (Device, Date) {
    let paths = "sudoku/easy sudoku/medium sudoku/hardest sudoku/6/medium queens/medium queens/hard link/medium \
        countdown multiverse/medium variant/medium";
    let won = |path| {
        let series = Series::parse(path).unwrap();
        let deal = deal(Series::first(series.game), 1);
        let mut solved = series.game.open(&deal.puzzle).unwrap();
        solved.play_all(&deal.solution).unwrap();
        (series, solved.remark(&*solved).unwrap_or_default())
    };
    let games: Vec<(Series, String)> = paths.split(' ').map(won).collect();
    let (device, mut rng, mut date, mut month) = (Device::new(), Rng::new(3), Date::FIRST_DAILY, Vec::new());
    for _ in 0..DAYS {
        for (series, remark) in games.iter().cloned() {
            let (seconds, hints, puzzle_id) = (60 + rng.below(3600) as u32, rng.below(3) as u32, String::new());
            month.push(Record { date, series, puzzle_id, seconds, hints, gave_up: false, late: false, remark });
        }
        if date.next().day() == 1 {
            device.store.set(&results::key_of(date), results::month_text(&std::mem::take(&mut month)));
        }
        date = date.next();
    }
    (device, date)
}

/// Every symbol is noted in every open cell, and then each cell but the last is filled.
fn long_game(series: Series, date: Date) -> Save {
    let mut save = Save::new(deal(series, 1), date);
    let cells = open_cells(series.game.id(), &save.deal);
    let notes = cells.iter().flat_map(|cell| ('a'..='i').map(move |symbol| format!("N{cell}{symbol}")));
    let entries = cells[1..].iter().map(|cell| format!("V{cell}{}", &save.deal.solution[cell + 1..cell + 2]));
    save.moves = notes.chain(entries).collect();
    save.played = save.moves.len();
    save.move_times.fit(save.played, 5 * save.played as u32);
    save
}

#[test]
fn ten_years_and_the_games_in_progress_fit_in_half_of_storage() {
    let (device, today) = ten_years();
    for (path, games) in [("multiverse/hard", 3), ("sudoku/hard", 20)] {
        let (series, mut date) = (Series::parse(path).unwrap(), today);
        let save = long_game(series, today);
        assert!(save.moves.len() > if games == 3 { 4000 } else { 400 }, "{}", save.moves.len());
        for _ in 0..games {
            device.store.set(&Slot::Daily(series, date).key(), save.text());
            date = date.previous();
        }
    }
    let utf16_bytes = |(key, text): (&String, &String)| 2 * format!("gridlings:{key}{text}").encode_utf16().count();
    let bytes: usize = device.contents().iter().map(utf16_bytes).sum();
    println!("{bytes} bytes");
    assert!(bytes < 2_500_000, "{bytes} bytes");

    let new = Device::new();
    assert_eq!(new.restore(&device), ["36520 results added", "23 unfinished games added or brought up to date"]);
    assert_eq!(new.contents(), device.contents());
    let records = results::all(&new.store);
    let countdown = Statistics::of(&records, Series::parse("countdown").unwrap(), today);
    assert_eq!((countdown.dailies, countdown.streak), (DAYS, Streak { current: DAYS, best: DAYS }));
}
