//! Chooses the reader's language, and fetches its catalogue.

use super::network::{self, Download};
use super::{call, document, window};
use crate::engine::text::{LANGUAGES, Language, Translation};

fn browser_locales() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|locale| locale.as_string()).collect()
}

/// The player's choice, or else the first of the browser's languages that the app speaks. index.html does the same.
pub fn in_force(choice: Option<&str>) -> &'static Language {
    let of_browser = || browser_locales().iter().find_map(|locale| Language::of(locale));
    choice.and_then(Language::of).or_else(of_browser).unwrap_or(&LANGUAGES[0])
}

/// The locale for dates and numbers: the language on show, with the browser's region for it if it has one.
pub fn locale() -> String {
    let language = Translation::current().language;
    browser_locales().into_iter().find(|locale| Language::of(locale) == Some(language)).unwrap_or(language.code.into())
}

/// Makes `language` the reader's. `done` is told whether its catalogue could be had.
pub fn load(language: &'static Language, done: impl FnOnce(bool) + 'static) -> Download {
    // The query keeps another build's catalogue in the HTTP cache from being used.
    let build = super::page::find("meta[name=build]").and_then(|tag| tag.get_attribute("content")).unwrap_or_default();
    network::get_text(&format!("locales/{}.txt?{build}", language.code), move |catalogue| {
        let Some(catalogue) = catalogue else { return done(false) };
        Translation::new(language, catalogue).make_current();
        document().document_element().map(|root| root.set_attribute("lang", &locale()));
        done(true);
    })
}

/// Loads the language in which the app starts. Without it there are no words, so index.html has those that say so.
pub fn load_first(choice: Option<&str>, start: impl FnOnce() + 'static) {
    std::mem::forget(load(in_force(choice), |loaded| match loaded {
        true => start(),
        false => drop(call(&window(), "sayAtBoot", &[&"boot-failed".into()])),
    }));
}
