//! A skyscraper clue: how many values of its row or column are larger than all that are nearer.

use super::kit::{self, Idea, Logic, Scene, either, number};
use super::look::{Badge, Look, Twin};
use super::{Clue, ClueType, Numbers, Shape};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::{Cell, Grid, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub static SKYSCRAPER: ClueType = ClueType {
    id: "skyscraper",
    title: Key("clue-skyscraper-title"),
    one: Key("clue-skyscraper-one"),
    many: Key("clue-skyscraper-many"),
    technique: ("skyscraper-count", Key("clue-technique-skyscraper-count")),
    sentence: |_, _| msg!("clue-skyscraper-rule"),
    shape: Shape::Outside { diagonal: false },
    numbers: Numbers::One(Key("clue-number-count"), |held| {
        (0..held.len()).filter(|&at| held[..at].iter().all(|&nearer| nearer < held[at])).count() as i32
    }),
    fpuzzles: &["skyscraper"],
    twin: Some(Twin { of: "Skyscraper", colour: "#000000", called: "black" }),
    look: Look::Outside(Badge::Square),
    build,
    #[cfg(test)]
    meaning: |row| {
        let mut tallest: Vec<_> = (1..=row.held.len()).map(|count| row.held[..count].iter().max()).collect();
        tallest.dedup();
        tallest.len() as i64 == row.number
    },
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    kit::check_no_repeats(grid, clue)?;
    let (size, seen) = (grid.size(), clue.number(grid.size()));
    if !(1..=size as i32).contains(&seen) {
        refuse!("skyscraper-count-out-of-range", size, seen);
    }
    kit::add(grid, clue, Skyscraper { seen: seen as usize });
    Ok(())
}

struct Skyscraper {
    seen: usize,
}

impl Logic for Skyscraper {
    /// Walks the row by the height so far, which is the tallest symbol plus one, with a bit for each count seen so far.
    fn prune(&self, cells: &[Cell], _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        let size = cells.len();
        *work += (size * size * size / 8) as u64;
        // A step from a height, by a symbol: the new height, and 1 if it is seen. So many cells need so many symbols.
        let step = |at: usize, height: usize, symbol: u8| {
            let own = usize::from(symbol) + 1;
            (own != height && own.max(height) > at).then(|| (own.max(height), u32::from(own > height)))
        };
        let mut reached = vec![0_u32; (size + 1) * (size + 1)];
        let index = |at: usize, height: usize| at * (size + 1) + height;
        reached[0] = 1;
        for (at, &cell) in cells.iter().enumerate() {
            for height in at..=size {
                for (next, seen) in sets[cell].iter().filter_map(|symbol| step(at, height, symbol)) {
                    reached[index(at + 1, next)] |= reached[index(at, height)] << seen;
                }
            }
        }
        reached[index(size, size)] &= 1 << self.seen;
        for (at, &cell) in cells.iter().enumerate().rev() {
            let mut kept = SymbolSet::EMPTY;
            for height in at..=size {
                let mut useful = 0;
                for symbol in sets[cell].iter() {
                    let Some((next, seen)) = step(at, height, symbol) else { continue };
                    let counts = reached[index(at, height)] & reached[index(at + 1, next)] >> seen;
                    useful |= counts;
                    kept.0 |= u32::from(counts != 0) << symbol;
                }
                reached[index(at, height)] = useful;
            }
            sets[cell] = kept;
        }
        true
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let (cells, seen, tallest) = (scene.cells, number(self.seen), scene.all().last()?);
        if self.seen == 1 {
            let text = msg!("skyscraper-count-one", value = Scene::token(Some(tallest)));
            return Some(scene.only(&cells[..1], SymbolSet::of(tallest))?.because(text, Vec::new()));
        }
        let near = &cells[..self.seen - 1];
        let room = |cell: Cell| {
            SymbolSet::below(cells.len() + 1 - self.seen + near.iter().position(|&other| other == cell).unwrap_or(0))
        };
        if let Some(idea) = scene.keeping(near, room) {
            let text = msg!("skyscraper-count-room", seen);
            let claim = |cell: Cell| {
                msg!("idea-claim-at-most", count = 1, names = scene.cell(cell), value = Scene::token(room(cell).last()))
            };
            let conclusion = match idea.cells()[..] {
                [first, _, _, .., last] => scene.so_on([first, last].map(|cell| (cell, room(cell))), false),
                ref cells => msg!("idea-so", claims = Text::all(cells.iter().map(|&cell| claim(cell)))),
            };
            return Some(idea.because(text, near.iter().map(|&cell| (cell, room(cell))).collect()).so(conclusion));
        }
        scene.one_cell(|cell, lost| {
            let (lost, cell) = (either(lost), scene.cell(cell));
            msg!("skyscraper-count-no-way", lost, cell, seen)
        })
    }
}
