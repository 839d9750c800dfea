//! The rules of the whole grid. Each is a function that gives its row.

use std::str::Split;
use std::sync::LazyLock;

use super::relation::Relation;
use crate::engine::grid::spec::{DiagonalPattern, GroupPattern, Leaper, Rule};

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

pub struct Global {
    pub rule: Rule,
    /// Its name in the one-line form, which links and saves hold. It never changes.
    pub id: &'static str,
    /// What follows the id there.
    pub arguments: Vec<String>,
    /// The rule with this id and other arguments.
    pub read: fn(&mut Split<char>) -> Option<Rule>,
    /// On its switch in the designer.
    pub title: String,
    pub name: String,
    /// As an export says that it cannot be expressed.
    pub many: &'static str,
    pub sentence: String,
    /// The sentence on a grid with bars or dots, if that differs.
    pub sentence_among_dots: Option<&'static str>,
    /// Its key in f-puzzles' JSON, and its item if that is a list.
    pub fpuzzles: Option<(&'static str, Option<&'static str>)>,
    /// What it asks of every two cells a leap apart. Houses, and cells that only differ, are in `constraints/sight.rs`.
    pub relation: Option<Relation>,
}

fn read_leaper(arguments: &mut Split<char>) -> Option<Leaper> {
    Some(Leaper(arguments.next()?.parse().ok()?, arguments.next()?.parse().ok()?))
}

fn read_id<T: Copy>(table: &[(T, &str, &str)], arguments: &mut Split<char>) -> Option<T> {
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
        name: format!("The rule of diagonals ({title})"),
        many: "diagonals",
        sentence: match pattern {
            DiagonalPattern::Main => "Each of the two long diagonals holds every value.".into(),
            _ => super::cell_marks::DIAGONAL.sentence.into(),
        },
        sentence_among_dots: None,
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
        name: format!("The rule of groups ({title})"),
        many: "extra groups",
        sentence: pattern.sentence().into(),
        sentence_among_dots: None,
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
        title: format!("{} ({},{})", leaper.name(), leaper.0, leaper.1),
        name: format!("The anti-{} rule", leaper.id()),
        many: "this anti-chess rule",
        sentence: format!("Cells that are {} hold different values.", leaper.distance()),
        sentence_among_dots: None,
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
        technique: ("non-consecutive", "Non-consecutive"),
        name: "the non-consecutive pair {a} and {b}",
        demand: "Cells that are {distance} cannot be consecutive.",
        ..Relation::NEIGHBOURS
    };
    let row = Global {
        rule: Rule::NonConsecutive(leaper),
        id: "apart",
        read: |arguments| read_leaper(arguments).map(Rule::NonConsecutive),
        name: format!("The non-consecutive rule ({})", leaper.name()),
        many: "this non-consecutive rule",
        sentence: format!("Cells that are {} never hold consecutive values.", leaper.distance()),
        fpuzzles: None,
        relation: Some(relation),
        ..anti_chess(leaper)
    };
    if leaper != Leaper::WAZIR {
        return row;
    }
    Global {
        title: "Neighbours".into(),
        name: "The non-consecutive rule".into(),
        sentence_among_dots: Some(
            "Cells that are side by side never hold consecutive values, unless a bar or dot joins them.",
        ),
        fpuzzles: Some(("nonconsecutive", None)),
        relation: Some(Relation {
            lifted_by: &["bar", "white", "black"],
            demand_among_dots: Some("Neighbours with no bar or dot between them cannot be consecutive."),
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
        title: "No black dot is missing".into(),
        name: "The rule that all black dots are given".into(),
        many: "this ban on ratios where there is no dot",
        sentence: format!("Where no dot joins two neighbours, neither is {number} times the other."),
        sentence_among_dots: None,
        fpuzzles: None,
        relation: Some(Relation {
            holds: |a, b, factor| a != factor * b && b != factor * a,
            number,
            lifted_by: &["white", "black"],
            technique: ("kropki", "Kropki dots"),
            demand: match number {
                2 => "Where no dot joins two neighbours, neither is double the other.",
                _ => "Where no dot joins two neighbours, neither is {number} times the other.",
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
        sentence: "Where no dot joins two neighbours, neither is double the other.".into(),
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
        title: "No X or V is missing".into(),
        name: "The rule that every X and V is given".into(),
        many: "XV marks",
        sentence: "Where no X or V joins two neighbours, they add up to neither 10 nor 5.".into(),
        sentence_among_dots: None,
        fpuzzles: Some(("negative", Some("xv"))),
        relation: Some(Relation {
            holds: |a, b, _| a + b != 10 && a + b != 5,
            lifted_by: &["x", "v"],
            technique: ("xv", "X and V"),
            demand: "Neighbours with no X or V between them add up to neither 10 nor 5.",
            ..Relation::NEIGHBOURS
        }),
    }
}
