//! A SudokuPad link that shows every rule: f-puzzles' form where that can say it all, and else SudokuPad's own.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::drawing;
use super::settle::STEPS;
use crate::engine::budget::Budget;
use crate::engine::error::{Result, refuse};
use crate::engine::formats::{fpuzzles, lz};
use crate::engine::game::Solutions;
use crate::engine::grid::cosmetics::{Anchor, CELL, Cosmetic, Depth, Figure, Pen, Point, Rgba, centre_of, place_of};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Cell, Grid, HouseKind, search};

const HOME: &str = "https://sudokupad.app/";
/// SudokuPad's pixels in a hundredth of a cell.
const SCALE: f64 = 0.64;

/// A path or a text as the app has drawn it, with a cell 100 across. The stylesheet alone knows how a rule's marks
/// look, so the page reads that back from a board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traced {
    /// Whether it lies over the grid's lines.
    pub is_over: bool,
    /// Empty for a path.
    pub text: String,
    /// SVG's attributes, and its style properties as the browser has computed them.
    pub properties: Vec<(String, String)>,
}

/// `marks` are those of the rules, and `rules` is all that a solver is told.
pub fn link(spec: &GridSpec, marks: &[Traced], rules: &str, budget: &mut Budget) -> Result<String> {
    if spec.layout.shows_one_board_at_a_time() {
        refuse!("export-sudokupad-layout", layout = spec.layout.name());
    }
    let mut grid = Grid::new(spec.clone())?;
    if !spec.extras.unread_rules
        && let Solutions::Unique(solution) = budget.within(STEPS, |budget| search::solve(&grid, grid.givens(), budget))
    {
        let mut spec = spec.clone();
        spec.extras.solution = solution;
        grid = Grid::new(spec)?;
    }
    // f-puzzles has only a few kinds of drawing, and SudokuPad shows its values from 10 up in another way.
    let is_plain = spec.extras.cosmetics.is_empty() && spec.size < 10;
    Ok(match fpuzzles::write(&grid).ok().filter(|_| is_plain) {
        Some(json) => format!("{HOME}fpuz{}", lz::compress(&json)),
        None => format!("{HOME}scl{}", lz::compress(&object(&grid, marks, rules).to_string())),
    })
}

fn object(grid: &Grid, marks: &[Traced], rules: &str) -> Value {
    let (spec, symbols, width) = (grid.spec(), grid.symbols(), grid.width());
    let places = |cells: &[Cell]| cells.iter().map(|cell| [cell / width, cell % width]).collect::<Vec<_>>();
    let names = |cells: &[Cell]| cells.iter().map(|&cell| grid.position_name(cell)).collect::<String>();
    let given =
        |given: &Option<u8>| given.map_or(json!({}), |symbol| json!({ "value": symbols.label(symbol).to_lowercase() }));
    let regions = grid.houses().iter().filter(|house| house.kind == HouseKind::Block);
    let has_usual_lines = spec.layout == Layout::Single && spec.extras.canvas.is_none() && !symbols.has_repeats();
    let mut puzzle = json!({
        "cells": grid.givens().chunks(width).map(|row| row.iter().map(given).collect::<Value>()).collect::<Value>(),
        "regions": regions.filter(|_| !symbols.has_repeats()).map(|house| places(&house.cells)).collect::<Vec<_>>(),
        "metadata": { "title": spec.title, "author": spec.author, "rules": rules, "norowcol": !has_usual_lines },
    });
    if let Some(solution) = grid.stored_solution() {
        let letter = |entry: &Option<u8>| match entry.map(|symbol| symbols.label(symbol).to_lowercase()) {
            Some(label) if label.len() > 1 => "?".into(),
            label => label.unwrap_or(".".into()),
        };
        puzzle["metadata"]["solution"] = solution.iter().map(letter).collect::<String>().into();
    }
    if !spec.extras.congratulation.is_empty() {
        puzzle["metadata"]["msgcorrect"] = spec.extras.congratulation.as_str().into();
    }
    if let Some(fog) = &spec.extras.fog {
        puzzle["foglight"] = json!(places(&fog.lights));
        for trigger in &fog.triggers {
            let (cause, effect) = (names(&trigger.cells), names(&trigger.clears));
            let link = json!({ "trigger": { "type": "cellvalue", "cell": cause }, "effect": { "type": "foglight", "cells": effect } });
            fpuzzles::push(&mut puzzle["triggereffect"], link);
        }
    }
    // SudokuPad rules the whole canvas, so a layout's holes are painted out.
    let holes = (0..grid.area()).filter(|&cell| !grid.has_cell(cell)).map(|cell| {
        let centre = centre_of((cell / width) as i32, (cell % width) as i32);
        let figure = Figure::Shape { centre, size: (CELL + 2, CELL + 2), rounded: false, angle: 0 };
        Cosmetic::new(Pen::filling(Depth::Frame, Rgba::WHITE), figure)
    });
    let mut drawn: Vec<Cosmetic> = spec.extras.cosmetics.iter().cloned().chain(holes).collect();
    drawn.extend(marks.iter().filter_map(Traced::cosmetic).filter(Cosmetic::is_visible));
    drawn.iter().flat_map(parts).for_each(|(key, part)| fpuzzles::push(&mut puzzle[key], part));
    puzzle
}

impl Traced {
    fn get(&self, name: &str) -> &str {
        self.properties.iter().find(|property| property.0 == name).map_or("", |property| &property.1)
    }

    fn numbers(&self, name: &str) -> Vec<f64> {
        let words = self.get(name).split(|letter: char| !letter.is_ascii_digit() && !".-".contains(letter));
        words.filter_map(|word| word.parse().ok()).collect()
    }

