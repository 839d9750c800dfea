//! Why a path cannot take the turn that the player gave it.

use super::board::Edge;
use super::deduce::{Bar, Sketch};
use super::moves::LinkMove;
use super::story::Story;
use super::trial::{self, Trial};
use super::{LONGEST_NAME, explain, search};
use crate::engine::budget::Budget;
use crate::engine::step::{Mark, Page, Role, Step};
use crate::engine::why::{Reason, Why};

pub fn why(sound: &Sketch, edge: Edge, budget: &mut Budget) -> Option<Why> {
    let (board, cells) = (sound.board, sound.board.cells_of(edge));
    let [from, to] = cells.map(|cell| board.cell_name(cell));
    let struck = Mark::Edge(cells[0], cells[1], Role::Removed);
    let conclude = |mut pages: Vec<Page>| {
        pages.push(Page::new(msg!("link-so-apart", from, to), [struck]));
        Why::told(Reason::Chain, pages, LinkMove::Note(vec![(edge, false)]).to_string())
    };
    let mut sketches = vec![sound.clone()];
    if search::has_one_joining(board, budget) {
        sketches.push(sound.clone());
        sketches[1].no_touching = true;
    }
    // A chain whose links are only drawn is the last resort.
    let chain = [false, true].into_iter().find_map(|in_brief| {
        let told = sketches.iter().filter_map(|sketch| chain(sketch, edge, in_brief, budget)).map(&conclude);
        told.filter(|why| why.step.is_brief(LONGEST_NAME)).min_by_key(|why| why.step.pages.len())
    });
    chain.or_else(|| {
        let contradicts = |step: &Step| {
            let Ok(LinkMove::Note(edges)) = step.action.parse() else { return false };
            let mut after = sound.clone();
            edges.into_iter().for_each(|(edge, on)| after.set(edge, on));
            !after.is_on(edge) && !after.is_open(edge)
        };
        Why::from_steps(explain::steps(sound.clone(), true, budget), &contradicts, &[struck], LONGEST_NAME)
    })
}

fn chain(sketch: &Sketch, edge: Edge, in_brief: bool, budget: &mut Budget) -> Option<Vec<Page>> {
    let (board, [from, to]) = (sketch.board, sketch.board.cells_of(edge));
    if sketch.is_open(edge) {
        let trial = trial::refute(sketch, Trial { edge, on: true, chain: Vec::new() }, board.area(), budget)?;
        return Some(explain::suppose(sketch, &trial, in_brief)?.pages);
    }
    let touches = sketch.needs(from) > 0 && sketch.bar(from, to, edge) == Some(Bar::Touch);
    let cut = touches.then(|| sketch.short_cut(from, to))??;
    let mut story = Story::new(sketch.clone(), Role::Pattern);
    let [from_name, to_name, one, other] = [from, to, cut[0], cut[1]].map(|cell| board.cell_name(cell));
    story.backdrop.push(Mark::Edge(from, to, Role::Pattern));
    story.say(msg!("link-suppose-joined", from = from_name, to = to_name), &[]);
    story.short_cut(msg!("link-short-cut", one, other), cut, &[]);
    Some(story.pages)
}
