//! The keys of a digit grid in play: those of every grid, and those that select, mark and colour.

use super::keymap::{GridKey, KeyPress};
use crate::engine::grid::Grid;
use crate::engine::grid::state::selection::Layer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationKey {
    /// A value, and the layer that a modifier asks for. With none, the chosen tool decides.
    Write(i32, Option<Layer>),
    Erase(Option<Layer>),
    /// Moves the cursor, and adds its new cell to the selection.
    Extend(isize, isize),
    SelectAll,
    SelectNone,
    SelectOthers,
    SelectMatching,
    Use(Layer),
    NextLayer,
    Filter,
    Pairs,
    Other(GridKey),
}

/// SudokuPad's keys for its four tools, which stand side by side on any layout.
const TOOL_KEYS: [(&str, Layer); 4] =
    [("KeyZ", Layer::Value), ("KeyX", Layer::Corner), ("KeyC", Layer::Centre), ("KeyV", Layer::Colour)];
/// The box jumps are made for this many values.
const JUMP_VALUES: usize = 9;

fn layer_for(shift: bool, command: bool, sudokupad: bool) -> Option<Layer> {
    match (shift, command) {
        (false, false) => None,
        (true, true) => Some(Layer::Colour),
        _ if shift == sudokupad => Some(Layer::Corner),
        _ => Some(Layer::Centre),
    }
}

pub fn read(press: &KeyPress, grid: &Grid, sudokupad: bool) -> Option<NotationKey> {
    let is_value = |value| grid.symbols().symbol(value).is_some();
    let command = !press.is_plain();
    if command && press.alt {
        return None;
    }
    let bare = KeyPress { command: press.command && !command, ..press.clone() };
    let key = bare.grid_key(&is_value, !sudokupad && grid.size() == JUMP_VALUES);
    let tool = TOOL_KEYS.iter().find(|(code, _)| sudokupad && !press.alt_graph && *code == press.code);
    Some(match (key, press.letter()) {
        (_, Some('a')) if command && press.shift => NotationKey::SelectNone,
        (_, Some('a')) if command => NotationKey::SelectAll,
        (_, Some('i')) if command && !press.shift => NotationKey::SelectOthers,
        // The browser keeps Ctrl with any other letter, and Ctrl+0 for its zoom.
        (_, Some(_)) if command => return None,
        (Some(GridKey::Value { value: 0, .. }), _) if command && !is_value(0) => return None,
        (Some(GridKey::Value { value, note }), _) => NotationKey::Write(value, layer_for(note, command, sudokupad)),
        (Some(GridKey::Arrow(down, right)), _) if command || press.shift => NotationKey::Extend(down, right),
        (Some(GridKey::NextValue { .. }), _) if command => NotationKey::SelectMatching,
        (Some(GridKey::Erase), _) if sudokupad && press.key == " " => NotationKey::NextLayer,
        (Some(GridKey::Erase), _) => NotationKey::Erase(layer_for(press.shift, command, sudokupad)),
        _ if command => return None,
        (Some(other), _) => NotationKey::Other(other),
        (None, Some('f')) => NotationKey::Filter,
        (None, Some('p')) => NotationKey::Pairs,
        (None, letter) if letter == Some('m') || press.key == "," => NotationKey::NextLayer,
        (None, _) => NotationKey::Use(tool?.1),
    })
}
