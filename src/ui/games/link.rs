//! The view of Shape Link.

use std::fmt::Write;

use yew::prelude::*;

use super::plot::{self, PlotGame, PlotView, Scene, Spot, UNIT};
use super::view::{Emblem, HelpBoard, HelpSection, View, ViewProps};
use crate::engine::link::side;
use crate::engine::link::{Board, Drag, Link, LinkMove};
use crate::engine::position::{Position, Typed};
use crate::engine::step::{Mark, Role};
use crate::engine::text::Key;
use crate::engine::text::Text;
use crate::play::input::stroke::{link_drag, link_key, link_stroke};
use crate::ui::creatures::{CREATURES, Naming};
use crate::ui::widgets::{group, icon, text, when};

const HELP: &[HelpSection] = &[
    HelpSection::prose(Key("help-rule"), &[Key("help-link-rule-1")]),
    HelpSection::prose(Key("help-link-drawing"), &[Key("help-link-drawing-1")]),
    HelpSection::prose(Key("help-link-way-in"), &[Key("help-link-way-in-1")]),
    HelpSection::prose(Key("help-link-grey-marks"), &[Key("help-link-grey-marks-1")]),
    HelpSection::keys(&[
        (Key("help-link-keys-1"), Key("help-link-keys-1-does")),
        (Key("help-link-keys-2"), Key("help-link-keys-2-does")),
        (Key("help-link-keys-3"), Key("help-link-keys-3-does")),
        (Key("help-link-keys-4"), Key("help-link-keys-4-does")),
    ]),
];

pub const VIEW: View = View {
    tagline: Key("link-tagline"),
    emblem: Emblem { hues: "222772755", faces: "c  h cff " },
    help: HELP,
    help_board: HelpBoard::DEFAULT,
    render: |view| html! { <PlotView game={&GAME} {view} /> },
    printout: |position| super::printouts::link(typed(position)),
    menu: |_| Html::default(),
    tip: |_| t!("link-tip"),
    naming: |props| naming(&typed(&*props.position).puzzle),
    learn: None,
    screen_classes: |_| String::new(),
    fixed_skin: None,
    has_rules_bar: false,
};

static GAME: PlotGame = PlotGame {
    shape: |position| (typed(position).puzzle.height(), typed(position).puzzle.width()),
    stroke: |position, trail| link_stroke(typed(position), trail).map(|action| action.to_string()),
    key: |position, hand, key| link_key(typed(position), hand, key).map(|action| action.to_string()),
    draw,
    report: |scene| {
        let game = typed(scene.position);
        let holding = held(scene).map(|drag| msg!("link-holding", name = naming(&game.puzzle).name(drag.pair() as u8)));
        Text::sentences([holding.unwrap_or_default(), progress(game)]).to_string()
    },
};

fn typed(position: &dyn Position) -> &Typed<Link> {
    position.typed().expect("the Shape Link view is only given Shape Link")
}

/// A board with more pairs than there are creatures goes by its own letters.
pub fn naming(board: &Board) -> Naming {
    match board.pairs() > CREATURES.len() {
        true => Naming::Letters((0..board.pairs()).map(|pair| board.letter(pair)).collect()),
        false => Naming::Creatures,
    }
}

fn colour(pair: usize) -> String {
    match pair < CREATURES.len() {
        true => format!("--path:var(--path-{pair})"),
        // Turns of the golden angle keep any number of hues apart.
        false => format!("--path:hsl({} 55% {}%)", pair * 137, 42 + pair % 3 * 12),
    }
}

fn held(scene: &Scene) -> Option<Drag> {
    let before = typed(scene.before);
    link_drag(&before.puzzle, &before.state, &scene.hand.trail)
}

fn progress(Typed { puzzle, state }: &Typed<Link>) -> Text {
    match state.stranded_cells(puzzle).len() {
        0 => {
            let (joined, covered) = (state.pairs_joined(puzzle), state.cells_covered(puzzle));
            msg!("link-progress", joined, pairs = puzzle.pairs(), covered, cells = puzzle.area())
        }
        empty => msg!("link-uncovered", count = empty),
    }
}

fn centre(board: &Board, cell: usize) -> (usize, usize) {
    (cell % board.width() * UNIT + UNIT / 2, cell / board.width() * UNIT + UNIT / 2)
}

fn between(board: &Board, one: usize, other: usize) -> (usize, usize) {
    let (one, other) = (centre(board, one), centre(board, other));
    ((one.0 + other.0) / 2, (one.1 + other.1) / 2)
}

/// Through each cell it curves from the middle of one side to the middle of the next.
pub(super) fn curve(board: &Board, cells: &[usize]) -> String {
    let mut d = String::new();
    for (index, &cell) in cells.iter().enumerate() {
        let (x, y) = centre(board, cell);
        let (to_x, to_y) = between(board, cell, *cells.get(index + 1).unwrap_or(&cell));
        if index == 0 {
            write!(d, "M{x} {y}").ok();
        }
        write!(d, "Q{x} {y} {to_x} {to_y}").ok();
    }
    d
}

