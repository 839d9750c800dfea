//! Selecting several cells: by a drag, by a double tap, and by what they hold.

use super::dial::Point;
use crate::engine::grid::state::selection::Layer;
use crate::engine::grid::{Cell, CellSet};
use crate::play::drawing::grid_look::{Attention, CellLook};

pub const LONG_PRESS_MILLIS: u32 = 550;
const DOUBLE_TAP_MILLIS: f64 = 350.0;
/// A drag is sampled at least this often, in pixels, so that a quick one skips no cell.
const STRIDE: f32 = 6.0;

impl Attention {
    pub fn is_several(&self) -> bool {
        self.selected.len() > 1
    }

    /// Selects just these cells. The cursor stays if it is among them.
    pub fn select_only(&mut self, selected: CellSet) {
        let cursor = self.cursor.filter(|&cell| selected.contains(cell)).or_else(|| selected.iter().next());
        *self = Self { selected, cursor, ..Self::default() };
    }

    pub fn add(&mut self, cell: Cell) {
        self.selected.insert(cell);
        self.cursor = Some(cell);
        self.select_only(self.selected);
    }
}

/// A drag that selects the cells that it passes through, or deselects them if it began on a selected one.
#[derive(Clone, Copy)]
pub struct Sweep {
    removes: bool,
    at: Point,
}

impl Sweep {
    /// Without `adds`, the selection starts afresh.
    pub fn start(attention: &mut Attention, cell: Cell, at: Point, adds: bool) -> Self {
        if !adds {
            *attention = Attention::default();
        }
        let sweep = Self { removes: attention.selected.contains(cell), at };
        sweep.enter(attention, cell);
        sweep
    }

    /// `cell_at` gives the cell that a point has entered, if any.
    pub fn drag(&mut self, attention: &mut Attention, to: Point, cell_at: impl Fn(Point) -> Option<Cell>) {
        let from = std::mem::replace(&mut self.at, to);
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let steps = (across.abs().max(down.abs()) / STRIDE) as usize + 1;
        let shares = (1..=steps).map(|step| step as f32 / steps as f32);
        for cell in shares.filter_map(|share| cell_at((from.0 + across * share, from.1 + down * share))) {
            if attention.cursor != Some(cell) || self.removes {
                self.enter(attention, cell);
            }
        }
    }

    fn enter(self, attention: &mut Attention, cell: Cell) {
        if self.removes {
            attention.selected.remove(cell);
            attention.select_only(attention.selected);
        } else {
            attention.add(cell);
        }
    }
}

/// Tells a double tap from two taps.
#[derive(Default)]
pub struct Taps {
    last: Option<(Cell, f64)>,
}

impl Taps {
    pub fn is_second(&mut self, cell: Cell, millis: f64) -> bool {
        let doubles = self.last.is_some_and(|(last, then)| last == cell && millis - then < DOUBLE_TAP_MILLIS);
        self.last = (!doubles).then_some((cell, millis));
        doubles
    }
}

/// What a cell shows of a layer, a bit for each symbol or colour.
fn shown(look: &CellLook, layer: Layer) -> u32 {
    match layer {
        Layer::Value => look.value.map_or(0, |symbol| 1 << symbol),
        Layer::Centre => look.notes.all().0,
        Layer::Corner => look.corners.0,
        Layer::Colour => look.colours.into(),
    }
}

/// The cells that have all that this one has of `first`, or else of the first layer that it shows.
/// `None` for a bare cell.
pub fn matching(looks: &[CellLook], cell: Cell, first: Layer) -> Option<CellSet> {
    let layers = [first, Layer::Value, Layer::Colour, Layer::Centre, Layer::Corner];
    let layer = layers.into_iter().find(|&layer| shown(&looks[cell], layer) != 0)?;
    let wanted = shown(&looks[cell], layer);
    Some((0..looks.len()).filter(|&other| shown(&looks[other], layer) & wanted == wanted).collect())
}
