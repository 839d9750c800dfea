//! The things on a grid that can be edited or removed one by one.

use super::actions::{Item, Shape};
use super::drawing;
use super::editor::Editor;
use super::fields::{Field, OWN_CLASS};
use super::tools::Tool;
use crate::engine::grid::Cell;
use crate::engine::grid::cosmetics::Cosmetic;
use crate::engine::grid::descriptors::Form;
use crate::engine::grid::spec::{Blocks, Rule};
use crate::engine::text::Text;

impl Editor {
    /// An item's cells, the shape that makes it, and its name.
    fn inspect(&self, item: Item) -> Option<(Vec<Cell>, Shape, Text)> {
        let spec = self.grid.spec();
        let rule = match (item, &spec.blocks) {
            (Item::Rule(at), _) => spec.rules.get(at)?,
            (Item::Block(at), Blocks::Jigsaw(pieces)) => {
                return Some((pieces.get(at)?.clone(), Shape::Block, msg!("design-item-block")));
            }
            _ => return None,
        };
        let (shape, name) = match rule.form() {
            Form::Global(_) => return None,
            Form::Edge(kind, _) => (Shape::Marks(kind.usual()), Text::from(&kind.mark().title)),
            Form::Cells(mark, _, values) => {
                let shape = match rule {
                    Rule::ExtraDiagonal(_) => Shape::Diagonal,
                    Rule::ExtraGroup(_) => Shape::Group,
                    Rule::Bossdoku(_) => Shape::Grey,
                    _ => Shape::Domain,
                };
                let (title, values) = (Text::from(&mark.title), self.values_text(values));
                (shape, if values.is_empty() { title } else { msg!("design-item-with-values", title, values) })
            }
            Form::Cage(cage) => {
                let (layer, clue) = (cage.layer.row().title, cage.clue.label(cage.layer));
                (Shape::Cage, msg!("design-item-cage", layer, clue, has_clue = !clue.is_empty()))
            }
            Form::Clue(clue) => (Shape::Clue(clue.kind), msg!("design-capitalised", name = clue.kind.noun())),
        };
        Some((rule.cells(), shape, name))
    }

    /// The items that touch the selection, each with its name.
    pub fn items(&self) -> Vec<(Item, Text)> {
        let spec = self.grid.spec();
        let pieces = if let Blocks::Jigsaw(pieces) = &spec.blocks { pieces.len() } else { 0 };
        let named = |item| {
            let (cells, _, name) = self.inspect(item)?;
            cells.iter().find(|cell| self.selection.cells.contains(cell))?;
            let named = if cells.len() == 2 { &cells[..] } else { &cells[..1] };
            let cells = Text::all(named.iter().map(|&cell| self.grid.cell_name(cell)));
            Some((item, msg!("design-item-at", name, cells)))
        };
        let drawn = |(at, cosmetic): (usize, &Cosmetic)| {
            let cells = drawing::cells_under(&self.grid, &cosmetic.figure);
            let &cell = cells.iter().find(|cell| self.selection.cells.contains(cell))?;
            Some((
                Item::Drawing(at),
                msg!("design-item-at", name = drawing::name(&cosmetic.figure), cells = self.grid.cell_name(cell)),
            ))
        };
        let clues = (0..spec.rules.len()).map(Item::Rule).chain((0..pieces).map(Item::Block)).filter_map(named);
        clues.chain(spec.extras.cosmetics.iter().enumerate().filter_map(drawn)).collect()
    }

    /// Starts editing an item: selects its cells and its tool, and fills in the form.
    pub fn edit(&mut self, item: Item) {
        let Some((mut cells, shape, _)) = self.inspect(item) else { return };
        let grid = self.grid.clone();
        match if let Item::Rule(at) = item { grid.spec().rules.get(at) } else { None } {
            Some(Rule::Cage(cage)) => self.describe_cage(cage),
            Some(Rule::Clue(clue)) => cells = self.describe_clue(clue),
            Some(Rule::Domain { values, .. }) => {
                self.pick(Field::Class, OWN_CLASS.into());
                self.set(Field::Allowed, self.value_labels(values));
            }
            _ => {}
        }
        (self.tool, self.editing) = (Tool::that_places(shape), Some(item));
        self.selection.cursor = cells.last().copied().unwrap_or(self.selection.cursor);
        self.selection.cells = cells;
    }
}
