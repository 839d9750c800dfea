//! The idea of a hint, or the hardest that a puzzle needed, in words for a player who has never read the lessons.

use crate::engine::catalogue::GameId;
use crate::engine::game::Grade;
use crate::engine::grid::techniques::Technique;
use crate::engine::text::{Key, Text};
use crate::play::course::{lesson_in, lesson_of};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    /// The name that a hint gives it.
    pub name: Text,
    /// What it is, short enough for one line of a phone.
    pub gist: Key,
    /// The id of its lesson on the Learn page.
    pub lesson: Option<&'static str>,
}

const WHAT_IF: Key = Key("gist-what-if");

impl Idea {
    /// `None` for a puzzle that was too hard to grade.
    pub fn hardest(game: GameId, grade: &Grade) -> Option<Self> {
        Self::of(game, &grade.hardest)
    }

    /// The idea of the technique that has this id.
    pub fn of(game: GameId, id: &str) -> Option<Self> {
        let (name, gist) = match game {
            GameId::Sudoku | GameId::Multiverse | GameId::Variant => return Self::of_grid(Technique::from_id(id)?),
            GameId::Queens => match id {
                "last-cell" => (Key("queens-title-last-cell"), Key("gist-last-cell")),
                "confinement" => (Key("queens-title-confinement"), Key("gist-confinement")),
                "blocking" => (Key("queens-title-blocking"), Key("gist-blocking")),
                "locked-pair" => (Key("queens-title-locked-pair"), Key("gist-locked-pair")),
                "locked-set" => (Key("queens-title-locked-set"), Key("gist-locked-set")),
                "trial" => (Key("queens-title-trial"), WHAT_IF),
                _ => return None,
            },
            GameId::Link => match id {
                "only-way" => (Key("link-title-only-way"), Key("gist-only-way")),
                "no-touch" => (Key("link-title-no-touch"), Key("gist-no-touch")),
                "trial" => (Key("link-title-trial"), WHAT_IF),
                _ => return None,
            },
            GameId::Countdown => (Key("countdown-title"), Key("gist-work-back")),
        };
        Some(Self { name: name.into(), gist, lesson: lesson_in(game, id).map(|lesson| lesson.id) })
    }

    fn of_grid(technique: Technique) -> Option<Self> {
        let id = technique.id();
        let gist = match id {
            "last-value" => Key("gist-last-value"),
            "hidden-single" => Key("gist-hidden-single"),
            "naked-single" => Key("gist-naked-single"),
            "constraint" => Key("gist-constraint"),
            "house-sum" | "region-sum" => Key("gist-house-sum"),
            "pointing" => Key("gist-pointing"),
            "claiming" => Key("gist-claiming"),
            "cage-locked" => Key("gist-cage-locked"),
            "clue-locked" => Key("gist-clue-locked"),
            "clue-sum" => Key("gist-clue-sum"),
            "sum-bounds" => Key("gist-sum-bounds"),
            "leftovers" => Key("gist-leftovers"),
            "clue-emptied" | "clue-clash" => Key("gist-clue-clash"),
            "clue-claiming" => Key("gist-clue-claiming"),
            "clue-colouring" => Key("gist-clue-colouring"),
            "simple-colouring" | "multi-colouring" => Key("gist-colouring"),
            "3d-medusa" => Key("gist-medusa"),
            "remote-pair" => Key("gist-remote-pair"),
            "sue-de-coq" => Key("gist-sue-de-coq"),
            "als-xy-wing" | "death-blossom" => Key("gist-als-wing"),
            "skyscraper" | "two-string-kite" | "turbot-fish" | "grouped-turbot-fish" | "empty-rectangle" => {
                Key("gist-turbot")
            }
            "x-chain" | "xy-chain" | "aic" | "grouped-aic" | "clue-chain" => Key("gist-chain"),
            "als-xz" => Key("gist-als-xz"),
            "bug-plus-one" | "hidden-rectangle" => Key("gist-uniqueness"),
            "nishio" | "trial" => WHAT_IF,
            _ if id.starts_with("unique-") => Key("gist-uniqueness"),
            _ if id.starts_with("naked-") => Key("gist-naked-set"),
            _ if id.starts_with("hidden-") => Key("gist-hidden-set"),
            _ if id.ends_with("x-wing") || id.ends_with("fish") => Key("gist-fish"),
            _ if id.ends_with("-wing") => Key("gist-wing"),
            _ if id.ends_with("forcing-chain") => Key("gist-forcing-chain"),
            _ => return None,
        };
        Some(Self { name: Text::from(&technique.name()), gist, lesson: lesson_of(id).map(|lesson| lesson.id) })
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
            let gist = hardest(GameId::Variant, technique.id()).unwrap().gist.get();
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
        assert_eq!(hardest(GameId::Sudoku, "trial").unwrap().name.to_string(), "Trial");
        assert_eq!(hardest(GameId::Sudoku, "pointing").unwrap().lesson, Some("pointing"));
        assert_eq!(hardest(GameId::Variant, "leftovers").unwrap().lesson, None);
        assert_eq!(hardest(GameId::Link, "trial").unwrap().lesson, Some("link-trial"));
        assert_eq!(hardest(GameId::Sudoku, ""), None);
    }
}
