//! The named variants, and the variant of the day.

use std::sync::LazyLock;

use super::settings::Settings;
use crate::engine::date::Date;
use crate::engine::rng::Rng;
use crate::engine::text::{Key, Text};

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// The name in routes.
    pub id: &'static str,
    /// What its puzzles' text holds as their title. Links and the almanac keep it, so it is never translated.
    pub title: &'static str,
    /// Its settings, in the form that [`Settings`] writes.
    pub spec: &'static str,
}

const fn entry(id: &'static str, title: &'static str, spec: &'static str) -> Entry {
    Entry { id, title, spec }
}

/// The entries under their headings, in the order in which they are shown.
pub static GALLERY_GROUPS: &[(Key, &[Entry])] = &[
    (
        Key("gallery-group-popular"),
        &[
            entry("killer", "Killer", "clues=killer"),
            entry("thermo", "Thermo", "clues=thermo"),
            entry("arrow", "Arrow", "clues=arrow"),
            entry("whispers", "German Whispers", "clues=whispers"),
            entry("renban", "Renban", "clues=renban"),
            entry("kropki", "Kropki", "clues=kropki"),
            entry("sandwich", "Sandwich", "clues=sandwich"),
            entry("jigsaw", "Jigsaw", "blocks=jigsaw"),
            entry("x", "Sudoku X", "diagonals=main"),
            entry("anti-knight", "Anti-Knight", "anti=knight"),
            entry("kenken", "KenKen", "size=6,blocks=none,clues=kenken"),
            entry("samurai", "Samurai", "layout=samurai"),
        ],
    ),
    (
        Key("gallery-group-lines"),
        &[
            entry("region-sum", "Region Sum Lines", "clues=region-sum"),
            entry("between", "Between Lines", "clues=between"),
            entry("palindrome", "Palindrome", "clues=palindrome"),
            entry("zipper", "Zipper", "clues=zipper"),
            entry("entropic", "Entropic Lines", "clues=entropic"),
            entry("modular", "Modular Lines", "clues=modular"),
            entry("nabner", "Nabner", "clues=nabner"),
            entry("mini-thermo", "Mini Thermo", "size=6,clues=thermo"),
            entry("thermo-arrow", "Thermos and Arrows", "clues=thermo,clues=arrow"),
            entry("renban-whispers", "Renban and Whispers", "clues=renban,clues=whispers"),
        ],
    ),
    (
        Key("gallery-group-marks"),
        &[
            entry("xv", "XV", "clues=xv"),
            entry("quadruple", "Quadruples", "clues=quadruple"),
            entry("min-max", "Min/Max", "clues=min-max"),
            entry("greater", "Greater Than", "clues=greater"),
            entry("futoshiki", "Futoshiki", "size=7,blocks=none,clues=greater"),
            entry("consecutive", "Consecutive", "nonconsecutive=marked"),
            entry("even-odd", "Even/Odd", "domain=even-odd"),
            entry("bossdoku", "Bossdoku", "bossdoku"),
        ],
    ),
    (
        Key("gallery-group-clues-outside-the-grid"),
        &[
            entry("little-killer", "Little Killer", "clues=little-killer"),
            entry("x-sums", "X-Sums", "clues=x-sums"),
            entry("skyscraper", "Skyscrapers", "clues=skyscraper"),
        ],
    ),
    (
        Key("gallery-group-cages"),
        &[
            entry("mini-killer", "Mini Killer", "size=6,clues=killer"),
            entry("jigsaw-killer", "Jigsaw Killer", "blocks=jigsaw,clues=killer"),
            entry("twin-killer", "Twin Killer", "clues=twin-killer"),
            entry("zero-killer", "Zero Killer", "clues=zero-killer"),
            entry("square-wisdom", "Square Wisdom", "blocks=none,clues=kenken"),
        ],
    ),
    (
        Key("gallery-group-extra-rules"),
        &[
            entry("windoku", "Windoku", "groups=windoku"),
            entry("anti-king", "Anti-King", "anti=king"),
            entry("non-consecutive", "Non-Consecutive", "nonconsecutive=all"),
            entry("argyle", "Argyle", "diagonals=argyle"),
            entry("disjoint", "Disjoint Groups", "groups=disjoint"),
            entry("asterisk", "Asterisk", "groups=asterisk"),
            entry("centre-dot", "Centre Dot", "groups=centre-dot"),
            entry("girandola", "Girandola", "groups=girandola"),
            entry("three-zeros", "Three Zeros", "values=0 0 0 - 6"),
        ],
    ),
    (
        Key("gallery-group-large-and-overlapping"),
        &[
            entry("doubledoku", "DoubleDoku", "layout=doubledoku"),
            entry("butterfly", "Butterfly", "layout=butterfly"),
            entry("flower", "Flower", "layout=flower"),
            entry("kazaguruma", "Kazaguruma", "layout=windmill"),
            entry("clueless", "Clueless Special", "layout=clueless-special"),
            entry("dozen", "Dozen", "size=12,numerals=numbers"),
            entry("hexadoku", "Hexadoku", "size=16,values=0 - 15"),
            entry("giant", "Giant", "size=25,numerals=numbers"),
        ],
    ),
];

