//! The table of techniques, in the order in which the tutor tries them. [`Trial`](Technique::Trial) stays last.
//!
//! A row holds a technique's finder, and a [`Rung`] with its names and flags.

use super::clues;
use super::finder::Finder;
use super::rung::{Rung, rung};
use super::{als, bug, chains, colouring, forcing, rectangles, trial, turbot, w_wing};
use super::{cage_locked, constraint, fish, locked, singles, subsets, sums, wings};
use super::{franken, grouped, medusa, petals, remote_pair, sue_de_coq};
use crate::engine::recipe::Level::{Easy, Hard, Medium};
use crate::engine::text::Key;

macro_rules! ladder {
    ($($technique:ident, $finder:path, $rung:expr;)*) => {
        /// A human solving technique. Easier ones compare as less.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Technique {
            $($technique),*
        }

        static RUNGS: &[Rung] = &[$($rung),*];

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$technique),*];

            /// The finders are kept out of [`RUNGS`], which the page reads, so that its module links none of them.
            pub(super) fn finder(self) -> Finder {
                match self {
                    $(Self::$technique => $finder),*
                }
            }
        }
    };
}

impl Technique {
    pub(super) const fn rung(self) -> &'static Rung {
        &RUNGS[self as usize]
    }

    pub fn id(self) -> &'static str {
        self.rung().id
    }

    pub fn name(self) -> Key {
        self.rung().name
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }

    /// The rating of its plainest form on Sukaku Explainer's scale, in tenths.
    pub fn rating(self) -> u8 {
        self.rung().rating
    }

    /// Whether the next technique is as easy, so that the shorter instance of the two comes first.
    pub(super) fn ties_with_next(self) -> bool {
        self.rung().tied_with_next
    }
}

