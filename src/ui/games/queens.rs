//! The view of Queens.

use yew::prelude::*;

use super::plot::{self, PlotGame, PlotView, Scene, Spot};
use super::view::{Emblem, HelpBoard, HelpSection, View, ViewProps};
use crate::engine::position::{Position, Typed};
use crate::engine::queens::{Marking, Queens};
use crate::engine::step::{Mark, Role};
use crate::engine::text::Key;
use crate::engine::text::Text;
use crate::play::input::stroke::{queens_key, queens_stroke};
use crate::play::storage::settings::Settings;
use crate::ui::creatures::{Naming, creature};
use crate::ui::widgets::{group, icon, section, sprite, text, toggle};

const HELP: &[HelpSection] = &[
    HelpSection::prose(Key("help-rule"), &[Key("help-queens-rule-1")]),
    HelpSection::prose(Key("help-queens-marking"), &[Key("help-queens-marking-1"), Key("help-queens-marking-2")]),
    HelpSection::prose(Key("help-queens-way-in"), &[Key("help-queens-way-in-1")]),
    HelpSection::keys(&[
        (Key("help-queens-keys-1"), Key("help-queens-keys-1-does")),
        (Key("help-queens-keys-2"), Key("help-queens-keys-2-does")),
        (Key("help-queens-keys-3"), Key("help-queens-keys-3-does")),
        (Key("help-queens-keys-4"), Key("help-queens-keys-4-does")),
        (Key("help-queens-keys-5"), Key("help-queens-keys-5-does")),
    ]),
];

pub const VIEW: View = View {
    tagline: Key("queens-tagline"),
    emblem: Emblem { hues: "446436336", faces: " *      *" },
    help: HELP,
    help_board: HelpBoard::DEFAULT,
    render: |view| html! { <PlotView game={&GAME} {view} /> },
    printout: |position| super::printouts::queens(typed(position)),
    menu,
    tip: |_| t!("queens-tip"),
    naming: |_| Naming::Creatures,
    learn: None,
    screen_classes: |_| String::new(),
    fixed_skin: None,
    has_rules_bar: false,
};

static GAME: PlotGame = PlotGame {
    shape: |position| (typed(position).puzzle.size(), typed(position).puzzle.size()),
    stroke: |position, trail| queens_stroke(typed(position), trail).map(|action| action.to_string()),
    key: |position, hand, key| queens_key(typed(position), hand, key).map(|action| action.to_string()),
    draw,
    report: |scene| {
        let (game, cell) = (typed(scene.position), scene.hand.cursor);
        t!(
            "queens-report",
            place = plot::place(game.puzzle.size(), cell),
            holds = holding(game.state.marking(cell)),
            progress = progress(game)
        )
    },
};

fn typed(position: &dyn Position) -> &Typed<Queens> {
    position.typed().expect("the Queens view is only given Queens")
}

fn holding(marking: Marking) -> Key {
    [Key("cell-empty"), Key("queens-cell-cross"), Key("queens-cell-queen")][marking as usize]
}

fn progress(game: &Typed<Queens>) -> String {
    let conflicts = game.state.conflicts(&game.puzzle).len();
    t!("queens-progress", count = game.state.queens().len(), size = game.puzzle.size(), conflicts)
}

fn crown() -> Html {
    sprite("queen-crown", "crown".into())
}

fn queen(region: usize) -> Html {
    group("span", "queen", [creature(region as u8), crown()])
}

fn colour_class(colour: usize) -> String {
    format!("realm-{colour}")
}

/// As in Sudoku, Check as I go judges entries and not notes. Every queen is an X on the way.
fn is_wrong(props: &ViewProps, cell: usize) -> bool {
    let has_queen = |position: &dyn Position| typed(position).state.marking(cell) == Marking::Queen;
    props.shell.settings.check_as_you_go && has_queen(&*props.position) && !has_queen(&*props.solved)
}

