//! The rules of the whole grid, which only the prose states, and its long diagonals.

use super::{NEAR, Reader, Reading, is_near};
use crate::engine::grid::cosmetics::{CELL, Figure};
use crate::engine::grid::spec::{GroupPattern, Leaper, Rule};

/// What a sentence must not mention, if it is to be about every cell.
const EVERYWHERE: &str = "!line*|cage*|circle*|shaded|grey|gray|colo*|arrow*|except|unless|odd|even|some|only";
const ALL_GIVEN: &str = "all|every&given|shown|marked|provided|drawn&!not|t|necessarily";

impl Reader<'_> {
    pub(super) fn read_diagonals(&mut self) {
        let stated = "diagonal*&repe*|contain*|once|1 9|1 to 9|unique|different&!outside|may repeat|can repeat|knight*";
        if !self.confirms(&[stated, "diagonal sudoku|sudoku x|x sudoku"]) {
            return;
        }
        let (size, mut reading) = (self.spec.size, Reading::default());
        let side = size as i32 * CELL;
        let falling = ([(0, 0), (side, side)], (0..size).map(|row| row * (size + 1)).collect::<Vec<_>>());
        let rising = ([(side, 0), (0, side)], (1..=size).map(|row| row * (size - 1)).collect());
        for (corners, cells) in [falling, rising] {
            let joins = |run: &Vec<_>| {
                let is_end =
                    |corner| [run.first(), run.last()].into_iter().flatten().any(|&end| is_near(end, corner, NEAR));
                let is_straight =
                    run.iter().all(|&(x, y)| (if corners[0].0 == 0 { x - y } else { x + y - side }).abs() <= NEAR);
                is_straight && corners.into_iter().all(is_end)
            };
            let is_drawn = |figure: &Figure| matches!(figure, Figure::Lines(runs) if runs.iter().any(joins));
            let parts: Vec<usize> =
                self.open().into_iter().filter(|open| is_drawn(&open.1.figure)).map(|open| open.0).collect();
            if !parts.is_empty() {
                reading.add(Rule::ExtraDiagonal(cells), parts);
            }
        }
        self.accept(reading);
    }

    pub(super) fn read_stated_rules(&mut self) {
        let differ = format!("same|repe*|identical|equal|matching&not|cannot|t|never|no&{EVERYWHERE}|consecutive|sum*");
        let apart = "consecutive&orthogonal*|adjacent|neighbo*|edge&not|cannot|t|never|no";
        let stated = [
            (Rule::AntiChess(Leaper::KNIGHT), [format!("knight*&{differ}"), "antiknight|anti knight".into()]),
            (Rule::AntiChess(Leaper::KING), [format!("king|kings&{differ}"), "antiking|anti king".into()]),
            (
                Rule::Groups(GroupPattern::Disjoint),
                [format!("position&box*&{differ}"), "disjoint&groups|sets|subsets".into()],
            ),
            (
                Rule::NonConsecutive(Leaper::WAZIR),
                [
                    format!("{apart}&{EVERYWHERE}|dot*|diagonal*|king*|knight*"),
                    format!("dots&{ALL_GIVEN}|black dots are"),
                ],
            ),
            (Rule::NoUnmarkedDoubles, [format!("black&dots&{ALL_GIVEN}"), format!("dots&{ALL_GIVEN}|white")]),
            (Rule::NoUnmarkedXv, [format!("x|xs&v|vs&{ALL_GIVEN}"), format!("xv*&{ALL_GIVEN}")]),
        ];
        let mentions = |colour: &str| self.prose.says(&format!("{colour}|kropki&dot*|kropki"));
        let (has_white, has_black) = (mentions("white") || !mentions("black"), mentions("black"));
        for (rule, [plainly, otherwise]) in stated {
            let applies = match rule {
                Rule::NonConsecutive(_) => has_white,
                Rule::NoUnmarkedDoubles => has_black,
                _ => true,
            };
            if self.prose.says(&plainly) || applies && self.prose.says(&otherwise) {
                self.accept(Reading { rules: vec![rule], parts: Vec::new() });
            }
        }
    }
}
