//! What a message can be given.

use super::{Key, Text};

pub trait Argument {
    fn to_text(&self) -> Text;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_text(&self) -> Text {
        T::to_text(self)
    }
}

impl<T: Argument + ?Sized> From<&T> for Text {
    fn from(argument: &T) -> Self {
        argument.to_text()
    }
}

impl Argument for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl Argument for str {
    fn to_text(&self) -> Text {
        Text::Verbatim(self.into())
    }
}

macro_rules! arguments {
    ($($kind:ty),+ => |$value:ident| $text:expr) => {$(
        impl Argument for $kind {
            fn to_text(&self) -> Text {
                let $value = self;
                $text
            }
        }

        impl From<$kind> for Text {
            fn from(argument: $kind) -> Self {
                argument.to_text()
            }
        }
    )+};
}

arguments!(String, char => |words| Text::Verbatim(words.to_string()));
arguments!(Key => |key| Text::Message(key.0.into(), Vec::new()));
// A message selects on it with `[yes]` and `[no]`.
arguments!(bool => |holds| Text::Verbatim(if *holds { "yes" } else { "no" }.into()));
arguments!(u8, u16, u32, u64, usize, i32, i64 => |number| whole(*number as i128));

/// Fluent holds a number as a float, which would round a very large one.
fn whole(number: i128) -> Text {
    if number.unsigned_abs() < 1 << 53 { Text::Number(number as i64) } else { Text::Verbatim(number.to_string()) }
}
