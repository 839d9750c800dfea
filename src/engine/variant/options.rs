//! The settings as a form: enough to build one without knowing what they are.

use super::drawn::Drawn;
use super::settings::{BLOCK_STYLES, Clues, Domain, NUMERALS, Settings, Table};
use super::symmetry::Symmetry;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{DiagonalPattern, GroupPattern, LARGEST_SIZE, Leaper, SMALLEST_SIZE};

/// A field of the form. Read it with [`Settings::get`]; change or reset it with [`Settings::with`].
#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    pub key: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Exactly one of the choices.
    One,
    /// Any of the choices, or none.
    Several,
    /// On when its one choice, whose id is empty, is chosen.
    Switch,
    /// Typed, and empty by default.
    Text { example: &'static str },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub id: String,
    pub label: String,
}

const fn setting(key: &'static str, title: &'static str, input: Input, about: &'static str) -> Setting {
    Setting { key, title, about, input }
}

/// Every field of the form, in the order of the settings' text.
pub static OPTIONS: &[Setting] = &[
    setting("size", "Size", Input::One, "The number of cells in a row."),
    setting("blocks", "Blocks", Input::One, "Each block holds every value. A prime size needs jigsaw blocks or none."),
    setting("clues", "Clues", Input::One, "Given values, cages with sums or other arithmetic, or signs between cells."),
    setting(
        "drawn",
        "Lines and marks",
        Input::Several,
        "Clues that are drawn on the grid or round it. Choose up to four kinds.",
    ),
    setting("layout", "Overlapping", Input::One, "Several 9x9 grids that share cells. Each must be solved."),
    setting("diagonals", "Diagonals", Input::Several, "No value repeats along a marked diagonal."),
    setting("groups", "Extra groups", Input::Several, "Each tinted group holds every value."),
    setting("anti", "Anti-chess", Input::Several, "Cells that are the piece's move apart hold different values."),
    setting(
        "nonconsecutive",
        "Non-consecutive",
        Input::Several,
        "Neighbours, or cells a piece's move apart, never differ by 1, unless a bar marks the pair.",
    ),
    setting(
        "bossdoku",
        "Bossdoku",
        Input::Switch,
        "A grey cell, and no other, equals the sum of its differences with its neighbours.",
    ),
    setting("domain", "Domains", Input::One, "Each cell is marked with the class that its value belongs to."),
    setting(
        "values",
        "Values",
        Input::Text { example: "0 - 8" },
        "Your own values, as a range or a list. Zero, negatives and repeats are allowed.",
    ),
    setting("numerals", "Values from 10", Input::One, "How values from 10 up are written."),
    setting("symmetry", "Symmetry", Input::One, "The pattern that the givens and the cages make."),
    setting(
        "givens",
        "Givens",
        Input::Text { example: "24-30" },
        "The fewest and the most givens. Left empty, the level decides.",
    ),
];

impl Setting {
    /// What stands for it in the settings' text, where lines and marks are clues like any other.
    pub(super) fn word(&self) -> &'static str {
        if self.key == "drawn" { "clues" } else { self.key }
    }

    /// What is on offer. The shapes of block depend on the size in `settings`.
    pub fn choices(&self, settings: &Settings) -> Vec<Choice> {
        let one = |id: &str, label: &str| vec![Choice { id: id.into(), label: label.into() }];
        let leapers = |wanted: fn(Leaper) -> bool| -> Vec<Choice> {
            let offered = Leaper::ALL.iter().filter(|entry| wanted(entry.0));
            offered.flat_map(|(Leaper(near, far), id, name)| one(id, &format!("{name} ({near},{far})"))).collect()
        };
        let size = settings.size.min(LARGEST_SIZE);
        match self.key {
            "size" => (SMALLEST_SIZE..=LARGEST_SIZE).flat_map(|n| one(&n.to_string(), &format!("{n}x{n}"))).collect(),
            "blocks" => {
                let mut shapes: Vec<usize> = (2..size).filter(|&rows| size.is_multiple_of(rows)).collect();
                let usual = shapes.iter().copied().rfind(|rows| rows * rows <= size);
                shapes.retain(|&rows| Some(rows) != usual);
                let shape = |rows: usize| format!("{rows}x{}", size / rows);
                let label = |rows: usize| format!("{} rectangles", shape(rows));
                let mut styles = listed(BLOCK_STYLES);
                let others = styles.split_off(1);
                styles[0].label = usual.map_or(styles[0].label.clone(), label);
                styles.extend(shapes.into_iter().flat_map(|rows| one(&shape(rows), &label(rows))));
                [styles, others].concat()
            }
            "clues" => listed(Clues::ALL),
            "drawn" => Drawn::all().into_iter().flat_map(|kind| one(kind.id(), kind.title())).collect(),
            "layout" => listed(&Layout::ALL.into_iter().filter(|entry| !entry.0.is_own_game()).collect::<Vec<_>>()),
            "diagonals" => listed(&DiagonalPattern::ALL),
            "groups" => [listed(&GroupPattern::ALL), one("jigsaw", "Jigsaw groups")].concat(),
            // A leap along a row or a column would add nothing.
            "anti" => leapers(|leaper| !leaper.is_straight()),
            "nonconsecutive" => {
                let plain = [one("all", "All neighbours"), one("marked", "Consecutive pairs marked")];
                [plain.concat(), leapers(|leaper| leaper != Leaper::WAZIR)].concat()
            }
            "bossdoku" => one("", self.title),
            "domain" => [one("none", "None"), listed(Domain::ALL)].concat(),
            "numerals" => listed(NUMERALS),
            "symmetry" => listed(&Symmetry::ALL),
            _ => Vec::new(),
        }
    }
}

fn listed<T>(table: &Table<T>) -> Vec<Choice> {
    table.iter().map(|(_, id, name)| Choice { id: id.to_string(), label: name.to_string() }).collect()
}
