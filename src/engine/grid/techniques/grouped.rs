//! Grouped chains: alternating inference chains whose links may end on several cells.
//!
//! A node says that a value is in one of some cells: one cell, where two houses cross, or in an almost locked set.

use std::collections::BTreeMap;

use super::deduction::Pattern;
use super::finder::can_go_on;
use super::links::length_rating;
use super::walkthrough::{Walkthrough, value};
use super::{Candidate, Deduction, Scan, Technique, als};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, CellSet, Symbol, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::{Join, Text};

/// The nodes in a chain.
const LENGTHS: std::ops::RangeInclusive<usize> = 4..=18;
/// What a chain through an almost locked set adds to the rating, in tenths.
const THROUGH_A_SET: u8 = 5;
/// Past this many, the nodes so far have to do. A 9x9 grid has far fewer.
const MOST_NODES: usize = 4000;

/// Why two nodes cannot both be false.
#[derive(Clone)]
enum Bond {
    Cell,
    House(usize),
    Set(Vec<Cell>),
}

#[derive(Clone)]
struct Node {
    symbol: Symbol,
    cells: Vec<Cell>,
}

struct Graph<'a> {
    scan: &'a Scan<'a>,
    /// The candidates come first.
    nodes: Vec<Node>,
    index: BTreeMap<(Symbol, Vec<Cell>), usize>,
    bonds: Vec<Bond>,
    /// For each node, those that are true if it is false, each with its bond.
    strong: Vec<Vec<(usize, usize)>>,
    /// For each node, those that are false if it is true.
    weak: Vec<Vec<usize>>,
    candidates: usize,
}

impl<'a> Graph<'a> {
    fn new(scan: &'a Scan<'a>) -> Self {
        let (nodes, bonds, strong, weak) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut graph = Self { scan, nodes, index: BTreeMap::new(), bonds, strong, weak, candidates: 0 };
        for (cell, symbol) in scan.among(scan.grid.cells(), scan.singular()) {
            graph.node(symbol, vec![cell]);
        }
        graph.candidates = graph.nodes.len();
        graph
    }

    fn node(&mut self, symbol: Symbol, mut cells: Vec<Cell>) -> usize {
        cells.sort_unstable();
        *self.index.entry((symbol, cells)).or_insert_with_key(|(_, cells)| {
            self.nodes.push(Node { symbol, cells: cells.clone() });
            self.strong.push(Vec::new());
            self.nodes.len() - 1
        })
    }

    /// At most one of the nodes is false.
    fn bind(&mut self, nodes: &[usize], bond: Bond) {
        for &from in nodes {
            self.strong[from].extend(nodes.iter().filter(|&&to| to != from).map(|&to| (to, self.bonds.len())));
        }
        self.bonds.push(bond);
    }

    fn bind_set(&mut self, cells: &[Cell], bond: Bond) {
        let scan = self.scan;
        let places = |symbol| cells.iter().copied().filter(|&cell| scan.open(cell).contains(symbol)).collect();
        let nodes = Vec::from_iter(scan.held_by(cells).iter().map(|symbol| self.node(symbol, places(symbol))));
        self.bind(&nodes, bond);
    }

    /// Splits the house's places in two, in each way in which both parts are a cell or lie in another house.
    fn bind_house(&mut self, house: usize, symbol: Symbol) {
        let (scan, places) = (self.scan, Vec::from_iter(self.scan.places(house, symbol)));
        let crossings =
            places.iter().flat_map(|&cell| scan.grid.houses_of(cell)).map(|&at| &scan.grid.houses()[at].set);
        let mut parts: Vec<Vec<Cell>> = places.iter().map(|&cell| vec![cell]).collect();
        for crossing in crossings {
            let part = Vec::from_iter(places.iter().copied().filter(|&cell| crossing.contains(cell)));
            if part.len() < places.len() && !parts.contains(&part) {
                parts.push(part);
            }
        }
        for (index, one) in parts.iter().enumerate() {
            for other in &parts[index + 1..] {
                if places.iter().all(|cell| one.contains(cell) || other.contains(cell)) {
                    let nodes = [one, other].map(|part| self.node(symbol, part.clone()));
                    self.bind(&nodes, Bond::House(house));
                }
            }
        }
    }

