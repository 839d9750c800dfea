//! Checks that a step can be told in every language.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;

use super::{LANGUAGES, Text, Translation};
use crate::engine::step::Step;

/// Stands in for words that no catalogue holds. It never shows where a message only selects on them.
const STRAY: &str = "\u{fffd}";

thread_local! {
    static TRANSLATIONS: Vec<Translation> = LANGUAGES
        .iter()
        .filter(|language| Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.code).is_dir())
        .map(Translation::embedded)
        .collect();
    static SEEN: RefCell<BTreeSet<String>> = RefCell::default();
}

/// Panics if the step prints English that is not in the catalogue, or if a language cannot format it.
pub fn assert_translatable(step: &Step) {
    for text in step.pages.iter().chain([&step.look]).map(|page| &page.text).chain([&step.title]) {
        let (mut masked, mut has_new_message) = (text.clone(), false);
        if mask(&mut masked, &mut has_new_message) {
            assert!(!masked.to_string().contains(STRAY), "English outside the catalogue: {text:?}");
        }
        if has_new_message {
            TRANSLATIONS.with(|all| {
                for words in all.iter().map(|translation| translation.format(text)) {
                    // Fluent writes what it cannot resolve in braces.
                    assert!(!words.is_empty() && !words.contains('{'), "{words}: {text:?}");
                }
            });
        }
    }
}

/// Puts [`STRAY`] for each verbatim text that has a word in it, and says whether any had.
fn mask(text: &mut Text, has_new_message: &mut bool) -> bool {
    let parts = match text {
        Text::Number(_) => return false,
        Text::Verbatim(words) => {
            let has_word = words.split(|letter: char| !letter.is_ascii_alphabetic()).any(|run| run.len() > 1);
            if has_word {
                *words = STRAY.into();
            }
            return has_word;
        }
        Text::Message(id, arguments) => {
            *has_new_message |= SEEN.with_borrow_mut(|seen| seen.insert(id.to_string()));
            Vec::from_iter(arguments.iter_mut().map(|argument| &mut argument.1))
        }
        Text::List(_, items) => Vec::from_iter(items),
    };
    parts.into_iter().map(|part| usize::from(mask(part, has_new_message))).sum::<usize>() > 0
}

#[test]
#[should_panic(expected = "English outside the catalogue")]
fn english_in_an_argument_is_caught() {
    assert_translatable(&Step::reveal("r1c1 is 5", Vec::new(), String::new()));
}
