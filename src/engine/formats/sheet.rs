//! Rows from a spreadsheet or a table, where an empty field is a blank or else mere margin.

use super::cells::{Row, is_blank, value};
use crate::engine::text::Key;

/// The fields of a line that has a delimiter between every two cells.
pub(super) fn fields(line: &str) -> Option<Vec<&str>> {
    let line = line.trim_matches(' ');
    let fields: Vec<&str> = if line.starts_with('[') {
        line.split([',', '[', ']', ' ']).filter(|field| !field.is_empty()).collect()
    } else if let Some(delimiter) = [';', ',', '\t'].into_iter().find(|&delimiter| line.contains(delimiter)) {
        line.split(delimiter).collect()
    } else if line.split('|').all(|field| field.trim().len() <= 2) {
        // In a table, `||` only thickens a line.
        line.split('|').filter(|field| !field.is_empty()).collect()
    } else {
        return None;
    };
    let fields: Vec<&str> = fields.iter().map(|field| field.trim_matches([' ', '\t', '"', '\''])).collect();
    let filled = || fields.iter().filter(|field| !field.is_empty());
    // A whole row in one column, or one indented by tabs, is not a cell.
    let is_row = |field: &&str| field.contains(' ') || field.len() >= 4 && filled().count() == 1;
    (fields.len() >= 4 && !filled().any(is_row)).then_some(fields)
}

/// Takes away margins and labels, and pads rows whose last empty fields were left off. Returns a warning for that.
pub(super) fn tidy(rows: &mut Vec<Row>, canvas: Option<(usize, usize)>) -> Option<Key> {
    let mut warning = None;
    let any = |rows: &[Row], test: fn(&str) -> bool| rows.iter().flat_map(|row| &row.cells).any(|cell| test(cell));
    if !any(rows, |cell| !cell.is_empty()) {
        rows.clear();
    } else if any(rows, str::is_empty) {
        let width = widest(rows);
        let has_written_blanks = any(rows, |cell| !cell.is_empty() && cell != "0" && is_blank(cell));
        if !has_written_blanks && width <= 32 && rows.iter().any(|row| row.cells.len() < width) {
            rows.iter_mut().for_each(|row| row.cells.resize(width, ""));
            warning = Some(Key("import-short-rows"));
        }
        let top = rows.iter().take_while(|row| is_empty(row)).count();
        if width <= 10 && rows[top].cells.concat().starts_with("ABCD") {
            rows.drain(..top);
            drop_labels(rows, canvas);
        }
        trim_margins(rows, canvas);
    }
    drop_labels(rows, canvas);
    warning
}

fn widest(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

fn is_empty(row: &Row) -> bool {
    row.cells.iter().all(|cell| cell.is_empty())
}

/// An empty edge may be part of the puzzle, so a margin goes only where one grid alone can be what is left.
fn trim_margins(rows: &mut Vec<Row>, canvas: Option<(usize, usize)>) {
    let (height, width) = (rows.len(), widest(rows));
    let fits = |height: usize, width: usize| match canvas {
        Some(canvas) => width == canvas.1 && height.is_multiple_of(canvas.0),
        None => width > 0 && height.is_multiple_of(width),
    };
    if width > 32 || fits(height, width) && (canvas.is_some() || matches!(width, 4 | 6 | 9 | 16 | 25)) {
        return;
    }
    let used = |column: &usize| rows.iter().any(|row| row.cells.get(*column).is_some_and(|cell| !cell.is_empty()));
    let (left, right) = ((0..width).find(used).unwrap_or(0), (0..width).rfind(used).map_or(0, |last| last + 1));
    let filled = rows.iter().filter(|row| !is_empty(row)).count();
    let top = rows.iter().position(|row| !is_empty(row)).unwrap_or(0);
    let bottom = rows.iter().rposition(|row| !is_empty(row)).map_or(0, |last| last + 1);
    let largest =
        rows.iter().flat_map(|row| &row.cells).filter_map(|cell| value(cell).filter(|_| !is_blank(cell))).max();
    let holds_values = |size: usize| canvas.is_some() || largest.is_none_or(|largest| largest <= size as i32);
    // Each is the rows to keep (`None` for those not empty) and the columns.
    let columns = [left..right, 0..width, 0..width - 1];
    for columns in columns.into_iter().filter(|columns| columns.end >= right && holds_values(columns.len())) {
        let Some(kept) = [None, Some(top..bottom), Some(0..height)]
            .into_iter()
            .find(|kept| fits(kept.as_ref().map_or(filled, |kept| kept.len()), columns.len()))
        else {
            continue;
        };
        match kept {
            None => rows.retain(|row| !is_empty(row)),
            Some(kept) => *rows = rows.drain(kept).collect(),
        }
        for row in rows {
            row.cells = row.cells.iter().take(columns.end).skip(columns.start).copied().collect();
        }
        return;
    }
}

/// Row and column headings count up, and make the grid one too wide or too tall.
fn drop_labels(rows: &mut Vec<Row>, canvas: Option<(usize, usize)>) {
    let width = widest(rows);
    let Some(size) = [width, width.saturating_sub(1)].into_iter().find(|&size| match canvas {
        Some(canvas) => canvas == (size, size),
        None => matches!(size, 4 | 6 | 9 | 16),
    }) else {
        return;
    };
    let counts_up = |labels: Vec<&str>| {
        let step = |pair: &[&str]| value(pair[0]).zip(value(pair[1])).map(|(from, to)| i64::from(to) - i64::from(from));
        labels.len() == size && labels.windows(2).all(|pair| step(pair) == Some(1))
    };
    let has_heading = rows.len() == size + 1
        && (width == size || rows[0].cells.len() == size || rows[0].cells.first() == Some(&""))
        && counts_up(rows[0].cells.iter().copied().filter(|label| !label.is_empty()).collect());
    let body = &mut rows[usize::from(has_heading)..];
    let has_labels =
        body.iter().all(|row| row.cells.len() == size + 1) && counts_up(body.iter().map(|row| row.cells[0]).collect());
    if has_labels {
        body.iter_mut().for_each(|row| row.cells = row.cells.split_off(1));
    }
    if has_heading && (has_labels || width == size) {
        rows.remove(0);
    }
}
