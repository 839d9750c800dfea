use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::state::selection::Layer;
use crate::engine::grid::state::{GridState, Notes};
use crate::engine::grid::{Cell, Grid, SymbolSet};
use crate::play::input::grid_input::{Intent, to_move};
use crate::play::storage::settings::Settings;

struct Board {
    grid: Grid,
    state: GridState,
    settings: Settings,
}

impl Board {
    fn new(size: usize, layout: Layout) -> Self {
        let grid = Grid::new(GridSpec::blank(size, layout)).unwrap();
        Self { state: GridState::new(&grid), grid, settings: Settings::default() }
    }

    fn gesture(&mut self, cell: Cell, intent: Intent) {
        let action = to_move(&self.grid, &self.state, &self.settings, &[cell], intent).unwrap();
        self.play(&action.to_string());
    }

    fn play(&mut self, action: &str) {
        self.state.apply(&self.grid, &action.parse().unwrap()).unwrap();
    }

    fn notes(&self, cell: Cell) -> Notes {
        self.state.notes(&self.grid, !self.settings.keep_ruled_out_notes)(cell)
    }
}

#[test]
fn pruned_notes_come_back_when_the_entry_goes() {
    for undoing in [Intent::Erase(Layer::Value), Intent::Write(Layer::Value, 3)] {
        let mut board = Board::new(4, Layout::Single);
        board.gesture(0, Intent::Write(Layer::Centre, 1));
        board.gesture(1, Intent::Write(Layer::Value, 1));
        assert!(board.notes(0).own.is_empty());
        board.gesture(1, undoing);
        assert_eq!(board.notes(0).own, SymbolSet::of(1));
    }
}

#[test]
fn a_note_written_in_defiance_of_an_entry_shows() {
    let mut board = Board::new(4, Layout::Single);
    board.gesture(1, Intent::Write(Layer::Value, 1));
    board.gesture(0, Intent::Write(Layer::Centre, 1));
    assert_eq!(board.notes(0).own, SymbolSet::of(1));
}

#[test]
fn without_auto_prune_an_entry_changes_no_notes() {
    let mut board = Board::new(4, Layout::Single);
    board.settings.keep_ruled_out_notes = true;
    board.play("N0b,F,V1b,V2c");
    assert_eq!(board.notes(0), Notes { own: SymbolSet(0b0010), filled: SymbolSet(0b1101) });
}

#[test]
fn rubbing_out_a_filled_note_hides_it_and_rules_nothing_out() {
    let mut board = Board::new(4, Layout::Single);
    board.play("N0a,N0b,U0b,F,W1");
    board.gesture(2, Intent::Write(Layer::Centre, 0));
    let candidates = board.state.candidates(&board.grid);
    assert_eq!([0, 1, 2].map(|cell| candidates.open(cell).len()), [4, 4, 4]);
    assert_eq!(board.notes(2).filled, SymbolSet(0b1110));
    assert_eq!(board.notes(1), Notes::default());
    board.play("C");
    assert_eq!(board.notes(0), Notes { own: SymbolSet::of(0), filled: SymbolSet::EMPTY });
}

#[test]
fn fill_notes_leaves_out_what_was_rubbed_out_until_the_cell_is_erased() {
    let mut board = Board::new(4, Layout::Single);
    board.play("f");
    board.gesture(2, Intent::Write(Layer::Centre, 0));
    board.play("f");
    assert_eq!(board.notes(2).filled, SymbolSet(0b1110));
    board.gesture(2, Intent::Erase(Layer::Centre));
    board.play("f");
    assert_eq!(board.notes(2).filled, SymbolSet(0b1111));
}

#[test]
fn the_assist_fills_the_last_universe_of_a_position_in_the_same_move() {
    let mut board = Board::new(9, Layout::Multiverse);
    board.settings.fill_last_cells = true;
    (0..8).for_each(|universe| board.gesture(usize::from(universe) * 81, Intent::Write(Layer::Value, universe)));
    assert_eq!(board.state.entries()[8 * 81], Some(8));
}
