//! The settings as a form: enough to build one without knowing what they are.

use super::drawn::Drawn;
use super::settings::{BLOCK_STYLES, Clues, Domain, NUMERALS, Settings, Table};
use super::symmetry::Symmetry;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{DiagonalPattern, GroupPattern, LARGEST_SIZE, Leaper, SMALLEST_SIZE};
use crate::engine::text::{Argument, Key, Text};

/// A field of the form. Read it with [`Settings::get`]; change or reset it with [`Settings::with`].
#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    pub key: &'static str,
    pub title: Key,
    pub about: Key,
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
    pub label: Text,
}

const fn setting(key: &'static str, title: Key, input: Input, about: Key) -> Setting {
    Setting { key, title, about, input }
}

/// Every field of the form, in the order of the settings' text.
pub static OPTIONS: &[Setting] = &[
    setting("size", Key("option-size"), Input::One, Key("option-size-about")),
    setting("blocks", Key("option-blocks"), Input::One, Key("option-blocks-about")),
    setting("clues", Key("option-clues"), Input::One, Key("option-clues-about")),
    setting("drawn", Key("option-drawn"), Input::Several, Key("option-drawn-about")),
    setting("layout", Key("option-layout"), Input::One, Key("option-layout-about")),
    setting("diagonals", Key("option-diagonals"), Input::Several, Key("option-diagonals-about")),
    setting("groups", Key("option-groups"), Input::Several, Key("option-groups-about")),
    setting("anti", Key("option-anti"), Input::Several, Key("option-anti-about")),
    setting("nonconsecutive", Key("option-nonconsecutive"), Input::Several, Key("option-nonconsecutive-about")),
    setting("bossdoku", Key("option-bossdoku"), Input::Switch, Key("option-bossdoku-about")),
    setting("domain", Key("option-domain"), Input::One, Key("option-domain-about")),
    setting("values", Key("option-values"), Input::Text { example: "0 - 8" }, Key("option-values-about")),
    setting("numerals", Key("option-numerals"), Input::One, Key("option-numerals-about")),
    setting("symmetry", Key("option-symmetry"), Input::One, Key("option-symmetry-about")),
    setting("givens", Key("option-givens"), Input::Text { example: "24-30" }, Key("option-givens-about")),
];

impl Setting {
    /// What stands for it in the settings' text, where lines and marks are clues like any other.
    pub(super) fn word(&self) -> &'static str {
        if self.key == "drawn" { "clues" } else { self.key }
    }

    /// What is on offer. The shapes of block depend on the size in `settings`.
    pub fn choices(&self, settings: &Settings) -> Vec<Choice> {
        let one = |id: &str, label: Text| vec![Choice { id: id.into(), label }];
        let leapers = |wanted: fn(Leaper) -> bool| -> Vec<Choice> {
            let offered = Leaper::ALL.iter().filter(|entry| wanted(entry.0));
            offered.flat_map(|(Leaper(near, far), id, name)| one(id, msg!("option-leaper", name, near, far))).collect()
        };
        let size = settings.size.min(LARGEST_SIZE);
        match self.key {
            "size" => {
                (SMALLEST_SIZE..=LARGEST_SIZE).flat_map(|n| one(&n.to_string(), format!("{n}x{n}").into())).collect()
            }
            "blocks" => {
                let mut shapes: Vec<usize> = (2..size).filter(|&rows| size.is_multiple_of(rows)).collect();
                let usual = shapes.iter().copied().rfind(|rows| rows * rows <= size);
                shapes.retain(|&rows| Some(rows) != usual);
                let shape = |rows: usize| format!("{rows}x{}", size / rows);
                let label = |rows: usize| msg!("option-blocks-shaped", shape = shape(rows));
                let mut styles = listed(BLOCK_STYLES);
                let others = styles.split_off(1);
                styles[0].label = usual.map_or(styles[0].label.clone(), label);
                styles.extend(shapes.into_iter().flat_map(|rows| one(&shape(rows), label(rows))));
                [styles, others].concat()
            }
            "clues" => listed(Clues::ALL),
            "drawn" => Drawn::all().into_iter().flat_map(|kind| one(kind.id(), kind.title())).collect(),
            "layout" => listed(&Layout::ALL.into_iter().filter(|entry| !entry.0.is_own_game()).collect::<Vec<_>>()),
            "diagonals" => listed(&DiagonalPattern::ALL),
            "groups" => [listed(&GroupPattern::ALL), one("jigsaw", msg!("option-groups-jigsaw"))].concat(),
            // A leap along a row or a column would add nothing.
            "anti" => leapers(|leaper| !leaper.is_straight()),
            "nonconsecutive" => {
                let plain = [
                    one("all", msg!("option-nonconsecutive-all")),
                    one("marked", msg!("option-nonconsecutive-marked")),
                ];
                [plain.concat(), leapers(|leaper| leaper != Leaper::WAZIR)].concat()
            }
            "bossdoku" => one("", self.title.into()),
            "domain" => [one("none", msg!("option-domain-none")), listed(Domain::ALL)].concat(),
            "numerals" => listed(NUMERALS),
            "symmetry" => listed(&Symmetry::ALL),
            _ => Vec::new(),
        }
    }
}

fn listed<T>(table: &Table<T, impl Argument>) -> Vec<Choice> {
    table.iter().map(|(_, id, name)| Choice { id: id.to_string(), label: name.to_text() }).collect()
}
