//! Countdown: reach a target with six tiles, working strictly from left to right.

mod explain;
mod path;
mod round;
mod search;
mod state;
#[cfg(test)]
mod tests;
mod why;

pub use round::{Operator, Round};
pub use state::{CountdownMove, CountdownState, TILES, Token};

use crate::engine::text::Key;
use std::ops::RangeInclusive;

use super::budget::Budget;
use super::error::{Error, Result, refuse};
use super::game::{About, Ask, Deal, Format, Game, Generator, Grade, Rules, Solutions, Solver, Status, moves_text};
use super::path::Path;
use super::recipe::{Level, Recipe};
use super::rng::Rng;
use super::step::{Mark, Page, Role, Step};
use super::why::Why;

/// How many tiles the shortest way to the target takes, through the week.
const TILES_NEEDED: [RangeInclusive<u8>; 7] = [3..=3, 3..=4, 4..=4, 4..=5, 5..=5, 5..=6, 6..=6];
/// What a search of every sequence costs: roughly its number of nodes.
const SEARCH_STEPS: u64 = 300_000;

pub struct Countdown;

impl Rules for Countdown {
    type Puzzle = Round;
    type State = CountdownState;
    type Move = CountdownMove;

    fn start(_: &Round) -> CountdownState {
        CountdownState::default()
    }

    fn apply(round: &Round, state: &mut CountdownState, action: &CountdownMove) -> Result<()> {
        state.apply(round, *action)
    }

    fn status(round: &Round, state: &CountdownState) -> Status {
        state.status(round)
    }

    fn mistake(round: &Round, state: &CountdownState, _: &CountdownState) -> Option<Page> {
        // What came before the wrong turn is right, and is left unmarked.
        let astray = &state.sequence()[sound_tokens(round, state)..];
        let total = state.total().filter(|_| !astray.is_empty())?;
        let strike = |token: &Token| Mark::Cell(token.cell(), Role::Removed);
        if let [Token::Operator(operator)] = *astray {
            let (target, sign) = (round.target, operator.sign());
            let text = msg!("countdown-wrong-operator", target, total, sign);
            return Some(Page::new(text, astray.iter().map(strike)));
        }
        let text = match state.tiles_used() == round.tiles.len() {
            true => msg!("countdown-out-of-tiles", target = round.target, total),
            false => msg!("countdown-dead-end", target = round.target, total),
        };
        Some(Page::new(text, astray.iter().filter(|token| matches!(token, Token::Tile(_))).map(strike)))
    }

    fn mend(_: &Round, _: &CountdownState, _: &CountdownState) -> Vec<CountdownMove> {
        Vec::new()
    }

    fn faults(round: &Round, state: &CountdownState, _: &CountdownState) -> Vec<CountdownMove> {
        Vec::from_iter(state.sequence().get(sound_tokens(round, state)).map(|token| token.action()))
    }

    fn sound_moves(round: &Round, state: &CountdownState, _: &CountdownState) -> Vec<CountdownMove> {
        state.sequence()[..sound_tokens(round, state)].iter().map(|token| token.action()).collect()
    }

    fn remark(round: &Round, state: &CountdownState, solved: &CountdownState) -> Option<String> {
        let (used, fewest) = (state.tiles_used(), solved.tiles_used());
        (state.status(round) == Status::Won).then(|| format!("tiles-{used}-{}", fewest.min(used)))
    }

    fn reveal(_: &Round, _: &CountdownState, _: &CountdownState) -> Option<Step> {
        None
    }
}

impl Solver for Countdown {
    /// Any way to the target wins, so a round that has one is fair: a shortest is given as `Unique`.
    fn solve(round: &Round, budget: &mut Budget) -> Solutions<Vec<CountdownMove>> {
        if !budget.spend(SEARCH_STEPS) {
            return Solutions::Unknown;
        }
        let route = search::shortest(round, &CountdownState::default());
        route.map_or(Solutions::None, |route| Solutions::Unique(route.iter().map(|leg| leg.action()).collect()))
    }

    fn steps(round: &Round, state: &CountdownState, _: Ask, budget: &mut Budget) -> Vec<Step> {
        let wanted = state.status(round) == Status::Playing && budget.spend(SEARCH_STEPS);
        let route = wanted.then(|| search::shortest(round, state)).flatten();
        route.and_then(|route| explain::step(round, &route)).into_iter().collect()
    }

    fn why(round: &Round, sound: &CountdownState, wrong: &CountdownMove, budget: &mut Budget) -> Option<Why> {
        budget.spend(2 * SEARCH_STEPS).then(|| why::why(round, sound, *wrong))?
    }
}

/// How much of the sequence comes before the wrong turn: all of it, if the target can still be reached.
fn sound_tokens(round: &Round, state: &CountdownState) -> usize {
    let mut sound = state.clone();
    while search::shortest(round, &sound).is_none() && sound.apply(round, CountdownMove::TakeBack).is_ok() {}
    sound.sequence().len()
}

impl Game for Countdown {
    type Rules = Self;
    const ABOUT: About =
        About { name: Key("game-name-countdown"), formats: &[Format { size: None, levels: &[Level::Easy] }] };

    fn read(text: &str) -> Result<Round> {
        text.parse()
    }
}

impl Generator for Countdown {
    fn generate(recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Result<Deal> {
        recipe.refuse_grid_options(Self::ABOUT.name)?;
        if recipe.size.is_some() {
            refuse!("countdown-no-sizes");
        }
        let needed = recipe.place().pick(TILES_NEEDED);
        while budget.spend(SEARCH_STEPS) {
            let tiles = round::draw_tiles(rng);
            let fewest = search::fewest_tiles(&tiles);
            let targets: Vec<u64> = round::TARGETS
                .filter(|&target| fewest[target as usize].is_some_and(|count| needed.contains(&count)))
                .collect();
            let Some(&target) = rng.pick(&targets) else { continue };
            let round = Round { tiles, target };
            if let Solutions::Unique(moves) = Self::solve(&round, budget) {
                return Ok(Deal { puzzle: round.to_string(), solution: moves_text(&moves), grade: grade(moves.len()) });
            }
        }
        refuse!("countdown-none-found")
    }

    fn grade(round: &Round, _: &mut Budget) -> Result<Grade> {
        let route = search::shortest(round, &CountdownState::default());
        route.map(|route| grade(route.len())).ok_or_else(|| Error::new(msg!("countdown-unreachable")))
    }

    fn path(round: &Round, _: &mut Budget) -> Path {
        path::measure(round)
    }
}

/// The score is the fewest tiles that reach the target.
fn grade(fewest: usize) -> Grade {
    Grade { hardest: explain::ID.into(), score: Some(fewest as u32), ..Grade::default() }
}
