//! A grid in other people's formats. Each says which rules it cannot express.

use super::givens::characters;
use super::{fpuzzles, lz};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::descriptors::Form;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, CageClue, GridSpec, Repeats, Rule};
use crate::engine::grid::state::GridState;
use crate::engine::grid::{Grid, SymbolSet};
use crate::engine::text::Text;

/// A character a cell, with `.` for a blank.
pub fn line(grid: &Grid) -> Result<String> {
    let spec = grid.spec();
    if spec.layout.is_own_game() && spec.has_usual_rules() {
        return Ok(characters(spec));
    }
    match left_out(grid) {
        Some(rules) => refuse!("export-line-lacks", rules),
        None => Ok(characters(spec)),
    }
}

/// The givens of any grid, as rows of numbers with `.` for a blank or a hole. See [`left_out`] for what is lost.
pub fn grid(grid: &Grid) -> Result<String> {
    let row = |givens: &[Option<i32>]| {
        let cells: Vec<String> =
            givens.iter().map(|given| given.map_or(".".into(), |value| value.to_string())).collect();
        cells.join(" ")
    };
    Ok(grid.spec().givens.chunks(grid.width()).map(row).collect::<Vec<_>>().join("\n"))
}

/// A position as the grid of candidates that solvers' forums use. An empty cell shows its centre marks, or else all
/// that the entries allow. See [`left_out`] for what is lost.
pub fn pencil_marks(grid: &Grid, state: &GridState) -> String {
    let (symbols, notes, candidates) = (grid.symbols(), state.notes(grid, true), state.candidates(grid));
    let gap = if symbols.all().iter().all(|symbol| symbols.label(symbol).len() == 1) { "" } else { "," };
    let text = |cell: usize| {
        let marks = notes(cell).all();
        let shown =
            state.entries()[cell].map_or(if marks.is_empty() { candidates.open(cell) } else { marks }, SymbolSet::of);
        if shown.is_empty() { ".".into() } else { Vec::from_iter(shown.iter().map(|at| symbols.label(at))).join(gap) }
    };
    let cells: Vec<String> = (0..grid.area()).map(text).collect();
    let width = |column: usize| cells.iter().skip(column).step_by(grid.width()).map(String::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..grid.width()).map(width).collect();
    let (rows, columns) = match grid.spec().blocks {
        Blocks::Rectangles { rows, columns } => (rows, columns),
        Blocks::None | Blocks::Jigsaw(_) => (grid.height(), grid.width()),
    };
    let line = |row: &[String]| {
        let padded = Vec::from_iter(row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")));
        format!("| {} |\n", Vec::from_iter(padded.chunks(columns).map(|cells| cells.join("  "))).join(" | "))
    };
    let lines: Vec<String> = cells.chunks(grid.width()).map(line).collect();
    let rule = lines[0].replace(|letter| letter != '|' && letter != '\n', "-").replace('|', "+");
    lines.chunks(rows).fold(rule.clone(), |text, band| text + &band.concat() + &rule)
}

pub fn fpuzzles_json(grid: &Grid) -> Result<String> {
    fpuzzles::write(grid)
}

pub fn fpuzzles_link(grid: &Grid) -> Result<String> {
    Ok(format!("https://f-puzzles.com/?load={}", lz::compress(&fpuzzles_json(grid)?)))
}

/// The rules that the givens alone do not show, as in "killer cages or thermometers".
pub fn left_out(grid: &Grid) -> Option<Text> {
    let spec = grid.spec();
    let mut missing = unusual_shape(spec);
    if spec.blocks != Blocks::usual(spec.size) {
        missing.push(match spec.blocks {
            Blocks::None => msg!("export-lacks-no-boxes"),
            Blocks::Rectangles { rows, columns } => msg!("export-lacks-boxes", rows, columns),
            Blocks::Jigsaw(_) => msg!("export-lacks-jigsaw"),
        });
    }
    spec.rules.iter().for_each(|rule| add_once(&mut missing, rule_name(rule)));
    missing.extend(spec.extras.unread_rules.then(|| msg!("export-lacks-own-rules")));
    missing.extend(spec.extras.fog.is_some().then(|| msg!("export-lacks-fog")));
    (!missing.is_empty()).then(|| Text::either(missing))
}

pub(super) fn unusual_shape(spec: &GridSpec) -> Vec<Text> {
    let mut missing = Vec::new();
    if spec.layout != Layout::Single {
        missing.push(msg!("export-lacks-layout", layout = spec.layout.name()));
    }
    if spec.extras.canvas.is_some() {
        missing.push(msg!("export-lacks-free-shape"));
    }
    if !spec.values.iter().copied().eq(1..=spec.size as i32) {
        missing.push(msg!("export-lacks-values"));
    }
    missing
}

pub(super) fn add_once(names: &mut Vec<Text>, name: Text) {
    if !names.contains(&name) {
        names.push(name);
    }
}

pub fn rule_name(rule: &Rule) -> Text {
    match rule.form() {
        Form::Global(global) => global.many.into(),
        Form::Edge(kind, _) => kind.mark().many.into(),
        Form::Cells(mark, ..) => mark.many.into(),
        Form::Cage(cage) => match (cage.clue, cage.repeats) {
            (CageClue::None | CageClue::Sum(_) | CageClue::Given(_), Repeats::Never) => {
                msg!("export-lacks-killer-cages")
            }
            (CageClue::None | CageClue::Sum(_) | CageClue::Given(_), _) => msg!("export-lacks-repeats"),
            _ => msg!("export-lacks-kenken-cages"),
        },
        Form::Clue(clue) => clue.kind.many.into(),
    }
}
