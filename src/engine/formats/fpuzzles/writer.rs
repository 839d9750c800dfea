//! Writes a grid as f-puzzles JSON, where that can say the same thing.

use serde_json::Value;

use super::reader::{default_region, read};
use super::{diagonals, ruleset, shapes, shown_ratios};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::formats::export::{add_once, rule_name, unusual_shape};
use crate::engine::grid::descriptors::Form;
use crate::engine::grid::spec::{Blocks, CageClue, GridSpec, GroupPattern, PairKind, Repeats, Rule};
use crate::engine::grid::{Cell, Grid, HouseKind};
use crate::engine::text::Text;

const LARGEST_SIZE: usize = 16;

struct Writer<'a> {
    grid: &'a Grid,
    /// Each key with its JSON items, or with none if it is a switch.
    keys: Vec<(&'static str, Vec<String>)>,
}

pub fn write(grid: &Grid) -> Result<String> {
    if grid.extras().is_empty() {
        return write_rules(grid);
    }
    // In play, a grid may enforce fewer rules than it has.
    let whole = Grid::new(grid.spec().clone())?;
    let mut puzzle = serde_json::from_str(&write_rules(&whole)?).map_err(|error| Error::new(error.to_string()))?;
    super::extras::add(&mut puzzle, &whole)?;
    Ok(puzzle.to_string())
}

fn write_rules(grid: &Grid) -> Result<String> {
    let spec = grid.spec();
    let mut writer = Writer { grid, keys: Vec::new() };
    let mut missing = unusual_shape(spec);
    if spec.size > LARGEST_SIZE {
        missing.push(msg!("export-lacks-large-grid", size = LARGEST_SIZE));
    }
    for rule in &spec.rules {
        if writer.rule(rule).is_none() {
            add_once(&mut missing, rule_name(rule));
        }
    }
    writer.show_domains();
    if !missing.is_empty() {
        refuse!("export-fpuzzles-lacks", rules = Text::either(missing));
    }
    let mut fields = vec![format!("\"size\":{}", spec.size)];
    for (key, words) in [("title", &spec.title), ("author", &spec.author)] {
        fields.extend((!words.is_empty()).then(|| format!("\"{key}\":{}", Value::from(words.as_str()))));
    }
    let row = |cells: &[Cell]| array(&cells.iter().map(|&cell| writer.cell(cell)).collect::<Vec<_>>());
    fields.push(format!("\"grid\":{}", array(&grid.cells().chunks(spec.size).map(row).collect::<Vec<_>>())));
    for (key, items) in &writer.keys {
        fields.push(format!("\"{key}\":{}", if items.is_empty() { "true".to_string() } else { array(items) }));
    }
    let fields = fields.join(",");
    let written: Value =
        serde_json::from_str(&format!("{{{fields}}}")).map_err(|error| Error::new(error.to_string()))?;
    let rules = format!("{}\n\n{}", ruleset::describe(&read(&written)?.spec, &written)?, spec.note);
    Ok(format!("{{{fields},\"ruleset\":{}}}", Value::from(rules.trim_end())))
}

fn bans_a_ratio(rule: &Rule) -> bool {
    matches!(rule, Rule::NoUnmarkedDoubles | Rule::NoUnmarkedRatio(_))
}

fn array(items: &[String]) -> String {
    format!("[{}]", items.join(","))
}

