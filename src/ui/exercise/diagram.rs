//! A position of any game, drawn with a page of explanation and what the player points at.

use yew::prelude::*;

use crate::engine::catalogue::GameId;
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::state::Notes;
use crate::engine::grid::{Cell, SymbolSet};
use crate::engine::link::Link;
use crate::engine::position::{Position, Typed};
use crate::engine::queens::Queens;
use crate::engine::step::{Mark, Page, Role, Step};
use crate::play::drawing::grid_look::{self, CellLook};
use crate::play::exercise::{Choice, notes};
use crate::play::input::grid_input::{self, Window};
use crate::play::input::stroke::Hand;
use crate::play::storage::settings::Settings;
use crate::ui::board::{Board, BoardState, Gesture, Skin};
use crate::ui::creatures::Naming;
use crate::ui::games::plot::Scene;
use crate::ui::games::{link, queens, view_of};
use crate::ui::pointing;

pub struct Diagram<'a> {
    pub game: GameId,
    pub position: &'a dyn Position,
    pub settings: &'a Settings,
    /// The step that the board is about.
    pub step: &'a Step,
    pub page: &'a Page,
    /// While the player is choosing: their choice, and who hears of a cell that they point at.
    pub choosing: Option<(Choice, Callback<Cell>)>,
}

/// The rows and columns of a board of Queens or Shape Link.
fn shape(position: &dyn Position) -> (usize, usize) {
    let link = position.typed::<Link>().map(|game| (game.puzzle.height(), game.puzzle.width()));
    link.or(position.typed::<Queens>().map(|game| (game.puzzle.size(), game.puzzle.size()))).unwrap_or((1, 1))
}

/// The cell that an arrow key leads to.
pub fn neighbour(position: &dyn Position, cell: Cell, (down, right): (isize, isize)) -> Cell {
    if let Some(board) = position.typed::<GridRules>() {
        return grid_input::neighbour(&board.puzzle, cell, (down, right));
    }
    let (rows, columns) = shape(position);
    let moved = |at: usize, by: isize, count: usize| at.saturating_add_signed(by).min(count - 1);
    moved(cell / columns, down, rows) * columns + moved(cell % columns, right, columns)
}

impl Diagram<'_> {
    pub fn skin(&self) -> Skin {
        view_of(self.game).fixed_skin.unwrap_or(Skin::chosen(self.settings))
    }

    pub fn naming(&self) -> Naming {
        match (self.position.typed::<GridRules>(), self.position.typed::<Link>()) {
            (Some(board), _) => self.skin().naming(&board.puzzle),
            (_, Some(game)) => link::naming(&game.puzzle),
            _ => Naming::Creatures,
        }
    }

    pub fn draw(&self, node: &NodeRef) -> Html {
        let (choice, point) = self.choosing.clone().unwrap_or_default();
        match self.position.typed::<GridRules>() {
            Some(board) => html! { <div class="diagram" ref={node}>{ self.grid(board, choice, point) }</div> },
            None => self.plot(node, choice, point),
        }
    }

    fn grid(&self, board: &Typed<GridRules>, choice: Choice, point: Callback<Cell>) -> Html {
        let (grid, marks) = (&board.puzzle, &self.page.marks);
        let shown = if self.choosing.is_some() { notes::to_search } else { notes::to_explain }(board, self.step);
        let mut looks = grid_look::plain(grid, board.state.entries());
        for (cell, look) in looks.iter_mut().enumerate() {
            let selected = choice.cell == Some(cell);
            // On a board with no candidates, the chosen cell shows what is chosen for it.
            let own = if selected && shown[cell].is_empty() { choice.symbols } else { SymbolSet::EMPTY };
            let is_here = |&symbol: &u8| look.value == Some(symbol) || shown[cell].contains(symbol);
            let highlight = choice.symbols.only().filter(is_here);
            *look = CellLook { notes: Notes { own, filled: shown[cell] }, selected, highlight, ..*look };
        }
        grid_look::draw_marks(&mut looks, marks);
        grid_look::draw_marks(&mut looks, &notes::sight_lines(board, self.step, marks));
        for (cell, symbol) in notes::proved(self.step, marks).into_iter().filter(|&(cell, _)| shown[cell].is_empty()) {
            looks[cell].value = Some(symbol);
        }
        let in_view = choice.cell.or(self.step.look.marks.first().map(|mark| mark.cells()[0])).unwrap_or(0);
        let state = BoardState {
            window: Window::around(grid, in_view),
            lines: grid_look::lines(marks),
            named: grid_look::named(grid, &self.page.text.to_string()),
            skin: self.skin(),
            coordinates: true,
            ..BoardState::new(grid, looks)
        };
        let on_gesture = move |gesture| {
            if let Gesture::Focus(cell) = gesture {
                point.emit(cell);
            }
        };
        html! { <Board {state} {on_gesture} /> }
    }

    fn plot(&self, node: &NodeRef, choice: Choice, point: Callback<Cell>) -> Html {
        let (position, (rows, columns)) = (self.position, shape(self.position));
        let join = choice.from.zip(choice.cell).map(|(from, to)| Mark::Edge(from, to, Role::Pattern));
        let marks = &Vec::from_iter(self.page.marks.iter().copied().chain(join));
        let hand = &Hand { cursor: choice.cell.unwrap_or(0), ..Hand::default() };
        let words = &self.page.text.to_string();
        let scene = Scene { position, before: position, marks, words, hand, keyed: choice.cell.is_some() };
        let plot =
            if self.game == GameId::Link { link::diagram(&scene) } else { queens::diagram(&scene, self.settings) };
        let (board, dragged) = (node.clone(), point.clone());
        let drag = Callback::from(move |event: PointerEvent| {
            let cell = pointing::cell_at(&board, rows, columns, &event).filter(|_| event.buttons() == 1);
            cell.into_iter().for_each(|cell| dragged.emit(cell));
        });
        // A press has already chosen its cell, and by the time that the focus follows it, the finger may have moved on.
        let focus = move |event: FocusEvent| {
            let by_key = pointing::target_within(&event, ":focus-visible");
            by_key.and(pointing::target_cell(&event)).into_iter().for_each(|cell| point.emit(cell));
        };
        html! {
            <div class="diagram touch" ref={node} onpointerdown={drag.clone()} onpointermove={drag} onfocusin={focus}>{ plot }</div>
        }
    }
}
