//! Puts deductions into words and marks.

use super::board::{Board, Edge};
use super::deduce::{Sketch, Technique, Verdict};
use super::moves::LinkMove;
use super::search;
use super::story::Story;
use super::trial::{self, Trial};
use crate::engine::budget::Budget;
use crate::engine::step::{LONGEST_STEP, Mark, Page, Role, Step};
use crate::engine::text::Text;

/// A step takes in a further move only while it stays within this many pages.
const MOST_PAGES: usize = 10;
/// The characters that leave room for a last page. A supposition that takes more is told in brief.
const LONGEST_STORY: usize = LONGEST_STEP - 100;

pub fn steps(mut sketch: Sketch, all: bool, budget: &mut Budget) -> Vec<Step> {
    let board = sketch.board;
    let mut found: Vec<(usize, Step)> = Vec::new();
    for no_touching in [false, true] {
        // The rule is only sound on a board with one joining, which an imported board need not be.
        if no_touching && (!all && !found.is_empty() || !search::has_one_joining(board, budget)) {
            break;
        }
        sketch.no_touching = no_touching;
        let fresh: Vec<usize> = (0..board.area()).filter(|cell| found.iter().all(|known| known.0 != *cell)).collect();
        found.extend(fresh.into_iter().filter_map(|cell| Some((cell, forced_run(&sketch, cell)?))));
    }
    if found.is_empty() {
        let trial =
            [trial::SHALLOW, board.area()].into_iter().find_map(|depth| trial::shortest(&sketch, depth, budget));
        return trial.and_then(|trial| what_if(&sketch, &trial)).into_iter().collect();
    }
    // The longest run gets furthest, and often takes in the shorter ones. A move's edges are joined by commas.
    let found = found.into_iter().map(|(_, step)| step);
    if all {
        found.collect()
    } else {
        found.rev().max_by_key(|step| step.action.matches(',').count()).into_iter().collect()
    }
}

/// The move that is forced at `cell`, and then those that it forces in turn, the ends of its own piece first.
fn forced_run(before: &Sketch, cell: usize) -> Option<Step> {
    let (board, mut story) = (before.board, Story::new(before.clone(), Role::Placed));
    let mut ends = story.force(cell)?.to_vec();
    loop {
        let is_forced = |&cell: &usize| matches!(story.sketch.verdict(cell), Verdict::Forced(_) | Verdict::Meet(_));
        let knock_ons = (0..board.area()).filter(|&cell| before.verdict(cell) == Verdict::Undecided);
        let Some(next) = ends.iter().rev().copied().chain(knock_ons).find(is_forced) else { break };
        let mut longer = story.clone();
        ends.extend(longer.force(next).into_iter().flatten());
        if longer.pages.len() > MOST_PAGES || longer.characters > LONGEST_STORY {
            break;
        }
        story = longer;
    }
    let loose = story.drawn.iter().flat_map(|&edge| board.cells_of(edge)).filter(|&at| story.sketch.pair(at).is_none());
    let loose = Vec::from_iter(loose.map(|cell| Mark::Cell(cell, Role::Contrast)));
    if !loose.is_empty() {
        story.say(msg!("link-loose"), &loose);
    }
    let technique = if before.no_touching { Technique::NoTouch } else { Technique::OnlyWay };
    Some(step(board, technique, &[cell], story.pages, story.drawn.iter().map(|&edge| (edge, true)).collect()))
}

/// Follows a supposition until a cell is stuck.
pub fn suppose<'a>(before: &Sketch<'a>, trial: &Trial, in_brief: bool) -> Option<Story<'a>> {
    let (mut story, cells) = (Story::new(before.clone(), Role::Pattern), before.board.cells_of(trial.edge));
    let role = if trial.on { Role::Pattern } else { Role::Contrast };
    let [from, to] = cells.map(|cell| before.board.cell_name(cell));
    story.sketch.set(trial.edge, trial.on);
    story.backdrop.push(Mark::Edge(cells[0], cells[1], role));
    story.say(if trial.on { msg!("link-suppose-joined", from, to) } else { msg!("link-suppose-apart", from, to) }, &[]);
    for &cell in &trial.chain {
        if in_brief && matches!(story.sketch.verdict(cell), Verdict::Forced(_) | Verdict::Meet(_)) {
            story.hurry(cell);
        }
        while story.force(cell).is_some() {}
        if story.sketch.verdict(cell) == Verdict::Stuck {
            story.strand(cell);
            return Some(story);
        }
    }
    None
}

fn what_if(before: &Sketch, trial: &Trial) -> Option<Step> {
    let in_full = suppose(before, trial, false).filter(|story| story.characters <= LONGEST_STORY);
    let mut pages = in_full.or_else(|| suppose(before, trial, true))?.pages;
    let (board, cells) = (before.board, before.board.cells_of(trial.edge));
    let [from, to] = cells.map(|cell| board.cell_name(cell));
    let (text, role) = match trial.on {
        true => (msg!("link-so-crossed", from, to), Role::Removed),
        false if cells.iter().all(|&cell| before.pair(cell).is_none()) => {
            (msg!("link-so-lined", from, to), Role::Placed)
        }
        false => (msg!("link-so-joined", from, to), Role::Placed),
    };
    pages.push(Page::new(text, [Mark::Edge(cells[0], cells[1], role)]));
    Some(step(board, Technique::Trial, &cells, pages, vec![(trial.edge, !trial.on)]))
}

fn step(board: &Board, technique: Technique, cells: &[usize], pages: Vec<Page>, edges: Vec<(Edge, bool)>) -> Step {
    let cells_named = Text::all(cells.iter().map(|&cell| board.cell_name(cell)));
    Step {
        technique: technique.id().into(),
        title: technique.title().into(),
        look: Page::new(msg!("link-look", cells = cells_named), cells.iter().map(|&cell| Mark::Cell(cell, Role::Area))),
        pages,
        action: LinkMove::Note(edges).to_string(),
    }
}
