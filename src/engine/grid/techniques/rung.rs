//! What a row of the ladder says about a technique. It is plain data, which the page reads too.

use crate::engine::recipe::Level;
use crate::engine::text::Key;

pub(super) struct Rung {
    pub id: &'static str,
    pub name: Key,
    pub rating: u8,
    pub used_for_rating: bool,
    pub needs_uniqueness: bool,
    pub tied_with_next: bool,
    pub variant_level: Option<Level>,
}

/// A technique with no flags, which therefore changes no rating and no variant's level.
///
/// `rating` is that of its plainest form on Sukaku Explainer's scale, in tenths.
pub(super) const fn rung(id: &'static str, name: Key, rating: u8) -> Rung {
    Rung {
        id,
        name,
        rating,
        used_for_rating: false,
        needs_uniqueness: false,
        tied_with_next: false,
        variant_level: None,
    }
}

impl Rung {
    /// A puzzle's rating may count it. Leave this off a technique that Sukaku Explainer lacks: its deductions are then
    /// rated as the chains that express them.
    pub const fn used_for_rating(self) -> Self {
        Self { used_for_rating: true, ..self }
    }

    /// It is sound only in a puzzle that is known to have one solution.
    pub const fn needs_uniqueness(self) -> Self {
        Self { needs_uniqueness: true, ..self }
    }

    /// The next technique is as easy, so the tutor takes the shorter instance of the two.
    pub const fn tied_with_next(self) -> Self {
        Self { tied_with_next: true, ..self }
    }

    /// Generated variants of this level and above may need it.
    pub const fn in_variants_from(self, level: Level) -> Self {
        Self { variant_level: Some(level), ..self }
    }
}
