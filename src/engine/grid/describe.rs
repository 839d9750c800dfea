//! A puzzle's own rules, in plain sentences.

use super::Grid;
use super::layouts::Layout;
use super::spec::{Blocks, Cage, CageClue, CageLayer, DiagonalPattern, GroupPattern, Leaper, PairKind, Repeats, Rule};
use crate::engine::step::list;

impl Grid {
    /// The base rule, then a sentence or two for each kind of rule that the puzzle has.
    pub fn rule_texts(&self) -> Vec<String> {
        let mut texts = vec![self.base_rule()];
        let layout = match self.spec.layout {
            Layout::Single => None,
            Layout::Multiverse => Some("Each position holds a different value in every universe."),
            Layout::CluelessSpecial => {
                Some("The centre boxes of the nine grids form a tenth grid, with the same rules.")
            }
            Layout::CluelessExplosion => {
                Some("The centre cells of all the boxes form a tenth grid, with the same rules.")
            }
            _ => Some("Where grids overlap, a cell belongs to each of them."),
        };
        texts.extend(layout.map(String::from));
        for text in self.spec.rules.iter().flat_map(|rule| self.texts_of(rule)) {
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
        texts
    }

    fn base_rule(&self) -> String {
        let houses = match self.spec.blocks {
            Blocks::None => "row and column",
            Blocks::Rectangles { .. } => "row, column and box",
            Blocks::Jigsaw(_) => "row, column and jigsaw piece",
        };
        let scope = match self.spec.layout {
            Layout::Single => "",
            Layout::Multiverse => " of each universe",
            _ => " of each grid",
        };
        let (symbols, last) = (&self.symbols, self.symbols.len() as u8 - 1);
        let copies = symbols.all().iter().flat_map(|symbol| vec![symbols.label(symbol); symbols.count(symbol)]);
        let values = if symbols.has_repeats() {
            format!("{}, in any order", list(copies, "and"))
        } else if symbols.value(last) - symbols.value(0) == i32::from(last) {
            format!("{} to {} once each", symbols.label(0), symbols.label(last))
        } else {
            format!("{} once each", list(copies, "and"))
        };
        format!("Every {houses}{scope} holds {values}.")
    }

    fn texts_of(&self, rule: &Rule) -> Vec<String> {
        let no_repeats =
            if self.symbols.has_repeats() { "No value appears more often than in a row" } else { "No value repeats" };
        let text = match rule {
            Rule::Cage(cage) => return self.cage_texts(cage),
            Rule::Diagonals(DiagonalPattern::Main) => "Each of the two long diagonals holds every value.",
            Rule::Diagonals(_) | Rule::ExtraDiagonal(_) => &format!("{no_repeats} along a marked diagonal line."),
            Rule::Groups(pattern) => group_text(*pattern),
            Rule::ExtraGroup(_) => &format!("{no_repeats} within a tinted group."),
            Rule::AntiChess(leaper) => &format!("Cells that are {} hold different values.", leaper.distance()),
            Rule::NonConsecutive(leaper) => {
                let is_exempting = *leaper == Leaper::WAZIR && self.spec.has_bars_or_dots();
                let unless = if is_exempting { ", unless a bar or dot joins them" } else { "" };
                &format!("Cells that are {} never hold consecutive values{unless}.", leaper.distance())
            }
            Rule::Pair(kind, ..) => pair_text(*kind),
            Rule::NoUnmarkedDoubles => "Where no dot joins two neighbours, neither is double the other.",
            Rule::NoUnmarkedRatio(factor) => {
                &format!("Where no dot joins two neighbours, neither is {factor} times the other.")
            }
            Rule::NoUnmarkedXv => "Where no X or V joins two neighbours, they add up to neither 10 nor 5.",
            Rule::Bossdoku(_) => {
                "A grey cell equals the sum of its differences with the cells above, below and beside it. No other cell \
                 does."
            }
            Rule::Domain { .. } => "A cell with a domain mark holds one of the values that the mark stands for.",
            Rule::Clue(clue) => &(clue.kind.sentence)(self, clue),
        };
        vec![text.to_string()]
    }

    fn cage_texts(&self, cage: &Cage) -> Vec<String> {
        let kind = match cage.layer {
            CageLayer::Killer => "dashed cage",
            CageLayer::Twin => "twin cage",
            CageLayer::SquareWisdom => "solid cage",
            CageLayer::Split => "split cage",
        };
        let clue = match cage.clue {
            CageClue::None => None,
            CageClue::Sum(_) if cage.layer != CageLayer::SquareWisdom => {
                Some(format!("The values in a {kind} add up to its number."))
            }
            CageClue::Sum(_) | CageClue::Product(_) => {
                Some("In a cage marked + the values add up to its number; in one marked × they multiply to it.".into())
            }
            CageClue::Difference(_) | CageClue::Quotient(_) => {
                Some("In a cage marked − or ÷, one value minus, or divided by, the other gives its number.".into())
            }
            CageClue::Ratio(..) => {
                Some("A cage marked with a ratio holds two values in that ratio, in either order.".into())
            }
            CageClue::Given(_) => Some("A cage of one cell holds its number.".into()),
        };
        // Where the cages of a layer disagree about repeats, the few that differ from the most are named.
        let layer: Vec<&Cage> =
            self.cages().filter(|other| other.layer == cage.layer && other.cells.len() > 1).collect();
        let count = |repeats: Repeats| layer.iter().filter(|other| other.repeats == repeats).count();
        let usual = [Repeats::Must, Repeats::May, Repeats::Never].into_iter().max_by_key(|&repeats| count(repeats));
        let place = if Some(cage.repeats) != usual {
            format!("the {kind} at {}", self.cell_name(cage.cells.iter().copied().min().unwrap_or(0)))
        } else if count(cage.repeats) < layer.len() {
            format!("a {kind} that is not named here")
        } else {
            format!("a {kind}")
        };
        let repeats = match cage.repeats {
            Repeats::Never => format!("No value repeats within {place}."),
            Repeats::May => format!("A value may repeat within {place}, where the other rules allow."),
            Repeats::Must => format!("Some value must repeat within {place}."),
        };
        clue.into_iter().chain((cage.cells.len() > 1).then_some(repeats)).collect()
    }
}

fn group_text(pattern: GroupPattern) -> &'static str {
    match pattern {
        GroupPattern::Disjoint => "The cells in the same position of each box hold every value between them.",
        GroupPattern::WarpDown => "Each diagonal that falls to the right, wrapping round the edges, holds every value.",
        GroupPattern::WarpUp => "Each diagonal that rises to the right, wrapping round the edges, holds every value.",
        GroupPattern::Windoku => "Each tinted window holds every value.",
        GroupPattern::CentreDot => "The nine tinted cells at the centres of the boxes hold every value.",
        GroupPattern::Asterisk => "The nine tinted cells of the asterisk hold every value.",
        GroupPattern::Girandola => "The nine tinted cells of the girandola hold every value.",
    }
}

fn pair_text(kind: PairKind) -> &'static str {
    match kind {
        PairKind::Greater => "A sign between two cells points to the smaller value.",
        PairKind::Bar => "A bar joins two consecutive values.",
        PairKind::Difference(1) => "A white dot joins two consecutive values.",
        PairKind::Difference(_) => "A white dot with a number joins two values that differ by that much.",
        PairKind::Ratio(2) => "A black dot joins two values of which one is double the other.",
        PairKind::Ratio(_) => "A black dot with a number joins two values of which one is that many times the other.",
        PairKind::X => "An X joins two values that add up to 10.",
        PairKind::V => "A V joins two values that add up to 5.",
    }
}
