//! An f-puzzles grid as SudokuPad would show it.

use serde_json::{Map, Value, json};

use super::board::{is_on, items, text};
use super::drawing::number;
use crate::engine::formats::fpuzzles::{default_region, labelled_cage};
use crate::engine::grid::extras::{MOST_COSMETICS, MOST_POINTS};

const GREY: &str = "#CFCFCF";
/// The colours that a cell may name by number.
const CELL_COLOURS: [&str; 11] = [
    "#a8a8a8a8",
    "#000",
    "#ffa0a0",
    "#ffdf61",
    "#feffaf",
    "#b0ffb0",
    "#61d060",
    "#d0d0ff",
    "#8180f0",
    "#ff08ff",
    "#ffd0d0",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keys {
    /// Only what the keys of rules do not say.
    Cosmetic,
    /// The rules too, as pictures.
    All,
}

/// SudokuPad's lists, by their keys.
#[derive(Default)]
struct Parts(Map<String, Value>);

pub(super) fn convert(puzzle: &Value, keys: Keys) -> Value {
    let mut parts = Parts::default();
    parts.read_cells(puzzle);
    if keys == Keys::All {
        puzzle.as_object().into_iter().flatten().for_each(|(key, list)| parts.picture_rule(key, list, puzzle));
    }
    let is_twin = |item: &Value| {
        ["fromConstraint", "isNewConstraint", "isLLConstraint"].iter().any(|&mark| !item[mark].is_null())
            || item["cells"].is_array() && labelled_cage(item).is_some()
    };
    for key in ["line", "rectangle", "circle", "text", "cage"] {
        items(&puzzle[key])
            .iter()
            .filter(|item| keys == Keys::All || !is_twin(item))
            .for_each(|item| parts.cosmetic(key, item));
    }
    // A label that is no sum is all that a killer cage's own drawing lacks.
    let is_label = |cage: &&Value| {
        keys == Keys::Cosmetic && number(&cage["value"]).is_none_or(|sum| sum < 0.0 || sum.fract() != 0.0)
    };
    for cage in items(&puzzle["killercage"]).iter().filter(is_label) {
        parts.add("cages", json!({ "cells": places(&cage["cells"]), "value": cage["value"], "outlineC": "none" }));
    }
    places(&puzzle["foglight"]).into_iter().for_each(|place| parts.add("foglight", json!(place)));
    places(&puzzle["fogofwar"]).into_iter().for_each(|place| parts.add_lamp(place));
    if items(&puzzle["negative"]).iter().any(|kind| kind == "foglight") {
        parts.0.entry("foglight").or_insert(json!([]));
    }
    let mut metadata = puzzle["metadata"].as_object().cloned().unwrap_or_default();
    let names = [("title", "title"), ("author", "author"), ("ruleset", "rules"), ("successMessage", "msgcorrect")];
    for (key, name) in names.into_iter().chain([("antiking", "antiking"), ("antiknight", "antiknight")]) {
        if is_on(&puzzle[key]) || !text(&puzzle[key]).trim().is_empty() {
            metadata.insert(name.into(), puzzle[key].clone());
        }
    }
    metadata.extend(solution(puzzle).map(|solution| ("solution".into(), solution.into())));
    parts.0.extend([("metadata".into(), metadata.into()), ("triggereffect".into(), puzzle["triggereffect"].clone())]);
    parts.0.into()
}

/// Under its own key, or as a value in every cell.
fn solution(puzzle: &Value) -> Option<String> {
    let cells = || items(&puzzle["grid"]).iter().flat_map(items);
    let values: Vec<String> = match &puzzle["solution"] {
        Value::String(written) => return Some(written.clone()),
        Value::Array(values) if !values.is_empty() => values.iter().map(text).collect(),
        _ if cells().all(|cell| is_on(&cell["given"])) => return None,
        _ => cells().map(|cell| number(&cell["value"]).map(|_| text(&cell["value"]))).collect::<Option<_>>()?,
    };
    Some(values.join(","))
}

/// `R3C7` as a row and a column from 0.
fn place(name: &Value) -> Option<[i32; 2]> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([i32::from(row.parse::<i8>().ok()?) - 1, i32::from(column.parse::<i8>().ok()?) - 1])
}

fn places(names: &Value) -> Vec<[i32; 2]> {
    items(names).iter().filter_map(place).collect()
}

fn centres(names: &Value) -> Vec<[f64; 2]> {
    places(names).into_iter().map(|place| place.map(|index| f64::from(index) + 0.5)).collect()
}

/// The middle of an item's `cell` or `cells`.
fn middle(item: &Value) -> [f64; 2] {
    let centres = [centres(&item["cells"]), centres(&json!([item["cell"]]))].concat();
    [0, 1].map(|axis| centres.iter().map(|centre| centre[axis]).sum::<f64>() / centres.len() as f64)
}

