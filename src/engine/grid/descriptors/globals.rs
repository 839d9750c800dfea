//! The rules of the whole grid. Each is a function that gives its row.

use std::str::Split;
use std::sync::LazyLock;

use super::relation::Relation;
use crate::engine::grid::Grid;
use crate::engine::grid::spec::{DiagonalPattern, GroupPattern, Leaper, Rule};
use crate::engine::text::{Key, Text};

/// The rules that can be read or switched on, in the order in which the designer offers them.
pub static GLOBALS: LazyLock<Vec<Global>> = LazyLock::new(|| {
    let leapers = || Leaper::ALL.into_iter().map(|entry| entry.0);
    let mut rows = Vec::from(DiagonalPattern::ALL.map(|entry| diagonals(entry.0)));
    rows.extend(GroupPattern::ALL.map(|entry| groups(entry.0)));
    rows.extend(leapers().filter(|leaper| !leaper.is_straight()).map(anti_chess));
    rows.push(non_consecutive(Leaper::WAZIR));
    rows.extend(leapers().filter(|&leaper| leaper != Leaper::WAZIR).map(non_consecutive));
    rows.extend([no_unmarked_doubles(), no_unmarked_ratio(3), no_unmarked_xv()]);
    rows
});

type GridTest = fn(&Grid) -> bool;

pub struct Global {
    pub rule: Rule,
    /// Its name in the one-line form, which links and saves hold. It never changes.
    pub id: &'static str,
    /// What follows the id there.
    pub arguments: Vec<String>,
    /// The rule with this id and other arguments.
    pub read: fn(&mut Split<char>) -> Option<Rule>,
    /// On its switch in the designer.
    pub title: Text,
    pub name: Text,
    /// As an export says that it cannot be expressed.
    pub many: Key,
    pub sentence: Text,
    /// Another sentence, for the grids that pass the test.
    pub sentence_if: Option<(GridTest, Key)>,
    /// Its key in f-puzzles' JSON, and its item if that is a list.
    pub fpuzzles: Option<(&'static str, Option<&'static str>)>,
    /// What it asks of every two cells a leap apart. Houses, and cells that only differ, are in `constraints/sight.rs`.
    pub relation: Option<Relation>,
}

fn read_leaper(arguments: &mut Split<char>) -> Option<Leaper> {
    Some(Leaper(arguments.next()?.parse().ok()?, arguments.next()?.parse().ok()?))
}

fn read_id<T: Copy>(table: &[(T, &str, Key)], arguments: &mut Split<char>) -> Option<T> {
    let id = arguments.next()?;
    table.iter().find(|entry| entry.1 == id).map(|entry| entry.0)
}

pub(super) fn diagonals(pattern: DiagonalPattern) -> Global {
    let (_, id, title) = DiagonalPattern::ALL[pattern as usize];
    Global {
        rule: Rule::Diagonals(pattern),
        id: "diagonals",
        arguments: vec![id.into()],
        read: |arguments| read_id(&DiagonalPattern::ALL, arguments).map(Rule::Diagonals),
        title: title.into(),
        name: msg!("rule-diagonals-name", title),
        many: Key("cells-diagonal-many"),
        sentence: match pattern {
            DiagonalPattern::Main => msg!("rule-main-diagonals"),
            _ => super::cell_marks::DIAGONAL.sentence.into(),
        },
        sentence_if: match pattern {
            DiagonalPattern::Main => None,
            _ => Some((|grid| grid.symbols().has_repeats(), super::cell_marks::DIAGONAL.sentence_with_repeats)),
        },
        fpuzzles: None,
        relation: None,
    }
}

pub(super) fn groups(pattern: GroupPattern) -> Global {
    let (_, id, title) = GroupPattern::ALL[pattern as usize];
    Global {
        rule: Rule::Groups(pattern),
        id: "groups",
        arguments: vec![id.into()],
        read: |arguments| read_id(&GroupPattern::ALL, arguments).map(Rule::Groups),
        title: title.into(),
        name: msg!("rule-groups-name", title),
        many: Key("cells-group-many"),
        sentence: pattern.sentence().into(),
        sentence_if: None,
        fpuzzles: None,
        relation: None,
    }
}

