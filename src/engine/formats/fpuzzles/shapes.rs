//! Reads and writes the drawn clues, once for each shape.

use serde_json::{Value, json};

use super::clues::{cell, cells, is_blank, number, place};
use crate::engine::formats::parsed::MOST_RULES;
use crate::engine::grid::clues::look::{Ends, Look, Twin};
use crate::engine::grid::clues::{Clue, ClueType, Numbers, Shape, TYPES};
use crate::engine::grid::spec::{GridSpec, Rule};
use crate::engine::grid::{Cell, in_reading_order};

const DIRECTIONS: [(&str, (i32, i32)); 4] = [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

pub fn type_of(key: &str) -> Option<&'static ClueType> {
    TYPES.iter().copied().find(|kind| kind.fpuzzles.contains(&key))
}

/// The type and the number of a drawn cage whose label makes it a rule, as "DR4" does.
pub fn labelled_cage(item: &Value) -> Option<(&'static ClueType, i32)> {
    TYPES.iter().find_map(|&kind| {
        let Look::Cage(letters) = kind.look else { return None };
        Some((kind, item["value"].as_str()?.trim().strip_prefix(letters)?.parse().ok()?))
    })
}

/// Adds one item of the type's key, unless it is damaged.
pub fn read(kind: &'static ClueType, item: &Value, spec: &mut GridSpec) -> Option<()> {
    let size = spec.size;
    let whole = |value: &Value| i32::try_from(number(value)?).ok();
    let lines = || -> Option<Vec<_>> {
        item["lines"]
            .as_array()
            .filter(|lines| lines.len() <= MOST_RULES)?
            .iter()
            .map(|line| cells(line, size))
            .collect()
    };
    let found: Vec<Clue> = match kind.shape {
        Shape::Line(_) => {
            let numbers = match kind.numbers {
                Numbers::Setting(_, usual) if !is_blank(&item["value"]) => {
                    Vec::from_iter(Some(whole(&item["value"])?).filter(|&number| number != usual(size)))
                }
                _ => Vec::new(),
            };
            let long_enough = lines()?.into_iter().filter(|line| line.len() >= kind.fewest.max(2));
            long_enough.map(|line| Clue { numbers: numbers.clone(), ..kind.on(line) }).collect()
        }
        Shape::Arrow => {
            let (circle, lines) = (cells(&item["cells"], size)?, lines()?.into_iter().filter(|line| line.len() > 1));
            lines.map(|line| Clue { others: line[1..].to_vec(), ..kind.on(circle.clone()) }).collect()
        }
        Shape::Region => {
            let Some((kind, number)) = labelled_cage(item) else { return Some(()) };
            vec![Clue { numbers: vec![number], ..kind.on(in_reading_order(&cells(&item["cells"], size)?)) }]
        }
        Shape::Copies => {
            vec![Clue { others: cells(&item["cloneCells"], size)?, ..kind.on(cells(&item["cells"], size)?) }]
        }
        Shape::Marked => {
            let mut marked =
                if item["cell"].is_null() { cells(&item["cells"], size)? } else { vec![cell(&item["cell"], size)?] };
            if let Some(at) = spec.rules.iter().position(|rule| matches!(rule, Rule::Clue(clue) if clue.kind == kind))
                && let Rule::Clue(mut earlier) = spec.rules.remove(at)
            {
                marked.append(&mut earlier.cells);
            }
            vec![kind.on(in_reading_order(&marked))]
        }
        Shape::Corner => {
            let numbers: Vec<i32> =
                item["values"].as_array().into_iter().flatten().map(whole).collect::<Option<_>>()?;
            let around = in_reading_order(&cells(&item["cells"], size)?);
            Vec::from_iter((!numbers.is_empty()).then(|| Clue { numbers, ..kind.on(around) }))
        }
        Shape::Outside { diagonal } => {
            // The solvers of f-puzzles pass over a clue that is no number, and a little killer of 0.
            let Some(total) = whole(&item["value"]).filter(|&total| total != 0 || !diagonal) else { return Some(()) };
            let outside = place(&item["cell"])?;
            let inwards = |index: i32| i32::from(index < 0) - i32::from(index >= size as i32);
            let step = match diagonal {
                true => DIRECTIONS.iter().find(|direction| item["direction"] == direction.0)?.1,
                false => (inwards(outside.0), inwards(outside.1)),
            };
            let along =
                Some(Shape::cells_from(size, outside, step)).filter(|along| !along.is_empty() && step != (0, 0))?;
            vec![Clue { numbers: vec![total], ..kind.on(along) }]
        }
    };
    spec.rules.extend(found.into_iter().filter(|clue| !clue.cells.is_empty()).map(Rule::Clue));
    Some(())
}

