//! Why a cell of Queens is not the answer.

use super::{Goal, Question, Reply};
use crate::engine::position::Typed;
use crate::engine::queens::{Board, Marking, Queens};
use crate::engine::step::{Mark, Page, Role, Step};

/// What a message selects on, in the order of [`units`].
const KINDS: [&str; 3] = ["row", "column", "region"];

/// The cell's row, column and region, each by its number.
fn units(board: &Board, cell: usize) -> [usize; 3] {
    [cell / board.size(), cell % board.size(), board.region(cell)]
}

fn attacks(board: &Board, one: usize, other: usize) -> bool {
    let (one, other) = (units(board, one), units(board, other));
    (0..3).any(|kind| one[kind] == other[kind]) || (one[0].abs_diff(other[0]) == 1 && one[1].abs_diff(other[1]) == 1)
}

fn ringed(cells: &[usize], role: Role) -> Vec<Mark> {
    cells.iter().map(|&cell| Mark::Cell(cell, role)).collect()
}

pub(super) fn reply(question: &Question, Typed { puzzle: board, state }: &Typed<Queens>, cell: usize) -> Reply {
    let (name, queens) = (board.cell_name(cell), state.queens());
    let attacker = |cell: usize| queens.iter().copied().find(|&queen| attacks(board, queen, cell));
    let is_free = |&cell: &usize| state.marking(cell) == Marking::Empty && attacker(cell).is_none();
    if queens.contains(&cell) {
        return Reply::Aside(Page::new(msg!("reply-has-queen", cell = name), []));
    } else if !is_free(&cell) {
        let text = match attacker(cell) {
            Some(queen) => msg!("reply-queen-rules-out", other = board.cell_name(queen), cell = name),
            None => msg!("reply-crossed-out", cell = name),
        };
        let page = Page::new(text, attacker(cell).map(|queen| Mark::Cell(queen, Role::Contrast)));
        return if question.goal == Goal::Queen { Reply::Wrong(page) } else { Reply::Aside(page) };
    }
    let free = Vec::from_iter((0..board.size() * board.size()).filter(is_free));
    let free_in = |kind: usize, unit: usize| {
        Vec::from_iter(free.iter().copied().filter(|&other| units(board, other)[kind] == unit))
    };
    let own = units(board, cell);
    if question.goal == Goal::Queen {
        let (kind, mut others) =
            (0..3).map(|kind| (kind, free_in(kind, own[kind]))).min_by_key(|unit| unit.1.len()).unwrap_or_default();
        others.retain(|&other| other != cell);
        let text = msg!("reply-queen-not-forced", cell = name, kind = KINDS[kind]);
        return Reply::Wrong(Page::new(text, ringed(&others, Role::Contrast)));
    }
    // Of the units that a queen here would crowd, the one that is left with least room.
    let others =
        (0..3).flat_map(|kind| (0..board.size()).filter(move |&unit| unit != own[kind]).map(move |unit| (kind, unit)));
    let crowded = others.map(|(kind, unit)| (kind, free_in(kind, unit))).filter_map(|(kind, cells)| {
        let left = Vec::from_iter(cells.iter().copied().filter(|&other| !attacks(board, cell, other)));
        (left.len() < cells.len()).then_some((kind, cells, left))
    });
    let (kind, cells, left) = crowded.min_by_key(|unit| unit.2.len()).unwrap_or_default();
    let in_pattern = |step: &&Step| step.pages[0].marks.contains(&Mark::Cell(cell, Role::Pattern));
    if !cells.is_empty() && left.is_empty() {
        let text = msg!("reply-queen-other-idea", cell = name);
        Reply::Aside(Page::new(text, ringed(&cells, Role::Contrast)))
    } else if let Some(step) = question.answers.iter().find(in_pattern) {
        let text = msg!("reply-queen-in-pattern", cell = name);
        Reply::Wrong(Page::new(text, step.pages[0].marks.clone()))
    } else {
        let text = msg!("reply-queen-blocks-nothing", cell = name, kind = KINDS[kind]);
        Reply::Wrong(Page::new(text, ringed(&left, Role::Contrast)))
    }
}
