//! The cells of one board. A move is told straight to the cells whose look it changes, so the rest cost nothing.

use std::cell::RefCell;
use std::rc::Rc;

use yew::html::Scope;
use yew::prelude::*;

use super::cell;
use super::skin::Skin;
use crate::engine::grid::{Cell, Grid};
use crate::play::grid_input::Window;
use crate::play::grid_look::CellLook;
use crate::ui::shared::Shared;

#[derive(PartialEq, Properties)]
pub struct CellsProps {
    pub grid: Shared<Grid>,
    pub window: Window,
    pub skin: Skin,
    /// For the window alone.
    pub looks: Vec<CellLook>,
}

impl CellsProps {
    /// The one cell that Tab stops at, counted within the window.
    fn tab_stop(&self) -> Option<usize> {
        let selected = self.looks.iter().position(|look| look.selected);
        selected.or_else(|| self.window.cells().position(|cell| self.grid.has_cell(cell)))
    }
}

/// What the cells share with their parent. It is replaced when more than the looks has changed.
struct Roster {
    grid: Shared<Grid>,
    skin: Skin,
    first: Cell,
    seats: RefCell<Vec<Seat>>,
}

struct Seat {
    look: CellLook,
    tab_stop: bool,
    view: Option<Scope<CellView>>,
}

pub struct Cells(Shared<Roster>);

impl Component for Cells {
    type Message = ();
    type Properties = CellsProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (CellsProps { grid, window, skin, looks }, stop) = (ctx.props(), ctx.props().tab_stop());
        let seats = looks.iter().enumerate().map(|(at, &look)| Seat { look, tab_stop: stop == Some(at), view: None });
        let seats = RefCell::new(seats.collect());
        Self(Shared(Rc::new(Roster { grid: grid.clone(), skin: *skin, first: window.cell(0, 0), seats })))
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &CellsProps) -> bool {
        let props = ctx.props();
        if props.grid != old.grid || props.window != old.window || props.skin != old.skin {
            *self = <Self as Component>::create(ctx);
            return true;
        }
        let stop = props.tab_stop();
        for (at, seat) in self.0.seats.borrow_mut().iter_mut().enumerate() {
            if seat.look != props.looks[at] || seat.tab_stop != (stop == Some(at)) {
                (seat.look, seat.tab_stop) = (props.looks[at], stop == Some(at));
                seat.view.iter().for_each(|view| view.send_message(()));
            }
        }
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let CellsProps { grid, window, .. } = ctx.props();
        let cell = |cell| match grid.has_cell(cell) {
            true => html! { <CellView roster={self.0.clone()} {cell} /> },
            false => html! { <div class="hole" /> },
        };
        let row =
            |row| html! { <div role="row">{ for (window.cell(row, 0)..window.cell(row + 1, 0)).map(cell) }</div> };
        let label = grid.universe_name(window.cell(0, 0)).unwrap_or("Board");
        html! { <div role="grid" aria-label={label}>{ for (0..window.rows).map(row) }</div> }
    }
}

#[derive(PartialEq, Properties)]
struct CellProps {
    roster: Shared<Roster>,
    cell: Cell,
}

struct CellView;

impl Component for CellView {
    type Message = ();
    type Properties = CellProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let CellProps { roster, cell } = ctx.props();
        let seat = &mut roster.seats.borrow_mut()[cell - roster.first];
        seat.view = Some(ctx.link().clone());
        cell::draw(&roster.grid, *cell, &seat.look, roster.skin, seat.tab_stop)
    }
}
