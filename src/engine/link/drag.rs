//! Turns a pointer's wanderings, or presses of the arrow keys, into one move.

use super::board::{Board, Direction};
use super::moves::LinkMove;
use super::state::{LinkState, fuse};

/// A path being drawn. The board changes only when its [`Drag::action`] is played, so backing off a crossed path spares it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drag {
    pair: usize,
    end: usize,
    /// The cells of the path being drawn, from the creature to the tip.
    cells: Vec<usize>,
    /// What is drawn from the pair's other creature.
    other: Vec<usize>,
    /// If a joined path was picked up at a creature, the whole of it, in the order that it was drawn.
    joined: Vec<usize>,
    moved: bool,
}

impl Drag {
    /// Picks a path up at a creature or anywhere along it. `None` on an empty cell.
    pub fn start(state: &LinkState, cell: usize) -> Option<Self> {
        let pair = state.owner(cell)?;
        let strands = state.strands(pair);
        let end = usize::from(strands[1][0] == cell || !strands[0].contains(&cell));
        let length = strands[end].iter().position(|&drawn| drawn == cell)? + 1;
        let kept = if state.is_joined(pair) { 1 } else { strands[1 - end].len() };
        let whole = strands.iter().find(|strand| state.is_joined(pair) && length == 1 && strand.len() > 1);
        Some(Self {
            pair,
            end,
            cells: strands[end][..length].to_vec(),
            other: strands[1 - end][..kept].to_vec(),
            joined: whole.cloned().unwrap_or_default(),
            moved: false,
        })
    }

    pub fn pair(&self) -> usize {
        self.pair
    }

    pub fn tip(&self) -> usize {
        self.cells[self.cells.len() - 1]
    }

    /// Whether it has reached its other creature, or the path drawn from there. It can then only retract.
    pub fn has_arrived(&self) -> bool {
        self.other.contains(&self.tip())
    }

    /// Retracts to `target` if it is on the path. Otherwise draws towards it, filling in skipped cells, as far as it can.
    /// `state` is the board as it was when the drag began.
    pub fn towards(&mut self, board: &Board, state: &LinkState, target: usize) {
        while target < board.area() && self.tip() != target {
            let next = if self.cells.contains(&target) { Some(target) } else { self.next_cell(board, state, target) };
            let Some(next) = next else { return };
            if !self.moved && self.joined.ends_with(&[next, self.tip()]) {
                // It is going back from where the path arrived, so it holds that path by its tip.
                (self.end, self.other) = (1 - self.end, vec![self.tip()]);
                self.cells = std::mem::take(&mut self.joined);
            }
            match self.cells.iter().position(|&cell| cell == next) {
                Some(index) => self.cells.truncate(index + 1),
                None => self.cells.push(next),
            }
            self.moved = true;
        }
    }

    /// One press of an arrow key.
    pub fn step(&mut self, board: &Board, state: &LinkState, direction: Direction) {
        if let Some(target) = board.neighbour(self.tip(), direction) {
            self.towards(board, state, target);
        }
    }

    /// `None` for a tap that never moved, which should not cut a path.
    pub fn action(&self, board: &Board) -> Option<LinkMove> {
        let mut strands = [self.cells.clone(), self.other.clone()];
        if self.joined.starts_with(&self.cells) && !self.has_arrived() {
            // From where a joined path set out, keeping to it shortens it. Only leaving it draws a new one.
            let given_up = self.cells.len().checked_sub(2)?;
            strands = [vec![self.cells[0]], self.joined[given_up + 1..].iter().rev().copied().collect()];
        }
        fuse(&mut strands, 0);
        self.moved.then(|| LinkMove::draw(board, self.pair, [&strands[self.end], &strands[1 - self.end]]))
    }

    /// The board as it would be if the drag ended now.
    #[cfg(test)]
    pub fn preview(&self, board: &Board, state: &LinkState) -> LinkState {
        let mut preview = state.clone();
        let applied = self.action(board).is_some_and(|action| preview.apply(board, &action).is_ok());
        if applied { preview } else { state.clone() }
    }

    /// A neighbour of the tip that is nearer to `target`. Where two are, it spares other paths, then keeps straightest.
    fn next_cell(&self, board: &Board, state: &LinkState, target: usize) -> Option<usize> {
        let width = board.width();
        let gaps = |cell: usize| ((cell / width).abs_diff(target / width), (cell % width).abs_diff(target % width));
        let distance = |cell| gaps(cell).0.pow(2) + gaps(cell).1.pow(2);
        let foreign = |pair: Option<usize>| pair.is_some_and(|pair| pair != self.pair);
        let neighbours = board.exits(self.tip()).iter().map(|exit| exit.0);
        neighbours
            .filter(|&cell| {
                !self.has_arrived() && distance(cell) < distance(self.tip()) && !foreign(board.creature(cell))
            })
            .min_by_key(|&cell| (foreign(state.owner(cell)), self.cells.contains(&cell), distance(cell)))
    }
}
