//! Which rules can be laid over a grid that holds only givens.

use super::{Imported, on_line, own};
use crate::engine::error::{Error, Result};
use crate::engine::grid::spec::Blocks;
use crate::engine::variant::{BlockStyle, Clues, Settings};

/// What differs from one puzzle of these settings to the next, besides the givens, as a word to select on.
pub fn clues_missing(settings: &Settings) -> Option<&'static str> {
    match settings.clues {
        Clues::Givens if !settings.drawn.is_empty() => Some("clues"),
        Clues::Givens if settings.blocks == BlockStyle::Jigsaw || settings.jigsaw_groups => Some("pieces"),
        Clues::Givens if settings.consecutive_marked || settings.bossdoku || settings.domain.is_some() => Some("marks"),
        Clues::Givens => None,
        Clues::Greater => Some("signs"),
        _ => Some("cages"),
    }
}

/// Refuses a puzzle that was read under settings whose clues it does not hold.
pub fn check(puzzle: &Imported, settings: &Settings) -> Result<()> {
    let with_map = || {
        let spec = own::read(&puzzle.puzzle).ok()?;
        let has_map = matches!(spec.blocks, Blocks::Jigsaw(pieces) if !pieces.is_empty());
        has_map.then(|| clues_missing(&Settings { blocks: BlockStyle::Usual, ..settings.clone() }))
    };
    match clues_missing(settings)
        .filter(|_| !puzzle.brings_rules)
        .and_then(|missing| with_map().unwrap_or(Some(missing)))
    {
        Some(missing) => {
            let fault = msg!("import-givens-only", missing);
            Err(on_line(puzzle.line, &Error::new(fault)))
        }
        None => Ok(()),
    }
}
