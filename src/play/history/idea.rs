//! The hardest idea that a puzzle needed, in words for a player who has never read the lessons.

use crate::engine::catalogue::GameId;
use crate::engine::game::Grade;
use crate::engine::grid::techniques::Technique;
use crate::play::course::{lesson_in, lesson_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Idea {
    /// The name that a hint gives it.
    pub name: &'static str,
    /// What it is, short enough for one line of a phone.
    pub gist: &'static str,
    /// The id of its lesson on the Learn page.
    pub lesson: Option<&'static str>,
}

const WHAT_IF: &str = "Suppose a move, and follow it to a dead end";

impl Idea {
    /// `None` for a puzzle that was too hard to grade.
    pub fn hardest(game: GameId, grade: &Grade) -> Option<Self> {
        let id = grade.hardest.as_str();
        let (name, gist) = match game {
            GameId::Sudoku | GameId::Multiverse | GameId::Variant => return Technique::from_id(id).map(Self::of_grid),
            GameId::Queens => match id {
                "last-cell" => ("Last cell", "A row, column or region has one cell left"),
                "confinement" => ("Confinement", "A region lies in one line, or the reverse"),
                "blocking" => ("Blocking", "A queen here would leave another no room"),
                "locked-pair" => ("Locked pair", "Two queens use up two lines or regions"),
                "locked-set" => ("Locked set", "Several queens use up as many lines or regions"),
                "trial" => ("What if", WHAT_IF),
                _ => return None,
            },
            GameId::Link => match id {
                "only-way" => ("Only way", "A path has just one way to go on"),
                "no-touch" => ("No doubling back", "No path runs beside itself"),
                "trial" => ("What if", WHAT_IF),
                _ => return None,
            },
            GameId::Countdown => ("Work back", "Undo the target, one tile at a time"),
        };
        Some(Self { name, gist, lesson: lesson_in(game, id).map(|lesson| lesson.id) })
    }

    fn of_grid(technique: Technique) -> Self {
        let id = technique.id();
        let gist = match id {
            "last-value" => "A row, column or box has one gap left",
            "hidden-single" => "A value has one place left to go",
            "naked-single" => "A cell has one value left that fits",
            "constraint" => "A clue rules values out by itself",
            "house-sum" | "region-sum" => "The sums leave one total for the cells left over",
            "pointing" => "A box keeps a value to one line",
            "claiming" => "A line keeps a value to one box",
            "cage-locked" => "A cage must hold a value, so cells nearby cannot",
            "clue-locked" => "A clue must hold a value, so cells nearby cannot",
            "clue-sum" => "Sums combine to give a total for a few cells",
            "sum-bounds" => "A sum has a least and a most that it can be",
            "leftovers" => "What pokes out of a region matches what pokes in",
            "clue-emptied" | "clue-clash" => "A value here would leave a clue no way to work",
            "clue-claiming" => "Wherever a value goes, a clue rules another out",
            "clue-colouring" => "Cells sort into odd and even, or high and low",
            "simple-colouring" | "multi-colouring" => "A value's places split into two rival teams",
            "3d-medusa" => "Linked candidates split into two rival teams",
            "remote-pair" => "Two values take turns along a chain of cells",
            "sue-de-coq" => "A box and a line share out a few values",
            "als-xy-wing" | "death-blossom" => "One of several groups must hold a value",
            "skyscraper" | "two-string-kite" | "turbot-fish" | "grouped-turbot-fish" | "empty-rectangle" => {
                "One of two linked places must hold a value"
            }
            "x-chain" | "xy-chain" | "aic" | "grouped-aic" | "clue-chain" => {
                "Either-ors in a chain: one end must be true"
            }
            "als-xz" => "Two groups of cells share one spare value",
            "bug-plus-one" | "hidden-rectangle" => "Any other choice would allow two solutions",
            "nishio" | "trial" => WHAT_IF,
            _ if id.starts_with("unique-") => "Any other choice would allow two solutions",
            _ if id.starts_with("naked-") => "A few cells use up as many values",
            _ if id.starts_with("hidden-") => "A few values use up as many cells",
            _ if id.ends_with("x-wing") || id.ends_with("fish") => "A value's places line up across rows or columns",
            _ if id.ends_with("-wing") => "Either way, one of the wings holds the value",
            _ if id.ends_with("forcing-chain") => "Every choice leads to the same conclusion",
            _ => "",
        };
        Self { name: technique.name(), gist, lesson: lesson_of(id).map(|lesson| lesson.id) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::almanac::{self, Month, embedded};
    use crate::engine::date::Date;
    use crate::engine::series::Series;

    fn hardest(game: GameId, id: &str) -> Option<Idea> {
        Idea::hardest(game, &Grade { hardest: id.into(), ..Grade::default() })
    }

    #[test]
    fn every_technique_of_the_ladder_has_a_short_gist() {
        for technique in Technique::ALL {
            let gist = hardest(GameId::Variant, technique.id()).unwrap().gist;
            assert!((1..=48).contains(&gist.len()), "{}: {gist:?}", technique.id());
        }
    }

    #[test]
    fn every_daily_of_a_month_has_an_idea() {
        for date in (0..31).map(|day| Date::FIRST_DAILY.add_days(day)) {
            for series in Series::every() {
                let deal = almanac::find(embedded::text(Month::of(date)).unwrap(), series, date).unwrap();
                assert!(Idea::hardest(series.game, &deal.grade).is_some(), "{}: {:?}", series.path(), deal.grade);
            }
        }
    }

    #[test]
    fn only_an_idea_with_a_lesson_leads_to_one() {
        assert_eq!(hardest(GameId::Sudoku, "trial").unwrap().name, "Trial");
        assert_eq!(hardest(GameId::Sudoku, "pointing").unwrap().lesson, Some("pointing"));
        assert_eq!(hardest(GameId::Variant, "leftovers").unwrap().lesson, None);
        assert_eq!(hardest(GameId::Link, "trial").unwrap().lesson, Some("link-trial"));
        assert_eq!(hardest(GameId::Sudoku, ""), None);
    }
}
