//! Puts deductions into words and marks.

use super::board::{Board, Edge};
use super::deduce::{Bar, Sketch, Technique, Verdict};
use super::moves::LinkMove;
use super::search;
use super::trial::{self, Trial};
use crate::engine::budget::Budget;
use crate::engine::step::{Mark, Page, Role, Step, counted, list, symbol_token};

const MOST_KNOCK_ONS: usize = 3;
/// The most edges in a step that still counts as small.
const SMALL_STEP: usize = 8;
const NO_TOUCHING: &str = "No path runs beside itself here: the short cut would be a second way to join the pairs.";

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

fn edge_marks(board: &Board, edges: &[Edge], role: Role) -> Vec<Mark> {
    edges.iter().map(|&edge| board.cells_of(edge)).map(|[from, to]| Mark::Edge(from, to, role)).collect()
}

fn side(from: usize, to: usize) -> &'static str {
    match (from < to, from.abs_diff(to) == 1) {
        (false, false) => "up",
        (false, true) => "left",
        (true, true) => "right",
        (true, false) => "down",
    }
}

/// What `cell` needs, as a sentence.
fn need(sketch: &Sketch, cell: usize) -> String {
    let place = sketch.board.cell_name(cell);
    match (sketch.pair(cell).map(symbol_token), sketch.needs(cell)) {
        (Some(name), _) if sketch.board.creature(cell).is_some() => format!("A path must leave {name} at {place}."),
        (Some(name), _) => format!("The path of {name} must go on from {place}."),
        (None, 1) => format!("The piece of path that reaches {place} must go on."),
        (None, _) => format!("A path must cover {place}, so that cell needs a way in and a way out."),
    }
}

/// The neighbours that `cell` cannot be joined to, and why.
fn bars(sketch: &Sketch, cell: usize) -> Vec<(usize, Bar)> {
    let exits = sketch.board.exits(cell).iter().filter(|exit| !sketch.is_on(exit.1));
    exits.filter_map(|&(to, edge)| Some((to, sketch.bar(cell, to, edge)?))).collect()
}

fn reason(bar: Bar) -> String {
    match bar {
        Bar::Full => "would run into a path that has no room for it".into(),
        Bar::Noted => "is ruled out".into(),
        Bar::Rival(pair) => format!("would join it to {}", symbol_token(pair)),
        Bar::Loop => "would close a loop".into(),
        Bar::Touch => "would make a path run beside itself".into(),
    }
}

/// What `cell` needs and why its other ways are shut.
fn obstacles(sketch: &Sketch, cell: usize) -> Page {
    let mut page = Page::new(need(sketch, cell), [Mark::Cell(cell, Role::Pattern)]);
    let bars = bars(sketch, cell);
    for (index, &(to, bar)) in bars.iter().enumerate() {
        page.marks.push(Mark::Edge(cell, to, Role::Removed));
        if bars[..index].iter().any(|earlier| earlier.1 == bar) {
            continue;
        }
        let ways = list(bars.iter().filter(|same| same.1 == bar).map(|same| side(cell, same.0).into()), "or");
        page.text += &format!(" Going {ways} {}.", reason(bar));
    }
    match sketch.board.exits(cell).len() {
        2 => page.text += " In a corner, two sides are walls.",
        3 => page.text += " One side is a wall.",
        _ => {}
    }
    page
}

/// A way out of a cell that a run passed up, and why.
type Shut = (usize, usize, Bar);

/// Turns on what is forced at the ends of the piece that `ends` belong to, for as far as that goes.
fn extend(sketch: &mut Sketch, mut ends: Vec<usize>, drawn: &mut Vec<Edge>, shut: &mut Vec<Shut>) {
    while let Some(cell) = ends.pop() {
        if let verdict @ (Verdict::Forced(edge) | Verdict::Meet(edge)) = sketch.verdict(cell) {
            shut.extend(bars(sketch, cell).into_iter().map(|(to, bar)| (cell, to, bar)));
            if verdict == Verdict::Meet(edge) {
                let detours = sketch.board.exits(cell).iter().filter(|exit| exit.1 != edge && sketch.is_open(exit.1));
                shut.extend(detours.map(|exit| (cell, exit.0, Bar::Touch)));
            }
            ends.extend(sketch.ends_beyond(edge));
            sketch.set(edge, true);
            drawn.push(edge);
        }
    }
}

/// Draws the runs that `drawn` has just forced, while the step is still small. Gives the cell that each starts from.
fn knock_on(before: &Sketch, sketch: &mut Sketch, drawn: &mut Vec<Edge>, shut: &mut Vec<Shut>) -> Vec<usize> {
    let mut cells = Vec::new();
    while cells.len() < MOST_KNOCK_ONS && drawn.len() < SMALL_STEP {
        let newly_forced = |&cell: &usize| {
            matches!(sketch.verdict(cell), Verdict::Forced(_)) && before.verdict(cell) == Verdict::Undecided
        };
        let Some(cell) = (0..before.board.area()).find(newly_forced) else { break };
        extend(sketch, vec![cell], drawn, shut);
        cells.push(cell);
    }
    cells
}

