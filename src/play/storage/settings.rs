//! The player's preferences, and the little else that is remembered between visits.

use serde::{Deserialize, Serialize};

use super::store::{FORMAT_VERSION, Store, parse_json};
use crate::play::game::slot::Slot;
use crate::play::worksheet::Plan;

/// index.html reads the theme and the language from here before the first paint.
pub const SETTINGS_KEY: &str = "settings";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    #[default]
    Dial,
    PadBelow,
    PadAbove,
    Popup,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// A language's code. `None` follows the browser.
    pub language: Option<String>,
    pub input: Input,
    /// Until it is, the input suits the device. Settings that were stored without this keep the input that they name.
    #[serde(default = "yes")]
    input_chosen: bool,
    pub hide_clock: bool,
    pub hide_pace: bool,
    /// The name that race links carry. It may be empty.
    pub name: String,
    pub toddler: bool,
    pub numbers_only: bool,
    /// The player has picked creatures or digits, so a newcomer is not asked again.
    pub pieces_chosen: bool,
    /// Remembered, but without effect, while `numbers_only` is off.
    pub black_and_white: bool,
    pub coordinates: bool,
    pub keep_ruled_out_notes: bool,
    pub hide_notes: bool,
    pub check_as_you_go: bool,
    pub fill_last_cells: bool,
    /// The row of tools for corner marks, colours, filters and checkpoints is shown.
    pub solver_tools: bool,
    /// Remembered, but without effect, while `solver_tools` is off.
    pub digit_first: bool,
    /// Centre marks stand side by side in the middle, and not each in its own place.
    pub packed_marks: bool,
    pub sudokupad_keys: bool,
    pub offer_finish: bool,
    /// The coach neither records what is missed nor offers to go over it.
    pub no_coach: bool,
    pub queens_no_auto_marks: bool,
    pub queens_patterns: bool,
    pub countdown_hide_total: bool,
    pub countdown_black_and_white: bool,
    /// How long Show me stays on a page, once the player has chosen.
    pub show_me_seconds: Option<u32>,
    /// The ids of the games whose first-visit line was dismissed.
    pub seen_tips: Vec<String>,
    /// The key of the last slot opened for each series, latest first.
    pub recent: Vec<String>,
    /// The paths of the series chosen for My day. `None` means the first of each game.
    pub day: Option<Vec<String>>,
    /// The custom variant form, as last left.
    pub custom_variant: String,
    /// The worksheet form, as last left.
    pub worksheet: Option<Plan>,
    /// The universe last in view in each recent multiverse, latest first.
    pub universes: Vec<(String, usize)>,
}

fn yes() -> bool {
    true
}

impl Settings {
    pub fn load(store: &Store) -> Self {
        store.read(SETTINGS_KEY, parse_json).unwrap_or_default()
    }

    /// Reads the stored settings again before changing them, so that another tab's changes survive.
    pub fn change(store: &Store, change: &dyn Fn(&mut Self)) -> Self {
        let before = Self::load(store);
        let mut settings = before.clone();
        change(&mut settings);
        if settings != before {
            settings.version = FORMAT_VERSION;
            store.set(SETTINGS_KEY, serde_json::to_string(&settings).unwrap_or_default());
        }
        settings
    }

    pub fn is_input_chosen(&self) -> bool {
        self.input_chosen
    }

    pub fn choose_input(&mut self, input: Input) {
        (self.input, self.input_chosen) = (input, true);
    }

    pub fn choose_pieces(&mut self, digits: bool) {
        (self.numbers_only, self.pieces_chosen) = (digits, true);
    }

    /// People drag a mouse to select, so the dial is the default only for a finger.
    pub fn suit_device(&mut self, has_mouse: bool) {
        if has_mouse && !self.input_chosen {
            self.input = Input::PadBelow;
        }
    }

    /// SudokuPad's keys and packed marks. Turning them on also brings out the tools, and puts the dial away.
    pub fn set_sudokupad_preset(&mut self, on: bool) {
        (self.sudokupad_keys, self.packed_marks) = (on, on);
        self.solver_tools |= on;
        if on && self.input == Input::Dial {
            self.choose_input(Input::PadBelow);
        }
    }

    pub fn keep_universe(&mut self, puzzle: &str, universe: usize) {
        const KEPT: usize = 12;
        self.universes.retain(|(other, _)| other != puzzle);
        self.universes.insert(0, (puzzle.into(), universe));
        self.universes.truncate(KEPT);
    }

    pub fn visit(&mut self, slot: &Slot) {
        self.recent.retain(|key| Slot::from_key(key, "").is_none_or(|other| other.series() != slot.series()));
        self.recent.insert(0, slot.key());
    }
}
