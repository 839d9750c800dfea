//! Chooses the likeliest reading that is a fair Sudoku, and says which of its cells are in doubt.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::network::{Chances, OTHER};
use crate::engine::grid::search::classic::count_solutions;

/// Costs are natural logarithms of odds, in hundredths. A reading that is less likely than this is an invention.
const MOST_COST: u32 = 1100;
const MOST_READINGS: usize = 2000;
/// A cell is in doubt below this chance.
const SURE: f32 = 0.9;
/// The rules cannot tell whether a digit of the solution was printed, so the picture must leave less doubt of that.
const SURE_OF_INK: f32 = 0.98;

pub struct Settled {
    /// 0 for an empty cell.
    pub digits: Vec<u8>,
    pub doubtful: Vec<usize>,
    /// Whether it has exactly one solution.
    pub is_fair: bool,
}

pub fn line(digits: &[u8]) -> String {
    digits.iter().map(|&digit| if digit == 0 { '.' } else { char::from(b'0' + digit) }).collect()
}

pub fn settle(chances: &[Chances]) -> Settled {
    let likeliest = |cell: &Chances| (0..OTHER as u8).max_by(|&a, &b| cell[a as usize].total_cmp(&cell[b as usize]));
    let seen: Vec<u8> = chances.iter().filter_map(likeliest).collect();
    let fair = fair_reading(chances, &seen);
    let (is_fair, digits) = (fair.is_some(), fair.unwrap_or(seen));
    let is_doubtful = |&cell: &usize| {
        let (chances, digit) = (chances[cell], usize::from(digits[cell]));
        let sure_of_ink = if digit == 0 { chances[0] } else { 1.0 - chances[0] };
        chances[digit] < if is_fair { SURE } else { SURE_OF_INK } || sure_of_ink < SURE_OF_INK || clashes(&digits, cell)
    };
    Settled { doubtful: (0..digits.len()).filter(is_doubtful).collect(), digits, is_fair }
}

fn clashes(digits: &[u8], cell: usize) -> bool {
    let houses = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let sees = |other: usize| other != cell && houses(cell).into_iter().zip(houses(other)).any(|(a, b)| a == b);
    digits[cell] != 0 && (0..digits.len()).any(|other| digits[other] == digits[cell] && sees(other))
}

/// Tries sets of changes to what was seen, from the likeliest down.
fn fair_reading(chances: &[Chances], seen: &[u8]) -> Option<Vec<u8>> {
    let mut changes = Vec::new();
    for (cell, (chances, &seen)) in chances.iter().zip(seen).enumerate() {
        // A mark that is like no digit may be any of them.
        let chance = |digit: u8| chances[usize::from(digit)] + chances[OTHER] / 10.0;
        let cost = |digit: u8| (100.0 * (chance(seen) / chance(digit)).ln()) as u32;
        changes.extend((0..10).filter(|&digit| digit != seen).map(|digit| (cost(digit), cell, digit)));
    }
    changes.retain(|change| change.0 <= MOST_COST);
    changes.sort_unstable();

    let mut queue = BinaryHeap::from([Reverse((0, Vec::<usize>::new()))]);
    for _ in 0..MOST_READINGS {
        let Reverse((cost, chosen)) = queue.pop().filter(|next| next.0.0 <= MOST_COST)?;
        let mut digits = seen.to_vec();
        chosen.iter().for_each(|&change| digits[changes[change].1] = changes[change].2);
        if count_solutions(&line(&digits)) == Some(1) {
            return Some(digits);
        }
        // Adding the next change, or swapping the last for it, reaches every set once and in order of cost.
        let next = chosen.last().map_or(0, |last| last + 1);
        if let Some(&(added, ..)) = changes.get(next) {
            queue.push(Reverse((cost + added, [&chosen[..], &[next]].concat())));
            if let Some((&last, rest)) = chosen.split_last() {
                queue.push(Reverse((cost + added - changes[last].0, [rest, &[next]].concat())));
            }
        }
    }
    None
}
