//! A set of cells in which values do not repeat.

use super::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Block,
    Row,
    Column,
    /// One position through every board of the multiverse.
    Position,
    Diagonal,
    Group,
}

#[derive(Clone, Debug)]
pub struct House {
    pub kind: HouseKind,
    /// Its index among the houses of its kind in its sub-grid.
    pub number: usize,
    pub subgrid: usize,
    pub cells: Vec<Cell>,
    pub set: CellSet,
    /// A full house holds every value. Hidden singles and their kin hold in no other.
    pub full: bool,
}
