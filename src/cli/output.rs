//! Standard output for results, and standard error for faults, warnings and progress.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::engine::error::Error;

/// Why a command ended early.
pub enum Stop {
    Refused(Error),
    CannotWrite(io::Error),
}

pub type Outcome = Result<(), Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::CannotWrite(error)
    }
}

/// How long results may wait in the buffer, and how long a batch runs before it shows a bar.
const PATIENCE: Duration = Duration::from_millis(200);

pub struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
    flushed: Instant,
    bar: Option<ProgressBar>,
    has_sections: bool,
    has_failed: bool,
}

impl Output {
    pub fn new() -> Self {
        let stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Self { stdout, flushed: Instant::now(), bar: None, has_sections: false, has_failed: false }
    }

    pub fn line(&mut self, text: impl Display) -> Outcome {
        self.bytes(format!("{text}\n").as_bytes())
    }

    /// Whole lines only, so that the bar never lands within one.
    pub fn bytes(&mut self, bytes: &[u8]) -> Outcome {
        if self.stdout.buffer().len() + bytes.len() >= self.stdout.capacity() {
            self.flush()?;
        }
        Ok(self.stdout.write_all(bytes)?)
    }

    /// Text for people, after a blank line if any came before.
    pub fn section(&mut self, text: &str) -> Outcome {
        let gap = if std::mem::replace(&mut self.has_sections, true) { "\n" } else { "" };
        self.line(format_args!("{gap}{}", printable(text)))
    }

    pub fn warn(&mut self, message: impl Display) -> Outcome {
        self.flush()?;
        self.complain(&format!("warning: {message}"));
        Ok(())
    }

    /// Reports a fault in one puzzle. The batch goes on, and exits non-zero.
    pub fn fail(&mut self, error: &Error) -> Outcome {
        self.has_failed = true;
        self.flush()?;
        self.complain(&format!("error: {error}"));
        Ok(())
    }

    /// Call between puzzles. The total may grow as more input is read.
    pub fn progress(&mut self, done: u64, total: u64) -> Outcome {
        if self.flushed.elapsed() < PATIENCE {
            return Ok(());
        }
        self.flush()?;
        if done < total && io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = self.bar.get_or_insert_with(|| ProgressBar::new(total).with_style(style));
            bar.set_length(total);
            bar.set_position(done);
        }
        self.flushed = Instant::now();
        Ok(())
    }

    pub fn finish(mut self, outcome: Outcome) -> ExitCode {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
        let flushed = self.flush();
        let fault = match outcome.and(flushed) {
            Ok(()) => None,
            // A closed pipe is no fault: the reader has all that it wants, as with `| head`.
            Err(Stop::CannotWrite(error)) if error.kind() == io::ErrorKind::BrokenPipe => None,
            Err(Stop::CannotWrite(error)) => Some(format!("Cannot write the output: {error}.")),
            Err(Stop::Refused(error)) => Some(error.to_string()),
        };
        if let Some(fault) = &fault {
            self.complain(&format!("error: {fault}"));
        }
        if self.has_failed || fault.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    fn flush(&mut self) -> Outcome {
        match &self.bar {
            Some(bar) => Ok(bar.suspend(|| self.stdout.flush())?),
            None => Ok(self.stdout.flush()?),
        }
    }

    fn complain(&self, message: &str) {
        // With standard error closed there is nowhere left to say so.
        let write = || drop(writeln!(io::stderr(), "{}", printable(message)));
        self.bar.as_ref().map_or_else(write, |bar| bar.suspend(write));
    }
}

/// A title must not be able to steer the terminal.
fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n', " ")
}
