//! SudokuPad's object, read into plain fields. Nothing here decides what the puzzle means.

use serde_json::Value;

use super::drawing::{self, number, plain};
use crate::engine::error::{Result, refuse};
use crate::engine::formats::warning::Warning;
use crate::engine::formats::words;
use crate::engine::grid::cosmetics::{Cosmetic, Depth, Pen, Rgba, centre_of};
use crate::engine::grid::extras::{Extras, Fog, MOST_COSMETICS, MOST_POINTS, Trigger, check_canvas};
use crate::engine::grid::spec::{Leaper, Rule};
use crate::engine::grid::{Cell, in_reading_order};

/// What a stored solution says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Value(i32),
    Blank,
    Unstated,
}

impl Answer {
    pub fn value(self) -> Option<i32> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }
}

pub(super) struct Board {
    pub rows: usize,
    pub columns: usize,
    pub givens: Vec<Option<i32>>,
    pub regions: Vec<Vec<Cell>>,
    /// One for each cell, or none.
    pub solution: Vec<Answer>,
    pub title: String,
    pub author: String,
    pub rules: String,
    /// Anti-king and anti-knight, where the data states them.
    pub stated: Vec<Rule>,
    pub lets_rows_repeat: bool,
    /// Only the drawings, the fog and the congratulation.
    pub extras: Extras,
    pub warnings: Vec<Warning>,
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A string or a number as text, and a list of them as lines.
pub(super) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        // JavaScript shows 3.0 as 3.
        Value::Number(number) => number.to_string().trim_end_matches(".0").into(),
        Value::Array(lines) => lines.iter().map(text).collect::<Vec<_>>().join("\n"),
        _ => String::new(),
    }
}

pub(super) fn is_on(value: &Value) -> bool {
    *value == true || *value == 1 || *value == "true"
}

/// Rows and columns from 0. They may lie a little outside the board.
pub(super) fn places(list: &Value) -> Vec<(i32, i32)> {
    let index = |value: &Value| number(value).map(|index| index as i32).filter(|index| (-10..50).contains(index));
    items(list).iter().filter_map(|place| Some((index(&place[0])?, index(&place[1])?))).collect()
}

/// What `metadata` holds under that name, or else the cages whose values read `name: text`.
fn metadata(puzzle: &Value, name: &str) -> Value {
    let stated = ["metadata", "metaData"].iter().map(|&key| &puzzle[key][name]).find(|value| !value.is_null());
    stated.cloned().unwrap_or_else(|| {
        let cages = items(&puzzle["cages"]).iter().filter(|cage| places(&cage["cells"]).is_empty());
        let mut texts =
            cages.filter_map(|cage| Some(cage["value"].as_str()?.strip_prefix(name)?.strip_prefix(':')?.trim()));
        if name == "rules" { texts.collect() } else { texts.next_back().into() }
    })
}

impl Board {
    pub fn read(puzzle: &Value) -> Result<Self> {
        let rows = items(&puzzle["cells"]);
        let columns = rows.iter().map(|row| items(row).len()).max().unwrap_or(0);
        check_canvas(rows.len(), columns)?;
        let parts = ["lines", "arrows", "overlays", "underlays", "cages", "regions", "triggereffect"];
        if parts.iter().map(|&key| items(&puzzle[key]).len()).sum::<usize>() > MOST_COSMETICS {
            return Err(drawing::too_large());
        }
        let words = |name| text(&metadata(puzzle, name));
        let rules = words::paragraphs(&words("rules").replace("\\n", "\n"));
        let is_stated =
            |name| is_on(&metadata(puzzle, name)) || items(&puzzle["global"]).iter().any(|rule| rule == name);
        let leapers = [("antiking", Leaper::KING), ("antiknight", Leaper::KNIGHT)];
        let is_early = |id: &str| id.starts_with("sxsm_") && words("source").is_empty();
        let is_translucent =
            puzzle["id"].as_str().is_some_and(is_early) || words("source") == "Sudoku Maker pre-version";
        let mut board = Self {
            rows: rows.len(),
            columns,
            givens: vec![None; rows.len() * columns],
            regions: Vec::new(),
            solution: Vec::new(),
            title: words("title"),
            author: words("author"),
            rules,
            stated: leapers
                .into_iter()
                .filter(|entry| is_stated(entry.0))
                .map(|entry| Rule::AntiChess(entry.1))
                .collect(),
            lets_rows_repeat: is_on(&metadata(puzzle, "norowcol")),
            extras: Extras {
                cosmetics: drawing::read(puzzle, is_translucent)?,
                congratulation: plain(&words("msgcorrect").replace("\\n", "\n").into()),
                ..Extras::default()
            },
            warnings: Vec::new(),
        };
        board.regions = items(&puzzle["regions"]).iter().map(|region| board.cells(places(region))).collect();
        board.regions.retain(|region| !region.is_empty() && region.len() < board.givens.len());
        board.read_solution(&words("solution"));
        board.read_cells(rows);
        board.extras.fog = board.read_fog(puzzle)?;
        if !words("bgimage").is_empty() {
            board.warnings.push(msg!("sudokupad-background").into());
        }
        Ok(board)
    }

    /// Those of the places that are on the board, once each and in reading order.
    fn cells(&self, places: Vec<(i32, i32)>) -> Vec<Cell> {
        let within = |index: i32, end: usize| usize::try_from(index).ok().filter(|&index| index < end);
        let cell = |(row, column)| Some(within(row, self.rows)? * self.columns + within(column, self.columns)?);
        in_reading_order(&places.into_iter().filter_map(cell).collect::<Vec<_>>())
    }

