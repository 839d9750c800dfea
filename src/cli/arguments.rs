//! The commands and their options. The comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::engine::almanac::Month;
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::recipe::Level;
use crate::engine::text::{LANGUAGES, Language, Text};

/// Makes, solves, grades, explains and converts Sudoku and its variants, Queens, Shape Link and Countdown.
#[derive(Parser)]
#[command(name = "gridlings", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

const EXAMPLES: &str = "Examples:
  gridlings generate sudoku --level hard
  gridlings generate variant --variant clues=killer,anti=knight --count 10 --json
  gridlings generate queens | gridlings explain
  gridlings solve --json collection.sdm
  gridlings convert --to link puzzle.sdk";

#[derive(Subcommand)]
pub enum Command {
    /// Make fair puzzles
    Generate(Generate),
    /// Count each puzzle's solutions, up to two, and show them
    Solve(Solve),
    /// Give each puzzle's level and its hardest technique
    Grade(Examine),
    /// Solve each puzzle step by step, with reasons
    Explain(Explain),
    /// Write each puzzle in another format
    Convert(Convert),
    /// Write the months of dailies that the almanac lacks
    Almanac(Almanac),
    /// Rebuild a bank of puzzles or solutions that is built into the app, and print it
    Bank { game: Bank },
}

#[derive(Args)]
pub struct Almanac {
    /// The last month to write
    #[arg(value_name = "YYYY-MM")]
    pub until: Month,
    /// The almanac's folder
    #[arg(long, value_name = "DIR", default_value = "almanac")]
    pub folder: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Bank {
    /// src/engine/multiverse/bank.txt, which takes a minute or two
    Multiverse,
    /// src/engine/sudoku/bank.txt, which takes several minutes
    Drills,
}

#[derive(Args)]
pub struct Generate {
    /// sudoku, queens, link, countdown, multiverse or variant
    pub game: GameId,
    /// easy, medium or hard, and for 9x9 Sudoku also harder or hardest
    #[arg(long, value_name = "L", default_value = "easy")]
    pub level: Level,
    /// The cells in a row
    #[arg(long, value_name = "N")]
    pub size: Option<u8>,
    /// A variant's rules, as in size=9,blocks=jigsaw,clues=killer,anti=knight
    #[arg(long, value_name = "SPEC")]
    pub variant: Option<String>,
    /// The hardest technique that the puzzle is to need, as in x-wing, in place of a level
    #[arg(long, value_name = "T")]
    pub technique: Option<String>,
    /// Place the givens so that they look the same after a half turn
    #[arg(long)]
    pub symmetric: bool,
    /// The same seed gives the same puzzle, within one version [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The puzzle that the app shows on this date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed")]
    pub daily: Option<Date>,
    /// How many to make, from consecutive seeds or dates
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub count: u64,
    #[command(flatten)]
    pub work: Work,
}

#[derive(Args)]
pub struct Examine {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub work: Work,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub examine: Examine,
    /// Add the values that each cell of a digit grid takes in some solution
    #[arg(long, requires = "json")]
    pub candidates: bool,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub source: Source,
    /// List every step that applies to the position, instead of solving it
    #[arg(long)]
    pub all: bool,
    /// The language of the steps: en, es, de, fr or ja
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = language)]
    pub lang: &'static Language,
    #[command(flatten)]
    pub work: Work,
}

fn language(code: &str) -> Result<&'static Language, String> {
    Language::of(code).ok_or_else(|| format!("use {}", Text::either(LANGUAGES.iter().map(|language| language.code))))
}

#[derive(Args)]
pub struct Convert {
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    pub to: Target,
    /// Where the app is served, for links
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    pub base: String,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Target {
    /// A character a cell, or else the game's own one-line text
    Line,
    /// The givens, as rows of numbers
    Grid,
    /// A Gridlings link that holds the whole puzzle
    Link,
    /// An f-puzzles link
    Fpuzzles,
    /// The JSON inside an f-puzzles link
    FpuzzlesJson,
}

#[derive(Args)]
pub struct Source {
    /// The game that the puzzles belong to [default: worked out from the input]
    #[arg(long)]
    pub game: Option<GameId>,
    /// The rules, for input that holds only givens, as in layout=samurai
    #[arg(long, value_name = "SPEC")]
    pub variant: Option<String>,
    /// Puzzles in any format that the app imports, or a JPEG or PNG picture of one [default: standard input]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Work {
    /// Print one JSON object a puzzle, a line each
    #[arg(long)]
    pub json: bool,
    /// The most steps of search to spend on one puzzle
    #[arg(long, value_name = "STEPS", default_value_t = Budget::DEFAULT_STEPS)]
    pub budget: u64,
}

impl Work {
    pub fn budget(&self) -> Budget {
        Budget::new(self.budget)
    }
}
