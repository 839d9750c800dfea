//! Which draft an address under `#/design` means.

use percent_encoding::percent_decode_str;

use super::draft::{Draft, free_id};
use super::editor::Editor;
use crate::engine::error::{Result, refuse};
use crate::engine::formats::link;
use crate::engine::grid::Grid;
use crate::engine::grid::rules::GridRules;
use crate::engine::position::Position;
use crate::engine::variant::Settings;
use crate::play::storage::store::Store;

/// Opens the editor for `rest`, the address after `#/design/`. It is empty for the latest draft, or a draft's id, or
/// `new/SETTINGS`, or `from/GAME/PAYLOAD`.
pub fn open(store: &Store, rest: &str, now: u64) -> Result<Editor> {
    let fresh = |grid: Grid| Draft::new(free_id(store, now), &grid);
    let (first, tail) = rest.split_once('/').unwrap_or((rest, ""));
    let settings = if first == "new" { settings(tail)? } else { Settings::default() };
    let mut draft = match first {
        // The rule that no bar is missing comes with the bars. Without them it would forbid every consecutive pair.
        "new" => fresh(Grid::new(Settings { consecutive_marked: false, ..settings.clone() }.blank()?)?),
        "from" => fresh(linked(tail)?),
        "" => match Draft::all(store).into_iter().next() {
            Some(latest) => return Editor::new(latest),
            None => fresh(Grid::new(settings.blank()?)?),
        },
        _ => match Draft::load(store, rest) {
            Some(draft) => return Editor::new(draft),
            None => refuse!("design-draft-elsewhere"),
        },
    };
    if let Some(same) = Draft::all(store).into_iter().find(|other| other.is_untouched_copy_of(&draft)) {
        draft = same;
    }
    draft.save(store, now);
    let mut editor = Editor::new(draft)?;
    editor.set_up(&settings);
    Ok(editor)
}

/// Refuses settings that make no grid.
fn settings(escaped: &str) -> Result<Settings> {
    let settings: Settings = percent_decode_str(escaped).decode_utf8_lossy().parse()?;
    settings.blank().map(|_| settings)
}

fn linked(tail: &str) -> Result<Grid> {
    let (game, puzzle) = link::read(&format!("/play/{tail}"))?;
    match designable(&*game.open(&puzzle)?) {
        Some(grid) => Grid::new(grid.spec().clone().with_own_marks()),
        None => refuse!("design-other-game", game = game.name()),
    }
}

/// A game's grid, if the designer can open it.
pub fn designable(position: &dyn Position) -> Option<&Grid> {
    let is_usual = |grid: &&Grid| !grid.spec().layout.is_own_game() && grid.extras().canvas.is_none();
    position.typed::<GridRules>().map(|typed| &*typed.puzzle).filter(is_usual)
}
