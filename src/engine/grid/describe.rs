//! A puzzle's own rules, in plain sentences.

use super::Grid;
use super::descriptors::Form;
use super::layouts::Layout;
use super::spec::{Blocks, Cage, CageClue, CageLayer, Repeats, Rule};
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
        let text = match rule.form() {
            Form::Cage(cage) => return self.cage_texts(cage),
            Form::Global(global) => match global.sentence_among_dots {
                Some(sentence) if self.spec.has_bars_or_dots() => sentence.into(),
                _ => global.sentence,
            },
            Form::Edge(kind, _) => kind.mark().sentence.into(),
            Form::Cells(mark, ..) => mark.sentence.into(),
            Form::Clue(clue) => (clue.kind.sentence)(self, clue),
        };
        vec![text.replace("{No repeats}", no_repeats)]
    }

    fn cage_texts(&self, cage: &Cage) -> Vec<String> {
        let kind = cage.layer.row().noun;
        let clue = match cage.clue {
            CageClue::Sum(_) if cage.layer != CageLayer::SquareWisdom => {
                Some(format!("The values in a {kind} add up to its number."))
            }
            clue => clue.operator().map(|operator| operator.row().sentence.into()),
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