    fn length(&self, name: &str, scale: f64) -> i32 {
        self.numbers(name).first().map_or(0, |length| drawing::whole(length * scale))
    }

    /// Browsers give `rgb(…)`, `rgba(…)`, or for a mixture `color(srgb …)` with shares of 1.
    fn colour(&self, name: &str) -> Rgba {
        let [red, green, blue, ref rest @ ..] = self.numbers(name)[..] else { return Rgba::NONE };
        let scale = if self.get(name).starts_with("color(") { 255.0 } else { 1.0 };
        let opacity = rest.iter().chain(&self.numbers(&format!("{name}-opacity"))).product::<f64>();
        Rgba(u32::from_be_bytes(
            [red * scale, green * scale, blue * scale, opacity * 255.0].map(|part| part.round() as u8),
        ))
    }

    fn cosmetic(&self) -> Option<Cosmetic> {
        let dashes = self.numbers("stroke-dasharray");
        let pen = Pen {
            depth: if self.is_over { Depth::Over } else { Depth::Under },
            fill: self.colour("fill"),
            stroke: self.colour("stroke"),
            width: self.length("stroke-width", 10.0),
            dashes: dashes
                .first()
                .zip(dashes.last())
                .map_or((0, 0), |(dash, gap)| (dash.round() as i32, gap.round() as i32)),
            sharp: self.get("stroke-linecap") != "round",
        };
        if self.text.is_empty() {
            let runs = drawing::path(self.get("d"), 1.0);
            return (!runs.is_empty()).then(|| Cosmetic::new(pen, Figure::Lines(runs)));
        }
        let size = self.length("font-size", 1.0);
        let lift = if self.get("dominant-baseline") == "central" { 0 } else { size / 3 };
        let anchor = match self.get("text-anchor") {
            "middle" => Anchor::Middle,
            "end" => Anchor::End,
            _ => Anchor::Start,
        };
        let at = (self.length("x", 1.0), self.length("y", 1.0) - lift);
        Some(Cosmetic::new(pen, Figure::Text { at, size, angle: 0, anchor, text: self.text.clone() }))
    }
}

/// The items that draw a cosmetic, each with the key of its list.
fn parts(Cosmetic { pen, figure, .. }: &Cosmetic) -> Vec<(&'static str, Value)> {
    let colour = |colour: Rgba| if colour.is_visible() { format!("#{:08x}", colour.0) } else { "none".into() };
    let cells = |length: i32| f64::from(length) / f64::from(CELL);
    let pixels = |length: i32| (f64::from(length) * SCALE * 10.0).round() / 10.0;
    let point = |&(x, y): &Point| [cells(y), cells(x)];
    let (fill, stroke, thickness) = (colour(pen.fill), colour(pen.stroke), (pixels(pen.width) * 10.0).round() / 100.0);
    let target = ["arrows", "cell-grids", "overlay"][pen.depth as usize];
    let stroked = |mut line: Value| {
        (line["color"], line["thickness"], line["target"]) = (json!(stroke), json!(thickness), json!(target));
        if pen.dashes.1 > 0 {
            line["stroke-dasharray"] = format!("{},{}", pixels(pen.dashes.0), pixels(pen.dashes.1)).into();
        }
        if pen.sharp {
            (line["stroke-linecap"], line["stroke-linejoin"]) = (json!("butt"), json!("miter"));
        }
        line
    };
    let way_points = |points: &[Point]| json!({ "wayPoints": points.iter().map(point).collect::<Vec<_>>() });
    // SudokuPad draws lines before shapes, so a shape that must lie under them goes a layer lower.
    let (list, layer) = if pen.depth == Depth::Under { ("underlays", "underlay") } else { ("overlays", target) };
    match *figure {
        Figure::Lines(ref runs) if runs.len() == 1 && !pen.fill.is_visible() => {
            vec![("lines", stroked(way_points(&runs[0])))]
        }
        Figure::Lines(ref runs) => {
            let run = |run: &Vec<Point>| {
                format!(
                    "M{}",
                    run.iter().map(|&(x, y)| format!("{} {}", pixels(x), pixels(y))).collect::<Vec<_>>().join("L")
                )
            };
            vec![("lines", stroked(json!({ "d": runs.iter().map(run).collect::<String>(), "fill": fill })))]
        }
        Figure::Arrow { ref points, head } => {
            let mut arrow = stroked(way_points(points));
            arrow["headLength"] = cells(head).into();
            vec![("arrows", arrow)]
        }
        Figure::Shape { centre, size, rounded, angle } => {
            let shape = json!({
                "center": point(&centre), "width": cells(size.0), "height": cells(size.1), "rounded": rounded,
                "angle": angle, "backgroundColor": fill, "borderColor": stroke, "thickness": thickness, "target": layer,
            });
            vec![(list, shape)]
        }
        Figure::Text { at, size, angle, anchor, ref text } => {
            let (anchor, size) = (["middle", "start", "end"][anchor as usize], pixels(size) - 4.0);
            let text = json!({
                "center": point(&at), "width": 0, "height": 0, "text": text, "fontSize": size, "angle": angle,
                "color": fill, "stroke": stroke, "textAnchor": anchor, "target": target,
            });
            vec![("overlays", text)]
        }
        Figure::Cage { ref cells, inset, ref label } => {
            let places: Vec<_> = cells.iter().copied().map(place_of).collect();
            let style = match (inset, pen.fill.is_visible()) {
                (0, _) => "box",
                (_, true) => "extraregion",
                (_, false) => "killer",
            };
            vec![(
                "cages",
                json!({ "cells": places, "value": label, "outlineC": stroke, "style": style, "unique": false }),
            )]
        }
    }
}
