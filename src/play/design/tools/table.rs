//! Every tool but those of the drawn clues, as data.

use super::listed::{anti_chess, diagonals, domains, groups, motions, non_consecutive, rectangles, values};
use super::{CAGES, GENERATE, GIVENS, MARKS, REGIONS, RULES, TRANSFORM, Tool};
use crate::engine::grid::spec::{CageLayer, Leaper, PairKind};
use crate::engine::variant::design::Marks;
use crate::play::design::actions::Action::{
    self, Boxes, Clear, Derive, FreeDomain, Generate, Given, Place, Reveal, SetValues, Switch,
};
use crate::play::design::actions::{ClueKind, GlobalRule, Product, Shape, Transform};
use crate::play::design::fields::Field;

pub const PLAIN: Tool =
    Tool { group: "", name: "", help: "", fields: &[], clue: None, fixed: &[], listed: |_| Vec::new() };

pub const OTHERS: &[Tool] = &[
    Tool {
        group: GIVENS,
        name: "Givens",
        help: "Select cells, then choose their value.",
        fixed: &[("Erase", Given(None)), ("From the solution", Reveal), ("Remove all", Clear(ClueKind::Givens))],
        listed: values,
        ..PLAIN
    },
    Tool {
        group: CAGES,
        name: "Cage",
        help: "Select its cells. While the solution shows, the value is taken from it.",
        fields: &[Field::Value, Field::Operator, Field::Layer, Field::Repeats],
        fixed: &[("Add cage", Place(Shape::Cage))],
        ..PLAIN
    },
    Tool {
        group: CAGES,
        name: "Remove cages",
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
        help: "Select neighbours that are consecutive.",
        fixed: &[
            ("Add bar", Place(Shape::Marks(PairKind::Bar))),
            ("All from the solution", Derive(Marks::Bars)),
            ("No bar is missing", Switch(GlobalRule::NonConsecutive(Leaper::WAZIR))),
        ],
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: "Dots",
        help: "Select neighbours. White: they are consecutive. Black: one is double the other.",
        fixed: &[
            ("Add white dot", Place(Shape::Marks(PairKind::Difference(1)))),
            ("Add black dot", Place(Shape::Marks(PairKind::Ratio(2)))),
            ("All from the solution", Derive(Marks::Dots)),
            ("No white dot is missing", Switch(GlobalRule::NonConsecutive(Leaper::WAZIR))),
            ("No black dot is missing", Switch(GlobalRule::AllBlackDots)),
        ],
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: "XV",
        help: "Select neighbours that add up to 10 (X) or 5 (V).",
        fixed: &[
            ("Add X", Place(Shape::Marks(PairKind::X))),
            ("Add V", Place(Shape::Marks(PairKind::V))),
            ("All from the solution", Derive(Marks::Xv)),
            ("No X or V is missing", Switch(GlobalRule::AllXv)),
        ],
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: "Domains",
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
        help: "Mark every cell with the class of its value in the solution.",
        listed: domains,
        ..PLAIN
    },
    Tool {
        group: MARKS,
        name: "Bossdoku",
        help: "Select cells that equal the sum of their differences with their neighbours. No others may.",
        fixed: &[
            ("Shade or unshade", Place(Shape::Grey)),
            ("All from the solution", Derive(Marks::Bossdoku)),
            ("Bossdoku rule", Switch(GlobalRule::Bossdoku)),
        ],
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: "Jigsaw block",
        help: "Select as many cells as a row has. The first piece replaces the boxes.",
        fixed: &[("Add block", Place(Shape::Block))],
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: "Boxes",
        help: "Replace the blocks with rectangles, or with none for a Latin square.",
        fixed: &[("No blocks", Boxes(0))],
        listed: rectangles,
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: "Extra group",
        help: "Select cells in which no value may repeat.",
        fixed: &[("Add group", Place(Shape::Group)), ("Remove all groups", Clear(ClueKind::Groups))],
        ..PLAIN
    },
    Tool {
        group: REGIONS,
        name: "Extra diagonal",
        help: "Select along a line on which no value may repeat.",
        fixed: &[("Add diagonal", Place(Shape::Diagonal)), ("Remove all diagonals", Clear(ClueKind::Diagonals))],
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Diagonals",
        help: "No value repeats along the lines of a pattern that is on.",
        listed: diagonals,
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Groups",
        help: "Each group of a pattern that is on holds every value.",
        listed: groups,
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Anti-chess",
        help: "Cells that are the piece's move apart hold different values.",
        listed: anti_chess,
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Non-consecutive",
        help: "Neighbours, or cells a piece's move apart, never differ by 1.",
        listed: non_consecutive,
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Values",
        help: "A range or a list. Zero, negatives and repeats are allowed. Givens follow; cage values do not.",
        fields: &[Field::Values, Field::Numerals],
        fixed: &[("Set values", SetValues)],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: "Puzzle",
        help: "Makes new givens and clue values on the shapes and rules that are there.",
        fields: &[Field::Givens, Field::Hardest, Field::Symmetries],
        fixed: &[("Generate puzzle", Generate(Product::Puzzle))],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: "Cage template",
        help: "Replaces a layer's cages. Select any cells that should stay uncaged.",
        fields: &[Field::Layer, Field::Symmetry],
        fixed: &[("Generate cages", Generate(Product::Cages))],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: "Jigsaw template",
        help: "Cuts new pieces that leave the grid a solution. The givens go.",
        fields: &[Field::Symmetry],
        fixed: &[("Generate blocks", Generate(Product::Blocks)), ("Generate extra groups", Generate(Product::Groups))],
        ..PLAIN
    },
    Tool {
        group: GENERATE,
        name: "Solution",
        help: "Shows a solution chosen at random, to take clues from.",
        fixed: &[("Fill the grid", Generate(Product::Solution))],
        ..PLAIN
    },
    Tool {
        group: TRANSFORM,
        name: "Turn and reflect",
        help: "The grid moves with everything on it.",
        listed: motions,
        ..PLAIN
    },
    Tool {
        group: TRANSFORM,
        name: "Change values",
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
        help: "Select a cell in each of two rows or columns. Values move, and clues follow them.",
        fixed: &[
            ("Swap rows", Action::Transform(Transform::SwapRows)),
            ("Swap columns", Action::Transform(Transform::SwapColumns)),
        ],
        ..PLAIN
    },
];
