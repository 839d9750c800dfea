//! Every tool but those of the drawn clues, as data.

use super::listed::{domains, motions, rectangles, values};
use super::{CAGES, GENERATE, GIVENS, MARKS, REGIONS, RULES, TRANSFORM, Tool};
use crate::engine::grid::spec::{CageLayer, Leaper, PairKind, Rule};
use crate::engine::text::Key;
use crate::engine::variant::design::Marks;
use crate::play::design::actions::Action::{
    self, Boxes, Clear, Derive, FreeDomain, Generate, Given, Place, Reveal, SetValues, Switch,
};
use crate::play::design::actions::{ClueKind, Product, Shape, Transform};
use crate::play::design::fields::Field;

pub const PLAIN: Tool = Tool {
    group: GIVENS,
    name: Key("tool-givens"),
    icon: "",
    help: Key("tool-givens-help"),
    fields: &[],
    clue: None,
    fixed: &[],
    listed: |_| Vec::new(),
    switches: "",
};
const BOSSDOKU: &Rule = &Rule::Bossdoku(Vec::new());

pub const OTHERS: &[Tool] = &[
    Tool {
        group: GIVENS,
        name: Key("tool-givens"),
        icon: "M4 4h16v16H4zM10 10l2.5-2v8",
        help: Key("tool-givens-help"),
        fixed: &[
            (Key("tool-do-erase"), Given(None)),
            (Key("tool-do-from-the-solution"), Reveal),
            (Key("tool-do-remove-all"), Clear(ClueKind::Givens)),
        ],
        listed: values,
        ..PLAIN
    },
    Tool {
        group: CAGES,
        name: Key("tool-cage"),
        icon: "M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3M20 17v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3M12 9v6m-3-3h6",
        help: Key("tool-cage-help"),
        fields: &[Field::Value, Field::Operator, Field::Layer, Field::Repeats],
        fixed: &[(Key("tool-do-add-cage"), Place(Shape::Cage))],
        ..PLAIN
    },
    Tool {
        group: CAGES,
        name: Key("tool-remove-cages"),
        icon: "M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3M20 17v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3M9.5 9.5l5 5m0-5l-5 5",
        help: Key("tool-remove-cages-help"),
        fixed: &[
            (Key("tool-do-killer-layer"), Clear(ClueKind::Layer(CageLayer::Killer))),
            (Key("tool-do-twin-layer"), Clear(ClueKind::Layer(CageLayer::Twin))),
            (Key("tool-do-square-wisdom-layer"), Clear(ClueKind::Layer(CageLayer::SquareWisdom))),
            (Key("tool-do-split-layer"), Clear(ClueKind::Layer(CageLayer::Split))),
            (Key("tool-do-cages-without-a-sum"), Clear(ClueKind::CagesWithoutClue)),
        ],
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: Key("tool-signs"),
        icon: "M8 5l9 7-9 7",
        help: Key("tool-signs-help"),
        fixed: &[
            (Key("tool-do-add-sign"), Place(Shape::Marks(PairKind::Greater))),
            (Key("tool-do-all-from-the-solution"), Derive(Marks::Signs)),
            (Key("tool-do-remove-all-edge-marks"), Clear(ClueKind::EdgeMarks)),
        ],
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: Key("tool-bars"),
        icon: "M8 6H3v12h5m8-12h5v12h-5M11.5 5h1v14h-1z",
        help: Key("tool-bars-help"),
        fixed: &[
            (Key("tool-do-add-bar"), Place(Shape::Marks(PairKind::Bar))),
            (Key("tool-do-all-from-the-solution"), Derive(Marks::Bars)),
            (Key("tool-do-no-bar-is-missing"), Switch(&Rule::NonConsecutive(Leaper::WAZIR))),
        ],
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: Key("tool-dots"),
        icon: "M2 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M14 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M16 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0m2 0h0",
        help: Key("tool-dots-help"),
        fixed: &[
            (Key("tool-do-add-white-dot"), Place(Shape::Marks(PairKind::Difference(1)))),
            (Key("tool-do-add-black-dot"), Place(Shape::Marks(PairKind::Ratio(2)))),
            (Key("tool-do-all-from-the-solution"), Derive(Marks::Dots)),
            (Key("tool-do-no-white-dot-is-missing"), Switch(&Rule::NonConsecutive(Leaper::WAZIR))),
        ],
        switches: "allblack",
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: Key("tool-xv"),
        icon: "M3 7l7 10m0-10L3 17M14 7l3.5 10L21 7",
        help: Key("tool-xv-help"),
        fixed: &[
            (Key("tool-do-add-x"), Place(Shape::Marks(PairKind::X))),
            (Key("tool-do-add-v"), Place(Shape::Marks(PairKind::V))),
            (Key("tool-do-all-from-the-solution"), Derive(Marks::Xv)),
        ],
        switches: "allxv",
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: Key("tool-domains"),
        icon: "M3 3h8v8H3zM13 17a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
        help: Key("tool-domains-help"),
        fields: &[Field::Class, Field::Allowed],
        fixed: &[
            (Key("tool-do-limit-cells"), Place(Shape::Domain)),
            (Key("tool-do-free-cells"), FreeDomain),
            (Key("tool-do-remove-all"), Clear(ClueKind::Domains)),
        ],
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: Key("tool-all-domains"),
        icon: "M3 3h7v7H3zM14 14h7v7h-7zM14.0 6.5a3.5 3.5 0 1 0 7.0 0a3.5 3.5 0 1 0-7.0 0M3.0 17.5a3.5 3.5 0 1 0 7.0 0a3.5 3.5 0 1 0-7.0 0",
        help: Key("tool-all-domains-help"),
        listed: domains,
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: Key("tool-bossdoku"),
        icon: "M9 9h6v6H9zM12 3v2m0 14v2M3 12h2m14 0h2",
        help: Key("tool-bossdoku-help"),
        fixed: &[
            (Key("tool-do-shade-or-unshade"), Place(Shape::Grey)),
            (Key("tool-do-all-from-the-solution"), Derive(Marks::Bossdoku)),
            (Key("tool-do-bossdoku-rule"), Switch(BOSSDOKU)),
        ],
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: Key("tool-jigsaw-block"),
        icon: "M4 4h10v6h6v10H10v-6H4z",
        help: Key("tool-jigsaw-block-help"),
        fixed: &[(Key("tool-do-add-block"), Place(Shape::Block))],
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: Key("tool-boxes"),
        icon: "M4 4h16v16H4zM12 4v16M4 12h16",
        help: Key("tool-boxes-help"),
        fixed: &[(Key("tool-do-no-blocks"), Boxes(0))],
        listed: rectangles,
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: Key("tool-extra-group"),
        icon: "M4 4h16v16H4zM9 9h6v6H9z",
        help: Key("tool-extra-group-help"),
        fixed: &[
            (Key("tool-do-add-group"), Place(Shape::Group)),
            (Key("tool-do-remove-all-groups"), Clear(ClueKind::Groups)),
        ],
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: Key("tool-extra-diagonal"),
        icon: "M4 4h16v16H4zM4 16L16 4",
        help: Key("tool-extra-diagonal-help"),
        fixed: &[
            (Key("tool-do-add-diagonal"), Place(Shape::Diagonal)),
            (Key("tool-do-remove-all-diagonals"), Clear(ClueKind::Diagonals)),
        ],
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: Key("tool-diagonals"),
        icon: "M4 4h16v16H4zl16 16M4 20L20 4",
        help: Key("tool-diagonals-help"),
        switches: "diagonals",
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: Key("tool-groups"),
        icon: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
        help: Key("tool-groups-help"),
        switches: "groups",
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: Key("tool-anti-chess"),
        icon: "M6 20h13C19 10 17 5 11 4v2l-6 6 2 2 5-2-5 8",
        help: Key("tool-anti-chess-help"),
        switches: "anti",
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: Key("tool-non-consecutive"),
        icon: "M4 9h16M4 15h16M16 4L8 20",
        help: Key("tool-non-consecutive-help"),
        switches: "apart",
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: Key("tool-values"),
        icon: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
        help: Key("tool-values-help"),
        fields: &[Field::Values, Field::Numerals],
        fixed: &[(Key("tool-do-set-values"), SetValues)],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: Key("tool-puzzle"),
        icon: "M10 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4m-2-2h4",
        help: Key("tool-puzzle-help"),
        fields: &[Field::Givens, Field::Hardest, Field::Symmetries],
        fixed: &[(Key("tool-do-generate-puzzle"), Generate(Product::Puzzle))],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: Key("tool-lines-and-marks"),
        icon: "M4 20v-7h7V6h3m5-3v6m-3-3h6",
        help: Key("tool-lines-and-marks-help"),
        fields: &[Field::Drawn, Field::Givens, Field::Hardest, Field::Symmetries],
        fixed: &[(Key("tool-do-generate-clues"), Generate(Product::Puzzle))],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: Key("tool-cage-template"),
        icon: "M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3M20 17v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3M12 8v1m0 3h-1m-3 0h0m7 0h1m-4 3v1",
        help: Key("tool-cage-template-help"),
        fields: &[Field::Layer, Field::Symmetry],
        fixed: &[(Key("tool-do-generate-cages"), Generate(Product::Cages))],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: Key("tool-jigsaw-template"),
        icon: "M4 4h16v16H4zM10 4v6h5v10M4 15h6v-5",
        help: Key("tool-jigsaw-template-help"),
        fields: &[Field::Symmetry],
        fixed: &[
            (Key("tool-do-generate-blocks"), Generate(Product::Blocks)),
            (Key("tool-do-generate-extra-groups"), Generate(Product::Groups)),
        ],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: Key("tool-solution"),
        icon: "M4 4h16v16H4zM8 12l3 3 5-6",
        help: Key("tool-solution-help"),
        fixed: &[(Key("tool-do-fill-the-grid"), Generate(Product::Solution))],
        ..PLAIN
    },
    Tool {
        group: TRANSFORM,
        name: Key("tool-turn-and-reflect"),
        icon: "M20 12a8 8 0 1 1-3-6.2L20 9m0-5v5h-5",
        help: Key("tool-turn-and-reflect-help"),
        listed: motions,
        ..PLAIN
    },
    Tool {
        group: TRANSFORM,
        name: Key("tool-change-values"),
        icon: "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3l3 3-3 3m0 4l3 3-3 3",
        help: Key("tool-change-values-help"),
        fixed: &[
            (Key("tool-do-swap-two-values"), Action::Transform(Transform::SwapValues)),
            (Key("tool-do-shuffle"), Action::Transform(Transform::Shuffle)),
            (Key("tool-do-complement"), Action::Transform(Transform::Complement)),
            (Key("tool-do-remap-to-a-magic-square"), Action::Transform(Transform::MagicSquare)),
        ],
        ..PLAIN
    },
    Tool {
        group: TRANSFORM,
        name: Key("tool-swap-lines"),
        icon: "M8 20V4L4 8m4-4l4 4m4-4v16l-4-4m4 4l4-4",
        help: Key("tool-swap-lines-help"),
        fixed: &[
            (Key("tool-do-swap-rows"), Action::Transform(Transform::SwapRows)),
            (Key("tool-do-swap-columns"), Action::Transform(Transform::SwapColumns)),
        ],
        ..PLAIN
    },
];
