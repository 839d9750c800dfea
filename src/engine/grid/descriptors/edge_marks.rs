//! The marks on the edge between two cells. Each is a variant of [`PairKind`], and a row of [`PairKind::mark`].

use super::relation::Relation;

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

/// Texts with braces are filled in by [`Relation::words`].
pub struct EdgeMark {
    /// Its name in the one-line form, which links and saves hold. It never changes.
    pub id: &'static str,
    /// Makes the same mark with another number, if it takes one.
    pub numbered: Option<fn(u8) -> PairKind>,
    pub title: &'static str,
    pub many: &'static str,
    pub sentence: &'static str,
    /// What a screen reader says on its first cell, and on its second.
    pub spoken: [&'static str; 2],
    /// Its heading on the command line, and its item there.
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
                title: "Greater/less sign",
                many: "greater-than signs",
                sentence: "A sign between two cells points to the smaller value.",
                spoken: ["greater than {b}", "less than {a}"],
                listed: ("Signs", "{a} > {b}"),
                fpuzzles: None,
                look: MarkLook::Sign,
                relation: Relation {
                    holds: |a, b, _| a > b,
                    technique: ("greater-less", "Greater or less"),
                    name: "the sign between {a} and {b}",
                    marks: Some("the signs"),
                    demand: "A sign points to the smaller of its two cells.",
                    ..Relation::NEIGHBOURS
                },
            },
            Self::Bar => EdgeMark {
                id: "bar",
                numbered: None,
                title: "Bar",
                many: "consecutive bars",
                sentence: "A bar joins two consecutive values.",
                listed: ("Consecutive", "{a} {b}"),
                look: MarkLook::Bar,
                relation: Relation {
                    technique: ("consecutive", "Consecutive pair"),
                    name: "the bar between {a} and {b}",
                    marks: Some("the bars"),
                    demand: "A bar joins consecutive values.",
                    ..Self::Difference(1).mark().relation
                },
                ..Self::Difference(1).mark()
            },
            Self::Difference(number) => EdgeMark {
                id: "white",
                numbered: Some(Self::Difference),
                title: "White dot",
                many: "Kropki dots",
                sentence: match number {
                    1 => "A white dot joins two consecutive values.",
                    _ => "A white dot with a number joins two values that differ by that much.",
                },
                spoken: match number {
                    1 => ["consecutive with {b}", "consecutive with {a}"],
                    _ => ["{number} away from {b}", "{number} away from {a}"],
                },
                listed: ("White dots", "{a} {b} differ by {number}"),
                fpuzzles: Some(("difference", None)),
                look: MarkLook::Dot { black: false },
                relation: Relation {
                    holds: |a, b, gap| (a - b).abs() == gap,
                    number,
                    technique: ("kropki", "Kropki dots"),
                    name: "the white dot between {a} and {b}",
                    marks: Some("the white dots"),
                    demand: match number {
                        1 => "A white dot joins consecutive values.",
                        _ => "A white dot marked {number} joins values that differ by {number}.",
                    },
                    ..Relation::NEIGHBOURS
                },
            },
            Self::Ratio(number) => EdgeMark {
                id: "black",
                numbered: Some(Self::Ratio),
                title: "Black dot",
                many: "Kropki dots",
                sentence: match number {
                    2 => "A black dot joins two values of which one is double the other.",
                    _ => "A black dot with a number joins two values of which one is that many times the other.",
                },
                spoken: ["in the ratio 1 to {number} with {b}", "in the ratio 1 to {number} with {a}"],
                listed: ("Black dots", "{a} {b} as 1:{number}"),
                fpuzzles: Some(("ratio", None)),
                look: MarkLook::Dot { black: true },
                relation: Relation {
                    holds: |a, b, factor| a == factor * b || b == factor * a,
                    number,
                    technique: ("kropki", "Kropki dots"),
                    name: "the black dot between {a} and {b}",
                    marks: Some("the black dots"),
                    demand: match number {
                        2 => "A black dot joins a value and its double.",
                        _ => "A black dot marked {number} joins a value and {number} times that.",
                    },
                    ..Relation::NEIGHBOURS
                },
            },
            Self::X => total("x", "X", 10, "An X joins two values that add up to 10.", "the X between {a} and {b}"),
            Self::V => total("v", "V", 5, "A V joins two values that add up to 5.", "the V between {a} and {b}"),
        }
    }
}

/// A letter that gives the sum of its cells.
fn total(id: &'static str, letter: &'static str, number: u8, sentence: &'static str, name: &'static str) -> EdgeMark {
    EdgeMark {
        id,
        numbered: None,
        title: letter,
        many: "XV marks",
        sentence,
        spoken: ["makes {number} with {b}", "makes {number} with {a}"],
        listed: ("X and V", "{a} + {b} = {number}"),
        fpuzzles: Some(("xv", Some(letter))),
        look: MarkLook::Letter(letter),
        relation: Relation {
            holds: |a, b, sum| a + b == sum,
            number,
            sum: Some(number.into()),
            technique: ("xv", "X and V"),
            name,
            marks: Some("the X and V marks"),
            demand: sentence,
            ..Relation::NEIGHBOURS
        },
    }
}
