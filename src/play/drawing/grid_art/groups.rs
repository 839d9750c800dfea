//! Tinted groups. Colour never stands alone: a group is outlined, or lettered if it is scattered among others.

use super::Drawing;
use super::pieces::pieces;
use crate::engine::grid::spec::{GroupPattern, Rule};
use crate::engine::grid::{Cell, Grid};

/// The pastels in an order that keeps like ones apart. A lone group is not blue, which the selection is.
const TINTS: [usize; 9] = [0, 5, 4, 1, 6, 3, 2, 7, 8];

/// The number of every Windoku window, which is blue, as in print.
const WINDOW: usize = 906;

/// The letters that fit across a cell. More would spill into its neighbours, and thousands would hold up the page.
const MOST_LETTERS: usize = 6;

struct Group {
    /// Groups that share a number share a tint.
    number: usize,
    cells: Vec<Cell>,
    lettered: bool,
}

fn groups_of(grid: &Grid) -> Vec<Group> {
    let (mut groups, mut next) = (Vec::new(), 0);
    for rule in &grid.spec().rules {
        match *rule {
            Rule::Groups(pattern) => {
                let lettered =
                    matches!(pattern, GroupPattern::Disjoint | GroupPattern::WarpDown | GroupPattern::WarpUp);
                for group in grid.pattern_groups(pattern).unwrap_or_default().into_iter().filter(|group| !group.hidden)
                {
                    let number = match pattern {
                        GroupPattern::Windoku => WINDOW,
                        _ if lettered => next + group.number,
                        _ => next,
                    };
                    groups.push(Group { number, cells: group.cells, lettered });
                }
                next += if lettered { grid.size() } else { 1 };
            }
            Rule::ExtraGroup(ref cells) => {
                let lettered = pieces(grid, cells, false).len() > 1;
                groups.push(Group { number: next, cells: cells.clone(), lettered });
                next += 1;
            }
            _ => {}
        }
    }
    groups
}

impl Drawing {
    pub(super) fn groups(&mut self, grid: &Grid) {
        let sheet = self.sheet;
        // The number and tint of each group drawn so far on each cell.
        let mut drawn: Vec<Vec<(usize, usize)>> = vec![Vec::new(); grid.area()];
        for Group { number, cells, lettered } in groups_of(grid) {
            let mut taken = [false; TINTS.len()];
            for near in cells.iter().flat_map(|&cell| grid.neighbours(cell)) {
                drawn[near].iter().filter(|other| other.0 != number).for_each(|other| taken[other.1] = true);
            }
            let mut tints = (number..number + TINTS.len()).map(|index| TINTS[index % TINTS.len()]);
            let tint = tints.find(|&tint| !taken[tint]).unwrap_or(TINTS[number % TINTS.len()]);
            self.under.add_tinted("group", Some(tint), sheet.outline(&cells, 0));
            if !lettered {
                self.under.add_tinted("group-edge", Some(tint), sheet.outline(&cells, 6));
            }
            for cell in cells {
                if drawn[cell].len() == MOST_LETTERS || drawn[cell].iter().any(|other| other.0 == number) {
                    continue;
                }
                if lettered {
                    let (x, y) = sheet.centre(cell);
                    let at = (x + 38 - 16 * drawn[cell].len() as i32, y + 43);
                    self.over.write("letter", at, char::from(b'a' + (number % 26) as u8).into());
                }
                drawn[cell].push((number, tint));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::layouts::Layout;
    use crate::engine::grid::spec::GridSpec;
    use crate::engine::rng::Rng;
    use crate::play::input::grid_input::Window;

    #[test]
    fn a_cell_in_hundreds_of_groups_shows_only_the_letters_that_fit() {
        let (mut spec, rng) = (GridSpec::blank(9, Layout::Single), &mut Rng::new(1));
        spec.rules = (0..2000).map(|_| Rule::ExtraGroup(rng.permutation(81)[..9].to_vec())).collect();
        let drawing = Drawing::of(&Grid::new(spec).unwrap(), Window { top: 0, rows: 9, columns: 9 });
        assert_eq!(drawing.over.labels.len(), 81 * 6);
    }
}
