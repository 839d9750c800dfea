//! Variants as a game of the catalogue.

use super::carve::Puzzle;
use super::effort::Effort;
use super::gallery::{self, Entry};
use super::generate::generate;
use super::settings::Settings;
use super::symmetry::Symmetry;
use crate::engine::budget::Budget;
use crate::engine::error::{Result, refuse};
use crate::engine::formats::own;
use crate::engine::game::{About, Deal, Format, Game, Generator, Grade, check_finished};
use crate::engine::grid::moves::GridMove;
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::techniques::{self, Technique, Toolkit};
use crate::engine::grid::{Candidates, Grid, path};
use crate::engine::path::Path;
use crate::engine::recipe::{Level, Place, Recipe, Seed};
use crate::engine::rng::Rng;
use crate::engine::text::Key;

pub struct Variant;

impl Game for Variant {
    type Rules = GridRules;
    const ABOUT: About =
        About { name: Key("game-name-variant"), formats: &[Format { size: None, levels: Level::THREE }] };

    fn read(text: &str) -> Result<Grid> {
        Grid::as_played(own::read(text)?)
    }
}

impl Generator for Variant {
    /// Where a variant allows nothing as hard as was asked, the grade says what the puzzle does need.
    fn generate(recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Result<Deal> {
        let settings = settings_for(recipe, rng)?;
        let (puzzle, grade) = hardest_up_to(recipe.level, recipe.place(), &settings, rng, budget)?;
        let mut spec = puzzle.grid.spec().clone();
        spec.title = Entry::matching(&settings).map(|entry| entry.title.to_string()).unwrap_or_default();
        budget.report(1, 1);
        Ok(Deal { puzzle: own::write(&spec), solution: GridMove::solution(&puzzle.solution).to_string(), grade })
    }

    /// A puzzle from elsewhere may be beyond Hard: Harder if some technique cracks it, and else Hardest.
    fn grade(grid: &Grid, budget: &mut Budget) -> Result<Grade> {
        if grid.extras().withholds() {
            refuse!("variant-cannot-grade");
        }
        let mut candidates = Candidates::new(grid, grid.givens());

        // A run cannot tell which kind of single it needed, so each rung also names the least that reaching it proves.
        let ladder = [
            (Level::Easy, Toolkit::up_to(Technique::HiddenSingle), Technique::HiddenSingle),
            (Level::Easy, Toolkit::SINGLES, Technique::NakedSingle),
            (Level::Easy, Toolkit::variant(Level::Easy), Technique::Constraint),
            (Level::Medium, Toolkit::variant(Level::Medium), Technique::Constraint),
            (Level::Hard, Toolkit::variant(Level::Hard), Technique::Constraint),
            (Level::Harder, Toolkit::named(false), Technique::Constraint),
        ];
        for (level, toolkit, least) in ladder {
            let run = techniques::run(grid, &mut candidates, toolkit, budget);
            check_finished(budget)?;
            if run.broken {
                refuse!("unfair-no-solution");
            } else if run.solved {
                let hardest = run.hardest.map_or(least, |hardest| hardest.max(least));
                return Ok(Grade { level, hardest: hardest.id().into(), ..Grade::default() });
            }
        }
        Ok(Grade { level: Level::Hardest, hardest: Technique::Trial.id().into(), ..Grade::default() })
    }

    fn path(grid: &Grid, budget: &mut Budget) -> Path {
        path::measure(grid, Toolkit::variant(Level::Hard), budget)
    }
}

/// A puzzle of that level, or else one at least as hard as the same random numbers give at each level below.
fn hardest_up_to(
    level: Level,
    place: Place,
    settings: &Settings,
    rng: &Rng,
    budget: &mut Budget,
) -> Result<(Puzzle, Grade)> {
    let puzzle = Effort::spend_on(&mut rng.clone(), budget, |effort| generate(settings, level, place, effort))?;
    // Logic has just solved this grid, so grading it is short work even when the budget is gone.
    let grade = Variant::grade(&puzzle.grid, &mut Budget::default())?;
    let below = Level::THREE.iter().rfind(|&&below| grade.level < below && below < level);
    let other =
        below.and_then(|&below| budget.unreported(|budget| hardest_up_to(below, place, settings, rng, budget)).ok());
    Ok(other.filter(|other| other.1.level > grade.level).unwrap_or((puzzle, grade)))
}

fn settings_for(recipe: &Recipe, rng: &mut Rng) -> Result<Settings> {
    if recipe.technique.is_some() {
        refuse!("variant-no-technique");
    }
    let mut settings: Settings = match (&recipe.variant, recipe.size, recipe.seed) {
        (text, Some(size), _) => format!("size={size},{}", text.as_deref().unwrap_or_default()).parse()?,
        (Some(text), None, _) => text.parse()?,
        (None, None, Seed::Daily(date)) => gallery::of_the_day(date).settings(),
        (None, None, Seed::Number(_)) => gallery::surprise(rng).settings(),
    };
    if recipe.symmetric && settings.symmetry == Symmetry::None {
        settings.symmetry = Symmetry::HalfTurn;
    }
    Ok(settings)
}
