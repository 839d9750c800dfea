//! The techniques in the order in which the tutor tries them, and sets of them.

use super::{Deduction, Scan, cage_locked, constraint, fish, locked, singles, subsets, sums, wings};
use super::{als, bug, chains, colouring, forcing, rectangles, trial, turbot, w_wing};
use crate::engine::budget::Budget;
use crate::engine::recipe::Level;

/// Adds every instance of a technique to a list. One whose work can far outgrow a look at each house asks [`can_go_on`].
type Finder = fn(&Scan, Technique, &mut Budget, &mut Vec<Deduction>);

/// Far more than any real puzzle shows. It keeps memory in bounds on a grid where every cell sees every other.
pub(super) const MOST_INSTANCES: usize = 20_000;

/// Pays for a finder's next piece of work. After a refusal the finder stops, and what it has found still holds.
pub(super) fn can_go_on(budget: &mut Budget, operations: usize, found: &[Deduction]) -> bool {
    budget.spend_operations(operations as u64) && found.len() < MOST_INSTANCES
}

struct Rung {
    id: &'static str,
    name: &'static str,
    rating: u8,
    find: Finder,
}

macro_rules! ladder {
    ($($technique:ident, $id:literal, $name:literal, $rating:literal, $find:path;)*) => {
        /// Easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Technique {
            $($technique),*
        }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$technique),*];
        }

        static RUNGS: &[Rung] = &[$(Rung { id: $id, name: $name, rating: $rating, find: $find }),*];
    };
}

ladder! {
    LastValue, "last-value", "Last value", 10, singles::last_values;
    HiddenSingle, "hidden-single", "Hidden single", 12, singles::hidden;
    NakedSingle, "naked-single", "Naked single", 23, singles::naked;
    Constraint, "constraint", "A clue's plain effect", 24, constraint::find;
    HouseSum, "house-sum", "Innies and outies", 25, sums::find;
    Pointing, "pointing", "Pointing", 26, locked::find;
    Claiming, "claiming", "Claiming", 28, locked::find;
    CageLocked, "cage-locked", "Locked in a cage", 29, cage_locked::find;
    NakedPair, "naked-pair", "Naked pair", 30, subsets::naked::<2>;
    XWing, "x-wing", "X-Wing", 32, fish::basic::<2>;
    HiddenPair, "hidden-pair", "Hidden pair", 34, subsets::hidden::<2>;
    RegionSum, "region-sum", "Innies and outies of several houses", 35, sums::find;
    NakedTriple, "naked-triple", "Naked triple", 36, subsets::naked::<3>;
    Swordfish, "swordfish", "Swordfish", 38, fish::basic::<3>;
    HiddenTriple, "hidden-triple", "Hidden triple", 40, subsets::hidden::<3>;
    Skyscraper, "skyscraper", "Skyscraper", 40, turbot::find;
    TwoStringKite, "two-string-kite", "Two-string kite", 41, turbot::find;
    TurbotFish, "turbot-fish", "Turbot fish", 42, turbot::find;
    XyWing, "xy-wing", "XY-Wing", 42, wings::find;
    EmptyRectangle, "empty-rectangle", "Empty rectangle", 43, turbot::find;
    FinnedXWing, "finned-x-wing", "Finned X-Wing", 43, fish::finned::<2, false>;
    SashimiXWing, "sashimi-x-wing", "Sashimi X-Wing", 43, fish::finned::<2, true>;
    GroupedTurbot, "grouped-turbot-fish", "Grouped turbot fish", 43, turbot::find;
    XyzWing, "xyz-wing", "XYZ-Wing", 44, wings::find;
    WWing, "w-wing", "W-Wing", 71, w_wing::find;
    SimpleColouring, "simple-colouring", "Simple colouring", 67, colouring::find;
    UniqueRectangle1, "unique-rectangle-1", "Unique rectangle, type 1", 45, rectangles::find;
    UniqueRectangle2, "unique-rectangle-2", "Unique rectangle, type 2", 45, rectangles::find;
    UniqueRectangle4, "unique-rectangle-4", "Unique rectangle, type 4", 45, rectangles::find;
    UniqueRectangle3, "unique-rectangle-3", "Unique rectangle, type 3", 46, rectangles::find;
    HiddenRectangle, "hidden-rectangle", "Hidden rectangle", 45, rectangles::find;
    UniqueLoop, "unique-loop", "Unique loop", 46, rectangles::find;
    NakedQuad, "naked-quad", "Naked quad", 50, subsets::naked::<4>;
    Jellyfish, "jellyfish", "Jellyfish", 52, fish::basic::<4>;
    HiddenQuad, "hidden-quad", "Hidden quad", 54, subsets::hidden::<4>;
    FinnedSwordfish, "finned-swordfish", "Finned Swordfish", 67, fish::finned::<3, false>;
    SashimiSwordfish, "sashimi-swordfish", "Sashimi Swordfish", 67, fish::finned::<3, true>;
    WxyzWing, "wxyz-wing", "WXYZ-Wing", 55, als::find;
    BugPlusOne, "bug-plus-one", "BUG+1", 56, bug::find;
    FinnedJellyfish, "finned-jellyfish", "Finned Jellyfish", 68, fish::finned::<4, false>;
    SashimiJellyfish, "sashimi-jellyfish", "Sashimi Jellyfish", 68, fish::finned::<4, true>;
    VwxyzWing, "vwxyz-wing", "VWXYZ-Wing", 63, als::find;
    XChain, "x-chain", "X-chain", 65, chains::find;
    XyChain, "xy-chain", "XY-chain", 65, chains::find;
    Aic, "aic", "Alternating inference chain", 70, chains::find;
    AlsXz, "als-xz", "ALS-XZ", 75, als::find;
    Nishio, "nishio", "Nishio", 75, trial::find;
    CellForcingChain, "cell-forcing-chain", "Cell forcing chain", 82, forcing::find;
    HouseForcingChain, "house-forcing-chain", "House forcing chain", 82, forcing::find;
    Trial, "trial", "Trial", 88, trial::find;
}

