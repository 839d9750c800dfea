//! `gridlings convert`

use super::arguments::{Convert, Target};
use super::batch::{Puzzle, Run};
use super::games::grid_of;
use super::output::{Outcome, Output};
use crate::engine::error::Error;
use crate::engine::formats::{export, link};

pub fn run(request: &Convert, output: &mut Output) -> Outcome {
    let mut each = |puzzle: &Puzzle, output: &mut Output| convert(puzzle, request, output);
    Run { keeps_words: request.source.game.is_none(), ..Run::new(None, &mut each) }.over(&request.source, output)
}

fn convert(puzzle: &Puzzle, request: &Convert, output: &mut Output) -> Outcome {
    let (imported, line) = (puzzle.imported, puzzle.imported.line);
    puzzle.check_givens()?;
    if !imported.moves.is_empty() {
        output
            .warn(format_args!("Line {line}: Only the puzzle is converted, not the digits and notes entered in it."))?;
    }
    let grid = grid_of(&*puzzle.start);
    let is_digits = match request.to {
        Target::Line => grid.is_some_and(|grid| export::line(grid).is_ok()),
        Target::Grid => true,
        _ => false,
    };
    if !imported.note.is_empty() && (is_digits || imported.worded.is_some()) {
        output.warn(format_args!("Line {line}: This form leaves out the setter's written rules."))?;
    }
    match (request.to, grid) {
        (Target::Link, _) => {
            let base = request.base.split('#').next().unwrap_or_default();
            output.line(format_args!("{base}{}", link::fragment(imported.game, &imported.puzzle)))
        }
        (Target::Line, None) => output.line(&imported.puzzle),
        (Target::Line, Some(grid)) => match export::line(grid) {
            Ok(digits) => output.line(digits),
            Err(_) => {
                let rules = export::left_out(grid).unwrap_or_default();
                output.warn(format_args!(
                    "Line {line}: Digits alone cannot express {rules}, so this is Gridlings' own line."
                ))?;
                output.line(&imported.puzzle)
            }
        },
        (Target::Grid, Some(grid)) => {
            if let Some(rules) = export::left_out(grid) {
                output.warn(format_args!("Line {line}: A grid holds only the givens, and cannot express {rules}."))?;
            }
            output.section(&export::grid(grid)?)
        }
        (Target::Fpuzzles, Some(grid)) => output.line(export::fpuzzles_link(grid)?),
        (Target::FpuzzlesJson, Some(grid)) => output.line(export::fpuzzles_json(grid)?),
        (_, None) => {
            let name = puzzle.game.name().get();
            Err(Error::new(format!("That format cannot express {name}: use --to line or --to link.")).into())
        }
    }
}
