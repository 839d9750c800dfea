//! The analysis of a draft, as words and as marks on its board.

use crate::engine::grid::analysis::{Analysis, BreakIn, Clash, Count, Least, NamedClue, Redundancy, Survey};
use crate::engine::grid::{Cell, Grid};
use crate::engine::step::{Role, counted, list};
use crate::play::drawing::grid_look::CellLook;

/// More cells than this are only marked on the board.
const MOST_NAMED: usize = 3;
/// A solve that can start in more cells than this has no one place where it breaks in.
const NARROW_OPENING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Candidates,
    Clash,
    BreakIn,
    Redundant,
}

impl Topic {
    pub fn title(self) -> &'static str {
        ["True candidates", "Clash", "Break-in", "Redundant clues"][self as usize]
    }
}

pub struct Finding<'a> {
    pub topic: Topic,
    pub words: String,
    pub clues: &'a [NamedClue],
    /// Whether it has anything to draw on the board.
    pub has_marks: bool,
}

pub fn findings<'a>(analysis: &'a Analysis, grid: &Grid) -> Vec<Finding<'a>> {
    let finding = |topic, words, clues| {
        let mut looks = vec![CellLook::default(); grid.area()];
        mark(analysis, topic, grid, &mut looks);
        Finding { topic, words, clues, has_marks: looks.iter().any(|look| *look != CellLook::default()) }
    };
    match analysis {
        Analysis::NoSolution(clash) => vec![finding(Topic::Clash, clash_words(clash), &clash.clues[..])],
        Analysis::One(redundancy, break_in) => vec![
            finding(Topic::BreakIn, break_in_words(break_in, grid), &[]),
            finding(Topic::Redundant, redundancy_words(redundancy), &redundancy.redundant[..]),
        ],
        Analysis::Several(survey) => vec![finding(Topic::Candidates, survey_words(survey, grid), &[])],
        Analysis::Undecided => Vec::new(),
    }
}

/// What the analysis can say in the verdict line, where it knows more than the verdict did.
pub fn summary(analysis: &Analysis, grid: &Grid) -> Option<String> {
    let survey = match analysis {
        Analysis::Several(survey) => survey,
        Analysis::NoSolution(Clash { clues, .. }) if clues.len() > 1 => {
            return Some(format!("There is a clash of {} clues.", clues.len()));
        }
        _ => return None,
    };
    let open: Vec<Cell> = grid.cells().iter().copied().filter(|&cell| survey.differs_at(cell)).collect();
    Some(match survey.count {
        Count::Exactly(count) if open.len() <= 4 => {
            format!("There are exactly {count}. They differ at {}.", names(grid, &open, "and"))
        }
        Count::Exactly(count) => format!("There are exactly {count}. They differ in {} cells.", open.len()),
        Count::AtLeast(count) => format!("There are at least {count}. The count ran out of steps."),
        Count::Many => format!("There are more than {}.", Count::MOST),
    })
}

/// Draws one topic of the analysis.
pub fn mark(analysis: &Analysis, topic: Topic, grid: &Grid, looks: &mut [CellLook]) {
    let cells_of = |clues: &[NamedClue]| clues.iter().flat_map(|clue| clue.cells.clone()).collect();
    let (cells, role): (Vec<Cell>, _) = match (analysis, topic) {
        (Analysis::Several(survey), Topic::Candidates) => {
            pencil_in(survey, grid, looks);
            let unsettled = unsettled(survey, grid);
            (if are_few(&unsettled, grid) { unsettled } else { Vec::new() }, Role::Contrast)
        }
        (Analysis::NoSolution(clash), Topic::Clash) => (cells_of(&clash.clues), Role::Removed),
        (Analysis::One(_, BreakIn::At { cells, .. }), Topic::BreakIn) if cells.len() <= NARROW_OPENING => {
            (cells.clone(), Role::Pattern)
        }
        (Analysis::One(found, _), Topic::Redundant) => (cells_of(&found.redundant), Role::Contrast),
        _ => return,
    };
    for cell in cells {
        looks[cell].role = Some(role);
    }
}

