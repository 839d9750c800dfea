//! From bytes as people save them to plain text.

use crate::engine::error::{Result, refuse};

pub const MOST_BYTES: usize = 16_000_000;

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > MOST_BYTES {
        refuse!("import-too-large");
    }
    Ok(())
}

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces. Any other byte becomes the replacement character.
pub fn decode(bytes: &[u8]) -> Result<String> {
    check_size(bytes.len())?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    Ok(check_text(&text)?.to_string())
}

/// Refuses what was decoded from a file that is no text. Returns it without its padding.
pub fn check_text(text: &str) -> Result<&str> {
    // Old programs pad a file, or end it with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1A}']);
    if text.contains('\0') {
        refuse!("import-not-text");
    }
    Ok(text)
}

/// Where each line starts, counting lines as [`normalise`] does.
pub fn line_starts(text: &str) -> Vec<usize> {
    let breaks = text.match_indices(['\n', '\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}']);
    let ends = breaks.filter(|&(at, _)| !text[at..].starts_with("\r\n")).map(|(at, end)| at + end.len());
    [0].into_iter().chain(ends).collect()
}

/// Turns look-alikes into ASCII, and ends every line with `\n` alone.
pub fn normalise(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut previous = ' ';
    for letter in text.chars() {
        match letter {
            '\n' if previous == '\r' => {}
            '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            ' '..='~' | '\n' | '\t' => plain.push(letter),
            '\u{FEFF}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => {}
            '\u{FF01}'..='\u{FF5E}' => plain.push(char::from((letter as u32 - 0xFEE0) as u8)),
            '…' => plain.push_str("..."),
            '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => plain.push('.'),
            '×' => plain.push('x'),
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            '‐'..='―' | '−' | '─' | '━' | '═' | '┄' | '┈' | '╌' => plain.push('-'),
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => plain.push('|'),
            '─'..='╿' => plain.push('+'),
            _ if letter.is_whitespace() => plain.push(' '),
            _ if letter.is_control() => {}
            _ => plain.push(letter),
        }
        previous = letter;
    }
    plain
}