    /// Works out the weak links. Returns the operations that it took.
    fn weaken(&mut self) -> usize {
        let scan = self.scan;
        let mut starting_at = vec![Vec::new(); scan.grid.area()];
        self.nodes.iter().enumerate().for_each(|(index, node)| starting_at[node.cells[0]].push(index));
        let mut operations = 0;
        let denied = |(index, node): (usize, &Node)| {
            let seers: CellSet = scan.seeing(node.symbol, node.cells.iter().copied());
            let in_sight = seers.iter().flat_map(|cell| &starting_at[cell]).inspect(|_| operations += 1);
            let is_seen =
                |other: &Node| other.symbol == node.symbol && other.cells.iter().all(|&at| seers.contains(at));
            let mut denied: Vec<usize> = in_sight.copied().filter(|&other| is_seen(&self.nodes[other])).collect();
            if let [cell] = node.cells[..] {
                denied.extend(starting_at[cell].iter().filter(|&&other| other != index && other < self.candidates));
            }
            denied.sort_unstable();
            denied
        };
        self.weak = self.nodes.iter().enumerate().map(denied).collect();
        operations
    }

    /// The shortest chain whose ends both deny the candidate, as its strong links. Adds its work to `operations`.
    fn against(&self, target: usize, operations: &mut usize) -> Option<Vec<([usize; 2], usize)>> {
        let (mut is_false, mut is_true) = (vec![false; self.nodes.len()], vec![false; self.nodes.len()]);
        (is_false[target], is_true[target]) = (true, true);
        // Each strong link reached, with its bond, the index of the link before it, and the nodes so far.
        let mut reached = vec![([target; 2], 0, 0, 0)];
        let mut next = 0;
        while let Some(&([_, end], .., length)) = reached.get(next).filter(|link| link.3 < *LENGTHS.end()) {
            *operations += self.weak[end].len();
            for &from in self.weak[end].iter().filter(|&&from| !std::mem::replace(&mut is_false[from], true)) {
                *operations += self.strong[from].len();
                for &(to, bond) in
                    self.strong[from].iter().filter(|link| !std::mem::replace(&mut is_true[link.0], true))
                {
                    reached.push(([from, to], bond, next, length + 2));
                    if self.weak[target].binary_search(&to).is_ok() {
                        let back = std::iter::successors(reached.last(), |link| Some(&reached[link.2]));
                        let mut chain = Vec::from_iter(back.take(length / 2 + 1).map(|link| (link.0, link.1)));
                        chain.reverse();
                        return Some(chain);
                    }
                }
            }
            next += 1;
        }
        None
    }

    /// Adds a chain against each of the candidates that has one, and gives back the others.
    fn search(
        &mut self,
        targets: Vec<usize>,
        rating: u8,
        budget: &mut Budget,
        found: &mut Vec<Deduction>,
    ) -> Vec<usize> {
        let (mut operations, mut left) = (self.weaken(), Vec::new());
        for target in targets {
            if !can_go_on(budget, std::mem::replace(&mut operations, self.nodes.len()), found) {
                return Vec::new();
            }
            let Some(chain) = self.against(target, &mut operations) else {
                left.push(target);
                continue;
            };
            let link = |&(ends, bond): &([usize; 2], usize)| {
                (ends.map(|end| self.nodes[end].clone()), self.bonds[bond].clone())
            };
            let (links, length) = (Vec::from_iter(chain.iter().map(link)), 2 * chain.len());
            let is_grouped =
                |(ends, bond): &Link| matches!(bond, Bond::Set(_)) || ends.iter().any(|end| end.cells.len() > 1);
            if LENGTHS.contains(&length) && links.iter().any(is_grouped) {
                let [first, last] = [chain[0].0[0], chain[chain.len() - 1].0[1]].map(|end| &self.weak[end]);
                let denied = first.iter().filter(|&&node| node < self.candidates && last.contains(&node));
                let eliminate = denied.map(|&node| self.nodes[node].first()).collect();
                let deduction = Deduction::removing(Technique::GroupedAic, eliminate, Box::new(Chain(links)));
                found.push(deduction.rated(rating + length_rating(length), length));
            }
        }
        left
    }
}

