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
use crate::engine::sudoku;
use crate::engine::text::{Key, Text};

/// The verdict names at most this many cells. More are only marked on the board.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheckStatus {
    Checking,
    /// The check did not finish, and why.
    Stopped(Text),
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

    /// A headline, and what there is to add to it. `tenths` writes a rating as the locale does.
    pub fn words(&self, grid: &Grid, tenths: fn(u8) -> String) -> (Key, Text) {
        let (verdict, grade) = match self {
            _ if grid.extras().unread_rules => {
                return (Key("design-verdict-own-rules"), own_rules::verdict(grid).1.into());
            }
            Self::Checking => return (Key("design-verdict-checking"), Text::default()),
            Self::Stopped(why) => return (Key("design-verdict-undecided"), why.clone()),
            Self::Known(verdict, grade) => (verdict, grade),
        };
        match verdict {
            Verdict::NoSolution if grid.conflicts(grid.givens()).is_empty() => {
                (Key("design-verdict-none"), msg!("design-clues-clash"))
            }
            Verdict::NoSolution => (Key("design-verdict-none"), msg!("design-givens-clash")),
            Verdict::One(_) if !self.is_playable(grid) => (Key("design-verdict-full"), msg!("design-all-given")),
            Verdict::One(_) if grid.extras().fog.is_some() => (Key("design-verdict-one"), msg!("design-try-fog")),
            Verdict::One(_) => {
                (Key("design-verdict-one"), grade.as_ref().map(|grade| grade_words(grade, tenths)).unwrap_or_default())
            }
            Verdict::Several(_, open) => (Key("design-verdict-several"), differences(grid, open)),
            Verdict::Undecided => (Key("design-verdict-undecided"), msg!("design-gave-up")),
        }
    }
}

fn grade_words(grade: &Grade, tenths: fn(u8) -> String) -> Text {
    if grade.hardest.is_empty() {
        return msg!("design-ungraded");
    }
    let level = grade.level.name();
    match (Technique::from_id(&grade.hardest).map(|hardest| hardest.name()), grade.rating.map(tenths)) {
        (Some(technique), Some(rating)) => msg!("design-grade-in-full", level, technique, rating),
        (Some(technique), None) => msg!("design-grade-technique", level, technique),
        (None, Some(rating)) => msg!("design-grade-rating", level, rating),
        (None, None) => Text::from(&level),
    }
}

/// Whether most cells are empty and the solutions differ in all of them. Marking those cells would then say nothing.
pub(super) fn is_wide_open(grid: &Grid, open: &[Cell]) -> bool {
    let cells = grid.cells().len();
    open.len() > cells / 2 && open.len() + grid.givens().iter().flatten().count() >= cells
}

fn differences(grid: &Grid, open: &[Cell]) -> Text {
    match open.len() {
        _ if is_wide_open(grid, open) => msg!("design-wide-open"),
        ..=MOST_NAMED => msg!("design-differ-at", cells = Text::all(open.iter().map(|&cell| grid.cell_name(cell)))),
        count => msg!("design-differ-in", count),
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
