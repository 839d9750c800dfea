//! The ideas of a mark on an edge, and of an edge that has none.

use super::ideas::{Idea, Scene};
use super::words::either;
use crate::engine::grid::descriptors::relation::Relation;
use crate::engine::grid::spec::PairKind;
use crate::engine::grid::{Symbol, SymbolSet};
use crate::engine::text::Text;

/// With more candidates than this, it is shorter to say what a cell lacks than what it has.
const FEW: usize = 3;

/// `partners` gives, for each symbol of the first cell, those of the second that go with it.
pub fn next(scene: &Scene, relation: &Relation, partners: &[SymbolSet]) -> Option<Idea> {
    // What the other cell may hold, if the cell on `side` holds one of `set`.
    let across = |side: usize, set: SymbolSet| -> SymbolSet {
        match side {
            0 => set.iter().fold(SymbolSet::EMPTY, |all, symbol| all | partners[usize::from(symbol)]),
            _ => scene.all().iter().filter(|&symbol| !(partners[usize::from(symbol)] & set).is_empty()).collect(),
        }
    };
    let (cells, mut sides) = ([scene.cells[0], scene.cells[1]], [0, 1]);
    sides.sort_by_key(|&side| scene.before[cells[side]].len());
    let rule = relation.rule(scene.grid);
    let is_sign = relation.technique == PairKind::Greater.mark().relation.technique;

    // The values that no mark of this kind can touch. A settled cell says more.
    let usable = [1, 0].map(|side| across(side, scene.all()));
    if let Some(marks) = relation.marks.filter(|_| !scene.is_settled(cells[sides[0]]))
        && let Some(idea) = scene.keeping(&cells, |cell| usable[usize::from(cell != cells[0])])
    {
        let idea = idea.shared_by(marks.into());
        if is_sign {
            let (lowest, highest) = (Scene::token(scene.all().first()), Scene::token(scene.all().last()));
            let text = msg!("sign-extremes", lowest, highest);
            let conclusion = msg!("sign-so-extremes", lowest, highest);
            return Some(idea.because(text, Vec::new()).so(conclusion));
        }
        let sign = if relation.sum.is_some() { "+" } else { "-" };
        let upwards = |low: Symbol| partners[usize::from(low)].iter().filter(move |&high| high >= low);
        let pairs = scene.all().iter().flat_map(|low| upwards(low).map(move |high| Scene::joined([low, high], sign)));
        let text = Text::sentences([rule.clone(), msg!("mark-pairs", pairs = Text::either(pairs))]);
        return Some(idea.because(text, scene.showing(&cells, usable[0])));
    }

    sides.into_iter().find_map(|side| {
        let (from, to) = (cells[side], cells[1 - side]);
        let held = scene.before[from];
        let idea = scene.only(&[to], across(side, held))?;
        let (source, target) = (scene.cell(from), scene.cell(to));
        let text = match (relation.marks, held.len()) {
            _ if is_sign && side == 1 => {
                msg!("sign-greater", cell = scene.cell(from), held = scene.limit(from, true), target)
            }
            _ if is_sign => msg!("sign-smaller", cell = scene.cell(from), held = scene.limit(from, false), target),
            (Some(_), ..=FEW) | (None, 1) => Text::sentences([scene.state(from), rule.clone()]),
            (Some(_), _) => {
                let (lost, needs) = (either(idea.lost()), either(across(1 - side, idea.lost())));
                Text::sentences([rule.clone(), msg!("mark-partner-missing", lost, target, needs, source)])
            }
            (None, _) => {
                let barred = either(scene.all() - across(side, held));
                Text::sentences([
                    rule.clone(),
                    msg!("mark-whichever", cell = scene.cell(from), held = scene.held(from), barred),
                ])
            }
        };
        let idea = idea.because(text, scene.whole(&[from]));
        Some(if relation.marks.is_some() { idea } else { idea.shared_by(msg!("mark-cells-around", source)) })
    })
}
