//! What follows from the edges known so far. The grader and the hints share it.

use super::board::{Board, Edge};
use super::state::LinkState;
use crate::engine::text::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    /// A cell has only as many ways left as it needs.
    OnlyWay,
    /// A cell has only as many ways left as it needs, given that no path runs beside itself.
    NoTouch,
    Trial,
}

impl Technique {
    pub fn id(self) -> &'static str {
        ["only-way", "no-touch", "trial"][self as usize]
    }

    pub fn title(self) -> Key {
        [Key("link-title-only-way"), Key("link-title-no-touch"), Key("link-title-trial")][self as usize]
    }
}

/// Why a path cannot go from a cell to its neighbour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bar {
    /// The neighbour has all its edges.
    Full,
    /// A what-if has ruled it out.
    Noted,
    /// The neighbour belongs to this other pair.
    Rival(u8),
    Loop,
    Touch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Undecided,
    /// The cell needs every edge left to it, of which this is the first.
    Forced(Edge),
    /// The two ends of a path are side by side, and any other way would have it run beside itself.
    Meet(Edge),
    /// The cell has too few edges left.
    Stuck,
}

#[derive(Clone)]
pub struct Sketch<'a> {
    pub board: &'a Board,
    /// Whether it is known that no path runs beside itself.
    pub no_touching: bool,
    edges: Vec<Option<bool>>,
    /// How many more edges each cell needs.
    needs: Vec<u8>,
    /// Cells that are joined share a number: their pair's if they reach a creature, else one above all pairs.
    groups: Vec<u16>,
    /// For a cell at an end of a piece, the cell at its other end.
    far_ends: Vec<u16>,
}

impl<'a> Sketch<'a> {
    pub fn new(board: &'a Board) -> Self {
        let cells = 0..board.area();
        Self {
            board,
            no_touching: false,
            edges: vec![None; board.area() * 2],
            needs: cells.clone().map(|cell| if board.creature(cell).is_some() { 1 } else { 2 }).collect(),
            groups: cells.clone().map(|cell| board.creature(cell).unwrap_or(board.pairs() + cell) as u16).collect(),
            far_ends: cells.map(|cell| cell as u16).collect(),
        }
    }

    pub fn seen_in(board: &'a Board, state: &LinkState) -> Self {
        let mut sketch = Self::new(board);
        let steps = (0..board.pairs()).flat_map(|pair| state.strands(pair)).flat_map(|strand| strand.windows(2));
        for (edge, on) in steps.map(|step| (board.edge_between(step[0], step[1]), true)).chain(state.notes()) {
            if sketch.is_open(edge) {
                sketch.set(edge, on);
            }
        }
        sketch
    }

    pub fn is_on(&self, edge: Edge) -> bool {
        self.edges[edge] == Some(true)
    }

    /// Whether the edge is undecided and not barred.
    pub fn is_open(&self, edge: Edge) -> bool {
        let [from, to] = self.board.cells_of(edge);
        self.edges[edge].is_none() && self.needs[from] > 0 && self.bar(from, to, edge).is_none()
    }

    pub fn needs(&self, cell: usize) -> u8 {
        self.needs[cell]
    }

    pub fn pair(&self, cell: usize) -> Option<u8> {
        (usize::from(self.groups[cell]) < self.board.pairs()).then_some(self.groups[cell] as u8)
    }

    /// The ends that the piece would have if `edge`, which is open, were on.
    pub fn ends_beyond(&self, edge: Edge) -> [usize; 2] {
        self.board.cells_of(edge).map(|cell| self.far_ends[cell].into())
    }

    /// The edge must be open.
    pub fn set(&mut self, edge: Edge, on: bool) {
        self.edges[edge] = Some(on);
        if on {
            let ([from, to], [first, last]) = (self.board.cells_of(edge), self.ends_beyond(edge));
            (self.far_ends[first], self.far_ends[last]) = (last as u16, first as u16);
            self.needs[from] -= 1;
            self.needs[to] -= 1;
            let (kept, lost) = (self.groups[from].min(self.groups[to]), self.groups[from].max(self.groups[to]));
            self.groups.iter_mut().for_each(|group| *group = if *group == lost { kept } else { *group });
        }
    }