    pub fn centre(&self, cell: Cell) -> (i32, i32) {
        centre_of((cell / self.columns) as i32, (cell % self.columns) as i32)
    }

    fn read_solution(&mut self, written: &str) {
        let answer = |word: &str| match (value(word), word.trim()) {
            (Some(value), _) => Answer::Value(value),
            (None, "." | "") => Answer::Blank,
            (None, _) => Answer::Unstated,
        };
        let cells: Vec<Answer> = if written.contains(',') {
            written.split(',').map(answer).collect()
        } else {
            written.trim().split_inclusive(|_| true).map(answer).collect()
        };
        if !cells.iter().any(|answer| answer.value().is_some_and(|value| value > 0)) {
            return;
        }
        if cells.len() == self.givens.len() {
            self.solution = cells;
        } else {
            self.warnings.push(msg!("sudokupad-solution-misfit").into());
        }
        // Some setters write 0 for a cell that stays empty.
        let zeros = self.solution.iter().filter(|answer| answer.value() == Some(0)).count();
        if zeros > 2 * self.rows.max(self.columns) {
            self.solution
                .iter_mut()
                .filter(|answer| answer.value() == Some(0))
                .for_each(|answer| *answer = Answer::Blank);
        }
    }

    /// A given that is no value of the puzzle's is drawn as text, and so are the setter's pencil marks.
    fn read_cells(&mut self, rows: &[Value]) {
        for cell in 0..self.givens.len() {
            let (written, (x, y)) = (&rows[cell / self.columns][cell % self.columns], self.centre(cell));
            let given = plain(&written["value"]);
            let is_digits = given.bytes().all(|byte| byte.is_ascii_digit());
            let is_answer = |value: &i32| match self.solution.get(cell) {
                Some(Answer::Value(due)) => due == value,
                _ => is_digits && *value <= self.rows.max(self.columns).clamp(9, 25) as i32,
            };
            self.givens[cell] = value(&given).filter(is_answer);
            let marks = |key: &str| plain(&written[key]).replace('\n', "");
            let texts = [
                (given.clone(), (x, y), 66, self.givens[cell].is_none()),
                (marks("centremarks"), (x, y), 26, true),
                (marks("pencilMarks"), (x - 26, y - 28), 26, true),
            ];
            for (text, at, size, _) in texts.into_iter().filter(|text| text.3 && !text.0.is_empty()) {
                self.extras.cosmetics.push(Cosmetic::text(Pen::filling(Depth::Over, Rgba::BLACK), at, size, text));
            }
        }
    }

    fn read_fog(&self, puzzle: &Value) -> Result<Option<Fog>> {
        let mut count = FogCount::default();
        count.add(items(&puzzle["foglight"]).len())?;
        let mut lights = puzzle["foglight"].is_array().then(|| places(&puzzle["foglight"]));
        for cage in items(&puzzle["cages"]) {
            let label = text(&cage["value"]).to_lowercase();
            if let Some(listed) = label.strip_prefix("foglight").filter(|rest| rest.is_empty() || rest.starts_with(':'))
            {
                let named = self.named(listed, &mut count)?;
                lights.get_or_insert_default().extend(places(&cage["cells"]).into_iter().chain(named));
            }
        }
        let mut triggers = Vec::new();
        for link in items(&puzzle["triggereffect"]).iter().filter(|link| link["effect"]["type"] == "foglight") {
            let mut cells =
                |list: &Value| self.named(&text(list).to_lowercase(), &mut count).map(|places| self.cells(places));
            triggers
                .push(Trigger { cells: cells(&link["trigger"]["cell"])?, clears: cells(&link["effect"]["cells"])? });
            lights.get_or_insert_default();
        }
        Ok(lights.map(|lights| Fog { lights: self.cells(lights), triggers }))
    }

    /// The places in a list such as `r1c1r2c5` or `r1c1-r3c3`, which counts from 1.
    fn named(&self, list: &str, count: &mut FogCount) -> Result<Vec<(i32, i32)>> {
        let (mut places, mut from) = (Vec::new(), None);
        for (row, rest) in list.split('r').filter_map(|name| name.split_once('c')) {
            let index = |digits: &str, end: usize| {
                digits.parse::<u8>().ok().map(|number| i32::from(number).min(end as i32 + 1) - 1)
            };
            let column = rest.trim_end_matches(|letter: char| !letter.is_ascii_digit());
            let Some(to) = index(row, self.rows).zip(index(column, self.columns)) else { continue };
            let (top, left) = from.unwrap_or(to);
            let before = places.len();
            places.extend((top..=to.0).flat_map(|row| (left..=to.1).map(move |column| (row, column))));
            count.add(places.len() - before)?;
            from = rest.ends_with('-').then_some(to);
        }
        Ok(places)
    }
}

/// How many cells all of a puzzle's fog has named so far. A range of a few letters may name the whole board.
#[derive(Default)]
struct FogCount(usize);

impl FogCount {
    fn add(&mut self, cells: usize) -> Result<()> {
        self.0 += cells;
        if self.0 > MOST_POINTS {
            refuse!("grid-fog-too-large", most_points = MOST_POINTS);
        }
        Ok(())
    }
}

/// A number, or a letter for one from 10 up.
fn value(word: &str) -> Option<i32> {
    let word = word.trim();
    let letter = || i32::from_str_radix(word, 36).ok().filter(|_| word.len() == 1);
    word.parse().ok().filter(|value| (0..36).contains(value)).or_else(letter)
}
