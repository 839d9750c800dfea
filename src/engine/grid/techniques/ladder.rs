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

    pub fn name(self) -> &'static str {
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
    LastValue, singles::last_values, rung("last-value", "Last value", 10).used_for_rating().in_variants_from(Easy);
    HiddenSingle, singles::hidden, rung("hidden-single", "Hidden single", 12).used_for_rating().in_variants_from(Easy);
    NakedSingle, singles::naked, rung("naked-single", "Naked single", 23).used_for_rating().in_variants_from(Easy);
    Constraint, constraint::find, rung("constraint", "A clue's plain effect", 24)
        .used_for_rating().in_variants_from(Easy);
    HouseSum, sums::find, rung("house-sum", "Innies and outies", 25).used_for_rating().in_variants_from(Medium);
    Pointing, locked::find, rung("pointing", "Pointing", 26).used_for_rating().in_variants_from(Medium);
    Claiming, locked::find, rung("claiming", "Claiming", 28).used_for_rating().in_variants_from(Medium);
    CageLocked, cage_locked::find, rung("cage-locked", "Locked in a cage", 29)
        .used_for_rating().in_variants_from(Medium);
    ClueLocked, clues::locked::find, rung("clue-locked", "Locked in a clue", 29).in_variants_from(Medium);
    NakedPair, subsets::naked::<2>, rung("naked-pair", "Naked pair", 30).used_for_rating().in_variants_from(Medium);
    XWing, fish::basic::<2>, rung("x-wing", "X-Wing", 32).used_for_rating().in_variants_from(Hard);
    HiddenPair, subsets::hidden::<2>, rung("hidden-pair", "Hidden pair", 34).used_for_rating().in_variants_from(Medium);
    RegionSum, sums::find, rung("region-sum", "Innies and outies of several houses", 35)
        .used_for_rating().in_variants_from(Hard);
    ClueSum, clues::sums::find, rung("clue-sum", "Sums that combine", 35).in_variants_from(Hard);
    Leftovers, clues::leftovers::find, rung("leftovers", "Law of leftovers", 35);
    NakedTriple, subsets::naked::<3>, rung("naked-triple", "Naked triple", 36).used_for_rating().in_variants_from(Hard);
    ClueEmptied, clues::clash::emptying, rung("clue-emptied", "Starving a clue", 37);
    ClueClaiming, clues::chains::claiming, rung("clue-claiming", "Claiming through a clue", 37);
    ClueColouring, clues::colours::find, rung("clue-colouring", "Odd and even, high and low", 38);
    Swordfish, fish::basic::<3>, rung("swordfish", "Swordfish", 38).used_for_rating().in_variants_from(Hard);
    HiddenTriple, subsets::hidden::<3>, rung("hidden-triple", "Hidden triple", 40)
        .used_for_rating().in_variants_from(Hard);
    ClueClash, clues::clash::clashing, rung("clue-clash", "A clue's neighbours", 40);
    SumBounds, clues::sums::bounded, rung("sum-bounds", "Least and most of a sum", 40);
    RemotePair, remote_pair::find, rung("remote-pair", "Remote pair", 40);
    Skyscraper, turbot::find, rung("skyscraper", "Skyscraper", 40).used_for_rating();
    TwoStringKite, turbot::find, rung("two-string-kite", "Two-string kite", 41).used_for_rating();
    TurbotFish, turbot::find, rung("turbot-fish", "Turbot fish", 42).used_for_rating();
    XyWing, wings::find, rung("xy-wing", "XY-Wing", 42).used_for_rating().in_variants_from(Hard);
    EmptyRectangle, turbot::find, rung("empty-rectangle", "Empty rectangle", 43).used_for_rating();
    FinnedXWing, fish::finned::<2, false>, rung("finned-x-wing", "Finned X-Wing", 43).used_for_rating();
    SashimiXWing, fish::finned::<2, true>, rung("sashimi-x-wing", "Sashimi X-Wing", 43).used_for_rating();
    GroupedTurbot, turbot::find, rung("grouped-turbot-fish", "Grouped turbot fish", 43).used_for_rating();
    XyzWing, wings::find, rung("xyz-wing", "XYZ-Wing", 44).used_for_rating().in_variants_from(Hard);
    WWing, w_wing::find, rung("w-wing", "W-Wing", 71);
    SimpleColouring, colouring::find, rung("simple-colouring", "Simple colouring", 67);
    UniqueRectangle1, rectangles::find, rung("unique-rectangle-1", "Unique rectangle, type 1", 45)
        .used_for_rating().needs_uniqueness();
    UniqueRectangle2, rectangles::find, rung("unique-rectangle-2", "Unique rectangle, type 2", 45)
        .used_for_rating().needs_uniqueness();
    UniqueRectangle5, rectangles::find, rung("unique-rectangle-5", "Unique rectangle, type 5", 45)
        .used_for_rating().needs_uniqueness();
    UniqueRectangle4, rectangles::find, rung("unique-rectangle-4", "Unique rectangle, type 4", 45)
        .used_for_rating().needs_uniqueness();
    UniqueRectangle3, rectangles::find, rung("unique-rectangle-3", "Unique rectangle, type 3", 46)
        .used_for_rating().needs_uniqueness();
    UniqueRectangle6, rectangles::find, rung("unique-rectangle-6", "Unique rectangle, type 6", 45).needs_uniqueness();
    HiddenRectangle, rectangles::find, rung("hidden-rectangle", "Hidden rectangle", 45).needs_uniqueness();
    UniqueLoop, rectangles::find, rung("unique-loop", "Unique loop", 46).used_for_rating().needs_uniqueness();
    NakedQuad, subsets::naked::<4>, rung("naked-quad", "Naked quad", 50).used_for_rating().in_variants_from(Hard);
    Jellyfish, fish::basic::<4>, rung("jellyfish", "Jellyfish", 52).used_for_rating().in_variants_from(Hard);
    HiddenQuad, subsets::hidden::<4>, rung("hidden-quad", "Hidden quad", 54).used_for_rating().in_variants_from(Hard);
    FinnedSwordfish, fish::finned::<3, false>, rung("finned-swordfish", "Finned Swordfish", 67);
    SashimiSwordfish, fish::finned::<3, true>, rung("sashimi-swordfish", "Sashimi Swordfish", 67);
    SueDeCoq, sue_de_coq::find, rung("sue-de-coq", "Sue de Coq", 55);
    WxyzWing, als::find, rung("wxyz-wing", "WXYZ-Wing", 55).used_for_rating();
    BugPlusOne, bug::find, rung("bug-plus-one", "BUG+1", 56).used_for_rating().needs_uniqueness();
    FinnedJellyfish, fish::finned::<4, false>, rung("finned-jellyfish", "Finned Jellyfish", 68);
    SashimiJellyfish, fish::finned::<4, true>, rung("sashimi-jellyfish", "Sashimi Jellyfish", 68);
    VwxyzWing, als::find, rung("vwxyz-wing", "VWXYZ-Wing", 63).used_for_rating();
    MultiColouring, colouring::multi, rung("multi-colouring", "Multi-colouring", 67);
    XChain, chains::find, rung("x-chain", "X-chain", 65).used_for_rating().tied_with_next();
    XyChain, chains::find, rung("xy-chain", "XY-chain", 65).used_for_rating().tied_with_next();
    Medusa, medusa::find, rung("3d-medusa", "3D Medusa", 71).tied_with_next();
    Aic, chains::find, rung("aic", "Alternating inference chain", 70).used_for_rating();
    ClueChain, clues::chains::either_way, rung("clue-chain", "Chain through clues", 70);
    FrankenSwordfish, franken::find, rung("franken-swordfish", "Franken Swordfish", 73);
    AlsXz, als::find, rung("als-xz", "ALS-XZ", 75);
    Nishio, trial::find, rung("nishio", "Nishio", 75).used_for_rating();
    AlsXyWing, petals::wings, rung("als-xy-wing", "ALS-XY-Wing", 77).tied_with_next();
    DeathBlossom, petals::blossoms, rung("death-blossom", "Death Blossom", 78).tied_with_next();
    GroupedAic, grouped::find, rung("grouped-aic", "Grouped inference chain", 73);
    CellForcingChain, forcing::find, rung("cell-forcing-chain", "Cell forcing chain", 82)
        .used_for_rating().tied_with_next();
    HouseForcingChain, forcing::find, rung("house-forcing-chain", "House forcing chain", 82).used_for_rating();
    ClueForcingChain, clues::chains::forcing, rung("clue-forcing-chain", "Forcing chain through clues", 82);
    Trial, trial::find, rung("trial", "Trial", 88).used_for_rating();
}
