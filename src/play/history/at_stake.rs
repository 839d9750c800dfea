//! When to suggest installing the app, to a player whose browser may erase their record.

use super::record::Record;

/// The suggestion is made on reaching each of these numbers of days played, and no more often.
const MILESTONES: [usize; 4] = [2, 7, 30, 100];

/// The last milestone that the record has reached, unless the player has `answered` the suggestion there already.
pub fn due(records: &[Record], answered: usize) -> Option<usize> {
    let mut days: Vec<_> = records.iter().map(|record| record.date).collect();
    days.sort_unstable();
    days.dedup();
    MILESTONES.into_iter().rfind(|milestone| (answered.saturating_add(1)..=days.len()).contains(milestone))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::date::Date;

    #[test]
    fn a_player_who_always_says_no_is_asked_four_times() {
        let (mut records, mut answered, mut asked) = (Vec::new(), 0, Vec::new());
        for day in 1..=200 {
            for path in ["countdown", "queens/easy"] {
                records.extend(Record::parse(&format!("{}|{path}|60", Date::FIRST_DAILY.add_days(day))));
                if let Some(milestone) = due(&records, answered) {
                    answered = milestone;
                    asked.push(day);
                }
            }
        }
        assert_eq!(asked, [2, 7, 30, 100]);
        assert_eq!(due(&records, 0), Some(100), "one answer settles the milestones that have passed");
    }
}
