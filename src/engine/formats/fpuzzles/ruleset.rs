//! The rules in words, without which SudokuPad shows none.
//!
//! They are always English: they are for whoever opens the link, and an import finds them again by their words.

use serde_json::Value;

use crate::engine::error::Result;
use crate::engine::grid::Grid;
use crate::engine::grid::clues::look::{Ends, Look};
use crate::engine::grid::clues::{Clue, ClueType, Shape, TYPES};
use crate::engine::grid::spec::{GridSpec, Rule};
use crate::engine::text::Text;

/// `spec` is as read from `puzzle`, so that the words speak of what f-puzzles draws.
pub(super) fn describe(spec: &GridSpec, puzzle: &Value) -> Result<String> {
    let mut spec = spec.clone();
    spec.rules.retain(|rule| !matches!(rule, Rule::Domain { .. }));
    let grid = Grid::new(spec)?;
    let mut sentences = Vec::from_iter(grid.rule_texts().iter().map(ToString::to_string));
    sentences.extend(TYPES.iter().filter_map(|kind| key_to(&grid, kind)));
    let cells = puzzle["grid"].as_array().into_iter().flatten().filter_map(Value::as_array).flatten();
    let is_pencilled = cells.into_iter().any(|cell| cell["givenPencilMarks"].is_array());
    let marks = [
        (puzzle["odd"].is_array(), "A cell with a grey circle is odd."),
        (puzzle["even"].is_array(), "A cell with a grey square is even."),
        (is_pencilled, "A cell with small grey numbers holds one of them."),
    ];
    sentences.extend(marks.into_iter().filter(|(is_there, _)| *is_there).map(|(_, sentence)| sentence.into()));
    // All groups get one tint, so those that touch or cross cannot be told apart by eye.
    let names = |rule: &Rule| match rule {
        Rule::ExtraGroup(cells) => {
            Some(cells.iter().map(|&cell| grid.position_name(cell)).collect::<Vec<_>>().join(" "))
        }
        _ => None,
    };
    let groups: Vec<String> = grid.spec().rules.iter().filter_map(names).collect();
    if groups.len() > 1 {
        sentences.push(format!("The tinted groups are: {}.", groups.join("; ")));
    }
    Ok(sentences.join("\n"))
}

/// Says which drawings are the type's clues, where SudokuPad's players could not tell.
fn key_to(grid: &Grid, kind: &ClueType) -> Option<String> {
    let own: Vec<_> = grid.clues().filter(|clue| clue.kind == kind).collect();
    let is_rival = |clue: &Clue| clue.kind != kind && clue.kind.shape == kind.shape;
    match (kind.shape, kind.twin) {
        _ if own.is_empty() => None,
        (Shape::Outside { diagonal: false }, _) if grid.clues().any(is_rival) => {
            Some(format!("The {} are {}.", kind.many, Text::all(own.iter().map(|clue| clue.side(grid)))))
        }
        (Shape::Line(_), Some(twin)) => Some(format!("Each {} line is {}.", twin.called, kind.one)),
        (Shape::Marked, Some(twin)) => Some(format!("Each cell in a {} cage is {}.", twin.called, kind.one)),
        (Shape::Line(_), None) => match kind.look {
            Look::Line(.., Ends::Bare) => Some(format!("Each plain grey line is {}.", kind.one)),
            _ => None,
        },
        _ => None,
    }
}

/// The setter's own rules text, without what [`describe`] put before it, so that export and import cancel out.
pub(super) fn setters_part(ruleset: &str, spec: &GridSpec, puzzle: &Value) -> String {
    let ours = ruleset.starts_with("Every row").then(|| describe(spec, puzzle).ok()).flatten();
    ours.and_then(|ours| ruleset.strip_prefix(&ours)).unwrap_or(ruleset).trim().to_string()
}
