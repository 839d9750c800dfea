//! The tools that put an item on the selected cells.

use super::actions::Shape;
use super::editor::Editor;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::spec::{Blocks, Cage, GridSpec, PairKind, Rule};
use crate::engine::grid::{Cell, CellSet, in_reading_order};

impl Editor {
    pub(super) fn in_reading_order(&self) -> Vec<Cell> {
        in_reading_order(&self.selection.cells)
    }

    pub(super) fn selected(&self, fewest: usize) -> Result<&[Cell]> {
        match self.selection.cells.len() {
            0 => refuse!("design-select-some"),
            count if count < fewest => refuse!("design-select-more", fewest, count),
            _ => Ok(&self.selection.cells),
        }
    }

    /// The selection as a line, in which each cell touches the one before, if only at a corner.
    pub(super) fn path(&self, fewest: usize) -> Result<Vec<Cell>> {
        let (cells, width) = (self.selected(fewest)?, self.grid.width());
        let apart =
            |one: Cell, other: Cell| (one / width).abs_diff(other / width).max((one % width).abs_diff(other % width));
        if let Some(gap) = cells.windows(2).find(|pair| apart(pair[0], pair[1]) > 1) {
            let (from, to) = (self.grid.cell_name(gap[0]), self.grid.cell_name(gap[1]));
            refuse!("design-line-jumps", from, to);
        }
        Ok(cells.to_vec())
    }

    pub(super) fn place(&self, shape: Shape, spec: &mut GridSpec) -> Result<()> {
        let (selected, cells) = (self.selected(1)?, self.in_reading_order());
        let rule = match shape {
            Shape::Cage => {
                let cage = self.cage()?;
                let is_replaced = |old: &Cage| old.layer == cage.layer && in_reading_order(&old.cells) == cells;
                spec.rules.retain(|rule| !matches!(rule, Rule::Cage(old) if is_replaced(old)));
                Rule::Cage(cage)
            }
            Shape::Clue(kind) => return self.place_clue(kind, spec),
            Shape::Marks(kind) => {
                self.selected(2)?.windows(2).for_each(|pair| mark(spec, kind, pair[0], pair[1]));
                return Ok(());
            }
            Shape::Domain => {
                free_domains(spec, selected);
                let (values, mut cells) = (self.domain(), cells);
                if values.is_empty() {
                    refuse!("design-choose-allowed");
                }
                spec.rules.retain_mut(|rule| match rule {
                    Rule::Domain { cells: others, values: same } if *same == values => {
                        cells.append(others);
                        false
                    }
                    _ => true,
                });
                Rule::Domain { cells: in_reading_order(&cells), values }
            }
            Shape::Grey => {
                let mut grey: CellSet = cells.into_iter().collect();
                if let Some(at) = spec.rules.iter().position(|rule| matches!(rule, Rule::Bossdoku(_))) {
                    let before: CellSet = spec.rules.remove(at).cells().into_iter().collect();
                    grey = (grey - before) | (before - grey);
                }
                Rule::Bossdoku(grey.iter().collect())
            }
            Shape::Block => {
                if cells.len() != spec.size {
                    refuse!("design-block-size", size = spec.size, count = cells.len());
                }
                match &mut spec.blocks {
                    Blocks::Jigsaw(pieces) => pieces.push(cells),
                    blocks => *blocks = Blocks::Jigsaw(vec![cells]),
                }
                return Ok(());
            }
            Shape::Group => Rule::ExtraGroup(in_reading_order(self.selected(2)?)),
            Shape::Diagonal => Rule::ExtraDiagonal(self.path(2)?),
        };
        if spec.rules.contains(&rule) {
            refuse!("design-already-there");
        }
        spec.rules.push(rule);
        Ok(())
    }
}

/// Puts a mark on the edge between two cells, in place of any that was there.
pub(super) fn mark(spec: &mut GridSpec, kind: PairKind, first: Cell, second: Cell) {
    let edge = [(first, second), (second, first)];
    spec.rules.retain(|rule| !matches!(*rule, Rule::Pair(_, one, other) if edge.contains(&(one, other))));
    spec.rules.push(Rule::Pair(kind, first, second));
}

pub(super) fn free_domains(spec: &mut GridSpec, freed: &[Cell]) {
    spec.rules.retain_mut(|rule| {
        let Rule::Domain { cells, .. } = rule else { return true };
        cells.retain(|cell| !freed.contains(cell));
        !cells.is_empty()
    });
}
