//! The table of techniques, in the order in which the tutor tries them. [`Trial`](Technique::Trial) stays last.
//!
//! A row holds all that is known of a technique: its finder, and a [`Rung`] with its names, flags and lesson.

use super::clues;
use super::finder::Finder;
use super::rung::Topic::*;
use super::rung::{Rung, rung};
use super::{als, bug, chains, colouring, forcing, rectangles, trial, turbot, w_wing};
use super::{cage_locked, constraint, fish, locked, singles, subsets, sums, wings};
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
    LastValue, singles::last_values, rung("last-value", "Last value", 10)
        .used_for_rating().in_variants_from(Easy)
        .lesson(Singles, 1,
            "Every row, column and box holds each value exactly once. When a house has just one empty cell, that \
             cell takes the one value that is missing.",
            "Find a house with one empty cell, and fill it.",
        );

    HiddenSingle, singles::hidden, rung("hidden-single", "Hidden single", 12)
        .used_for_rating().in_variants_from(Easy)
        .lesson(Singles, 2,
            "Pick a value and a house that lacks it. Cross off each empty cell that already sees that value along \
             its row, its column or in its box. If only one cell is left, the value must go there, whatever else that \
             cell might have held.",
            "Find a value that has one place left in a house.",
        );

    NakedSingle, singles::naked, rung("naked-single", "Naked single", 23)
        .used_for_rating().in_variants_from(Easy)
        .lesson(Singles, 3,
            "A cell cannot repeat any value in its row, column or box. When those three between them hold every \
             value but one, the cell must take the one that is left.",
            "Find a cell that has one candidate left.",
        );

    Constraint, constraint::find, rung("constraint", "A clue's plain effect", 24)
        .used_for_rating().in_variants_from(Easy);

    HouseSum, sums::find, rung("house-sum", "Innies and outies", 25)
        .used_for_rating().in_variants_from(Medium);

    Pointing, locked::find, rung("pointing", "Pointing", 26)
        .used_for_rating().in_variants_from(Medium)
        .lesson(Intersections, 1,
            "Sometimes all the places for a value in a box lie along one line. The box has to have that value, so \
             the line gets it inside the box. The rest of the line cannot hold it.",
            "Find a box whose places for a value all lie in one line, and clear the rest of that line.",
        );

    Claiming, locked::find, rung("claiming", "Claiming", 28)
        .used_for_rating().in_variants_from(Medium)
        .lesson(Intersections, 2,
            "Sometimes all the places for a value in a line lie inside one box. The line has to have that value, so \
             the box gets it on that line. The rest of the box cannot hold it.",
            "Find a line whose places for a value all lie in one box, and clear the rest of that box.",
        );

    CageLocked, cage_locked::find, rung("cage-locked", "Locked in a cage", 29)
        .used_for_rating().in_variants_from(Medium);

    ClueLocked, clues::locked::find, rung("clue-locked", "Locked in a clue", 29)
        .in_variants_from(Medium);

    NakedPair, subsets::naked::<2>, rung("naked-pair", "Naked pair", 30)
        .used_for_rating().in_variants_from(Medium)
        .lesson(Subsets, 1,
            "When two cells of a house have the same two candidates and no others, one takes each. You need not know \
             which way round: both values are used up, so no other cell of the house can hold either.",
            "Find two cells of a house with the same two candidates, and remove those from the others.",
        );

    XWing, fish::basic::<2>, rung("x-wing", "X-Wing", 32)
        .used_for_rating().in_variants_from(Hard)
        .lesson(Fish, 1,
            "Suppose a value has two places in each of two rows, and they line up in the same two columns. The rows \
             must take opposite corners of that rectangle, which gives each column its value. So the rest of both \
             columns loses it. Rows and columns can swap parts.",
            "Find two lines whose places for a value form a rectangle, and clear the crossing lines.",
        );

    HiddenPair, subsets::hidden::<2>, rung("hidden-pair", "Hidden pair", 34)
        .used_for_rating().in_variants_from(Medium)
        .lesson(Subsets, 2,
            "When two values can go only in the same two cells of a house, they fill those cells between them. Any \
             other candidates there are only hiding the pair, and can go.",
            "Find two values confined to two cells of a house, and remove the other candidates there.",
        );

    RegionSum, sums::find, rung("region-sum", "Innies and outies of several houses", 35)
        .used_for_rating().in_variants_from(Hard);

    ClueSum, clues::sums::find, rung("clue-sum", "Sums that combine", 35)
        .in_variants_from(Hard);

    Leftovers, clues::leftovers::find, rung("leftovers", "Law of leftovers", 35);

    NakedTriple, subsets::naked::<3>, rung("naked-triple", "Naked triple", 36)
        .used_for_rating().in_variants_from(Hard)
        .lesson(Subsets, 3,
            "Three cells of a house that have only three candidates between them use up all three. No cell needs to \
             have all of them: 1/2, 2/3 and 1/3 make a triple. The rest of the house loses those values.",
            "Find three cells of a house with three candidates in all, and remove those from the others.",
        );

    ClueEmptied, clues::clash::emptying, rung("clue-emptied", "Starving a clue", 37);

    ClueClaiming, clues::chains::claiming, rung("clue-claiming", "Claiming through a clue", 37);

    ClueColouring, clues::colours::find, rung("clue-colouring", "Odd and even, high and low", 38);

    Swordfish, fish::basic::<3>, rung("swordfish", "Swordfish", 38)
        .used_for_rating().in_variants_from(Hard)
        .lesson(Fish, 2,
            "A Swordfish is an X-Wing on three lines. If a value's places in three rows all lie in three columns, \
             those rows supply it to all three columns, and the rest of the columns lose it. A row may have just two \
             of the three places.",
            "Find three lines whose places for a value lie in three crossing lines, and clear those.",
        );

    HiddenTriple, subsets::hidden::<3>, rung("hidden-triple", "Hidden triple", 40)
        .used_for_rating().in_variants_from(Hard)
        .lesson(Subsets, 4,
            "When three values can go only in the same three cells of a house, they fill those cells, and nothing \
             else fits there. It helps to list the values that have just two or three places in the house.",
            "Find three values confined to three cells of a house, and remove the other candidates there.",
        );

    ClueClash, clues::clash::clashing, rung("clue-clash", "A clue's neighbours", 40);

    SumBounds, clues::sums::bounded, rung("sum-bounds", "Least and most of a sum", 40);

    Skyscraper, turbot::find, rung("skyscraper", "Skyscraper", 40)
        .used_for_rating()
        .lesson(OneValue, 1,
            "Find two parallel lines in which a value has just two places, with one pair of ends level: the base. \
             The base can hold the value at most once, so at least one of the two tops holds it. A cell that sees \
             both tops cannot.",
            "Find a skyscraper, and clear the cells that see both its tops.",
        );

    TwoStringKite, turbot::find, rung("two-string-kite", "Two-string kite", 41)
        .used_for_rating()
        .lesson(OneValue, 2,
            "Find a row and a column in which a value has just two places, with one end of each in the same box. \
             That box can hold the value only once, so at least one of the two far ends holds it. The cell where the \
             far ends cross cannot.",
            "Find a kite, and clear the cell that sees both its far ends.",
        );

    TurbotFish, turbot::find, rung("turbot-fish", "Turbot fish", 42)
        .used_for_rating()
        .lesson(OneValue, 3,
            "A house with just two places for a value is a strong link: if one is false, the other is true. Take two \
             strong links, one of them usually in a box, whose near ends see each other. The near ends cannot both be \
             true, so one of the far ends is.",
            "Join two strong links, and clear the cells that see both far ends.",
        );

    XyWing, wings::find, rung("xy-wing", "XY-Wing", 42)
        .used_for_rating().in_variants_from(Hard)
        .lesson(Wings, 1,
            "A pivot cell has two candidates, X and Y. It sees one pincer that is X or Z, and another that is Y or \
             Z. Whichever value the pivot takes, it forces one pincer to be Z, so a cell that sees both pincers \
             cannot be Z.",
            "Find a pivot and two pincers, and clear the cells that see both pincers.",
        );

    EmptyRectangle, turbot::find, rung("empty-rectangle", "Empty rectangle", 43)
        .used_for_rating()
        .lesson(OneValue, 4,
            "Look for a box whose places for a value all lie on one row and one column, like a cross. If the value \
             is kept off one arm, it is on the other. Add a line with two places for the value, one of them in line \
             with an arm: the cell that sees its far end and the other arm loses the value.",
            "Join a cross in a box to a strong link, and clear the cell that sees both ends.",
        );

    FinnedXWing, fish::finned::<2, false>, rung("finned-x-wing", "Finned X-Wing", 43)
        .used_for_rating()
        .lesson(Fish, 4,
            "This is an X-Wing spoilt by a spare place or two, the fin, in the same box as one corner. Either the \
             fin holds the value or the X-Wing is real. A cell that the X-Wing would clear and that also sees the fin \
             loses the value either way.",
            "Find an X-Wing with a fin, and clear the cells that lose the value either way.",
        );

    SashimiXWing, fish::finned::<2, true>, rung("sashimi-x-wing", "Sashimi X-Wing", 43)
        .used_for_rating()
        .lesson(Fish, 5,
            "A finned X-Wing still works when the corner beside the fin is missing. If the fin is false, that line \
             has one place left, and the other line is forced to the opposite column. So cells of that column that \
             see the fin lose the value.",
            "Find a finned X-Wing that lacks a corner, and clear the cells that see the fin.",
        );

    GroupedTurbot, turbot::find, rung("grouped-turbot-fish", "Grouped turbot fish", 43)
        .used_for_rating()
        .lesson(OneValue, 5,
            "Two or three places for a value that share both a line and a box can act as one end of a strong link. \
             Join two such links, as in a kite or a turbot fish. One far end holds the value, so a cell that sees \
             every cell of both far ends cannot.",
            "Join two strong links, one with a group for an end, and clear what sees both far ends.",
        );

    XyzWing, wings::find, rung("xyz-wing", "XYZ-Wing", 44)
        .used_for_rating().in_variants_from(Hard)
        .lesson(Wings, 2,
            "A pivot cell has three candidates, X, Y and Z. It sees one pincer that is X or Z, and another that is Y \
             or Z. One of the three cells must be Z, so a cell that sees all three cannot be.",
            "Find a pivot of three candidates and its pincers, and clear the cells that see all three.",
        );

    WWing, w_wing::find, rung("w-wing", "W-Wing", 71)
        .lesson(Wings, 3,
            "Take two cells that both hold just X or Y, and do not see each other. If making both X would leave some \
             house with no place for X, at least one of them is Y. A cell that sees both cannot be Y.",
            "Find two matching cells joined by a strong link, and clear the cells that see both.",
        );

    SimpleColouring, colouring::find, rung("simple-colouring", "Simple colouring", 67)
        .lesson(OneValue, 6,
            "Wherever a value has just two places in a house, give them opposite colours, and carry on from house to \
             house. One colour is all true and the other all false. A cell that sees both colours loses the value, \
             and a colour that appears twice in a house is the false one.",
            "Colour one value's strong links, and remove what the colours rule out.",
        );

    UniqueRectangle1, rectangles::find, rung("unique-rectangle-1", "Unique rectangle, type 1", 45)
        .used_for_rating().needs_uniqueness()
        .lesson(Uniqueness, 1,
            "Four empty cells in two rows, two columns and two boxes can never end up holding just two values, \
             because swapping them would give a second solution. So if three corners have only that pair, the fourth \
             must be something else.",
            "Find three corners with the same pair, and remove the pair from the fourth.",
        );

    UniqueRectangle2, rectangles::find, rung("unique-rectangle-2", "Unique rectangle, type 2", 45)
        .used_for_rating().needs_uniqueness()
        .lesson(Uniqueness, 2,
            "Some corners of a rectangle in two boxes have only a pair, and the others have the pair and the same \
             one extra candidate. To avoid a second solution, one of those must take the extra value. A cell that \
             sees them all cannot.",
            "Find a rectangle with one extra value, and clear it from the cells that see its holders.",
        );

    UniqueRectangle4, rectangles::find, rung("unique-rectangle-4", "Unique rectangle, type 4", 45)
        .used_for_rating().needs_uniqueness()
        .lesson(Uniqueness, 4,
            "Two corners of a rectangle in two boxes have only X and Y, and the other two are the only places for X \
             in their house. One of those two is X. If the other were Y the rectangle could be swapped, so neither is \
             Y.",
            "Find a rectangle with a strong link along one side, and remove the other value there.",
        );

    UniqueRectangle3, rectangles::find, rung("unique-rectangle-3", "Unique rectangle, type 3", 46)
        .used_for_rating().needs_uniqueness()
        .lesson(Uniqueness, 3,
            "Two corners of a rectangle in two boxes have only a pair, so one of the other two must take an extra \
             candidate. Count those two corners as a single cell that holds just the extras. It can then join other \
             cells of their house in a naked subset.",
            "Find a rectangle whose extras make a naked subset, and clear the rest of the house.",
        );

    HiddenRectangle, rectangles::find, rung("hidden-rectangle", "Hidden rectangle", 45)
        .needs_uniqueness()
        .lesson(Uniqueness, 5,
            "One corner of a rectangle in two boxes has only X and Y. In the row and the column of the opposite \
             corner, X has no place outside the rectangle. Making that corner Y would force all four into a pattern \
             that could be swapped, so it is not Y.",
            "Find a rectangle with two strong links that meet, and remove the other value where they do.",
        );

    UniqueLoop, rectangles::find, rung("unique-loop", "Unique loop", 46)
        .used_for_rating().needs_uniqueness()
        .lesson(Uniqueness, 6,
            "The argument of the unique rectangle works for any loop of six or more cells that visits each of its \
             rows, columns and boxes exactly twice. If all held just the same two values, they could be swapped. So \
             one of the cells with other candidates must take one.",
            "Find a loop of cells that share a pair, and remove what would close it.",
        );

    NakedQuad, subsets::naked::<4>, rung("naked-quad", "Naked quad", 50)
        .used_for_rating().in_variants_from(Hard)
        .lesson(Subsets, 5,
            "Four cells of a house that have only four candidates between them use up all four, so the rest of the \
             house loses those values. Look in houses that are nearly empty, at the cells with the fewest \
             candidates.",
            "Find four cells of a house with four candidates in all, and remove those from the others.",
        );

    Jellyfish, fish::basic::<4>, rung("jellyfish", "Jellyfish", 52)
        .used_for_rating().in_variants_from(Hard)
        .lesson(Fish, 3,
            "If a value's places in four rows all lie in four columns, those rows supply it to all four columns, and \
             the rest of the columns lose it. Look at values that have hardly been placed yet. Rows and columns can \
             swap parts.",
            "Find four lines whose places for a value lie in four crossing lines, and clear those.",
        );

    HiddenQuad, subsets::hidden::<4>, rung("hidden-quad", "Hidden quad", 54)
        .used_for_rating().in_variants_from(Hard)
        .lesson(Subsets, 6,
            "When four values can go only in the same four cells of a house, they fill those cells, and nothing else \
             fits there. You will need this only in a house that is still wholly empty; anywhere else an easier \
             subset does the same work.",
            "Find four values confined to four cells of a house, and remove the other candidates there.",
        );

    FinnedSwordfish, fish::finned::<3, false>, rung("finned-swordfish", "Finned Swordfish", 67)
        .lesson(Fish, 6,
            "Three lines would make a Swordfish but for a fin: spare places that all lie in one box. Either the fin \
             holds the value or the Swordfish is real. Cells that the Swordfish would clear and that see the whole \
             fin lose the value.",
            "Find a Swordfish with a fin, and clear the cells that lose the value either way.",
        );

    SashimiSwordfish, fish::finned::<3, true>, rung("sashimi-swordfish", "Sashimi Swordfish", 67)
        .lesson(Fish, 7,
            "This is a finned Swordfish in which one line, without the fin, would have a single place. The argument \
             does not mind. Either the fin holds the value, or the three lines supply it to the three crossing \
             lines.",
            "Find a thin Swordfish with a fin, and clear the cells that lose the value either way.",
        );

    WxyzWing, als::find, rung("wxyz-wing", "WXYZ-Wing", 55)
        .used_for_rating()
        .lesson(Wings, 4,
            "Three cells of a house have four candidates between them, and a fourth cell holds just two of those, X \
             and Z. If that cell sees every X in the three, then either it is Z, or the three lose X and must use Z. \
             A cell that sees every Z in the pattern cannot be Z.",
            "Find the four cells, and clear the value that one of them must hold.",
        );

    BugPlusOne, bug::find, rung("bug-plus-one", "BUG+1", 56)
        .used_for_rating().needs_uniqueness()
        .lesson(Uniqueness, 7,
            "If every empty cell had two candidates and every value two places in each house, solutions would come \
             in twos. So when just one cell has three candidates, it must take the one that breaks that pattern: the \
             value that has three places in its row, column and box.",
            "Find the one cell with three candidates, and fill it.",
        );

    FinnedJellyfish, fish::finned::<4, false>, rung("finned-jellyfish", "Finned Jellyfish", 68)
        .lesson(Fish, 8,
            "Four lines would make a Jellyfish but for a fin: spare places that all lie in one box. Either the fin \
             holds the value or the Jellyfish is real. Cells that the Jellyfish would clear and that see the whole \
             fin lose the value.",
            "Find a Jellyfish with a fin, and clear the cells that lose the value either way.",
        );

    SashimiJellyfish, fish::finned::<4, true>, rung("sashimi-jellyfish", "Sashimi Jellyfish", 68)
        .lesson(Fish, 9,
            "This is a finned Jellyfish in which one line, without the fin, would have a single place. Either the \
             fin holds the value, or the four lines supply it to the four crossing lines. Only cells that lose in \
             both cases can be cleared.",
            "Find a thin Jellyfish with a fin, and clear the cells that lose the value either way.",
        );

    VwxyzWing, als::find, rung("vwxyz-wing", "VWXYZ-Wing", 63)
        .used_for_rating()
        .lesson(Wings, 5,
            "Four cells of a house have five candidates between them, and a fifth cell holds just two of those, X \
             and Z. If that cell sees every X in the four, then either it is Z, or the four lose X and must use Z. A \
             cell that sees every Z in the pattern cannot be Z.",
            "Find the five cells, and clear the value that one of them must hold.",
        );

    XChain, chains::find, rung("x-chain", "X-chain", 65)
        .used_for_rating().tied_with_next()
        .lesson(Chains, 1,
            "Suppose a cell does not hold a value. If a house has only one other place for it, that place does, so \
             the cells that it sees do not, and so on. Wherever the chain ends on a true, one of its two ends holds \
             the value, and a cell that sees both cannot.",
            "Follow one value along strong links, and clear the cells that see both ends.",
        );

    XyChain, chains::find, rung("xy-chain", "XY-chain", 65)
        .used_for_rating().tied_with_next()
        .lesson(Chains, 2,
            "Walk through cells that have two candidates each. If the first is not Z it takes its other value, which \
             forces the next cell, and so on. If the last is forced to be Z, one end or the other is Z, and a cell \
             that sees both cannot be.",
            "Follow cells with two candidates, and clear the cells that see both ends.",
        );

    Aic, chains::find, rung("aic", "Alternating inference chain", 70)
        .used_for_rating()
        .lesson(Chains, 3,
            "A chain can mix both kinds of strong link: a cell with two candidates, and a value with two places in a \
             house. Start by supposing a candidate false, and go false, true, false, true. One of the two ends is \
             true, so any candidate that clashes with both can go.",
            "Follow a chain of mixed links, and remove a candidate that clashes with both ends.",
        );

    ClueChain, clues::chains::either_way, rung("clue-chain", "Chain through clues", 70);

    AlsXz, als::find, rung("als-xz", "ALS-XZ", 75)
        .lesson(Wings, 6,
            "An almost locked set is some cells of a house with one candidate more than there are cells: take one \
             value away and it must use all the rest. Find two such sets that cannot both have X, because all their \
             Xs see each other. If they also share Z, one of them holds it, so a cell that sees all their Zs cannot.",
            "Find two almost locked sets joined by a value, and clear another value that they share.",
        );

    Nishio, trial::find, rung("nishio", "Nishio", 75)
        .used_for_rating()
        .lesson(WhatIf, 1,
            "Put a value in a cell, and follow that value alone: cross off the cells that see it, and place it \
             wherever a house has one place left. If some house ends up with no place for it, the first cell was \
             wrong.",
            "Find a candidate that leaves some house with no place for its value.",
        );

    CellForcingChain, forcing::find, rung("cell-forcing-chain", "Cell forcing chain", 82)
        .used_for_rating().tied_with_next()
        .lesson(WhatIf, 2,
            "A cell must take one of its candidates, so try each in turn and follow its chain. Anything that comes \
             out the same every time is true, whichever the cell really holds.",
            "Follow every candidate of one cell to the same conclusion.",
        );

    HouseForcingChain, forcing::find, rung("house-forcing-chain", "House forcing chain", 82)
        .used_for_rating()
        .lesson(WhatIf, 3,
            "A value must go in one of its places in a house, so try each in turn and follow its chain. Anything \
             that comes out the same every time is true, wherever the value really goes.",
            "Follow every place for a value in one house to the same conclusion.",
        );

    ClueForcingChain, clues::chains::forcing, rung("clue-forcing-chain", "Forcing chain through clues", 82);

    Trial, trial::find, rung("trial", "Trial", 88)
        .used_for_rating()
        .lesson(WhatIf, 4,
            "When no pattern helps, suppose a candidate true and follow all the singles that it makes. If they end \
             in a cell with no candidate, or a value with no place, you have proved it false. That is not a guess: \
             nothing goes on the board but what the contradiction proves.",
            "Find a candidate that leads to a contradiction.",
        );
}
