//! What a result says of a win. It is stored as a code: [`HEAD_START`], or Countdown's `tiles-USED-FEWEST`.

use crate::engine::text::Text;

/// The game was imported with moves already made.
pub const HEAD_START: &str = "head-start";

/// The code for a stored remark. Format 1 stored English.
pub fn migrate(stored: &str) -> String {
    let of_countdown = || {
        let (used, rest) = stored.split_once(" tile")?;
        let fewest = match rest.strip_prefix('s').unwrap_or(rest) {
            ", the fewest possible" => used,
            rest => rest.strip_prefix("; it can be done in ")?,
        };
        Some(format!("tiles-{used}-{fewest}")).filter(|code| tiles(code).is_some())
    };
    if stored == "begun elsewhere" { HEAD_START.into() } else { of_countdown().unwrap_or_else(|| stored.into()) }
}

fn tiles(code: &str) -> Option<(u8, u8)> {
    let (used, fewest) = code.strip_prefix("tiles-")?.split_once('-')?;
    Some((used.parse().ok()?, fewest.parse().ok()?))
}

/// A remark that is no known code is shown as it is.
pub fn words(code: &str) -> Text {
    match tiles(code) {
        Some((count, fewest)) if count <= fewest => msg!("result-fewest-tiles", count),
        Some((count, fewest)) => msg!("result-spare-tiles", count, fewest),
        None if code == HEAD_START => msg!("result-head-start"),
        None => code.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::history::record::Record;
    use crate::play::history::results;
    use crate::play::storage::backup::{Backup, Plan, Winner, file_text};
    use crate::play::storage::store::Store;

    const REMARKS: [(&str, &str); 6] = [
        ("begun elsewhere", HEAD_START),
        ("1 tile, the fewest possible", "tiles-1-1"),
        ("3 tiles, the fewest possible", "tiles-3-3"),
        ("4 tiles; it can be done in 3", "tiles-4-3"),
        ("some tiles, the fewest possible", "some tiles, the fewest possible"),
        ("", ""),
    ];

    #[test]
    fn an_english_remark_is_read_as_its_code_and_shown_as_before() {
        for (english, code) in REMARKS {
            let read = |remark| Record::parse(&format!("2026-05-02|countdown|95||||{remark}")).unwrap();
            assert_eq!((read(english).remark.as_str(), words(code).to_string().as_str()), (code, english));
            assert_eq!(read(english), read(code));
        }
    }

    #[test]
    fn a_backup_with_english_remarks_doubles_no_result() {
        for (english, code) in REMARKS {
            let (store, key) = (Store::in_memory(), "results:2026-05");
            let ours = results::add(&store, Record::parse(&format!("2026-05-02|countdown|95|||ab12|{code}")).unwrap());
            let file = file_text(ours.date, vec![(key.into(), format!("1\n02|countdown|95|||ab12|{english}"))]);
            let plan = Plan::new(&store, &Backup::read(file.as_bytes()).unwrap(), Winner::Device).unwrap();
            assert!(plan.apply().unwrap().is_empty());
            assert_eq!(results::all(&store), [ours]);
        }
    }
}
