//! The gallery's pictures: a variant's own empty grid, or a 4x4 one where its clues need the room.

use super::Drawing;
use super::geometry::UNIT;
use crate::engine::error::Result;
use crate::engine::grid::clues::Shape;
use crate::engine::grid::constraints::Operator;
use crate::engine::grid::spec::{Blocks, Cage, CageLayer, GridSpec, Repeats, Rule};
use crate::engine::grid::{Cell, Grid, Symbol};
use crate::engine::variant::design::{Marks, cage_clue, derive_marks};
use crate::engine::variant::{BlockStyle, Clues, Drawn, Settings};
use crate::play::input::grid_input::Window;

/// The small pictures' clues are read off this grid. Each map has a letter for each piece, and a dot for none.
const SOLUTION: [Symbol; 16] = [0, 1, 2, 3, 2, 3, 0, 1, 1, 0, 3, 2, 3, 2, 1, 0];
const JIGSAW: &str = "aaabcabbccdbcddd";
const CAGES: [&str; 2] = ["aabbcddbceefggef", "abbcaddceedfgggf"];
const TWIN_CAGES: &str = ".aa.....b..cb..c";
const FEW_CAGES: &str = "aa.ba..b.cc..c..";
/// Two lines, and one more for a small grid's picture.
const LINES: [&[Cell]; 3] = [&[8, 4, 0, 1], &[7, 11, 14, 13], &[5, 6, 3]];

/// A line or a mark that is shown alone has cells of its own, with values of a 9x9 that follow its rule.
const EXAMPLES: [(&str, &[Cell], &[i32]); 13] = [
    ("kropki", &[4, 5, 10, 11], &[6, 7, 4, 8]),
    ("xv", &[4, 5, 10, 11], &[3, 7, 4, 1]),
    ("thermo", &[13, 9, 5, 2], &[2, 4, 7, 9]),
    ("arrow", &[0, 5, 10, 11], &[9, 2, 3, 4]),
    ("whispers", &[8, 5, 10, 7], &[1, 8, 2, 9]),
    ("renban", &[9, 5, 6, 10], &[5, 3, 6, 4]),
    ("region-sum", &[0, 5, 6, 7, 11], &[3, 6, 4, 5, 9]),
    ("between", &[12, 9, 6, 3], &[2, 6, 4, 8]),
    ("palindrome", &[3, 2, 6, 10, 9, 8, 12], &[5, 4, 1, 7, 1, 4, 5]),
    ("zipper", &[1, 5, 9, 10, 11], &[1, 3, 9, 6, 8]),
    ("entropic", &[3, 2, 5, 10, 13, 12], &[1, 5, 8, 2, 4, 9]),
    ("modular", &[4, 0, 1, 2, 3, 7], &[1, 2, 6, 4, 5, 9]),
    ("nabner", &[4, 9, 10, 7], &[1, 7, 9, 5]),
];

fn example(settings: &Settings) -> Option<(&'static [Cell], &'static [i32])> {
    let ([kind], 9) = (&settings.drawn[..], settings.size) else { return None };
    EXAMPLES.iter().find(|example| example.0 == kind.id()).map(|example| (example.1, example.2))
}

/// A line runs through all the cells. Each of a kind's two edge marks takes a pair of them.
fn example_rules(kind: Drawn, cells: &[Cell]) -> Vec<Rule> {
    match kind.shape() {
        Some(_) => kind.on(cells),
        None => cells.chunks(2).enumerate().map(|(at, pair)| kind.on(pair).swap_remove(at)).collect(),
    }
}

/// Where the clues of a kind stand.
fn places(kind: Drawn, size: usize) -> Vec<&'static [Cell]> {
    match kind.shape() {
        None => vec![&[0, 1], &[5, 9], &[3, 7], &[14, 15], &[8, 12]],
        Some(Shape::Marked) => vec![&[6], &[12]],
        Some(Shape::Corner) => vec![&[0, 1, 4, 5], &[10, 11, 14, 15]],
        Some(Shape::Outside { diagonal: true }) => vec![&[1, 6, 11], &[4, 9, 14], &[2, 7]],
        Some(Shape::Outside { diagonal: false }) => {
            vec![&[0, 1, 2, 3], &[8, 9, 10, 11], &[1, 5, 9, 13], &[3, 7, 11, 15]]
        }
        _ if size < 9 => vec![&LINES[0][..3], &LINES[1][1..], LINES[2]],
        _ => vec![LINES[0], LINES[1]],
    }
}

/// The kinds take turns. Only the clues' numbers are read off the solution.
fn add_drawn(spec: &mut GridSpec, settings: &Settings) {
    if let Some((cells, _)) = example(settings) {
        return spec.rules.extend(example_rules(settings.drawn[0], cells));
    }
    for (turn, &kind) in settings.drawn.iter().enumerate() {
        for (at, cells) in places(kind, settings.size).into_iter().enumerate().skip(turn).step_by(settings.drawn.len())
        {
            let mut options = kind.on(cells);
            let mut rule = options.swap_remove(at % options.len());
            if let Rule::Clue(clue) = &mut rule {
                clue.measure(&|cell| i32::from(SOLUTION[cell]) + 1);
            }
            spec.rules.push(rule);
        }
    }
}

fn pieces(map: &str) -> Vec<Vec<Cell>> {
    let piece = |letter| map.bytes().enumerate().filter(|at| at.1 == letter).map(|at| at.0).collect::<Vec<_>>();
    (b'a'..=b'g').map(piece).filter(|cells| !cells.is_empty()).collect()
}

