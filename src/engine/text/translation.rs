//! One language's catalogue, ready to put a [`Text`] into words.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::phrase::{FUNCTIONS, Phrase, capitalise};
use super::{Join, Key, LANGUAGES, Language, Text};

/// The page fetches its language. The worker needs English, in which the length of a step is measured.
const BUILT_IN: &str = cfg_select! {
    all(target_arch = "wasm32", not(feature = "worker")) => { "" }
    _ => { include_str!(concat!(env!("OUT_DIR"), "/en.ftl")) }
};

thread_local! {
    static CURRENT: Cell<&'static Translation> = Cell::new(Translation::new(&LANGUAGES[0], BUILT_IN.into()).keep());
}

pub struct Translation {
    pub language: &'static Language,
    bundle: FluentBundle<FluentResource>,
    labels: RefCell<BTreeMap<&'static str, &'static str>>,
}

impl Translation {
    /// The tests see to it that each catalogue is sound, so an entry that is not is only passed over.
    pub fn new(language: &'static Language, catalogue: String) -> Self {
        let mut bundle = FluentBundle::new(Vec::from_iter(language.code.parse()));
        // No language here is written from right to left, and the marks would be copied into shared text.
        bundle.set_use_isolating(false);
        for (name, function) in FUNCTIONS {
            bundle.add_function(name, function).ok();
        }
        bundle.add_resource_overriding(FluentResource::try_new(catalogue).unwrap_or_else(|(sound, _)| sound));
        Self { language, bundle, labels: RefCell::default() }
    }

    /// The command line carries every language.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn embedded(language: &'static Language) -> Self {
        const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
        let catalogue = CATALOGUES.iter().find(|(code, _)| *code == language.code).map_or("", |found| found.1);
        Self::new(language, catalogue.into())
    }

    /// Labels that were handed out may still be on show after a change of language, so a translation is never freed.
    fn keep(self) -> &'static Self {
        Box::leak(Box::new(self))
    }

    /// The reader's language. It is English outside the page.
    pub fn current() -> &'static Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self.keep());
    }

    pub(super) fn label(&self, key: Key) -> &'static str {
        self.labels.borrow_mut().entry(key.0).or_insert_with(|| self.format(&key.into()).leak())
    }

    pub fn format(&self, text: &Text) -> String {
        self.phrase(text).words
    }

    fn phrase(&self, text: &Text) -> Phrase {
        match text {
            Text::Verbatim(words) => Phrase::plain(words.clone()),
            Text::Number(number) => Phrase::plain(number.to_string()),
            Text::List(join, items) => self.list(*join, &Vec::from_iter(items.iter().map(|item| self.phrase(item)))),
            Text::Message(id, arguments) => {
                self.message(id, &arguments.iter().map(|(name, text)| (&**name, self.value(text))).collect())
            }
        }
    }

    fn value<'a>(&self, text: &'a Text) -> FluentValue<'a> {
        match text {
            Text::Verbatim(words) => words.into(),
            Text::Number(number) => number.into(),
            Text::Message(..) | Text::List(..) => FluentValue::Custom(Box::new(self.phrase(text))),
        }
    }

    fn message(&self, id: &str, arguments: &FluentArgs) -> Phrase {
        let Some(message) = self.bundle.get_message(id) else {
            debug_assert!(false, "{} has no message {id}", self.language.code);
            return Phrase::plain(id.into());
        };
        let write = |pattern| {
            let mut errors = Vec::new();
            let words = self.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
            debug_assert!(errors.is_empty(), "{id} in {}: {errors:?}", self.language.code);
            words
        };
        Phrase {
            words: message.value().map(write).unwrap_or_default(),
            forms: message.attributes().map(|form| (form.id().into(), write(form.value()))).collect(),
            count: 1,
        }
    }

    /// What joins `next` to a list. It can depend on the number that follows, as in the Spanish "7 u 8".
    fn joint(&self, joint: Key, next: &str) -> String {
        let number = next.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default();
        self.phrase(&joint.into()).form(&format!("before-{number}")).into()
    }

    /// The words, fitted to a value that follows them and was only a token when its list was joined.
    pub fn leading_to(&self, words: &str, value: &str) -> String {
        let or = Key("join-or");
        words.strip_suffix(self.label(or)).map_or(words.into(), |list| format!("{list}{}", self.joint(or, value)))
    }

    fn list(&self, join: Join, items: &[Phrase]) -> Phrase {
        let (between, before_last) = match join {
            Join::And => (Key("join-commas"), Key("join-and")),
            Join::Or => (Key("join-commas"), Key("join-or")),
            Join::Commas => (Key("join-commas"), Key("join-commas")),
            Join::Semicolons => (Key("join-semicolons"), Key("join-semicolons")),
            Join::Sentences => (Key("join-sentences"), Key("join-sentences")),
            Join::Thousands => (Key("join-thousands"), Key("join-thousands")),
        };
        let joined = |form: &str| {
            let mut words = String::new();
            for (index, item) in items.iter().enumerate() {
                if index > 0 {
                    words += &self.joint(if index + 1 == items.len() { before_last } else { between }, item.form(form));
                }
                words += &if join == Join::Sentences { capitalise(item.form(form)) } else { item.form(form).into() };
            }
            words
        };
        let mut forms: Vec<(String, String)> = Vec::new();
        for (name, _) in items.iter().flat_map(|item| &item.forms) {
            if forms.iter().all(|form| form.0 != *name) {
                forms.push((name.clone(), joined(name)));
            }
        }
        Phrase { words: joined(""), forms, count: items.len() }
    }
}