impl Parts {
    /// A list stops one past its limit, for which the puzzle is then refused.
    fn add(&mut self, key: &str, item: Value) {
        let most = if key == "foglight" { MOST_POINTS } else { MOST_COSMETICS };
        if let Value::Array(list) = self.0.entry(key).or_insert(json!([]))
            && list.len() <= most
        {
            list.push(item);
        }
    }

    fn add_lamp(&mut self, [row, column]: [i32; 2]) {
        (0..9).for_each(|at| self.add("foglight", json!([row + at / 3 - 1, column + at % 3 - 1])));
    }

    fn add_lines(&mut self, item: &Value, colour: &Value, thickness: f64) {
        for line in items(&item["lines"]) {
            self.add("lines", json!({ "wayPoints": centres(line), "color": colour, "thickness": thickness }));
        }
    }

    fn add_grey(&mut self, centre: [f64; 2], side: f64, rounded: bool) {
        let shape =
            json!({ "center": centre, "width": side, "height": side, "rounded": rounded, "backgroundColor": GREY });
        self.add("underlays", shape);
    }

    /// A white disc with a rim, and with `words` in it.
    fn add_disc(&mut self, centre: [f64; 2], [height, width]: [f64; 2], rim: &str, words: String) {
        let disc = json!({
            "center": centre, "width": width, "height": height, "rounded": true, "text": words, "fontSize": 14,
            "backgroundColor": "#FFFFFF", "borderColor": rim,
        });
        self.add("overlays", disc);
    }

    fn read_cells(&mut self, puzzle: &Value) {
        let rows = items(&puzzle["grid"]);
        let mut regions = std::collections::BTreeMap::<i64, Vec<[usize; 2]>>::new();
        for (row, cells) in rows.iter().enumerate() {
            let given =
                |cell: &Value| if is_on(&cell["given"]) { json!({ "value": cell["value"] }) } else { json!({}) };
            self.add("cells", items(cells).iter().map(given).collect());
            for (column, cell) in items(cells).iter().enumerate().take(rows.len()) {
                let usual = || Some(default_region(rows.len(), row * rows.len() + column) as f64);
                if let Some(region) = cell.get("region").map_or_else(usual, number).filter(|&region| region >= 0.0) {
                    regions.entry(region as i64).or_default().push([row, column]);
                }
                let colour = if cell["c"].is_null() { &cell["cArray"][0] } else { &cell["c"] };
                let numbered =
                    number(colour).filter(|&index| index > 0.0).and_then(|index| CELL_COLOURS.get(index as usize));
                if let Some(colour) = numbered.copied().or(colour.as_str()) {
                    let centre = [row as f64 + 0.5, column as f64 + 0.5];
                    self.add(
                        "underlays",
                        json!({ "center": centre, "width": 1, "height": 1, "backgroundColor": colour }),
                    );
                }
            }
        }
        regions.into_values().for_each(|cells| self.add("regions", json!(cells)));
    }

