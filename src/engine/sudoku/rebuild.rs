//! Finds the lines of the bank.

use super::{USUAL_SIZE, blank, by_technique, text};
use crate::engine::budget::Budget;
use crate::engine::error::{Error, Result};
use crate::engine::grid::techniques::Technique::{self, *};
use crate::engine::rng::Rng;

const RARE: &[Technique] = &[
    HiddenTriple,
    Swordfish,
    SashimiXWing,
    GroupedTurbot,
    SimpleColouring,
    UniqueRectangle3,
    UniqueLoop,
    NakedQuad,
    FinnedSwordfish,
    SashimiSwordfish,
    BugPlusOne,
    XChain,
    AlsXz,
    Nishio,
    CellForcingChain,
    HouseForcingChain,
    Trial,
    FinnedJellyfish,
    Jellyfish,
    SashimiJellyfish,
    HiddenQuad,
    RemotePair,
    UniqueRectangle5,
    UniqueRectangle6,
    SueDeCoq,
    MultiColouring,
    Medusa,
    FrankenSwordfish,
    AlsXyWing,
    GroupedAic,
    DeathBlossom,
];
const PUZZLES_EACH: usize = 3;
pub const BANK_SIZE: usize = RARE.len() * PUZZLES_EACH;

/// That line of `bank.txt`, from scratch.
pub fn bank_line(index: usize) -> Result<String> {
    let technique = RARE[index / PUZZLES_EACH];
    let mut rng = Rng::named(&format!("sudoku/bank/{}/{}", technique.id(), index % PUZZLES_EACH));
    let wanted = by_technique::Wanted { technique, as_hardest: true, symmetric: false };
    let dug = by_technique::search(&blank(USUAL_SIZE)?, wanted, &mut rng, &mut Budget::new(u64::MAX));
    let dug = dug.ok_or_else(|| Error::new("The search for a puzzle ran out of budget."))?;
    Ok(format!("{} {}", technique.id(), text(&dug.givens)))
}
