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
/// The slowest to find, which have one puzzle fewer.
const RAREST: &[Technique] = &[UniqueRectangle5, DeathBlossom];
pub const BANK_SIZE: usize = RARE.len() * PUZZLES_EACH - RAREST.len();

/// That line of `bank.txt`, from scratch.
pub fn bank_line(index: usize) -> Result<String> {
    let numbers = |technique| 0..PUZZLES_EACH - usize::from(RAREST.contains(&technique));
    let lines = RARE.iter().flat_map(|&technique| numbers(technique).map(move |number| (technique, number)));
    let (technique, number) = Vec::from_iter(lines)[index];
    let mut rng = Rng::named(&format!("sudoku/bank/{}/{number}", technique.id()));
    let wanted = by_technique::Wanted { technique, as_hardest: true, symmetric: false };
    let dug = by_technique::search(&blank(USUAL_SIZE)?, wanted, &mut rng, &mut Budget::new(u64::MAX));
    let dug = dug.ok_or_else(|| Error::new("The search for a puzzle ran out of budget."))?;
    Ok(format!("{} {}", technique.id(), text(&dug.givens)))
}