    fn cosmetic(&mut self, key: &str, item: &Value) {
        let (label, cells) = (text(&item["value"]), places(&item["cells"]));
        let is_words = label
            .split_once(':')
            .is_some_and(|(name, _)| name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_lowercase()));
        match key {
            "line" => self.add_lines(item, &item["outlineC"], 32.0 * number(&item["width"]).unwrap_or(0.25)),
            "cage" if label == "FOW" => cells.into_iter().for_each(|place| self.add_lamp(place)),
            "cage" if is_words => self.add("cages", json!({ "value": label })),
            "cage" => {
                let style = item["fromConstraint"].as_str().map(|rule| format!("fp{}", rule.replace(' ', "")));
                let (outline, font) = (&item["outlineC"], &item["fontC"]);
                self.add(
                    "cages",
                    json!({ "cells": cells, "value": label, "outlineC": outline, "fontC": font, "style": style }),
                );
            }
            "text" => {
                let (size, label) = (32.0 * number(&item["size"]).unwrap_or(1.0), label.replace(' ', "\u{A0}"));
                let (colour, angle) = (&item["fontC"], &item["angle"]);
                self.add(
                    "overlays",
                    json!({ "center": middle(item), "text": label, "fontSize": size, "color": colour, "angle": angle }),
                );
            }
            _ => {
                let shape = json!({
                    "center": middle(item), "width": item["width"], "height": item["height"], "angle": item["angle"],
                    "rounded": key == "circle", "backgroundColor": item["baseC"], "borderColor": item["outlineC"],
                    "borderSize": 1, "text": label, "textColor": item["fontC"],
                });
                self.add("overlays", shape);
            }
        }
    }

    fn picture_rule(&mut self, key: &str, list: &Value, puzzle: &Value) {
        let size = items(&puzzle["grid"]).len();
        if let Some(start) = [("diagonal-", 0), ("diagonal+", size)].iter().find(|entry| entry.0 == key && is_on(list))
        {
            self.add(
                "lines",
                json!({ "wayPoints": [[0, start.1], [size, size - start.1]], "color": "#34BBE6", "thickness": 2 }),
            );
        }
        for item in items(list).iter().filter(|item| item.is_object()) {
            let (centre, label) = (middle(item), text(&item["value"]));
            let lines: Vec<_> = items(&item["lines"]).iter().map(centres).filter(|line| line.len() > 1).collect();
            match key {
                "line" | "rectangle" | "circle" | "text" | "cage" | "triggereffect" => {}
                "killercage" => self.add("cages", json!({ "cells": places(&item["cells"]), "value": label })),
                "extraregion" => self.add("cages", json!({ "cells": places(&item["cells"]), "style": "extraregion" })),
                "odd" | "even" => self.add_grey(centre, 0.7, key == "odd"),
                "clone" => {
                    let cells = [centres(&item["cells"]), centres(&item["cloneCells"])].concat();
                    cells.into_iter().for_each(|centre| self.add_grey(centre, 1.0, false));
                }
                "minimum" | "maximum" => self.picture_extreme(centre, key == "maximum"),
                "difference" => self.add_disc(centre, [0.3; 2], "#000000", label),
                "ratio" => {
                    let dot = json!({
                        "center": centre, "width": 0.3, "height": 0.3, "rounded": true, "backgroundColor": "#000000",
                        "text": label, "fontSize": 14, "textColor": "#FFFFFF",
                    });
                    self.add("overlays", dot);
                }
                "quadruple" => {
                    let rows: Vec<_> =
                        items(&item["values"]).chunks(2).map(|row| text(&row.into()).replace('\n', " ")).collect();
                    self.add_disc(centre, [0.7; 2], "#000000", rows.join("\n"));
                }
                "thermometer" => {
                    self.add_lines(item, &GREY.into(), 21.0);
                    lines.iter().for_each(|line| self.add_grey(line[0], 0.85, true));
                }
                "betweenline" => {
                    self.add_lines(item, &GREY.into(), 4.0);
                    let ends = lines.iter().flat_map(|line| [line[0], line[line.len() - 1]]);
                    ends.for_each(|end| self.add_disc(end, [0.8; 2], GREY, String::new()));
                }
                "arrow" => {
                    for line in lines {
                        self.add(
                            "arrows",
                            json!({ "wayPoints": line, "color": "#a1a1a1", "thickness": 5, "headLength": 0.3 }),
                        );
                    }
                    let reach = |axis: usize| {
                        centres(&item["cells"]).iter().map(|at| at[axis] - centre[axis]).fold(0.0, f64::max)
                    };
                    self.add_disc(centre, [0, 1].map(|axis| 0.83 + 2.0 * reach(axis)), "#a1a1a1", String::new());
                }
                "palindrome" => self.add_lines(item, &GREY.into(), 16.0),
                // The userscripts' lines have twins among the cosmetics.
                _ if !lines.is_empty() && items(&puzzle["line"]).is_empty() => self.add_lines(item, &GREY.into(), 10.0),
                _ => self.picture_clue(centre, label, item["direction"].as_str()),
            }
        }
    }

    /// A number or a letter, with a small arrow if it has a `direction` such as `DR`.
    fn picture_clue(&mut self, centre: [f64; 2], label: String, direction: Option<&str>) {
        if let Some(direction) = direction {
            let heading =
                [direction.contains('D'), direction.contains('R')].map(|forward| if forward { 1.0 } else { -1.0 });
            let points = [0.3, 0.48].map(|reach| [0, 1].map(|axis| centre[axis] + reach * heading[axis]));
            self.add("arrows", json!({ "wayPoints": points, "color": "#000000", "thickness": 2 }));
        }
        self.add("overlays", json!({ "center": centre, "text": label, "fontSize": 24 }));
    }

    /// A grey cell with a small arrowhead at each side.
    fn picture_extreme(&mut self, [y, x]: [f64; 2], outwards: bool) {
        self.add_grey([y, x], 1.0, false);
        let (base, tip) = if outwards { (0.38, 0.45) } else { (0.45, 0.38) };
        for (down, right) in [(-1.0, 0.0), (0.0, 1.0), (1.0, 0.0), (0.0, -1.0)] {
            let point = |out: f64, side: f64| [y + down * out + right * side, x + right * out + down * side];
            let points = [point(base, 0.1), point(tip, 0.0), point(base, -0.1)];
            self.add("lines", json!({ "wayPoints": points, "color": "#000000", "thickness": 2 }));
        }
    }
}
