//! Links that pass through clues. Each leads from what is known of one cell to what follows for another, and rests on
//! nothing else.

use std::collections::BTreeMap;

use super::probe::{Narrowed, Probe};
use crate::engine::grid::techniques::Scan;
use crate::engine::grid::techniques::walkthrough::{Walkthrough, value, values};
use crate::engine::grid::{Cell, SymbolSet};
use crate::engine::step::{Mark, Role};
use crate::engine::text::{Join, Text};

#[derive(Clone, Copy, PartialEq)]
pub enum Via {
    Sight,
    /// The house has one place left for a value.
    House(usize),
    Clue(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Link {
    pub via: Via,
    pub to: Narrowed,
}

/// The links are worked out as chains come to them.
pub struct Web<'a> {
    pub probe: Probe<'a>,
    ids: BTreeMap<Narrowed, usize>,
    nodes: Vec<Node>,
    /// What the last walk came to, nearest first: a node, and the index here and the link that led to it.
    reached: Vec<(usize, usize, Via)>,
    walks: usize,
}

struct Node {
    known: Narrowed,
    links: Option<Vec<(usize, Via)>>,
    last_walk: usize,
}

impl<'a> Web<'a> {
    pub fn new(scan: &'a Scan) -> Self {
        Self { probe: Probe::new(scan), ids: BTreeMap::new(), nodes: Vec::new(), reached: Vec::new(), walks: 0 }
    }

    fn id(&mut self, known: Narrowed) -> usize {
        *self.ids.entry(known).or_insert_with(|| {
            self.nodes.push(Node { known, links: None, last_walk: 0 });
            self.nodes.len() - 1
        })
    }

    fn links_from(&mut self, (cell, set): Narrowed) -> Vec<(usize, Via)> {
        let (scan, mut links) = (self.probe.scan, Vec::new());
        for symbol in ((scan.open(cell) - set) & scan.singular()).iter() {
            for &house in scan.grid.houses_of(cell) {
                if let Some([one, other]) = scan.strong_link(house, symbol) {
                    links.push(((if one == cell { other } else { one }, SymbolSet::of(symbol)), Via::House(house)));
                }
            }
        }
        let mut clues = scan.grid.constraints_of(cell).to_vec();
        if let Some(symbol) = set.only() {
            let seen = *scan.holders(symbol) & *scan.clashing((cell, symbol));
            links.extend(seen.iter().map(|other| ((other, scan.open(other) - set), Via::Sight)));
            for house in scan.full_houses().filter(|_| scan.singular().contains(symbol)) {
                let mut left = scan.places(house, symbol).filter(|&other| !seen.contains(other));
                if let (Some(only), None) = (left.next(), left.next()) {
                    links.push(((only, set), Via::House(house)));
                }
            }
            clues = self.probe.clues_near((cell, symbol));
        }
        for clue in clues {
            let narrowed = self.probe.effect(clue, (cell, set)).map(|effect| effect.narrowed).unwrap_or_default();
            links.extend(narrowed.into_iter().map(|to| (to, Via::Clue(clue))));
        }
        links.retain(|&(to, _)| to.0 != cell && !to.1.is_empty());
        links.into_iter().map(|(to, via)| (self.id(to), via)).collect()
    }

    /// For each cell, the symbols that some chain of at most `depth` links from `start` rules out.
    pub fn ruled_out(&mut self, start: Narrowed, depth: usize) -> Vec<SymbolSet> {
        let (scan, first) = (self.probe.scan, self.id(start));
        self.walks += 1;
        self.nodes[first].last_walk = self.walks;
        self.reached.clear();
        self.reached.push((first, 0, Via::Sight));
        let mut followed = 0;
        for _ in 0..depth {
            let level = followed..self.reached.len();
            followed = level.end;
            for from in level {
                let node = self.reached[from].0;
                let links = self.nodes[node].links.take().unwrap_or_else(|| self.links_from(self.nodes[node].known));
                for &(to, via) in &links {
                    if std::mem::replace(&mut self.nodes[to].last_walk, self.walks) != self.walks {
                        self.reached.push((to, from, via));
                    }
                }
                self.probe.tries += 1 + links.len() as u64 / 4;
                self.nodes[node].links = Some(links);
            }
        }
        let mut gone = vec![SymbolSet::EMPTY; scan.grid.area()];
        for &(node, ..) in &self.reached {
            let (cell, left) = self.nodes[node].known;
            gone[cell] |= scan.open(cell) - left;
        }
        gone
    }

    /// The shortest chain of the last walk that takes any of the symbols from the cell.
    pub fn chain_to(&self, cell: Cell, symbols: SymbolSet) -> Option<Vec<Link>> {
        let known = |index: usize| self.nodes[self.reached[index].0].known;
        let is_end = |&index: &usize| known(index).0 == cell && !(symbols - known(index).1).is_empty();
        let end = (0..self.reached.len()).find(is_end)?;
        let back = std::iter::successors(Some(end), |&index| Some(self.reached[index].1)).take_while(|&at| at > 0);
        let mut chain: Vec<Link> = back.map(|index| Link { via: self.reached[index].2, to: known(index) }).collect();
        chain.reverse();
        Some(chain)
    }
}

/// Picks out what is left in a cell, or what has gone if that is less. Gives one of the candidates that it picked.
pub fn draw(walk: &mut Walkthrough, (cell, left): Narrowed) -> (Cell, u8) {
    let lost = walk.scan.open(cell) - left;
    let (shown, role) = if left.len() <= lost.len() { (left, Role::Pattern) } else { (lost, Role::Contrast) };
    shown.iter().for_each(|symbol| walk.pick_out((cell, symbol), role));
    (cell, shown.first().unwrap_or_default())
}

/// Draws the link, and says it as a sentence.
pub fn narrate(walk: &mut Walkthrough, from: Narrowed, Link { via, to }: Link) -> Text {
    let (grid, state, ends) = (walk.scan.grid, walk.state(to), [from, to].map(|end| draw(walk, end)));
    walk.mark(Mark::Arrow { from: ends[0], to: ends[1], strong: to.1.contains(ends[1].1) });
    match via {
        Via::Sight => msg!("cases-link-sight", state),
        Via::House(house) => {
            msg!("cases-link-house", house = walk.house(house), value = value(ends[1].1), cell = walk.cell(to.0))
        }
        Via::Clue(clue) => {
            let clue = &grid.constraints()[clue];
            walk.outline(clue.cells(), Role::Area);
            if clue.cells().contains(&to.0) {
                msg!("cases-link-clue", clue = clue.name(grid), state)
            } else {
                let held = values(walk.scan.open(to.0) - to.1, Join::And);
                msg!("cases-link-held", clue = clue.name(grid), values = held, state)
            }
        }
    }
}
