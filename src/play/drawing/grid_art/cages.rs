//! Cages, each layer in its own style.

use super::Drawing;
use super::geometry::polyline;
use super::pieces::{pieces, tag};
use crate::engine::grid::spec::{Blocks, CageLayer};
use crate::engine::grid::{Cell, CellSet, Grid};

/// The width of a character of a cage's clue.
const LETTER: i32 = 16;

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
                CageLayer::Killer => {
                    self.frame("cage", cells, 8, &label);
                    self.over.write("sum", (x - 45, y - 23), label.clone());
                }
                CageLayer::SquareWisdom if blockless => self.over.add("solid-cage", sheet.outline(cells, 0)),
                CageLayer::SquareWisdom => self.frame("solid-cage inset", cells, 6, &label),
                CageLayer::Twin => self.under.add("twin-cage", sheet.outline(cells, 14)),
                CageLayer::Split => self.under.add_tinted("split-cage", Some(index % 9), sheet.outline(cells, 17)),
            }
            if *layer == CageLayer::SquareWisdom {
                let class = if label.chars().count() > 5 { "sum long" } else { "sum" };
                let free = members.iter().find(|&cell| !killers.contains(cell)).map(|cell| sheet.centre(cell));
                let (x, y) = free.unwrap_or((x, y + 66));
                self.over.write(class, (x - 43, y - 22), label);
            } else if *layer != CageLayer::Killer {
                let free = members.iter().find(|&cell| !headed.contains(cell));
                headed.insert(free.unwrap_or(first));
                let (x, y) = free.map_or((x, y + 66), |cell| sheet.centre(cell));
                let class = if *layer == CageLayer::Twin { "sum twin" } else { "sum split" };
                self.over.write(class, (x + 10, y - 23), label);
            }
        }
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
