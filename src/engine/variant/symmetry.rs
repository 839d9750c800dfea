//! Turns and reflections of the canvas, and the symmetries made of them.

use crate::engine::error::{Result, refuse};
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Cell, CellSet};
use crate::engine::text::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    TurnRight,
    TurnLeft,
    HalfTurn,
    FlipLeftRight,
    FlipTopBottom,
    /// A reflection in the diagonal from the top left.
    FlipDiagonal,
    FlipAntidiagonal,
}

impl Motion {
    pub const ALL: [(Self, Key); 7] = [
        (Self::TurnRight, Key("motion-turn-right")),
        (Self::TurnLeft, Key("motion-turn-left")),
        (Self::HalfTurn, Key("motion-half-turn")),
        (Self::FlipLeftRight, Key("motion-flip-left-right")),
        (Self::FlipTopBottom, Key("motion-flip-top-bottom")),
        (Self::FlipDiagonal, Key("motion-flip-diagonal")),
        (Self::FlipAntidiagonal, Key("motion-flip-antidiagonal")),
    ];

    /// Whether rows become columns.
    pub(super) fn transposes(self) -> bool {
        !matches!(self, Self::HalfTurn | Self::FlipLeftRight | Self::FlipTopBottom)
    }

    /// Where each place on the canvas goes, if every sub-grid lands on a sub-grid.
    pub(super) fn images(self, spec: &GridSpec) -> Option<Vec<Cell>> {
        let (height, width) = spec.layout.canvas(spec.size);
        if self.transposes() && height != width {
            return None;
        }
        let image = |cell: Cell| {
            let (top, left) = (cell / width, cell % width);
            let (bottom, right) = (height - 1 - top, width - 1 - left);
            let (row, column) = match self {
                Self::TurnRight => (left, bottom),
                Self::TurnLeft => (right, top),
                Self::HalfTurn => (bottom, right),
                Self::FlipLeftRight => (top, right),
                Self::FlipTopBottom => (bottom, left),
                Self::FlipDiagonal => (left, top),
                Self::FlipAntidiagonal => (right, bottom),
            };
            row * width + column
        };
        let images: Vec<Cell> = (0..height * width).map(image).collect();
        keeps(&images, &spec.layout.subgrids(spec.size)).then_some(images)
    }
}

/// Whether `images` takes each of the pieces to one of the pieces.
pub(super) fn keeps(images: &[Cell], pieces: &[Vec<Cell>]) -> bool {
    let sets: Vec<CellSet> = pieces.iter().map(|piece| piece.iter().copied().collect()).collect();
    pieces.iter().all(|piece| sets.contains(&piece.iter().map(|&cell| images[cell]).collect()))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    None,
    HalfTurn,
    QuarterTurn,
    LeftRight,
    TopBottom,
    BothMirrors,
    Diagonal,
    Antidiagonal,
    BothDiagonals,
    Full,
}

impl Symmetry {
    /// Every symmetry, with its id and its name.
    pub const ALL: [(Self, &str, Key); 10] = [
        (Self::None, "none", Key("option-symmetry-none")),
        (Self::HalfTurn, "half-turn", Key("option-symmetry-half-turn")),
        (Self::QuarterTurn, "quarter-turn", Key("option-symmetry-quarter-turn")),
        (Self::LeftRight, "left-right", Key("option-symmetry-left-right")),
        (Self::TopBottom, "top-bottom", Key("option-symmetry-top-bottom")),
        (Self::BothMirrors, "mirrors", Key("option-symmetry-mirrors")),
        (Self::Diagonal, "diagonal", Key("option-symmetry-diagonal")),
        (Self::Antidiagonal, "antidiagonal", Key("option-symmetry-antidiagonal")),
        (Self::BothDiagonals, "diagonals", Key("option-symmetry-diagonals")),
        (Self::Full, "full", Key("option-symmetry-full")),
    ];

    pub fn name(self) -> Key {
        Self::ALL[self as usize].2
    }

    fn motions(self) -> &'static [Motion] {
        use Motion::*;
        match self {
            Self::None => &[],
            Self::HalfTurn => &[HalfTurn],
            Self::QuarterTurn => &[TurnRight, HalfTurn, TurnLeft],
            Self::LeftRight => &[FlipLeftRight],
            Self::TopBottom => &[FlipTopBottom],
            Self::BothMirrors => &[FlipLeftRight, FlipTopBottom, HalfTurn],
            Self::Diagonal => &[FlipDiagonal],
            Self::Antidiagonal => &[FlipAntidiagonal],
            Self::BothDiagonals => &[FlipDiagonal, FlipAntidiagonal, HalfTurn],
            Self::Full => {
                &[TurnRight, HalfTurn, TurnLeft, FlipLeftRight, FlipTopBottom, FlipDiagonal, FlipAntidiagonal]
            }
        }
    }

    /// Refuses a symmetry that the layout lacks.
    pub(super) fn on(self, spec: &GridSpec) -> Result<CellSymmetry> {
        let mut maps = vec![(0..spec.givens.len()).collect()];
        for motion in self.motions() {
            let Some(images) = motion.images(spec) else {
                refuse!("variant-no-such-symmetry", layout = spec.layout.name(), symmetry = self.name());
            };
            maps.push(images);
        }
        Ok(CellSymmetry { maps })
    }
}

/// A symmetry as it acts on one canvas.
pub(super) struct CellSymmetry {
    /// Where each cell goes under each motion. The first leaves all in place.
    pub maps: Vec<Vec<Cell>>,
}

impl CellSymmetry {
    /// The cell and its images.
    pub fn orbit(&self, cell: Cell) -> CellSet {
        self.maps.iter().map(|map| map[cell]).collect()
    }

    /// The cells and their images.
    pub fn spread(&self, cells: &[Cell]) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |all, &cell| all | self.orbit(cell))
    }
}
