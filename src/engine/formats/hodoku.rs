//! HoDoKu's library line: `:technique:digits:grid:deleted:eliminations:placements:extra`.

use super::parsed::ParsedGrid;
use super::{cells, excerpt};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::spec::GridSpec;

pub(super) fn is_library_line(line: &str) -> bool {
    line.starts_with(':') && line[1..].starts_with(|first: char| first.is_ascii_digit()) && line.split(':').count() > 3
}

/// The eliminations and placements are the answer to the position, so they are not read.
pub(super) fn read(line: &str, rules: Option<&GridSpec>) -> Result<ParsedGrid> {
    let mut fields = line.split(':').skip(3);
    let written: Vec<&str> = fields.next().unwrap_or_default().trim().split_inclusive(|letter| letter != '+').collect();
    if written.len() != 81 {
        refuse!("hodoku-cell-count", count = written.len());
    }
    let digits: Vec<&str> = written.iter().map(|cell| cell.strip_prefix('+').unwrap_or(cell)).collect();
    let mut parsed = cells::read(&digits, rules)?;
    for cell in (0..81).filter(|&cell| written[cell].starts_with('+')) {
        parsed.placed.extend(parsed.spec.givens[cell].take().map(|value| (cell, value)));
    }
    for deleted in fields.next().unwrap_or_default().split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = deleted.as_bytes() else {
            refuse!("hodoku-bad-candidate", text = excerpt(deleted));
        };
        parsed.struck.push((usize::from((row - b'1') * 9 + column - b'1'), i32::from(digit - b'0')));
    }
    Ok(parsed)
}
