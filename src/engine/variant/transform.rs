//! Changes to a solved grid, with the clues that derive from its values following.

use super::canvas::Canvas;
use super::derive::{refit_clues, values_of};
use super::symmetry::Motion;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::clues::{BOX_INDEXER, COLUMN_INDEXER, ClueType, ROW_INDEXER};
use crate::engine::grid::cosmetics::{CELL, Figure, Point, centre_of};
use crate::engine::grid::extras::{Extras, Fog};
use crate::engine::grid::spec::{Blocks, Cage, GridSpec, GroupPattern, Rule};
use crate::engine::grid::{Cell, CellSet, Entries, Grid, Symbol, in_reading_order};
use crate::engine::rng::Rng;
use crate::engine::text::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Exchanges the values of these two cells everywhere.
    SwapValues(Cell, Cell),
    Shuffle,
    /// The lowest value becomes the highest, and so on.
    Complement,
    /// Renames the values so that these 3x3 or 4x4 cells form a magic square.
    MagicSquare(Vec<Cell>),
    /// Rows of the canvas, from 0. The values and givens move; cages and other clues stay.
    SwapRows(usize, usize),
    SwapColumns(usize, usize),
    /// Turns or reflects the grid with all that is on it.
    Move(Motion),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Changed {
    pub spec: GridSpec,
    pub solution: Entries,
    /// A sentence for each clue or rule that could not follow.
    pub problems: Vec<Text>,
}

/// Magic squares of the values' ranks, in reading order.
const MAGIC_SQUARES: [&[Symbol]; 2] =
    [&[1, 6, 5, 8, 4, 0, 3, 2, 7], &[15, 2, 1, 12, 4, 9, 10, 7, 8, 5, 6, 11, 3, 14, 13, 0]];

/// The most items that a message names. More would bury it.
const MOST_NAMED: usize = 6;

/// Refuses a change that makes no sense on this grid. One that breaks a rule is made, and reported.
pub fn change(spec: &GridSpec, solution: &[Option<Symbol>], change: &Change, rng: &mut Rng) -> Result<Changed> {
    let grid = solved_grid(spec, solution)?;
    let mut spec = spec.clone();
    let solution = match *change {
        Change::SwapRows(first, second) => rearranged(&mut spec, solution, &swapped_lines(&grid, true, first, second)?),
        Change::SwapColumns(first, second) => {
            rearranged(&mut spec, solution, &swapped_lines(&grid, false, first, second)?)
        }
        Change::Move(motion) => {
            let Some(images) = motion.images(&spec) else {
                refuse!("transform-layout", layout = spec.layout.name());
            };
            move_rules(&mut spec, motion, &images)?;
            move_extras(&mut spec.extras, &grid, motion, &images);
            rearranged(&mut spec, solution, &images)
        }
        _ => {
            let names = new_names(&grid, solution, change, rng)?;
            solution.iter().map(|entry| entry.map(|symbol| names[usize::from(symbol)])).collect()
        }
    };
    let (canvas, values) = (Canvas::of(&spec), values_of(&spec, &solution));
    let recast = refit_clues(&mut spec, &canvas, &values);
    let told = |&cell| msg!("transform-cage-recast", cell = grid.cell_name(cell));
    let mut problems: Vec<_> = recast.iter().map(told).chain(breaches(&Grid::new(spec.clone())?, &solution)).collect();
    if !spec.extras.solution.is_empty() {
        spec.extras.solution.clone_from(&solution);
    }
    if spec.extras.unread_rules {
        problems.push(msg!("transform-stored-solution"));
    }
    Ok(Changed { spec, solution, problems })
}

/// Refuses a solution that is not a value for each cell. It may break the rules.
pub(super) fn solved_grid(spec: &GridSpec, solution: &[Option<Symbol>]) -> Result<Grid> {
    let grid = Grid::new(spec.clone())?;
    if !grid.is_filled_by(solution) {
        refuse!("transform-needs-solution");
    }
    Ok(grid)
}

