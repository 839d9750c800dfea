//! The named variants, and the variant of the day.

use super::settings::Settings;
use crate::engine::date::Date;
use crate::engine::rng::Rng;

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// The name in routes.
    pub id: &'static str,
    pub name: &'static str,
    /// Its settings, in the form that [`Settings`] writes.
    pub spec: &'static str,
    /// What sets it apart, in a line.
    pub rule: &'static str,
}

const fn entry(id: &'static str, name: &'static str, spec: &'static str, rule: &'static str) -> Entry {
    Entry { id, name, spec, rule }
}

pub static GALLERY: &[Entry] = &[
    entry("killer", "Killer", "clues=killer", "Each cage adds up to its sum, with no repeats."),
    entry("jigsaw", "Jigsaw", "blocks=jigsaw", "Each odd-shaped piece holds 1 to 9."),
    entry("x", "Sudoku X", "diagonals=main", "Both long diagonals hold 1 to 9."),
    entry("kenken", "KenKen", "size=6,blocks=none,clues=kenken", "Each cage makes its number with the sign shown."),
    entry(
        "futoshiki",
        "Futoshiki",
        "size=7,blocks=none,clues=greater",
        "No blocks; each sign points to the smaller value.",
    ),
    entry("windoku", "Windoku", "groups=windoku", "The four tinted windows also hold 1 to 9."),
    entry("samurai", "Samurai", "layout=samurai", "Five grids, joined at the corners of the middle one."),
    entry("greater", "Greater Than", "clues=greater", "Each sign points to the smaller of its two cells."),
    entry("anti-knight", "Anti-Knight", "anti=knight", "Cells a knight's move apart differ."),
    entry("anti-king", "Anti-King", "anti=king", "Cells that touch, even at a corner, differ."),
    entry(
        "consecutive",
        "Consecutive",
        "nonconsecutive=marked",
        "A bar joins neighbours that differ by 1, and no others do.",
    ),
    entry("non-consecutive", "Non-Consecutive", "nonconsecutive=all", "Side-by-side cells never differ by 1."),
    entry("even-odd", "Even/Odd", "domain=even-odd", "Each cell's mark says whether it is even or odd."),
    entry("argyle", "Argyle", "diagonals=argyle", "No value repeats along any of the eight diagonals."),
    entry("disjoint", "Disjoint Groups", "groups=disjoint", "Cells in the same place in their boxes hold 1 to 9."),
    entry("asterisk", "Asterisk", "groups=asterisk", "The nine tinted cells of the star hold 1 to 9."),
    entry("centre-dot", "Centre Dot", "groups=centre-dot", "The middle cells of the boxes hold 1 to 9."),
    entry("girandola", "Girandola", "groups=girandola", "The nine tinted cells of the pinwheel hold 1 to 9."),
    entry("bossdoku", "Bossdoku", "bossdoku", "Only a grey cell equals the sum of its gaps to its neighbours."),
    entry("mini-killer", "Mini Killer", "size=6,clues=killer", "A killer on a small grid of 1 to 6."),
    entry("jigsaw-killer", "Jigsaw Killer", "blocks=jigsaw,clues=killer", "Cages with sums, on odd-shaped pieces."),
    entry("twin-killer", "Twin Killer", "clues=twin-killer", "Two layers of cages, so each cell is in two sums."),
    entry("zero-killer", "Zero Killer", "clues=zero-killer", "A killer in which some cells are in no cage."),
    entry("square-wisdom", "Square Wisdom", "blocks=none,clues=kenken", "KenKen on a full 9x9 grid."),
    entry("three-zeros", "Three Zeros", "values=0 0 0 - 6", "Each row, column and box holds 1 to 6 and three zeros."),
    entry("doubledoku", "DoubleDoku", "layout=doubledoku", "Two grids that share four boxes."),
    entry("butterfly", "Butterfly", "layout=butterfly", "Four grids, one in each corner of a 12x12 square."),
    entry("flower", "Flower", "layout=flower", "Four grids as petals around a fifth."),
    entry("kazaguruma", "Kazaguruma", "layout=windmill", "Four grids as the sails of a windmill around a fifth."),
    entry(
        "clueless",
        "Clueless Special",
        "layout=clueless-special",
        "The middle boxes of nine grids form a tenth, with no givens.",
    ),
    entry("dozen", "Dozen", "size=12,numerals=numbers", "Rows, columns and boxes of 1 to 12."),
    entry("hexadoku", "Hexadoku", "size=16,values=0 - 15", "Rows, columns and boxes of 0 to 9 and A to F."),
    entry("giant", "Giant", "size=25,numerals=numbers", "Rows, columns and boxes of 1 to 25."),
];

/// The variant of the day cycles through these entries, which suit a phone.
const DAILIES: [&str; 17] = [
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
        GALLERY.iter().find(|entry| entry.id == id)
    }

    /// The entry with the rules of `settings`, whatever their numerals, symmetry and givens.
    pub fn matching(settings: &Settings) -> Option<&'static Self> {
        let settings = settings.clone().tidied();
        let Settings { numerals, symmetry, givens, .. } = settings;
        GALLERY.iter().find(|entry| Settings { numerals, symmetry, givens, ..entry.settings() } == settings)
    }

    pub fn settings(&self) -> Settings {
        self.spec.parse().unwrap_or_default()
    }
}

pub fn of_the_day(date: Date) -> &'static Entry {
    Entry::find(DAILIES[date.ordinal() as usize % DAILIES.len()]).unwrap_or(&GALLERY[0])
}

/// Any entry that suits a phone.
pub(super) fn surprise(rng: &mut Rng) -> &'static Entry {
    rng.pick(&DAILIES).and_then(|id| Entry::find(id)).unwrap_or(&GALLERY[0])
}