pub(super) fn anti_chess(leaper: Leaper) -> Global {
    Global {
        rule: Rule::AntiChess(leaper),
        id: "anti",
        arguments: vec![leaper.0.to_string(), leaper.1.to_string()],
        read: |arguments| read_leaper(arguments).map(Rule::AntiChess),
        title: msg!("rule-leaper-title", piece = leaper.name(), near = leaper.0, far = leaper.1),
        name: msg!(format!("leaper-{}-anti", leaper.id())),
        many: Key("rule-anti-many"),
        sentence: msg!("rule-anti", cells = leaper.cells_apart()),
        sentence_if: None,
        fpuzzles: match leaper {
            Leaper::KING => Some(("antiking", None)),
            Leaper::KNIGHT => Some(("antiknight", None)),
            _ => None,
        },
        relation: None,
    }
}

pub(super) fn non_consecutive(leaper: Leaper) -> Global {
    let relation = Relation {
        holds: |a, b, _| (a - b).abs() != 1,
        leaper,
        technique: ("non-consecutive", Key("clue-technique-non-consecutive")),
        name: "edge-apart-name",
        demand: "rule-apart-demand",
        ..Relation::NEIGHBOURS
    };
    let row = Global {
        rule: Rule::NonConsecutive(leaper),
        id: "apart",
        read: |arguments| read_leaper(arguments).map(Rule::NonConsecutive),
        name: msg!("rule-apart-leaper-name", piece = leaper.name()),
        many: Key("rule-apart-many"),
        sentence: msg!("rule-apart", cells = leaper.cells_apart()),
        fpuzzles: None,
        relation: Some(relation),
        ..anti_chess(leaper)
    };
    if leaper != Leaper::WAZIR {
        return row;
    }
    Global {
        title: msg!("rule-apart-title"),
        name: msg!("rule-apart-name"),
        sentence_if: Some((|grid| grid.spec().has_bars_or_dots(), Key("rule-apart-among-dots"))),
        fpuzzles: Some(("nonconsecutive", None)),
        relation: Some(Relation {
            lifted_by: &["bar", "white", "black"],
            demand_among_dots: Some("rule-apart-demand-among-dots"),
            ..relation
        }),
        ..row
    }
}

pub(super) fn no_unmarked_ratio(number: u8) -> Global {
    Global {
        rule: Rule::NoUnmarkedRatio(number),
        id: "allratio",
        arguments: vec![number.to_string()],
        read: |arguments| arguments.next()?.parse().ok().map(Rule::NoUnmarkedRatio),
        title: msg!("rule-all-black-title"),
        name: msg!("rule-all-black-name"),
        many: Key("rule-all-black-many"),
        sentence: msg!("rule-no-ratio", number),
        sentence_if: None,
        fpuzzles: None,
        relation: Some(Relation {
            holds: |a, b, factor| a != factor * b && b != factor * a,
            number,
            lifted_by: &["white", "black"],
            technique: ("kropki", Key("clue-technique-kropki")),
            demand: match number {
                2 => "rule-no-doubles",
                _ => "rule-no-ratio",
            },
            ..Relation::NEIGHBOURS
        }),
    }
}

pub(super) fn no_unmarked_doubles() -> Global {
    Global {
        rule: Rule::NoUnmarkedDoubles,
        id: "allblack",
        arguments: Vec::new(),
        read: |_| Some(Rule::NoUnmarkedDoubles),
        sentence: msg!("rule-no-doubles"),
        fpuzzles: Some(("negative", Some("ratio"))),
        ..no_unmarked_ratio(2)
    }
}

pub(super) fn no_unmarked_xv() -> Global {
    Global {
        rule: Rule::NoUnmarkedXv,
        id: "allxv",
        arguments: Vec::new(),
        read: |_| Some(Rule::NoUnmarkedXv),
        title: msg!("rule-all-xv-title"),
        name: msg!("rule-all-xv-name"),
        many: Key("edge-xv-many"),
        sentence: msg!("rule-all-xv"),
        sentence_if: None,
        fpuzzles: Some(("negative", Some("xv"))),
        relation: Some(Relation {
            holds: |a, b, _| a + b != 10 && a + b != 5,
            lifted_by: &["x", "v"],
            technique: ("xv", Key("clue-technique-xv")),
            demand: "rule-all-xv-demand",
            ..Relation::NEIGHBOURS
        }),
    }
}