pub static GALLERY: LazyLock<Vec<&Entry>> = LazyLock::new(|| GALLERY_GROUPS.iter().flat_map(|group| group.1).collect());

/// The variant of the day cycles through these entries, which suit a phone. Their number is no multiple of 7, so that
/// each comes round on every weekday.
pub const DAILIES: [&str; 23] = [
    "thermo",
    "jigsaw",
    "whispers",
    "killer",
    "kropki",
    "x",
    "arrow",
    "kenken",
    "renban",
    "anti-knight",
    "sandwich",
    "futoshiki",
    "region-sum",
    "windoku",
    "xv",
    "mini-killer",
    "between",
    "consecutive",
    "little-killer",
    "greater",
    "thermo-arrow",
    "argyle",
    "quadruple",
];

/// The first year and month of that cycle. Earlier dates keep the one below.
const DAILIES_FROM: (u16, u8) = (2027, 2);
const EARLIER_DAILIES: [&str; 17] = [
    "killer",
    "x",
    "futoshiki",
    "jigsaw",
    "anti-knight",
    "kenken",
    "windoku",
    "consecutive",
    "mini-killer",
    "argyle",
    "greater",
    "anti-king",
    "even-odd",
    "jigsaw-killer",
    "asterisk",
    "non-consecutive",
    "disjoint",
];

impl Entry {
    pub fn find(id: &str) -> Option<&'static Self> {
        GALLERY.iter().copied().find(|entry| entry.id == id)
    }

    /// The entry with the rules of `settings`, whatever their numerals, symmetry and givens.
    pub fn matching(settings: &Settings) -> Option<&'static Self> {
        let settings = settings.clone().tidied();
        let Settings { numerals, symmetry, givens, .. } = settings;
        GALLERY.iter().copied().find(|entry| Settings { numerals, symmetry, givens, ..entry.settings() } == settings)
    }

    pub fn name(&self) -> Text {
        msg!(format!("gallery-{}", self.id))
    }

    /// Its rule, in one line.
    pub fn rule(&self) -> Text {
        msg!(format!("gallery-{}-rule", self.id))
    }

    pub fn settings(&self) -> Settings {
        self.spec.parse().unwrap_or_default()
    }
}

pub fn of_the_day(date: Date) -> &'static Entry {
    let cycle: &[&str] = if (date.year(), date.month()) < DAILIES_FROM { &EARLIER_DAILIES } else { &DAILIES };
    Entry::find(cycle[date.ordinal() as usize % cycle.len()]).unwrap_or(GALLERY[0])
}

/// Any entry that suits a phone.
pub(super) fn surprise(rng: &mut Rng) -> &'static Entry {
    rng.pick(&DAILIES).and_then(|id| Entry::find(id)).unwrap_or(GALLERY[0])
}

/// A puzzle's title as it is shown: a gallery entry's in the reader's language, and any other as its setter typed it.
pub fn shown_title(title: &str) -> Text {
    GALLERY.iter().find(|entry| entry.title == title).map_or_else(|| title.into(), |entry| entry.name())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_gallery_title_is_translated() {
        for entry in GALLERY.iter() {
            assert_eq!(shown_title(entry.title), entry.name());
            assert_eq!(entry.name().to_string(), entry.title);
            assert!(entry.rule().to_string().ends_with('.'), "{}", entry.id);
        }
        assert_eq!(shown_title("Killer of mine"), Text::Verbatim("Killer of mine".into()));
    }
}
