//! The law of leftovers: some lines hold the same values as that many other houses, so where the two areas differ, the
//! cells left over on each side hold the same values.

use crate::engine::budget::Budget;
use crate::engine::grid::spec::Blocks;
use crate::engine::grid::techniques::deduction::Pattern;
use crate::engine::grid::techniques::finder::can_go_on;
use crate::engine::grid::techniques::walkthrough::{Walkthrough, number, value, values};
use crate::engine::grid::techniques::{Candidate, Deduction, Scan, Technique};
use crate::engine::grid::{Cell, CellSet, HouseKind, Symbol, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::Join;

/// The most cells on one side that a person will compare.
const MOST_LEFT_OVER: usize = 8;

pub fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let (grid, houses) = (scan.grid, scan.grid.houses());
    let is_jigsaw = matches!(grid.spec().blocks, Blocks::Jigsaw(_));
    // Rectangles leave over nothing that pointing and claiming do not show.
    for kind in [HouseKind::Group].into_iter().chain(is_jigsaw.then_some(HouseKind::Block)) {
        let pieces: Vec<usize> = scan.full_houses().filter(|&house| houses[house].kind == kind).collect();
        if pieces.is_empty() {
            continue;
        }
        for lines in grid.line_regions(1, grid.size() - 1) {
            if !can_go_on(budget, pieces.len() * grid.size(), found) {
                return;
            }
            let area = lines.iter().fold(CellSet::EMPTY, |area, &line| area | houses[line].set);
            let mut nearest = pieces.clone();
            nearest.sort_by_key(|&piece| (houses[piece].set - area).len());
            nearest.truncate(lines.len());
            nearest.sort_unstable();
            let other = nearest.iter().fold(CellSet::EMPTY, |area, &piece| area | houses[piece].set);
            let sides = [area - other, other - area].map(|side| side.iter().collect::<Vec<Cell>>());
            let size = sides[0].len();
            if other.len() == lines.len() * grid.size() && size == sides[1].len() && size <= MOST_LEFT_OVER {
                for (from, eliminate, place) in (0..2).flat_map(|from| compare(scan, &sides, from)) {
                    let pattern =
                        Box::new(Leftovers { houses: [lines.clone(), nearest.clone()], sides: sides.clone(), from });
                    let deduction = match place {
                        Some(candidate) => Deduction::placing(technique, candidate, pattern),
                        None => Deduction::removing(technique, eliminate, pattern),
                    };
                    found.push(deduction.rated(technique.rating(), size));
                }
            }
        }
    }
}

fn placed(scan: &Scan, cells: &[Cell], symbol: Symbol) -> usize {
    cells.iter().filter(|&&cell| scan.candidates.entries()[cell] == Some(symbol)).count()
}

/// What one side says of the other: the values that it has no room for, and those that it needs there.
fn compare(scan: &Scan, sides: &[Vec<Cell>; 2], from: usize) -> Vec<(usize, Vec<Candidate>, Option<Candidate>)> {
    let (own, other, mut results) = (&sides[from], &sides[1 - from], Vec::new());
    let possible = |symbol: Symbol| own.iter().filter(|&&cell| scan.candidates.sets()[cell].contains(symbol)).count();
    let all = scan.grid.symbols().all();
    let spent: SymbolSet = all.iter().filter(|&symbol| possible(symbol) == placed(scan, other, symbol)).collect();
    results.push((from, scan.among(other, spent), None));
    for symbol in
        (all & scan.singular()).iter().filter(|&symbol| placed(scan, own, symbol) > placed(scan, other, symbol))
    {
        match scan.among(other, SymbolSet::of(symbol))[..] {
            [] => {}
            [only] => results.push((from, Vec::new(), Some(only))),
            ref places => {
                let seers = scan.seeing(symbol, places.iter().map(|place| place.0));
                results.push((from, seers.iter().map(|cell| (cell, symbol)).collect(), None));
            }
        }
    }
    results.retain(|result| !result.1.is_empty() || result.2.is_some());
    results
}

struct Leftovers {
    houses: [Vec<usize>; 2],
    sides: [Vec<Cell>; 2],
    /// The side that the argument starts from.
    from: usize,
}

impl Pattern for Leftovers {
    fn explain(&self, walk: &mut Walkthrough) {
        let ([lines, pieces], Deduction { place, eliminate, .. }) = (&self.houses, walk.deduction);
        let (own, other) = (&self.sides[self.from], &self.sides[1 - self.from]);
        walk.look_in(lines);
        walk.tint(lines);
        walk.say(msg!(
            "leftovers-same",
            lines = walk.houses(lines),
            houses = walk.houses(pieces),
            sets = number(lines.len())
        ));
        walk.outline(own, Role::Pattern);
        walk.outline(other, Role::Contrast);
        let [first, second] = [own, other].map(|side| walk.cells(side, Join::And));
        walk.say(msg!("leftovers-match", first, second));
        let (cell, symbol) = place.first().or(eliminate.first()).copied().unwrap_or_default();
        walk.conclude(
            if place.is_empty()
                && other.contains(&cell)
                && placed(walk.scan, own, symbol) <= placed(walk.scan, other, symbol)
            {
                let spent = values(eliminate.iter().map(|candidate| candidate.1).collect(), Join::Or);
                msg!("leftovers-spent", values = spent)
            } else {
                let places: Vec<Cell> =
                    walk.scan.among(other, SymbolSet::of(symbol)).iter().map(|place| place.0).collect();
                msg!("leftovers-held", value = value(symbol), cells = walk.cells(&places, Join::Or))
            },
        );
    }
}
