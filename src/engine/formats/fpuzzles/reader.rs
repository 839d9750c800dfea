//! Reads the rules of an f-puzzles grid, and accounts for every key in it. `sudokupad` reads its drawings and fog.

use serde_json::Value;

use super::{clues, diagonals, ruleset, shapes, shown_ratios};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::formats::excerpt;
use crate::engine::formats::killer::groups;
use crate::engine::formats::parsed::{ParsedGrid, check_clue_count};
use crate::engine::grid::Cell;
use crate::engine::grid::descriptors::globals::GLOBALS;
use crate::engine::grid::spec::{Blocks, DiagonalPattern, GroupPattern, Rule};
use crate::engine::text::Text;

const NOT_RULES: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "line",
    "circle",
    "rectangle",
    "text",
    "cage",
    "foglight",
    "fogofwar",
    "triggereffect",
];

pub fn read(puzzle: &Value) -> Result<ParsedGrid> {
    let (Some(keys), Some(size)) = (puzzle.as_object(), clues::number(&puzzle["size"]).and_then(|n| n.try_into().ok()))
    else {
        refuse!("fpuzzles-not-a-grid");
    };
    let mut parsed = ParsedGrid::blank(size)?;
    if !has_grid(puzzle) {
        refuse!("fpuzzles-grid-size", size);
    }
    read_cells(&puzzle["grid"], &mut parsed)?;
    let (mut unsupported, mut texts) = (Vec::new(), Vec::new());
    for (key, value) in keys.iter().filter(|(key, value)| is_set(value) && !NOT_RULES.contains(&key.as_str())) {
        if !read_rule(key, value, &mut parsed)? {
            let is_negative = key == "negative";
            let key = excerpt(key);
            match value.as_str() {
                Some(_) => texts.push(msg!("import-quoted", text = key)),
                None if is_negative => unsupported.push(msg!("fpuzzles-negative-rule", key)),
                None => unsupported.push(msg!("fpuzzles-unknown-rule", key)),
            }
        }
    }
    if puzzle["cage"].as_array().is_some_and(|cages| cages.iter().any(|cage| shapes::labelled_cage(cage).is_some())) {
        read_rule("cage", &puzzle["cage"], &mut parsed)?;
    }
    if !unsupported.is_empty() {
        refuse!("fpuzzles-unsupported", rules = some_of(unsupported));
    }
    if !texts.is_empty() {
        parsed.warnings.push(msg!("fpuzzles-text-left-out", keys = some_of(texts)).into());
    }
    read_metadata_rules(&puzzle["metadata"], &mut parsed)?;
    // The negative rule bans whatever ratios the dots show.
    if let Some(at) = parsed.spec.rules.iter().position(|rule| *rule == Rule::NoUnmarkedDoubles) {
        let ban = |factor| if factor == 2 { Rule::NoUnmarkedDoubles } else { Rule::NoUnmarkedRatio(factor) };
        let bans = shown_ratios(&parsed.spec).into_iter().map(ban);
        parsed.spec.rules.retain(|rule| *rule != Rule::NoUnmarkedDoubles);
        parsed.spec.rules.splice(at..at, bans);
    }
    match diagonals(size).map(|(key, cells)| is_set(&puzzle[key]).then_some(Rule::ExtraDiagonal(cells))) {
        [Some(_), Some(_)] => parsed.spec.rules.insert(0, Rule::Diagonals(DiagonalPattern::Main)),
        either => parsed.spec.rules.extend(either.into_iter().flatten()),
    }
    (parsed.spec.title, parsed.spec.author) = (words(puzzle, "title", "title"), words(puzzle, "author", "author"));
    parsed.spec.note = ruleset::setters_part(&words(puzzle, "ruleset", "rules"), &parsed.spec, puzzle);
    Ok(parsed)
}

fn some_of(mut names: Vec<Text>) -> Text {
    const MOST_NAMED: usize = 30;
    if names.len() > MOST_NAMED {
        let more = names.split_off(MOST_NAMED).len();
        names.push(msg!("import-list-more", count = more));
    }
    Text::all(names)
}

/// SudokuPad also takes words from `metadata`, and from a cage whose value reads `name: text`.
fn words(puzzle: &Value, key: &str, name: &str) -> String {
    let cages = puzzle["cage"].as_array().into_iter().flatten();
    let in_cages = cages.filter_map(|cage| cage["value"].as_str()?.strip_prefix(name)?.strip_prefix(':'));
    let metadata = &puzzle["metadata"][name];
    let in_metadata = metadata.as_array().into_iter().flatten().chain([metadata]).filter_map(Value::as_str);
    let places: [Vec<&str>; 3] =
        [puzzle[key].as_str().into_iter().collect(), in_metadata.collect(), in_cages.collect()];
    places.iter().map(|parts| parts.join("\n").trim().to_string()).find(|words| !words.is_empty()).unwrap_or_default()
}

fn read_metadata_rules(metadata: &Value, parsed: &mut ParsedGrid) -> Result<()> {
    if is_set(&metadata["norowcol"]) {
        refuse!("fpuzzles-no-rows");
    }
    for key in ["antiking", "antiknight"].into_iter().filter(|&key| is_set(&metadata[key])) {
        if let Some(rule) = global(key, None).filter(|rule| !parsed.spec.rules.contains(rule)) {
            parsed.spec.rules.push(rule);
        }
    }
    Ok(())
}

/// Whether it has as many rows and columns as it says.
pub fn has_grid(puzzle: &Value) -> bool {
    let is_full = |list: &Value| list.as_array().map(|items| items.len() as i64) == clues::number(&puzzle["size"]);
    is_full(&puzzle["grid"]) && puzzle["grid"].as_array().is_some_and(|rows| rows.iter().all(is_full))
}

