use super::selection::{Layer, Selection};
use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::formats::{self, export, link};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, GridSpec, Repeats, Rule};

const EASY: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A 9x9 with a two-cell 5 cage at r1c1, and a given 9 at r9c9.
fn killer() -> Grid {
    let mut spec = GridSpec::blank(9, Layout::Single);
    let (layer, clue, repeats) = (CageLayer::Killer, CageClue::Sum(5), Repeats::Never);
    spec.rules.push(Rule::Cage(Cage { cells: vec![0, 1], layer, clue, repeats }));
    spec.givens[80] = Some(9);
    Grid::new(spec).unwrap()
}

fn classic(givens: &str) -> Grid {
    (*GameId::Sudoku.open(givens).unwrap().typed::<GridRules>().unwrap().puzzle).clone()
}

fn after(grid: &Grid, moves: &str) -> GridState {
    let mut state = GridState::new(grid);
    moves.split_whitespace().for_each(|action| state.apply(grid, &action.parse().unwrap()).unwrap());
    state
}

fn digits(symbols: SymbolSet) -> String {
    symbols.iter().map(|symbol| char::from(b'1' + symbol)).collect()
}

fn centre(grid: &Grid, moves: &str, cell: Cell) -> String {
    digits(after(grid, moves).notes(grid, true)(cell).all())
}

#[test]
fn every_edit_reads_back() {
    let text = "V1a,E1,N2b,U2b,u2b,x2c,r,W2,X3c,F,f,R,C,T4d,t4d,Y4,H80i,h80i,S0ad,s0ad,P,K,B,=a.";
    assert_eq!(text.parse::<GridMove>().unwrap().to_string(), text);
}

#[test]
fn a_move_that_does_not_fit_changes_nothing() {
    let grid = killer();
    for action in ["T80a", "T0j", "H0j", "H81a", "S1ad", "S0da", "S0a", "S0az", "K", "P,B,B", "P,P,P,P,P,P,P,P,P,P"] {
        let mut state = GridState::new(&grid);
        assert!(state.apply(&grid, &format!("V5a,{action}").parse().unwrap()).is_err(), "{action}");
        assert_eq!(state, GridState::new(&grid));
    }
}

#[test]
fn fill_notes_respects_a_cage_and_stored_fills_stay_as_they_were() {
    let grid = killer();
    assert_eq!(centre(&grid, "f", 0), "1234");
    assert_eq!(centre(&grid, "f V1b", 0), "3");
    assert_eq!(centre(&grid, "f V1i", 0), "12345678");
    assert_eq!(centre(&grid, "F", 0), "123456789");
}

#[test]
fn fill_notes_keeps_eliminations_but_not_slips() {
    let grid = killer();
    assert_eq!(centre(&grid, "N0a N0b u0b f", 0), "134");
    assert_eq!(centre(&grid, "N0b u0b f", 0), "1234");
    assert_eq!(centre(&grid, "f u0b f", 0), "134");
}

#[test]
fn reset_brings_back_only_what_the_tutor_took() {
    assert_eq!(centre(&killer(), "f u0a x0a,x0b r", 0), "234");
}

#[test]
fn corner_marks_are_pruned_until_the_entry_goes() {
    let grid = killer();
    let corners = |moves, prune| digits(after(&grid, moves).corners(&grid, prune)(2));
    assert_eq!([corners("T2a,T2b V3a", true), corners("T2a,T2b V3a", false)], ["2", "12"]);
    assert_eq!(corners("T2a,T2b V3a E3", true), "12");
}

#[test]
fn a_selection_is_toggled_and_erased_as_one() {
    let grid = killer();
    let made = |moves: &str, make: fn(Selection) -> Option<GridMove>| {
        let state = after(&grid, moves);
        make(Selection { grid: &grid, state: &state, cells: &[2, 3, 4, 80], prune: true })
            .unwrap_or_default()
            .to_string()
    };
    assert_eq!(made("V3a", |cells| cells.enter(0)), "V2a,V4a");
    assert_eq!(made("N2a V3b", |cells| cells.toggle_centre(0)), "N4a");
    assert_eq!(made("f V3b", |cells| cells.toggle_centre(0)), "u2a,u4a");
    assert_eq!(made("T2a,T3a,T4a", |cells| cells.toggle_corner(0)), "t2a,t3a,t4a");
    assert_eq!(made("H2c,H3a", |cells| cells.toggle_colour(2)), "H3c,H4c,H80c");
    assert_eq!(made("V2a T3b H80a", |cells| cells.erase(Layer::Colour)), "h80a");
    assert_eq!(made("T3b H80a", |cells| cells.erase(Layer::Value)), "Y3");
    assert_eq!(made("", |cells| cells.erase(Layer::Value)), "");
}