impl Technique {
    pub fn id(self) -> &'static str {
        RUNGS[self as usize].id
    }

    pub fn name(self) -> &'static str {
        RUNGS[self as usize].name
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }

    /// Its plainest form on Sukaku Explainer's scale, in tenths.
    pub fn rating(self) -> u8 {
        RUNGS[self as usize].rating
    }

    /// Whether the next rung is its equal, so that the shorter instance of the two comes first.
    pub(super) fn ties_with_next(self) -> bool {
        matches!(self, Self::XChain | Self::XyChain | Self::CellForcingChain)
    }

    /// Every instance in the position, easiest first.
    pub fn find(self, scan: &Scan, budget: &mut Budget) -> Vec<Deduction> {
        let mut found = Vec::new();
        if budget.spend(scan.steps_a_pass()) {
            (RUNGS[self as usize].find)(scan, self, budget, &mut found);
        }
        easiest_first(&mut found);
        found
    }
}

pub(super) fn easiest_first(deductions: &mut [Deduction]) {
    deductions.sort_by_key(|deduction| (deduction.rating, deduction.length));
}

/// A set of techniques.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Toolkit(u64);

impl Toolkit {
    pub const SINGLES: Self = Self::up_to(Technique::NakedSingle);

    pub const fn of(techniques: &[Technique]) -> Self {
        Self(0).with(techniques)
    }

    /// That technique and all the easier ones.
    pub const fn up_to(hardest: Technique) -> Self {
        Self((2 << hardest as u64) - 1)
    }

    /// Every technique but trial. `unique` says that the puzzle has just one solution, which some arguments rest on.
    ///
    /// Those check for themselves that the grid's other rules allow the swap that they speak of.
    pub const fn named(unique: bool) -> Self {
        use Technique::*;
        let rectangles = Self::of(&[UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4]);
        let all = Self::up_to(HouseForcingChain);
        if unique { all } else { all.without(rectangles.with(&[HiddenRectangle, UniqueLoop, BugPlusOne])) }
    }

    /// What a variant of that level may need.
    pub fn variant(level: Level) -> Self {
        use Technique::*;
        const EASY: Toolkit = Toolkit::up_to(Constraint);
        const MEDIUM: Toolkit = EASY.with(&[HouseSum, Pointing, Claiming, CageLocked, NakedPair, HiddenPair]);
        const HARD: Toolkit = MEDIUM
            .with(&[RegionSum, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad])
            .with(&[XWing, Swordfish, Jellyfish, XyWing, XyzWing]);
        match level {
            Level::Easy => EASY,
            Level::Medium => MEDIUM,
            _ => HARD,
        }
    }

    pub const fn with(self, techniques: &[Technique]) -> Self {
        match techniques {
            [] => self,
            [first, others @ ..] => Self(self.0 | 1 << *first as u64).with(others),
        }
    }

    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn has(self, technique: Technique) -> bool {
        self.0 >> technique as u64 & 1 == 1
    }

    /// Easiest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.has(technique))
    }
}
