//! How hard a grid is: a score in a band, a rating on Sukaku Explainer's scale, and the hardest technique needed.

use super::techniques::{self, Deduction, Scan, Technique, Technique::*, Toolkit};
use super::{Candidates, Grid, Symbol};
use crate::engine::budget::Budget;
use crate::engine::error::{Result, refuse};
use crate::engine::game::{Grade, check_finished};
use crate::engine::recipe::Level;

/// What each hundred of the score adds to the techniques of the hundreds below.
const BANDS: [&[Technique]; 7] = [
    &[NakedSingle, Constraint],
    &[HiddenSingle],
    &[Pointing, Claiming],
    &[NakedPair, NakedTriple, NakedQuad],
    &[HiddenPair, HiddenTriple, HiddenQuad],
    &[XyWing],
    &[XWing, Swordfish],
];

/// The blanks of an Easy, a Medium and a Hard puzzle of each size that is too small for the bands to tell apart.
const SMALL_BLANKS: [(usize, [usize; 3]); 2] = [(4, [4, 7, 10]), (6, [10, 18, 24])];

/// What a rating tries first, with the rating of each. A pattern counts here only if it leads straight to a hidden single.
const DIRECT: [(Technique, u8); 5] =
    [(Pointing, 17), (Claiming, 19), (HiddenPair, 20), (NakedSingle, 23), (HiddenTriple, 25)];

/// What a rating tries when none of [`DIRECT`] applies.
const RATED: Toolkit = Toolkit::RATED.without(Toolkit::SINGLES);

/// Grades a grid that is known to have one solution.
pub fn grade(grid: &Grid, budget: &mut Budget) -> Result<Grade> {
    let givens = grid.givens();
    let Some(rating) = rating(grid, givens, u8::MAX, budget) else {
        check_finished(budget)?;
        refuse!("grid-cannot-grade");
    };
    let grade = complete(grid, givens, score(grid, givens, budget), rating, budget);
    check_finished(budget)?;
    Ok(grade)
}

/// The grade of a puzzle whose [`score`] and [`rating`] are known.
pub fn complete(grid: &Grid, givens: &[Option<Symbol>], score: u32, rating: u8, budget: &mut Budget) -> Grade {
    let hardest = hardest(grid, givens, budget);
    let level = small_level(grid, givens, hardest).unwrap_or(band_level(score));
    Grade { level, hardest: hardest.id().into(), score: Some(score), rating: Some(rating) }
}

/// A hundred for each band needed, plus the deductions made, which stop counting at 99.
pub fn score(grid: &Grid, givens: &[Option<Symbol>], budget: &mut Budget) -> u32 {
    let mut candidates = Candidates::new(grid, givens);
    let (mut toolkit, mut hundreds, mut applications) = (Toolkit::default(), 1, 0);
    for band in BANDS {
        toolkit = toolkit.with(band);
        let run = techniques::run(grid, &mut candidates, toolkit, budget);
        applications += run.applications;
        if run.solved {
            break;
        }
        hundreds += 1;
    }
    // Beyond the bands, each cell that they leave empty takes at least one deduction more.
    let left = grid.cells().iter().filter(|&&cell| candidates.entries()[cell].is_none()).count();
    hundreds * 100 + (applications + left).min(99) as u32
}

/// Whether the bands of that level and those below it solve the grid.
pub fn bands_finish(grid: &Grid, givens: &[Option<Symbol>], level: Level, budget: &mut Budget) -> bool {
    let bands = (1..).zip(BANDS).filter(|&(hundreds, _)| band_level(hundreds * 100) <= level);
    let toolkit = bands.fold(Toolkit::default(), |toolkit, (_, band)| toolkit.with(band));
    techniques::run(grid, &mut Candidates::new(grid, givens), toolkit, budget).solved
}

pub fn band_level(score: u32) -> Level {
    match score {
        ..300 => Level::Easy,
        300..400 => Level::Medium,
        400..600 => Level::Hard,
        600..800 => Level::Harder,
        800.. => Level::Hardest,
    }
}

/// The blanks of each level, for a size whose levels go by the number of blanks.
pub fn small_blanks(size: usize) -> Option<[usize; 3]> {
    SMALL_BLANKS.iter().find(|entry| entry.0 == size).map(|entry| entry.1)
}

/// However few its blanks, a small grid that singles cannot finish is Hard.
fn small_level(grid: &Grid, givens: &[Option<Symbol>], hardest: Technique) -> Option<Level> {
    let targets = small_blanks(grid.size()).filter(|_| grid.spec().has_usual_rules())?;
    if hardest > NakedSingle {
        return Some(Level::Hard);
    }
    let blanks = givens.iter().filter(|given| given.is_none()).count();
    Level::THREE.iter().copied().min_by_key(|&level| targets[level as usize].abs_diff(blanks))
}

/// The hardest technique that the tutor uses on a grid with one solution.
pub fn hardest(grid: &Grid, givens: &[Option<Symbol>], budget: &mut Budget) -> Technique {
    let mut candidates = Candidates::new(grid, givens);
    for single in [LastValue, HiddenSingle] {
        if techniques::run(grid, &mut candidates, Toolkit::up_to(single), budget).solved {
            return single;
        }
    }
    let run = techniques::run(grid, &mut candidates, Toolkit::named(true), budget);
    run.hardest.filter(|_| run.solved).unwrap_or(Trial)
}

/// The hardest step needed when the easiest is always taken, in tenths. `None` if that is above `ceiling`.
pub fn rating(grid: &Grid, givens: &[Option<Symbol>], ceiling: u8, budget: &mut Budget) -> Option<u8> {
    let mut candidates = Candidates::new(grid, givens);
    let mut rating = LastValue.rating();
    loop {
        if rating >= NakedSingle.rating() && techniques::run(grid, &mut candidates, Toolkit::SINGLES, budget).broken {
            return None;
        } else if grid.cells().iter().all(|&cell| candidates.entries()[cell].is_some()) {
            return Some(rating);
        }
        let pass = rated_pass(&Scan::new(grid, &candidates), rating, budget);
        rating = rating.max(pass.first()?.rating);
        if rating > ceiling {
            return None;
        }
        // Steps no harder than one already taken cannot change the outcome, so they go in together.
        pass.iter().filter(|step| step.rating <= rating).for_each(|step| step.apply(grid, &mut candidates));
    }
}

fn rated_pass(scan: &Scan, so_far: u8, budget: &mut Budget) -> Vec<Deduction> {
    if so_far < HiddenTriple.rating() {
        let singles = scan.easiest(Toolkit::up_to(HiddenSingle), budget);
        if !singles.is_empty() {
            return singles;
        }
        for (technique, rating) in DIRECT {
            let found = technique.find(scan, budget).into_iter();
            let direct: Vec<Deduction> = found.filter_map(|deduction| deduction.direct(scan, rating)).collect();
            if !direct.is_empty() {
                return direct;
            }
        }
    }
    scan.easiest(RATED, budget)
}
