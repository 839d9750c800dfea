//! Tells a combined sum: the houses, the clues, what they leave, and what that rules out.

use super::Shortcut;
use super::bounds::{Bound, Group, worth};
use super::ledger::{Ledger, Source};
use crate::engine::grid::Cell;
use crate::engine::grid::techniques::deduction::Pattern;
use crate::engine::grid::techniques::walkthrough::{Walkthrough, number};
use crate::engine::step::{Mark, Role, symbol_token};
use crate::engine::text::{Join, Text};

/// More clues than this are marked, and not written out.
const MOST_WRITTEN: usize = 3;

pub enum Reason {
    Candidates,
    Bound(Bound),
}

pub struct Combined {
    pub ledger: Ledger,
    pub reason: Reason,
}

/// As in "r1c1 + 2×r1c2 = r3c3 + 4".
fn equation(walk: &Walkthrough, terms: &[(Cell, i64)], total: i64) -> String {
    let flip = if terms.iter().all(|term| term.1 < 0) { -1 } else { 1 };
    let side = |sign: i64| {
        let written =
            terms.iter().filter(|term| term.1.signum() == sign * flip).map(|&(cell, weight)| match weight.abs() {
                1 => walk.scan.grid.cell_name(cell).to_string(),
                times => format!("{times}×{}", walk.scan.grid.cell_name(cell)),
            });
        written.collect::<Vec<_>>().join(" + ")
    };
    match (side(1), side(-1), flip * total) {
        (left, right, total) if right.is_empty() => format!("{left} = {total}"),
        (left, right, 0) => format!("{left} = {right}"),
        (left, right, total @ 1..) => format!("{left} = {right} + {total}"),
        (left, right, total) => format!("{left} + {} = {right}", -total),
    }
}

fn limit(walk: &Walkthrough, Group { cells, weight, extreme }: &Group) -> Text {
    let (names, least) = (walk.cells(cells, Join::And), *weight > 0);
    let sum = Vec::from_iter(extreme.iter().map(|symbol| symbol_token(symbol).to_string())).join("+");
    match cells.len() {
        1 => msg!("combined-limit-cell", least, cell = names, value = sum),
        _ => msg!("combined-limit-cells", least, cells = names, sum, total = worth(walk.scan, *extreme)),
    }
}

impl Shortcut {
    /// As in "the sums of row 1 and its clues give r1c1 + r1c2 = 9".
    pub(in crate::engine::grid::techniques) fn claim(&self, walk: &Walkthrough) -> Text {
        let (grid, Ledger { parts, used, .. }) = (walk.scan.grid, &self.ledger);
        let (mut houses, mut clues) = (Vec::new(), Vec::new());
        for &(part, _) in used {
            match parts.list[part].source {
                Source::House(house) => houses.push(walk.house(house)),
                Source::Clue(clue) => clues.push(grid.constraints()[clue].name(grid)),
            }
        }
        clues.dedup();
        if clues.len() > 2 && !houses.is_empty() {
            clues = vec![msg!("combined-clues-there")];
        }
        let sources = Text::all(houses.into_iter().chain(clues));
        msg!("combined-claim", sources, equation = equation(walk, &self.ledger.terms(), self.total))
    }
}

impl Combined {
    fn tell_houses(&self, walk: &mut Walkthrough) {
        let (Ledger { parts, used, .. }, each) = (&self.ledger, walk.scan.grid.house_sum());
        let with_sign = |sign: i64| -> Vec<usize> {
            let sources = used.iter().filter(|used| used.1 == sign).map(|used| parts.list[used.0].source);
            sources.filter_map(|source| if let Source::House(house) = source { Some(house) } else { None }).collect()
        };
        let mut sides = [with_sign(1), with_sign(-1)];
        sides.sort_by_key(|houses| std::cmp::Reverse(houses.len()));
        let [added, taken] = sides;
        if added.is_empty() {
            return;
        }
        walk.look_in(&added);
        walk.tint(&added);
        let mut sentences = vec![match added.len() {
            1 => msg!("combined-house", house = walk.houses(&added), total = each),
            count => msg!("combined-houses", houses = walk.houses(&added), each, total = each * count as i64),
        }];
        if !taken.is_empty() {
            sentences.push(msg!("combined-take-away", total = each * taken.len() as i64, houses = walk.houses(&taken)));
        }
        walk.say(Text::sentences(sentences));
    }

    fn tell_clues(&self, walk: &mut Walkthrough, clues: &[(usize, usize)]) {
        let (grid, parts) = (walk.scan.grid, &self.ledger.parts.list);
        let mut sentences = Vec::new();
        for &(clue, part) in clues {
            let sum = &parts[part].whole;
            walk.outline(&sum.terms.iter().map(|term| term.0).collect::<Vec<_>>(), Role::Contrast);
            let clue = grid.constraints()[clue].name(grid);
            sentences.push(msg!("combined-by-clue", clue, equation = equation(walk, &sum.terms, sum.total)));
        }
        if clues.len() > MOST_WRITTEN {
            let mut names: Vec<Text> = clues.iter().map(|clue| grid.constraints()[clue.0].name(grid)).collect();
            names.dedup();
            sentences = vec![match names.len() {
                ..=6 => msg!("combined-more", clues = Text::all(names)),
                count => msg!("combined-more-marked", count = number(count)),
            }];
        }
        walk.say(Text::sentences(sentences));
    }
}

impl Pattern for Combined {
    fn explain(&self, walk: &mut Walkthrough) {
        let (Ledger { parts, used, total, .. }, terms) = (&self.ledger, self.ledger.terms());
        let clue_of = |&(part, _): &(usize, i64)| match parts.list[part].source {
            Source::Clue(clue) => Some((clue, part)),
            Source::House(_) => None,
        };
        let clues: Vec<(usize, usize)> = used.iter().filter_map(clue_of).collect();
        walk.look_at_clue(clues[0].0);
        walk.marks.clear();
        self.tell_houses(walk);
        self.tell_clues(walk, &clues);

        let cells: Vec<Cell> = terms.iter().map(|term| term.0).collect();
        walk.marks.retain(|mark| !matches!(*mark, Mark::Cell(cell, Role::Contrast) if cells.contains(&cell)));
        walk.outline(&cells, Role::Pattern);
        let has_values =
            used.iter().map(|used| &parts.list[used.0]).any(|part| part.open.len() < part.whole.terms.len());
        let equation = equation(walk, &terms, *total);
        let summary = match (used.len(), has_values) {
            (1, false) => msg!("combined-sum", equation),
            (1, true) => msg!("combined-sum-known", equation),
            (_, false) => msg!("combined-cancel", equation),
            (_, true) => msg!("combined-cancel-known", equation),
        };
        let Reason::Bound(bound) = &self.reason else {
            walk.show(&cells, walk.scan.grid.symbols().all(), Role::Pattern);
            return walk.conclude_briefly(Text::sentences([summary, msg!("combined-misfits")]));
        };
        if used.len() > 1 || has_values {
            walk.say(&summary);
        }
        walk.say(Text::sentences(bound.groups.iter().map(|group| limit(walk, group))));
        let is_own = cells.contains(&walk.deduction.eliminate[0].0);
        walk.conclude_briefly(match (bound.spare, is_own) {
            (0, true) => msg!("combined-tight"),
            (0, false) => msg!("combined-tight-needed"),
            (spare, true) => msg!("combined-spare", spare),
            (spare, false) => msg!("combined-spare-needed", spare),
        });
    }
}
