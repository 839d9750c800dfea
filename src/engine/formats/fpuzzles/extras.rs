//! Adds a setter's drawings, fog and solution to an f-puzzles grid that is being written.

use serde_json::{Value, json};

use crate::engine::error::{Result, refuse};
use crate::engine::grid::cosmetics::{CELL, Cosmetic, Depth, Figure, Point, Rgba, centre_of, place_of};
use crate::engine::grid::{Cell, Grid};

/// A drawing that f-puzzles has no way to show is left out, unless it may be the only sign of a rule.
pub(super) fn add(puzzle: &mut Value, grid: &Grid) -> Result<()> {
    let extras = grid.extras();
    for cosmetic in extras.cosmetics.iter().filter(|cosmetic| !cosmetic.shows_rule) {
        if add_cosmetic(puzzle, cosmetic).is_none() && extras.unread_rules {
            refuse!("export-fpuzzles-drawings");
        }
    }
    let name = |&cell: &Cell| format!("R{}C{}", cell / grid.width() + 1, cell % grid.width() + 1);
    if let Some(fog) = &extras.fog {
        if !fog.triggers.is_empty() {
            refuse!("export-fpuzzles-fog");
        } else if fog.lights.is_empty() {
            push(&mut puzzle["negative"], "foglight".into());
        }
        fog.lights.iter().for_each(|cell| push(&mut puzzle["foglight"], name(cell).into()));
    }
    if let Some(solution) = grid.stored_solution() {
        let value = |entry: &Option<u8>| entry.map_or("?".into(), |symbol| Value::from(grid.symbols().value(symbol)));
        puzzle["solution"] = solution.iter().map(value).collect();
    }
    if !extras.congratulation.is_empty() {
        puzzle["successMessage"] = extras.congratulation.as_str().into();
    }
    // Sentences about the usual rules would misdescribe clues that the setter's words give another meaning.
    if extras.unread_rules && grid.spec().rules.is_empty() {
        puzzle["ruleset"] = grid.spec().note.as_str().into();
    }
    Ok(())
}

/// Adds to a list, which need not exist yet.
pub fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}

fn colour(colour: Rgba) -> String {
    format!("#{:08X}", colour.0)
}

/// The name of the cell whose middle this is. It may be in the margin.
fn name(point: Point) -> Option<String> {
    let (row, column) = place_of(point);
    (centre_of(row, column) == point && row >= -1 && column >= -1).then(|| format!("R{}C{}", row + 1, column + 1))
}

fn names(points: &[Point]) -> Option<Vec<String>> {
    points.iter().copied().map(name).collect()
}

/// The one, two or four cells that meet at a point.
fn around((x, y): Point) -> Option<Vec<String>> {
    let sides = |at: i32| if at % CELL == 0 { vec![at - CELL / 2, at + CELL / 2] } else { vec![at] };
    names(&sides(y).into_iter().flat_map(|y| sides(x).into_iter().map(move |x| (x, y))).collect::<Vec<_>>())
}

fn add_cosmetic(puzzle: &mut Value, Cosmetic { pen, figure, .. }: &Cosmetic) -> Option<()> {
    let cells = |length: i32| f64::from(length) / f64::from(CELL);
    let (key, item) = match *figure {
        Figure::Lines(ref runs) if !pen.fill.is_visible() => {
            let lines: Vec<_> = runs.iter().map(|run| names(run)).collect::<Option<_>>()?;
            ("line", json!({ "lines": lines, "outlineC": colour(pen.stroke), "width": f64::from(pen.width) / 500.0 }))
        }
        Figure::Shape { centre, size: (CELL, CELL), rounded: false, angle: 0 } if pen.depth == Depth::Under => {
            let (row, column) = name(centre).map(|_| place_of(centre))?;
            puzzle["grid"].get_mut(row as usize)?.get_mut(column as usize)?["c"] = colour(pen.fill).into();
            return Some(());
        }
        Figure::Shape { centre, size, rounded, angle } => {
            let item = json!({
                "cells": around(centre)?, "width": cells(size.0), "height": cells(size.1), "angle": angle,
                "baseC": colour(pen.fill), "outlineC": colour(pen.stroke), "fontC": "#000000",
            });
            (if rounded { "circle" } else { "rectangle" }, item)
        }
        Figure::Text { at, size, angle, ref text, .. } => {
            let size = (cells(size) * 64.0 - 4.0) / 32.0;
            (
                "text",
                json!({ "cells": around(at)?, "value": text, "fontC": colour(pen.fill), "size": size, "angle": angle }),
            )
        }
        Figure::Cage { ref cells, ref label, .. } if !pen.fill.is_visible() => (
            "cage",
            json!({ "cells": names(cells)?, "value": label, "outlineC": colour(pen.stroke), "fontC": "#000000" }),
        ),
        _ => return None,
    };
    push(&mut puzzle[key], item);
    Some(())
}
