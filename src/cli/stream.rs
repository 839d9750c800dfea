//! Reads a text a part at a time, so that a collection of any length takes the same memory.

use std::io::Read;

use encoding_rs::{Decoder, UTF_8};

use super::output::Outcome;
use crate::engine::error::{Error, Result};
use crate::engine::formats::{self, Collection, Fault, Imported, MOST_BYTES};
use crate::engine::grid::search::classic::{self, CELLS};

pub const PART_BYTES: usize = 500_000;

/// A puzzle, or the fault that stands in its place.
pub type Entry = std::result::Result<Imported, Fault>;

pub enum Batch<'a> {
    /// Lines that are each just the 81 cells of a Sudoku. Importing one would take longer than solving it.
    Classic(Vec<&'a [u8; CELLS]>),
    /// `is_all` if the text holds nothing else.
    Entries { entries: Vec<Entry>, is_all: bool },
}

pub struct Stream<R> {
    reader: R,
    decoder: Decoder,
    part_bytes: usize,
    /// What has been read and is still needed.
    text: String,
    lines_before: usize,
    /// The first line that has not been handed on. Any before it are kept to be its context.
    next_line: usize,
}

impl<R: Read> Stream<R> {
    pub fn new(reader: R, part_bytes: usize) -> Self {
        Self { reader, decoder: UTF_8.new_decoder(), part_bytes, text: String::new(), lines_before: 0, next_line: 1 }
    }

    /// `import` is given a part, the count of lines before it, and whether more follows.
    pub fn run(
        mut self,
        takes_classic: bool,
        import: &dyn Fn(&str, usize, bool) -> Result<Collection>,
        take: &mut dyn FnMut(Batch) -> Outcome,
    ) -> Outcome {
        loop {
            let is_cut = self.fill()?;
            let whole = self.text.rfind(['\n', '\r']).map_or(0, |end| end + 1);
            let part = formats::check_text(if is_cut { &self.text[..whole] } else { &self.text })?;
            let classic = takes_classic.then(|| classic_start(part, is_cut)).flatten();
            // The context is one puzzle, which has been handed on.
            let context = usize::from(self.next_line > self.lines_before + 1);
            if let Some((mut lines, used)) = classic {
                lines.drain(..context);
                take(Batch::Classic(lines))?;
                self.lines_before += part[..used].matches('\n').count();
                self.next_line = self.lines_before + 1;
                self.text.drain(..used);
            } else if is_cut {
                // A part that cannot be read, or has no end to a puzzle, needs more of the text.
                let Ok(found) = import(part, self.lines_before, true) else { continue };
                let starts = formats::line_starts(part);
                let Some((context, end)) = self.boundary(&found, &starts) else { continue };
                take(Batch::Entries { entries: in_order(found.within(self.next_line..end)), is_all: false })?;
                self.text.drain(..starts[context - self.lines_before - 1]);
                (self.lines_before, self.next_line) = (context - 1, end);
            } else {
                let entries = in_order(import(part, self.lines_before, false)?.within(self.next_line..usize::MAX));
                take(Batch::Entries { entries, is_all: self.next_line == 1 })?;
            }
            if !is_cut {
                return Ok(());
            }
        }
    }

    /// Reads a part, or as much again as is held. Returns whether more may follow.
    fn fill(&mut self) -> Result<bool> {
        if self.text.len() > MOST_BYTES {
            return Err(Error::new(format!(
                "Line {}: No puzzle ends within 16 MB of here. One puzzle, or one XML file, may be no larger.",
                self.next_line
            )));
        }
        let wanted = self.part_bytes.max(self.text.len()).min(MOST_BYTES + 1 - self.text.len());
        let mut bytes = Vec::new();
        let read = self.reader.by_ref().take(wanted as u64).read_to_end(&mut bytes);
        read.map_err(|error| Error::new(format!("Cannot read the input: {error}.")))?;
        self.text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let is_cut = bytes.len() == wanted;
        let _ = self.decoder.decode_to_string(&bytes, &mut self.text, !is_cut);
        Ok(is_cut)
    }

    /// The lines of two puzzles in a row, well before the cut, which may have parted the last few from their ends.
    /// The first is read again with the next part, so that the second has its title.
    fn boundary(&self, found: &Collection, starts: &[usize]) -> Option<(usize, usize)> {
        let mut lines: Vec<usize> = found.puzzles.iter().map(|puzzle| puzzle.line).collect();
        lines.extend(found.left_out.iter().map(|fault| fault.line));
        lines.sort_unstable();
        lines.dedup();
        lines.pop();
        let last_safe = starts.last()?.saturating_sub(self.part_bytes / 16);
        lines.retain(|&line| line >= self.next_line && starts[line - self.lines_before - 1] <= last_safe);
        lines.last_chunk().map(|&[context, end]| (context, end))
    }
}