ladder! {
    LastValue, singles::last_values, rung("last-value", Key("technique-name-last-value"), 10)
        .used_for_rating().in_variants_from(Easy);
    HiddenSingle, singles::hidden, rung("hidden-single", Key("technique-name-hidden-single"), 12)
        .used_for_rating().in_variants_from(Easy);
    NakedSingle, singles::naked, rung("naked-single", Key("technique-name-naked-single"), 23)
        .used_for_rating().in_variants_from(Easy);
    Constraint, constraint::find, rung("constraint", Key("technique-name-constraint"), 24)
        .used_for_rating().in_variants_from(Easy);
    HouseSum, sums::find, rung("house-sum", Key("technique-name-house-sum"), 25)
        .used_for_rating().in_variants_from(Medium);
    Pointing, locked::find, rung("pointing", Key("technique-name-pointing"), 26)
        .used_for_rating().in_variants_from(Medium);
    Claiming, locked::find, rung("claiming", Key("technique-name-claiming"), 28)
        .used_for_rating().in_variants_from(Medium);
    CageLocked, cage_locked::find, rung("cage-locked", Key("technique-name-cage-locked"), 29)
        .used_for_rating().in_variants_from(Medium);
    ClueLocked, clues::locked::find, rung("clue-locked", Key("technique-name-clue-locked"), 29)
        .in_variants_from(Medium);
    NakedPair, subsets::naked::<2>, rung("naked-pair", Key("technique-name-naked-pair"), 30)
        .used_for_rating().in_variants_from(Medium);
    XWing, fish::basic::<2>, rung("x-wing", Key("technique-name-x-wing"), 32).used_for_rating().in_variants_from(Hard);
    HiddenPair, subsets::hidden::<2>, rung("hidden-pair", Key("technique-name-hidden-pair"), 34)
        .used_for_rating().in_variants_from(Medium);
    RegionSum, sums::find, rung("region-sum", Key("technique-name-region-sum"), 35)
        .used_for_rating().in_variants_from(Hard);
    ClueSum, clues::sums::find, rung("clue-sum", Key("technique-name-clue-sum"), 35).in_variants_from(Hard);
    Leftovers, clues::leftovers::find, rung("leftovers", Key("technique-name-leftovers"), 35);
    NakedTriple, subsets::naked::<3>, rung("naked-triple", Key("technique-name-naked-triple"), 36)
        .used_for_rating().in_variants_from(Hard);
    ClueEmptied, clues::clash::emptying, rung("clue-emptied", Key("technique-name-clue-emptied"), 37);
    ClueClaiming, clues::chains::claiming, rung("clue-claiming", Key("technique-name-clue-claiming"), 37);
    ClueColouring, clues::colours::find, rung("clue-colouring", Key("technique-name-clue-colouring"), 38);
    Swordfish, fish::basic::<3>, rung("swordfish", Key("technique-name-swordfish"), 38)
        .used_for_rating().in_variants_from(Hard);
    HiddenTriple, subsets::hidden::<3>, rung("hidden-triple", Key("technique-name-hidden-triple"), 40)
        .used_for_rating().in_variants_from(Hard);
    ClueClash, clues::clash::clashing, rung("clue-clash", Key("technique-name-clue-clash"), 40);
    SumBounds, clues::sums::bounded, rung("sum-bounds", Key("technique-name-sum-bounds"), 40);
    RemotePair, remote_pair::find, rung("remote-pair", Key("technique-name-remote-pair"), 40);
    Skyscraper, turbot::find, rung("skyscraper", Key("technique-name-skyscraper"), 40).used_for_rating();
    TwoStringKite, turbot::find, rung("two-string-kite", Key("technique-name-two-string-kite"), 41).used_for_rating();
    TurbotFish, turbot::find, rung("turbot-fish", Key("technique-name-turbot-fish"), 42).used_for_rating();
    XyWing, wings::find, rung("xy-wing", Key("technique-name-xy-wing"), 42).used_for_rating().in_variants_from(Hard);
    EmptyRectangle, turbot::find, rung("empty-rectangle", Key("technique-name-empty-rectangle"), 43).used_for_rating();
    FinnedXWing, fish::finned::<2, false>, rung("finned-x-wing", Key("technique-name-finned-x-wing"), 43)
        .used_for_rating();
    SashimiXWing, fish::finned::<2, true>, rung("sashimi-x-wing", Key("technique-name-sashimi-x-wing"), 43)
        .used_for_rating();
    GroupedTurbot, turbot::find, rung("grouped-turbot-fish", Key("technique-name-grouped-turbot-fish"), 43)
        .used_for_rating();
    XyzWing, wings::find, rung("xyz-wing", Key("technique-name-xyz-wing"), 44).used_for_rating().in_variants_from(Hard);
    WWing, w_wing::find, rung("w-wing", Key("technique-name-w-wing"), 71);
    SimpleColouring, colouring::find, rung("simple-colouring", Key("technique-name-simple-colouring"), 67);
    UniqueRectangle1, rectangles::find, rung("unique-rectangle-1", Key("technique-name-unique-rectangle-1"), 45)
        .used_for_rating().needs_uniqueness();
    UniqueRectangle2, rectangles::find, rung("unique-rectangle-2", Key("technique-name-unique-rectangle-2"), 45)
        .used_for_rating().needs_uniqueness();
    UniqueRectangle5, rectangles::find, rung("unique-rectangle-5", Key("technique-name-unique-rectangle-5"), 45)
        .used_for_rating().needs_uniqueness();
    UniqueRectangle4, rectangles::find, rung("unique-rectangle-4", Key("technique-name-unique-rectangle-4"), 45)
        .used_for_rating().needs_uniqueness();
    UniqueRectangle3, rectangles::find, rung("unique-rectangle-3", Key("technique-name-unique-rectangle-3"), 46)
        .used_for_rating().needs_uniqueness();
    UniqueRectangle6, rectangles::find, rung("unique-rectangle-6", Key("technique-name-unique-rectangle-6"), 45)
        .needs_uniqueness();
    HiddenRectangle, rectangles::find, rung("hidden-rectangle", Key("technique-name-hidden-rectangle"), 45)
        .needs_uniqueness();
    UniqueLoop, rectangles::find, rung("unique-loop", Key("technique-name-unique-loop"), 46)
        .used_for_rating().needs_uniqueness();
    NakedQuad, subsets::naked::<4>, rung("naked-quad", Key("technique-name-naked-quad"), 50)
        .used_for_rating().in_variants_from(Hard);
    Jellyfish, fish::basic::<4>, rung("jellyfish", Key("technique-name-jellyfish"), 52)
        .used_for_rating().in_variants_from(Hard);
    HiddenQuad, subsets::hidden::<4>, rung("hidden-quad", Key("technique-name-hidden-quad"), 54)
        .used_for_rating().in_variants_from(Hard);
    FinnedSwordfish, fish::finned::<3, false>, rung("finned-swordfish", Key("technique-name-finned-swordfish"), 67);
    SashimiSwordfish, fish::finned::<3, true>, rung("sashimi-swordfish", Key("technique-name-sashimi-swordfish"), 67);
    SueDeCoq, sue_de_coq::find, rung("sue-de-coq", Key("technique-name-sue-de-coq"), 55);
    WxyzWing, als::find, rung("wxyz-wing", Key("technique-name-wxyz-wing"), 55).used_for_rating();
    BugPlusOne, bug::find, rung("bug-plus-one", Key("technique-name-bug-plus-one"), 56)
        .used_for_rating().needs_uniqueness();
    FinnedJellyfish, fish::finned::<4, false>, rung("finned-jellyfish", Key("technique-name-finned-jellyfish"), 68);
    SashimiJellyfish, fish::finned::<4, true>, rung("sashimi-jellyfish", Key("technique-name-sashimi-jellyfish"), 68);
    VwxyzWing, als::find, rung("vwxyz-wing", Key("technique-name-vwxyz-wing"), 63).used_for_rating();
    MultiColouring, colouring::multi, rung("multi-colouring", Key("technique-name-multi-colouring"), 67);
    XChain, chains::find, rung("x-chain", Key("technique-name-x-chain"), 65).used_for_rating().tied_with_next();
    XyChain, chains::find, rung("xy-chain", Key("technique-name-xy-chain"), 65).used_for_rating().tied_with_next();
    Medusa, medusa::find, rung("3d-medusa", Key("technique-name-3d-medusa"), 71).tied_with_next();
    Aic, chains::find, rung("aic", Key("technique-name-aic"), 70).used_for_rating();
    ClueChain, clues::chains::either_way, rung("clue-chain", Key("technique-name-clue-chain"), 70);
    FrankenSwordfish, franken::find, rung("franken-swordfish", Key("technique-name-franken-swordfish"), 73);
    AlsXz, als::find, rung("als-xz", Key("technique-name-als-xz"), 75);
    Nishio, trial::find, rung("nishio", Key("technique-name-nishio"), 75).used_for_rating();
    AlsXyWing, petals::wings, rung("als-xy-wing", Key("technique-name-als-xy-wing"), 77).tied_with_next();
    DeathBlossom, petals::blossoms, rung("death-blossom", Key("technique-name-death-blossom"), 78).tied_with_next();
    GroupedAic, grouped::find, rung("grouped-aic", Key("technique-name-grouped-aic"), 73);
    CellForcingChain, forcing::find, rung("cell-forcing-chain", Key("technique-name-cell-forcing-chain"), 82)
        .used_for_rating().tied_with_next();
    HouseForcingChain, forcing::find, rung("house-forcing-chain", Key("technique-name-house-forcing-chain"), 82)
        .used_for_rating();
    ClueForcingChain, clues::chains::forcing, rung("clue-forcing-chain", Key("technique-name-clue-forcing-chain"), 82);
    Trial, trial::find, rung("trial", Key("technique-name-trial"), 88).used_for_rating();
}
