//! What is drawn on the board.

use super::board::{Board, Direction, Edge};
use super::moves::LinkMove;
use crate::engine::error::{Result, refuse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkState {
    strands: Vec<[Vec<usize>; 2]>,
    /// For each edge, what a hint proved of it. A note goes once a path takes the edge.
    notes: Vec<Option<bool>>,
}

impl LinkState {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            strands: (0..board.pairs()).map(|pair| bare(board, pair)).collect(),
            notes: vec![None; board.area() * 2],
        }
    }

    /// The cells drawn from each of a pair's creatures, starting with its own.
    /// Once the pair is joined, one strand is the whole path and the other is a single cell.
    pub fn strands(&self, pair: usize) -> &[Vec<usize>; 2] {
        &self.strands[pair]
    }

    /// The pair whose path or creature is in `cell`.
    pub fn owner(&self, cell: usize) -> Option<usize> {
        self.strands.iter().position(|strands| strands.iter().any(|strand| strand.contains(&cell)))
    }

    pub fn is_joined(&self, pair: usize) -> bool {
        let [first, second] = &self.strands[pair];
        first.last() == second.first() || second.last() == first.first()
    }

    pub fn pairs_joined(&self, board: &Board) -> usize {
        (0..board.pairs()).filter(|&pair| self.is_joined(pair)).count()
    }

    /// A creature's cell counts once a path leaves or reaches it.
    pub fn cells_covered(&self, board: &Board) -> usize {
        (0..board.pairs()).flat_map(|pair| self.strands(pair)).map(Vec::len).filter(|&length| length > 1).sum()
    }

    /// The empty cells that keep a board from being won although every pair is joined.
    pub fn stranded_cells(&self, board: &Board) -> Vec<usize> {
        let all_joined = self.pairs_joined(board) == board.pairs();
        (0..board.area()).filter(|&cell| all_joined && self.owner(cell).is_none()).collect()
    }

    /// The edges that hints proved on (`true`) or off and that still matter, for the view to draw over the board.
    pub fn overlay(&self, board: &Board) -> Vec<([usize; 2], bool)> {
        let is_tip =
            |pair, cell| !self.is_joined(pair) && self.strands[pair].iter().any(|strand| strand.last() == Some(&cell));
        let is_open = |&cell: &usize| self.owner(cell).is_none_or(|pair| is_tip(pair, cell));
        let notes = self.notes().map(|(edge, on)| (board.cells_of(edge), on));
        notes.filter(|(cells, on)| *on || cells.iter().all(is_open)).collect()
    }

    /// Each cell's letter, a row at a time.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub fn rows(&self, board: &Board) -> Vec<String> {
        board.rows(&|cell| self.owner(cell))
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = (Edge, bool)> {
        self.notes.iter().enumerate().filter_map(|(edge, note)| Some((edge, (*note)?)))
    }

    pub(super) fn apply(&mut self, board: &Board, action: &LinkMove) -> Result<()> {
        match action {
            LinkMove::Draw(pair, _) | LinkMove::Clear(pair) if *pair >= board.pairs() => {
                refuse!("link-no-pair", pair)
            }
            LinkMove::Draw(pair, ways) => self.draw(board, *pair, trace(board, *pair, ways)?),
            LinkMove::Clear(pair) => self.strands[*pair] = bare(board, *pair),
            LinkMove::Note(edges) => {
                if let Some((edge, _)) = edges.iter().find(|(edge, _)| !board.has_edge(*edge)) {
                    refuse!("link-no-edge", edge);
                }
                edges.iter().for_each(|&(edge, on)| self.notes[edge] = Some(on));
            }
        }
        for step in self.strands.iter().flatten().flat_map(|strand| strand.windows(2)) {
            self.notes[board.edge_between(step[0], step[1])].take_if(|on| *on);
        }
        for pair in 0..board.pairs() {
            while self.follow_note(board, pair, 0) || self.follow_note(board, pair, 1) {}
        }
        Ok(())
    }

    fn draw(&mut self, board: &Board, pair: usize, strands: [Vec<usize>; 2]) {
        for &cell in strands.iter().flatten() {
            if let Some(crossed) = self.owner(cell) {
                self.strands[crossed] = bare(board, crossed);
            }
        }
        self.strands[pair] = strands;
    }

    /// Extends a strand along a noted edge at its tip, if there is just one.
    fn follow_note(&mut self, board: &Board, pair: usize, end: usize) -> bool {
        let [tip, far_tip] = [end, 1 - end].map(|end| self.strands[pair][end][self.strands[pair][end].len() - 1]);
        let mut noted = board.exits(tip).iter().filter(|exit| self.notes[exit.1] == Some(true));
        let (Some(&(next, edge)), None) = (noted.next(), noted.next()) else { return false };
        if self.is_joined(pair) || next != far_tip && self.owner(next).is_some() {
            return false;
        }
        self.notes[edge] = None;
        self.strands[pair][end].push(next);
        fuse(&mut self.strands[pair], end);
        true
    }
}

fn bare(board: &Board, pair: usize) -> [Vec<usize>; 2] {
    board.ends(pair).map(|cell| vec![cell])
}

/// If strand `end` has run into the other, it takes over the rest of the way.
pub fn fuse(strands: &mut [Vec<usize>; 2], end: usize) {
    if let Some(meeting) = strands[1 - end].iter().position(|cell| Some(cell) == strands[end].last()) {
        let rest = strands[1 - end][..meeting].to_vec();
        strands[end].extend(rest.iter().rev());
        strands[1 - end].truncate(1);
    }
}

fn trace(board: &Board, pair: usize, ways: &[Vec<Direction>; 2]) -> Result<[Vec<usize>; 2]> {
    let mut strands = bare(board, pair);
    for end in 0..2 {
        let (mut tip, goal) = (board.ends(pair)[end], board.ends(pair)[1 - end]);
        for (index, &way) in ways[end].iter().enumerate() {
            let Some(next) = board.neighbour(tip, way) else { refuse!("link-off-board") };
            let arrives = next == goal && index + 1 == ways[end].len() && ways[1 - end].is_empty();
            if !arrives && (board.creature(next).is_some() || strands.iter().any(|strand| strand.contains(&next))) {
                refuse!("link-runs-through", cell = board.cell_name(next));
            }
            strands[end].push(next);
            tip = next;
        }
    }
    Ok(strands)
}