fn add_cages(spec: &mut GridSpec, solution: &[Option<Symbol>], map: &str, layer: CageLayer) -> Result<()> {
    let operators = [Operator::Divide, Operator::Multiply, Operator::Subtract, Operator::Add];
    for (cells, operator) in pieces(map).into_iter().zip(operators.into_iter().cycle()) {
        let clue = |operator| cage_clue(spec, solution, &cells, operator);
        let operator = if layer == CageLayer::SquareWisdom { operator } else { Operator::Add };
        let clue = clue(operator).or_else(|_| clue(Operator::Add))?;
        spec.rules.push(Rule::Cage(Cage { cells, layer, clue, repeats: Repeats::May }));
    }
    Ok(())
}

/// The grid that shows the clues which differ from puzzle to puzzle, if the variant has any.
fn small(settings: &Settings) -> Result<Option<GridSpec>> {
    let (mut spec, solution) = (Settings { size: 4, ..settings.clone() }.blank()?, SOLUTION.map(Some));
    let bare = spec.clone();
    spec.rules.clear();
    if settings.blocks == BlockStyle::Jigsaw {
        spec.blocks = Blocks::Jigsaw(pieces(JIGSAW));
    }
    let cages = CAGES[usize::from(settings.size < 9)];
    match settings.clues {
        Clues::Givens => {}
        Clues::Greater => spec = derive_marks(&spec, &solution, Marks::Signs)?,
        Clues::KenKen => add_cages(&mut spec, &solution, cages, CageLayer::SquareWisdom)?,
        Clues::ZeroKiller => add_cages(&mut spec, &solution, FEW_CAGES, CageLayer::Killer)?,
        Clues::Killer | Clues::TwinKiller => add_cages(&mut spec, &solution, cages, CageLayer::Killer)?,
    }
    if settings.clues == Clues::TwinKiller {
        add_cages(&mut spec, &solution, TWIN_CAGES, CageLayer::Twin)?;
    }
    for marks in
        settings.domain.map(Marks::Domains).into_iter().chain(settings.consecutive_marked.then_some(Marks::Bars))
    {
        spec = derive_marks(&spec, &solution, marks)?;
    }
    add_drawn(&mut spec, settings);
    if settings.bossdoku {
        spec.rules.push(Rule::Bossdoku(vec![0, 15]));
        [(0, 3), (1, 1), (4, 4), (11, 1), (14, 3), (15, 4)]
            .into_iter()
            .for_each(|(cell, value)| spec.givens[cell] = Some(value));
    }
    Ok((spec != bare && (!spec.rules.is_empty() || spec.blocks != bare.blocks)).then_some(spec))
}

impl Drawing {
    pub fn sample(settings: &Settings) -> Result<Self> {
        let leaper = settings.anti.first().or(settings.nonconsecutive.first());
        let spec = match small(settings) {
            Ok(Some(spec)) => spec,
            _ if leaper.is_some() => Settings { size: 5, blocks: BlockStyle::None, ..Settings::default() }.blank()?,
            _ => settings.blank()?,
        };
        let grid = Grid::new(spec)?;
        let mut drawing = Self::of(&grid, Window::around(&grid, 0));
        let (sheet, symbols) = (drawing.sheet, grid.symbols());
        let jigsaw = if let Blocks::Jigsaw(pieces) = &grid.spec().blocks { &pieces[..] } else { &[] };
        let cages =
            grid.cages().filter(|cage| jigsaw.is_empty() && cage.layer != CageLayer::Twin).map(|cage| &cage.cells);
        for (tint, cells) in jigsaw.iter().chain(cages).enumerate() {
            drawing.under.add_tinted("piece", Some(tint), sheet.outline(cells, 0));
        }
        for (cell, given) in grid.givens().iter().enumerate() {
            given.iter().for_each(|&symbol| drawing.over.write("figure", sheet.centre(cell), symbols.label(symbol)));
        }
        for (&cell, value) in example(settings).into_iter().flat_map(|(cells, values)| cells.iter().zip(values)) {
            drawing.over.write("figure on-line", sheet.centre(cell), value.to_string());
        }
        if let Some(&leaper) = leaper {
            // A 5 in the middle, and what it rules out around it.
            let (middle, barred) = (grid.area() / 2, if settings.anti.is_empty() { "4 6" } else { "5" });
            drawing.over.write("figure", sheet.centre(middle), "5".into());
            for cell in grid.leaps_from(middle, leaper) {
                drawing.under.add_tinted("group", Some(7), sheet.outline(&[cell], 0));
                drawing.over.write("figure ruled-out", sheet.centre(cell), barred.into());
            }
        } else if symbols.has_repeats() {
            for (cell, &value) in grid.spec().values.iter().enumerate() {
                drawing.over.write("figure", sheet.centre(cell), value.to_string());
            }
        } else if grid.size() > 9 {
            let (first, last) = (symbols.label(0), symbols.label(symbols.len() as Symbol - 1));
            let middle = grid.size() as i32 * UNIT / 2;
            drawing.over.write("figure range", (middle, middle), format!("{first}–{last}"));
        }
        Ok(drawing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::layouts::Layout;

    #[test]
    fn the_values_on_each_example_follow_its_rule() {
        for (id, cells, values) in EXAMPLES {
            // The picture's boxes meet where four of a 9x9's do.
            let cells: Vec<Cell> = cells.iter().map(|cell| (cell / 4 + 1) * 9 + cell % 4 + 1).collect();
            let rules = example_rules(Drawn::from_id(id).unwrap(), &cells);
            let mut spec = GridSpec { rules, ..GridSpec::blank(9, Layout::Single) };
            cells.iter().zip(values).for_each(|(&cell, &value)| spec.givens[cell] = Some(value));
            let grid = Grid::new(spec).unwrap();
            assert!(cells.len() == values.len() && grid.conflicts(grid.givens()).is_empty(), "{id}");
        }
    }
}
