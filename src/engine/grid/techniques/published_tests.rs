//! The tutor on setters' variant puzzles: how many it finishes in short steps, and how many with no trial.
//!
//! `GRIDLINGS_PUZZLES` keeps only the puzzles whose names hold that text, and prints their steps.

use std::collections::BTreeMap;
use std::time::Instant;

use super::{Candidate, Scan, Technique, Toolkit};
use crate::engine::budget::Budget;
use crate::engine::game::{Game, Solutions};
use crate::engine::grid::{Candidates, Entries, Grid, search};
use crate::engine::step::{LONGEST_STEP, spell_out};
use crate::engine::sudoku::Sudoku;
use crate::engine::variant::Variant;
use crate::engine::{corpus, formats};

/// A puzzle whose keys leave it open takes far less than this to show a second solution.
const STEPS_TO_JUDGE: u64 = 3_000_000;

/// The puzzles of a file whose rules, as they are read, give one solution.
fn puzzles(file: &str, wanted: &str) -> Vec<(String, Grid, Entries)> {
    let read = |record: &serde_json::Value| {
        let name = format!("{file}: {}", record["name"].as_str().or(record["title"].as_str())?);
        name.contains(wanted).then_some(())?;
        let grid = match record["format"].as_str() {
            Some("iss") => search::corpus::read(record),
            _ => {
                let imported = formats::import(record["text"].as_str().or(record["link"].as_str())?, None).ok()?;
                Variant::read(&imported[0].puzzle).or_else(|_| Sudoku::read(&imported[0].puzzle)).ok()?
            }
        };
        // A board of free shape has no rules that the engine knows.
        grid.extras().canvas.is_none().then_some(())?;
        let symbol = |value: &serde_json::Value| grid.symbols().symbol(value.as_i64()? as i32);
        let solution = match record["solution"].as_array().filter(|_| record["unique"] == true) {
            Some(values) => values.iter().map(symbol).collect(),
            None => match search::solve(&grid, grid.givens(), &mut Budget::new(STEPS_TO_JUDGE)) {
                Solutions::Unique(solution) => solution,
                _ => return None,
            },
        };
        Some((name, grid, solution))
    };
    corpus::records(&format!("variants/{file}.jsonl")).iter().filter_map(read).collect()
}

#[test]
#[ignore = "corpus"]
fn the_tutor_finishes_published_variants_in_short_steps() {
    let wanted = std::env::var("GRIDLINGS_PUZZLES").unwrap_or_default();
    let (mut totals, mut uses) = ([0; 3], BTreeMap::<Technique, usize>::new());
    for file in ["fpuzzles", "fpuzzles-more", "iss_variants", "sudokupad"] {
        let mut counts = [0; 3];
        for (name, grid, solution) in wanted.split('|').flat_map(|wanted| puzzles(file, wanted)) {
            let (mut candidates, mut steps, mut trials) = (Candidates::new(&grid, grid.givens()), 0, 0);
            let start = Instant::now();
            loop {
                let scan = Scan::new(&grid, &candidates);
                let found = scan.easiest_brief(Toolkit::up_to(Technique::Trial), &mut Budget::default());
                let Some(next) = found.into_iter().next() else { break };
                let pages: Vec<String> = next.step(&scan).pages.into_iter().map(|page| page.text.to_string()).collect();
                let text = spell_out(&pages.join(" "), |symbol| grid.symbols().label(symbol));
                let agrees = |&(cell, symbol): &Candidate| solution[cell] == Some(symbol);
                assert!(next.place.iter().all(agrees) && !next.eliminate.iter().any(agrees), "{name}: {text}");
                assert!(text.chars().count() <= LONGEST_STEP, "{name}: {text}");
                if !wanted.is_empty() && next.technique > Technique::NakedSingle {
                    println!("    {} [{}]: {text}", next.technique.id(), next.step(&scan).technique);
                }
                *uses.entry(next.technique).or_default() += 1;
                (steps, trials) = (steps + 1, trials + usize::from(next.technique == Technique::Trial));
                next.apply(&grid, &mut candidates);
            }
            let is_finished = *candidates.entries() == solution;
            let verdict = if is_finished { "finished" } else { "STUCK" };
            let left: usize = grid.cells().iter().map(|&cell| candidates.open(cell).len()).sum();
            println!(
                "{name}: {verdict} after {steps} steps, {trials} of them trials; {left} left, {:?}",
                start.elapsed()
            );
            for (count, is_so) in counts.iter_mut().zip([true, is_finished, is_finished && trials == 0]) {
                *count += usize::from(is_so);
            }
        }
        println!("{file}: of {}, {} are finished, and {} with no trial", counts[0], counts[1], counts[2]);
        totals = [0, 1, 2].map(|at| totals[at] + counts[at]);
    }
    println!("In all: of {}, {} are finished, and {} with no trial\n{uses:?}", totals[0], totals[1], totals[2]);
}
