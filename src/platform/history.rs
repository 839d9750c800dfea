//! The browser's history: a note in each entry, and a step for Back to take while a sheet is open.

use wasm_bindgen::JsValue;

use super::window;

// An entry's state is its note, after one of these if a sheet has split the entry in two.
const UNDER_SHEET: char = '<';
const WITH_SHEET: char = '>';

fn state() -> String {
    window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string()).unwrap_or_default()
}

fn set_state(state: String) {
    window().history().and_then(|history| history.replace_state(&state.into(), "")).ok();
}

/// Stores text in the current entry. Back and Forward restore it.
pub fn set_note(note: &str) {
    let half = state().chars().next().filter(|half| [UNDER_SHEET, WITH_SHEET].contains(half));
    set_state(half.into_iter().chain(note.chars()).collect());
}

pub fn note() -> Option<String> {
    Some(state().trim_start_matches([UNDER_SHEET, WITH_SHEET]).to_string()).filter(|note| !note.is_empty())
}

/// Splits the current entry in two, so that Back stays at this address. The second half outlives its sheet and serves
/// the next: taking it away would take time, and could undo a link that was followed meanwhile.
pub fn split_for_sheet() {
    if !state().starts_with(WITH_SHEET) {
        let note = note().unwrap_or_default();
        set_state(format!("{UNDER_SHEET}{note}"));
        let second = JsValue::from(format!("{WITH_SHEET}{note}"));
        window().history().and_then(|history| history.push_state(&second, "")).ok();
    }
}

/// Whether this is the first half of a split entry.
pub fn is_under_sheet() -> bool {
    state().starts_with(UNDER_SHEET)
}

pub fn back() {
    window().history().and_then(|history| history.back()).ok();
}