fn forced_run(before: &Sketch, cell: usize) -> Option<Step> {
    let (board, verdict) = (before.board, before.verdict(cell));
    let (Verdict::Forced(_) | Verdict::Meet(_)) = verdict else { return None };
    let mut first = Vec::new();
    before.clone().advance(cell, &mut first);
    let (mut sketch, mut ends, mut run) = (before.clone(), Vec::new(), Vec::new());
    for &edge in &first {
        ends = sketch.ends_beyond(edge).to_vec();
        sketch.set(edge, true);
    }
    let mut shut = Vec::new();
    extend(&mut sketch, ends, &mut run, &mut shut);

    let exits = board.exits(cell).iter().filter(|exit| first.contains(&exit.1));
    let ways = list(exits.map(|exit| side(cell, exit.0).into()), "and");
    let (why, mut conclusion) = match (verdict, before.pair(cell)) {
        (Verdict::Meet(_), Some(pair)) => {
            let text = format!("The two ends of the path of {} are side by side.", symbol_token(pair));
            let ends = board.cells_of(first[0]).map(|end| Mark::Cell(end, Role::Pattern));
            (Page::new(text, ends), format!("Any longer way round would run beside itself, so go {ways} to join them."))
        }
        _ if first.len() == 1 => (obstacles(before, cell), format!("So the path can only go {ways}.")),
        _ => (obstacles(before, cell), format!("Only two ways remain, {ways}, so the path takes both.")),
    };
    if !run.is_empty() {
        conclusion += &format!(" It then has no choice for {}.", counted(run.len(), "more step"));
    }
    let mut drawn = [first, run].concat();
    let squeezed = knock_on(before, &mut sketch, &mut drawn, &mut shut);
    if !squeezed.is_empty() {
        let places = list(squeezed.iter().map(|&cell| board.cell_name(cell)), "and then");
        conclusion += &format!(" That in turn leaves no choice at {places}.");
    }
    let mut reasons = Vec::new();
    for &(.., bar) in &shut {
        let reason = if let Bar::Rival(_) = bar { "would join two different pairs".into() } else { reason(bar) };
        if !reasons.contains(&reason) {
            reasons.push(reason);
        }
    }
    if !reasons.is_empty() {
        conclusion += &format!(" Each further way that is crossed out {}.", list(reasons, "or"));
    }
    let technique = if before.no_touching { Technique::NoTouch } else { Technique::OnlyWay };
    let rule = before.no_touching.then(|| Page::new(NO_TOUCHING, [Mark::Cell(cell, Role::Pattern)]));
    let mut conclusion = Page::new(conclusion, [why.marks.clone(), edge_marks(board, &drawn, Role::Placed)].concat());
    conclusion.marks.extend(squeezed.iter().map(|&cell| Mark::Cell(cell, Role::Contrast)));
    conclusion.marks.splice(0..0, shut.iter().map(|&(from, to, _)| Mark::Edge(from, to, Role::Removed)));
    let pages = rule.into_iter().chain([why, conclusion]).collect();
    Some(step(board, technique, &[cell], pages, drawn.iter().map(|&edge| (edge, true)).collect()))
}

fn what_if(before: &Sketch, trial: &Trial) -> Option<Step> {
    let (board, mut forced) = (before.board, Vec::new());
    let (sketch, stuck) = trial.replay(before, &mut forced)?;
    let cells = board.cells_of(trial.edge);
    let [from, to] = cells.map(|cell| board.cell_name(cell));
    let (supposed, role, concluded, verdict) = match trial.on {
        true => ("a path joined", Role::Pattern, "no path joins", Role::Removed),
        false => ("no path joined", Role::Contrast, "a path joins", Role::Placed),
    };
    let story = [edge_marks(board, &[trial.edge], role), edge_marks(board, &forced, Role::Pattern)].concat();
    let mut opening = Page::new(format!("Suppose {supposed} {from} and {to}."), story.clone());
    if !forced.is_empty() {
        let cells = &trial.chain[..trial.chain.len() - 1];
        let cells = if cells.is_empty() { &trial.chain } else { cells };
        let places = list(cells.iter().map(|&cell| board.cell_name(cell)), "and then");
        let rule = if before.no_touching { "As no path runs beside itself, there" } else { "There" };
        opening.text += &format!(" {rule} would be no choice at {places}, as drawn.");
    }
    let mut trouble = obstacles(&sketch, stuck);
    trouble.text += if sketch.needs(stuck) == 1 { " It would be stuck." } else { " Too few ways would be left." };
    trouble.marks.extend(story);
    let conclusion = Page::new(
        format!("That cannot be, so {concluded} {from} and {to}."),
        edge_marks(board, &[trial.edge], verdict),
    );
    Some(step(board, Technique::Trial, &cells, vec![opening, trouble, conclusion], vec![(trial.edge, !trial.on)]))
}

fn step(board: &Board, technique: Technique, cells: &[usize], pages: Vec<Page>, edges: Vec<(Edge, bool)>) -> Step {
    let places = list(cells.iter().map(|&cell| board.cell_name(cell)), "and");
    Step {
        technique: technique.id().into(),
        title: technique.title().into(),
        look: Page::new(format!("Look at {places}."), cells.iter().map(|&cell| Mark::Cell(cell, Role::Area))),
        pages,
        action: LinkMove::Note(edges).to_string(),
    }
}
