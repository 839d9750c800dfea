//! Makes a drawn clue of the selection and the form, once for each shape.

use super::editor::Editor;
use super::fields::Field;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::clues::{Clue, ClueType, Numbers, Order, Shape};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{GridSpec, Rule};
use crate::engine::grid::{Cell, CellSet, in_reading_order};

/// The field in which a type's numbers are typed.
fn field_of(kind: &ClueType) -> Option<Field> {
    match kind.numbers {
        Numbers::None => None,
        Numbers::Setting(..) => Some(Field::Setting),
        Numbers::One(..) => Some(Field::Number),
        Numbers::Values => Some(Field::Listed),
    }
}

impl Editor {
    /// Adds the clue, in place of one of its type that differs only in its numbers.
    pub(super) fn place_clue(&self, kind: &'static ClueType, spec: &mut GridSpec) -> Result<()> {
        let mut clue = self.shaped(kind)?;
        clue.numbers = self.typed_numbers(kind)?;
        if clue.numbers.is_empty() && matches!(kind.numbers, Numbers::One(..) | Numbers::Values) {
            let solution = self.shown().ok_or_else(|| Error::new(msg!("design-type-clue")))?;
            clue.measure(&|cell| solution[cell].map_or(0, |symbol| self.grid.symbols().value(symbol)));
        }
        let is_replaced = |old: &Clue| {
            old.kind == kind
                && (kind.shape == Shape::Marked || (&old.cells, &old.others) == (&clue.cells, &clue.others))
        };
        if let Some(at) = spec.rules.iter().position(|rule| matches!(rule, Rule::Clue(old) if is_replaced(old)))
            && let Rule::Clue(old) = spec.rules.remove(at)
        {
            if kind.shape == Shape::Marked {
                let [before, toggled] = [old.cells, clue.cells].map(CellSet::from_iter);
                clue.cells = ((before - toggled) | (toggled - before)).iter().collect();
            } else if old == clue {
                refuse!("design-already-there");
            }
        }
        spec.rules.extend((!clue.cells.is_empty()).then(|| clue.into()));
        Ok(())
    }

    fn shaped(&self, kind: &'static ClueType) -> Result<Clue> {
        let (cells, others) = match kind.shape {
            Shape::Line(Order::Any) => (self.selected(2)?.to_vec(), Vec::new()),
            Shape::Line(_) => (self.path(kind.fewest)?, Vec::new()),
            Shape::Arrow => {
                let length = self.index(Field::Circle) + 1;
                let path = self.path(length + 1)?;
                (in_reading_order(&path[..length]), path[length..].to_vec())
            }
            Shape::Copies => self.two_areas()?,
            Shape::Region | Shape::Marked | Shape::Corner => (in_reading_order(self.selected(1)?), Vec::new()),
            Shape::Outside { diagonal } => (self.line_of_sight(diagonal)?, Vec::new()),
        };
        Ok(Clue { others, ..kind.on(cells) })
    }

    /// Areas of one shape match place by place. Any others match in the order in which they were selected.
    fn two_areas(&self) -> Result<(Vec<Cell>, Vec<Cell>)> {
        let cells = self.selected(2)?;
        if cells.len() % 2 == 1 {
            refuse!("design-cannot-halve", count = cells.len());
        }
        let (first, second) = cells.split_at(cells.len() / 2);
        let (one, other) = (in_reading_order(first), in_reading_order(second));
        let is_shifted = one.iter().zip(&other).all(|(cell, copy)| cell + other[0] == copy + one[0]);
        Ok(if is_shifted { (one, other) } else { (first.to_vec(), second.to_vec()) })
    }

    /// The whole line that starts as the selection does.
    fn line_of_sight(&self, diagonal: bool) -> Result<Vec<Cell>> {
        let (cells, size) = (self.selected(1)?, self.grid.size());
        if self.grid.spec().layout != Layout::Single {
            refuse!("design-outside-needs-single");
        }
        let place = |cell: Cell| ((cell / size) as i32, (cell % size) as i32);
        let (first, inwards) = (place(cells[0]), |index| i32::from(index == 0) - i32::from(index == size as i32 - 1));
        let step = match cells.get(1).map(|&next| place(next)) {
            Some(next) => ((next.0 - first.0).signum(), (next.1 - first.1).signum()),
            None => (inwards(first.0), inwards(first.1)),
        };
        let starts_on_an_edge =
            [(step.0, first.0), (step.1, first.1)].iter().any(|&(way, at)| way != 0 && way == inwards(at));
        if !starts_on_an_edge || (step.0 * step.1 != 0) != diagonal {
            refuse!("design-select-from-edge", diagonal);
        }
        Ok(Shape::cells_from(size, (first.0 - step.0, first.1 - step.1), step))
    }

    fn typed_numbers(&self, kind: &ClueType) -> Result<Vec<i32>> {
        let (text, symbols) = (field_of(kind).map(|field| self.text(field)).unwrap_or_default(), self.grid.symbols());
        let labelled = |word: &str| {
            let symbol = symbols.all().iter().find(|&symbol| symbols.label(symbol).eq_ignore_ascii_case(word));
            symbol
                .map(|symbol| symbols.value(symbol))
                .or(word.parse().ok().filter(|&value| symbols.symbol(value).is_some()))
        };
        match (kind.numbers, text.parse()) {
            _ if text.is_empty() => Ok(Vec::new()),
            (Numbers::Values, _) => {
                // Values of one character may be typed with nothing between them.
                let values = |word: &str| match labelled(word) {
                    Some(value) => vec![Some(value)],
                    None => word.chars().map(|letter| labelled(&letter.to_string())).collect(),
                };
                let listed: Option<_> = text.split([' ', ',']).flat_map(values).collect();
                listed.ok_or_else(|| Error::new(msg!("design-type-values")))
            }
            (Numbers::Setting(_, usual), Ok(number)) if number == usual(self.grid.size()) => Ok(Vec::new()),
            (_, Ok(number)) => Ok(vec![number]),
            (_, Err(_)) => refuse!("design-not-whole", text),
        }
    }

    /// Fills in the form for a clue, and gives its cells in the order in which a setter selects them.
    pub(super) fn describe_clue(&mut self, clue: &Clue) -> Vec<Cell> {
        let mut cells = clue.all_cells();
        if let Some(field) = field_of(clue.kind) {
            self.pick(field, Vec::from_iter(clue.numbers.iter().map(i32::to_string)).join(" "));
        }
        if clue.kind.shape == Shape::Arrow {
            let (circle, (to_row, to_column)) = (&clue.cells, self.grid.coordinates(clue.others[0]));
            self.pick(Field::Circle, (circle.len() - 1).to_string());
            // The selection runs through the circle towards the line.
            let gap = |cell: Cell| {
                let (row, column) = self.grid.coordinates(cell);
                row.abs_diff(to_row) + column.abs_diff(to_column)
            };
            if gap(circle[0]) < gap(circle[circle.len() - 1]) {
                cells[..circle.len()].reverse();
            }
        }
        cells
    }
}
