//! The drawn clues, in words.

use super::clues::{paint, pen};
use super::cosmetics::words_at;
use super::marks::{domains, labels, shape_name};
use super::pieces::{broken_regions, count_broken_cages};
use crate::engine::grid::clues::look::{Badge, Ends, Look, Stroke};
use crate::engine::grid::clues::{Clue, ClueType, Shape, TYPES};
use crate::engine::grid::spec::{Blocks, Cage, CageClue, CageLayer, PairKind, Rule};
use crate::engine::grid::{Cell, Grid, HouseKind};
use crate::engine::text::Text;

/// Which drawing is which clue, what each domain's shape stands for, and the tags on broken shapes.
///
/// Unless it is `in_colour`, it names no colour but grey.
pub fn legend(grid: &Grid, in_colour: bool) -> Vec<String> {
    let marked = grid.with_marked_rules();
    let grid = marked.as_ref().unwrap_or(grid);
    let line = |(index, values): (usize, Option<&[i32]>)| {
        Some(t!("legend-domain", shape = shape_name(index)?, values = Text::either(labels(grid, values?))))
    };
    let tags = [
        (count_broken_cages(grid) > 0, t!("legend-cage-pieces")),
        (!broken_regions(grid).is_empty(), t!("legend-region-pieces")),
    ];
    let tags = tags.into_iter().filter(|tag| tag.0).map(|tag| tag.1.to_string());
    let keys = TYPES
        .iter()
        .filter(|&&kind| grid.clues().any(|clue| clue.kind == kind))
        .filter_map(|kind| key_to(kind, in_colour));
    keys.chain(domains(grid).into_iter().enumerate().filter_map(line)).chain(tags).collect()
}

/// The rules in the app's words. Where the setter's are unread, they are given only if the solution bears them out.
pub fn stated_rules(grid: &Grid, in_colour: bool) -> Vec<String> {
    let holds = |whole: Grid| whole.stored_solution().is_some_and(|solution| whole.is_solved_by(solution));
    if grid.extras().unread_rules && (grid.spec().rules.is_empty() || !grid.with_marked_rules().is_some_and(holds)) {
        return Vec::new();
    }
    let rules = grid.rule_texts().into_iter().chain(missing_marks(grid));
    rules.map(|rule| rule.to_string()).chain(legend(grid, in_colour)).collect()
}

/// Solvers often take an unmarked edge as a clue, so they are told where it is none.
fn missing_marks(grid: &Grid) -> Vec<Text> {
    let has = |is: fn(&Rule) -> bool| !grid.extras().unread_rules && grid.spec().rules.iter().any(is);
    let dots = has(|rule| matches!(rule, Rule::Pair(PairKind::Difference(_) | PairKind::Ratio(_), ..)))
        && !has(|rule| matches!(rule, Rule::NonConsecutive(_) | Rule::NoUnmarkedDoubles | Rule::NoUnmarkedRatio(_)));
    let xv = has(|rule| matches!(rule, Rule::Pair(PairKind::X | PairKind::V, ..)))
        && !has(|rule| matches!(rule, Rule::NoUnmarkedXv));
    [dots.then(|| msg!("legend-some-dots")), xv.then(|| msg!("legend-some-xv"))].into_iter().flatten().collect()
}

/// All that is drawn on or around a cell, for a screen reader.
pub fn clues_at(grid: &Grid, cell: Cell) -> Vec<String> {
    let jigsaw = matches!(grid.spec().blocks, Blocks::Jigsaw(_));
    let drawn = |&&house: &&usize| match grid.houses()[house].kind {
        HouseKind::Diagonal | HouseKind::Group => true,
        kind => jigsaw && kind == HouseKind::Block,
    };
    let houses =
        grid.houses_of(cell).iter().filter(drawn).map(|&house| t!("cell-in-house", house = grid.house_name(house)));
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
        Rule::Bossdoku(cells) => place(cells).map(|_| t!("cell-grey").into()),
        Rule::Domain { cells, values } => {
            place(cells).map(|_| t!("cell-domain", values = labels(grid, values).join(" ")))
        }
        Rule::Clue(clue) => drawn_words(grid, clue, cell),
        _ => None,
    }
}

