use super::grid_input::{Intent, finish, to_move};
use super::keymap::{GridKey, KeyPress};
use super::notation_keys::{self, NotationKey};
use super::selecting::{Sweep, Taps, matching};
use super::tools::{Tools, keyed};
use super::total::Total;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, GridSpec, Repeats, Rule};
use crate::engine::grid::state::GridState;
use crate::engine::grid::state::selection::Layer;
use crate::engine::grid::{Cell, Grid, moves};
use crate::play::drawing::grid_look::{self, Attention, CellLook, Filter};
use crate::play::storage::settings::{Input, Settings};

fn blank(size: usize) -> Grid {
    Grid::new(GridSpec::blank(size, Layout::Single)).unwrap()
}

fn after(grid: &Grid, action: &str) -> GridState {
    let mut state = GridState::new(grid);
    state.apply(grid, &action.parse().unwrap()).unwrap();
    state
}

fn looks(grid: &Grid, state: &GridState) -> Vec<CellLook> {
    grid_look::in_play(grid, state, state, &Settings::default(), Attention::default(), &[])
}

/// `held` has an S for Shift, a C for Ctrl and an A for Alt.
fn key(size: usize, sudokupad: bool, held: &str, code: &str, key: &str) -> Option<NotationKey> {
    let [shift, command, alt] = ['S', 'C', 'A'].map(|modifier| held.contains(modifier));
    let press = KeyPress { code: code.into(), key: key.into(), shift, command, alt, ..KeyPress::default() };
    notation_keys::read(&press, &blank(size), sudokupad)
}

#[test]
fn the_preset_swaps_shift_and_ctrl() {
    for (held, ours, theirs) in [
        ("", None, None),
        ("S", Some(Layer::Centre), Some(Layer::Corner)),
        ("C", Some(Layer::Corner), Some(Layer::Centre)),
        ("SC", Some(Layer::Colour), Some(Layer::Colour)),
    ] {
        assert_eq!(key(9, false, held, "Digit4", "$"), Some(NotationKey::Write(4, ours)));
        assert_eq!(key(9, true, held, "Digit4", "4"), Some(NotationKey::Write(4, theirs)));
        assert_eq!(key(9, true, held, "Delete", "Delete"), Some(NotationKey::Erase(theirs)));
    }
}

#[test]
fn only_the_preset_takes_the_jump_keys_and_space_for_its_tools() {
    assert_eq!(key(9, false, "", "KeyX", "x"), Some(NotationKey::Other(GridKey::Jump(7))));
    assert_eq!(key(9, false, "", "Space", " "), Some(NotationKey::Erase(None)));
    assert_eq!(key(9, false, "", "KeyV", "v"), None);
    assert_eq!(key(9, true, "", "KeyX", "x"), Some(NotationKey::Use(Layer::Corner)));
    assert_eq!(key(9, true, "", "Space", " "), Some(NotationKey::NextLayer));
}

#[test]
fn a_letter_that_is_a_value_is_never_a_tool() {
    assert_eq!(key(16, true, "", "KeyC", "c"), Some(NotationKey::Write(12, None)));
    assert_eq!(key(16, false, "", "KeyF", "f"), Some(NotationKey::Write(15, None)));
    assert_eq!(key(9, false, "", "KeyF", "f"), Some(NotationKey::Filter));
    assert_eq!(key(16, false, "C", "KeyA", "a"), Some(NotationKey::SelectAll));
}

#[test]
fn the_browser_keeps_its_other_shortcuts() {
    for (held, code, typed) in [
        ("C", "KeyC", "c"),
        ("C", "KeyF", "f"),
        ("SC", "KeyI", "I"),
        ("C", "Digit0", "0"),
        ("C", "PageDown", "PageDown"),
        ("A", "Digit1", "1"),
        ("A", "ArrowLeft", "ArrowLeft"),
    ] {
        assert_eq!([9, 16].map(|size| key(size, true, held, code, typed)), [None, None], "{held} {code}");
    }
}

#[test]
fn a_quick_drag_skips_no_cell_and_one_from_a_selected_cell_deselects() {
    let cell_at = |(x, _): (f32, f32)| Some(x as Cell / 40);
    let mut attention = Attention::on(70, None);
    Sweep::start(&mut attention, 0, (20.0, 0.0), false).drag(&mut attention, (180.0, 0.0), cell_at);
    assert_eq!((Vec::from_iter(attention.selected.iter()), attention.cursor), (vec![0, 1, 2, 3, 4], Some(4)));
    Sweep::start(&mut attention, 4, (180.0, 0.0), true).drag(&mut attention, (100.0, 0.0), cell_at);
    assert_eq!((Vec::from_iter(attention.selected.iter()), attention.cursor), (vec![0, 1], Some(0)));
}

#[test]
fn a_double_tap_is_quick_and_on_one_cell() {
    let mut taps = Taps::default();
    let heard = [(1, 0.0), (2, 100.0), (2, 900.0), (2, 1100.0), (2, 1200.0)].map(|(cell, at)| taps.is_second(cell, at));
    assert_eq!(heard, [false, false, false, true, false]);
}