/// A cell that may still hold anything is left blank, so that the marks show what the clues have done.
fn pencil_in(survey: &Survey, grid: &Grid, looks: &mut [CellLook]) {
    for &cell in grid.cells() {
        // The survey may be of the draft as it was, with more values.
        let Some(candidates) = survey.candidates(cell).map(|found| found & grid.symbols().all()) else { continue };
        let look = &mut looks[cell];
        if look.value.is_some() {
            continue;
        }
        look.area = false;
        if candidates.only().is_some() {
            look.notes.jotted = candidates;
        } else if candidates != grid.symbols().all() {
            look.notes.filled = candidates;
        }
    }
}

fn unsettled(survey: &Survey, grid: &Grid) -> Vec<Cell> {
    grid.cells().iter().copied().filter(|&cell| survey.candidates(cell).is_none()).collect()
}

/// Rings round most of the board would say nothing.
fn are_few(cells: &[Cell], grid: &Grid) -> bool {
    cells.len() <= grid.cells().len() / 3
}

fn names(grid: &Grid, cells: &[Cell], conjunction: &str) -> String {
    list(cells.iter().map(|&cell| grid.cell_name(cell)), conjunction)
}

fn survey_words(survey: &Survey, grid: &Grid) -> String {
    let unsettled = unsettled(survey, grid);
    let cells = counted(unsettled.len(), "cell");
    let blanks = match unsettled.len() {
        0 => "A blank cell can still hold any value.".into(),
        _ if are_few(&unsettled, grid) => format!("The search could not settle {cells}, which a dashed ring marks."),
        _ => format!("The search could not settle {cells}, so a blank cell tells you nothing."),
    };
    format!("A small value stands there in some solution, and a bold one in all. {blanks}")
}

fn clash_words(Clash { clues, least }: &Clash) -> String {
    match (clues.len(), least) {
        (0, _) => "The rows, columns and blocks cannot be filled, even with no clues.".into(),
        (1, _) => "This clue cannot hold, even on its own.".into(),
        (count, Least::Smallest) => format!("These {count} clues cannot all hold. No clash is smaller."),
        (count, Least::Minimal) => {
            format!("These {count} clues cannot all hold, and each plays a part. There may be a smaller clash.")
        }
        (count, Least::Unproved) => {
            format!("These {count} clues cannot all hold. The search ran out, so some may play no part.")
        }
    }
}

fn break_in_words(break_in: &BreakIn, grid: &Grid) -> String {
    match break_in {
        BreakIn::At { cells, idea } if cells.len() <= MOST_NAMED => {
            format!("The first value goes in {}. The hardest step up to there: {idea}.", names(grid, cells, "or"))
        }
        BreakIn::At { cells, idea } if cells.len() > NARROW_OPENING => {
            format!("The solve opens widely, in any of {} cells. The hardest step up to there: {idea}.", cells.len())
        }
        BreakIn::At { cells, idea } => {
            format!("The first value goes in any of {} cells. The hardest step up to there: {idea}.", cells.len())
        }
        BreakIn::NeedsTrial => "No named technique fills a first cell, so the solve opens with trial.".into(),
        BreakIn::Unknown => "The search ran out before logic had filled a cell.".into(),
    }
}

fn redundancy_words(Redundancy { redundant, unsettled }: &Redundancy) -> String {
    let found = match (redundant.len(), unsettled) {
        (0, 0) => "Every clue is needed.".into(),
        (0, _) => "None was found.".into(),
        (1, _) => "The puzzle keeps its one solution without this clue.".into(),
        (count, _) => format!("Any one of these {count} could go, and the puzzle would keep its one solution."),
    };
    if *unsettled == 0 {
        found
    } else {
        format!("{found} The search could not settle {}.", counted(*unsettled, "clue"))
    }
}
