//! A 9x9 grid on which givens are typed in, or corrected beside their picture, with a live verdict.

use std::rc::Rc;

use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

use super::verdict::{self, Verdict};
use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Cell, Grid};
use crate::engine::jobs::{Request, Response, Unfair};
use crate::engine::step::Role;
use crate::engine::text::{Key, Text};
use crate::platform::{page, picture, worker};
use crate::play::drawing::grid_look;
use crate::play::game::session::check_playable;
use crate::play::input::typed_grid::{Edit, TypedGrid};
use crate::ui::board::{Board, BoardState, Gesture};
use crate::ui::keys::{self, KeyListener};
use crate::ui::shared::Shared;
use crate::ui::widgets::{Click, button, group, sends, text};

/// No Sudoku with fewer has one solution.
const FEWEST_GIVENS: usize = 17;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub grid: TypedGrid,
    /// The straightened picture that it was read from.
    #[prop_or_default]
    pub picture: Option<Shared<[u8]>>,
    pub on_edit: Callback<Edit>,
    #[prop_or_default]
    pub on_clear: Option<Click>,
}

#[derive(Clone)]
pub enum Message {
    Judged(Result<Response>),
    Play,
}

pub struct Givens {
    blank: Rc<Grid>,
    verdict: Verdict,
    pane: NodeRef,
    canvas: NodeRef,
    _keys: KeyListener,
}

impl Givens {
    fn judge(&mut self, ctx: &Context<Self>) {
        let (grid, link) = (&ctx.props().grid, ctx.link().clone());
        let (game, puzzle) = (GameId::Sudoku, grid.line());
        self.verdict = if !self.blank.conflicts(&grid.givens).is_empty() {
            Verdict::Refused(msg!("import-digit-twice"))
        } else if grid.givens.iter().flatten().count() < FEWEST_GIVENS {
            Verdict::Unfinished(Key("import-too-few-digits"))
        } else if let Err(why) = game.open(&puzzle).and_then(|start| check_playable(&*start)) {
            Verdict::Refused(Text::from(&why))
        } else {
            let done = move |outcome| link.send_message(Message::Judged(outcome));
            Verdict::Working { _job: worker::ask(&Request::Judge { game, puzzle }, done) }
        };
    }

    fn board(&self, Props { grid, on_edit, .. }: &Props) -> Html {
        let mut looks = grid_look::plain(&self.blank, &grid.givens);
        looks[grid.cursor].selected = true;
        for &cell in &grid.doubtful {
            (looks[cell].area, looks[cell].role) = (true, Some(Role::Contrast));
        }
        let on_edit = on_edit.clone();
        let on_gesture = Callback::from(move |gesture| {
            if let Gesture::Focus(cell) = gesture {
                on_edit.emit(Edit::Select(cell));
            }
        });
        html! { <div class="givens-board"><Board state={BoardState::new(&self.blank, looks)} {on_gesture} /></div> }
    }

    /// The picture, with the same cells marked as on the board.
    fn picture(&self, grid: &TypedGrid) -> Html {
        let mark = |class: &'static str, cell: Cell| html! { <i {class} style={format!("--row:{};--column:{}", cell / 9, cell % 9)} /> };
        html! {
            <div class="givens-picture" role="img" aria-label={t!("import-picture-label")}>
                <canvas ref={&self.canvas} />
                { mark("is-chosen", grid.cursor) }
                { for grid.doubtful.iter().map(|&cell| mark("is-doubtful", cell)) }
            </div>
        }
    }

    fn notes(&self, Props { grid, picture, on_edit, on_clear }: &Props) -> Html {
        if picture.is_none() {
            let clear =
                if grid.can_restore() { ("undo", t!("import-undo-clear")) } else { ("trash", t!("import-clear")) };
            let advice = text("p", "aside", t!("import-typed-advice"));
            return group("div", "givens-notes", [advice, button("button", clear.0, clear.1, on_clear.clone())]);
        }
        let advice = t!("import-doubtful", count = grid.doubtful.len());
        let next = grid.doubtful.iter().find(|&&cell| cell > grid.cursor).or(grid.doubtful.first());
        let go = next.map(|&cell| {
            button(
                "button",
                "",
                &t!("import-check-cell", cell = self.blank.cell_name(cell)),
                sends(on_edit, Edit::Select(cell)),
            )
        });
        group("div", "givens-notes", [text("p", "aside", advice), go.unwrap_or_default()])
    }
}

fn keypad(grid: &TypedGrid, send: &Callback<Edit>) -> Html {
    let digits =
        (0..9).map(|symbol| button("button", "", &(symbol + 1).to_string(), sends(send, Edit::Enter(Some(symbol)))));
    let empty = button("button is-word", "", t!("import-key-empty"), sends(send, Edit::Enter(None)));
    let back =
        grid.advances.then(|| button("button is-word", "", t!("import-key-erase"), sends(send, Edit::Backspace)));
    group("div", "givens-keys", digits.chain([empty]).chain(back))
}

impl Component for Givens {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let blank = Rc::new(Grid::new(GridSpec::blank(9, Layout::Single)).expect("a blank Sudoku is a grid"));
        let on_edit = ctx.props().on_edit.clone();
        let _keys = keys::listen(move |press| Edit::of(press).map(|edit| on_edit.emit(edit)).is_some());
        let mut givens =
            Self { blank, verdict: Verdict::Nothing, pane: NodeRef::default(), canvas: NodeRef::default(), _keys };
        givens.judge(ctx);
        givens
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().grid.givens != old.grid.givens {
            self.judge(ctx);
        }
        true
    }

    fn rendered(&mut self, ctx: &Context<Self>, is_first: bool) {
        if is_first {
            if let (Some(canvas), Some(greys)) = (self.canvas.cast::<HtmlCanvasElement>(), &ctx.props().picture) {
                picture::paint(&canvas, greys);
            }
            self.pane.cast::<Element>().inspect(page::scroll_into_view);
        }
        if is_first || page::is_focused(".givens .cell") {
            page::find(".givens .cell.selected").inspect(page::focus_in_place);
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Judged(Ok(Response::Deal(deal))) => self.verdict = Verdict::Fair(deal),
            Message::Judged(Ok(Response::Unfair(Unfair::Several(..)))) => {
                self.verdict = Verdict::Unfinished(Key("import-several-so-far"));
            }
            Message::Judged(Ok(Response::Unfair(Unfair::NoSolution))) => {
                self.verdict = Verdict::Refused(msg!("import-no-solution"));
            }
            Message::Judged(outcome) => self.verdict = Verdict::Refused(Response::refusal(outcome)),
            Message::Play => {
                if let Verdict::Fair(deal) = &self.verdict
                    && let Err(why) = verdict::play(GameId::Sudoku, deal.clone(), "")
                {
                    self.verdict = Verdict::Refused(Text::from(&why));
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let play = matches!(self.verdict, Verdict::Fair(_)).then(|| ctx.link().callback(|_| Message::Play));
        html! {
            <div ref={&self.pane} class={classes!("card", "givens", props.picture.is_some().then_some("with-picture"))}>
                if props.picture.is_some() { { self.picture(&props.grid) } }
                { self.notes(props) }
                { self.board(props) }
                { keypad(&props.grid, &props.on_edit) }
                <div class="givens-verdict" role="status">{ self.verdict.view(t!("import-checking"), None, play) }</div>
            </div>
        }
    }
}
