//! The verdict line, and the form in which a design goes out to be played.

use super::own_rules;
use crate::engine::catalogue::GameId;
use crate::engine::formats::own;
use crate::engine::game::Grade;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::techniques::Technique;
use crate::engine::grid::{Cell, Grid};
use crate::engine::jobs::design::Verdict;
use crate::engine::step::{counted, list};
use crate::engine::sudoku;

/// The verdict names at most this many cells. More are only marked on the board.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheckStatus {
    Checking,
    /// The check did not finish, and why.
    Stopped(String),
    /// The verdict and, for a puzzle with one solution, its grade once that has arrived.
    Known(Verdict, Option<Grade>),
}

impl CheckStatus {
    /// Whether the puzzle has one solution, and something is left to solve.
    pub fn is_playable(&self, grid: &Grid) -> bool {
        if grid.extras().unread_rules {
            return own_rules::verdict(grid).0;
        }
        matches!(self, Self::Known(Verdict::One(_), _)) && !grid.is_filled_by(grid.givens())
    }

    /// A headline, and what there is to add to it.
    pub fn words(&self, grid: &Grid) -> (&'static str, String) {
        let (verdict, grade) = match self {
            _ if grid.extras().unread_rules => return ("Your own rules", own_rules::verdict(grid).1.into()),
            Self::Checking => return ("Checking…", String::new()),
            Self::Stopped(why) => return ("Undecided", why.clone()),
            Self::Known(verdict, grade) => (verdict, grade),
        };
        match verdict {
            Verdict::NoSolution if grid.conflicts(grid.givens()).is_empty() => {
                ("No solution", "The clues cannot all hold.".into())
            }
            Verdict::NoSolution => ("No solution", "The marked givens break a rule.".into()),
            Verdict::One(_) if !self.is_playable(grid) => {
                ("Nothing to solve", "Every cell is given. Erase some to make a puzzle.".into())
            }
            Verdict::One(_) if grid.extras().fog.is_some() => {
                ("One solution", "Play it to see that the fog never forces a guess.".into())
            }
            Verdict::One(_) => ("One solution", grade.as_ref().map(grade_words).unwrap_or_default()),
            Verdict::Several(_, open) => ("Several solutions", differences(grid, open)),
            Verdict::Undecided => ("Undecided", "The search gave up. More clues will help it.".into()),
        }
    }
}

fn grade_words(grade: &Grade) -> String {
    if grade.hardest.is_empty() {
        return "Too hard to grade quickly.".into();
    }
    let technique = Technique::from_id(&grade.hardest).map(|hardest| format!(" · {}", hardest.name()));
    let rating = grade.rating_text().map(|rating| format!(" · rating {rating}"));
    format!("{}{}{}", grade.level.name().get(), technique.unwrap_or_default(), rating.unwrap_or_default())
}

/// Whether most cells are empty and the solutions differ in all of them. Marking those cells would then say nothing.
pub(super) fn is_wide_open(grid: &Grid, open: &[Cell]) -> bool {
    let cells = grid.cells().len();
    open.len() > cells / 2 && open.len() + grid.givens().iter().flatten().count() >= cells
}

fn differences(grid: &Grid, open: &[Cell]) -> String {
    match open.len() {
        _ if is_wide_open(grid, open) => "No empty cell is settled yet.".into(),
        ..=MOST_NAMED => format!("They differ at {}.", list(open.iter().map(|&cell| grid.cell_name(cell)), "and")),
        count => format!("They differ in {}.", counted(count, "marked cell")),
    }
}

/// The game and the puzzle's text. Sudoku's text has no room for words, so a titled grid is a variant.
pub fn as_game(grid: &Grid) -> (GameId, String) {
    let spec = grid.spec();
    let plain = GridSpec { givens: spec.givens.clone(), ..GridSpec::blank(spec.size, Layout::Single) };
    if *spec == plain && sudoku::SIZES.contains(&spec.size) {
        (GameId::Sudoku, sudoku::text(grid.givens()))
    } else {
        (GameId::Variant, own::write(spec))
    }
}
