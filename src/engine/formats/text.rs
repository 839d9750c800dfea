//! From bytes as people save them to plain text.

use crate::engine::error::{Result, refuse};

pub const MOST_BYTES: usize = 16_000_000;

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > MOST_BYTES {
        refuse!("This is too large: the limit is 16 MB. Split it into smaller files.");
    }
    Ok(())
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and anything else as Windows' Latin-1.
pub fn decode(bytes: Vec<u8>) -> Result<String> {
    check_size(bytes.len())?;
    // Puzzles are mostly ASCII, so every other byte of UTF-16 is zero.
    let start = &bytes[..bytes.len().min(256)];
    let mostly_zero =
        |offset| start.iter().skip(offset).step_by(2).filter(|byte| **byte == 0).count() * 4 > start.len();
    let mut text = match start {
        [0xFF, 0xFE, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(&bytes, u16::from_be_bytes),
        _ if mostly_zero(1) => utf16(&bytes, u16::from_le_bytes),
        _ if mostly_zero(0) => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|fault| {
            let bytes = fault.as_bytes();
            bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes).iter().copied().map(latin1).collect()
        }),
    };
    // Trimmed in place, as a copy of a large file would show in the time to solve it.
    text.truncate(text.trim_end_matches(['\0', '\u{1A}']).len());
    text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
    if text.contains('\0') {
        refuse!("This is not a text file. Save a spreadsheet as CSV, or type in the puzzle from a picture.");
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}

fn latin1(byte: u8) -> char {
    const FROM_0X80: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    byte.checked_sub(0x80).and_then(|offset| FROM_0X80.chars().nth(offset.into())).unwrap_or(byte.into())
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