    /// Why a path cannot take `edge`, if it cannot. The edge must not be on yet, and `from` must need one.
    pub fn bar(&self, from: usize, to: usize, edge: Edge) -> Option<Bar> {
        match (self.pair(from), self.pair(to)) {
            _ if self.needs[to] == 0 => Some(Bar::Full),
            _ if self.edges[edge].is_some() => Some(Bar::Noted),
            (Some(own), Some(other)) => (own != other).then_some(Bar::Rival(other)),
            _ if self.groups[from] == self.groups[to] => Some(Bar::Loop),
            _ if !self.no_touching => None,
            _ => self.short_cut(from, to).map(|_| Bar::Touch),
        }
    }

    /// The cells at which a path would run beside itself if two pieces were joined. One must have no creature.
    pub fn short_cut(&self, from: usize, to: usize) -> Option<[usize; 2]> {
        let (tip, loose) = if self.pair(to).is_none() { (from, to) } else { (to, from) };
        let (mut previous, mut cell) = (tip, loose);
        loop {
            let mut onward = None;
            for &(other, edge) in self.board.exits(cell).iter().filter(|exit| exit.0 != previous) {
                if self.is_on(edge) {
                    onward = Some(other);
                } else if self.groups[other] == self.groups[tip] {
                    // Only the piece's far end may lie beside the path, and only at the tip where it would finish it.
                    let far_end = cell == usize::from(self.far_ends[loose]);
                    let other_tip = self.pair(other).is_some() && self.needs[other] > 0 && other != tip;
                    if !(far_end && other_tip && self.edges[edge].is_none()) {
                        return Some([cell, other]);
                    }
                }
            }
            (previous, cell) = (cell, onward?);
        }
    }

    pub fn verdict(&self, cell: usize) -> Verdict {
        if self.needs[cell] == 0 {
            return Verdict::Undecided;
        }
        let (mut count, mut first, mut meeting) = (0, None, None);
        for &(other, edge) in self.board.exits(cell) {
            if !self.is_on(edge) && self.bar(cell, other, edge).is_none() {
                count += 1;
                first = first.or(Some(edge));
                meeting = meeting.or((self.no_touching && self.groups[other] == self.groups[cell]).then_some(edge));
            }
        }
        match (first, meeting) {
            _ if count < self.needs[cell] => Verdict::Stuck,
            (Some(edge), _) if count == self.needs[cell] => Verdict::Forced(edge),
            (_, Some(edge)) => Verdict::Meet(edge),
            _ => Verdict::Undecided,
        }
    }

    /// The unfinished cells that are in or beside a path or piece with one of `edges`.
    pub fn affected_by(&self, edges: &[Edge]) -> Vec<usize> {
        let mut changed = vec![false; self.board.pairs() + self.board.area()];
        for cell in edges.iter().flat_map(|&edge| self.board.cells_of(edge)) {
            changed[usize::from(self.groups[cell])] = true;
        }
        let is_changed = |cell: usize| changed[usize::from(self.groups[cell])];
        let is_near = |&cell: &usize| is_changed(cell) || self.board.exits(cell).iter().any(|exit| is_changed(exit.0));
        (0..self.board.area()).filter(|&cell| self.needs[cell] > 0).filter(is_near).collect()
    }

    /// Turns on what `cell` forces, adding the edges to `drawn`. False if the cell is stuck.
    pub fn advance(&mut self, cell: usize, drawn: &mut Vec<Edge>) -> bool {
        loop {
            match self.verdict(cell) {
                Verdict::Forced(edge) | Verdict::Meet(edge) => {
                    self.set(edge, true);
                    drawn.push(edge);
                }
                verdict => return verdict != Verdict::Stuck,
            }
        }
    }

    /// Turns on all that is forced. True if that finishes the board.
    pub fn exhaust(&mut self) -> bool {
        let mut drawn = Vec::new();
        while (0..self.board.area()).all(|cell| self.advance(cell, &mut drawn)) && !drawn.is_empty() {
            drawn.clear();
        }
        self.needs.iter().all(|&needs| needs == 0)
    }
}
