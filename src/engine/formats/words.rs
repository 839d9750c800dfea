//! A setter's words as plain text, which cannot fake a line of output, reverse what follows it, or fill a page.

use crate::engine::grid::spec::GridSpec;

const LONGEST_LINE: usize = 200;

/// A title or an author: one line, cut short with an ellipsis if it is very long.
pub fn line(words: &str) -> String {
    let plain = paragraphs(words);
    let mut letters = plain.split_whitespace().flat_map(|word| [' '].into_iter().chain(word.chars())).skip(1);
    let mut line: String = letters.by_ref().take(LONGEST_LINE).collect();
    if letters.next().is_some() {
        line.pop();
        line.push('…');
    }
    line
}

/// Written rules, which keep their lines and their length.
pub fn paragraphs(words: &str) -> String {
    let plain = |letter: char| match letter {
        '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // These change the direction of the text around them.
        '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        _ if letter.is_control() => Some(' '),
        _ => Some(letter),
    };
    words.replace("\r\n", "\n").chars().filter_map(plain).collect::<String>().trim().to_string()
}

pub(super) fn tidy(spec: &mut GridSpec) {
    (spec.title, spec.author, spec.note) = (line(&spec.title), line(&spec.author), paragraphs(&spec.note));
    spec.extras.congratulation = paragraphs(&spec.extras.congratulation);
}

pub(super) fn has_any(spec: &GridSpec) -> bool {
    [&spec.title, &spec.author, &spec.note].iter().any(|words| !words.is_empty())
}

/// Words found near a puzzle, unless they have digits enough to be its solution.
pub(super) fn caption(words: &str) -> String {
    const SMALLEST_AREA: usize = 16;
    let is_cells = |word: &&str| word.chars().all(|letter| matches!(letter, '1'..='9'));
    let words_of_cells = words.split(|letter: char| !letter.is_alphanumeric()).filter(is_cells);
    let has_run = words.split(|letter: char| !letter.is_ascii_alphanumeric()).any(|word| word.len() >= 64);
    if has_run || words_of_cells.map(str::len).sum::<usize>() >= SMALLEST_AREA { String::new() } else { line(words) }
}
