//! From settings to a puzzle that logic solves.

use super::aim::{Aim, Spare, Tuning};
use super::canvas::Canvas;
use super::carve::Puzzle;
use super::clued::{CluedSolution, frame};
use super::drawn::{FULL_COVER, Plan};
use super::effort::{Effort, FILLING};
use super::settings::{BlockStyle, Clues, Settings};
use crate::engine::error::Result;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::techniques::Toolkit;
use crate::engine::recipe::{Level, Place};
use crate::engine::rng::Rng;

/// With at most one given in so many cells, digging alone will not do: the other clues have to be tuned.
const NEARLY_BARE: usize = 16;
/// The givens that a Hard 9x9 with drawn clues works towards, from Monday to Sunday.
const HARD_GIVENS: [usize; 7] = [6, 5, 3, 0, 0, 0, 0];

/// The puzzle needs more than the level below, unless no such puzzle turns up for this variant.
pub(super) fn generate(settings: &Settings, level: Level, place: Place, effort: &mut Effort) -> Result<Puzzle> {
    settings.check()?;
    effort.stage = FILLING;
    let (frame, solution) = frame(settings, effort)?;
    let clued = CluedSolution { spec: frame.spec().clone(), frame, solution };
    let (canvas, mirrors) = (&Canvas::of(&clued.spec), &settings.symmetry.on(&clued.spec)?);
    let is_nine = settings.size == 9 && settings.layout == Layout::Single;
    let is_drawn = !settings.drawn.is_empty();
    let bare = match settings.clues {
        _ if is_drawn => false,
        Clues::Givens => false,
        Clues::Greater => level >= Level::Hard && is_nine,
        _ => level >= Level::Medium,
    };
    let givens = settings.givens.or(bare.then_some((0, 0)));
    let easier = Level::THREE.iter().rfind(|&&other| other < level).map(|&other| Toolkit::variant(other));
    let toolkit = Toolkit::variant(level);
    let spare = match settings.clues {
        _ if is_drawn => Spare::All,
        Clues::ZeroKiller => Spare::Cages,
        Clues::Greater if settings.blocks == BlockStyle::None => Spare::Signs,
        _ => Spare::Nothing,
    };
    let tuning = match settings.clues {
        _ if givens.is_none_or(|(_, most)| most > canvas.cells.len() / NEARLY_BARE) => Tuning::None,
        Clues::Givens => Tuning::None,
        Clues::Greater => Tuning::Values,
        clues => Tuning::Cages(clues.layers()),
    };
    let add_clues = &|clued: &mut CluedSolution, rng: &mut Rng| clued.add_clues(settings, level, canvas, mirrors, rng);
    let generous = level == Level::Easy;
    let extra_givens = match (level, is_drawn) {
        (Level::Easy, _) => place.between(22, 7),
        (_, false) => place.between(10, 0),
        (Level::Medium, true) => place.between(7, 0),
        (_, true) => 0,
    };
    let aim = Aim { canvas, mirrors, add_clues, toolkit, easier, givens, extra_givens, generous, tuning, spare };
    if is_drawn { aim.compose(&plan(settings, level, place), &clued, effort) } else { aim.carve(clued, effort) }
}

/// The harder the puzzle, the more its drawn clues stand in for givens.
fn plan(settings: &Settings, level: Level, place: Place) -> Plan<'_> {
    let cover = match level {
        _ if settings.givens.is_some_and(|(_, most)| most <= settings.size) => FULL_COVER,
        Level::Easy => 42,
        Level::Medium => place.between(45, 55),
        _ => place.between(58, FULL_COVER),
    };
    // Cages and signs need something left to say.
    let cover = if settings.clues == Clues::Givens { cover } else { cover / 2 };
    let givens = match level {
        Level::Easy | Level::Medium => (cover == FULL_COVER).then_some(settings.size),
        _ => Some(place.pick(HARD_GIVENS) * settings.size.pow(2) / 81),
    };
    Plan { kinds: &settings.drawn, symmetry: settings.symmetry, cover, givens }
}
