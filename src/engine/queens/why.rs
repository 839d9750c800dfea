//! Why a queen, or an X, cannot stand where the player put it.

use super::board::{Kind, Unit};
use super::cells::Cells;
use super::deduce::{Deduction, Options, Technique};
use super::explain::{self, area, cell_names, marks, name};
use super::state::{Marking, QueensMove};
use super::trial;
use crate::engine::budget::Budget;
use crate::engine::step::{Mark, Page, Role, Step};
use crate::engine::text::Text;
use crate::engine::why::{Reason, Why, verdict};

pub fn why(before: Options, cell: usize, is_queen: bool, budget: &mut Budget) -> Option<Why> {
    let entry = Entry { before, cell, is_queen };
    if !before.open.contains(cell) {
        return entry.clash();
    }
    let supposed = entry.supposed();
    let mut chains = Vec::from_iter(
        (1..=Technique::ALL.len())
            .filter_map(|count| trial::follow(before, supposed, &Technique::ALL[..count], budget)),
    );
    if chains.iter().all(|(chain, _)| !chain.is_empty()) {
        chains.extend(trial::fewest(supposed, budget));
    }
    let told = chains.iter().map(|(chain, starved)| entry.tell(chain, *starved));
    told.filter(|why| why.step.is_brief(1)).min_by_key(|why| why.step.pages.len()).or_else(|| {
        let contradicts = |step: &Step| step.action.parse().is_ok_and(|QueensMove(made)| made.contains(&entry.truth()));
        Why::from_steps(explain::steps(before, true, budget), &contradicts, &[Mark::Cell(cell, Role::Removed)], 1)
    })
}

struct Entry<'a> {
    before: Options<'a>,
    cell: usize,
    is_queen: bool,
}

impl<'a> Entry<'a> {
    fn supposed(&self) -> Options<'a> {
        match self.is_queen {
            true => self.before.with_queen(self.cell),
            false => Options { open: self.before.open - Cells::one(self.cell), ..self.before },
        }
    }

    fn truth(&self) -> (usize, Marking) {
        (self.cell, if self.is_queen { Marking::Cross } else { Marking::Queen })
    }

    /// What has been supposed or forced on the way to `now`, and what that has ruled out.
    fn drawn(&self, now: Options) -> Vec<Mark> {
        marks(&[
            (now.queens - self.before.queens, Role::Pattern),
            (self.before.open - now.open - now.queens, Role::Contrast),
        ])
    }

    /// The chain for a queen that another already rules out.
    fn clash(&self) -> Option<Why> {
        let (board, cell) = (self.before.board, self.cell);
        let other = (self.before.queens & board.attacked_by(cell)).first().filter(|_| self.is_queen)?;
        let units = [Kind::Row, Kind::Column, Kind::Region].map(|kind| Unit(kind, board.index_of(kind, cell)));
        let shared = Vec::from_iter(units.into_iter().find(|&unit| board.cells(unit).contains(other)));
        let trouble = match shared.is_empty() {
            true => msg!("queens-but-touches", cell = board.cell_name(other)),
            false => msg!("queens-but-taken", unit = name(&shared), cell = board.cell_name(other)),
        };
        let opening = msg!("queens-suppose", cell = board.cell_name(cell));
        let broken = marks(&[(area(board, &shared), Role::Area), (Cells::one(other), Role::Contrast)]);
        Some(self.conclude(vec![Page::new(opening, [Mark::Cell(cell, Role::Pattern)])], trouble, broken))
    }

    fn tell(&self, chain: &[Deduction], starved: Unit) -> Why {
        let (board, mut now) = (self.before.board, self.supposed());
        let opening = match (self.is_queen, board.cell_name(self.cell)) {
            (true, cell) => msg!("queens-suppose-ruling", cell),
            (false, cell) => msg!("queens-suppose-none", cell),
        };
        let mut pages = vec![Page::new(opening, self.drawn(now))];
        for link in chain {
            let (inner, out) = (name(&link.base), cell_names(board, link.removed));
            let earlier = self.drawn(now);
            now.apply(link);
            // A region has no name but its tint.
            let tinted = if matches!(link.cover[..], [Unit(Kind::Region, _), ..]) { &link.cover } else { &link.base };
            let mut drawn = marks(&[(area(board, tinted), Role::Area)]);
            let text = if let Some(queen) = link.queen() {
                drawn.extend(self.drawn(now));
                msg!("queens-then-last", cell = board.cell_name(queen), unit = inner)
            } else {
                drawn
                    .extend([earlier, marks(&[(link.pattern, Role::Pattern), (link.removed, Role::Removed)])].concat());
                match &link.cover[..] {
                    [] => msg!("queens-then-blocks", inner, out),
                    cover => msg!("queens-then-confined", inner, outer = name(cover), out),
                }
            };
            pages.push(Page::new(text, drawn));
        }
        let broken = marks(&[
            (board.cells(starved), Role::Area),
            (now.queens - self.before.queens - Cells::one(self.cell), Role::Pattern),
            (self.before.open_in(starved) - Cells::one(self.cell), Role::Contrast),
        ]);
        self.conclude(pages, msg!("queens-but-no-room", unit = name(&[starved])), broken)
    }

    fn conclude(&self, mut pages: Vec<Page>, trouble: Text, broken: Vec<Mark>) -> Why {
        let text = match (self.is_queen, self.before.board.cell_name(self.cell)) {
            (true, cell) => msg!("queens-so-none", cell),
            (false, cell) => msg!("queens-so-queen", cell),
        };
        pages.push(Page::new(
            Text::sentences([trouble, text]),
            broken.into_iter().chain([Mark::Cell(self.cell, verdict(self.is_queen))]),
        ));
        Why::told(Reason::Chain, pages, QueensMove(vec![self.truth()]).to_string())
    }
}
