//! What mail and forums put around a grid: quotes, remarks, dates, and its solution beside it.

use super::cells::{self, Row, characters, is_blank, value};
use super::rows::{self, Line};

/// No row with a remark is longer.
const LONGEST_LINE: usize = 400;
const BETWEEN_CELLS: [char; 7] = [' ', '\t', '|', '!', ',', ';', '"'];

/// The line without a mail's quote marks or a forum's code tags.
pub(super) fn unquoted(line: &str) -> &str {
    let mut rest = line;
    while let Some(after) = rest.trim_start().strip_prefix('>') {
        // Short killer text points with these.
        let may_be_killer = !rest.trim().contains(' ') && (rest.trim().len() == 9 || after.contains(['<', '^', '`']));
        if may_be_killer && !after.trim_start_matches('>').is_empty() {
            break;
        }
        rest = after.strip_prefix(' ').unwrap_or(after);
    }
    let rest = ["[code]", "[CODE]"].iter().find_map(|tag| rest.strip_prefix(tag)).unwrap_or(rest);
    ["[/code]", "[/CODE]"].iter().find_map(|tag| rest.trim_end().strip_suffix(tag)).unwrap_or(rest)
}

/// A date, a time or both, which would else pass for a row of digits and blanks.
pub(super) fn is_date(line: &str) -> bool {
    let is_date = |word: &str| {
        let parts: Vec<_> = word.split(['-', '/', '.']).map(|part| (part.len(), part.parse::<u16>().ok())).collect();
        let may_be_row = word.len() == 9 && !word.contains(['0', '/']);
        match parts[..] {
            [(4, Some(1900..=2199)), (1 | 2, Some(1..=12)), (1 | 2, Some(1..=31))]
            | [(1 | 2, Some(1..=31)), (1 | 2, Some(1..=31)), (4, Some(1900..=2199))] => !may_be_row,
            [(1 | 2, Some(1..=31)), (1 | 2, Some(1..=31)), (2, Some(_))] => word.contains('/'),
            _ => false,
        }
    };
    let is_time = |word: &str| {
        let is_part = |part: &str| part.len() <= 2 && part.parse::<u8>().is_ok_and(|number| number < 60);
        (4..=8).contains(&word.len()) && word.contains(':') && word.split(':').all(is_part)
    };
    let mut words = line.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty()).peekable();
    line.len() < 40 && words.peek().is_some() && words.all(|word| is_date(word) || is_time(word))
}

/// A line of a grid, with what stands to its right.
struct Dressed<'a> {
    /// The same row of each grid that is on the line.
    rows: Vec<Vec<&'a str>>,
    /// Whether the grids stand further apart than their cells.
    is_spaced: bool,
    /// Whether it has a remark or a marked candidate.
    is_annotated: bool,
}

/// Rows that have remarks, marks or other grids beside them, and how many of `lines` they take.
///
/// `above` are the rows just met. The rest of the grid must follow, as one line alone could be a title.
pub(super) fn rows<'a>(lines: &[&'a str], number: usize, above: &[Row]) -> Option<(Vec<Row<'a>>, usize)> {
    [9, 6, 4].into_iter().find_map(|size| {
        let count = dressed(lines[0], size).filter(|first| first.is_annotated || first.rows.len() > 1)?.rows.len();
        let met = above
            .iter()
            .rev()
            .take(size * size)
            .filter(|row| !row.is_dashes())
            .take_while(|row| row.cells.len() == size)
            .count()
            % size;
        let body = lines.iter().take(4 * size).enumerate().filter(|(_, line)| !is_frame(line));
        let body: Vec<_> = body
            .take(if count == 1 { size - met } else { size })
            .map(|(index, line)| Some((index, dressed(line, size).filter(|line| line.rows.len() == count)?)))
            .collect::<Option<_>>()?;
        let is_full = |grid: usize| body.iter().all(|(_, line)| !line.rows[grid].iter().any(|cell| is_blank(cell)));
        // The left of a larger grid is no grid of its own.
        let stand_apart = match (size, count) {
            (_, 1) | (9, 2) => true,
            (9, _) => body.iter().all(|(_, line)| line.is_spaced),
            _ => count == 2 && is_full(1),
        };
        if !stand_apart || body.len() + if count == 1 { met } else { 0 } != size {
            return None;
        }
        let grid = |grid: usize| {
            body.iter().map(move |(index, line)| Row { line: number + index, cells: line.rows[grid].clone() })
        };
        Some(((0..count).flat_map(grid).collect(), body.last()?.0 + 1))
    })
}

