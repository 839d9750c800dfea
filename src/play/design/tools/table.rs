//! Every tool but those of the drawn clues, as data.

use super::listed::{domains, motions, rectangles, values};
use super::{CAGES, GENERATE, GIVENS, MARKS, REGIONS, RULES, TRANSFORM, Tool};
use crate::engine::grid::spec::{CageLayer, Leaper, PairKind, Rule};
use crate::engine::variant::design::Marks;
use crate::play::design::actions::Action::{
    self, Boxes, Clear, Derive, FreeDomain, Generate, Given, Place, Reveal, SetValues, Switch,
};
use crate::play::design::actions::{ClueKind, Product, Shape, Transform};
use crate::play::design::fields::Field;

pub const PLAIN: Tool = Tool {
    group: "",
    name: "",
    icon: "",
    help: "",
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
        name: "Givens",
        icon: "M4 4h16v16H4zM10 10l2.5-2v8",
        help: "Select cells, then choose their value.",
        fixed: &[("Erase", Given(None)), ("From the solution", Reveal), ("Remove all", Clear(ClueKind::Givens))],
        listed: values,
        ..PLAIN
    },
    Tool {
        group: CAGES,
        name: "Cage",
        icon: "M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3M20 17v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3M12 9v6m-3-3h6",
        help: "Select its cells. While the solution shows, the value is taken from it.",
        fields: &[Field::Value, Field::Operator, Field::Layer, Field::Repeats],
        fixed: &[("Add cage", Place(Shape::Cage))],
        ..PLAIN
    },
    Tool {
        group: CAGES,
        name: "Remove cages",
        icon: "M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3M20 17v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3M9.5 9.5l5 5m0-5l-5 5",
        help: "Remove a whole layer, or every cage that has no value.",
        fixed: &[
            ("Killer layer", Clear(ClueKind::Layer(CageLayer::Killer))),
            ("Twin layer", Clear(ClueKind::Layer(CageLayer::Twin))),
            ("Square Wisdom layer", Clear(ClueKind::Layer(CageLayer::SquareWisdom))),
            ("Split layer", Clear(ClueKind::Layer(CageLayer::Split))),
            ("Cages without a sum", Clear(ClueKind::CagesWithoutClue)),
        ],
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: "Signs",
        icon: "M8 5l9 7-9 7",
        help: "Select neighbours from the greater to the smaller, or type < > V or ^ on a cell.",
        fixed: &[
            ("Add sign", Place(Shape::Marks(PairKind::Greater))),
            ("All from the solution", Derive(Marks::Signs)),
            ("Remove all edge marks", Clear(ClueKind::EdgeMarks)),
        ],
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: "Bars",
        icon: "M8 6H3v12h5m8-12h5v12h-5M11.5 5h1v14h-1z",
        help: "Select neighbours that are consecutive.",
        fixed: &[
            ("Add bar", Place(Shape::Marks(PairKind::Bar))),
            ("All from the solution", Derive(Marks::Bars)),
            ("No bar is missing", Switch(&Rule::NonConsecutive(Leaper::WAZIR))),
        ],
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: "Dots",
        icon: "M2 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M14 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M16 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0m2 0h0",
        help: "Select neighbours. White: they are consecutive. Black: one is double the other.",
        fixed: &[
            ("Add white dot", Place(Shape::Marks(PairKind::Difference(1)))),
            ("Add black dot", Place(Shape::Marks(PairKind::Ratio(2)))),
            ("All from the solution", Derive(Marks::Dots)),
            ("No white dot is missing", Switch(&Rule::NonConsecutive(Leaper::WAZIR))),
        ],
        switches: "allblack",
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: "XV",
        icon: "M3 7l7 10m0-10L3 17M14 7l3.5 10L21 7",
        help: "Select neighbours that add up to 10 (X) or 5 (V).",
        fixed: &[
            ("Add X", Place(Shape::Marks(PairKind::X))),
            ("Add V", Place(Shape::Marks(PairKind::V))),
            ("All from the solution", Derive(Marks::Xv)),
        ],
        switches: "allxv",
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: "Domains",
        icon: "M3 3h8v8H3zM13 17a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
        help: "Select cells, and choose the values that they may hold. Domains can be mixed.",
        fields: &[Field::Class, Field::Allowed],
        fixed: &[
            ("Limit cells", Place(Shape::Domain)),
            ("Free cells", FreeDomain),
            ("Remove all", Clear(ClueKind::Domains)),
        ],
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: "All domains",
        icon: "M3 3h7v7H3zM14 14h7v7h-7zM14.0 6.5a3.5 3.5 0 1 0 7.0 0a3.5 3.5 0 1 0-7.0 0M3.0 17.5a3.5 3.5 0 1 0 7.0 0a3.5 3.5 0 1 0-7.0 0",
        help: "Mark every cell with the class of its value in the solution.",
        listed: domains,
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: "Bossdoku",
        icon: "M9 9h6v6H9zM12 3v2m0 14v2M3 12h2m14 0h2",
        help: "Select cells that equal the sum of their differences with their neighbours. No others may.",
        fixed: &[
            ("Shade or unshade", Place(Shape::Grey)),
            ("All from the solution", Derive(Marks::Bossdoku)),
            ("Bossdoku rule", Switch(BOSSDOKU)),
        ],
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: "Jigsaw block",
        icon: "M4 4h10v6h6v10H10v-6H4z",
        help: "Select as many cells as a row has. The first piece replaces the boxes.",
        fixed: &[("Add block", Place(Shape::Block))],
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: "Boxes",
        icon: "M4 4h16v16H4zM12 4v16M4 12h16",
        help: "Replace the blocks with rectangles, or with none for a Latin square.",
        fixed: &[("No blocks", Boxes(0))],
        listed: rectangles,
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: "Extra group",
        icon: "M4 4h16v16H4zM9 9h6v6H9z",
        help: "Select cells in which no value may repeat.",
        fixed: &[("Add group", Place(Shape::Group)), ("Remove all groups", Clear(ClueKind::Groups))],
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: "Extra diagonal",
        icon: "M4 4h16v16H4zM4 16L16 4",
        help: "Select along a line on which no value may repeat.",
        fixed: &[("Add diagonal", Place(Shape::Diagonal)), ("Remove all diagonals", Clear(ClueKind::Diagonals))],
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Diagonals",
        icon: "M4 4h16v16H4zl16 16M4 20L20 4",
        help: "No value repeats along the lines of a pattern that is on.",
        switches: "diagonals",
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Groups",
        icon: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
        help: "Each group of a pattern that is on holds every value.",
        switches: "groups",
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Anti-chess",
        icon: "M6 20h13C19 10 17 5 11 4v2l-6 6 2 2 5-2-5 8",
        help: "Cells that are the piece's move apart hold different values.",
        switches: "anti",
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Non-consecutive",
        icon: "M4 9h16M4 15h16M16 4L8 20",
        help: "Neighbours, or cells a piece's move apart, never differ by 1.",
        switches: "apart",
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Values",
        icon: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
        help: "A range or a list. Zero, negatives and repeats are allowed. Givens follow; cage values do not.",
        fields: &[Field::Values, Field::Numerals],
        fixed: &[("Set values", SetValues)],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: "Puzzle",
        icon: "M10 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4m-2-2h4",
        help: "Makes new givens and clue values on the shapes and rules that are there.",
        fields: &[Field::Givens, Field::Hardest, Field::Symmetries],
        fixed: &[("Generate puzzle", Generate(Product::Puzzle))],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: "Lines and marks",
        icon: "M4 20v-7h7V6h3m5-3v6m-3-3h6",
        help: "Makes a new puzzle with clues of the chosen kinds, which replace any that are there.",
        fields: &[Field::Drawn, Field::Givens, Field::Hardest, Field::Symmetries],
        fixed: &[("Generate clues", Generate(Product::Puzzle))],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: "Cage template",
        icon: "M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3M20 17v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3M12 8v1m0 3h-1m-3 0h0m7 0h1m-4 3v1",
        help: "Replaces a layer's cages. Select any cells that should stay uncaged.",
        fields: &[Field::Layer, Field::Symmetry],
        fixed: &[("Generate cages", Generate(Product::Cages))],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: "Jigsaw template",
        icon: "M4 4h16v16H4zM10 4v6h5v10M4 15h6v-5",
        help: "Cuts new pieces that leave the grid a solution. The givens go.",
        fields: &[Field::Symmetry],
        fixed: &[("Generate blocks", Generate(Product::Blocks)), ("Generate extra groups", Generate(Product::Groups))],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: "Solution",
        icon: "M4 4h16v16H4zM8 12l3 3 5-6",
        help: "Shows a solution chosen at random, to take clues from.",
        fixed: &[("Fill the grid", Generate(Product::Solution))],
        ..PLAIN
    },
    Tool {
        group: TRANSFORM,
        name: "Turn and reflect",
        icon: "M20 12a8 8 0 1 1-3-6.2L20 9m0-5v5h-5",
        help: "The grid moves with everything on it.",
        listed: motions,
        ..PLAIN
    },
    Tool {
        group: TRANSFORM,
        name: "Change values",
        icon: "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3l3 3-3 3m0 4l3 3-3 3",
        help: "Clues follow the solution. Select two cells for a swap, or a box for a magic square.",
        fixed: &[
            ("Swap two values", Action::Transform(Transform::SwapValues)),
            ("Shuffle", Action::Transform(Transform::Shuffle)),
            ("Complement", Action::Transform(Transform::Complement)),
            ("Remap to a magic square", Action::Transform(Transform::MagicSquare)),
        ],
        ..PLAIN
    },
    Tool {
        group: TRANSFORM,
        name: "Swap lines",
        icon: "M8 20V4L4 8m4-4l4 4m4-4v16l-4-4m4 4l4-4",
        help: "Select a cell in each of two rows or columns. Values move, and clues follow them.",
        fixed: &[
            ("Swap rows", Action::Transform(Transform::SwapRows)),
            ("Swap columns", Action::Transform(Transform::SwapColumns)),
        ],
        ..PLAIN
    },
];
