//! Puts deductions into words and marks. Regions have no names that a player can see, so they are marked instead.

use super::board::{Board, Kind, Unit};
use super::cells::Cells;
use super::deduce::{Deduction, Options, Technique};
use super::state::{Marking, QueensMove};
use super::trial::{self, Trial};
use crate::engine::budget::Budget;
use crate::engine::step::{Mark, Page, Role, Step};
use crate::engine::text::{Join, Text};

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

/// As in "rows 2 and 5". A page that names regions must tint them and nothing else.
pub fn name(units: &[Unit]) -> Text {
    let numbers = Text::all(units.iter().map(|unit| unit.1 + 1));
    match units[0].0 {
        Kind::Region => msg!("queens-regions", count = units.len()),
        Kind::Row => msg!("queens-rows", numbers),
        Kind::Column => msg!("queens-columns", numbers),
    }
}

pub fn cell_names(board: &Board, cells: Cells) -> Text {
    match cells.len() {
        ..=4 => Text::all(cells.iter().map(|cell| board.cell_name(cell))),
        count => msg!("queens-struck-cells", count),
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
        look: Page::new(msg!("queens-look", place = name(base)), marks(&[(area(board, base), Role::Area)])),
        pages: pages(board, deduction),
        action: action.to_string(),
    }
}

fn pages(board: &Board, deduction: &Deduction) -> Vec<Page> {
    let Deduction { base, cover, pattern, removed, .. } = deduction;
    let (inner, out) = (name(base), cell_names(board, *removed));
    let (tint, outline) = ((area(board, base), Role::Area), (*pattern, Role::Pattern));
    if let Some(cell) = deduction.queen() {
        let cell = board.cell_name(cell);
        let text = msg!("queens-last-cell", unit = inner, cell);
        return vec![Page::new(text, marks(&[tint, (*pattern, Role::Placed)]))];
    }
    let struck = (*removed, Role::Removed);
    if cover.is_empty() {
        let conclusion = msg!("queens-blocks", count = removed.len(), out);
        return vec![
            Page::new(msg!("queens-must-go", unit = inner), marks(&[tint, outline])),
            Page::new(conclusion, marks(&[tint, outline, struck])),
        ];
    }
    let (count, outer, outer_tint) = (base.len(), name(cover), (area(board, cover), Role::Area));
    let (premise, conclusion) = if count == 1 {
        (msg!("queens-confined", inner, outer), msg!("queens-confined-so", outer, out))
    } else {
        (msg!("queens-locked", inner, count, outer), msg!("queens-locked-so", count, outer, out))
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
        msg!("queens-what-if", cell = place),
        marks(&[(queens, Role::Pattern), (closed, Role::Contrast)]),
    )];
    for run in trial.chain.chunk_by(|first, second| first.queen().and(second.queen()).is_some()) {
        closed = run.iter().fold(closed, |cells, step| cells | step.removed);
        let forced = |step: &Deduction| {
            let cell = board.cell_name(step.queen()?);
            Some(match step.base[0].0 {
                Kind::Region => msg!("queens-last-of-region", cell),
                _ => msg!("queens-last-of-line", cell, unit = name(&step.base)),
            })
        };
        if run[0].queen().is_some() {
            queens = run.iter().fold(queens, |cells, step| cells | step.pattern);
            let mut earlier = Vec::from_iter(run.iter().filter_map(forced));
            let last = earlier.pop().unwrap_or_default();
            let text = msg!("queens-forces", earlier = Text::list(Join::Commas, earlier), last);
            story.push(Page::new(text, marks(&[(queens, Role::Pattern), (closed, Role::Contrast)])));
        } else {
            for mut page in pages(board, &run[0]) {
                page.text = msg!("queens-still-supposing", sentences = page.text);
                page.marks.extend(marks(&[(closed - run[0].removed, Role::Contrast)]));
                story.push(page);
            }
        }
    }
    let starved = [trial.starved];
    story.push(Page::new(
        msg!("queens-what-if-so", unit = name(&starved), cell = place),
        marks(&[
            (area(board, &starved), Role::Area),
            (queens - supposed, Role::Pattern),
            (options.open_in(trial.starved), Role::Contrast),
            (supposed, Role::Removed),
        ]),
    ));
    Step {
        technique: trial::ID.into(),
        title: msg!("queens-title-trial"),
        look: Page::new(msg!("queens-look", place), marks(&[(supposed, Role::Area)])),
        pages: story,
        action: QueensMove::all(supposed.iter(), Marking::Cross).to_string(),
    }
}
