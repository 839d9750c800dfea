//! The rules in words, without which SudokuPad shows none.

use serde_json::Value;

use crate::engine::error::Result;
use crate::engine::grid::Grid;
use crate::engine::grid::spec::{GridSpec, Rule};

/// `spec` is as read from `puzzle`, so that the words speak of what f-puzzles draws.
pub(super) fn describe(spec: &GridSpec, puzzle: &Value) -> Result<String> {
    let mut spec = spec.clone();
    spec.rules.retain(|rule| !matches!(rule, Rule::Domain { .. }));
    let grid = Grid::new(spec)?;
    let mut sentences = grid.rule_texts();
    let cells = puzzle["grid"].as_array().into_iter().flatten().filter_map(Value::as_array).flatten();
    let is_pencilled = cells.into_iter().any(|cell| cell["givenPencilMarks"].is_array());
    let marks = [
        (puzzle["renban"].is_array(), "Each pink line is a renban group."),
        (puzzle["odd"].is_array(), "A cell with a grey circle is odd."),
        (puzzle["even"].is_array(), "A cell with a grey square is even."),
        (is_pencilled, "A cell with small grey numbers holds one of them."),
    ];
    sentences.extend(marks.into_iter().filter(|(is_there, _)| *is_there).map(|(_, sentence)| sentence.into()));
    // All groups get one tint, so those that touch or cross cannot be told apart by eye.
    let names = |rule: &Rule| match rule {
        Rule::ExtraGroup(cells) => Some(cells.iter().map(|&cell| grid.cell_name(cell)).collect::<Vec<_>>().join(" ")),
        _ => None,
    };
    let groups: Vec<String> = grid.spec().rules.iter().filter_map(names).collect();
    if groups.len() > 1 {
        sentences.push(format!("The tinted groups are: {}.", groups.join("; ")));
    }
    Ok(sentences.join("\n"))
}

/// The setter's own rules text, without what [`describe`] put before it, so that export and import cancel out.
pub(super) fn setters_part(ruleset: &str, spec: &GridSpec, puzzle: &Value) -> String {
    let ours = ruleset.starts_with("Every row").then(|| describe(spec, puzzle).ok()).flatten();
    ours.and_then(|ours| ruleset.strip_prefix(&ours)).unwrap_or(ruleset).trim().to_string()
}