pub fn place_name((row, column): (i32, i32)) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

fn names(cells: &[Cell], size: usize) -> Vec<String> {
    cells.iter().map(|&cell| place_name(((cell / size) as i32, (cell % size) as i32))).collect()
}

/// The items that say the clue and those that picture it, each with its key. `None` if f-puzzles cannot say it.
pub fn write(clue: &Clue, size: usize) -> Option<Vec<(&'static str, Value)>> {
    let (key, cells) = (*clue.kind.fpuzzles.first()?, names(&clue.cells, size));
    let value = clue.number(size).to_string();
    let items = match (clue.kind.shape, clue.kind.look) {
        (Shape::Line(_), _) if clue.numbers.is_empty() => vec![json!({ "lines": [cells] })],
        (Shape::Line(_), _) => vec![json!({ "lines": [cells], "value": value })],
        (Shape::Arrow, _) => {
            let first = *clue.others.first()?;
            let distance = |cell: &&Cell| (*cell / size).abs_diff(first / size) + (*cell % size).abs_diff(first % size);
            let line = [&[*clue.cells.iter().min_by_key(distance)?], &clue.others[..]].concat();
            vec![json!({ "lines": [names(&line, size)], "cells": cells })]
        }
        (Shape::Region, Look::Cage(letters)) => {
            let label = format!("{letters}{value}");
            vec![json!({ "cells": cells, "value": label, "outlineC": "#000000", "fontC": "#000000" })]
        }
        (Shape::Region, _) => return None,
        (Shape::Copies, _) => vec![json!({ "cells": cells, "cloneCells": names(&clue.others, size) })],
        (Shape::Marked, Look::Chevrons { .. }) => cells.iter().map(|cell| json!({ "cell": cell })).collect(),
        (Shape::Marked, _) => vec![json!({ "cells": cells })],
        (Shape::Corner, _) => vec![json!({ "cells": cells, "values": clue.numbers })],
        (Shape::Outside { .. }, _) => {
            let (outside, step) = clue.viewpoint(size);
            vec![match DIRECTIONS.iter().find(|direction| direction.1 == step) {
                Some((way, _)) => {
                    json!({ "cell": place_name(outside), "direction": way, "cells": cells, "value": value })
                }
                None => json!({ "cell": place_name(outside), "value": value }),
            }]
        }
    };
    let twins = clue.kind.twin.into_iter().flat_map(|twin| twins(clue, twin, size));
    Some(items.into_iter().map(|item| (key, item)).chain(twins).collect())
}

fn twins(clue: &Clue, Twin { of, colour, .. }: Twin, size: usize) -> Vec<(&'static str, Value)> {
    let text = |at: &str, size: f32| json!({ "cells": [at], "value": clue.number(0).to_string(), "fontC": "#000000", "size": size });
    let mut drawn = Vec::new();
    match clue.kind.look {
        Look::Line(_, _, ends) => {
            let strokes: Vec<_> = clue.strokes(size).iter().map(|stroke| names(stroke, size)).collect();
            let width = if matches!(ends, Ends::Bare | Ends::Bulb) { 0.25 } else { 0.125 };
            drawn.push(("line", json!({ "lines": strokes, "outlineC": colour, "width": width })));
            let cells = names(&clue.cells, size);
            let both = [&cells[0], &cells[cells.len() - 1]];
            let (key, at, fill, side, angle) = match ends {
                Ends::Bare => ("circle", &both[..0], colour, 0.0, 0),
                Ends::Bulb => ("circle", &both[..1], colour, 0.85, 0),
                Ends::Circles | Ends::Arrowheads => ("circle", &both[..], "#FFFFFF", 0.85, 0),
                Ends::Diamonds => ("rectangle", &both[..], "#FFFFFF", 0.65, 45),
            };
            let end = |at| json!({ "cells": [at], "baseC": fill, "outlineC": colour, "width": side, "height": side, "angle": angle });
            drawn.extend(at.iter().map(|at| (key, end(at))));
            drawn.extend((!clue.numbers.is_empty()).then(|| ("text", text(&cells[0], 0.25))));
        }
        Look::Outside(_) => drawn.push(("text", text(&place_name(clue.viewpoint(size).0), 0.7))),
        _ => drawn.push(("cage", json!({ "cells": names(&clue.cells, size), "outlineC": colour, "fontC": "#000000" }))),
    }
    drawn.iter_mut().for_each(|(_, item)| item["fromConstraint"] = of.into());
    drawn
}
