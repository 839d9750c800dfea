//! The drawn clues, in words.

use super::clues::{paint, pen};
use super::cosmetics::words_at;
use super::marks::{domains, labels, shape_name};
use super::pieces::{broken_regions, count_broken_cages};
use crate::engine::grid::clues::look::{Badge, Ends, Look, Stroke};
use crate::engine::grid::clues::{Clue, ClueType, Shape, TYPES};
use crate::engine::grid::spec::{Blocks, Cage, CageClue, CageLayer, Rule};
use crate::engine::grid::{Cell, Grid, HouseKind};
use crate::engine::step::list;

/// Which drawing is which clue, what each domain's shape stands for, and the tags on broken shapes.
pub fn legend(grid: &Grid) -> Vec<String> {
    let marked = grid.with_marked_rules();
    let grid = marked.as_ref().unwrap_or(grid);
    let line = |(index, values): (usize, Option<&[i32]>)| {
        Some(format!("A cell with a {} holds {}.", shape_name(index)?, list(labels(grid, values?), "or")))
    };
    let tags = [
        (count_broken_cages(grid) > 0, "Cage outlines with the same Greek letter are pieces of one cage."),
        (!broken_regions(grid).is_empty(), "Regions with the same Greek letter are pieces of one region."),
    ];
    let tags = tags.into_iter().filter(|tag| tag.0).map(|tag| tag.1.to_string());
    let keys = TYPES.iter().filter(|&&kind| grid.clues().any(|clue| clue.kind == kind)).filter_map(|kind| key_to(kind));
    keys.chain(domains(grid).into_iter().enumerate().filter_map(line)).chain(tags).collect()
}

/// The rules in the app's words. Where the setter's are unread, they are given only if the solution bears them out.
pub fn stated_rules(grid: &Grid) -> Vec<String> {
    let holds = |whole: Grid| whole.stored_solution().is_some_and(|solution| whole.is_solved_by(solution));
    if grid.extras().unread_rules && (grid.spec().rules.is_empty() || !grid.with_marked_rules().is_some_and(holds)) {
        return Vec::new();
    }
    grid.rule_texts().iter().map(ToString::to_string).chain(legend(grid)).collect()
}

/// All that is drawn on or around a cell, for a screen reader.
pub fn clues_at(grid: &Grid, cell: Cell) -> Vec<String> {
    let jigsaw = matches!(grid.spec().blocks, Blocks::Jigsaw(_));
    let drawn = |&&house: &&usize| match grid.houses()[house].kind {
        HouseKind::Diagonal | HouseKind::Group => true,
        kind => jigsaw && kind == HouseKind::Block,
    };
    let houses = grid.houses_of(cell).iter().filter(drawn).map(|&house| format!("in {}", grid.house_name(house)));
    houses
        .chain(grid.spec().rules.iter().filter_map(|rule| clue(grid, rule, cell)))
        .chain(words_at(grid, cell))
        .collect()
}

fn clue(grid: &Grid, rule: &Rule, cell: Cell) -> Option<String> {
    let place = |cells: &[Cell]| cells.iter().position(|&other| other == cell);
    match rule {
        Rule::Cage(cage) => place(&cage.cells).map(|_| cage_words(grid, cage)),
        &Rule::Pair(kind, first, second) => {
            let (side, mark) = (place(&[first, second])?, kind.mark());
            Some(mark.relation.words(mark.spoken[side], grid, [first, second]).to_string())
        }
        Rule::Bossdoku(cells) => place(cells).map(|_| "grey".into()),
        Rule::Domain { cells, values } => place(cells).map(|_| format!("one of {}", labels(grid, values).join(" "))),
        Rule::Clue(clue) => drawn_words(grid, clue, cell),
        _ => None,
    }
}

fn drawn_words(grid: &Grid, clue: &Clue, cell: Cell) -> Option<String> {
    let place = |cells: &[Cell]| cells.iter().position(|&other| other == cell);
    let (noun, start) = (clue.kind.noun(), grid.cell_name(clue.cells[0]));
    let among = |name: &str| Some(format!("cell {} of {} in the {name}", place(&clue.cells)? + 1, clue.cells.len()));
    match clue.kind.shape {
        Shape::Line(_) | Shape::Region => {
            let marked = clue.numbers.first().map(|number| format!(" marked {number}")).unwrap_or_default();
            among(&format!("{noun} at {start}{marked}"))
        }
        Shape::Arrow => among(&format!("{noun}'s circle at {start}"))
            .or_else(|| place(&clue.others).map(|_| format!("on the {noun} from {start}"))),
        Shape::Copies => {
            let copy = place(&clue.cells).map(|at| clue.others[at]).or_else(|| Some(clue.cells[place(&clue.others)?]));
            Some(format!("{noun} of {}", grid.cell_name(copy?)))
        }
        Shape::Marked => place(&clue.cells).map(|_| noun.to_string()),
        Shape::Corner => {
            let corner = ["bottom right", "bottom left", "top right", "top left"][place(&clue.cells)?];
            Some(format!("{noun} {} at its {corner} corner", labels(grid, &clue.numbers).join(" ")))
        }
        Shape::Outside { .. } => among(&format!("{noun} of {} {}", clue.number(grid.size()), clue.side(grid))),
    }
}

/// How to know the type's clues by sight, where its rule does not say.
fn key_to(kind: &ClueType) -> Option<String> {
    let one = kind.one;
    Some(match kind.look {
        Look::Line(hue, stroke, Ends::Bare) => format!("A {} {} line is {one}.", pen(stroke).0, paint(hue).0),
        Look::Line(_, Stroke::Hollow, Ends::Bulb) => format!("A hollow line with a bulb is {one}."),
        Look::Line(.., Ends::Circles) => format!("A thin grey line that joins two circles is {one}."),
        Look::Line(.., Ends::Arrowheads) => format!("A line that points at two circles is {one}."),
        Look::Chevrons { outwards: true } => format!("A grey cell with arrows that point outwards is {one}."),
        Look::Chevrons { outwards: false } => format!("A grey cell with arrows that point inwards is {one}."),
        Look::Signed(hue, sign) => format!("A {} cell marked {sign} is {one}.", paint(hue).0),
        Look::Copies => "A clone and its copy are tinted, and bear the same letter.".into(),
        Look::Outside(Badge::Bare) => format!("A plain number outside the grid is {one}."),
        Look::Outside(Badge::Round) => format!("A number in a circle outside the grid is {one}."),
        Look::Outside(Badge::Square) => format!("A number in a square outside the grid is {one}."),
        _ => return None,
    })
}

fn cage_words(grid: &Grid, cage: &Cage) -> String {
    let kind = cage.layer.row().spoken;
    let clue = match cage.clue {
        CageClue::None => String::new(),
        CageClue::Sum(sum) => format!(" with sum {sum}"),
        clue => format!(" marked {}", clue.label(CageLayer::SquareWisdom)),
    };
    let corner = grid.cell_name(cage.cells.iter().copied().min().unwrap_or_default());
    format!("in the {}-cell {kind} at {corner}{clue}", cage.cells.len())
}