#[test]
fn cells_match_by_the_tool_in_hand_or_else_by_what_they_show() {
    let grid = blank(4);
    let looks = looks(&grid, &after(&grid, "V0a,V6a,H0c,H9c,N2b,N2c,N3b,N15b,N15c,N15d,T3d,T12d"));
    let found = |cell, layer| matching(&looks, cell, layer).map(|cells| Vec::from_iter(cells.iter()));
    assert_eq!(found(0, Layer::Value), Some(vec![0, 6]));
    assert_eq!(found(0, Layer::Colour), Some(vec![0, 9]));
    assert_eq!(found(2, Layer::Value), Some(vec![2, 15]));
    assert_eq!(found(3, Layer::Corner), Some(vec![3, 12]));
    assert_eq!(found(5, Layer::Value), None);
}

#[test]
fn an_entry_in_several_cells_is_one_move() {
    let grid = blank(4);
    let state = after(&grid, "V0a,T1b");
    let text = |intent| to_move(&grid, &state, &Settings::default(), &[0, 1, 2], intent).unwrap().to_string();
    assert_eq!(text(Intent::Write(Layer::Corner, 1)), "T2b");
    assert_eq!(text(Intent::Write(Layer::Centre, 1)), "N1b,N2b");
    assert_eq!(text(Intent::Write(Layer::Colour, 8)), "H0i,H1i,H2i");
    assert_eq!(text(Intent::Erase(Layer::Corner)), "Y1");
}

#[test]
fn a_mouse_gets_the_dial_only_from_a_player_who_has_chosen_or_had_it() {
    let (grid, tools) = (blank(9), Tools::default());
    let dials = |settings: &Settings| {
        [false, true].map(|has_mouse| {
            let mut stored: Settings = serde_json::from_str(&serde_json::to_string(settings).unwrap()).unwrap();
            stored.suit_device(has_mouse);
            tools.dials(&grid, &stored)
        })
    };
    assert_eq!(dials(&serde_json::from_str(r#"{"version":1,"input":"dial"}"#).unwrap()), [true, true]);
    let mut settings = Settings::default();
    assert_eq!(dials(&settings), [true, false]);
    settings.choose_input(Input::Dial);
    assert_eq!(dials(&settings), [true, true]);
    assert!(!Tools { selecting: true, ..tools }.dials(&grid, &settings));
    settings.set_sudokupad_preset(true);
    assert_eq!(dials(&settings), [false, false]);
}

#[test]
fn digit_first_toggles_a_value_and_never_trades_one_for_a_mark() {
    let mut tools = Tools { held: Some(2), ..Tools::default() };
    assert_eq!(tools.stamp(None, false), Some(Intent::Write(Layer::Value, 2)));
    assert_eq!(tools.stamp(Some(2), false), Some(Intent::Erase(Layer::Value)));
    assert_eq!(tools.stamp(None, true), None);
    tools.use_layer(Layer::Corner);
    assert_eq!(
        (tools.stamp(Some(0), false), tools.stamp(Some(0), true)),
        (None, Some(Intent::Write(Layer::Corner, 2)))
    );
    tools.use_layer(Layer::Colour);
    assert_eq!(tools.held, None);
}

#[test]
fn a_small_grid_still_has_nine_colours() {
    assert_eq!([0, 1, 9].map(|value| keyed(&blank(4), Layer::Colour, value)), [None, Some(0), Some(8)]);
    assert_eq!(keyed(&blank(4), Layer::Corner, 9), None);
}

#[test]
fn filters_go_by_centre_marks_or_else_by_the_entries() {
    let grid = blank(4);
    let state = after(&grid, "V0a,V1b,N15b,N15c,N15d,N14a,N14c");
    let lit = |filter| {
        let mut looks = looks(&grid, &state);
        grid_look::light_up(&mut looks, &grid, &state, filter);
        Vec::from_iter((0..16).filter(|&cell| looks[cell].lit))
    };
    assert_eq!(lit(Filter::Candidate(0)), [6, 7, 9, 10, 11, 13, 14]);
    assert_eq!(lit(Filter::Pairs), [2, 3, 4, 5, 14]);
}

#[test]
fn a_total_counts_whole_cages_whole_houses_and_values() {
    let cage = |cells: &[Cell], sum| {
        Rule::Cage(Cage {
            cells: cells.into(),
            layer: CageLayer::Killer,
            clue: CageClue::Sum(sum),
            repeats: Repeats::Never,
        })
    };
    let rules = vec![cage(&[0, 1], 3), cage(&[2, 6], 4)];
    let grid = Grid::new(GridSpec { rules, ..GridSpec::blank(4, Layout::Single) }).unwrap();
    let state = after(&grid, "V0a,V15d");
    let words =
        |cells: &[Cell]| Total::of(&grid, state.entries(), cells.iter().copied().collect()).words().unwrap_or_default();
    assert_eq!(words(&[0, 1, 2, 6, 15]), "Total 11");
    assert_eq!(words(&[0, 1, 2]), "Total 3 + 1 cell");
    assert_eq!(words(&[0, 1, 2, 3]), "Total 10");
    assert_eq!(words(&[8, 9]), "");
}

#[test]
fn the_finish_does_not_solve_an_easy_puzzle_outright() {
    let easy = blank(4).with_givens(moves::read_entries("ab.dc.a..a.cd.b.").unwrap());
    assert!(GridState::new(&easy).finish_by_singles(&easy).is_some());
    assert_eq!(finish(&easy, &GridState::new(&easy)), None);
    assert_eq!(finish(&easy, &after(&easy, "V2c,V5d,V7b")).map(|action| action.0.len()), Some(4));
    let hard = blank(4);
    assert_eq!(finish(&hard, &after(&hard, "=ab.dc.a..a.cd.b.")).map(|action| action.0.len()), Some(7));
}
