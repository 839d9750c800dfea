//! The part of each rule that is plain to see: houses, cells that differ, and the values that a cell may hold.

use super::cage;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::spec::{Leaper, Repeats, Rule};
use crate::engine::grid::{Cell, Grid, HouseKind, SymbolSet};
use crate::engine::text::Key;

pub fn add(grid: &mut Grid, rule: &Rule) -> Result<()> {
    match rule {
        Rule::Diagonals(pattern) => {
            grid.diagonal_lines(*pattern).into_iter().for_each(|line| add_house(grid, HouseKind::Diagonal, line));
        }
        Rule::Groups(pattern) => {
            for group in grid.pattern_groups(*pattern)? {
                add_house_to(grid, HouseKind::Group, group.subgrid, group.cells);
            }
        }
        Rule::ExtraDiagonal(cells) => {
            add_extra_house(grid, HouseKind::Diagonal, Key("grid-part-extra-diagonal"), cells)?
        }
        Rule::ExtraGroup(cells) => add_extra_house(grid, HouseKind::Group, Key("grid-part-extra-group"), cells)?,
        Rule::AntiChess(leaper) | Rule::NonConsecutive(leaper) if Leaper::from_id(leaper.id()).is_none() => {
            refuse!("grid-unknown-leaper", near = leaper.0, far = leaper.1)
        }
        Rule::AntiChess(leaper) => grid.leaps(*leaper).into_iter().for_each(|[from, to]| grid.add_rivals(from, to)),
        Rule::Domain { cells, values } => add_domain(grid, cells, values)?,
        Rule::Cage(cage) => {
            cage::check(grid, cage)?;
            if cage.repeats == Repeats::Never {
                add_all_different(grid, &cage.cells);
            }
        }
        Rule::Clue(clue) => {
            clue.check(grid)?;
            if clue.kind.distinct {
                add_all_different(grid, &clue.cells);
            }
        }
        _ => {}
    }
    Ok(())
}

fn add_all_different(grid: &mut Grid, cells: &[Cell]) {
    for (at, &cell) in cells.iter().enumerate() {
        cells[..at].iter().for_each(|&other| grid.add_rivals(cell, other));
    }
}

fn add_extra_house(grid: &mut Grid, kind: HouseKind, what: Key, cells: &[Cell]) -> Result<()> {
    grid.check_cells(what, cells)?;
    if cells.len() > grid.size() {
        refuse!("grid-house-too-large", what, count = cells.len(), most = grid.size());
    }
    add_house(grid, kind, cells.to_vec());
    Ok(())
}

fn add_house(grid: &mut Grid, kind: HouseKind, cells: Vec<Cell>) {
    let holds_all = |subgrid: &Vec<Cell>| cells.iter().all(|cell| subgrid.binary_search(cell).is_ok());
    let subgrid = grid.subgrids().iter().position(holds_all).unwrap_or(0);
    add_house_to(grid, kind, subgrid, cells);
}

fn add_house_to(grid: &mut Grid, kind: HouseKind, subgrid: usize, cells: Vec<Cell>) {
    let previous = grid.houses().iter().rfind(|house| house.kind == kind && house.subgrid == subgrid);
    let number = previous.map_or(0, |house| house.number + 1);
    grid.add_house(kind, subgrid, number, cells);
}

fn add_domain(grid: &mut Grid, cells: &[Cell], values: &[i32]) -> Result<()> {
    grid.check_cells(Key("grid-part-domain"), cells)?;
    let mut allowed = SymbolSet::EMPTY;
    for &value in values {
        let Some(symbol) = grid.symbols().symbol(value) else {
            refuse!("domain-unknown-value", cell = grid.cell_name(cells[0]), value)
        };
        allowed |= SymbolSet::of(symbol);
    }
    if allowed.is_empty() {
        refuse!("domain-empty", cell = grid.cell_name(cells[0]));
    }
    cells.iter().for_each(|&cell| grid.domains[cell] &= allowed);
    Ok(())
}
