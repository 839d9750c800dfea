//! What Queens and Shape Link share: a rectangle of cells, played by strokes and keys.

use std::fmt::Write;

use gloo_events::EventListener;
use yew::prelude::*;

use super::own_moves::OwnMoves;
use super::view::ViewProps;
use crate::engine::glossary;
use crate::engine::position::Position;
use crate::engine::step::{Mark, Role};
use crate::engine::text::{Join, Text};
use crate::platform::{page, window};
use crate::play::input::dial::Point;
use crate::play::input::keymap::ShellKey;
use crate::play::input::stroke::{Hand, StrokeKey};
use crate::ui::{keys, pointing};

/// A press stays a tap until it has moved this many pixels, even across a border.
const WOBBLE: f32 = 10.0;
/// The side of a cell in a plot's drawings.
pub const UNIT: usize = 100;

/// A game's part in a [`PlotView`]. Moves are given as text.
pub struct PlotGame {
    /// Rows and columns.
    pub shape: fn(&dyn Position) -> (usize, usize),
    pub stroke: fn(&dyn Position, &[usize]) -> Option<String>,
    pub key: fn(&dyn Position, &mut Hand, StrokeKey) -> Option<String>,
    /// The board, the tools and the tray.
    pub draw: fn(&ViewProps, &Scene) -> (Html, Vec<Html>, Html),
    /// What a screen reader hears after a change.
    pub report: fn(&Scene) -> String,
}

impl PartialEq for PlotGame {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

pub struct Scene<'a> {
    /// The board as it would be if the stroke ended now.
    pub position: &'a dyn Position,
    /// The board before the stroke.
    pub before: &'a dyn Position,
    pub marks: &'a [Mark],
    /// What the tutor is saying.
    pub words: &'a str,
    pub hand: &'a Hand,
    /// The keyboard is in use, so the cursor shows.
    pub keyed: bool,
}

pub struct Spot {
    pub class: Classes,
    pub style: Option<String>,
    /// What it holds, in words.
    pub label: Vec<Text>,
    pub content: Html,
}

pub fn role_class(role: Role) -> &'static str {
    ["is-area", "is-pattern", "is-contrast", "is-removed", "is-placed"][role as usize]
}

/// A label goes to the foot of its cell where it would hide a marked edge at the top.
fn name_class(marks: &[Mark], cell: usize, columns: usize) -> &'static str {
    let is_above = |mark: &Mark| matches!(*mark, Mark::Edge(one, other, _) if one.max(other) == cell && one.abs_diff(other) == columns);
    if marks.iter().any(is_above) { "cell-name at-foot" } else { "cell-name" }
}

pub fn role_classes(marks: &[Mark], cell: usize) -> Classes {
    let role = |mark: &Mark| match *mark {
        Mark::Cell(marked, role) if marked == cell => Some(role_class(role)),
        _ => None,
    };
    marks.iter().filter_map(role).collect()
}

pub fn place(columns: usize, cell: usize) -> Text {
    msg!("cell-place", row = cell / columns + 1, column = cell % columns + 1)
}

pub fn path(class: &'static str, style: Option<String>, d: String) -> Html {
    html! { <path {class} {style} {d} /> }
}

/// The path along each edge whose two sides `divided` tells apart. `None` is a side outside the board.
pub fn borders((rows, columns): (usize, usize), divided: &dyn Fn(Option<usize>, Option<usize>) -> bool) -> String {
    let at = |row: usize, column: usize| (row < rows && column < columns).then(|| row * columns + column);
    let mut path = String::new();
    for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
        for (other, stroke) in [(at(row.wrapping_sub(1), column), 'h'), (at(row, column.wrapping_sub(1)), 'v')] {
            if divided(at(row, column), other) {
                write!(path, "M{} {}{stroke}{UNIT}", column * UNIT, row * UNIT).ok();
            }
        }
    }
    path
}

#[derive(PartialEq, Properties)]
struct PlotCellProps {
    cell: usize,
    class: Classes,
    style: Option<String>,
    here: bool,
    label: Text,
    content: Html,
    name: Option<Html>,
}

/// It is a component so that only a cell that has changed has its label put into words.
#[function_component]
fn PlotCell(PlotCellProps { cell, class, style, here, label, content, name }: &PlotCellProps) -> Html {
    html! {
        <div role="gridcell" class={class.clone()} style={style.clone()} data-cell={cell.to_string()}
            tabindex={if *here { "0" } else { "-1" }} aria-label={label.to_string()}>
            { content.clone() }{ name.clone() }
        </div>
    }
}

