//! A whisper line: neighbours on it are far apart in value. German whispers differ by 5 on a 9x9, and Dutch by 4.

use super::kit::{self, Logic, Scene, either};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType, Numbers};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};

pub static WHISPERS: ClueType = ClueType {
    id: "whispers",
    title: "Whisper",
    one: "a whisper line",
    many: "whisper lines",
    technique: ("whispers", "Whisper line"),
    sentence: |grid, clue| match clue.numbers.first() {
        None => format!("Neighbours on a whisper line differ by at least {}.", clue.number(grid.size())),
        Some(gap) => format!("Neighbours on a whisper line marked {gap} differ by at least {gap}."),
    },
    numbers: Numbers::Setting("Least difference", |size| size.div_ceil(2) as i32),
    lengths: [&[3, 4, 5, 6, 7], &[4, 5, 6, 7, 8, 9, 10]],
    fpuzzles: &["whispers"],
    twin: Some(Twin { of: "German Whispers", colour: "#67F067", called: "green" }),
    look: Look::Line(Hue::Green, Stroke::Plain, Ends::Bare),
    build,
    #[cfg(test)]
    meaning: |line| line.held.windows(2).all(|pair| (pair[0] - pair[1]).abs() >= line.number),
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    let (symbols, gap) = (grid.symbols(), i64::from(clue.number(grid.size())));
    let span = kit::value(symbols, symbols.len() as Symbol - 1) - kit::value(symbols, 0);
    if !(1..=span).contains(&gap) {
        refuse!("A whisper line's least difference must be from 1 to {span}, not {gap}.");
    }
    let far_from = |symbol| kit::symbols_where(grid, |value| (value - kit::value(symbols, symbol)).abs() >= gap);
    let partners = symbols.all().iter().map(far_from).collect();
    let is_flanked = clue.cells.windows(3).map(|three| kit::differ(grid, three[0], three[2])).collect();
    kit::add(grid, clue, Whisper { gap, partners, is_flanked });
    Ok(())
}

struct Whisper {
    gap: i64,
    /// For each symbol, those that may stand next to it.
    partners: Vec<SymbolSet>,
    /// For each cell but the ends, whether its two neighbours differ.
    is_flanked: Vec<bool>,
}

impl Whisper {
    fn partners_of(&self, set: SymbolSet) -> SymbolSet {
        set.iter().fold(SymbolSet::EMPTY, |all, symbol| all | self.partners[usize::from(symbol)])
    }

    fn prune_three(&self, at: usize, cells: &[Cell], sets: &mut [SymbolSet]) {
        let (three, mut kept) = ([cells[at], cells[at + 1], cells[at + 2]], [SymbolSet::EMPTY; 3]);
        let taken = |set: SymbolSet| if self.is_flanked[at] && set.len() == 1 { set } else { SymbolSet::EMPTY };
        for symbol in sets[three[1]].iter() {
            let [back, on] = [three[0], three[2]].map(|cell| sets[cell] & self.partners[usize::from(symbol)]);
            let (back, on) = (back - taken(on), on - taken(back));
            if !back.is_empty() && !on.is_empty() {
                kept = [kept[0] | back, kept[1] | SymbolSet::of(symbol), kept[2] | on];
            }
        }
        [sets[three[0]], sets[three[1]], sets[three[2]]] = kept;
    }

    /// The low and the high symbols, if every step must go from one kind to the other.
    fn sides(&self, all: SymbolSet) -> Option<[SymbolSet; 2]> {
        let (low, high) = (self.partners[usize::from(all.last()?)], self.partners[0]);
        (low & high).is_empty().then_some([low, high])
    }
}

impl Logic for Whisper {
    fn prune(&self, cells: &[Cell], _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        *work += 3 * cells.len() as u64;
        if let [first, second] = *cells {
            sets[second] &= self.partners_of(sets[first]);
            sets[first] &= self.partners_of(sets[second]);
        }
        let threes = 0..self.is_flanked.len();
        threes.clone().chain(threes.rev().skip(1)).for_each(|at| self.prune_three(at, cells, sets));
        true
    }

    fn reason(&self, scene: &Scene) -> String {
        let (all, cells) = (scene.grid.symbols().all(), scene.cells);
        let lost = scene.losers().fold(SymbolSet::EMPTY, |lost, cell| lost | scene.lost(cell));
        let with_partners = |count| all.iter().filter(move |&symbol| self.partners[usize::from(symbol)].len() == count);
        let mut ideas = Vec::new();
        let lonely = with_partners(0).collect::<SymbolSet>() & lost;
        if !lonely.is_empty() {
            ideas.push(format!("Nothing is that far from {}, which is never on the line.", either(lonely)));
        }
        if let Some([low, high]) = self.sides(all) {
            let is_within = |cell: Cell, side: SymbolSet| (scene.before[cell] - lonely - side).is_empty();
            let known = cells.iter().find(|&&cell| is_within(cell, low) || is_within(cell, high));
            let turns = |cell: Cell| [low, high].iter().all(|&side| !(scene.before[cell] & side).is_empty());
            if let Some(&cell) = known.filter(|_| scene.losers().any(turns)) {
                let side = if is_within(cell, low) { "low" } else { "high" };
                let (low, high, cell) = (Scene::token(low.last()), Scene::token(high.first()), scene.cell(cell));
                ideas.push(format!(
                    "The line alternates between low ({low} or less) and high ({high} or more), and {cell} is {side}."
                ));
            }
        }
        let fussy: SymbolSet = with_partners(1).collect();
        let squeezed = |at: &usize| self.is_flanked[*at] && !(scene.lost(cells[at + 1]) & fussy).is_empty();
        if let Some(at) = (0..self.is_flanked.len()).find(squeezed) {
            let fussy = either(scene.lost(cells[at + 1]) & fussy);
            ideas.push(format!(
                "Only one value can stand next to {fussy}, so that cannot lie between two cells that see each other."
            ));
        }
        let stranded = |(&cell, &beside): (&Cell, &Cell)| {
            let lost = (scene.lost(cell) - lonely) - self.partners_of(scene.before[beside]);
            let (cell, held, beside) = (scene.cell(cell), either(scene.before[beside]), scene.cell(beside));
            (!lost.is_empty()).then(|| format!("As {beside} is {held}, it is too close to {} in {cell}.", either(lost)))
        };
        let steps = cells.iter().zip(&cells[1..]);
        ideas.extend(steps.clone().chain(steps.map(|(one, other)| (other, one))).find_map(stranded));
        if ideas.is_empty() {
            ideas.push("The two neighbours of a cell need different partners for it where they see each other.".into());
        }
        format!("Neighbours on {} differ by at least {}. {}", scene.name, self.gap, ideas.join(" "))
    }
}
