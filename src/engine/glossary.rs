//! The words of the trade that hints and lessons use, and how they are found in a text of any language.

use std::ops::Range;

use super::text::{Text, Translation};

/// It holds the id of its messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term(&'static str);

/// Stands for the name of any cell, so it has no forms.
const CELL_NAMES: Term = Term("cell-names");

/// In the order in which a newcomer meets them.
pub const TERMS: &[Term] = &[
    CELL_NAMES,
    Term("box"),
    Term("house"),
    Term("sees"),
    Term("given"),
    Term("candidate"),
    Term("pencil-marks"),
    Term("subset"),
    Term("strong-link"),
    Term("weak-link"),
    Term("clash"),
    Term("fin"),
    Term("pivot"),
    Term("pincer"),
    Term("web"),
    Term("chain"),
    Term("almost-locked-set"),
    Term("stem"),
    Term("petal"),
    Term("contradiction"),
    Term("cage"),
    Term("region"),
    Term("short-cut"),
];

impl Term {
    pub fn name(self) -> Text {
        msg!(format!("glossary-{}-name", self.0))
    }

    pub fn meaning(self) -> Text {
        msg!(format!("glossary-{}-meaning", self.0))
    }
}

/// Each way in which a language writes each term.
pub struct Forms(Vec<(String, Term)>);

impl Forms {
    pub fn of(translation: &Translation) -> Self {
        let mut forms = Vec::new();
        for &term in TERMS.iter().filter(|&&term| term != CELL_NAMES) {
            let listed = translation.format(&msg!(format!("glossary-{}-forms", term.0)));
            let written = listed.split([',', '、', '，']).map(str::trim).filter(|form| !form.is_empty());
            forms.extend(written.map(|form| (form.to_string(), term)));
        }
        Self(forms)
    }

    /// The first use of each term in the text, in order.
    pub fn find(&self, text: &str) -> Vec<(Range<usize>, Term)> {
        let (mut found, mut read) = (Vec::<(Range<usize>, Term)>::new(), 0);
        for (at, _) in text.char_indices() {
            if at >= read
                && let Some((end, term)) = self.longest_at(text, at)
            {
                read = end;
                if found.iter().all(|known| known.1 != term) {
                    found.push((at..end, term));
                }
            }
        }
        found
    }

    /// The term that starts there, and where it ends.
    fn longest_at(&self, text: &str, at: usize) -> Option<(usize, Term)> {
        let rest = text.get(at..).filter(|_| is_boundary(text, at))?;
        let written = self.0.iter().filter_map(|(form, term)| Some((after_form(rest, form)?, *term)));
        let matches = written.chain(after_cell_name(rest).map(|after| (after, CELL_NAMES)));
        let ends = matches.map(|(after, term)| (text.len() - after.len(), term));
        ends.filter(|&(end, _)| is_boundary(text, end)).max_by_key(|&(end, _)| end)
    }
}

/// What follows the form, if the text starts with it. It goes by letters, as a change of case can change their length.
fn after_form<'a>(text: &'a str, form: &str) -> Option<&'a str> {
    form.chars().try_fold(text, |rest, wanted| {
        rest.strip_prefix(|letter: char| letter.to_lowercase().eq(wanted.to_lowercase()))
    })
}

/// What follows a name such as "r4c6", if the text starts with one.
fn after_cell_name(text: &str) -> Option<&str> {
    ['r', 'c'].into_iter().try_fold(text, |rest, letter| {
        let number = rest.strip_prefix(letter)?;
        let after = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
        (after.len() < number.len()).then_some(after)
    })
}

/// Whether a word can start or end there.
fn is_boundary(text: &str, at: usize) -> bool {
    !(text[..at].ends_with(is_of_spaced_word) && text[at..].starts_with(is_of_spaced_word))
}

/// Thai, Lao, Japanese and Chinese put no spaces between words.
fn is_of_spaced_word(letter: char) -> bool {
    letter.is_alphanumeric()
        && !matches!(letter, '\u{e00}'..='\u{eff}' | '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}' | '\u{20000}'..)
}

/// Whether the text names that cell, and not just one whose name starts the same way.
pub fn names_cell(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| !text[at + name.len()..].starts_with(|next: char| next.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::text::LANGUAGES;

    /// The terms in the text, when these messages replace the English ones.
    fn found<'a>(messages: &str, text: &'a str) -> Vec<(&'a str, &'static str)> {
        let catalogue = format!("{}\n{messages}", include_str!("../../locales/en/glossary.ftl"));
        let forms = Forms::of(&Translation::new(&LANGUAGES[0], catalogue));
        forms.find(text).into_iter().map(|(at, term)| (&text[at], term.0)).collect()
    }

    #[test]
    fn each_term_is_found_once_and_only_as_a_whole_word() {
        let text =
            "Strong links in r10c2 and r1c1 find a fin. \u{e000} seems to be finished: boxes, a box, two houses.";
        let expected = [
            ("Strong links", "strong-link"),
            ("r10c2", "cell-names"),
            ("fin", "fin"),
            ("boxes", "box"),
            ("houses", "house"),
        ];
        assert_eq!(found("", text), expected);
    }

    #[test]
    fn accents_are_letters_and_capitals_move_nothing() {
        let forms = "glossary-cage-forms = Käfig, Käfigen\nglossary-stem-forms = fuß";
        assert_eq!(found(forms, "İ finé éfin FUẞ, KÄFIGEN"), [("FUẞ", "stem"), ("KÄFIGEN", "cage")]);
    }

    #[test]
    fn japanese_needs_no_spaces_and_the_longest_form_wins() {
        let forms = "glossary-chain-forms = リンク\nglossary-strong-link-forms = 強リンク、リンク強";
        let expected = [("r4c6", "cell-names"), ("リンク強", "strong-link")];
        assert_eq!(found(forms, "マスr4c6のリンク強は強リンクです。"), expected);
    }

    #[test]
    fn every_term_has_a_name_and_a_meaning() {
        for term in TERMS {
            assert!(term.name().to_string().starts_with(char::is_uppercase), "{term:?}");
            assert!(term.meaning().to_string().ends_with('.'), "{term:?}");
        }
    }

    #[test]
    fn a_cell_is_not_named_by_a_longer_name() {
        assert!(names_cell("See r1c12 and r1c1.", "r1c1") && !names_cell("See r1c12.", "r1c1"));
        assert!(names_cell("マスr1c1には", "r1c1") && !names_cell("マスr1c12には", "r1c1"));
    }
}