fn drawn_words(grid: &Grid, clue: &Clue, cell: Cell) -> Option<String> {
    let place = |cells: &[Cell]| cells.iter().position(|&other| other == cell);
    let (noun, start, count) = (clue.kind.noun(), || grid.cell_name(clue.cells[0]), clue.cells.len());
    let at = place(&clue.cells);
    Some(match (clue.kind.shape, clue.numbers.first()) {
        (Shape::Line(_) | Shape::Region, Some(number)) => {
            t!("cell-in-numbered-clue", place = at? + 1, count, noun, cell = start(), number)
        }
        (Shape::Line(_) | Shape::Region, None) => t!("cell-in-clue", place = at? + 1, count, noun, cell = start()),
        (Shape::Arrow, _) if at.is_some() => t!("cell-in-arrow-circle", place = at? + 1, count, noun, cell = start()),
        (Shape::Arrow, _) => place(&clue.others).map(|_| t!("cell-on-arrow", noun, cell = start()))?,
        (Shape::Copies, _) => {
            let copy = at.map(|at| clue.others[at]).or_else(|| Some(clue.cells[place(&clue.others)?]))?;
            t!("cell-copy", noun, cell = grid.cell_name(copy))
        }
        (Shape::Marked, _) => at.map(|_| noun.to_string())?,
        (Shape::Corner, _) => {
            let corner = ["bottom-right", "bottom-left", "top-right", "top-left"][at?];
            t!("cell-at-corner", corner, noun, values = labels(grid, &clue.numbers).join(" "))
        }
        (Shape::Outside { .. }, _) => t!(
            "cell-in-outside-clue",
            place = at? + 1,
            count,
            noun,
            number = clue.number(grid.size()),
            side = clue.side(grid)
        ),
    })
}

/// How to know the type's clues by sight, where its rule does not say.
fn key_to(kind: &ClueType, in_colour: bool) -> Option<String> {
    let one = kind.one;
    Some(match kind.look {
        Look::Line(_, stroke, Ends::Bare) if !in_colour => t!("legend-printed-line", stroke = pen(stroke).0, one),
        Look::Signed(_, sign) if !in_colour => t!("legend-printed-signed", sign, one),
        Look::Line(hue, stroke, Ends::Bare) => t!("legend-line", stroke = pen(stroke).0, colour = paint(hue).0, one),
        Look::Line(_, Stroke::Hollow, Ends::Bulb) => t!("legend-bulb", one),
        Look::Line(.., Ends::Circles) => t!("legend-circles", one),
        Look::Line(.., Ends::Arrowheads) => t!("legend-arrowheads", one),
        Look::Chevrons { outwards: true } => t!("legend-outwards", one),
        Look::Chevrons { outwards: false } => t!("legend-inwards", one),
        Look::Signed(hue, sign) => t!("legend-signed", colour = paint(hue).0, sign, one),
        Look::Copies => t!("legend-clone").into(),
        Look::Outside(Badge::Bare) => t!("legend-outside", one),
        Look::Outside(Badge::Round) => t!("legend-outside-circle", one),
        Look::Outside(Badge::Square) => t!("legend-outside-square", one),
        _ => return None,
    })
}

fn cage_words(grid: &Grid, cage: &Cage) -> String {
    let (noun, count) = (cage.layer.row().spoken, cage.cells.len());
    let cell = grid.cell_name(cage.cells.iter().copied().min().unwrap_or_default());
    match cage.clue {
        CageClue::None => t!("cell-in-cage", count, noun, cell),
        CageClue::Sum(sum) => t!("cell-in-sum-cage", count, noun, cell, sum),
        clue => t!("cell-in-marked-cage", count, noun, cell, label = clue.label(CageLayer::SquareWisdom)),
    }
}
