//! The pages with which a lesson starts, drawn on the position of its example.

use super::{Figure, Lesson};
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::{Cell, HouseKind};
use crate::engine::step::{Mark, Page, Role};
use crate::play::exercise::Question;

impl Lesson {
    /// The idea, and then the worked example.
    pub fn walkthrough(&self, question: &Question) -> Vec<Page> {
        let pages = self.pages().zip(&self.figures);
        let idea = pages.map(|(words, figure)| Page::new(words, marks(*figure, question).unwrap_or_default()));
        idea.chain(question.answers[0].pages.iter().cloned()).collect()
    }
}

fn marks(figure: Figure, question: &Question) -> Option<Vec<Mark>> {
    if figure == Figure::Pattern {
        // The fullest drawing that does not yet give the conclusion away.
        let concludes = |mark: &Mark| matches!(mark, Mark::Cell(.., role) | Mark::Candidate(.., role) | Mark::Edge(.., role) if matches!(role, Role::Removed | Role::Placed));
        let step = &question.answers[0];
        let pages = step.pages.iter().take_while(|page| !page.marks.iter().any(concludes));
        return Some(pages.last().unwrap_or(&step.look).marks.clone());
    }
    let board = question.position.typed::<GridRules>()?;
    let grid = &board.puzzle;
    let tint = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| Mark::Cell(cell, Role::Area)));
    let first = |kind: HouseKind| Some(tint(&grid.houses().iter().find(|house| house.kind == kind)?.cells));
    match figure {
        Figure::Nothing | Figure::Pattern => None,
        Figure::Row => first(HouseKind::Row),
        Figure::Column => first(HouseKind::Column),
        Figure::Box => first(HouseKind::Block),
        Figure::Cell => Some(vec![Mark::Cell(grid.width() + 2, Role::Pattern)]),
        Figure::Sees => {
            let cell = (grid.area() / 2..grid.area()).find(|&cell| board.state.entries()[cell].is_some())?;
            Some([tint(grid.peers(cell)), vec![Mark::Cell(cell, Role::Pattern)]].concat())
        }
    }
}