/// Looks through almost locked sets only for the candidates that plainer groups cannot rule out.
pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let mut graph = Graph::new(scan);
    for &cell in scan.grid.cells().iter().filter(|&&cell| scan.open_singular(cell).len() == 2) {
        graph.bind_set(&[cell], Bond::Cell);
    }
    for (house, symbol) in scan.full_houses().flat_map(|house| scan.singular().iter().map(move |at| (house, at))) {
        let met: usize = scan.places(house, symbol).map(|cell| scan.grid.houses_of(cell).len()).sum();
        if graph.nodes.len() >= MOST_NODES || !can_go_on(budget, met * met, found) {
            break;
        }
        graph.bind_house(house, symbol);
    }
    let left = graph.search((0..graph.candidates).collect(), technique.rating(), budget, found);
    for set in als::all_sets(scan, budget).iter().filter(|set| set.cells.len() > 1) {
        if graph.nodes.len() < MOST_NODES {
            graph.bind_set(&set.cells, Bond::Set(set.cells.clone()));
        }
    }
    graph.search(left, technique.rating() + THROUGH_A_SET, budget, found);
}

impl Node {
    fn first(&self) -> Candidate {
        (self.cells[0], self.symbol)
    }

    fn draw(&self, walk: &mut Walkthrough, role: Role) {
        if self.cells.len() > 1 {
            walk.outline(&self.cells, role);
        }
        walk.scan.among(&self.cells, SymbolSet::of(self.symbol)).into_iter().for_each(|at| walk.pick_out(at, role));
    }

    fn names(&self, walk: &Walkthrough) -> (Text, Text) {
        (value(self.symbol), walk.cells(&self.cells, Join::Or))
    }
}

type Link = ([Node; 2], Bond);

struct Chain(Vec<Link>);

impl Pattern for Chain {
    fn explain(&self, walk: &mut Walkthrough) {
        let (first, last) = (&self.0[0].0[0], &self.0[self.0.len() - 1].0[1]);
        walk.look_around(first.cells[0]);
        let mut before: Option<&Node> = None;
        for ([from, to], bond) in &self.0 {
            from.draw(walk, Role::Contrast);
            to.draw(walk, Role::Pattern);
            before.iter().for_each(|before| walk.arrow(before.first(), from.first(), false));
            walk.arrow(from.first(), to.first(), true);
            let backdrop = walk.marks.clone();
            let outcome = match bond {
                Bond::Cell => msg!("grouped-cell", value = value(to.symbol)),
                Bond::House(house) => {
                    walk.tint(&[*house]);
                    msg!("grouped-house", house = walk.house(*house), cells = walk.cells(&to.cells, Join::Or))
                }
                Bond::Set(cells) => {
                    walk.outline(cells, Role::Area);
                    msg!(
                        "grouped-set",
                        set = walk.cells(cells, Join::And),
                        value = value(to.symbol),
                        cells = walk.cells(&to.cells, Join::Or)
                    )
                }
            };
            let (name, cells) = from.names(walk);
            let opening = match before.replace(to) {
                None => msg!("grouped-suppose", value = name, cells),
                Some(_) => msg!("grouped-so", value = name, cells),
            };
            walk.say(Text::sentences([opening, outcome]));
            walk.marks = backdrop;
        }
        first.draw(walk, Role::Pattern);
        let ((name, cells), (end_value, end_cells)) = (first.names(walk), last.names(walk));
        walk.conclude(msg!("grouped-either-end", value = name, cells, end_value, end_cells));
    }
}
