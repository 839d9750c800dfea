//! What a key press means.

/// The parts of a keyboard event that matter.
#[derive(Clone, Debug, Default)]
pub struct KeyPress {
    /// The physical key, as in `KeyQ`.
    pub code: String,
    /// What it types, as in `a`.
    pub key: String,
    pub shift: bool,
    /// Ctrl or Cmd.
    pub command: bool,
    pub alt: bool,
    pub alt_graph: bool,
    pub num_lock: bool,
}

/// Keys that work in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShellKey {
    Undo,
    Redo,
    Hint,
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridKey {
    Value {
        value: i32,
        note: bool,
    },
    /// Steps the cell through the values, which reaches those that have no key.
    NextValue {
        forward: bool,
    },
    Erase,
    Arrow(isize, isize),
    /// To the middle of a box, counted in reading order.
    Jump(usize),
    /// To the same place in the next or previous sub-grid or universe.
    Subgrid {
        forward: bool,
    },
    ToggleNotes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoomKey {
    In,
    Out,
    Fit,
}

/// Latin letters and their accents all come before Greek.
const FIRST_OTHER_SCRIPT: char = '\u{370}';
const BOX_JUMPS: [&str; 9] = ["KeyQ", "KeyW", "KeyE", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX", "KeyC"];

impl KeyPress {
    fn typed(&self) -> Option<char> {
        self.key.parse().ok()
    }

    /// Whether a character was typed with AltGr, which Windows reports as Ctrl+Alt and a Mac as Alt. Such a press is
    /// not a shortcut.
    fn is_third_level(&self) -> bool {
        self.typed().is_some_and(|typed| self.alt_graph || (self.alt && typed.is_ascii_punctuation()))
    }

    /// Whether the key was pressed without Ctrl, Cmd or Alt. Those combinations are left to the browser, apart from
    /// undo and redo.
    pub fn is_plain(&self) -> bool {
        self.is_third_level() || (!self.command && !self.alt)
    }

    /// The letter typed, in lower case. On a layout of another script, it is the Latin letter printed on the same key.
    pub fn letter(&self) -> Option<char> {
        let letter = match self.typed().filter(|_| !self.is_third_level())? {
            FIRST_OTHER_SCRIPT.. => self.code.strip_prefix("Key")?.parse().ok()?,
            typed => typed,
        };
        letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase())
    }

    pub fn shell_key(&self) -> Option<ShellKey> {
        let command = self.command && !self.alt;
        match (self.letter(), self.key.as_str()) {
            (Some('z'), _) if command && !self.shift => Some(ShellKey::Undo),
            (Some('z' | 'y'), _) if command => Some(ShellKey::Redo),
            _ if !self.is_plain() => None,
            // A Russian layout has its "?" on Shift+7, which is a note. The key that is marked "?" types a comma there.
            (_, "?") if self.digit().is_none() => Some(ShellKey::Hint),
            (_, ",") if self.shift && self.code == "Slash" => Some(ShellKey::Hint),
            (_, "Escape") => Some(ShellKey::Dismiss),
            _ => None,
        }
    }

    /// A sign that shares its key with a value, as AZERTY's minus does with 6, is the value.
    pub fn zoom_key(&self, zero_is_a_value: bool) -> Option<ZoomKey> {
        match (self.digit(), self.key.as_str()) {
            _ if !self.is_plain() => None,
            (Some(1..), _) => None,
            (Some(0), _) if zero_is_a_value => None,
            (_, "+" | "=") => Some(ZoomKey::In),
            (Some(0), _) => Some(ZoomKey::Fit),
            (_, "-") => Some(ZoomKey::Out),
            // So AZERTY zooms out by the key that is the minus elsewhere.
            (_, ")") if self.code == "Minus" => Some(ZoomKey::Out),
            _ => None,
        }
    }

    /// An arrow key's direction, as rows down and columns right.
    pub fn arrow(&self) -> Option<(isize, isize)> {
        match self.key.as_str() {
            _ if !self.is_plain() => None,
            "ArrowUp" => Some((-1, 0)),
            "ArrowDown" => Some((1, 0)),
            "ArrowLeft" => Some((0, -1)),
            "ArrowRight" => Some((0, 1)),
            _ => None,
        }
    }

    /// The digit typed, or else that of the physical key, so that Shift and the layout do not change it.
    pub fn digit(&self) -> Option<u8> {
        match self.typed() {
            _ if !self.is_plain() => return None,
            Some(typed @ '0'..='9') => return Some(typed as u8 - b'0'),
            Some('[' | ']') => return None,
            _ if self.is_third_level() => return None,
            _ => {}
        }
        // With Num Lock off, the number pad is a set of arrows.
        let on_pad = self.num_lock || self.key.len() == 1;
        let digit = self.code.strip_prefix("Digit").or(self.code.strip_prefix("Numpad").filter(|_| on_pad));
        digit?.parse().ok()
    }

    /// What the key does on a digit grid. `is_value` says whether the grid uses a value, and `jumps` whether it has
    /// nine boxes to jump between.
    pub fn grid_key(&self, is_value: &dyn Fn(i32) -> bool, jumps: bool) -> Option<GridKey> {
        if let Some(digit) = self.digit() {
            // Windows hides Shift on the number pad, and sends the arrow printed on the key instead.
            let note = self.shift || (self.code.starts_with("Numpad") && self.key.len() > 1);
            return Some(GridKey::Value { value: digit.into(), note });
        }
        let letter = self.letter();
        let lettered =
            letter.and_then(|key| key.to_digit(36)).map(|value| value as i32).filter(|&value| is_value(value));
        let jump = BOX_JUMPS.iter().position(|code| jumps && *code == self.code && !self.is_third_level());
        match self.key.as_str() {
            _ if !self.is_plain() => None,
            _ if lettered.is_some() => lettered.map(|value| GridKey::Value { value, note: self.shift }),
            _ if jump.is_some() => jump.map(GridKey::Jump),
            "Backspace" | "Delete" | " " => Some(GridKey::Erase),
            key if key == "." || letter == Some('n') => Some(GridKey::ToggleNotes),
            "]" | "PageDown" => Some(GridKey::Subgrid { forward: true }),
            "[" | "PageUp" => Some(GridKey::Subgrid { forward: false }),
            "Enter" => Some(GridKey::NextValue { forward: !self.shift }),
            _ => self.arrow().map(|(down, right)| GridKey::Arrow(down, right)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(code: &str, key: &str) -> KeyPress {
        KeyPress { code: code.into(), key: key.into(), ..KeyPress::default() }
    }

    fn on_nine(press: &KeyPress) -> Option<GridKey> {
        press.grid_key(&|value| (1..=9).contains(&value), true)
    }

    #[test]
    fn shift_makes_a_note_on_any_keyboard() {
        let note = Some(GridKey::Value { value: 4, note: true });
        assert_eq!(on_nine(&KeyPress { shift: true, ..press("Digit4", "$") }), note);
        assert_eq!(on_nine(&KeyPress { num_lock: true, ..press("Numpad4", "ArrowLeft") }), note);
        assert_eq!(on_nine(&press("Numpad4", "ArrowLeft")), Some(GridKey::Arrow(0, -1)));
        assert_eq!(on_nine(&press("Digit4", "'")), Some(GridKey::Value { value: 4, note: false }));
    }

    #[test]
    fn letters_jump_on_nine_values_and_enter_on_more() {
        assert_eq!(on_nine(&press("KeyC", "C")), Some(GridKey::Jump(8)));
        assert_eq!(on_nine(&press("KeyQ", "a")), Some(GridKey::Jump(0)));
        let on_sixteen = press("KeyC", "c").grid_key(&|value| value <= 16, false);
        assert_eq!(on_sixteen, Some(GridKey::Value { value: 12, note: false }));
    }

    #[test]
    fn a_sign_on_a_digit_key_enters_the_digit_and_does_not_zoom() {
        for (code, key, value) in [("Digit6", "-", 6), ("Digit1", "+", 1)] {
            assert_eq!(press(code, key).zoom_key(false), None);
            assert_eq!(on_nine(&press(code, key)), Some(GridKey::Value { value, note: false }));
        }
        for (code, key, zoom) in [
            ("Equal", "=", ZoomKey::In),
            ("NumpadAdd", "+", ZoomKey::In),
            ("Digit0", "=", ZoomKey::In),
            ("Minus", "-", ZoomKey::Out),
            ("Minus", ")", ZoomKey::Out),
            ("Digit0", "à", ZoomKey::Fit),
        ] {
            assert_eq!(press(code, key).zoom_key(false), Some(zoom), "{code} {key}");
        }
        assert_eq!(press("Digit0", "0").zoom_key(true), None);
    }

    #[test]
    fn alt_graph_means_what_it_types_on_every_system() {
        // Linux, Windows and a Mac.
        for (alt_graph, command, alt) in [(true, false, false), (true, true, true), (false, false, true)] {
            let typing = |code, key| KeyPress { alt_graph, command, alt, ..press(code, key) };
            assert_eq!(on_nine(&typing("Digit9", "]")), Some(GridKey::Subgrid { forward: true }));
            for (code, key) in [("Digit7", "{"), ("Digit2", "²"), ("KeyQ", "@"), ("KeyZ", "←")] {
                assert_eq!((on_nine(&typing(code, key)), typing(code, key).shell_key()), (None, None), "{key}");
            }
        }
    }

    #[test]
    fn another_script_goes_by_the_latin_letters_on_its_keys() {
        let command = |code, key| KeyPress { command: true, ..press(code, key) }.shell_key();
        assert_eq!((command("KeyZ", "я"), command("KeyY", "н")), (Some(ShellKey::Undo), Some(ShellKey::Redo)));
        assert_eq!((command("KeyY", "z"), command("KeyZ", "w")), (Some(ShellKey::Undo), None));
        assert_eq!(on_nine(&press("KeyN", "т")), Some(GridKey::ToggleNotes));
        let on_sixteen = |code, key| press(code, key).grid_key(&|value| value <= 16, false);
        assert_eq!(on_sixteen("KeyA", "ф"), Some(GridKey::Value { value: 10, note: false }));
        assert_eq!(on_sixteen("KeyE", "ğ"), None);
        let shifted = |code, key| KeyPress { shift: true, ..press(code, key) }.shell_key();
        assert_eq!((shifted("Digit7", "?"), shifted("Slash", ",")), (None, Some(ShellKey::Hint)));
    }

    #[test]
    fn the_browser_keeps_its_own_shortcuts() {
        assert_eq!(on_nine(&KeyPress { command: true, ..press("Digit1", "1") }), None);
        assert_eq!(on_nine(&KeyPress { command: true, ..press("KeyZ", "z") }), None);
        assert_eq!(KeyPress { command: true, ..press("KeyZ", "z") }.shell_key(), Some(ShellKey::Undo));
        assert_eq!(KeyPress { command: true, shift: true, ..press("KeyZ", "Z") }.shell_key(), Some(ShellKey::Redo));
    }
}