/// The lines of a part that is all plain Sudokus, and the bytes that they take. If more follows, the last is held
/// back, as that may be its solution or its pieces. A full line may be another's solution.
fn classic_start(part: &str, is_cut: bool) -> Option<(Vec<&[u8; CELLS]>, usize)> {
    let as_puzzle = |line| classic::as_line(line).filter(|line| line.iter().any(|cell| matches!(cell, b'.' | b'0')));
    let lines = part.lines().map(|line| line.trim_end_matches('\r')).filter(|line| !line.is_empty());
    let mut lines: Vec<_> = lines.map(as_puzzle).collect::<Option<_>>()?;
    let used = if is_cut { lines.pop().and(part.trim_end().rfind('\n'))? + 1 } else { part.len() };
    (!lines.is_empty()).then_some((lines, used))
}

fn in_order(found: Collection) -> Vec<Entry> {
    let mut entries: Vec<Entry> =
        found.puzzles.into_iter().map(Ok).chain(found.left_out.into_iter().map(Err)).collect();
    entries.sort_by_key(|entry| entry.as_ref().map_or_else(|fault| fault.line, |puzzle| puzzle.line));
    entries
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::engine::formats::samples::{self, PUZZLE, SOLUTION, framed, rows};
    use crate::engine::formats::{Part, import_part};

    /// The entries, and the length of the longest part that was imported.
    fn read(bytes: &[u8], part_bytes: usize, takes_classic: bool) -> (Vec<Entry>, usize) {
        let (mut all, longest) = (Vec::new(), Cell::new(0));
        let import = |text: &str, lines_before, is_cut| {
            longest.set(longest.get().max(text.len()));
            import_part(&Part { text, lines_before, is_cut, ..Part::default() })
        };
        let bare =
            |line: &[u8; CELLS]| Imported { puzzle: String::from_utf8_lossy(line).into(), ..Imported::default() };
        let outcome = Stream::new(bytes, part_bytes).run(takes_classic, &import, &mut |batch| {
            match batch {
                Batch::Classic(lines) => all.extend(lines.into_iter().map(bare).map(Ok)),
                Batch::Entries { entries, .. } => all.extend(entries),
            }
            Ok(())
        });
        assert!(outcome.is_ok());
        (all, longest.get())
    }

    #[test]
    fn parts_give_what_the_whole_does() {
        let grid = rows(PUZZLE, ".", "", "\n");
        let json = "{\"size\":4,\"grid\":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}";
        let kinds = [
            (format!("Café\n{PUZZLE}\n{SOLUTION}\n{}\n", &PUZZLE[1..]), 2),
            (grid.clone(), 1),
            (format!("{grid}\n{}\n{grid}\n{grid}\n", &grid[10..]), 4),
            (format!("Title\n{}", framed(".", " ", "|", "+---+---+---+\n")), 1),
            (format!("{json}\n{}\n", &json[..40]), 2),
            (format!("{}\n\n{}\n", samples::OTHER_GAMES[0].1.replace('/', "\n"), samples::killers()[0]), 2),
        ];
        for (kind, count) in kinds {
            let copies = 20_000 / kind.len();
            let text = kind.repeat(copies);
            let utf16 = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
            let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let (whole, _) = read(text.as_bytes(), PART_BYTES, false);
            assert_eq!(whole.len(), count * copies, "{kind}");
            for (bytes, part_bytes) in [(text.as_bytes(), 2000), (text.as_bytes(), 3001), (&utf16[..], 4001)] {
                let (in_parts, longest) = read(bytes, part_bytes, false);
                assert_eq!(in_parts.iter().zip(&whole).find(|(one, other)| one != other), None, "{kind}");
                assert!(in_parts.len() == whole.len() && longest < 3 * part_bytes, "{longest}: {kind}");
            }
        }
    }

    #[test]
    fn a_fault_keeps_its_place_and_line_among_lines_that_are_not_imported() {
        let lines = format!("{PUZZLE}\r\n").repeat(100);
        let (entries, _) = read(format!("{lines}{}\n{lines}{SOLUTION}", &PUZZLE[1..]).as_bytes(), 1000, true);
        let faults: Vec<_> =
            entries.iter().enumerate().filter_map(|(at, entry)| Some((at, entry.clone().err()?.line))).collect();
        assert_eq!((entries.len(), faults), (201, vec![(100, 101)]));
    }
}