/// Whether it is empty, or a frame, which may have a remark too.
pub(super) fn is_frame(line: &str) -> bool {
    let remark = line.trim_start_matches(|letter| "-=+|:.'* \t,;\"".contains(letter));
    let start = &line[..line.len() - remark.len()];
    let is_rule =
        matches!(rows::classify(start), Line::Frame) || start.chars().all(|letter| "-| \t,;\"".contains(letter));
    let has_dashes = ["-----", "=====", "-+-", "-|-"].iter().any(|dashes| start.contains(dashes));
    // Dashes are also blanks, so only after long runs of them can a remark stand in the next field.
    let is_in_own_field = start.ends_with(BETWEEN_CELLS) && start.matches("-------").count() > 1;
    line.trim().is_empty()
        || has_dashes && is_rule && (remark.is_empty() || start.ends_with([' ', '\t']) || is_in_own_field)
}

fn dressed(line: &str, size: usize) -> Option<Dressed<'_>> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    let (mut found, mut rest) = (Dressed { rows: Vec::new(), is_spaced: true, is_annotated: false }, line);
    while let Some((row, after)) = split_row(rest, size) {
        found.is_spaced &=
            found.rows.is_empty() || starts_with_gap(rest) || !line.trim().contains("  ") && is_packed(rest);
        found.is_annotated |= row.iter().any(|cell| !is_blank(cell) && value(cell).is_none_or(i32::is_negative));
        found.rows.push(row);
        rest = after;
    }
    let remark = rest.trim_matches(BETWEEN_CELLS).trim_matches(':');
    let first_word = remark.split(BETWEEN_CELLS).next().unwrap_or_default();
    // The rest of a larger grid's row is no remark. Nor is one cell too many, which is a slip to be named.
    let is_cells = |word: &str| {
        let has_small = word.contains(|letter: char| letter.is_ascii_lowercase());
        let may_have_letters =
            word.len() == 1 || word.contains("..") || word.starts_with('.') || size < 9 && !has_small;
        let is_value = |cell: &&str| value(cell).is_some_and(|value| value < 10 || may_have_letters);
        // A spreadsheet may write 3 as 3E+00.
        let is_number = word.ends_with("E+00") && value(word).is_some();
        is_number || characters(word).iter().all(|cell| is_blank(cell) || is_value(cell))
    };
    let is_remark = !remark.split(BETWEEN_CELLS).all(is_cells)
        && (starts_with_gap(rest) || rest.starts_with(" |") || first_word != "=" && !is_cells(first_word));
    found.is_annotated |= is_remark;
    (!found.rows.is_empty() && (remark.is_empty() || is_remark)).then_some(found)
}

fn starts_with_gap(text: &str) -> bool {
    let gap = &text[..text.len() - text.trim_start_matches(BETWEEN_CELLS).len()];
    gap.contains("  ") || gap.contains("| |") || gap.contains('\t') && text.matches('\t').count() < 4
}

/// Whether its cells have nothing between them, so that one space parts two grids.
fn is_packed(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|word| word.len() >= 9)
}

/// The first `size` cells, whether each is a word or a character, and what follows them.
fn split_row(text: &str, size: usize) -> Option<(Vec<&str>, &str)> {
    let is_value =
        |cell: &str| !cell.starts_with('0') && value(cell).is_some_and(|value| (1..=size as i32).contains(&value));
    let is_single = |cell: &str| is_blank(cell) || is_value(cell);
    let read = |by_character: bool| {
        let (mut row, mut rest) = (Vec::new(), text);
        while row.len() < size {
            let start = rest.trim_start_matches(BETWEEN_CELLS);
            // In a spreadsheet, an empty field is a cell.
            let gap = &rest[..rest.len() - start.len()];
            if gap.contains("\"\"") || !row.is_empty() && gap.matches([',', ';', '\t']).count() > 1 {
                return None;
            }
            let word;
            (word, rest) = start.split_at(start.find(BETWEEN_CELLS).unwrap_or(start.len()));
            match word {
                "" => return None,
                ":" => {}
                _ if by_character && characters(word).into_iter().all(is_single) => row.extend(characters(word)),
                _ if !by_character && (is_single(word) || cells::is_marked(word, size)) => row.push(word),
                _ => return None,
            }
        }
        (row.len() == size).then_some((row, rest))
    };
    read(false).or_else(|| read(true))
}
