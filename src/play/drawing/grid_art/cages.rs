//! Cages, each layer in its own style.

use super::Drawing;
use super::geometry::{Point, polyline};
use super::pieces::{pieces, tag};
use crate::engine::grid::spec::{Blocks, CageLayer};
use crate::engine::grid::{Cell, CellSet, Grid};

/// The width of a character of a cage's clue.
const LETTER: i32 = 16;
/// How far inside its cells a killer cage's dashes run, and the outline of a second layer.
const DASH_INSET: i32 = 6;
const SECOND_INSET: i32 = 11;
/// How far below the top of its cell a clue ends.
const CLUE_FOOT: i32 = 25;
/// The gap that notes leave to a clue or an outline.
const CLEARANCE: i32 = 5;

/// How far notes keep from the top of a caged cell, and from its other sides.
pub(super) fn note_margins(layer: CageLayer) -> (i32, i32) {
    match layer {
        CageLayer::Killer | CageLayer::SquareWisdom => (CLUE_FOOT + CLEARANCE, DASH_INSET + CLEARANCE),
        CageLayer::Twin | CageLayer::Split => (CLUE_FOOT + CLEARANCE, SECOND_INSET + CLEARANCE / 2),
    }
}

impl Drawing {
    pub(super) fn cages(&mut self, grid: &Grid) {
        let (sheet, mut headed) = (self.sheet, CellSet::EMPTY);
        // Solid cages lie on the grid's lines, unless those are needed for blocks.
        let blockless = grid.spec().blocks == Blocks::None;
        let outlines = outlines(grid);
        let killers: CellSet = outlines
            .iter()
            .filter(|outline| outline.layer == CageLayer::Killer)
            .map(|outline| outline.cells[0])
            .collect();
        for Outline { index, layer, cells, label } in &outlines {
            let (label, members) = (label.clone(), cells.iter().copied().collect::<CellSet>());
            let Some(first) = members.iter().next() else { continue };
            let (x, y) = sheet.centre(first);
            match layer {
                CageLayer::Killer => self.labelled_cage(cells, label.clone()),
                CageLayer::SquareWisdom if blockless => self.over.add("solid-cage", sheet.outline(cells, 0)),
                CageLayer::SquareWisdom => self.frame("solid-cage inset", cells, DASH_INSET, &label),
                CageLayer::Twin => self.under.add("twin-cage", sheet.outline(cells, SECOND_INSET)),
                CageLayer::Split => {
                    self.under.add_tinted("split-cage", Some(index % 9), sheet.outline(cells, SECOND_INSET))
                }
            }
            if *layer == CageLayer::SquareWisdom {
                let class = if label.chars().count() > 5 { "sum long" } else { "sum" };
                let free = members.iter().find(|&cell| !killers.contains(cell)).map(|cell| sheet.centre(cell));
                let (x, y) = free.unwrap_or((x, y + 66));
                self.over.write(class, (x - 43, y - 49 + CLUE_FOOT), label);
            } else if *layer != CageLayer::Killer {
                let free =
                    members.iter().filter(|&cell| !headed.contains(cell)).min_by_key(|&cell| killers.contains(cell));
                headed.insert(free.unwrap_or(first));
                let (x, y) = free.map_or((x, y + 66), |cell| sheet.centre(cell));
                self.badge(*layer, (x + 46, y - 50 + CLUE_FOOT), label);
            }
        }
    }

    /// Dashes round the cells, with the label in the first of them.
    pub(super) fn labelled_cage(&mut self, cells: &[Cell], label: String) {
        let (x, y) = self.sheet.centre(cells.iter().copied().min().unwrap_or_default());
        self.frame("cage", cells, DASH_INSET, &label);
        self.over.write("sum", (x - 45, y - 50 + CLUE_FOOT), label);
    }

    /// A second layer's clue, on a filled tab that ends at `right`, so that it never reads as part of a killer's sum.
    fn badge(&mut self, layer: CageLayer, (right, foot): Point, label: String) {
        if label.is_empty() {
            return;
        }
        let (tab, class) =
            if layer == CageLayer::Twin { ("sum-tab twin", "sum twin") } else { ("sum-tab split", "sum split") };
        let left = right - label.chars().count() as i32 * LETTER - 2;
        self.over.add(tab, polyline(&[(left, foot - 19), (right, foot - 19), (right, foot), (left, foot)]) + "z");
        self.over.write(class, (left.midpoint(right), foot - 1), label);
    }

    /// An inset outline, broken at its top left corner to make room for `label`.
    fn frame(&mut self, class: &'static str, cells: &[Cell], inset: i32, label: &str) {
        let room = (label.chars().count() as i32 * LETTER).min(80);
        for (index, mut corners) in self.sheet.loops(cells, inset).into_iter().enumerate() {
            let broken = corners.pop_if(|_| index == 0 && room > 0);
            if let Some((x, y)) = broken {
                corners.insert(0, (x + room + 2, y));
                corners.push((x, y + 25));
            }
            self.over.add(class, polyline(&corners) + if broken.is_some() { "" } else { "z" });
        }
    }
}

/// A cage, or one piece of a cage that has several.
struct Outline {
    /// Which of the grid's cages it belongs to.
    index: usize,
    layer: CageLayer,
    cells: Vec<Cell>,
    label: String,
}

/// The first piece of a cage has its clue, and every piece of a broken one has its tag.
fn outlines(grid: &Grid) -> Vec<Outline> {
    let (mut outlines, mut tagged) = (Vec::new(), 0);
    for (index, cage) in grid.cages().enumerate() {
        let (pieces, mut clue) = (pieces(grid, &cage.cells, false), cage.clue.label(cage.layer));
        let tag = if pieces.len() > 1 { tag(tagged) } else { String::new() };
        tagged += usize::from(pieces.len() > 1);
        for cells in pieces {
            outlines.push(Outline { index, layer: cage.layer, cells, label: std::mem::take(&mut clue) + &tag });
        }
    }
    outlines
}
