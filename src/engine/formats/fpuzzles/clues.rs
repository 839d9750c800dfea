//! Reads the f-puzzles clues that are drawn on cells.

use serde_json::Value;

use crate::engine::formats::parsed::ParsedGrid;
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, GridSpec, PairKind, Repeats, Rule};
use crate::engine::grid::{Cell, CellSet};

pub(super) fn has_key(key: &str) -> bool {
    ["killercage", "extraregion", "odd", "even"].contains(&key)
        || PairKind::ALL.iter().any(|kind| kind.mark().fpuzzles.is_some_and(|(own, _)| own == key))
}

/// Numbers are often written as strings, and sometimes with a point.
pub(super) fn number(value: &Value) -> Option<i64> {
    let whole = |text: &str| text.strip_suffix(".0").unwrap_or(text).parse().ok();
    value.as_i64().or_else(|| whole(value.as_str()?.trim())).or_else(|| whole(&value.as_number()?.to_string()))
}

pub(super) fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}

/// Adds one item of a key that [`has_key`] knows, unless it is damaged.
pub(super) fn read(key: &str, clue: &Value, parsed: &mut ParsedGrid) -> Option<()> {
    let spec = &mut parsed.spec;
    let size = spec.size;
    let value = &clue["value"];
    let is_unvalued = is_blank(value);
    match key {
        "odd" | "even" => {
            let values = spec.values.iter().copied().filter(|value| (value % 2 == 1) == (key == "odd")).collect();
            add_domain(spec, cell(&clue["cell"], size)?, values);
        }
        "extraregion" => spec.rules.push(Rule::ExtraGroup(cells(&clue["cells"], size)?)),
        "killercage" => {
            let cells = cells(&clue["cells"], size)?;
            let clue = number(value).filter(|&sum| sum > 0).map_or(CageClue::None, CageClue::Sum);
            spec.rules.push(Rule::Cage(Cage { layer: free_layer(spec, &cells), cells, clue, repeats: Repeats::Never }));
        }
        // f-puzzles draws nothing for it.
        "xv" if is_unvalued => {}
        _ => {
            let [first, second] = cells(&clue["cells"], size)?[..] else { return None };
            let letter = value.as_str().map(str::to_ascii_uppercase);
            let keys = [Some((key, None)), Some((key, letter.as_deref()))];
            let usual = PairKind::ALL.into_iter().find(|kind| keys.contains(&kind.mark().fpuzzles))?;
            let kind = match usual.mark().numbered {
                Some(numbered) if !is_unvalued => numbered(number(value)?.try_into().ok()?),
                _ => usual,
            };
            spec.rules.push(Rule::Pair(kind, first, second));
        }
    }
    Some(())
}

/// Cells with the same values share a rule.
pub(super) fn add_domain(spec: &mut GridSpec, cell: Cell, allowed: Vec<i32>) {
    for rule in &mut spec.rules {
        if let Rule::Domain { cells, values } = rule
            && *values == allowed
        {
            return cells.extend((!cells.contains(&cell)).then_some(cell));
        }
    }
    spec.rules.push(Rule::Domain { cells: vec![cell], values: allowed });
}

/// f-puzzles lets any cages overlap.
pub fn free_layer(spec: &GridSpec, cells: &[Cell]) -> CageLayer {
    let cells: CellSet = cells.iter().copied().collect();
    let is_taken = |layer: CageLayer| {
        let overlaps = |cage: &Cage| cage.layer == layer && cage.cells.iter().any(|&cell| cells.contains(cell));
        spec.rules.iter().any(|rule| matches!(rule, Rule::Cage(cage) if overlaps(cage)))
    };
    [CageLayer::Killer, CageLayer::Twin].into_iter().find(|&layer| !is_taken(layer)).unwrap_or(CageLayer::Split)
}

/// A row and a column from 0, which may lie outside the grid.
pub(super) fn place(name: &Value) -> Option<(i32, i32)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let index = |text: &str| Some(i32::from(text.parse::<u8>().ok()?) - 1);
    Some((index(row)?, index(column)?))
}

pub(super) fn cell(name: &Value, size: usize) -> Option<Cell> {
    let ((row, column), inside) = (place(name)?, |index| usize::try_from(index).ok().filter(|&index| index < size));
    Some(inside(row)? * size + inside(column)?)
}

pub(super) fn cells(names: &Value, size: usize) -> Option<Vec<Cell>> {
    names.as_array().filter(|names| names.len() <= size * size)?.iter().map(|name| cell(name, size)).collect()
}
