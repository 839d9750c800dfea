//! A whisper line: neighbours on it are far apart in value. German whispers differ by 5 on a 9x9, and Dutch by 4.

use super::kit::{self, Idea, Logic, Scene, either};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType, Numbers};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub static WHISPERS: ClueType = ClueType {
    id: "whispers",
    title: Key("clue-whispers-title"),
    one: Key("clue-whispers-one"),
    many: Key("clue-whispers-many"),
    technique: ("whispers", Key("clue-technique-whispers")),
    sentence: |grid, clue| match clue.numbers.first() {
        None => msg!("clue-whispers-rule", gap = clue.number(grid.size())),
        Some(gap) => msg!("clue-whispers-rule-marked", gap),
    },
    numbers: Numbers::Setting(Key("clue-number-least-difference"), |size| size.div_ceil(2) as i32),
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
        refuse!("whispers-gap-out-of-range", span, gap);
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

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        (self.never(scene))
            .or_else(|| self.highs_and_lows(scene))
            .or_else(|| self.beside(scene, true))
            .or_else(|| self.one_partner(scene))
            .or_else(|| self.beside(scene, false))
            .or_else(|| self.two_partners(scene))
    }
}

impl Whisper {
    fn with_partners(&self, scene: &Scene, count: usize) -> SymbolSet {
        scene.all().iter().filter(|&symbol| self.partners[usize::from(symbol)].len() == count).collect()
    }

    fn never(&self, scene: &Scene) -> Option<Idea> {
        let (lonely, gap) = (self.with_partners(scene, 0), self.gap);
        let idea = scene.without(scene.cells, lonely)?;
        let text = msg!("whispers-never", values = either(lonely), gap);
        Some(idea.because(text, Vec::new()).shared_by(msg!("whispers-lines")))
    }

    fn highs_and_lows(&self, scene: &Scene) -> Option<Idea> {
        let (sides, cells) = (self.sides(scene.all())?, scene.cells);
        let side_of = |cell: Cell| sides.iter().position(|&side| (scene.before[cell] - side).is_empty());
        let (known, side) = scene.narrowest(cells).into_iter().find_map(|cell| Some((cell, side_of(cell)?)))?;
        let place = |cell: Cell| cells.iter().position(|&other| other == cell).unwrap_or(0);
        let turn = |cell: Cell| (side + place(cell) + place(known)) % 2;
        let idea = scene.keeping(cells, |cell| sides[turn(cell)])?;
        // Next door, the known cell says more than its side does.
        idea.cells().iter().find(|&&cell| place(cell).abs_diff(place(known)) > 1)?;
        let (low, high, name) = (Scene::token(sides[0].last()), Scene::token(sides[1].first()), scene.cell(known));
        let rule = msg!("whispers-alternates", low, high);
        let text = if side == 0 {
            Text::sentences([rule.clone(), msg!("whispers-is-low", name)])
        } else {
            Text::sentences([rule.clone(), msg!("whispers-is-high", name)])
        };
        let (lows, highs): (Vec<Cell>, Vec<Cell>) = idea.cells().into_iter().partition(|&cell| turn(cell) == 0);
        let conclusion = match (scene.listed(&lows), scene.listed(&highs)) {
            (cells, _) if highs.is_empty() => msg!("whispers-so-low", cells),
            (_, cells) if lows.is_empty() => msg!("whispers-so-high", cells),
            (lows, highs) => msg!("whispers-so-both", lows, highs),
        };
        Some(idea.because(text, scene.whole(&[known])).so(conclusion))
    }

    /// What is too close to every candidate of a neighbour.
    fn beside(&self, scene: &Scene, must_be_settled: bool) -> Option<Idea> {
        let cells = scene.narrowest(scene.cells);
        cells.into_iter().filter(|&cell| !must_be_settled || scene.is_settled(cell)).find_map(|cell| {
            let steps = scene.cells.windows(2).filter(|step| step.contains(&cell));
            let around = Vec::from_iter(steps.flatten().copied().filter(|&other| other != cell));
            let idea = scene.only(&around, self.partners_of(scene.before[cell]))?;
            let text = msg!("whispers-neighbours", cell = scene.cell(cell), held = scene.held(cell), gap = self.gap);
            Some(idea.because(text, scene.whole(&[cell])))
        })
    }

    fn one_partner(&self, scene: &Scene) -> Option<Idea> {
        let fussy = self.with_partners(scene, 1);
        let flanked = (0..self.is_flanked.len()).filter(|&at| self.is_flanked[at]).map(|at| scene.cells[at + 1]);
        let idea = scene.without(&Vec::from_iter(flanked), fussy)?;
        let pair = |symbol: Symbol| {
            msg!(
                "whispers-only-partner",
                partner = either(self.partners[usize::from(symbol)]),
                value = Scene::token(Some(symbol))
            )
        };
        let text = msg!("whispers-one-partner", pairs = Text::all(fussy.iter().map(pair)));
        Some(idea.because(text, Vec::new()).shared_by(msg!("whispers-lines")))
    }

    fn two_partners(&self, scene: &Scene) -> Option<Idea> {
        scene.cells.windows(3).enumerate().find_map(|(at, three)| {
            let mut sets = scene.before.to_vec();
            self.prune_three(at, scene.cells, &mut sets);
            let cell = [three[1], three[0], three[2]].into_iter().find(|&cell| sets[cell] != scene.before[cell])?;
            let idea = scene.only(&[cell], sets[cell])?;
            let (ends, lost) = (scene.listed(&[three[0], three[2]]), either(idea.lost()));
            let text =
                msg!("whispers-two-partners", ends, middle = scene.cell(three[1]), lost, cell = scene.cell(cell));
            let others = Vec::from_iter(three.iter().copied().filter(|&other| other != cell));
            Some(idea.because(text, scene.whole(&others)))
        })
    }
}
