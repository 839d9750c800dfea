//! `gridlings bank`

use super::arguments::Bank;
use super::output::{Outcome, Output};
use crate::engine::error::Result;
use crate::engine::{multiverse, sudoku};

pub fn run(bank: &Bank, output: &mut Output) -> Outcome {
    let (size, line): (usize, fn(usize) -> Result<String>) = match bank {
        Bank::Multiverse => (multiverse::BANK_SIZE, |index| Ok(multiverse::bank_line(index))),
        Bank::Drills => (sudoku::BANK_SIZE, sudoku::bank_line),
    };
    for index in 0..size {
        output.line(line(index)?)?;
        output.progress(index as u64 + 1, size as u64)?;
    }
    Ok(())
}