impl Writer<'_> {
    fn add(&mut self, key: &'static str, item: Option<String>) {
        match self.keys.iter_mut().find(|entry| entry.0 == key) {
            Some(entry) => entry.1.extend(item),
            None => self.keys.push((key, item.into_iter().collect())),
        }
    }

    fn name(&self, cell: Cell) -> String {
        format!("\"R{}C{}\"", cell / self.grid.width() + 1, cell % self.grid.width() + 1)
    }

    fn names(&self, cells: &[Cell]) -> String {
        array(&cells.iter().map(|&cell| self.name(cell)).collect::<Vec<_>>())
    }

    fn add_cells(&mut self, key: &'static str, cells: &[Cell], value: Option<String>) {
        let value = value.map(|value| format!(",\"value\":\"{value}\"")).unwrap_or_default();
        self.add(key, Some(format!("{{\"cells\":{}{value}}}", self.names(cells))));
    }

    fn add_line(&mut self, key: &'static str, cells: &[Cell]) {
        self.add(key, Some(format!("{{\"lines\":[{}]}}", self.names(cells))));
    }

    fn add_group(&mut self, cells: &[Cell]) {
        let is_same = |line: &[Cell]| line.len() == cells.len() && line.iter().all(|cell| cells.contains(cell));
        match diagonals(self.grid.size()).into_iter().find(|(_, line)| is_same(line)) {
            Some((key, _)) => self.add(key, None),
            None => self.add_cells("extraregion", cells, None),
        }
    }

    /// "odd" or "even", if the values are exactly those.
    fn parity(&self, values: &[i32]) -> Option<&'static str> {
        let is_exactly =
            |rest| self.grid.spec().values.iter().all(|value| values.contains(value) == (value % 2 == rest));
        [(1, "odd"), (0, "even")].into_iter().find(|entry| is_exactly(entry.0)).map(|entry| entry.1)
    }

    /// `None` if f-puzzles has no way to say it.
    fn rule(&mut self, rule: &Rule) -> Option<()> {
        let (grid, spec) = (self.grid, self.grid.spec());
        match rule {
            Rule::Groups(GroupPattern::Disjoint) if spec.blocks == Blocks::usual(spec.size) => {
                self.add("disjointgroups", None);
            }
            Rule::Diagonals(_) | Rule::Groups(_) => {
                let alone = Grid::new(GridSpec { rules: vec![rule.clone()], ..spec.clone() }).ok()?;
                let extra =
                    alone.houses().iter().filter(|house| matches!(house.kind, HouseKind::Diagonal | HouseKind::Group));
                extra.for_each(|house| self.add_group(&house.cells));
            }
            Rule::ExtraDiagonal(cells) | Rule::ExtraGroup(cells) => self.add_group(cells),
            Rule::NoUnmarkedDoubles | Rule::NoUnmarkedRatio(_) => {
                let banned = |rule: &Rule| match *rule {
                    Rule::NoUnmarkedDoubles => Some(2),
                    Rule::NoUnmarkedRatio(factor) => Some(factor),
                    _ => None,
                };
                if shown_ratios(spec) != spec.rules.iter().filter_map(banned).collect() {
                    return None;
                } else if spec.rules.iter().find_map(banned) == banned(rule) {
                    self.add("negative", Some("\"ratio\"".into()));
                }
            }
            Rule::Pair(PairKind::Greater, first, second) => self.add_line("thermometer", &[*second, *first]),
            // As a dot it would lift the ban on ratios.
            Rule::Pair(PairKind::Bar, ..) if spec.rules.iter().any(bans_a_ratio) => return None,
            Rule::Pair(kind, first, second) => {
                let (key, letter) = kind.mark().fpuzzles?;
                let value = letter.map(String::from).or(kind.shown().map(|number| number.to_string()));
                self.add_cells(key, &[*first, *second], value);
            }
            Rule::Domain { cells, values } => {
                // An empty list of pencil marks would allow every value.
                if cells.iter().any(|&cell| grid.domain(cell).is_empty()) {
                    return None;
                }
                // Other domains are written in their cells.
                if let Some(key) = self.parity(values) {
                    cells.iter().for_each(|&cell| self.add(key, Some(format!("{{\"cell\":{}}}", self.name(cell)))));
                }
            }
            Rule::Cage(cage) => {
                let see =
                    |cell: &Cell| cage.cells.iter().all(|other| other == cell || grid.peers(*cell).contains(other));
                if cage.repeats == Repeats::Must || cage.repeats == Repeats::May && !cage.cells.iter().all(see) {
                    return None;
                }
                match cage.clue {
                    CageClue::None => self.add_cells("killercage", &cage.cells, None),
                    // A sum of 0 is read as none.
                    CageClue::Sum(sum @ 1..) | CageClue::Given(sum @ 1..) => {
                        self.add_cells("killercage", &cage.cells, Some(sum.to_string()));
                    }
                    _ => return None,
                }
            }
            Rule::Clue(clue) => {
                shapes::write(clue, grid.width())?
                    .into_iter()
                    .for_each(|(key, item)| self.add(key, Some(item.to_string())));
            }
            _ => {
                let Form::Global(global) = rule.form() else { return None };
                let (key, item) = global.fpuzzles?;
                self.add(key, item.map(|item| format!("\"{item}\"")));
            }
        }
        Some(())
    }

    /// The values that a cell may hold, unless a mark for odd or even says it all.
    fn pencilled(&self, cell: Cell) -> Option<Vec<String>> {
        let grid = self.grid;
        let is_pencilled = |rule: &Rule| matches!(rule, Rule::Domain { cells, values } if cells.contains(&cell) && self.parity(values).is_none());
        let values = grid.domain(cell).iter().map(|symbol| grid.symbols().value(symbol).to_string());
        grid.spec().rules.iter().any(is_pencilled).then(|| values.collect())
    }

    /// SudokuPad does not show given pencil marks, so they are written as text too.
    fn show_domains(&mut self) {
        let grid = self.grid;
        for &cell in grid.cells().iter().filter(|&&cell| grid.givens()[cell].is_none()) {
            if let Some(values) = self.pencilled(cell) {
                let (name, text) = (self.name(cell), values.join(if grid.size() > 9 { " " } else { "" }));
                let style = r##""fontC":"#777777","size":0.25,"fromConstraint":"Pencil marks""##;
                self.add("text", Some(format!("{{\"cells\":[{name}],\"value\":\"{text}\",{style}}}")));
            }
        }
    }

    fn cell(&self, cell: Cell) -> String {
        let (grid, spec) = (self.grid, self.grid.spec());
        let mut fields = Vec::new();
        fields.extend(spec.givens[cell].map(|value| format!("\"value\":{value},\"given\":true")));
        let mut houses = grid.houses_of(cell).iter().map(|&house| &grid.houses()[house]);
        match houses.find(|house| house.kind == HouseKind::Block).map(|house| house.number) {
            _ if spec.blocks == Blocks::usual(spec.size) => {}
            Some(region) if region == default_region(spec.size, cell) => {}
            Some(region) => fields.push(format!("\"region\":{region}")),
            None => fields.push("\"region\":null".into()),
        }
        if let Some(values) = self.pencilled(cell) {
            fields.push(format!("\"givenPencilMarks\":{}", array(&values)));
        }
        format!("{{{}}}", fields.join(","))
    }
}
