//! Puts deductions into words and marks. Regions have no names that a player can see, so they are marked instead.

use super::board::{Board, Kind, Unit};
use super::cells::Cells;
use super::deduce::{Deduction, Options, Technique};
use super::state::{Marking, QueensMove};
use super::trial::{self, Trial};
use crate::engine::budget::Budget;
use crate::engine::step::{Mark, Page, Role, Step, capitalise, list};

pub fn steps(options: Options, all: bool, budget: &mut Budget) -> Vec<Step> {
    let found: Vec<Deduction> = if all {
        Technique::ALL.into_iter().flat_map(|technique| options.find(technique)).collect()
    } else {
        // Regions are the easiest to see; among those, take the deduction that achieves most.
        let effort = |found: &Deduction| (found.base[0].0 != Kind::Region, usize::MAX - found.removed.len());
        options.easiest(&Technique::ALL).into_iter().min_by_key(effort).into_iter().collect()
    };
    if found.is_empty() {
        let is_brief = |trial: &Trial| what_if(options, trial).is_brief(1);
        return trial::shortest(options, &is_brief, budget).iter().map(|trial| what_if(options, trial)).collect();
    }
    found.iter().map(|deduction| step(options.board, deduction)).collect()
}

pub fn marks(layers: &[(Cells, Role)]) -> Vec<Mark> {
    layers.iter().flat_map(|&(cells, role)| cells.iter().map(move |cell| Mark::Cell(cell, role))).collect()
}

pub fn area(board: &Board, units: &[Unit]) -> Cells {
    units.iter().fold(Cells::default(), |cells, &unit| cells | board.cells(unit))
}

fn noun(units: &[Unit]) -> String {
    let noun = ["region", "row", "column"][units[0].0 as usize];
    format!("{noun}{}", if units.len() == 1 { "" } else { "s" })
}

/// As in "rows 2 and 5". A page that names regions must tint them and nothing else.
pub fn name(units: &[Unit]) -> String {
    match units {
        [Unit(Kind::Region, _)] => "the tinted region".into(),
        [Unit(Kind::Region, _), ..] => format!("the {} tinted regions", units.len()),
        _ => format!("{} {}", noun(units), list(units.iter().map(|unit| (unit.1 + 1).to_string()), "and")),
    }
}

pub fn cell_names(board: &Board, cells: Cells) -> String {
    match cells.len() {
        ..=4 => list(cells.iter().map(|cell| board.cell_name(cell)), "and"),
        count => format!("the {count} struck cells"),
    }
}

pub fn step(board: &Board, deduction: &Deduction) -> Step {
    let action = match deduction.queen() {
        Some(cell) => QueensMove(vec![(cell, Marking::Queen)]),
        None => QueensMove::all(deduction.removed.iter(), Marking::Cross),
    };
    let base = &deduction.base;
    Step {
        technique: deduction.technique.id().into(),
        title: deduction.technique.title().into(),
        look: Page::new(format!("Look at {}.", name(base)), marks(&[(area(board, base), Role::Area)])),
        pages: pages(board, deduction),
        action: action.to_string(),
    }
}

fn pages(board: &Board, deduction: &Deduction) -> Vec<Page> {
    let Deduction { base, cover, pattern, removed, .. } = deduction;
    let (inner, subject, out) = (name(base), capitalise(&name(base)), cell_names(board, *removed));
    let (tint, outline) = ((area(board, base), Role::Area), (*pattern, Role::Pattern));
    if let Some(cell) = deduction.queen() {
        let cell = board.cell_name(cell);
        let text = format!("{subject} needs a queen, and all its other cells are ruled out. It goes in {cell}.");
        return vec![Page::new(text, marks(&[tint, (*pattern, Role::Placed)]))];
    }
    let struck = (*removed, Role::Removed);
    if cover.is_empty() {
        let conclusion = format!(
            "Whichever it takes, it would touch {out} or share a row, column or region with {}. Cross {0} out.",
            if removed.len() == 1 { "that cell" } else { "them" }
        );
        return vec![
            Page::new(format!("The queen of {inner} must go in one of the outlined cells."), marks(&[tint, outline])),
            Page::new(conclusion, marks(&[tint, outline, struck])),
        ];
    }
    let (count, outer, outer_tint) = (base.len(), name(cover), (area(board, cover), Role::Area));
    let (premise, conclusion) = if count == 1 {
        (
            format!("Every cell left for the queen of {inner} lies in {outer}."),
            format!("That queen is the only one that {outer} can hold, so cross out {out}."),
        )
    } else {
        (
            format!("{subject} need {count} queens, and every cell left for them lies in {outer}."),
            format!("Those {count} queens are all that {outer} can hold, so cross out {out}."),
        )
    };
    let first_tint = if cover[0].0 == Kind::Region { outer_tint } else { tint };
    vec![
        Page::new(premise, marks(&[first_tint, outline])),
        Page::new(conclusion, marks(&[outer_tint, outline, struck])),
    ]
}

fn what_if(options: Options, trial: &Trial) -> Step {
    let (board, supposed, place) = (options.board, Cells::one(trial.cell), options.board.cell_name(trial.cell));
    let mut queens = supposed;
    let mut closed = options.open & board.attacked_by(trial.cell);
    let mut story = vec![Page::new(
        format!("Suppose a queen stood in {place}. It would rule out the other marked cells."),
        marks(&[(queens, Role::Pattern), (closed, Role::Contrast)]),
    )];
    for run in trial.chain.chunk_by(|first, second| first.queen().and(second.queen()).is_some()) {
        closed = run.iter().fold(closed, |cells, step| cells | step.removed);
        let forced = |step: &Deduction| {
            let unit = if step.base[0].0 == Kind::Region { "its region".into() } else { name(&step.base) };
            step.queen().map(|cell| format!("{} (the last cell of {unit})", board.cell_name(cell)))
        };
        if run[0].queen().is_some() {
            queens = run.iter().fold(queens, |cells, step| cells | step.pattern);
            let text = format!("That would force a queen into {}.", list(run.iter().filter_map(forced), "and then"));
            story.push(Page::new(text, marks(&[(queens, Role::Pattern), (closed, Role::Contrast)])));
        } else {
            for mut page in pages(board, &run[0]) {
                page.text = format!("Still supposing: {}", page.text).into();
                page.marks.extend(marks(&[(closed - run[0].removed, Role::Contrast)]));
                story.push(page);
            }
        }
    }
    let starved = [trial.starved];
    story.push(Page::new(
        format!("Then {} would have no room for its queen. So cross out {place}.", name(&starved)),
        marks(&[
            (area(board, &starved), Role::Area),
            (queens - supposed, Role::Pattern),
            (options.open_in(trial.starved), Role::Contrast),
            (supposed, Role::Removed),
        ]),
    ));
    Step {
        technique: trial::ID.into(),
        title: "What if".into(),
        look: Page::new(format!("Look at {place}."), marks(&[(supposed, Role::Area)])),
        pages: story,
        action: QueensMove::all(supposed.iter(), Marking::Cross).to_string(),
    }
}
