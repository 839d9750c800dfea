//! A puzzle for a worksheet, with the QR code of its link.

use std::fmt::Write;

use qrcode::{Color, EcLevel, QrCode};
use serde::{Deserialize, Serialize};

use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::error::{Result, refuse};
use crate::engine::formats::link;
use crate::engine::game::Deal;
use crate::engine::recipe::Recipe;

/// The blank modules that a scanner needs on each side.
const QUIET_ZONE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    /// The modules along a side, with the quiet zone.
    pub modules: usize,
    /// The dark modules as an SVG path, at one unit to a module.
    pub path: String,
}

/// A puzzle that was `kept` needs only its code.
pub(super) fn deal(
    game: GameId,
    recipe: &Recipe,
    kept: Option<&Deal>,
    home: &str,
    budget: &mut Budget,
) -> Result<(Deal, Code)> {
    let deal = kept.map_or_else(|| game.deal(recipe, budget), |deal| Ok(deal.clone()))?;
    let code = code(&format!("{home}{}", link::fragment(game, &deal.puzzle)))?;
    Ok((deal, code))
}

/// The least error correction gives the fewest modules, and on clean paper their size matters more.
fn code(address: &str) -> Result<Code> {
    let Ok(code) = QrCode::with_error_correction_level(address, EcLevel::L) else {
        refuse!("job-link-too-long-for-code");
    };
    let mut path = String::new();
    for (y, row) in (QUIET_ZONE..).zip(code.to_colors().chunks(code.width())) {
        let mut x = QUIET_ZONE;
        for run in row.chunk_by(Color::eq) {
            if run[0] == Color::Dark {
                write!(path, "M{x} {y}h{0}v1h-{0}z", run.len()).ok();
            }
            x += run.len();
        }
    }
    Ok(Code { modules: code.width() + 2 * QUIET_ZONE, path })
}
