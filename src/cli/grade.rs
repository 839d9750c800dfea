//! `gridlings grade`

use serde_json::{Value, json};

use super::arguments::{Examine, Work};
use super::batch::{Puzzle, Run};
use super::output::{Outcome, Output};
use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::game::{Format, Grade, Solutions};

pub fn run(Examine { source, work }: &Examine, output: &mut Output) -> Outcome {
    let stand_in = work.json.then(|| json!({ "level": null, "hardest": null }));
    Run::new(stand_in, &mut |puzzle, output| {
        let grade = grade(puzzle, work)?;
        if work.json {
            output.line(record(&grade))
        } else {
            output.section(&(puzzle.label() + &describe(&grade, puzzle.game)))
        }
    })
    .over(source, output)
}

fn grade(puzzle: &Puzzle, work: &Work) -> Result<Grade> {
    match puzzle.solutions(&mut work.budget())? {
        Solutions::Unique(_) => puzzle.game.grade(&puzzle.imported.puzzle, &mut work.budget()),
        Solutions::Many(..) => bail!("This puzzle has several solutions, so it cannot be graded."),
        _ => bail!("The budget ran out before this puzzle was proved to have one solution. Try a larger --budget."),
    }
}

pub fn record(grade: &Grade) -> Value {
    let mut record = json!({ "level": grade.level, "hardest": grade.hardest });
    if let Some(score) = grade.score {
        record["score"] = json!(score);
    }
    if let Some(tenths) = grade.rating {
        record["rating"] = json!(f64::from(tenths) / 10.0);
    }
    record
}

fn describe(grade: &Grade, game: GameId) -> String {
    let score = grade.score.map(|score| format!(", score {score}")).unwrap_or_default();
    let rating = grade.rating_text().map(|rating| format!(", rating {rating}")).unwrap_or_default();
    let has_levels = game.formats().iter().any(Format::has_levels);
    let level =
        if has_levels { grade.level.name().get().into() } else { format!("{} has no levels", game.name().get()) };
    format!("{level} (hardest technique {}{score}{rating})", grade.hardest)
}
