//! A jigsaw's pieces as a map beside or below its givens: a label for each cell.

use super::killer::groups;
use crate::engine::grid::spec::Blocks;

/// A map written as one word. Labels that are all letters can be nothing else, so faulty pieces are left to be named.
pub(super) fn in_word(word: &str, area: usize) -> Option<Blocks> {
    let labels: Vec<u8> = word.bytes().filter(|label| !b"/|".contains(label)).collect();
    (labels.len() == area).then(|| read(&labels, labels.iter().all(u8::is_ascii_alphabetic)))?
}

/// A map on the first of `lines`, or a row to each, and how many lines it takes.
pub(super) fn in_lines(lines: &[&str], area: usize) -> Option<(Blocks, usize)> {
    let mut labels = Vec::new();
    for (used, line) in (1..).zip(lines.iter().take(area.isqrt())) {
        labels.extend(line.bytes().filter(|label| !b" \t,;\"".contains(label)).take(area + 1));
        if labels.is_empty() || !labels.iter().all(u8::is_ascii_alphanumeric) {
            return None;
        } else if labels.len() >= area {
            return Some((read(&labels, false).filter(|_| labels.len() == area)?, used));
        }
    }
    None
}

fn read(labels: &[u8], may_be_uneven: bool) -> Option<Blocks> {
    let size = labels.len().isqrt();
    let count = |label: &u8| labels.iter().filter(|other| *other == label).count();
    if size * size != labels.len() || !may_be_uneven && labels.iter().any(|label| count(label) != size) {
        return None;
    }
    // In a solution no neighbours are alike, and in a map most are.
    let is_alike = |cell: usize, other: usize| labels.get(other) == Some(&labels[cell]);
    let joined = (0..labels.len()).filter(|&cell| is_alike(cell, cell + 1) || is_alike(cell, cell + size)).count();
    (joined * 2 > labels.len() && labels.iter().all(u8::is_ascii_alphanumeric))
        .then(|| Blocks::Jigsaw(groups(&labels.iter().copied().map(usize::from).collect::<Vec<_>>())))
}
