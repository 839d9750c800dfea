//! Why a join that a learner proposes is not forced.

use super::deduce::{Bar, Sketch, Technique};
use super::{Board, LinkState};
use crate::engine::step::{Mark, Page, Role};
use crate::engine::text::Text;

/// `None` if the two neighbours are joined already. `technique` is the id of the one that was asked for.
pub fn objection(board: &Board, state: &LinkState, technique: &str, [from, to]: [usize; 2]) -> Option<Page> {
    let (mut sketch, edge) = (Sketch::seen_in(board, state), board.edge_between(from, to));
    sketch.no_touching = technique != Technique::OnlyWay.id();
    if sketch.is_on(edge) {
        return None;
    }
    let [start, end] = [from, to].map(|cell| board.cell_name(cell));
    let barred = match if sketch.needs(from) == 0 { None } else { Some(sketch.bar(from, to, edge)) } {
        None => msg!("link-cell-full", cell = start),
        Some(Some(Bar::Full)) => msg!("link-cell-full", cell = end),
        Some(Some(Bar::Noted)) => msg!("link-join-noted", from = start, to = end),
        Some(Some(Bar::Rival(_))) => msg!("link-join-rival", from = start, to = end),
        Some(Some(Bar::Loop)) => msg!("link-join-loop", from = start, to = end),
        Some(Some(Bar::Touch)) => msg!("link-join-touch", from = start, to = end),
        Some(None) => return Some(still_free(&sketch, from, to)),
    };
    Some(Page::new(barred, [Mark::Edge(from, to, Role::Removed)]))
}

fn still_free(sketch: &Sketch, from: usize, to: usize) -> Page {
    let board = sketch.board;
    let others = board.exits(from).iter().filter(|&&(other, edge)| other != to && sketch.is_open(edge));
    let others = Vec::from_iter(others.map(|exit| exit.0));
    let (start, names) = (board.cell_name(from), Text::either(others.iter().map(|&cell| board.cell_name(cell))));
    let text = match others.len() < usize::from(sketch.needs(from)) {
        true => msg!("link-join-simpler", from = start),
        false => msg!("link-join-free", from = start, cells = names),
    };
    Page::new(text, others.iter().map(|&cell| Mark::Cell(cell, Role::Contrast)))
}
