//! `gridlings explain`

use serde_json::{Value, json};
use textwrap::{Options, WordSplitter};

use super::arguments::Explain;
use super::batch::{Puzzle, Run};
use super::games::grid_of;
use super::output::{Outcome, Output};
use crate::cli::words::counted;
use crate::engine::error::Result;
use crate::engine::game::{Ask, Solutions, Status};
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::position::Position;
use crate::engine::step::{REVEAL, Step, spell_out_in};
use crate::engine::text::{Text, Translation};

const TEXT_WIDTH: usize = 94;

struct Explanation {
    steps: Vec<Step>,
    /// The position after the steps have been played, or the starting one if they are only being listed.
    end: Box<dyn Position>,
    has_several_solutions: bool,
    /// Whether the budget ran out in the last search for steps.
    is_cut_short: bool,
}

impl Explanation {
    fn reveals(&self) -> usize {
        self.steps.iter().filter(|step| step.technique == REVEAL).count()
    }
}

pub fn run(request: &Explain, output: &mut Output) -> Outcome {
    let stand_in = request.work.json.then(|| json!({ "solved": false, "steps": [] }));
    let translation = Translation::embedded(request.lang);
    Run::new(stand_in, &mut |puzzle, output| {
        let explanation = explain(puzzle, request)?;
        let line = puzzle.imported.line;
        if explanation.has_several_solutions {
            output.warn(format_args!("Line {line}: This puzzle has several solutions, so logic cannot finish it."))?;
        }
        if explanation.is_cut_short {
            output.warn(format_args!(
                "Line {line}: The budget ran out, so steps may be missing. Try a larger --budget."
            ))?;
        }
        if !request.work.json {
            return output.section(&describe(puzzle, &explanation, request.all, &translation)?);
        }
        let steps: Vec<Value> = explanation.steps.iter().map(|step| record(puzzle, step, &translation)).collect();
        output.line(json!({ "solved": explanation.end.status() == Status::Won, "steps": steps }))
    })
    .over(&request.source, output)
}

fn explain(puzzle: &Puzzle, request: &Explain) -> Result<Explanation> {
    let solutions = puzzle.solutions(&mut request.work.budget())?;
    if grid_of(&*puzzle.start).is_some_and(|grid| grid.extras().fog.is_some()) {
        bail!("This puzzle has fog, and an explanation would use the clues that it hides.");
    }
    let mut position = puzzle.after(&puzzle.imported.moves)?;
    let solved = if let Solutions::Unique(solution) = &solutions { Some(puzzle.after(solution)?) } else { None };
    if let Some(mistake) = solved.as_deref().and_then(|solved| position.mistake(solved)) {
        bail!("{}", spelt(puzzle, &mistake.text, Translation::current()));
    }
    let mut ask = Ask { all: request.all, unique: matches!(solutions, Solutions::Unique(_)), near: None };
    let has_several_solutions = matches!(solutions, Solutions::Many(..));
    if request.all {
        let mut budget = request.work.budget();
        let steps = puzzle.game.steps(&*position, ask, &mut budget);
        return Ok(Explanation { steps, end: position, has_several_solutions, is_cut_short: budget.is_spent() });
    }
    let (mut steps, mut is_cut_short) = (Vec::new(), false);
    while position.status() == Status::Playing {
        // As in the app, each hint has a budget of its own.
        let mut budget = request.work.budget();
        let deduced = puzzle.game.steps(&*position, ask, &mut budget).into_iter().next();
        let reveal = || position.reveal(solved.as_deref().filter(|_| !budget.is_spent())?);
        let Some(step) = deduced.or_else(reveal) else {
            is_cut_short = budget.is_spent();
            break;
        };
        let before = position.duplicate();
        position.play(&step.action)?;
        if position.same_as(&*before) {
            break;
        }
        // Staying on one board of several is easier to follow.
        ask.near = step.pages.last().and_then(|page| page.marks.last()).map(|mark| mark.cells()[0]);
        steps.push(step);
    }
    Ok(Explanation { steps, end: position, has_several_solutions, is_cut_short })
}

fn spelt(puzzle: &Puzzle, text: &Text, translation: &Translation) -> String {
    spell_out_in(translation, &translation.format(text), |symbol| puzzle.presenter.symbol_name(&*puzzle.start, symbol))
}

fn words(puzzle: &Puzzle, step: &Step, translation: &Translation) -> String {
    step.pages.iter().map(|page| spelt(puzzle, &page.text, translation)).collect::<Vec<_>>().join(" ")
}

fn record(puzzle: &Puzzle, step: &Step, translation: &Translation) -> Value {
    let (title, text) = (translation.format(&step.title), words(puzzle, step, translation));
    let mut record = json!({ "technique": step.technique, "title": title, "text": text, "move": step.action });
    if let (Some(grid), Ok(GridMove(edits))) = (grid_of(&*puzzle.start), step.action.parse()) {
        let (mut place, mut eliminate) = (Vec::new(), Vec::new());
        for edit in edits {
            match edit {
                Edit::Enter(cell, symbol) => place.push((cell, grid.symbols().value(symbol))),
                Edit::Strike(cell, symbol) => eliminate.push((cell, grid.symbols().value(symbol))),
                _ => {}
            }
        }
        (record["place"], record["eliminate"]) = (json!(place), json!(eliminate));
    }
    record
}

fn describe(puzzle: &Puzzle, explanation: &Explanation, all: bool, translation: &Translation) -> Result<String> {
    let (presenter, start) = (puzzle.presenter, puzzle.after(&puzzle.imported.moves)?);
    let name = puzzle.game.name().get();
    let mut text = format!("{}{name}\n{}{}\n", puzzle.label(), presenter.draw(&*start), presenter.clues(&*start));
    for (number, step) in (1..).zip(&explanation.steps) {
        let told = format!("{}: {}", translation.format(&step.title), words(puzzle, step, translation));
        text += &format!("\n{number:>4}. {}", wrap(&told));
    }
    let (count, end) = (counted(explanation.steps.len(), "step"), presenter.draw(&*explanation.end));
    let reveals = explanation.reveals();
    Ok(match explanation.end.status() {
        _ if all => format!("{text}\n\n{count} to choose from."),
        Status::Won if reveals > 0 => {
            format!("{text}\n\nFinished in {count}, with {}.\n{end}", counted(reveals, "reveal"))
        }
        Status::Won => format!("{text}\n\nSolved in {count}.\n{end}"),
        _ => format!("{text}\n\nNot solved: nothing more was found after {count}.\n{end}"),
    })
}

/// Later lines are indented past the step's number.
fn wrap(text: &str) -> String {
    textwrap::wrap(text, Options::new(TEXT_WIDTH).word_splitter(WordSplitter::NoHyphenation)).join("\n      ")
}
