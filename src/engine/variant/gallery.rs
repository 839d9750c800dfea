//! The named variants, and the variant of the day.

use std::sync::LazyLock;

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

/// The entries under their headings, in the order in which they are shown.
pub static GALLERY_GROUPS: &[(&str, &[Entry])] = &[
    (
        "Popular",
        &[
            entry("killer", "Killer", "clues=killer", "Each cage adds up to its sum, with no repeats."),
            entry("thermo", "Thermo", "clues=thermo", "Values rise along each thermometer, from its bulb."),
            entry("arrow", "Arrow", "clues=arrow", "The values along an arrow add up to its circle."),
            entry("whispers", "German Whispers", "clues=whispers", "Neighbours on a green line differ by at least 5."),
            entry("renban", "Renban", "clues=renban", "A purple line holds a run of values, in any order."),
            entry(
                "kropki",
                "Kropki",
                "clues=kropki",
                "A white dot joins values that differ by 1, and a black dot doubles.",
            ),
            entry("sandwich", "Sandwich", "clues=sandwich", "A number outside is the sum between the 1 and the 9."),
            entry("jigsaw", "Jigsaw", "blocks=jigsaw", "Each odd-shaped piece holds 1 to 9."),
            entry("x", "Sudoku X", "diagonals=main", "Both long diagonals hold 1 to 9."),
            entry("anti-knight", "Anti-Knight", "anti=knight", "Cells a knight's move apart differ."),
            entry(
                "kenken",
                "KenKen",
                "size=6,blocks=none,clues=kenken",
                "Each cage makes its number with the sign shown.",
            ),
            entry("samurai", "Samurai", "layout=samurai", "Five grids, joined at the corners of the middle one."),
        ],
    ),
    (
        "Lines",
        &[
            entry(
                "region-sum",
                "Region Sum Lines",
                "clues=region-sum",
                "A blue line has the same sum in each box that it crosses.",
            ),
            entry(
                "between",
                "Between Lines",
                "clues=between",
                "The values on a line lie between those in its circles.",
            ),
            entry("palindrome", "Palindrome", "clues=palindrome", "Each line reads the same from either end."),
            entry("zipper", "Zipper", "clues=zipper", "Cells equally far from the middle of a line add up to it."),
            entry(
                "entropic",
                "Entropic Lines",
                "clues=entropic",
                "Any three in a row on a line are low, middle and high.",
            ),
            entry(
                "modular",
                "Modular Lines",
                "clues=modular",
                "Any three in a row on a line take one each of 147, 258 and 369.",
            ),
            entry("nabner", "Nabner", "clues=nabner", "No two values on a line are equal or consecutive."),
            entry("mini-thermo", "Mini Thermo", "size=6,clues=thermo", "Thermometers on a small grid of 1 to 6."),
            entry(
                "thermo-arrow",
                "Thermos and Arrows",
                "clues=thermo,clues=arrow",
                "Thermometers rise, and arrows add up to their circles.",
            ),
            entry(
                "renban-whispers",
                "Renban and Whispers",
                "clues=renban,clues=whispers",
                "Purple lines hold runs, and green ones leap by 5 or more.",
            ),
        ],
    ),
    (
        "Marks",
        &[
            entry("xv", "XV", "clues=xv", "Cells joined by X add up to 10, and by V to 5."),
            entry(
                "quadruple",
                "Quadruples",
                "clues=quadruple",
                "The values in a circle go in the four cells round it.",
            ),
            entry(
                "min-max",
                "Min/Max",
                "clues=min-max",
                "A marked cell is smaller, or larger, than all its neighbours.",
            ),
            entry("greater", "Greater Than", "clues=greater", "Each sign points to the smaller of its two cells."),
            entry(
                "futoshiki",
                "Futoshiki",
                "size=7,blocks=none,clues=greater",
                "No blocks; each sign points to the smaller value.",
            ),
            entry(
                "consecutive",
                "Consecutive",
                "nonconsecutive=marked",
                "A bar joins neighbours that differ by 1, and no others do.",
            ),
            entry("even-odd", "Even/Odd", "domain=even-odd", "Each cell's mark says whether it is even or odd."),
            entry("bossdoku", "Bossdoku", "bossdoku", "Only a grey cell equals the sum of its gaps to its neighbours."),
        ],
    ),
    (
        "Clues outside the grid",
        &[
            entry(
                "little-killer",
                "Little Killer",
                "clues=little-killer",
                "A number outside is the sum of its diagonal.",
            ),
            entry(
                "x-sums",
                "X-Sums",
                "clues=x-sums",
                "A number outside adds up the nearest X values, starting with X.",
            ),
            entry(
                "skyscraper",
                "Skyscrapers",
                "clues=skyscraper",
                "A number outside counts the values that no taller one hides.",
            ),
        ],
    ),
    (
        "Cages",
        &[
            entry("mini-killer", "Mini Killer", "size=6,clues=killer", "A killer on a small grid of 1 to 6."),
            entry(
                "jigsaw-killer",
                "Jigsaw Killer",
                "blocks=jigsaw,clues=killer",
                "Cages with sums, on odd-shaped pieces.",
            ),
            entry(
                "twin-killer",
                "Twin Killer",
                "clues=twin-killer",
                "Two layers of cages, so each cell is in two sums.",
            ),
            entry("zero-killer", "Zero Killer", "clues=zero-killer", "A killer in which some cells are in no cage."),
            entry("square-wisdom", "Square Wisdom", "blocks=none,clues=kenken", "KenKen on a full 9x9 grid."),
        ],
    ),
    (
        "Extra rules",
        &[
            entry("windoku", "Windoku", "groups=windoku", "The four tinted windows also hold 1 to 9."),
            entry("anti-king", "Anti-King", "anti=king", "Cells that touch, even at a corner, differ."),
            entry("non-consecutive", "Non-Consecutive", "nonconsecutive=all", "Side-by-side cells never differ by 1."),
            entry("argyle", "Argyle", "diagonals=argyle", "No value repeats along any of the eight diagonals."),
            entry(
                "disjoint",
                "Disjoint Groups",
                "groups=disjoint",
                "Cells in the same place in their boxes hold 1 to 9.",
            ),
            entry("asterisk", "Asterisk", "groups=asterisk", "The nine tinted cells of the star hold 1 to 9."),
            entry("centre-dot", "Centre Dot", "groups=centre-dot", "The middle cells of the boxes hold 1 to 9."),
            entry("girandola", "Girandola", "groups=girandola", "The nine tinted cells of the pinwheel hold 1 to 9."),
            entry(
                "three-zeros",
                "Three Zeros",
                "values=0 0 0 - 6",
                "Each row, column and box holds 1 to 6 and three zeros.",
            ),
        ],
    ),
    (
        "Large and overlapping",
        &[
            entry("doubledoku", "DoubleDoku", "layout=doubledoku", "Two grids that share four boxes."),
            entry("butterfly", "Butterfly", "layout=butterfly", "Four grids, one in each corner of a 12x12 square."),
            entry("flower", "Flower", "layout=flower", "Four grids as petals around a fifth."),
            entry(
                "kazaguruma",
                "Kazaguruma",
                "layout=windmill",
                "Four grids as the sails of a windmill around a fifth.",
            ),
            entry(
                "clueless",
                "Clueless Special",
                "layout=clueless-special",
                "The middle boxes of nine grids form a tenth, with no givens.",
            ),
            entry("dozen", "Dozen", "size=12,numerals=numbers", "Rows, columns and boxes of 1 to 12."),
            entry("hexadoku", "Hexadoku", "size=16,values=0 - 15", "Rows, columns and boxes of 0 to 9 and A to F."),
            entry("giant", "Giant", "size=25,numerals=numbers", "Rows, columns and boxes of 1 to 25."),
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
