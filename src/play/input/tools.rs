//! The tools in a solver's hand, and what they make of a press or a tap on the tray.

use super::grid_input::Intent;
use crate::engine::grid::moves::COLOURS;
use crate::engine::grid::state::selection::Layer;
use crate::engine::grid::{Grid, Symbol};
use crate::play::drawing::grid_look::Filter;
use crate::play::storage::settings::{Input, Settings};

/// The dial is made for up to this many values.
const DIAL_VALUES: usize = 9;
/// In the order of their buttons.
pub const LAYERS: [Layer; 4] = [Layer::Value, Layer::Corner, Layer::Centre, Layer::Colour];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tools {
    /// What the tray and the digit keys write.
    pub layer: Layer,
    /// The Select tool is on, so taps and drags add to the selection.
    pub selecting: bool,
    /// With digit first: the symbol or colour that a tap on a cell writes.
    pub held: Option<u8>,
    pub filter: Option<Filter>,
    /// The tray and the digit keys choose the filter, and write nothing.
    pub choosing_filter: bool,
}

impl Default for Tools {
    fn default() -> Self {
        Self { layer: Layer::Value, selecting: false, held: None, filter: None, choosing_filter: false }
    }
}

/// The player's way of entering values, unless the grid has too many for it.
pub fn input_for(grid: &Grid, settings: &Settings) -> Input {
    match settings.input {
        Input::Dial if grid.symbols().len() > DIAL_VALUES => Input::PadBelow,
        chosen => chosen,
    }
}

/// The symbol or colour that a key's value stands for in a layer.
pub fn keyed(grid: &Grid, layer: Layer, value: i32) -> Option<u8> {
    match layer {
        Layer::Colour => u8::try_from(value - 1).ok().filter(|&colour| colour < COLOURS),
        _ => grid.symbols().symbol(value),
    }
}

impl Tools {
    /// Whether a press on a cell opens the dial. If not, a drag selects.
    pub fn dials(&self, grid: &Grid, settings: &Settings) -> bool {
        let is_free = !self.selecting && self.held.is_none() && self.layer != Layer::Colour;
        is_free && input_for(grid, settings) == Input::Dial
    }

    pub fn use_layer(&mut self, layer: Layer) {
        // A held value is no colour, nor a held colour a value.
        if (layer == Layer::Colour) != (self.layer == Layer::Colour) {
            self.held = None;
        }
        (self.layer, self.choosing_filter) = (layer, false);
    }

    pub fn next_layer(&self) -> Layer {
        LAYERS.into_iter().cycle().skip_while(|&layer| layer != self.layer).nth(1).unwrap_or(Layer::Value)
    }

    /// Whether the tray holds colours in place of values.
    pub fn shows_palette(&self) -> bool {
        self.layer == Layer::Colour && !self.choosing_filter
    }

    /// The Filter button starts the choosing, and a second press turns the filter off.
    pub fn press_filter(&mut self) {
        self.choosing_filter ^= true;
        self.filter.take_if(|_| !self.choosing_filter);
    }

    pub fn toggle_filter(&mut self, filter: Filter) {
        self.filter = Some(filter).filter(|_| self.filter != Some(filter));
    }

    pub fn toggle_held(&mut self, what: u8) {
        self.held = Some(what).filter(|_| self.held != Some(what));
    }

    /// The value that the tools want picked out on the board.
    pub fn highlight(&self) -> Option<Symbol> {
        match self.filter {
            Some(Filter::Candidate(symbol)) => Some(symbol),
            _ => self.held.filter(|_| self.layer != Layer::Colour),
        }
    }

    /// With digit first: what a tap on a cell that holds `value`, or a drag over `several`, does.
    pub fn stamp(&self, value: Option<Symbol>, several: bool) -> Option<Intent> {
        match (self.layer, self.held?) {
            // Nobody means a drag to fill its cells with one value.
            (Layer::Value, _) if several => None,
            (Layer::Value, held) if value == Some(held) => Some(Intent::Erase(Layer::Value)),
            (Layer::Centre | Layer::Corner, _) if value.is_some() && !several => None,
            (layer, held) => Some(Intent::Write(layer, held)),
        }
    }
}