/// A bar along an edge that a path takes, or a cross on one that it does not.
fn edge(board: &Board, cells: [usize; 2], taken: bool) -> String {
    let (x, y) = between(board, cells[0], cells[1]);
    if taken { curve(board, &cells) } else { format!("M{x} {y}m-12-12l24 24m0-24l-24 24") }
}

/// The tutor's edges, over a halo that keeps them clear of the paths.
fn marked_edges(board: &Board, marks: &[Mark]) -> Vec<Html> {
    let (mut halo, mut paths) = (String::new(), Vec::new());
    for mark in marks {
        if let Mark::Edge(from, to, role) = *mark {
            let d = edge(board, [from, to], !matches!(role, Role::Removed | Role::Contrast));
            halo += &d;
            paths.push(plot::path(plot::role_class(role), None, d));
        }
    }
    paths.insert(0, plot::path("link-halo", None, halo));
    paths
}

fn describe(Typed { puzzle, state }: &Typed<Link>, naming: &Naming, cell: usize) -> Text {
    let Some(pair) = state.owner(cell) else { return msg!("cell-empty") };
    let way = |leg: &[usize]| {
        let other = if leg[0] == cell { leg[1] } else { leg[0] };
        leg.contains(&cell).then(|| side(cell, other))
    };
    let ways = Text::all(state.strands(pair).iter().flat_map(|strand| strand.windows(2)).filter_map(way));
    let name = naming.name(pair as u8);
    match puzzle.creature(cell) {
        None => msg!("link-cell-path", name, ways),
        Some(_) if ways.is_empty() => name.into(),
        Some(_) => msg!("link-cell-end", joined = state.is_joined(pair), name, ways),
    }
}

/// `slips` are the wrong turns that Check as I go has found.
fn board(scene: &Scene, naming: &Naming, slips: &[Mark]) -> Html {
    let game = typed(scene.position);
    let (puzzle, state, tip) = (&*game.puzzle, &game.state, held(scene).map(|drag| drag.tip()));
    let (shape, stranded) = ((puzzle.height(), puzzle.width()), state.stranded_cells(puzzle));
    let spot = |cell: usize| {
        let owner = state.owner(cell);
        let class = classes!(
            owner.filter(|&pair| state.is_joined(pair)).map(|_| "is-joined"),
            stranded.contains(&cell).then_some("is-stranded"),
            (tip == Some(cell)).then_some("is-held"),
        );
        let content = puzzle.creature(cell).map(|pair| group("span", "link-end", [naming.draw(pair as u8)]));
        let is_astray = slips.iter().any(|mark| matches!(*mark, Mark::Edge(_, to, _) if to == cell));
        Spot {
            class,
            style: owner.map(colour),
            label: [describe(game, naming, cell)].into_iter().chain(is_astray.then(|| msg!("cell-wrong"))).collect(),
            content: content.unwrap_or_default(),
        }
    };
    let mut paths = vec![plot::path("plot-lines", None, plot::borders(shape, &|one, other| one.and(other).is_some()))];
    for pair in 0..puzzle.pairs() {
        let d = state.strands(pair).iter().map(|strand| curve(puzzle, strand)).collect();
        paths.push(plot::path("link-path", Some(colour(pair)), d));
    }
    let notes = state.overlay(puzzle).into_iter().map(|(cells, taken)| edge(puzzle, cells, taken));
    paths.push(plot::path("link-notes", None, notes.collect()));
    paths.extend(marked_edges(puzzle, &[scene.marks, slips].concat()));
    scene.plot("link-board".into(), shape, &spot, paths)
}

/// The board alone, for a lesson.
pub fn diagram(scene: &Scene) -> Html {
    board(scene, &naming(&typed(scene.position).puzzle), &[])
}

fn tray(props: &ViewProps, game: &Typed<Link>, naming: &Naming) -> Html {
    let key = |pair: usize| {
        let joined = game.state.is_joined(pair);
        let label = t!("link-clear", joined, name = naming.name(pair as u8));
        html! {
            <button type="button" class={classes!("link-key", joined.then_some("is-joined"))} style={colour(pair)}
                aria-label={label.clone()} title={label} onclick={props.plays(&LinkMove::Clear(pair))}>
                { naming.draw(pair as u8) }{ when(joined, icon("check")) }
            </button>
        }
    };
    let keys = group("div", "link-keys", (0..game.puzzle.pairs()).map(key));
    group("div", "plot-tray", [keys, text("p", "plot-count", progress(game))])
}

fn draw(props: &ViewProps, scene: &Scene) -> (Html, Vec<Html>, Html) {
    let game = typed(scene.position);
    let naming = naming(&game.puzzle);
    // A path in the hand is judged once it is put down.
    let slips = if scene.hand.trail.len() > 1 { Vec::new() } else { props.slips() };
    (board(scene, &naming, &slips), Vec::new(), tray(props, game, &naming))
}
