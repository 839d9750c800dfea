//! Palindromes and clones: cells that hold the same value in pairs.

use super::kit::{self, Idea, Logic, Scene};
use super::look::{Ends, Hue, Look, Stroke};
use super::{Clue, ClueType, Shape};
use crate::engine::error::Result;
use crate::engine::grid::constraints::equation::Sum;
use crate::engine::grid::{Cell, Grid, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub static PALINDROME: ClueType = ClueType {
    id: "palindrome",
    title: Key("clue-palindrome-title"),
    one: Key("clue-palindrome-one"),
    many: Key("clue-palindrome-many"),
    technique: ("palindrome", Key("clue-technique-palindrome")),
    sentence: |_, _| msg!("clue-palindrome-rule"),
    lengths: [&[3, 4, 5, 5], &[4, 5, 6, 7, 7, 9]],
    fpuzzles: &["palindrome"],
    look: Look::Line(Hue::Grey, Stroke::Dashed, Ends::Bare),
    build: |grid, clue| {
        let pairs = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
        build(grid, clue, pairs, |cells| msg!("palindrome-equal", cells))
    },
    #[cfg(test)]
    meaning: |line| line.held.iter().eq(line.held.iter().rev()),
    ..ClueType::LINE
};

pub static CLONE: ClueType = ClueType {
    id: "clone",
    title: Key("clue-clone-title"),
    one: Key("clue-clone-one"),
    many: Key("clue-clone-many"),
    technique: ("clone", Key("clue-technique-clone")),
    sentence: |_, _| msg!("clue-clone-rule"),
    shape: Shape::Copies,
    fewest: 1,
    fpuzzles: &["clone"],
    look: Look::Copies,
    build: |grid, clue| build(grid, clue, clue.cells.iter().zip(&clue.others), |cells| msg!("clone-equal", cells)),
    #[cfg(test)]
    meaning: |clone| clone.held == clone.of(&clone.clue.others),
    ..ClueType::LINE
};

fn build<'a>(
    grid: &mut Grid,
    clue: &Clue,
    pairs: impl Iterator<Item = (&'a Cell, &'a Cell)>,
    why: fn(Text) -> Text,
) -> Result<()> {
    for (&one, &other) in pairs.filter(|(one, other)| one != other) {
        kit::add_at(grid, clue, vec![one, other], Equal { unshared: kit::unshared(grid, one, other), why });
    }
    Ok(())
}

struct Equal {
    unshared: SymbolSet,
    why: fn(Text) -> Text,
}

impl Logic for Equal {
    fn prune(&self, cells: &[Cell], _: &Symbols, sets: &mut [SymbolSet], _: &mut u64) -> bool {
        let shared = (sets[cells[0]] & sets[cells[1]]) - self.unshared;
        cells.iter().for_each(|&cell| sets[cell] = shared);
        true
    }

    fn sums(&self, cells: &[Cell], _: &Symbols, _: &[SymbolSet]) -> Vec<Sum> {
        vec![Sum::balancing(&cells[..1], &cells[1..])]
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let shared = (scene.before[scene.cells[0]] & scene.before[scene.cells[1]]) - self.unshared;
        let equal = (self.why)(scene.listed(scene.cells));
        let idea = scene.only(scene.cells, shared)?;
        let text = match scene.cells.iter().find(|&&cell| scene.before[cell] == shared) {
            Some(&cell) => Text::sentences([equal, scene.state(cell)]),
            None => Text::sentences([equal, msg!("copies-share")]),
        };
        Some(idea.because(text, scene.showing(scene.cells, shared)))
    }
}
