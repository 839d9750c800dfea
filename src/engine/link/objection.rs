//! Why a join that a learner proposes is not forced.

use super::deduce::{Bar, Sketch, Technique};
use super::{Board, LinkState};
use crate::engine::step::{Mark, Page, Role, list};

/// `None` if the two neighbours are joined already. `technique` is the id of the one that was asked for.
pub fn objection(board: &Board, state: &LinkState, technique: &str, [from, to]: [usize; 2]) -> Option<Page> {
    let (mut sketch, edge) = (Sketch::seen_in(board, state), board.edge_between(from, to));
    sketch.no_touching = technique != Technique::OnlyWay.id();
    if sketch.is_on(edge) {
        return None;
    }
    let [start, end] = [from, to].map(|cell| board.cell_name(cell));
    let barred = match if sketch.needs(from) == 0 { None } else { Some(sketch.bar(from, to, edge)) } {
        None => format!("{start} has all the joins that it can take."),
        Some(Some(Bar::Full)) => format!("{end} has all the joins that it can take."),
        Some(Some(Bar::Noted)) => format!("An earlier step showed that no path joins {start} and {end}."),
        Some(Some(Bar::Rival(_))) => format!("{start} and {end} belong to the paths of different creatures."),
        Some(Some(Bar::Loop)) => format!("Joining {start} and {end} would close a loop."),
        Some(Some(Bar::Touch)) => format!("Joining {start} and {end} would make a path run beside itself."),
        Some(None) => return Some(still_free(&sketch, from, to)),
    };
    Some(Page::new(barred, [Mark::Edge(from, to, Role::Removed)]))
}

fn still_free(sketch: &Sketch, from: usize, to: usize) -> Page {
    let board = sketch.board;
    let others = board.exits(from).iter().filter(|&&(other, edge)| other != to && sketch.is_open(edge));
    let others = Vec::from_iter(others.map(|exit| exit.0));
    let (start, names) = (board.cell_name(from), list(others.iter().map(|&cell| board.cell_name(cell)), "or"));
    let text = match others.len() < usize::from(sketch.needs(from)) {
        true => format!("{start} does need that join, but for a simpler reason. Look for another."),
        false => format!("That join is possible, but this idea does not force it: {start} could also join {names}."),
    };
    Page::new(text, others.iter().map(|&cell| Mark::Cell(cell, Role::Contrast)))
}