impl Scene<'_> {
    /// Draws the cells, and `paths` over them. It fills the width of its parent.
    pub fn plot(&self, class: Classes, shape: (usize, usize), spot: &dyn Fn(usize) -> Spot, paths: Vec<Html>) -> Html {
        let (rows, columns) = shape;
        let cell = |cell: usize| {
            let (Spot { mut class, style, label, content }, here) = (spot(cell), cell == self.hand.cursor);
            class.push(classes!(
                "plot-cell",
                role_classes(self.marks, cell),
                (here && self.keyed).then_some("is-cursor")
            ));
            let name = (!self.words.is_empty()).then(|| format!("r{}c{}", cell / columns + 1, cell % columns + 1));
            let name = name.filter(|name| glossary::names_cell(self.words, name));
            let name = name.map(
                |name| html! { <span class={name_class(self.marks, cell, columns)} aria-hidden="true">{ name }</span> },
            );
            let label = Text::list(Join::Commas, [place(columns, cell)].into_iter().chain(label));
            html! { <PlotCell {cell} {class} {style} {here} {label} {content} {name} /> }
        };
        let row = |row: usize| html! { <div role="row">{ for (row * columns..(row + 1) * columns).map(cell) }</div> };
        html! {
            <div class={classes!("plot", class)} style={format!("--rows:{rows};--columns:{columns}")}>
                <svg viewBox={format!("0 0 {} {}", columns * UNIT, rows * UNIT)} aria-hidden="true">{ for paths }</svg>
                <div role="grid" aria-label={t!("board-name")}>{ for (0..rows).map(row) }</div>
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct PlotProps {
    pub game: &'static PlotGame,
    pub view: ViewProps,
}

pub enum Message {
    Press(PointerEvent),
    Drag(PointerEvent),
    Release(PointerEvent),
    Abort,
    /// It is heard before the screen acts on it.
    Shell(ShellKey),
    Focused(Option<usize>),
    Left,
    Key(StrokeKey),
}

#[derive(Default)]
pub struct PlotView {
    own_moves: OwnMoves,
    hand: Hand,
    /// The pointer that is making the stroke, and where it was pressed.
    pointer: Option<(i32, Point)>,
    keyed: bool,
    /// The player is at a cell. Until then a key only brings out the cursor.
    placed: bool,
    refocus: bool,
    board: NodeRef,
    keys: Option<keys::KeyListener>,
    guards: Vec<EventListener>,
}

impl PlotView {
    fn with_scene<T>(&self, PlotProps { game, view }: &PlotProps, then: impl FnOnce(&Scene) -> T) -> T {
        let before = &*view.position;
        let mut preview = before.duplicate();
        // A press is not shown as a tap, since it may yet become a drag.
        if let Some(action) = (game.stroke)(before, &self.hand.trail).filter(|_| self.hand.trail.len() > 1) {
            preview.play(&action).ok();
        }
        let keyed = self.keyed && view.takes_input;
        then(&Scene { position: &*preview, before, marks: &view.marks, words: &view.words, hand: &self.hand, keyed })
    }

    fn drop_stroke(&mut self) {
        self.pointer = None;
        self.hand.trail.clear();
    }

    fn finish_stroke(&mut self, PlotProps { game, view }: &PlotProps) {
        (game.stroke)(&*view.position, &self.hand.trail).inspect(|action| self.own_moves.play(view, action));
        self.drop_stroke();
    }

    /// True if the stroke has reached another cell.
    fn follow(&mut self, PlotProps { game, view }: &PlotProps, event: &PointerEvent) -> bool {
        let Some((_, from)) = self.pointer.filter(|(pointer, _)| *pointer == event.pointer_id()) else { return false };
        let ((x, y), (rows, columns)) = (pointing::point(event), (game.shape)(&*view.position));
        let travelled = self.hand.trail.len() > 1 || (x - from.0).abs().max((y - from.1).abs()) >= WOBBLE;
        let cell = pointing::cell_at(&self.board, rows, columns, event);
        let reached = cell.filter(|cell| travelled && self.hand.trail.last() != Some(cell));
        self.hand.trail.extend(reached);
        reached.is_some()
    }

    fn key(&mut self, props: &PlotProps, key: StrokeKey) {
        let (PlotProps { game, view }, held) = (props, self.hand.trail.len());
        (self.keyed, self.refocus) = (true, true);
        if std::mem::replace(&mut self.placed, true) {
            (game.key)(&*view.position, &mut self.hand, key).inspect(|action| self.own_moves.play(view, action));
        }
        if self.hand.trail.len() != held {
            page::announce(&self.with_scene(props, game.report));
        }
    }
}

impl Component for PlotView {
    type Message = Message;
    type Properties = PlotProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &PlotProps) -> bool {
        let props = ctx.props();
        let hinted = props.view.marks != old.view.marks && !props.view.marks.is_empty();
        if self.own_moves.hear(&props.view, &old.view) || !props.view.takes_input || hinted {
            self.drop_stroke();
        }
        if props.view.position != old.view.position && props.view.takes_input {
            page::announce(&self.with_scene(props, props.game.report));
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        match message {
            Message::Press(event) => {
                // A second finger means a pinch or a slip, not a stroke.
                self.drop_stroke();
                let pressed = pointing::is_main_press(&event) && props.view.takes_input;
                if let Some(cell) = pointing::target_cell(&event).filter(|_| pressed) {
                    pointing::capture(&self.board, &event);
                    self.hand = Hand { cursor: cell, trail: vec![cell], just_joined: false };
                    self.pointer = Some((event.pointer_id(), pointing::point(&event)));
                    (self.keyed, self.placed, self.refocus) = (false, true, true);
                }
            }
            Message::Drag(event) => return self.follow(props, &event),
            Message::Release(event) if self.pointer.is_some_and(|(pointer, _)| pointer == event.pointer_id()) => {
                self.follow(props, &event);
                self.finish_stroke(props);
            }
            Message::Abort | Message::Shell(ShellKey::Dismiss) => self.drop_stroke(),
            // While a pointer is down, the keys and the focus have no say.
            _ if self.pointer.is_some() => return false,
            Message::Focused(Some(cell)) if !self.placed || cell != self.hand.cursor => {
                (self.hand.cursor, self.keyed, self.placed) = (cell, true, true);
            }
            Message::Left => {
                (self.keyed, self.placed) = (false, false);
                self.finish_stroke(props);
            }
            // The path in the hand is what the player sees, so it is what a hint reads and an undo takes back.
            Message::Shell(ShellKey::Hint | ShellKey::Undo) => self.finish_stroke(props),
            Message::Key(key) => self.key(props, key),
            Message::Shell(_) | Message::Release(_) | Message::Focused(_) => return false,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (PlotProps { game, view }, link) = (ctx.props(), ctx.link());
        let (plot, tools, tray) = self.with_scene(ctx.props(), |scene| (game.draw)(view, scene));
        let ((rows, columns), inside) = ((game.shape)(&*view.position), self.board.clone());
        let left = move |event: FocusEvent| {
            let to = event.related_target().map(wasm_bindgen::JsCast::unchecked_into::<web_sys::Node>);
            (!inside.get()?.contains(to.as_ref())).then_some(Message::Left)
        };
        let stage = html! {
            <div class="touch" ref={&self.board} style={format!("width:calc(100%*{columns}/{})", rows.max(columns))}
                onpointerdown={link.callback(Message::Press)} onpointermove={link.callback(Message::Drag)}
                onpointerup={link.callback(Message::Release)} onpointercancel={link.callback(|_| Message::Abort)}
                onkeydown={link.batch_callback(|event: KeyboardEvent| keys::read(&event).shell_key().map(Message::Shell))}
                onfocusin={link.callback(|event: FocusEvent| Message::Focused(pointing::target_cell(&event)))}
                onfocusout={link.batch_callback(left)}>
                { plot }
            </div>
        };
        view.frame(stage, tools, tray)
    }

    fn rendered(&mut self, ctx: &Context<Self>, first: bool) {
        if first {
            self.guards = self.board.cast().map(|board| pointing::guard_gestures(&board)).unwrap_or_default();
            // A reload or Back takes the board away without taking the focus, and a path in the hand must be saved.
            self.guards.extend(["pagehide", "popstate"].map(|event| {
                let link = ctx.link().clone();
                EventListener::new(&window(), event, move |_| link.send_message(Message::Left))
            }));
        }
        if self.keys.is_some() != ctx.props().view.takes_input {
            let send = ctx.link().callback(Message::Key);
            let listen = || keys::listen(move |press| StrokeKey::read(press).map(|key| send.emit(key)).is_some());
            self.keys = ctx.props().view.takes_input.then(listen);
        }
        if std::mem::take(&mut self.refocus) {
            pointing::focus_cell(&self.board, self.hand.cursor);
        }
    }
}
