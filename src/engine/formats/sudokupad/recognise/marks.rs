//! Cages, tinted cells, and the marks on cells, edges and corners.

use super::{NEAR, Reader, Reading, clue};
use crate::engine::formats::fpuzzles::free_layer;
use crate::engine::grid::cosmetics::{CELL, Cosmetic, Figure, Rgba};
use crate::engine::grid::spec::{Cage, CageClue, GridSpec, PairKind, Repeats, Rule};
use crate::engine::grid::{Cell, in_reading_order};

const WHITE_DOTS: [&str; 3] = [
    "white&dot*|circle*|kropki&consecutive|differ*",
    "dot*&consecutive&!black|grey|gray|line*",
    "kropki&normal|standard",
];
const BLACK_DOTS: [&str; 2] = ["black&dot*|circle*|kropki&ratio|double*|twice|half|1 2|2 1", "kropki&normal|standard"];
const XV_RULES: &str = "xv&normal|standard";
const SIGNS: &str = "inequalit*|sign*|symbol*|chevron*&inequalit*|smaller|lower|greater|larger|higher";

impl Reader<'_> {
    pub(super) fn read_cages(&mut self) {
        let adds = self.confirms(&["cage*&sum*|add*|total*&!product", "killer&!little"]);
        let may_repeat =
            self.prose.says("cage*&may repeat|can repeat|may be repeated|can be repeated&!not|cannot|t|diagonal*");
        let differs =
            self.confirms(&["cage*&repe*|differ*|distinct|unique", "killer&!little"]) || adds && self.has_solution();
        let repeats = if differs && !may_repeat { Repeats::Never } else { Repeats::May };
        let (mut reading, mut placed) =
            (Reading::default(), GridSpec { extras: Default::default(), ..self.spec.clone() });
        for (index, Cosmetic { pen, figure, .. }) in self.open() {
            let Figure::Cage { cells, label, .. } = figure else { continue };
            let cells = cells.iter().map(|&centre| self.cell_at(centre)).collect::<Option<Vec<_>>>();
            let Some(cells) = cells.filter(|_| pen.dashes.1 > 0 && pen.strokes()) else { continue };
            let sum = label.parse().ok().filter(|&sum| adds && sum > 0);
            if sum.is_some() || repeats == Repeats::Never {
                let (layer, clue) = (free_layer(&placed, &cells), sum.map_or(CageClue::None, CageClue::Sum));
                let rule = Rule::Cage(Cage { cells: in_reading_order(&cells), layer, clue, repeats });
                placed.rules.push(rule.clone());
                reading.add(rule, Some(index).filter(|_| sum.is_some() || label.is_empty()));
            }
        }
        self.accept(reading);
    }

    /// Dots, letters and signs between two cells. Each sort is a reading of its own.
    pub(super) fn read_edges(&mut self) {
        let mut readings: [Reading; 5] = Default::default();
        let mut numbered = Vec::new();
        for (index, Cosmetic { pen, figure, .. }) in self.open() {
            let at = figure.points().first().copied().unwrap_or_default();
            let Some(&[first, second]) = self.cells_round(at).as_deref() else { continue };
            let (sort, kind, flipped) = match (figure, figure.words().trim(), second == first + 1) {
                (&Figure::Shape { size: (12..=48, 12..=48), rounded: true, .. }, ..) => {
                    let texts = self.texts_at(at, NEAR);
                    let amount = |usual: u8| texts.first().map_or(Some(usual), |text| text.1.parse().ok());
                    let dot = match pen.fill.names()[0] {
                        "white" => amount(1).map(|gap| (0, PairKind::Difference(gap), false)),
                        "black" => amount(2).map(|factor| (1, PairKind::Ratio(factor), false)),
                        _ => None,
                    };
                    let Some(dot) = dot else { continue };
                    numbered = texts.iter().map(|text| text.0).collect();
                    dot
                }
                (Figure::Text { .. }, "X" | "x", _) => (2, PairKind::X, false),
                (Figure::Text { .. }, "V", _) => (3, PairKind::V, false),
                (Figure::Text { angle: 0, .. }, ">", true) | (Figure::Text { angle: 0, .. }, "v" | "∨", false) => {
                    (4, PairKind::Greater, false)
                }
                (Figure::Text { angle: 0, .. }, "<", true) | (Figure::Text { angle: 0, .. }, "^" | "∧", false) => {
                    (4, PairKind::Greater, true)
                }
                _ => continue,
            };
            let rule = if flipped { Rule::Pair(kind, second, first) } else { Rule::Pair(kind, first, second) };
            readings[sort].add(rule, numbered.drain(..).chain([index]));
        }
        let patterns: [&[&str]; 5] =
            [&WHITE_DOTS, &BLACK_DOTS, &["x|xs|xv&10|ten", XV_RULES], &["v|vs|xv&5|five", XV_RULES], &[SIGNS]];
        for (reading, patterns) in readings.into_iter().zip(patterns) {
            if self.confirms(patterns) {
                self.accept(reading);
            }
        }
    }

    pub(super) fn read_quadruples(&mut self) {
        let stated = "circle*&surround*|four|4|touch*|2x2|around&appear*|contain*|placed|present|found&!sum*|not";
        if !self.confirms(&["quad|quads|quadruple*&!sum*", stated]) {
            return;
        }
        let mut reading = Reading::default();
        for (index, drawing) in self.open() {
            let Figure::Shape { centre, rounded: true, .. } = drawing.figure else { continue };
            let texts = self.texts_at(centre, CELL / 3);
            let letters =
                texts.iter().flat_map(|text| text.1.chars()).filter(|&letter| !letter.is_whitespace() && letter != ',');
            let digits = letters.map(|letter| letter.to_digit(10).map(u32::cast_signed)).collect::<Option<Vec<_>>>();
            let cells = self.cells_round(centre).filter(|cells| cells.len() == 4);
            if let Some(rule) = cells.zip(digits).and_then(|(cells, digits)| clue("quadruple", cells, digits)) {
                reading.add(rule, texts.iter().map(|text| text.0).chain([index]));
            }
        }
        self.accept(reading);
    }

    pub(super) fn read_parity(&mut self) {
        for (is_odd, pattern) in [(true, "odd&circle*"), (false, "even&square*")] {
            let mark = |(index, drawing): (usize, &Cosmetic)| match drawing.figure {
                Figure::Shape { centre, size: (50..=95, 50..=95), rounded, angle: 0 } if rounded == is_odd => {
                    Some((index, self.cell_at(centre)?)).filter(|_| drawing.pen.fill.names()[0] == "grey")
                }
                _ => None,
            };
            let (parts, cells): (Vec<usize>, Vec<Cell>) = self.open().into_iter().filter_map(mark).unzip();
            let values = self.spec.values.iter().copied().filter(|value| (value % 2 == 1) == is_odd).collect();
            if self.confirms(&[pattern]) && !cells.is_empty() {
                self.accept(Reading { rules: vec![Rule::Domain { cells: in_reading_order(&cells), values }], parts });
            }
        }
    }

    /// Extra regions: all the cells of one tint, or each patch of them, if that makes full houses.
    pub(super) fn read_tinted_groups(&mut self) {
        let stated =
            "shaded|grey|gray|colo*|highlighted|extra&region*|area*|box*|cells|square*&1 9|1 to 9|1 through 9|repe*";
        if !self.prose.says(stated) && !self.prose.says("windoku") {
            return;
        }
        let mut tints: Vec<(Rgba, Vec<Cell>, Vec<usize>)> = Vec::new();
        for (index, Cosmetic { pen, figure, .. }) in self.open().into_iter().filter(|open| open.1.pen.fill.is_visible())
        {
            let centres = match figure {
                Figure::Shape { centre, size: (96..=105, 96..=105), rounded: false, .. } => vec![*centre],
                Figure::Cage { cells, .. } => cells.clone(),
                _ => continue,
            };
            let at = tints.iter().position(|tint| tint.0 == pen.fill).unwrap_or(tints.len());
            tints.resize(tints.len().max(at + 1), (pen.fill, Vec::new(), Vec::new()));
            tints[at].1.extend(centres.into_iter().filter_map(|centre| self.cell_at(centre)));
            tints[at].2.push(index);
        }
        for (_, cells, parts) in tints {
            let (cells, size) = (in_reading_order(&cells), self.spec.size);
            let groups = if cells.len() == size { vec![cells] } else { patches(cells, size) };
            if groups.iter().all(|group| group.len() == size) {
                self.accept(Reading { rules: groups.into_iter().map(Rule::ExtraGroup).collect(), parts });
            }
        }
    }
}

/// The cells, parted where they do not touch along a side.
fn patches(mut cells: Vec<Cell>, width: usize) -> Vec<Vec<Cell>> {
    let touch =
        |one: Cell, other: Cell| (one / width).abs_diff(other / width) + (one % width).abs_diff(other % width) == 1;
    let mut patches = Vec::new();
    while let Some(first) = cells.pop() {
        let (mut patch, mut next) = (vec![first], 0);
        while let Some(&cell) = patch.get(next) {
            patch.extend(cells.extract_if(.., |&mut other| touch(cell, other)));
            next += 1;
        }
        patches.push(in_reading_order(&patch));
    }
    patches
}
