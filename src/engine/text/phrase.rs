//! An argument once it is in a language, and the functions with which a message asks about its grammar.

use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Phrase {
    pub words: String,
    /// Its message's attributes, such as a case or a gender. Each language chooses its own.
    pub forms: Vec<(String, String)>,
    /// How many items it lists.
    pub count: usize,
}

impl Phrase {
    pub fn plain(words: String) -> Self {
        Self { words, forms: Vec::new(), count: 1 }
    }

    pub fn form(&self, name: &str) -> &str {
        self.forms.iter().find(|form| form.0 == name).map_or(&self.words, |form| &form.1)
    }

    fn of(value: Option<&FluentValue>) -> Self {
        match value {
            Some(FluentValue::Custom(custom)) => (**custom).as_any().downcast_ref().cloned(),
            Some(FluentValue::String(words)) => Some(Self::plain(words.to_string())),
            Some(FluentValue::Number(number)) => Some(Self::plain(number.as_string().into())),
            _ => None,
        }
        .unwrap_or_else(|| Self::plain(String::new()))
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.words.clone().into()
    }

    fn as_string_threadsafe(&self, _: &intl_memoizer::concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.words.clone().into()
    }
}

type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;

/// docs/languages.md describes them.
pub(super) const FUNCTIONS: [(&str, Function); 3] = [
    ("FORM", |given, _| Phrase::of(given.first()).form(&Phrase::of(given.get(1)).words).to_string().into()),
    ("COUNT", |given, _| Phrase::of(given.first()).count.into()),
    ("CAPITAL", |given, _| capitalise(&Phrase::of(given.first()).words).into()),
];

/// A cell's name, such as "r4c6", keeps its small letter.
pub(super) fn capitalise(words: &str) -> String {
    let mut letters = words.chars();
    match letters.next() {
        Some(first) if !letters.as_str().starts_with(|next: char| next.is_ascii_digit()) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => words.into(),
    }
}
