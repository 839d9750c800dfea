//! The words of the trade that hints and lessons use, each with its meaning.

use std::ops::Range;

#[derive(Debug, PartialEq, Eq)]
pub struct Term {
    pub name: &'static str,
    /// The ways in which it is written, in lower case. A plural "s" is understood.
    forms: &'static [&'static str],
    pub meaning: &'static str,
}

const fn term(name: &'static str, forms: &'static [&'static str], meaning: &'static str) -> Term {
    Term { name, forms, meaning }
}

/// In the order in which a newcomer meets them. The first stands for the name of any cell.
#[rustfmt::skip]
pub static TERMS: &[Term] = &[
    term("Cell names", &[], "Rows count from the top and columns from the left, so r4c6 is the cell in row 4, column 6."),
    term("Box", &["box", "boxes"], "A block of cells with a thick border. Boxes are numbered in reading order."),
    term("House", &["house"], "A row, a column or a box: any set of cells in which a value may not repeat."),
    term("Sees", &["see", "sees"], "Two cells see each other when they cannot hold the same value, as in one row, column or box."),
    term("Given", &["givens"], "A value that was on the board from the start."),
    term("Candidate", &["candidate"], "A value that an empty cell could still take."),
    term("Pencil marks", &["pencil mark"], "Small notes in a cell, which keep track of its candidates."),
    term("Subset", &["subset"], "Some cells of a house and just as many values, which belong to each other."),
    term("Strong link", &["strong link"], "Two candidates of which one must be true: a value's only two places in a house, or a cell's only two values."),
    term("Weak link", &["weak link"], "Two candidates that cannot both be true."),
    term("Clash", &["clash", "clashes"], "Two candidates clash when they share a cell, or are the same value in cells that see each other."),
    term("Fin", &["fin"], "A spare place or two for a value, without which a pattern such as an X-Wing would be exact."),
    term("Pivot", &["pivot"], "The middle of a wing. Whichever value it takes, it forces one of the pincers."),
    term("Pincer", &["pincer"], "One of the two ends of a wing, each of which the pivot sees."),
    term("Web", &["web"], "Candidates that are all joined by strong links, so that they are true and false by turns."),
    term("Chain", &["chain"], "A run of steps, each of which forces the next."),
    term("Almost locked set", &["almost locked set"], "Some cells of a house with one candidate more than there are cells. If it loses one, it uses all the rest."),
    term("Stem", &["stem"], "The middle cell of a Death Blossom. Each of its candidates forces a petal."),
    term("Petal", &["petal"], "An almost locked set that would lose a value to the stem."),
    term("Contradiction", &["contradiction"], "A broken rule. It proves that whatever was supposed on the way there is false."),
    term("Cage", &["cage"], "A group of cells in a dashed outline, with a clue in its corner."),
    term("Region", &["region"], "An area of one colour, or within one thick border."),
    term("Short cut", &["short cut"], "A step between two neighbouring cells that one path joins the long way round."),
];

/// Each run of letters and digits, with where it starts.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts = text.char_indices().filter(|&(at, letter)| {
        letter.is_ascii_alphanumeric() && !text[..at].ends_with(|before: char| before.is_ascii_alphanumeric())
    });
    starts.filter_map(|(at, _)| Some((at, text[at..].split(|letter: char| !letter.is_ascii_alphanumeric()).next()?)))
}

/// The row and column of a name such as "r4c6".
fn cell_named(word: &str) -> Option<(usize, usize)> {
    let (row, column) = word.strip_prefix('r')?.split_once('c')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

/// Whether the text names that cell, and not just one whose name starts the same way.
pub fn names_cell(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| !text[at + name.len()..].starts_with(|next: char| next.is_ascii_digit()))
}

impl Term {
    /// The length of the form that the text starts with.
    fn starts(&self, text: &str) -> Option<usize> {
        self.forms.iter().find_map(|form| {
            let rest = text.strip_prefix(form)?;
            let rest = rest.strip_prefix('s').unwrap_or(rest);
            (!rest.starts_with(|next: char| next.is_ascii_alphanumeric())).then(|| text.len() - rest.len())
        })
    }
}

/// The first use of each term in the text, in order.
pub fn terms_in(text: &str) -> Vec<(Range<usize>, &'static Term)> {
    let (text, mut found) = (text.to_ascii_lowercase(), Vec::<(Range<usize>, &Term)>::new());
    for (at, word) in words(&text) {
        let here = match cell_named(word) {
            Some(_) => Some((at..at + word.len(), &TERMS[0])),
            None => TERMS.iter().find_map(|term| Some((at..at + term.starts(&text[at..])?, term))),
        };
        found.extend(here.filter(|(_, term)| found.iter().all(|(used, known)| known != term && used.end <= at)));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_term_is_found_once_and_only_as_a_whole_word() {
        let text =
            "Strong links in r10c2 and r1c1 find a fin. \u{e000} seems to be finished: boxes, a box, two houses.";
        let found = Vec::from_iter(terms_in(text).into_iter().map(|(at, term)| (&text[at], term.name)));
        let expected = [
            ("Strong links", "Strong link"),
            ("r10c2", "Cell names"),
            ("fin", "Fin"),
            ("boxes", "Box"),
            ("houses", "House"),
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn a_cell_is_not_named_by_a_longer_name() {
        assert!(names_cell("See r1c12 and r1c1.", "r1c1") && !names_cell("See r1c12.", "r1c1"));
    }
}
