//! The languages that the app speaks.

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// Its BCP 47 code, which also names its folder in `locales/`.
    pub code: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

/// The first is for a reader who knows none of them.
pub static LANGUAGES: &[Language] = &[
    Language { code: "en", name: "English" },
    Language { code: "es", name: "Español" },
    Language { code: "de", name: "Deutsch" },
    Language { code: "fr", name: "Français" },
    Language { code: "ja", name: "日本語" },
];

impl Language {
    /// The language of a locale such as `de-AT`.
    pub fn of(locale: &str) -> Option<&'static Self> {
        let code = locale.split('-').next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }
}
