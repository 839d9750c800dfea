//! Grids whose blanks are spaces, so that only its column tells where a digit belongs.

use std::collections::BTreeSet;

use super::cells::Row;

/// The rows of the grid that starts on the first of `lines`, and how many lines it takes.
pub(super) fn rows<'a>(lines: &[&'a str], number: usize) -> Option<(Vec<Row<'a>>, usize)> {
    let is_row = |line: &str| line.len() < 100 && line.bytes().all(|cell| matches!(cell, b'1'..=b'9' | b' ' | b'|'));
    let is_frame = |line: &str| line.chars().all(|letter| "-=+|:.'* ".contains(letter)) && line.contains(['-', '=']);
    if !is_row(lines[0]) || lines[0].trim().is_empty() {
        return None;
    }
    let body =
        lines.iter().copied().enumerate().take(27).filter(|(_, line)| !is_frame(line) && !line.trim().is_empty());
    let body: Vec<_> = body.take_while(|(_, line)| is_row(line)).take(9).collect();
    let sizes: &[usize] = if lines[0].contains('|') { &[9, 6, 4] } else { &[9] };
    sizes.iter().find_map(|&size| {
        // Two small grids, one below the other, must not pass for a larger one with empty columns.
        let may_have_empty_columns = lines[0].contains('|') && body.len() == size;
        let body = body.get(..size)?;
        // Without bars, an empty line within a band may be an empty row.
        let is_unbroken = |band: &[(usize, &str)]| band[band.len() - 1].0 - band[0].0 < band.len();
        if !lines[0].contains('|') && !body.chunks(3).all(is_unbroken) {
            return None;
        }
        let cells = read(&body.iter().map(|&(_, line)| line).collect::<Vec<_>>(), may_have_empty_columns)?;
        let rows = body.iter().zip(cells).map(|(&(index, _), cells)| Row { line: number + index, cells });
        Some((rows.collect(), body[size - 1].0 + 1))
    })
}

fn read<'a>(lines: &[&'a str], may_have_empty_columns: bool) -> Option<Vec<Vec<&'a str>>> {
    let size = lines.len();
    let bars = |line: &str| line.match_indices('|').map(|(column, _)| column).collect::<Vec<_>>();
    let walls = bars(lines[0]);
    if lines.iter().any(|line| bars(line) != walls) {
        return None;
    }
    let has_digit =
        |column: &usize| lines.iter().any(|line| line.as_bytes().get(*column).is_some_and(u8::is_ascii_digit));
    let used: BTreeSet<usize> = (0..lines.iter().map(|line| line.len()).max()?).filter(has_digit).collect();
    // A stack lies between two bars, or outside them where there is no outer frame.
    let starts = [0].into_iter().chain(walls.iter().map(|wall| wall + 1));
    let ends = walls.iter().copied().map(Some).chain([None]);
    let stacks: Vec<(usize, Option<usize>, Vec<usize>)> = (starts.zip(ends))
        .map(|(start, end)| (start, end, used.range(start..end.unwrap_or(usize::MAX)).copied().collect::<Vec<_>>()))
        .filter(|(start, end, used)| !used.is_empty() || *start > 0 && end.is_some_and(|end| end > *start))
        .collect();
    if !(1..size).contains(&stacks.len())
        || !size.is_multiple_of(stacks.len())
        || used.len() < size && !may_have_empty_columns
    {
        return None;
    }
    let columns = stacks.iter().map(|(start, end, used)| columns(*start, *end, used, size / stacks.len()));
    let columns: Vec<Option<usize>> = columns.collect::<Option<Vec<_>>>()?.concat();
    let cell = |line: &'a str, column: Option<usize>| {
        column.and_then(|column| line.get(column..=column)).filter(|cell| *cell != " ").unwrap_or(".")
    };
    let rows: Vec<Vec<&str>> = lines.iter().map(|line| columns.iter().map(|&at| cell(line, at)).collect()).collect();
    // A full grid with a digit or two missing is a slip, and a list of numbers has blanks only on its right.
    let has_gap = |row: &&Vec<&str>| row.windows(2).any(|pair| pair[0] == "." && pair[1] != ".");
    let blanks = rows.iter().flatten().filter(|cell| **cell == ".").count();
    (blanks > size / 2 && rows.iter().filter(has_gap).count() > 1).then_some(rows)
}

/// The column of each of a stack's cells, or `None` for one that no row fills. There must be only one way to fit them.
fn columns(start: usize, end: Option<usize>, used: &[usize], count: usize) -> Option<Vec<Option<usize>>> {
    if used.len() == count {
        return Some(used.iter().copied().map(Some).collect());
    }
    let spacings = (1..=4).flat_map(|pitch| (0..=pitch).map(move |margin| (start + margin, pitch)));
    let ways = spacings.filter_map(|(first, pitch)| {
        let last = first + (count - 1) * pitch;
        let way: Vec<_> = (first..=last).step_by(pitch).map(|at| used.contains(&at).then_some(at)).collect();
        let fits = end.is_none_or(|end| (last + 1..=last + 1 + pitch).contains(&end));
        (fits && way.iter().flatten().count() == used.len()).then_some(way)
    });
    let mut ways: BTreeSet<_> = ways.collect();
    ways.pop_first().filter(|_| ways.is_empty())
}