/// What each symbol becomes.
fn new_names(grid: &Grid, solution: &[Option<Symbol>], change: &Change, rng: &mut Rng) -> Result<Vec<Symbol>> {
    let symbols = grid.symbols();
    let mut names: Vec<Symbol> = symbols.all().iter().collect();
    let held = |cell: Cell| solution.get(cell).copied().flatten().map(usize::from);
    match change {
        Change::SwapValues(first, second) => match (held(*first), held(*second)) {
            (Some(first), Some(second)) if first != second => names.swap(first, second),
            _ => refuse!("transform-select-values"),
        },
        Change::Complement => names.reverse(),
        Change::MagicSquare(cells) => {
            let cells: Vec<Cell> = grid.cells().iter().copied().filter(|cell| cells.contains(cell)).collect();
            let evenly_spaced = |&name: &Symbol| {
                symbols.value(name) - symbols.value(0) == i32::from(name) * (symbols.value(1) - symbols.value(0))
            };
            let Some(square) =
                MAGIC_SQUARES.iter().find(|square| square.len() == names.len() && names.iter().all(evenly_spaced))
            else {
                refuse!("transform-magic-values");
            };
            let side = names.len().isqrt();
            let distinct = cells.iter().filter_map(|&cell| held(cell)).collect::<CellSet>().len();
            if Canvas::of(grid.spec()).extent(&cells) != (side, side) || distinct != names.len() {
                refuse!("transform-magic-square", side);
            }
            cells.iter().filter_map(|&cell| held(cell)).zip(*square).for_each(|(old, &new)| names[old] = new);
        }
        _ => {
            for last in 1..names.len() {
                let alike = |other: &usize| symbols.count(*other as Symbol) == symbols.count(last as Symbol);
                let others: Vec<usize> = (0..=last).filter(alike).collect();
                names.swap(last, others[rng.below(others.len())]);
            }
        }
    }
    if (0..).zip(&names).any(|(old, &new)| symbols.count(old) != symbols.count(new)) {
        refuse!("transform-repeated");
    }
    Ok(names)
}

fn swapped_lines(grid: &Grid, rows: bool, first: usize, second: usize) -> Result<Vec<Cell>> {
    let (count, stride) = if rows { (grid.height(), grid.width()) } else { (grid.width(), 1) };
    if first == second || first.max(second) >= count {
        refuse!("transform-select-two", rows);
    }
    let image = |cell: Cell| match cell / stride % count {
        line if line == first => cell + second * stride - first * stride,
        line if line == second => cell + first * stride - second * stride,
        _ => cell,
    };
    if !grid.cells().iter().all(|&cell| grid.has_cell(image(cell))) {
        refuse!("transform-cannot-swap", rows);
    }
    Ok((0..grid.area()).map(image).collect())
}

/// Sends the givens and the solution's values to their images.
fn rearranged(spec: &mut GridSpec, solution: &[Option<Symbol>], images: &[Cell]) -> Entries {
    let (givens, mut moved) = (spec.givens.clone(), solution.to_vec());
    for (cell, &image) in images.iter().enumerate() {
        spec.givens[image] = givens[cell];
        moved[image] = solution[cell];
    }
    moved
}

fn move_extras(extras: &mut Extras, grid: &Grid, motion: Motion, images: &[Cell]) {
    // Three cells' images fix the image of every point.
    let centre = |cell: Cell| centre_of((images[cell] / grid.width()) as i32, (images[cell] % grid.width()) as i32);
    let origin = centre(0);
    let [across, down] = [1, grid.width()].map(|cell| (centre(cell).0 - origin.0, centre(cell).1 - origin.1));
    let image = |(x, y): Point| {
        let (x, y) = (x - CELL / 2, y - CELL / 2);
        (origin.0 + (x * across.0 + y * down.0) / CELL, origin.1 + (x * across.1 + y * down.1) / CELL)
    };
    for cosmetic in &mut extras.cosmetics {
        cosmetic.figure.move_points(&image);
        if let Figure::Shape { size, .. } = &mut cosmetic.figure
            && motion.transposes()
        {
            *size = (size.1, size.0);
        }
    }
    if let Some(Fog { lights, triggers }) = &mut extras.fog {
        let triggered = triggers.iter_mut().flat_map(|trigger| trigger.cells.iter_mut().chain(&mut trigger.clears));
        triggered.chain(lights).for_each(|cell| *cell = images[*cell]);
    }
}

