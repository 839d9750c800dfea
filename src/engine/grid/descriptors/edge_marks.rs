//! The marks on the edge between two cells. Each is a variant of [`PairKind`], and a row of [`PairKind::mark`].

use super::relation::Relation;
use crate::engine::text::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairKind {
    /// The first cell is the greater.
    Greater,
    Bar,
    /// A white Kropki dot.
    Difference(u8),
    /// A black Kropki dot.
    Ratio(u8),
    X,
    V,
}

pub struct EdgeMark {
    /// Its name in the one-line form, which links and saves hold. It never changes.
    pub id: &'static str,
    /// Makes the same mark with another number, if it takes one.
    pub numbered: Option<fn(u8) -> PairKind>,
    pub title: Key,
    pub many: Key,
    pub sentence: Key,
    /// What a screen reader says on its first cell, and on its second: ids for [`Relation::words`].
    pub spoken: [&'static str; 2],
    /// Its heading on the command line, and its item there, with `{a}`, `{b}` and `{number}` to fill in.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the command line lists clues"))]
    pub listed: (&'static str, &'static str),
    /// Its key in f-puzzles' JSON, and its value if marks share the key.
    pub fpuzzles: Option<(&'static str, Option<&'static str>)>,
    pub look: MarkLook,
    pub relation: Relation,
}

#[derive(Clone, Copy)]
pub enum MarkLook {
    /// It points at the second cell.
    Sign,
    Bar,
    /// It bears its number, unless that is the usual one.
    Dot {
        black: bool,
    },
    Letter(&'static str),
}

impl PairKind {
    /// One of each, with its usual number.
    pub const ALL: [Self; 6] = [Self::Greater, Self::Difference(1), Self::Ratio(2), Self::Bar, Self::X, Self::V];

    pub fn usual(self) -> Self {
        Self::ALL.into_iter().find(|usual| usual.mark().id == self.mark().id).unwrap_or(self)
    }

    /// Its number, unless that is the usual one.
    pub fn shown(self) -> Option<u8> {
        (self != self.usual()).then(|| self.mark().relation.number)
    }

    pub fn mark(self) -> EdgeMark {
        match self {
            Self::Greater => EdgeMark {
                id: "gt",
                numbered: None,
                title: Key("edge-sign-title"),
                many: Key("edge-sign-many"),
                sentence: Key("edge-sign-rule"),
                spoken: ["edge-sign-spoken-first", "edge-sign-spoken-second"],
                listed: ("Signs", "{a} > {b}"),
                fpuzzles: None,
                look: MarkLook::Sign,
                relation: Relation {
                    holds: |a, b, _| a > b,
                    technique: ("greater-less", Key("clue-technique-greater-less")),
                    name: "edge-sign-name",
                    marks: Some(Key("edge-sign-marks")),
                    demand: "edge-sign-demand",
                    ..Relation::NEIGHBOURS
                },
            },
            Self::Bar => EdgeMark {
                id: "bar",
                numbered: None,
                title: Key("edge-bar-title"),
                many: Key("edge-bar-many"),
                sentence: Key("edge-bar-rule"),
                listed: ("Consecutive", "{a} {b}"),
                look: MarkLook::Bar,
                relation: Relation {
                    technique: ("consecutive", Key("clue-technique-consecutive")),
                    name: "edge-bar-name",
                    marks: Some(Key("edge-bar-marks")),
                    demand: "edge-bar-demand",
                    ..Self::Difference(1).mark().relation
                },
                ..Self::Difference(1).mark()
            },
            Self::Difference(number) => EdgeMark {
                id: "white",
                numbered: Some(Self::Difference),
                title: Key("edge-white-title"),
                many: Key("edge-dots-many"),
                sentence: match number {
                    1 => Key("edge-white-rule"),
                    _ => Key("edge-white-rule-numbered"),
                },
                spoken: match number {
                    1 => ["edge-consecutive-spoken-first", "edge-consecutive-spoken-second"],
                    _ => ["edge-white-spoken-first", "edge-white-spoken-second"],
                },
                listed: ("White dots", "{a} {b} differ by {number}"),
                fpuzzles: Some(("difference", None)),
                look: MarkLook::Dot { black: false },
                relation: Relation {
                    holds: |a, b, gap| (a - b).abs() == gap,
                    number,
                    technique: ("kropki", Key("clue-technique-kropki")),
                    name: "edge-white-name",
                    marks: Some(Key("edge-white-marks")),
                    demand: match number {
                        1 => "edge-white-demand",
                        _ => "edge-white-demand-numbered",
                    },
                    ..Relation::NEIGHBOURS
                },
            },
            Self::Ratio(number) => EdgeMark {
                id: "black",
                numbered: Some(Self::Ratio),
                title: Key("edge-black-title"),
                many: Key("edge-dots-many"),
                sentence: match number {
                    2 => Key("edge-black-rule"),
                    _ => Key("edge-black-rule-numbered"),
                },
                spoken: ["edge-black-spoken-first", "edge-black-spoken-second"],
                listed: ("Black dots", "{a} {b} as 1:{number}"),
                fpuzzles: Some(("ratio", None)),
                look: MarkLook::Dot { black: true },
                relation: Relation {
                    holds: |a, b, factor| a == factor * b || b == factor * a,
                    number,
                    technique: ("kropki", Key("clue-technique-kropki")),
                    name: "edge-black-name",
                    marks: Some(Key("edge-black-marks")),
                    demand: match number {
                        2 => "edge-black-demand",
                        _ => "edge-black-demand-numbered",
                    },
                    ..Relation::NEIGHBOURS
                },
            },
            Self::X => total("x", "X", 10, Key("edge-x-title"), Key("edge-x-rule"), "edge-x-name"),
            Self::V => total("v", "V", 5, Key("edge-v-title"), Key("edge-v-rule"), "edge-v-name"),
        }
    }
}

/// A letter that gives the sum of its cells.
fn total(
    id: &'static str,
    letter: &'static str,
    number: u8,
    title: Key,
    sentence: Key,
    name: &'static str,
) -> EdgeMark {
    EdgeMark {
        id,
        numbered: None,
        title,
        many: Key("edge-xv-many"),
        sentence,
        spoken: ["edge-xv-spoken-first", "edge-xv-spoken-second"],
        listed: ("X and V", "{a} + {b} = {number}"),
        fpuzzles: Some(("xv", Some(letter))),
        look: MarkLook::Letter(letter),
        relation: Relation {
            holds: |a, b, sum| a + b == sum,
            number,
            sum: Some(number.into()),
            technique: ("xv", Key("clue-technique-xv")),
            name,
            marks: Some(Key("edge-xv-marks")),
            demand: sentence.0,
            ..Relation::NEIGHBOURS
        },
    }
}
