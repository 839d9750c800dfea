//! Imports, exports, variant settings, and each game's own text and moves.

use super::accepted;
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::formats::sudokupad::{address, writer};
use crate::engine::formats::{self, Collection, Imported, export, link, own};
use crate::engine::game::{Ask, Solutions, Status};
use crate::engine::grid::Grid;
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::spec::GridSpec;
use crate::engine::jobs::{self, Request, Response};
use crate::engine::position::Position;
use crate::engine::variant::Settings;
use crate::play::drawing::grid_art::{Drawing, clues_at, cosmetics, legend};
use crate::play::input::grid_input::Window;

/// Enough to take a puzzle into the solver and the tutor, and little enough to keep fuzzing quick.
pub(super) const STEPS: u64 = 300;
/// The links that hold packed data, in place of the `@`.
pub(super) const LINKS: [&str; 6] = [
    "https://sudokupad.app/scl@",
    "Try (https://example.org/ctc@).",
    "sudokupad://puzzle/fpuz@",
    "https://beta.sudokupad.app/?puzzleid=fpuzzles@&setting-nogrid=1",
    "https://f-puzzles.com/?load=@",
    "scl@",
];

pub fn file(bytes: &[u8]) -> bool {
    accepted(formats::decode(bytes)).is_some_and(|text| import(&text, None))
}

pub fn givens(settings: &str, text: &str) -> bool {
    accepted(settings.parse().and_then(|settings: Settings| settings.blank()))
        .is_some_and(|rules| import(text, Some(&rules)))
}

/// Whatever is imported opens, takes its moves, and can be passed on.
pub fn import(text: &str, rules: Option<&GridSpec>) -> bool {
    let (strict, sound) = (formats::import(text, rules), formats::import_sound(text, rules, None));
    let Some(Collection { puzzles: found, left_out, .. }) = accepted(sound) else {
        assert!(strict.is_err());
        return false;
    };
    assert_eq!(strict, left_out.first().map_or_else(|| Ok(found.clone()), |first| Err(first.why.clone())));
    assert!(found.first().map_or_else(|| !left_out[0].choices.is_empty(), |first| first.line > 0));
    assert!(found.is_sorted_by_key(|puzzle| puzzle.line));
    for puzzle in &found {
        let fragment = link::fragment(puzzle.game, &puzzle.puzzle);
        assert_eq!(link::read(&fragment), Ok((puzzle.game, puzzle.puzzle.clone())));
        if let Some(board) = opened(puzzle).typed::<GridRules>() {
            accepted(formats::check_givens(&board.puzzle));
            board.state.candidates(&board.puzzle);
            exports(&board.puzzle);
        }
    }
    true
}

/// The link holds just what its JSON does.
pub fn fpuzzles(json: &str) -> bool {
    let link = format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(json));
    let Some(linked) = accepted(formats::import(&link, None)) else { return false };
    // Pasted JSON is known by the start of its line.
    if json.starts_with("{\"") {
        assert_eq!(formats::import(json, None), Ok(linked));
    }
    import(&link, None)
}