/// An indexer's value is a place, so it keeps its meaning only if its house is still counted from the same end.
fn moved_type(kind: &'static ClueType, motion: Motion) -> Result<&'static ClueType> {
    use Motion::{FlipDiagonal, FlipLeftRight, FlipTopBottom, TurnLeft, TurnRight};
    Ok(match motion {
        _ if *kind == BOX_INDEXER => {
            refuse!("transform-box-indexers")
        }
        FlipTopBottom if *kind == COLUMN_INDEXER => kind,
        FlipLeftRight if *kind == ROW_INDEXER => kind,
        TurnRight | FlipDiagonal if *kind == COLUMN_INDEXER => &ROW_INDEXER,
        TurnLeft | FlipDiagonal if *kind == ROW_INDEXER => &COLUMN_INDEXER,
        _ if *kind == COLUMN_INDEXER => refuse!("transform-column-indexers"),
        _ if *kind == ROW_INDEXER => refuse!("transform-row-indexers"),
        _ => kind,
    })
}

fn move_rules(spec: &mut GridSpec, motion: Motion, images: &[Cell]) -> Result<()> {
    let path = |cells: &mut Vec<Cell>| cells.iter_mut().for_each(|cell| *cell = images[*cell]);
    let area = |cells: &mut Vec<Cell>| {
        path(cells);
        *cells = in_reading_order(cells);
    };
    match &mut spec.blocks {
        Blocks::Rectangles { rows, columns } if motion.transposes() => std::mem::swap(rows, columns),
        Blocks::Jigsaw(pieces) => pieces.iter_mut().for_each(area),
        _ => {}
    }
    let keeps_diagonals = matches!(motion, Motion::HalfTurn | Motion::FlipDiagonal | Motion::FlipAntidiagonal);
    for rule in &mut spec.rules {
        match rule {
            Rule::Groups(GroupPattern::WarpDown) if !keeps_diagonals => *rule = Rule::Groups(GroupPattern::WarpUp),
            Rule::Groups(GroupPattern::WarpUp) if !keeps_diagonals => *rule = Rule::Groups(GroupPattern::WarpDown),
            Rule::Pair(_, first, second) => (*first, *second) = (images[*first], images[*second]),
            Rule::ExtraDiagonal(cells) => path(cells),
            Rule::ExtraGroup(cells)
            | Rule::Bossdoku(cells)
            | Rule::Domain { cells, .. }
            | Rule::Cage(Cage { cells, .. }) => area(cells),
            Rule::Clue(clue) => {
                clue.kind = moved_type(clue.kind, motion)?;
                clue.move_to(images);
            }
            // The rest lie nowhere in particular.
            _ => {}
        }
    }
    Ok(())
}

/// The rules that the solution breaks, in words.
fn breaches(grid: &Grid, solution: &[Option<Symbol>]) -> Vec<Text> {
    let same = |cell: Cell, others: &[Cell]| others.iter().filter(|&&other| solution[other] == solution[cell]).count();
    let allowed = |cell: Cell| solution[cell].map_or(0, |symbol| grid.symbols().count(symbol));
    let crowded = (0..grid.houses().len()).filter(|&house| {
        let cells = &grid.houses()[house].cells;
        cells.iter().any(|&cell| same(cell, cells) > allowed(cell))
    });
    let cells_where = |wrong: &dyn Fn(Cell) -> bool| -> Vec<Text> {
        grid.cells().iter().filter(|&&cell| wrong(cell)).map(|&cell| grid.cell_name(cell)).collect()
    };
    let outside = |cell: Cell| solution[cell].is_some_and(|symbol| !grid.domain(cell).contains(symbol));
    let broken = grid.constraints().iter().filter(|constraint| constraint.is_broken(grid.symbols(), solution));
    let some_of = |mut places: Vec<Text>| {
        if places.len() > MOST_NAMED + 1 {
            let count = places.split_off(MOST_NAMED).len();
            places.push(msg!("transform-more", count));
        }
        (!places.is_empty()).then(|| Text::all(places))
    };
    let faults = [
        some_of(crowded.map(|house| grid.house_name(house)).collect()).map(|places| msg!("transform-repeats", places)),
        some_of(cells_where(&|cell| same(cell, grid.rivals(cell)) > 0)).map(|places| msg!("transform-rivals", places)),
        some_of(cells_where(&outside)).map(|places| msg!("transform-domains", places)),
        some_of(broken.map(|constraint| constraint.name(grid)).collect()).map(|places| msg!("transform-clues", places)),
    ];
    faults.into_iter().flatten().collect()
}
