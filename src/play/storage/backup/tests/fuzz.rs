//! Seeded mutations of real files and saves.

use super::*;
use crate::fuzz::stored;

fn mutate(text: &str, rng: &mut Rng) -> Vec<u8> {
    const PIECES: [&str; 12] = ["0", "9", "-1", "99999999999999999999", "\"", "|", "\n", "é", "/", ",", "null", "z"];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=rng.below(2) {
        let start = rng.below(bytes.len() + 1);
        let end = bytes.len().min(start + rng.below(4));
        let piece = match rng.below(4) {
            0 => Vec::new(),
            1 => vec![rng.below(256) as u8],
            2 => bytes[start..end].repeat(2),
            _ => PIECES[rng.below(PIECES.len())].into(),
        };
        bytes.splice(start..end, piece);
    }
    bytes
}

#[test]
fn a_mutated_file_is_refused_unless_it_means_the_same() {
    let (original, mut rng, mut refused) = (busy_device(), Rng::new(1), 0);
    let file = original.file();
    for _ in 0..4000 {
        let Ok(backup) = Backup::read(&mutate(&file, &mut rng)).inspect_err(|_| refused += 1) else { continue };
        let new = Device::new();
        Plan::new(&new.store, &backup, Winner::Device).unwrap().apply().unwrap();
        assert_eq!(new.contents(), original.contents());
    }
    assert!(refused > 3000, "{refused}");
}

/// The checksum is made afresh, so each mutation reaches the parser of its item and then the merge.
#[test]
fn a_mutated_item_is_refused_or_merges_into_a_sound_store() {
    let source = busy_device();
    source.win("sudoku/4/hard/2026-05-01", 3);
    for game in ["queens/easy", "link/easy", "countdown", "variant/easy"] {
        let series = Series::parse(game).unwrap();
        let mut save = Save::new(deal(series, 1), today());
        save.moves = save.deal.solution.split(' ').take(1).map(String::from).collect();
        source.store.set(&Slot::Practice(series, None).key(), save.text());
    }
    let (items, before) = (Vec::from_iter(source.contents()), busy_device().contents());
    let (mut rng, mut accepted) = (Rng::new(2), 0);
    for _ in 0..6000 {
        let (mut key, mut text) = rng.pick(&items).unwrap().clone();
        let part = if rng.below(8) == 0 { &mut key } else { &mut text };
        *part = String::from_utf8_lossy(&mutate(part, &mut rng)).into_owned();

        stored::item(&key, &text);
        let (ours, file) = (Device::new(), file_text(today(), vec![(key, text)]));
        if stored::backup(file.as_bytes(), &before) {
            accepted += 1;
            ours.backend.items.replace(before.clone());
            ours.plan(&file, Winner::Device).and_then(Plan::apply).unwrap();
            assert!(ours.contents().iter().all(|(key, text)| Item::read(key, text).is_ok()), "{file}");
            assert!(ours.unfinished().len() >= 2 && ours.lines().len() >= 2, "{file}");
        }
    }
    assert!((500..5500).contains(&accepted), "{accepted}");
}

#[test]
fn a_result_in_a_save_cannot_break_the_lines_of_its_month() {
    let device = busy_device();
    let mut save = Save::new(deal(Series::parse("countdown").unwrap(), 1), today());
    for ending in ["\nb", "\r"] {
        save.result = Some(format!("2026-05-02|countdown|9|||ab12|a{ending}"));
        let file = file_text(today(), vec![("game:countdown/practice".into(), save.text())]);
        assert!(device.refusal(&file).contains("game:countdown/practice"));
    }
}

#[test]
fn a_record_that_ends_in_a_bar_reads_as_it_is_written_back() {
    let record = Record::parse("2026-05-02|countdown|9|||ab12|a|b|").unwrap();
    assert_eq!((record.remark.as_str(), Record::parse(&record.line())), ("a|b", Some(record.clone())));
}

#[test]
fn a_worksheet_is_checked_like_any_other_item() {
    for (text, words) in [(r#"{"version":2,"puzzles":[]}"#, "worksheet"), (r#"{"version":99}"#, "newer")] {
        let file = file_text(today(), vec![("worksheet".into(), text.into())]);
        assert!(Device::new().refusal(&file).contains(words), "{text}");
    }
}
