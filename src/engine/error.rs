//! The engine's one error: a sentence for the player that names the cause.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::text::{Argument, Text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Error {
    message: Text,
    /// Only the page's own errors can be, so it is not sent.
    #[serde(skip)]
    transient: bool,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn new(message: impl Into<Text>) -> Self {
        Self { message: message.into(), transient: false }
    }

    /// A failure of the network or the browser, which may not happen a second time.
    pub fn transient(message: impl Into<Text>) -> Self {
        Self { message: message.into(), transient: true }
    }

    pub fn is_transient(&self) -> bool {
        self.transient
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl Argument for Error {
    fn to_text(&self) -> Text {
        self.message.clone()
    }
}

impl std::error::Error for Error {}

/// Returns an [`Error`] made from the arguments of `msg!`.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::engine::error::Error::new(msg!($($message)*)))
    };
}
pub(crate) use refuse;
