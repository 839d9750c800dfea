//! What a tool's button or a key can ask of the editor. `apply.rs` carries it out.

use super::drawing::Sketch;
use super::own_rules::Secret;
use crate::engine::grid::clues::ClueType;
use crate::engine::grid::spec::{Blocks, CageClue, CageLayer, GridSpec, PairKind, Rule};
use crate::engine::jobs::design::Task;
use crate::engine::variant::Motion;
use crate::engine::variant::design::Marks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Given(Option<i32>),
    /// Makes givens of the solved grid's values.
    Reveal,
    Place(Shape),
    /// Turns on or off a sign between the selected pair, or between the cursor and the next cell across or down.
    Sign {
        across: bool,
        first_greater: bool,
    },
    FreeDomain,
    Draw(Sketch),
    Hide(Secret),
    Remove(Item),
    Clear(ClueKind),
    /// Turns a rule of the whole grid on or off.
    Switch(&'static Rule),
    Derive(Marks),
    /// Sets rectangular boxes with this many rows. With 0 the grid has no boxes.
    Boxes(usize),
    SetValues,
    Transform(Transform),
    Generate(Product),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueKind {
    Givens,
    Layer(CageLayer),
    CagesWithoutClue,
    EdgeMarks,
    Domains,
    Groups,
    Diagonals,
    Drawings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    SwapValues,
    Shuffle,
    Complement,
    MagicSquare,
    SwapRows,
    SwapColumns,
    Move(Motion),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    Puzzle,
    Cages,
    Blocks,
    Groups,
    Solution,
}

/// What [`Action::Place`] puts on the selected cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Cage,
    Clue(&'static ClueType),
    /// Between each selected cell and the next.
    Marks(PairKind),
    Domain,
    Grey,
    Block,
    Group,
    Diagonal,
}

impl ClueKind {
    pub(super) fn includes(self, rule: &Rule) -> bool {
        match (self, rule) {
            (Self::Layer(layer), Rule::Cage(cage)) => cage.layer == layer,
            (Self::CagesWithoutClue, Rule::Cage(cage)) => cage.clue == CageClue::None,
            (Self::EdgeMarks, Rule::Pair(..)) | (Self::Domains, Rule::Domain { .. }) => true,
            (Self::Groups, Rule::ExtraGroup(_) | Rule::Groups(_)) => true,
            (Self::Diagonals, Rule::ExtraDiagonal(_) | Rule::Diagonals(_)) => true,
            _ => false,
        }
    }
}

/// A clue, a jigsaw block or a drawing, by its index in the grid's list. It is valid only until the next edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Rule(usize),
    Block(usize),
    Drawing(usize),
}

impl Item {
    pub(super) fn remove(self, spec: &mut GridSpec) {
        match (self, &mut spec.blocks) {
            (Self::Rule(at), _) if at < spec.rules.len() => drop(spec.rules.remove(at)),
            (Self::Drawing(at), _) if at < spec.extras.cosmetics.len() => drop(spec.extras.cosmetics.remove(at)),
            (Self::Block(at), Blocks::Jigsaw(pieces)) if at < pieces.len() => drop(pieces.remove(at)),
            _ => {}
        }
    }
}

/// Jigsaw blocks with no symmetry, as the gallery's have.
pub(super) const CUT_BLOCKS: Task = Task::Jigsaw { blocks: true, symmetry: 0 };
pub(super) const CUT_GROUPS: Task = Task::Jigsaw { blocks: false, symmetry: 0 };

/// A step that waits for the one before it.
pub(super) enum Step {
    Job(Task),
    Act(Action),
}
