//! A short conclusion: what is left in a few cells, or what a whole clue has lost.

use super::Scene;
use crate::engine::grid::constraints::words::{cell_list, either};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, in_reading_order};
use crate::engine::text::{Join, Text};

/// The most cells that are named together. The board shows them all.
const MOST_NAMED: usize = 4;
/// The most different things that are said of different cells.
const MOST_CLAIMS: usize = 4;

/// `whole` is a clue's cells with a noun for it, as in "the line".
pub fn outcome(
    grid: &Grid,
    before: &[SymbolSet],
    eliminate: &[(Cell, Symbol)],
    whole: Option<(&[Cell], Text)>,
) -> Text {
    let mut after = before.to_vec();
    eliminate.iter().for_each(|&(cell, symbol)| after[cell] -= SymbolSet::of(symbol));
    let cells = in_reading_order(&Vec::from_iter(eliminate.iter().map(|candidate| candidate.0)));
    let left_in = |cells: &[Cell]| cells.iter().fold(SymbolSet::EMPTY, |left, &cell| left | after[cell]);
    let (lost, left): (SymbolSet, _) = (eliminate.iter().map(|candidate| candidate.1).collect(), left_in(&cells));
    if (lost & left).is_empty() {
        let is_whole = |whole: &(&[Cell], Text)| cells.len() > 2 && (left_in(whole.0) & lost).is_empty();
        return match whole.filter(is_whole) {
            Some((all, noun)) if lost.len() < left_in(all).len() => {
                msg!("idea-so-no-cell", noun, values = either(lost))
            }
            // Cells that lose nothing, such as an arrow's circle, may hold values that the reason never spoke of.
            Some((all, noun)) if all.iter().all(|cell| cells.contains(cell)) => {
                msg!("idea-so-every-cell", noun, held = Scene::span(left))
            }
            _ => msg!("idea-so", claims = claim(grid, &cells, Fate::of(lost, left))),
        };
    }
    let mut groups: Vec<(Vec<Cell>, Fate)> = Vec::new();
    for &cell in &cells {
        let fate = Fate::of(before[cell] - after[cell], after[cell]);
        match groups.iter_mut().find(|group| group.1 == fate) {
            Some(group) => group.0.push(cell),
            None => groups.push((vec![cell], fate)),
        }
    }
    if groups.len() > MOST_CLAIMS || groups.iter().any(|group| group.0.len() > MOST_NAMED) {
        return msg!("idea-so-struck");
    }
    let claims = groups.iter().map(|(cells, fate)| claim(grid, cells, *fate));
    // Semicolons keep apart claims that hold lists of their own.
    let is_list = |fate: Fate| matches!(fate, Fate::Is(set) | Fate::IsNot(set) if set.len() > 1);
    let has_lists = groups.iter().any(|(cells, fate)| cells.len() > 1 || is_list(*fate));
    msg!("idea-so", claims = Text::list(if has_lists { Join::Semicolons } else { Join::And }, claims))
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Is(SymbolSet),
    IsNot(SymbolSet),
    AtLeast(Option<Symbol>),
    AtMost(Option<Symbol>),
}

impl Fate {
    /// Whichever is quickest to read.
    fn of(lost: SymbolSet, left: SymbolSet) -> Self {
        match (lost.len(), left.len()) {
            (_, ..=2) | (2.., 3) => Self::Is(left),
            (..=3, _) => Self::IsNot(lost),
            _ if lost.last() < left.first() => Self::AtLeast(left.first()),
            _ if lost.first() > left.last() => Self::AtMost(left.last()),
            (gone, kept) if kept <= gone => Self::Is(left),
            _ => Self::IsNot(lost),
        }
    }
}

fn claim(grid: &Grid, cells: &[Cell], fate: Fate) -> Text {
    let names = if cells.len() > MOST_NAMED { msg!("idea-marked-cells") } else { cell_list(grid, cells) };
    let count = cells.len();
    let all_differ = || {
        let sees_the_rest = |at: usize| cells[..at].iter().all(|other| grid.peers(cells[at]).contains(other));
        !grid.symbols().has_repeats() && (0..count).all(sees_the_rest)
    };
    match fate {
        Fate::Is(left) if left.len() == 1 => msg!("idea-claim-must-be", names, count, value = either(left)),
        Fate::Is(left) if left.len() == count && all_differ() => {
            msg!("idea-claim-are", names, values = Scene::each(left))
        }
        Fate::Is(left) => msg!("idea-claim-is", names, count, values = either(left)),
        Fate::IsNot(lost) => msg!("idea-claim-is-not", names, count, values = either(lost)),
        Fate::AtLeast(least) => msg!("idea-claim-at-least", names, count, value = Scene::token(least)),
        Fate::AtMost(most) => msg!("idea-claim-at-most", names, count, value = Scene::token(most)),
    }
}
