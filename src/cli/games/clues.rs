//! A variant's rules and clues in words, to go under its drawing.

use crate::cli::words::capitalise;
use crate::engine::grid::clues::{Clue, Numbers, Shape};
use crate::engine::grid::descriptors::Form;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, Repeats, Rule};
use crate::engine::grid::{Cell, Grid};

const WIDTH: usize = 100;

/// The rules, then where each kind of clue lies, with a line break before each.
pub fn describe(grid: &Grid) -> String {
    let spec = grid.spec();
    let mut kinds: Vec<(String, Vec<String>)> = Vec::new();
    for (heading, item) in spec.rules.iter().filter_map(|rule| clue(grid, rule)) {
        match kinds.iter_mut().find(|kind| kind.0 == heading) {
            Some(kind) => kind.1.push(item),
            None => kinds.push((heading, vec![item])),
        }
    }
    let is_plain = spec.has_usual_rules() && spec.layout == Layout::Single;
    let mut lines = if is_plain { Vec::new() } else { grid.rule_texts().iter().map(ToString::to_string).collect() };
    for (heading, items) in kinds {
        lines.push(format!("{heading}: {}", items[0]));
        for item in &items[1..] {
            match lines.last_mut() {
                Some(line) if line.len() + item.len() < WIDTH => *line += &format!("; {item}"),
                _ => lines.push(format!("  {item}")),
            }
        }
    }
    lines.iter().map(|line| format!("\n{line}")).collect()
}

fn numbers(values: &[i32]) -> String {
    values.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
}

/// `None` for a rule that lies nowhere in particular.
fn clue(grid: &Grid, rule: &Rule) -> Option<(String, String)> {
    let named =
        |cells: &[Cell]| cells.iter().map(|&cell| grid.cell_name(cell).to_string()).collect::<Vec<_>>().join(" ");
    let (heading, item) = match rule.form() {
        Form::Global(global) => match rule {
            Rule::Diagonals(_) | Rule::Groups(_) => {
                return Some((capitalise(global.many.get()), global.title.to_string()));
            }
            _ => return None,
        },
        Form::Edge(kind, cells) => {
            let mark = kind.mark();
            (mark.listed.0, {
                let [a, b] = cells.map(|cell| grid.cell_name(cell).to_string());
                mark.listed
                    .1
                    .replace("{a}", &a)
                    .replace("{b}", &b)
                    .replace("{number}", &mark.relation.number.to_string())
            })
        }
        Form::Cells(mark, [], _) => (mark.heading, "none".into()),
        Form::Cells(mark, cells, []) => (mark.heading, named(cells)),
        Form::Cells(mark, cells, values) => (mark.heading, format!("only {} in {}", numbers(values), named(cells))),
        Form::Cage(Cage { cells, clue, repeats, .. }) => {
            let heading = match repeats {
                Repeats::Never => "Cages",
                Repeats::May => "Cages that may repeat",
                Repeats::Must => "Cages that must repeat",
            };
            (heading, format!("{} in {}", cage_label(*clue), named(cells)))
        }
        Form::Clue(clue) => return Some((capitalise(clue.kind.many.get()), drawn(grid, clue))),
    };
    Some((heading.into(), item))
}

fn drawn(grid: &Grid, clue: &Clue) -> String {
    let joined =
        |cells: &[Cell], by| cells.iter().map(|&cell| grid.cell_name(cell).to_string()).collect::<Vec<_>>().join(by);
    let (shown, cells) = (numbers(&clue.numbers), joined(&clue.cells, clue.kind.joint));
    match (clue.kind.shape, clue.kind.numbers) {
        (Shape::Arrow | Shape::Copies, _) => {
            format!("{} = {}", joined(&clue.cells, " "), joined(&clue.others, clue.kind.joint))
        }
        (Shape::Outside { .. }, _) => format!("{shown} {}", clue.side(grid)),
        _ if shown.is_empty() => cells,
        (_, Numbers::Setting(name, _)) => format!("{cells} ({} {shown})", name.get().to_lowercase()),
        _ => format!("{shown} in {cells}"),
    }
}

/// Every operator is shown, and a minus is one that can be typed.
fn cage_label(clue: CageClue) -> String {
    match clue {
        CageClue::None => "no clue".into(),
        _ => clue.label(CageLayer::SquareWisdom).replace('−', "-"),
    }
}