#[test]
fn a_trial_is_kept_or_dropped() {
    let grid = killer();
    let trials = |moves| Vec::from_iter((0..81).filter(|&cell| after(&grid, moves).is_trial(cell)));
    assert_eq!(trials("V2a P V3b P V4c K"), [3, 4]);
    assert_eq!(after(&grid, "V2a N5b P V3b H0a S0ad P V4c B B"), after(&grid, "V2a N5b"));
    assert_eq!(after(&grid, "V2a P V3b K"), after(&grid, "V2a V3b"));
}

#[test]
fn the_finish_needs_singles_alone_and_sound_entries() {
    let grid = classic(EASY);
    let finish = after(&grid, "").finish_by_singles(&grid).unwrap().to_string();
    assert!(grid.is_solved_by(after(&grid, &finish).entries()));
    assert_eq!(after(&grid, "V2a").finish_by_singles(&grid), None);
    assert_eq!(after(&killer(), "").finish_by_singles(&killer()), None);
}

#[test]
fn a_position_survives_its_link() {
    let grid = killer();
    for moves in ["", "N2a,N2b V3a f u0a x1b W9 N9c T10d H80a,H80i S0ad", "F U4a X5b W5"] {
        let state = after(&grid, moves);
        let fragment = link::position_fragment(GameId::Variant, "a b", &state.as_move(&grid).to_string());
        let (_, puzzle, moves) = link::read_position(&fragment).unwrap();
        let look = |state: &GridState| {
            let (notes, corners) = (state.notes(&grid, true), state.corners(&grid, true));
            let cells = (0..81).map(|cell| (state.entries[cell], notes(cell), corners(cell), state.colour_bits(cell)));
            (Vec::from_iter(cells), state.is_combination_struck(0, &[0, 3]))
        };
        assert_eq!((&puzzle[..], look(&after(&grid, &moves))), ("a b", look(&state)));
        assert!((0..fragment.len()).all(|length| link::read(&fragment[..length]).is_err()));
    }
}

#[test]
fn a_pencil_mark_grid_can_be_imported() {
    let grid = classic(EASY);
    let text = export::pencil_marks(&grid, &after(&grid, "N2b,N2d"));
    let imported = formats::import(&text, None).unwrap().remove(0);
    let copy = classic(&imported.puzzle);
    assert_eq!([2, 3].map(|cell| centre(&copy, &imported.moves, cell)), ["24", "26"], "{text}");
}

#[test]
fn stored_moves_strike_and_restore_as_they_always_have() {
    let grid = killer();
    let struck = |moves| digits(after(&grid, moves).struck(2));
    assert_eq!(
        ["N2a U2a F", "F U2a", "F W2 U2a", "X2b", "X2b R", "X2b N2b", "X2b C"].map(struck),
        ["", "1", "", "2", "", "", ""]
    );
    assert_eq!(
        ["N2a N2b U2b F", "X2b", "N2a F C", "N2a F C C"].map(|moves| centre(&grid, moves, 2)),
        ["123456789", "13456789", "1", ""]
    );
}

#[test]
fn the_first_release_s_saves_open_with_their_notes() {
    let stored: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/storage-1.json")).unwrap();
    let mut opened = 0;
    for text in stored.as_object().unwrap().values() {
        let Ok(save) = serde_json::from_str::<serde_json::Value>(text.as_str().unwrap()) else { continue };
        let Some(moves) = save["moves"].as_array().filter(|moves| moves.contains(&"F".into())) else { continue };
        let moves = Vec::from_iter(moves.iter().filter_map(|action| action.as_str()));
        let puzzle = save["deal"]["puzzle"].as_str().unwrap();
        let games = [GameId::Sudoku, GameId::Multiverse, GameId::Variant];
        let position = games.into_iter().find_map(|game| game.open(puzzle).ok()).unwrap();
        let grid = &position.typed::<GridRules>().unwrap().puzzle;
        // Each holds a value, a note of the player's own, and then Fill notes.
        let [Edit::Note(noted, symbol)] = moves[1].parse::<GridMove>().unwrap().0[..] else { panic!("{moves:?}") };
        let state = after(grid, &moves[..3].join(" "));
        let (notes, candidates) = (state.notes(grid, true), Candidates::new(grid, state.entries()));
        for &cell in grid.cells() {
            let own = if cell == noted { SymbolSet::of(symbol) } else { SymbolSet::EMPTY };
            assert_eq!(notes(cell), Notes { own, filled: candidates.open(cell) - own });
        }
        opened += 1;
    }
    assert_eq!(opened, 3);
}

#[test]
fn a_position_link_is_imported_with_its_moves_if_they_fit() {
    let import = |moves| {
        formats::import(
            &link::position_fragment(GameId::Sudoku, EASY, moves).replace('#', "https://example.org/#"),
            None,
        )
    };
    assert_eq!(import("V2d,T3b").unwrap()[0].moves, "V2d,T3b");
    assert!(import("V0a").is_err());
}
