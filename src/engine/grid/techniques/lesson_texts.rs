//! What each lesson says, in the order of the reference. Every technique that a classic grid can need has one.

use super::Technique::{self, *};
use super::lessons::Lesson;

const SINGLES: &str = "Singles";
const INTERSECTIONS: &str = "Intersections";
const SUBSETS: &str = "Subsets";
const FISH: &str = "Fish";
const ONE_VALUE: &str = "Patterns of one value";
const WINGS: &str = "Wings and sets";
const UNIQUENESS: &str = "Uniqueness";
const CHAINS: &str = "Chains";
const WHAT_IF: &str = "What if";

const fn lesson(technique: Technique, group: &'static str, text: &'static str, task: &'static str) -> Lesson {
    Lesson { technique, group, text, task }
}

#[rustfmt::skip]
pub static LESSONS: &[Lesson] = &[
    lesson(LastValue, SINGLES,
        "Every row, column and box holds each value exactly once. When a house has just one empty cell, that cell \
         takes the one value that is missing.",
        "Find a house with one empty cell, and fill it."),
    lesson(HiddenSingle, SINGLES,
        "Pick a value and a house that lacks it. Cross off each empty cell that already sees that value along its \
         row, its column or in its box. If only one cell is left, the value must go there, whatever else that cell \
         might have held.",
        "Find a value that has one place left in a house."),
    lesson(NakedSingle, SINGLES,
        "A cell cannot repeat any value in its row, column or box. When those three between them hold every value but \
         one, the cell must take the one that is left.",
        "Find a cell that has one candidate left."),
    lesson(Pointing, INTERSECTIONS,
        "Sometimes all the places for a value in a box lie along one line. The box has to have that value, so the \
         line gets it inside the box. The rest of the line cannot hold it.",
        "Find a box whose places for a value all lie in one line, and clear the rest of that line."),
    lesson(Claiming, INTERSECTIONS,
        "Sometimes all the places for a value in a line lie inside one box. The line has to have that value, so the \
         box gets it on that line. The rest of the box cannot hold it.",
        "Find a line whose places for a value all lie in one box, and clear the rest of that box."),
    lesson(NakedPair, SUBSETS,
        "When two cells of a house have the same two candidates and no others, one takes each. You need not know \
         which way round: both values are used up, so no other cell of the house can hold either.",
        "Find two cells of a house with the same two candidates, and remove those from the others."),
    lesson(HiddenPair, SUBSETS,
        "When two values can go only in the same two cells of a house, they fill those cells between them. Any other \
         candidates there are only hiding the pair, and can go.",
        "Find two values confined to two cells of a house, and remove the other candidates there."),
    lesson(NakedTriple, SUBSETS,
        "Three cells of a house that have only three candidates between them use up all three. No cell needs to have \
         all of them: 1/2, 2/3 and 1/3 make a triple. The rest of the house loses those values.",
        "Find three cells of a house with three candidates in all, and remove those from the others."),
    lesson(HiddenTriple, SUBSETS,
        "When three values can go only in the same three cells of a house, they fill those cells, and nothing else \
         fits there. It helps to list the values that have just two or three places in the house.",
        "Find three values confined to three cells of a house, and remove the other candidates there."),
    lesson(NakedQuad, SUBSETS,
        "Four cells of a house that have only four candidates between them use up all four, so the rest of the house \
         loses those values. Look in houses that are nearly empty, at the cells with the fewest candidates.",
        "Find four cells of a house with four candidates in all, and remove those from the others."),
    lesson(HiddenQuad, SUBSETS,
        "When four values can go only in the same four cells of a house, they fill those cells, and nothing else fits \
         there. You will need this only in a house that is still wholly empty; anywhere else an easier subset does \
         the same work.",
        "Find four values confined to four cells of a house, and remove the other candidates there."),
    lesson(XWing, FISH,
        "Suppose a value has two places in each of two rows, and they line up in the same two columns. The rows must \
         take opposite corners of that rectangle, which gives each column its value. So the rest of both columns \
         loses it. Rows and columns can swap parts.",
        "Find two lines whose places for a value form a rectangle, and clear the crossing lines."),
    lesson(Swordfish, FISH,
        "A Swordfish is an X-Wing on three lines. If a value's places in three rows all lie in three columns, those \
         rows supply it to all three columns, and the rest of the columns lose it. A row may have just two of the \
         three places.",
        "Find three lines whose places for a value lie in three crossing lines, and clear those."),
    lesson(Jellyfish, FISH,
        "If a value's places in four rows all lie in four columns, those rows supply it to all four columns, and the \
         rest of the columns lose it. Look at values that have hardly been placed yet. Rows and columns can swap \
         parts.",
        "Find four lines whose places for a value lie in four crossing lines, and clear those."),
    lesson(FinnedXWing, FISH,
        "This is an X-Wing spoilt by a spare place or two, the fin, in the same box as one corner. Either the fin \
         holds the value or the X-Wing is real. A cell that the X-Wing would clear and that also sees the fin loses \
         the value either way.",
        "Find an X-Wing with a fin, and clear the cells that lose the value either way."),
    lesson(SashimiXWing, FISH,
        "A finned X-Wing still works when the corner beside the fin is missing. If the fin is false, that line has \
         one place left, and the other line is forced to the opposite column. So cells of that column that see the \
         fin lose the value.",
        "Find a finned X-Wing that lacks a corner, and clear the cells that see the fin."),
    lesson(FinnedSwordfish, FISH,
        "Three lines would make a Swordfish but for a fin: spare places that all lie in one box. Either the fin holds \
         the value or the Swordfish is real. Cells that the Swordfish would clear and that see the whole fin lose the \
         value.",
        "Find a Swordfish with a fin, and clear the cells that lose the value either way."),
    lesson(SashimiSwordfish, FISH,
        "This is a finned Swordfish in which one line, without the fin, would have a single place. The argument does \
         not mind. Either the fin holds the value, or the three lines supply it to the three crossing lines.",
        "Find a thin Swordfish with a fin, and clear the cells that lose the value either way."),
    lesson(FinnedJellyfish, FISH,
        "Four lines would make a Jellyfish but for a fin: spare places that all lie in one box. Either the fin holds \
         the value or the Jellyfish is real. Cells that the Jellyfish would clear and that see the whole fin lose the \
         value.",
        "Find a Jellyfish with a fin, and clear the cells that lose the value either way."),
    lesson(SashimiJellyfish, FISH,
        "This is a finned Jellyfish in which one line, without the fin, would have a single place. Either the fin \
         holds the value, or the four lines supply it to the four crossing lines. Only cells that lose in both cases \
         can be cleared.",
        "Find a thin Jellyfish with a fin, and clear the cells that lose the value either way."),
    lesson(FrankenSwordfish, FISH,
        "A fish may use boxes as well as lines. Take three houses that share no place for a value, and cover their \
         places with three other houses. The first three supply the value to the second three, whose other cells lose \
         it. With a fin, only cells that also see the fin lose it.",
        "Find a Swordfish that uses a box, and clear the cells that lose the value."),
    lesson(Skyscraper, ONE_VALUE,
        "Find two parallel lines in which a value has just two places, with one pair of ends level: the base. The \
         base can hold the value at most once, so at least one of the two tops holds it. A cell that sees both tops \
         cannot.",
        "Find a skyscraper, and clear the cells that see both its tops."),
    lesson(TwoStringKite, ONE_VALUE,
        "Find a row and a column in which a value has just two places, with one end of each in the same box. That box \
         can hold the value only once, so at least one of the two far ends holds it. The cell where the far ends \
         cross cannot.",
        "Find a kite, and clear the cell that sees both its far ends."),
    lesson(TurbotFish, ONE_VALUE,
        "A house with just two places for a value is a strong link: if one is false, the other is true. Take two \
         strong links, one of them usually in a box, whose near ends see each other. The near ends cannot both be \
         true, so one of the far ends is.",
        "Join two strong links, and clear the cells that see both far ends."),
    lesson(EmptyRectangle, ONE_VALUE,
        "Look for a box whose places for a value all lie on one row and one column, like a cross. If the value is \
         kept off one arm, it is on the other. Add a line with two places for the value, one of them in line with an \
         arm: the cell that sees its far end and the other arm loses the value.",
        "Join a cross in a box to a strong link, and clear the cell that sees both ends."),
    lesson(GroupedTurbot, ONE_VALUE,
        "Two or three places for a value that share both a line and a box can act as one end of a strong link. Join \
         two such links, as in a kite or a turbot fish. One far end holds the value, so a cell that sees every cell \
         of both far ends cannot.",
        "Join two strong links, one with a group for an end, and clear what sees both far ends."),
    lesson(SimpleColouring, ONE_VALUE,
        "Wherever a value has just two places in a house, give them opposite colours, and carry on from house to \
         house. One colour is all true and the other all false. A cell that sees both colours loses the value, and a \
         colour that appears twice in a house is the false one.",
        "Colour one value's strong links, and remove what the colours rule out."),
    lesson(MultiColouring, ONE_VALUE,
        "Colour two separate webs of strong links on one value. If a colour of one web sees a colour of the other, \
         they cannot both be true, so one of their opposites is. A cell that sees both opposites loses the value. A \
         colour that sees both colours of the other web is false.",
        "Colour two webs of one value, and remove what their clash rules out."),
    lesson(XyWing, WINGS,
        "A pivot cell has two candidates, X and Y. It sees one pincer that is X or Z, and another that is Y or Z. \
         Whichever value the pivot takes, it forces one pincer to be Z, so a cell that sees both pincers cannot be Z.",
        "Find a pivot and two pincers, and clear the cells that see both pincers."),
    lesson(XyzWing, WINGS,
        "A pivot cell has three candidates, X, Y and Z. It sees one pincer that is X or Z, and another that is Y or \
         Z. One of the three cells must be Z, so a cell that sees all three cannot be.",
        "Find a pivot of three candidates and its pincers, and clear the cells that see all three."),
    lesson(WWing, WINGS,
        "Take two cells that both hold just X or Y, and do not see each other. If making both X would leave some \
         house with no place for X, at least one of them is Y. A cell that sees both cannot be Y.",
        "Find two matching cells joined by a strong link, and clear the cells that see both."),
    lesson(SueDeCoq, WINGS,
        "Where a line crosses a box, find two cells with four candidates between them. Add a cell of the line that \
         holds just two of those, and a cell of the box that holds just the other two. Four cells use up four values: \
         the line gets its two and the box gets its two. Larger sets work in the same way.",
        "Find cells of a line and a box that use up their values, and clear the rest of both."),
    lesson(WxyzWing, WINGS,
        "Three cells of a house have four candidates between them, and a fourth cell holds just two of those, X and \
         Z. If that cell sees every X in the three, then either it is Z, or the three lose X and must use Z. A cell \
         that sees every Z in the pattern cannot be Z.",
        "Find the four cells, and clear the value that one of them must hold."),
    lesson(VwxyzWing, WINGS,
        "Four cells of a house have five candidates between them, and a fifth cell holds just two of those, X and Z. \
         If that cell sees every X in the four, then either it is Z, or the four lose X and must use Z. A cell that \
         sees every Z in the pattern cannot be Z.",
        "Find the five cells, and clear the value that one of them must hold."),
    lesson(AlsXz, WINGS,
        "An almost locked set is some cells of a house with one candidate more than there are cells: take one value \
         away and it must use all the rest. Find two such sets that cannot both have X, because all their Xs see each \
         other. If they also share Z, one of them holds it, so a cell that sees all their Zs cannot.",
        "Find two almost locked sets joined by a value, and clear another value that they share."),
    lesson(AlsXyWing, WINGS,
        "This is an XY-Wing made of almost locked sets. The pivot set must use X or Y. Its X would take X from one \
         pincer set, and its Y would take Y from the other. A set that loses a value uses all its others, so if both \
         pincers have Z, a cell that sees all their Zs cannot be Z.",
        "Find a pivot set and two pincer sets, and clear the value that the pincers share."),
    lesson(DeathBlossom, WINGS,
        "Pick a cell, the stem. For each of its candidates find a petal: an almost locked set that would lose that \
         value, and so use all its others. If every petal has Z, one of them must use it, and a cell that sees all \
         their Zs cannot be Z.",
        "Find a stem with a petal for each candidate, and clear the value that the petals share."),
    lesson(UniqueRectangle1, UNIQUENESS,
        "Four empty cells in two rows, two columns and two boxes can never end up holding just two values, because \
         swapping them would give a second solution. So if three corners have only that pair, the fourth must be \
         something else.",
        "Find three corners with the same pair, and remove the pair from the fourth."),
    lesson(UniqueRectangle2, UNIQUENESS,
        "Some corners of a rectangle in two boxes have only a pair, and the others have the pair and the same one \
         extra candidate. To avoid a second solution, one of those must take the extra value. A cell that sees them \
         all cannot.",
        "Find a rectangle with one extra value, and clear it from the cells that see its holders."),
    lesson(UniqueRectangle3, UNIQUENESS,
        "Two corners of a rectangle in two boxes have only a pair, so one of the other two must take an extra \
         candidate. Count those two corners as a single cell that holds just the extras. It can then join other cells \
         of their house in a naked subset.",
        "Find a rectangle whose extras make a naked subset, and clear the rest of the house."),
    lesson(UniqueRectangle4, UNIQUENESS,
        "Two corners of a rectangle in two boxes have only X and Y, and the other two are the only places for X in \
         their house. One of those two is X. If the other were Y the rectangle could be swapped, so neither is Y.",
        "Find a rectangle with a strong link along one side, and remove the other value there."),
    lesson(UniqueRectangle5, UNIQUENESS,
        "This is type 2 with the extra candidate in opposite corners, or in three corners. One of them must take the \
         extra value, or the rectangle could be swapped. A cell that sees them all cannot hold it.",
        "Find a rectangle with one extra value in opposite corners, and clear the cells that see them all."),
    lesson(UniqueRectangle6, UNIQUENESS,
        "Two opposite corners of a rectangle in two boxes have only X and Y, and X forms an X-Wing on the four \
         corners. X takes one diagonal or the other. On the diagonal with the extra candidates it would leave a \
         rectangle that could be swapped, so those two corners are not X.",
        "Find a rectangle that is also an X-Wing, and remove that value from the corners with extras."),
    lesson(HiddenRectangle, UNIQUENESS,
        "One corner of a rectangle in two boxes has only X and Y. In the row and the column of the opposite corner, X \
         has no place outside the rectangle. Making that corner Y would force all four into a pattern that could be \
         swapped, so it is not Y.",
        "Find a rectangle with two strong links that meet, and remove the other value where they do."),
    lesson(UniqueLoop, UNIQUENESS,
        "The argument of the unique rectangle works for any loop of six or more cells that visits each of its rows, \
         columns and boxes exactly twice. If all held just the same two values, they could be swapped. So one of the \
         cells with other candidates must take one.",
        "Find a loop of cells that share a pair, and remove what would close it."),
    lesson(BugPlusOne, UNIQUENESS,
        "If every empty cell had two candidates and every value two places in each house, solutions would come in \
         twos. So when just one cell has three candidates, it must take the one that breaks that pattern: the value \
         that has three places in its row, column and box.",
        "Find the one cell with three candidates, and fill it."),
    lesson(RemotePair, CHAINS,
        "Find a run of cells that all hold just X or Y, each seeing the next. They must alternate: X, Y, X, Y. With \
         an even number of cells, one end is X and the other Y, so a cell that sees both ends can be neither.",
        "Follow four or more cells with the same pair, and clear the cells that see both ends."),
    lesson(XChain, CHAINS,
        "Suppose a cell does not hold a value. If a house has only one other place for it, that place does, so the \
         cells that it sees do not, and so on. Wherever the chain ends on a true, one of its two ends holds the \
         value, and a cell that sees both cannot.",
        "Follow one value along strong links, and clear the cells that see both ends."),
    lesson(XyChain, CHAINS,
        "Walk through cells that have two candidates each. If the first is not Z it takes its other value, which \
         forces the next cell, and so on. If the last is forced to be Z, one end or the other is Z, and a cell that \
         sees both cannot be.",
        "Follow cells with two candidates, and clear the cells that see both ends."),
    lesson(Medusa, CHAINS,
        "Colour as in simple colouring, but cross from one value to another in cells that have just two candidates. \
         One colour is all true and the other all false. A candidate that clashes with both colours can go, and a \
         colour that breaks a rule is the false one.",
        "Colour strong links across several values, and remove what the colours rule out."),
    lesson(Aic, CHAINS,
        "A chain can mix both kinds of strong link: a cell with two candidates, and a value with two places in a \
         house. Start by supposing a candidate false, and go false, true, false, true. One of the two ends is true, \
         so any candidate that clashes with both can go.",
        "Follow a chain of mixed links, and remove a candidate that clashes with both ends."),
    lesson(GroupedAic, CHAINS,
        "A link of a chain can end on a group of cells: a value's places where a line crosses a box, or its places in \
         an almost locked set. A group is true if any of its cells holds the value, so it rules the value out of a \
         cell that sees the whole group. The rest is an ordinary chain.",
        "Follow a chain through a group, and remove a candidate that clashes with both ends."),
    lesson(Nishio, WHAT_IF,
        "Put a value in a cell, and follow that value alone: cross off the cells that see it, and place it wherever a \
         house has one place left. If some house ends up with no place for it, the first cell was wrong.",
        "Find a candidate that leaves some house with no place for its value."),
    lesson(CellForcingChain, WHAT_IF,
        "A cell must take one of its candidates, so try each in turn and follow its chain. Anything that comes out \
         the same every time is true, whichever the cell really holds.",
        "Follow every candidate of one cell to the same conclusion."),
    lesson(HouseForcingChain, WHAT_IF,
        "A value must go in one of its places in a house, so try each in turn and follow its chain. Anything that \
         comes out the same every time is true, wherever the value really goes.",
        "Follow every place for a value in one house to the same conclusion."),
    lesson(Trial, WHAT_IF,
        "When no pattern helps, suppose a candidate true and follow all the singles that it makes. If they end in a \
         cell with no candidate, or a value with no place, you have proved it false. That is not a guess: nothing \
         goes on the board but what the contradiction proves.",
        "Find a candidate that leads to a contradiction."),
];
