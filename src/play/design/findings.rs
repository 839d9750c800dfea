//! The analysis of a draft, as words and as marks on its board.

use crate::engine::grid::analysis::{Analysis, BreakIn, Clash, Count, Least, NamedClue, Redundancy, Survey};
use crate::engine::grid::{Cell, Grid};
use crate::engine::step::Role;
use crate::engine::text::{Key, Text};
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
    pub fn title(self) -> Key {
        [
            Key("analysis-topic-candidates"),
            Key("analysis-topic-clash"),
            Key("analysis-topic-break-in"),
            Key("analysis-topic-redundant"),
        ][self as usize]
    }
}

pub struct Finding<'a> {
    pub topic: Topic,
    pub words: Text,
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
pub fn summary(analysis: &Analysis, grid: &Grid) -> Option<Text> {
    let survey = match analysis {
        Analysis::Several(survey) => survey,
        Analysis::NoSolution(Clash { clues, .. }) if clues.len() > 1 => {
            return Some(msg!("analysis-clash-size", count = clues.len()));
        }
        _ => return None,
    };
    let open: Vec<Cell> = grid.cells().iter().copied().filter(|&cell| survey.differs_at(cell)).collect();
    Some(match survey.count {
        Count::Exactly(count) if open.len() <= 4 => {
            msg!("analysis-exactly-at", count, cells = Text::all(names(grid, &open)))
        }
        Count::Exactly(count) => msg!("analysis-exactly-in", count, cells = open.len()),
        Count::AtLeast(count) => msg!("analysis-at-least", count),
        Count::Many => msg!("analysis-more-than", count = Count::MOST),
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

/// While most cells may hold anything, those are left blank, so that the marks show what the clues have done.
/// Among cells full of marks, a blank one would seem to have no candidate.
fn leaves_blanks(survey: &Survey, grid: &Grid) -> bool {
    let empty = || grid.cells().iter().filter(|&&cell| grid.givens()[cell].is_none());
    2 * empty().filter(|&&cell| survey.candidates(cell) == Some(grid.symbols().all())).count() > empty().count()
}

fn pencil_in(survey: &Survey, grid: &Grid, looks: &mut [CellLook]) {
    let leaves_blanks = leaves_blanks(survey, grid);
    for &cell in grid.cells() {
        // The survey may be of the draft as it was, with more values.
        let Some(candidates) = survey.candidates(cell).map(|found| found & grid.symbols().all()) else { continue };
        let look = &mut looks[cell];
        if look.value.is_some() {
            continue;
        }
        look.area = false;
        if candidates.only().is_some() {
            look.notes.own = candidates;
        } else if !leaves_blanks || candidates != grid.symbols().all() {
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

fn names(grid: &Grid, cells: &[Cell]) -> Vec<Text> {
    cells.iter().map(|&cell| grid.cell_name(cell)).collect()
}

fn survey_words(survey: &Survey, grid: &Grid) -> Text {
    let unsettled = unsettled(survey, grid);
    let blanks = match unsettled.len() {
        0 if !leaves_blanks(survey, grid) => return msg!("analysis-candidates-key"),
        0 => msg!("analysis-blank-is-open"),
        _ if are_few(&unsettled, grid) => msg!("analysis-unsettled-ringed", count = unsettled.len()),
        _ => msg!("analysis-unsettled-blank", count = unsettled.len()),
    };
    Text::sentences([msg!("analysis-candidates-key"), blanks])
}

fn clash_words(Clash { clues, least }: &Clash) -> Text {
    match (clues.len(), least) {
        (0, _) => msg!("analysis-clash-bare"),
        (1, _) => msg!("analysis-clash-single"),
        (count, Least::Smallest) => msg!("analysis-clash-smallest", count),
        (count, Least::Minimal) => {
            msg!("analysis-clash-minimal", count)
        }
        (count, Least::Unproved) => {
            msg!("analysis-clash-unproved", count)
        }
    }
}

fn break_in_words(break_in: &BreakIn, grid: &Grid) -> Text {
    match break_in {
        BreakIn::At { cells, idea } if cells.len() <= MOST_NAMED => {
            msg!("analysis-opens-at", cells = Text::either(names(grid, cells)), idea)
        }
        BreakIn::At { cells, idea } if cells.len() > NARROW_OPENING => {
            msg!("analysis-opens-widely", count = cells.len(), idea)
        }
        BreakIn::At { cells, idea } => {
            msg!("analysis-opens-in-any", count = cells.len(), idea)
        }
        BreakIn::NeedsTrial => msg!("analysis-opens-with-trial"),
        BreakIn::Unknown => msg!("analysis-opening-unknown"),
    }
}

fn redundancy_words(Redundancy { redundant, unsettled }: &Redundancy) -> Text {
    let found = match (redundant.len(), unsettled) {
        (0, 0) => msg!("analysis-all-needed"),
        (0, _) => msg!("analysis-none-redundant"),
        (1, _) => msg!("analysis-one-redundant"),
        (count, _) => msg!("analysis-some-redundant", count),
    };
    if *unsettled == 0 { found } else { Text::sentences([found, msg!("analysis-unsettled-clues", count = unsettled)]) }
}
