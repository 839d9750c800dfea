//! The things on a grid that can be edited or removed one by one.

use super::actions::{Item, Shape};
use super::cage_form::LAYER_NAMES;
use super::drawing;
use super::editor::Editor;
use super::fields::{Field, OWN_CLASS};
use super::tools::Tool;
use crate::engine::grid::Cell;
use crate::engine::grid::cosmetics::Cosmetic;
use crate::engine::grid::spec::{Blocks, Cage, PairKind, Rule};
use crate::engine::step::capitalise;

/// A rule's cells, in the order in which a setter selects them. A rule of the whole grid has none.
pub(super) fn cells_of(rule: &Rule) -> Vec<Cell> {
    match rule {
        Rule::Pair(_, first, second) => vec![*first, *second],
        Rule::Clue(clue) => clue.all_cells(),
        Rule::ExtraDiagonal(cells)
        | Rule::ExtraGroup(cells)
        | Rule::Bossdoku(cells)
        | Rule::Domain { cells, .. }
        | Rule::Cage(Cage { cells, .. }) => cells.clone(),
        Rule::Diagonals(_)
        | Rule::Groups(_)
        | Rule::AntiChess(_)
        | Rule::NonConsecutive(_)
        | Rule::NoUnmarkedDoubles
        | Rule::NoUnmarkedRatio(_)
        | Rule::NoUnmarkedXv => Vec::new(),
    }
}

impl Editor {
    /// An item's cells, the shape that makes it, and its name.
    fn inspect(&self, item: Item) -> Option<(Vec<Cell>, Shape, String)> {
        let spec = self.grid.spec();
        let rule = match (item, &spec.blocks) {
            (Item::Rule(at), _) => spec.rules.get(at)?,
            (Item::Block(at), Blocks::Jigsaw(pieces)) => {
                return Some((pieces.get(at)?.clone(), Shape::Block, "Jigsaw block".into()));
            }
            _ => return None,
        };
        let (shape, name) = match *rule {
            Rule::Cage(Cage { layer, clue, .. }) => {
                (Shape::Cage, &format!("{} cage {}", LAYER_NAMES[layer as usize], clue.label(layer))[..])
            }
            Rule::Domain { ref values, .. } => (Shape::Domain, &format!("Domain {}", self.values_text(values))[..]),
            Rule::Pair(PairKind::Greater, ..) => (Shape::Marks(PairKind::Greater), "Greater/less sign"),
            Rule::Pair(PairKind::Bar, ..) => (Shape::Marks(PairKind::Bar), "Bar"),
            Rule::Pair(PairKind::Difference(_), ..) => (Shape::Marks(PairKind::Difference(1)), "White dot"),
            Rule::Pair(PairKind::Ratio(_), ..) => (Shape::Marks(PairKind::Ratio(2)), "Black dot"),
            Rule::Pair(kind, ..) => (Shape::Marks(kind), if kind == PairKind::X { "X" } else { "V" }),
            Rule::ExtraDiagonal(_) => (Shape::Diagonal, "Extra diagonal"),
            Rule::ExtraGroup(_) => (Shape::Group, "Extra group"),
            Rule::Bossdoku(_) => (Shape::Grey, "Grey cells"),
            Rule::Clue(ref clue) => (Shape::Clue(clue.kind), &capitalise(clue.kind.noun())[..]),
            Rule::Diagonals(_)
            | Rule::Groups(_)
            | Rule::AntiChess(_)
            | Rule::NonConsecutive(_)
            | Rule::NoUnmarkedDoubles
            | Rule::NoUnmarkedRatio(_)
            | Rule::NoUnmarkedXv => return None,
        };
        Some((cells_of(rule), shape, name.trim_end().into()))
    }

    /// The items that touch the selection, each with its name.
    pub fn items(&self) -> Vec<(Item, String)> {
        let spec = self.grid.spec();
        let pieces = if let Blocks::Jigsaw(pieces) = &spec.blocks { pieces.len() } else { 0 };
        let named = |item| {
            let (cells, _, name) = self.inspect(item)?;
            cells.iter().find(|cell| self.selection.cells.contains(cell))?;
            let place = match cells[..] {
                [first, second] => format!("{} and {}", self.grid.cell_name(first), self.grid.cell_name(second)),
                _ => self.grid.cell_name(cells[0]),
            };
            Some((item, format!("{name} at {place}")))
        };
        let drawn = |(at, cosmetic): (usize, &Cosmetic)| {
            let cells = drawing::cells_under(&self.grid, &cosmetic.figure);
            let &cell = cells.iter().find(|cell| self.selection.cells.contains(cell))?;
            Some((Item::Drawing(at), format!("{} at {}", drawing::name(&cosmetic.figure), self.grid.cell_name(cell))))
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