fn board(scene: &Scene, settings: &Settings, colours: &[usize], is_wrong: &dyn Fn(usize) -> bool) -> Html {
    let Typed { puzzle, state } = typed(scene.position);
    let (shape, conflicts) = ((puzzle.size(), puzzle.size()), state.conflicts(puzzle));
    // A hint reasons from what the queens rule out, so that shows while one is open.
    let is_bare = settings.queens_no_auto_marks && scene.marks.is_empty();
    let automatic = if is_bare { Vec::new() } else { state.automatic_crosses(puzzle) };
    let spot = |cell: usize| {
        let (region, marking) = (puzzle.region(cell), state.marking(cell));
        let (conflict, ruled_out) = (conflicts.contains(&cell), automatic.contains(&cell));
        let content = match marking {
            Marking::Queen => queen(region),
            _ if scene.marks.contains(&Mark::Cell(cell, Role::Placed)) => crown(),
            _ if marking == Marking::Cross || ruled_out || scene.marks.contains(&Mark::Cell(cell, Role::Removed)) => {
                icon("close")
            }
            _ => Html::default(),
        };
        let wrong = is_wrong(cell);
        let class = classes!(
            colour_class(colours[region]),
            conflict.then_some("is-conflict"),
            wrong.then_some("is-wrong"),
            ruled_out.then_some("is-faint")
        );
        let remark = if conflict {
            msg!("cell-conflict")
        } else if wrong {
            msg!("cell-wrong")
        } else if ruled_out {
            msg!("queens-cell-ruled-out")
        } else {
            Text::default()
        };
        Spot {
            class,
            style: None,
            label: vec![msg!("queens-cell-region", number = region + 1), holding(marking).into(), remark],
            content,
        }
    };
    let region = |cell: Option<usize>| cell.map(|cell| puzzle.region(cell));
    let in_area = |cell: Option<usize>| cell.is_some_and(|cell| scene.marks.contains(&Mark::Cell(cell, Role::Area)));
    let area = plot::borders(shape, &|one, other| in_area(one) != in_area(other));
    let class =
        classes!("realms", settings.queens_patterns.then_some("patterned"), (!area.is_empty()).then_some("spotlit"));
    let lines = vec![
        plot::path("plot-lines", None, plot::borders(shape, &|one, other| one.and(other).is_some())),
        plot::path("realm-borders", None, plot::borders(shape, &|one, other| region(one) != region(other))),
        plot::path("realm-area", None, area),
    ];
    scene.plot(class, shape, &spot, lines)
}

/// The board alone, for a lesson. It always shows what the queens rule out.
pub fn diagram(scene: &Scene, settings: &Settings) -> Html {
    let mut settings = settings.clone();
    settings.queens_no_auto_marks = false;
    board(scene, &settings, &typed(scene.position).puzzle.colours(), &|_| false)
}

fn tray(game: &Typed<Queens>, colours: &[usize]) -> Html {
    let queens = game.state.queens();
    let seat = |(region, &colour): (usize, &usize)| {
        let taken = queens.iter().any(|&cell| game.puzzle.region(cell) == region);
        html! { <i class={colour_class(colour)}>{ if taken { queen(region) } else { crown() } }</i> }
    };
    let seats = group("div", "queen-seats", colours.iter().enumerate().map(seat));
    group("div", "plot-tray", [seats, text("p", "plot-count", progress(game))])
}

fn draw(props: &ViewProps, scene: &Scene) -> (Html, Vec<Html>, Html) {
    let (shell, game) = (&props.shell, typed(scene.position));
    let (settings, colours) = (&shell.settings, game.puzzle.colours());
    let automatic = shell.changer(|settings| settings.queens_no_auto_marks ^= true);
    let patterns = shell.changer(|settings| settings.queens_patterns ^= true);
    let tools = vec![
        toggle("tool", "close", t!("queens-auto-tool"), !settings.queens_no_auto_marks, automatic),
        toggle("tool", "pattern", t!("queens-patterns-tool"), settings.queens_patterns, patterns),
    ];
    (board(scene, settings, &colours, &|cell| is_wrong(props, cell)), tools, tray(game, &colours))
}

fn menu(ViewProps { shell, .. }: &ViewProps) -> Html {
    let automatic = t!("queens-auto-help");
    let switches = [
        shell.switch(t!("queens-auto"), automatic, |settings| &mut settings.queens_no_auto_marks, true),
        shell.switch(
            t!("queens-patterns"),
            t!("queens-patterns-help"),
            |settings| &mut settings.queens_patterns,
            false,
        ),
    ];
    section(t!("board-display"), switches)
}
