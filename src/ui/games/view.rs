//! What a game gives the page, and the props that the game screen gives it back.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use crate::engine::catalogue::GameId;
use crate::engine::position::Position;
use crate::engine::step::{Advice, Mark};
use crate::engine::text::Key;
use crate::play::game::session::Action;
use crate::play::game::withheld;
use crate::play::history::record::Record;
use crate::play::storage::settings::Settings;
use crate::ui::board::Skin;
use crate::ui::command::{Command, Mode};
use crate::ui::creatures::Naming;
use crate::ui::printout::Printout;
use crate::ui::shared::Shared;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, sends};

/// A heading of a Help page, and what stands under it.
pub struct HelpSection {
    pub heading: Key,
    pub paragraphs: &'static [Key],
    /// Keys, and what they do.
    pub keys: &'static [(Key, Key)],
}

impl HelpSection {
    pub const fn prose(heading: Key, paragraphs: &'static [Key]) -> Self {
        Self { heading, paragraphs, keys: &[] }
    }

    pub const fn keys(keys: &'static [(Key, Key)]) -> Self {
        Self { heading: Key("help-keys"), paragraphs: &[], keys }
    }
}

/// Everything that the page knows about one game.
pub struct View {
    /// The line under the game's name on its Today card.
    pub tagline: Key,
    pub emblem: Emblem,
    /// The first section is the rule.
    pub help: &'static [HelpSection],
    pub help_board: HelpBoard,
    /// Draws the board and its controls.
    pub render: fn(ViewProps) -> Html,
    /// Draws a position for paper: the puzzle at its start, and the answer once it is won.
    pub printout: fn(&dyn Position) -> Printout,
    /// The game's own settings and actions, for the More sheet.
    pub menu: fn(&ViewProps) -> Html,
    /// The rule and the gesture in one line, for a first visit.
    pub tip: fn(&Settings) -> &'static str,
    /// What the tutor calls symbols.
    pub naming: fn(&ViewProps) -> Naming,
    /// Only for games that have notes for Learn to act on.
    pub learn: Option<LearnMoves>,
    /// CSS classes for the whole game screen, where its layout depends on the puzzle.
    pub screen_classes: fn(&dyn Position) -> String,
    /// A skin that the game's grid always has. With `None`, the player's settings choose.
    pub fixed_skin: Option<Skin>,
    /// Whether the rules differ between puzzles, so that a Rules bar stands under the grid.
    pub has_rules_bar: bool,
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The 3×3 picture on a game's Today card. Each string has one character for each cell.
pub struct Emblem {
    /// A hue from `0` to `8`, or `.` for none.
    pub hues: &'static str,
    /// `a` to `i` are creatures, `A` to `I` their silhouettes, and `*` is a crown. Anything else is shown as it is.
    pub faces: &'static str,
}

/// The Easy practice puzzle that a Help topic offers to try the rules on.
pub struct HelpBoard {
    /// `None` is the game's default size.
    pub size: Option<u8>,
    /// A variant's options, as written in an address.
    pub variant: Option<&'static str>,
}

impl HelpBoard {
    pub const DEFAULT: Self = Self { size: None, variant: None };
}

#[derive(Clone, Copy)]
pub struct LearnMoves {
    pub apply_all: fn(&[Advice]) -> String,
    pub reset: fn() -> String,
}

#[derive(Clone, PartialEq, Properties)]
pub struct ViewProps {
    pub shell: Shell,
    pub game: GameId,
    pub view: &'static View,
    /// The puzzle was imported, designed or sent as a link.
    pub is_own: bool,
    /// What to draw. During Show me it is the tutor's board; a finished game that is opened again shows the solution.
    pub position: Shared<dyn Position>,
    pub solved: Shared<dyn Position>,
    pub record: Option<Record>,
    /// What the tutor wants drawn.
    pub marks: Rc<[Mark]>,
    /// What the tutor is saying. The cells that it names are labelled.
    pub words: Rc<str>,
    /// False while paused, finished or being shown.
    pub takes_input: bool,
    /// The move last made, undone or redone.
    pub last_move: Option<Rc<str>>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The view notes here which cell the player is looking at, for the tutor.
    pub near: Shared<Cell<Option<usize>>>,
    pub send: Callback<Command>,
}

impl ViewProps {
    pub fn play(&self, action: &dyn ToString) {
        self.send.emit(Command::Act(Action::Move(action.to_string())));
    }

    /// A click handler that plays a move, or nothing while the game takes no input.
    pub fn plays(&self, action: &dyn ToString) -> Option<Callback<MouseEvent>> {
        self.takes_input.then(|| sends(&self.send, Command::Act(Action::Move(action.to_string()))))
    }

    /// The marks of the board's mistake, if Check as I go is on and the tutor is marking nothing.
    pub fn slips(&self) -> Vec<Mark> {
        let checks = self.shell.settings.check_as_you_go && self.takes_input && self.marks.is_empty();
        checks.then(|| self.position.mistake(&*self.solved)).flatten().map(|page| page.marks).unwrap_or_default()
    }

    /// Lays out a view: its board, its own tools amid the shell's, and its tray.
    pub fn frame(&self, stage: Html, tools: Vec<Html>, tray: Html) -> Html {
        let send = &self.send;
        let (icon, label) = if withheld::board(&*self.position).is_some() {
            ("check", t!("toolbar-check"))
        } else {
            ("hint", t!("toolbar-hint"))
        };
        html! {
            <>
                <div class="stage">{ stage }</div>
                <div class="toolbar">
                    <Tool icon="undo" label={t!("undo")} command={Command::Act(Action::Undo)} enabled={self.can_undo} {send} />
                    <Tool icon="redo" label={t!("redo")} command={Command::Act(Action::Redo)} enabled={self.can_redo} {send} />
                    { for tools }
                    <Tool {icon} {label} command={Command::Tutor(Some(Mode::Hint))} enabled={self.takes_input} {send} />
                    <Tool icon="more" label={t!("toolbar-more")} command={Command::Menu(true)} enabled=true {send} />
                </div>
                <div class="tray-area">{ tray }</div>
            </>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ToolProps {
    icon: &'static str,
    label: &'static str,
    command: Command,
    enabled: bool,
    send: Callback<Command>,
}

#[function_component]
fn Tool(ToolProps { icon, label, command, enabled, send }: &ToolProps) -> Html {
    button("tool", icon, label, enabled.then(|| sends(send, command.clone())))
}
