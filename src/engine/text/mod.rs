//! Words for the player, as a message's id and its arguments. The sentences are in `locales/`.

mod argument;
mod language;
mod phrase;
#[cfg(test)]
pub mod testing;
mod translation;

use std::borrow::Cow;
use std::fmt;

pub use argument::Argument;
pub use language::{LANGUAGES, Language};
use serde::{Deserialize, Serialize};
pub use translation::Translation;

/// A [`Text`], as in `msg!("hint-place", cell, value = 5)`. The arguments are borrowed, as by `format!`.
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::engine::text::Text::message($id, &[$((stringify!($name), &msg!(@value $name $($value)?))),*])
    };
}

/// A message in the reader's language: a `&'static str` if it has no arguments, or else a `String`.
///
/// The engine never uses it, as the worker does not know the reader's language.
macro_rules! t {
    ($id:expr $(,)?) => { $crate::engine::text::Key($id).get() };
    ($($message:tt)*) => { msg!($($message)*).to_string() };
}

/// Words in no language yet. Displaying them puts them into the reader's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Text {
    /// The same in every language: a user's own words, a cell's name, a value's token or a word to select on.
    Verbatim(String),
    Number(i64),
    Message(Cow<'static, str>, Vec<(Cow<'static, str>, Text)>),
    List(Join, Vec<Text>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Join {
    /// As in "a, b and c".
    And,
    /// As in "a, b or c".
    Or,
    Commas,
    Semicolons,
    /// Each starts with a capital.
    Sentences,
    /// The groups of digits in a large number.
    Thousands,
}

impl Text {
    pub fn message(id: impl Into<Cow<'static, str>>, arguments: &[(&'static str, &dyn Argument)]) -> Self {
        Self::Message(id.into(), owned(arguments))
    }

    /// Empty items are left out.
    pub fn list(join: Join, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(join, items.into_iter().map(Into::into).filter(|item| !item.is_empty()).collect())
    }

    pub fn all(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Join::And, items)
    }

    pub fn either(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Join::Or, items)
    }

    pub fn sentences(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Join::Sentences, items)
    }

    /// As in "1,200". A plain number is never grouped, as most are sums, lines or years.
    pub fn grouped(number: u64) -> Self {
        let digits = number.to_string();
        Self::list(Join::Thousands, digits.as_bytes().rchunks(3).rev().flat_map(str::from_utf8))
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Verbatim(words) => words.is_empty(),
            Self::List(_, items) => items.is_empty(),
            Self::Number(_) | Self::Message(..) => false,
        }
    }
}

fn owned(arguments: &[(&'static str, &dyn Argument)]) -> Vec<(Cow<'static, str>, Text)> {
    arguments.iter().map(|&(name, argument)| (name.into(), argument.to_text())).collect()
}

impl Default for Text {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Translation::current().format(self))
    }
}

/// The id of a message that has no arguments, for a table that is built before any language is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub &'static str);

impl Key {
    /// The message in the reader's language.
    pub fn get(self) -> &'static str {
        Translation::current().label(self)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.get())
    }
}

// Last, as it needs the macros.
#[cfg(test)]
mod tests;