fn is_set(value: &Value) -> bool {
    !value.is_null() && value.as_bool() != Some(false) && value.as_array().is_none_or(|items| !items.is_empty())
}

/// Whether the key is a rule that the engine has.
fn read_rule(key: &str, value: &Value, parsed: &mut ParsedGrid) -> Result<bool> {
    let spec = &mut parsed.spec;
    match key {
        "diagonal+" | "diagonal-" => {}
        "disjointgroups" if matches!(spec.blocks, Blocks::Rectangles { .. }) => {
            spec.rules.push(Rule::Groups(GroupPattern::Disjoint));
        }
        "disjointgroups" => {
            let Blocks::Jigsaw(pieces) = &spec.blocks else { return Ok(false) };
            let group = |place: usize| pieces.iter().filter_map(|piece| piece.get(place).copied()).collect();
            spec.rules.extend((0..spec.size).map(group).map(Rule::ExtraGroup));
        }
        "negative" => {
            let Some(kinds) = value.as_array() else { return Ok(false) };
            for kind in kinds.iter().filter(|&kind| kind != "foglight") {
                let Some(rule) = global(key, kind.as_str()) else { return Ok(false) };
                spec.rules.push(rule);
            }
        }
        _ if clues::has_key(key) || shapes::type_of(key).is_some() => {
            let damaged = |place: usize| Error::new(msg!("fpuzzles-bad-item", place, key));
            for (index, clue) in value.as_array().ok_or_else(|| damaged(1))?.iter().enumerate() {
                // Each clue is compared with those before it, so the limit cannot wait until the end.
                check_clue_count(parsed.spec.rules.len().max(index))?;
                let read = match shapes::type_of(key) {
                    Some(kind) => shapes::read(kind, clue, &mut parsed.spec),
                    None => clues::read(key, clue, parsed),
                };
                read.ok_or_else(|| damaged(index + 1))?;
            }
        }
        _ => {
            let Some(rule) = global(key, None) else { return Ok(false) };
            spec.rules.push(rule);
        }
    }
    Ok(true)
}

fn global(key: &str, item: Option<&str>) -> Option<Rule> {
    GLOBALS.iter().find(|global| global.fpuzzles == Some((key, item))).map(|global| global.rule.clone())
}

fn read_cells(rows: &Value, parsed: &mut ParsedGrid) -> Result<()> {
    let size = parsed.spec.size;
    let mut regions = Vec::new();
    for cell in 0..size * size {
        let written = &rows[cell / size][cell % size];
        let fault =
            |key: &str| Error::new(msg!("fpuzzles-bad-cell", key, row = cell / size + 1, column = cell % size + 1));
        let whole =
            |value: &Value, key| clues::number(value).and_then(|n| i32::try_from(n).ok()).ok_or_else(|| fault(key));
        if is_set(&written["given"]) && !written["value"].is_null() {
            parsed.spec.givens[cell] = Some(whole(&written["value"], "value")?);
        }
        if let Some(marks) = written["givenPencilMarks"].as_array().filter(|marks| !marks.is_empty()) {
            let values = marks.iter().map(|mark| whole(mark, "givenPencilMarks")).collect::<Result<_>>()?;
            clues::add_domain(&mut parsed.spec, cell, values);
        }
        regions.push(match written.get("region") {
            None => default_region(size, cell),
            Some(Value::Null) => NO_REGION,
            Some(region) if clues::number(region) == Some(-1) => NO_REGION,
            Some(region) => usize::try_from(whole(region, "region")?).map_err(|_| fault("region"))?,
        });
    }
    parsed.spec.blocks = blocks(size, &regions);
    let cells = || (0..size * size).map(|cell| &rows[cell / size][cell % size]);
    let has =
        |cell: &Value, keys: &[&str]| keys.iter().any(|&key| is_set(&cell[key]) && cell[key] != "" && cell[key] != 0);
    let left_out = [
        // They are the setter's solution, or a part of it.
        (cells().any(|cell| has(cell, &["value"]) && !is_set(&cell["given"])), msg!("fpuzzles-digits-left-out")),
        (cells().any(|cell| has(cell, &["centerPencilMarks", "cornerPencilMarks"])), msg!("fpuzzles-marks-left-out")),
    ];
    parsed.warnings.extend(left_out.into_iter().filter(|(is_there, _)| *is_there).map(|(_, warning)| warning.into()));
    Ok(())
}

pub const NO_REGION: usize = usize::MAX;

/// A prime size has its rows for boxes.
pub fn default_region(size: usize, cell: Cell) -> usize {
    let rows = if let Blocks::Rectangles { rows, .. } = Blocks::usual(size) { rows } else { 1 };
    box_of(size, rows, cell)
}

fn box_of(size: usize, rows: usize, cell: Cell) -> usize {
    cell / size / rows * rows + cell % size / (size / rows)
}

pub fn blocks(size: usize, regions: &[usize]) -> Blocks {
    let mut pieces = groups(regions);
    pieces.retain(|piece| regions[piece[0]] != NO_REGION);
    let boxes = |rows: usize| groups(&(0..size * size).map(|cell| box_of(size, rows, cell)).collect::<Vec<_>>());
    match (1..=size).find(|&rows| size.is_multiple_of(rows) && boxes(rows) == pieces) {
        Some(rows) if rows > 1 && rows < size => Blocks::Rectangles { rows, columns: size / rows },
        None if !pieces.is_empty() => Blocks::Jigsaw(pieces),
        _ => Blocks::None,
    }
}
