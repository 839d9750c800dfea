//! `gridlings solve`

use serde_json::{Value, json};

use super::arguments::{Examine, Solve, Work};
use super::batch::{self, Puzzle, Run};
use super::games::grid_of;
use super::output::{Outcome, Output};
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::formats::check_givens;
use crate::engine::game::{Game, Solutions};
use crate::engine::grid::analysis::survey;
use crate::engine::grid::search::classic::{self, CELLS};
use crate::engine::grid::{Grid, Symbol};
use crate::engine::sudoku::Sudoku;

pub fn run(Solve { examine: Examine { source, work }, candidates }: &Solve, output: &mut Output) -> Outcome {
    let is_classic = work.json
        && !candidates
        && work.budget == Budget::DEFAULT_STEPS
        && source.variant.is_none()
        && matches!(source.game, None | Some(GameId::Sudoku));
    let stand_in = work.json.then(|| json!({ "solutions": null }));
    let mut each = |puzzle: &Puzzle, output: &mut Output| solve(puzzle, work, *candidates, output);
    Run { classic: is_classic.then_some(solve_classic), ..Run::new(stand_in, &mut each) }.over(source, output)
}

fn solve(puzzle: &Puzzle, work: &Work, with_candidates: bool, output: &mut Output) -> Outcome {
    if puzzle.has_unread_rules() {
        return if work.json {
            output.line(json!({ "solutions": null, "unread_rules": true }))
        } else {
            output.section(&(puzzle.label() + batch::UNREAD_RULES))
        };
    }
    let clash = puzzle.check_givens().err();
    let solutions =
        if clash.is_some() { Solutions::None } else { puzzle.game.solve(&*puzzle.start, &mut work.budget()) };
    let reason = clash.map(|clash| clash.to_string()).or(puzzle.presenter.no_solution().map(String::from));
    if work.json {
        let written = |moves: &str| -> Result<Value> { Ok(puzzle.presenter.solution(&*puzzle.after(moves)?)) };
        let mut record = match &solutions {
            Solutions::None => no_solution(reason),
            Solutions::Unique(only) => json!({ "solutions": 1, "solution": written(only)? }),
            Solutions::Many(first, second) => {
                json!({ "solutions": 2, "examples": [written(first)?, written(second)?] })
            }
            Solutions::Unknown => json!({ "solutions": null }),
        };
        if with_candidates {
            record["candidates"] = candidates(puzzle, work)?;
        }
        return output.line(record);
    }
    let drawn = |moves: &str| -> Result<String> { Ok(puzzle.presenter.draw(&*puzzle.after(moves)?)) };
    let verdict = match &solutions {
        Solutions::None => reason.map_or("No solution.".into(), |reason| format!("No solution. {reason}")),
        Solutions::Unique(only) => format!("{}\n{}", puzzle.presenter.verdict(), drawn(only)?),
        Solutions::Many(first, second) => {
            format!("Several solutions. Here are two.\n{}\n{}", drawn(first)?, drawn(second)?)
        }
        Solutions::Unknown => "Undecided: the budget ran out. Try a larger --budget.".into(),
    };
    output.section(&(puzzle.label() + &verdict))
}

/// Null unless the budget settles every cell.
fn candidates(puzzle: &Puzzle, work: &Work) -> Result<Value> {
    let Some(played) = grid_of(&*puzzle.start) else { bail!("Only a grid of digits has candidates.") };
    // As it is played, a grid lacks the clues under its fog.
    let grid = Grid::new(played.spec().clone())?;
    let Some(survey) = survey(&grid, &mut work.budget()) else { return Ok(Value::Null) };
    let values = |cell| {
        let values: Vec<i32> = survey.candidates(cell)?.iter().map(|symbol| grid.symbols().value(symbol)).collect();
        Some(grid.has_cell(cell).then_some(values))
    };
    Ok(json!((0..grid.area()).map(values).collect::<Option<Vec<_>>>()))
}

fn no_solution(reason: Option<String>) -> Value {
    reason.map_or(json!({ "solutions": 0 }), |reason| json!({ "solutions": 0, "reason": reason }))
}

/// The same JSON as [`solve`] prints. Serialising would take longer than solving, so one record is kept as bytes and
/// its digits are overwritten.
fn solve_classic(lines: &[&[u8; CELLS]], output: &mut Output) -> Outcome {
    const START: &str = "{\"solution\":[";
    let mut record = format!("{START}{}0],\"solutions\":1}}\n", "0,".repeat(CELLS - 1)).into_bytes();
    let values = |symbols: [Symbol; CELLS]| symbols.map(|symbol| symbol + 1).to_vec();
    for line in lines {
        match classic::solve_line(line) {
            Solutions::Unique(symbols) => {
                let places = record[START.len()..].as_chunks_mut::<2>().0;
                places.iter_mut().zip(symbols).for_each(|(place, symbol)| place[0] = b'1' + symbol);
                output.bytes(&record)?;
            }
            Solutions::None => {
                let grid = Sudoku::read(&String::from_utf8_lossy(*line))?;
                output.line(no_solution(check_givens(&grid).err().map(|clash| clash.to_string())))?;
            }
            Solutions::Many(first, second) => {
                output.line(json!({ "solutions": 2, "examples": [values(first), values(second)] }))?
            }
            Solutions::Unknown => output.line(json!({ "solutions": null }))?,
        }
    }
    Ok(())
}
