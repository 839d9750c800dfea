//! Sets of techniques: what a solver, a level or a rating may use.

use super::Technique;
use crate::engine::recipe::Level;

/// A set of techniques, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Toolkit(u128);

const _: () = assert!(Technique::ALL.len() <= u128::BITS as usize, "the ladder has outgrown Toolkit");

/// The techniques whose rung passes a test. It is a macro because a constant cannot call a closure.
macro_rules! techniques_where {
    (|$rung:ident| $test:expr) => {
        const {
            let (mut bits, mut index) = (0, 0);
            while index < Technique::ALL.len() {
                let $rung = Technique::ALL[index].rung();
                if $test {
                    bits |= 1 << index;
                }
                index += 1;
            }
            Toolkit(bits)
        }
    };
}

impl Toolkit {
    pub const SINGLES: Self = Self::up_to(Technique::NakedSingle);

    /// The techniques that a puzzle's rating may count.
    pub const RATED: Self = techniques_where!(|rung| rung.used_for_rating);

    pub const fn of(techniques: &[Technique]) -> Self {
        Self(0).with(techniques)
    }

    /// That technique and all the easier ones.
    pub const fn up_to(hardest: Technique) -> Self {
        Self(u128::MAX >> (u128::BITS - 1 - hardest as u32))
    }

    /// Every technique but trial. Those that need uniqueness are left out unless the puzzle is known to be `unique`.
    ///
    /// They check for themselves that the grid's other rules would allow the second solution that they argue from.
    pub const fn named(unique: bool) -> Self {
        let all = const { Self::of(Technique::ALL).without(Self::of(&[Technique::Trial])) };
        if unique { all } else { all.without(techniques_where!(|rung| rung.needs_uniqueness)) }
    }

    /// What a generated variant of that level may need.
    pub fn variant(level: Level) -> Self {
        match level {
            Level::Easy => techniques_where!(|rung| matches!(rung.variant_level, Some(Level::Easy))),
            Level::Medium => techniques_where!(|rung| matches!(rung.variant_level, Some(Level::Easy | Level::Medium))),
            _ => techniques_where!(|rung| rung.variant_level.is_some()),
        }
    }

    pub const fn with(self, techniques: &[Technique]) -> Self {
        match techniques {
            [] => self,
            [first, others @ ..] => Self(self.0 | 1 << *first as u32).with(others),
        }
    }

    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn has(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    /// Easiest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.has(technique))
    }
}

#[cfg(test)]
mod tests {
    use super::Technique::*;
    use super::*;

    /// A change here changes the ratings and levels of puzzles, so it must be meant.
    #[test]
    fn the_flags_give_the_documented_sets() {
        let easy = Toolkit::of(&[LastValue, HiddenSingle, NakedSingle, Constraint]);
        let medium = easy.with(&[HouseSum, Pointing, Claiming, CageLocked, ClueLocked, NakedPair, HiddenPair]);
        let hard = medium
            .with(&[RegionSum, ClueSum, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad])
            .with(&[XWing, Swordfish, Jellyfish, XyWing, XyzWing]);
        assert_eq!([Level::Easy, Level::Medium, Level::Hard].map(Toolkit::variant), [easy, medium, hard]);
        assert_eq!(Toolkit::RATED.iter().count(), 43);
        let rectangles = Toolkit::of(&[UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4]);
        let uniqueness = Toolkit::named(true).without(Toolkit::named(false));
        assert_eq!(
            uniqueness,
            rectangles.with(&[UniqueRectangle5, UniqueRectangle6, HiddenRectangle, UniqueLoop, BugPlusOne])
        );
    }

    #[test]
    fn trial_is_the_last_resort() {
        assert_eq!(Toolkit::up_to(Trial), Toolkit::of(Technique::ALL));
    }
}