/// Whatever SudokuPad's data or link opens as can be drawn and played, and its own form holds all of it.
pub fn sudokupad(text: &str) -> bool {
    let name = address::short_name(text).unwrap_or_default();
    assert!(name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_/".contains(&byte)), "{name}");
    // A mutation ruins a packed link, so data is packed afresh. Its length chooses the link's form.
    let packed = || LINKS[text.len() % LINKS.len()].replace('@', &lz_str::compress_to_base64(text));
    let link = if text.starts_with('{') { packed() } else { text.into() };
    let Some(found) = accepted(formats::import(&link, None)) else { return !name.is_empty() };
    for puzzle in found.into_iter().map(Imported::with_words).filter(|puzzle| puzzle.game == GameId::Variant) {
        assert!(variant(&puzzle.puzzle), "{}", puzzle.puzzle);
        let judge = Request::Judge { game: puzzle.game, puzzle: puzzle.puzzle.clone() };
        if let Some(Response::Deal(deal)) = accepted(jobs::run(&judge, &mut Budget::new(STEPS))) {
            assert_eq!(play(&*opened(&puzzle), &deal.solution).status(), Status::Won, "{}", puzzle.puzzle);
        }
        let spec = own::read(&puzzle.puzzle).unwrap();
        accepted(writer::link(&spec, &[], &spec.note, &mut Budget::new(STEPS)));
    }
    true
}

/// The own form holds any spec, and one that is a grid can be drawn, described, exported and played.
pub fn variant(text: &str) -> bool {
    let Some(spec) = accepted(own::read(text)) else { return false };
    assert_eq!(own::read(&own::write(&spec)).as_ref(), Ok(&spec));
    let Some(grid) = accepted(Grid::new(spec)) else { return false };
    show(&grid);
    exports(&grid);
    game("variant", text, "F")
}

pub fn settings(text: &str) -> bool {
    let Some(settings) = accepted(text.parse::<Settings>()) else { return false };
    accepted(settings.check());
    let Some(blank) = accepted(settings.blank()) else { return false };
    assert_eq!(settings.to_string().parse(), Ok(settings));
    assert_eq!(own::read(&own::write(&blank)), Ok(blank));
    true
}

/// A refused move leaves no trace, a solution wins, and a hint can be played.
pub fn game(id: &str, puzzle: &str, moves: &str) -> bool {
    let Some(game) = accepted(id.parse::<GameId>()) else { return false };
    let Some(start) = accepted(game.open(puzzle)) else { return false };
    let position = play(&*start, moves);
    if let Solutions::Unique(solution) | Solutions::Many(solution, _) = game.solve(&*start, &mut Budget::new(STEPS)) {
        let mut solved = start.duplicate();
        assert_eq!((solved.play_all(&solution), solved.status()), (Ok(()), Status::Won), "{solution}");
        if position.status() == Status::Playing && position.mistake(&*solved).is_none() {
            for step in game.steps(&*position, Ask::default(), &mut Budget::new(STEPS)) {
                assert_eq!(position.duplicate().play_all(&step.action), Ok(()), "{}", step.action);
            }
        }
    }
    true
}

pub fn play(start: &dyn Position, moves: &str) -> Box<dyn Position> {
    let mut position = start.duplicate();
    for action in moves.split(' ') {
        let before = position.duplicate();
        assert!(accepted(position.play(action)).is_some() || position.same_as(&*before), "a refused move left a trace");
        position.status();
    }
    position
}

pub(super) fn show(grid: &Grid) {
    let first = grid.cells()[0];
    drop((
        Drawing::of(grid, Window::around(grid, first)),
        legend(grid, true),
        clues_at(grid, first),
        grid.rule_texts(),
    ));
    drop(cosmetics::pieces(grid));
}

pub fn opened(puzzle: &Imported) -> Box<dyn Position> {
    let mut position = puzzle.game.open(&puzzle.puzzle).unwrap();
    position.play_all(&puzzle.moves).unwrap();
    position
}

#[track_caller]
fn read_back(text: &str, rules: Option<&GridSpec>) -> Grid {
    let found = formats::import(text, rules).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(found.len(), 1, "{text}");
    (*opened(&found[0]).typed::<GridRules>().unwrap().puzzle).clone()
}

/// Each format either refuses the grid, or gives it back.
fn exports(grid: &Grid) {
    let spec = grid.spec();
    // These come back by what their words and solution say, and not by their keys alone.
    if grid.extras().withholds() || !grid.extras().solution.is_empty() {
        return drop(accepted(export::fpuzzles_json(grid)));
    }
    let shape = |grid: &Grid| (grid.size(), grid.spec().layout, grid.spec().values.clone(), grid.spec().givens.clone());
    if let Some(line) = accepted(export::line(grid)) {
        assert_eq!(shape(&read_back(&line, None)), shape(grid), "{line}");
    }
    let rules = GridSpec { values: spec.values.clone(), ..GridSpec::blank(spec.size, spec.layout) };
    let rows = export::grid(grid).unwrap();
    assert_eq!(shape(&read_back(&rows, Some(&rules))), shape(grid), "{rows}");
    if let Some(json) = accepted(export::fpuzzles_json(grid)) {
        // Some rules go as their equivalents, so it is their effect that is compared.
        let back = read_back(&json, None);
        assert_eq!(shape(&back), shape(grid), "{json}");
        for &cell in grid.cells() {
            assert_eq!((back.peers(cell), back.domain(cell)), (grid.peers(cell), grid.domain(cell)), "{json}");
        }
        assert_eq!(back.is_solved_by(back.givens()), grid.is_solved_by(grid.givens()), "{json}");
    }
}
