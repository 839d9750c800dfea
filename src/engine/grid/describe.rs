//! A puzzle's own rules, in plain sentences.

use super::Grid;
use super::descriptors::Form;
use super::layouts::Layout;
use super::spec::{Blocks, Cage, CageClue, CageLayer, Repeats, Rule};
use crate::engine::text::{Key, Text};

impl Grid {
    /// The base rule, then a sentence or two for each kind of rule that the puzzle has.
    pub fn rule_texts(&self) -> Vec<Text> {
        let mut texts = vec![self.base_rule()];
        let layout = match self.spec.layout {
            Layout::Single => None,
            Layout::Multiverse => Some(Key("rule-multiverse")),
            Layout::CluelessSpecial => Some(Key("rule-clueless-special")),
            Layout::CluelessExplosion => Some(Key("rule-clueless-explosion")),
            _ => Some(Key("rule-overlap")),
        };
        texts.extend(layout.map(Text::from));
        for text in self.spec.rules.iter().flat_map(|rule| self.texts_of(rule)) {
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
        texts
    }

    fn base_rule(&self) -> Text {
        let scope = match self.spec.layout {
            Layout::Single => "single",
            Layout::Multiverse => "universes",
            _ => "grids",
        };
        let houses = match self.spec.blocks {
            Blocks::None => msg!("rule-houses-lines", scope),
            Blocks::Rectangles { .. } => msg!("rule-houses-boxes", scope),
            Blocks::Jigsaw(_) => msg!("rule-houses-jigsaw", scope),
        };
        let (symbols, last) = (&self.symbols, self.symbols.len() as u8 - 1);
        let copies = symbols.all().iter().flat_map(|symbol| vec![symbols.label(symbol); symbols.count(symbol)]);
        if symbols.has_repeats() {
            msg!("rule-base-repeats", houses, values = Text::all(copies))
        } else if symbols.value(last) - symbols.value(0) == i32::from(last) {
            msg!("rule-base", houses, first = symbols.label(0), last = symbols.label(last))
        } else {
            msg!("rule-base-listed", houses, values = Text::all(copies))
        }
    }

    fn texts_of(&self, rule: &Rule) -> Vec<Text> {
        let text = match rule.form() {
            Form::Cage(cage) => return self.cage_texts(cage),
            Form::Global(global) => match global.sentence_if {
                Some((applies, sentence)) if applies(self) => sentence.into(),
                _ => global.sentence,
            },
            Form::Edge(kind, _) => kind.mark().sentence.into(),
            Form::Cells(mark, ..) if self.symbols.has_repeats() => mark.sentence_with_repeats.into(),
            Form::Cells(mark, ..) => mark.sentence.into(),
            Form::Clue(clue) => (clue.kind.sentence)(self, clue),
        };
        vec![text]
    }

    fn cage_texts(&self, cage: &Cage) -> Vec<Text> {
        let kind = cage.layer.row().id;
        let clue = match cage.clue {
            CageClue::Sum(_) if cage.layer != CageLayer::SquareWisdom => {
                Some(msg!("rule-cage-sum", cage = msg!("rule-cage-any", kind)))
            }
            clue => clue.operator().map(|operator| operator.row().sentence.into()),
        };
        // Where the cages of a layer disagree about repeats, the few that differ from the most are named.
        let layer: Vec<&Cage> =
            self.cages().filter(|other| other.layer == cage.layer && other.cells.len() > 1).collect();
        let count = |repeats: Repeats| layer.iter().filter(|other| other.repeats == repeats).count();
        let usual = [Repeats::Must, Repeats::May, Repeats::Never].into_iter().max_by_key(|&repeats| count(repeats));
        let place = if Some(cage.repeats) != usual {
            msg!("rule-cage-at", kind, cell = self.cell_name(cage.cells.iter().copied().min().unwrap_or(0)))
        } else if count(cage.repeats) < layer.len() {
            msg!("rule-cage-other", kind)
        } else {
            msg!("rule-cage-any", kind)
        };
        let repeats = match cage.repeats {
            Repeats::Never => msg!("rule-cage-never-repeats", place),
            Repeats::May => msg!("rule-cage-may-repeat", place),
            Repeats::Must => msg!("rule-cage-must-repeat", place),
        };
        clue.into_iter().chain((cage.cells.len() > 1).then_some(repeats)).collect()
    }
}
