//! The command line: arguments and printing.

/// Returns an error of the command line's own, which is English, from `format!` arguments.
macro_rules! bail {
    ($($words:tt)*) => {
        return Err($crate::engine::error::Error::new(format!($($words)*)))
    };
}

mod almanac;
mod arguments;
mod bank;
mod batch;
mod convert;
mod drawing;
mod explain;
mod games;
mod generate;
mod grade;
mod input;
mod output;
mod picture;
mod solve;
mod stream;
mod words;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;
use output::{Outcome, Output};

/// Runs the command line on the process's arguments.
pub fn run_cli() -> ExitCode {
    let arguments = Arguments::parse();
    let mut output = Output::new();
    let outcome = run(&arguments.command, &mut output);
    output.finish(outcome)
}

fn run(command: &Command, output: &mut Output) -> Outcome {
    match command {
        Command::Generate(request) => generate::run(request, output),
        Command::Solve(request) => solve::run(request, output),
        Command::Grade(request) => grade::run(request, output),
        Command::Explain(request) => explain::run(request, output),
        Command::Convert(request) => convert::run(request, output),
        Command::Almanac(request) => almanac::run(request, output),
        Command::Bank { game } => bank::run(game, output),
    }
}
