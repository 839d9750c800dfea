//! What a key press means in the designer.

use super::actions::Action;
use super::editor::Editor;
use super::fields::Field;
use crate::play::input::keymap::{GridKey, KeyPress, ShellKey};

/// Rows down and columns right.
type Direction = (isize, isize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DesignKey {
    /// Selects the next cell alone.
    Select(Direction),
    /// Moves the cursor and leaves the selection.
    MoveCursor(Direction),
    Extend(Direction),
    Toggle,
    Deselect,
    UndoRedo {
        forward: bool,
    },
    /// A digit of a cage's value, or its minus sign.
    Type(char),
    /// Deletes the last character of a cage's value.
    Backspace,
    Act(Action),
}

/// What the meaning of a key depends on.
pub struct KeyContext {
    values: Vec<i32>,
    /// Digits spell a cage's value, and are not givens.
    digits_set_cage_value: bool,
    /// Some of that value has been typed.
    is_typing_value: bool,
    main_action: Option<Action>,
}

impl Editor {
    pub fn key_context(&self) -> KeyContext {
        KeyContext {
            values: self.grid.spec().values.clone(),
            digits_set_cage_value: self.tool.fields.contains(&Field::Value) && !self.selection.cells.is_empty(),
            is_typing_value: self.typing_value,
            main_action: self.tool.main_action(),
        }
    }
}

impl KeyContext {
    pub fn key(&self, press: &KeyPress) -> Option<DesignKey> {
        let sign = |across, first_greater| DesignKey::Act(Action::Sign { across, first_greater });
        let bare = KeyPress { key: press.key.clone(), ..KeyPress::default() };
        if let Some(direction) = bare.arrow().filter(|_| press.digit().is_none()) {
            return Some(match (press.is_plain(), press.shift) {
                (true, false) => DesignKey::Select(direction),
                (true, true) => DesignKey::Extend(direction),
                (false, _) => DesignKey::MoveCursor(direction),
            });
        }
        let is_value = |value| self.values.contains(&value);
        Some(match (press.shell_key(), press.key.as_str()) {
            (Some(ShellKey::Undo), _) => DesignKey::UndoRedo { forward: false },
            (Some(ShellKey::Redo), _) => DesignKey::UndoRedo { forward: true },
            (Some(ShellKey::Dismiss), _) => DesignKey::Deselect,
            _ if !press.is_plain() => return None,
            (_, ">") => sign(true, true),
            (_, "<") => sign(true, false),
            _ if press.letter() == Some('v') => sign(false, true),
            (_, "^") => sign(false, false),
            (_, "Backspace") if self.digits_set_cage_value && self.is_typing_value => DesignKey::Backspace,
            (_, "-")
                if self.digits_set_cage_value
                    && press.digit().is_none()
                    && self.values.iter().any(|&value| value < 0) =>
            {
                DesignKey::Type('-')
            }
            (_, " ") => DesignKey::Toggle,
            (_, "Enter") => DesignKey::Act(self.main_action?),
            _ => match press.grid_key(&is_value, false)? {
                GridKey::Value { value: digit @ 0..=9, .. } if self.digits_set_cage_value => {
                    DesignKey::Type(char::from(b'0' + digit as u8))
                }
                GridKey::Value { value, .. } if is_value(value) => DesignKey::Act(Action::Given(Some(value))),
                GridKey::Erase => DesignKey::Act(Action::Given(None)),
                _ => return None,
            },
        })
    }
}
