use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::error::Result;
use crate::engine::game::Solver;
use crate::engine::game::{Ask, Deal, Game, Rules, Status};
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::spec::{CageLayer, PairKind};
use crate::engine::recipe::{Level, Recipe, Seed};
use crate::engine::rng::Rng;
use crate::engine::variant::*;

pub(super) fn try_deal(text: &str, level: Level, seed: u64, budget: &mut Budget) -> Result<Deal> {
    GameId::Variant.deal(&Recipe { variant: Some(text.into()), ..Recipe::new(Seed::Number(seed), level) }, budget)
}

pub(super) fn deal(text: &str, level: Level, seed: u64) -> Deal {
    try_deal(text, level, seed, &mut Budget::default()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub(super) fn spec_of(deal: &Deal) -> GridSpec {
    Variant::read(&deal.puzzle).unwrap().spec().clone()
}

/// It has the rules asked for and one solution, which the tutor reaches by sound steps and no trial.
pub(super) fn assert_fair(text: &str, deal: &Deal) {
    let (grid, settings) = (Variant::read(&deal.puzzle).unwrap(), text.parse::<Settings>().unwrap());
    assert_has_rules(&settings, grid.spec());
    let solution = only_solution(grid.spec());
    assert_eq!(GridMove::solution(&solution).to_string(), deal.solution, "{text}");
    let mut state = GridRules::start(&grid);
    while GridRules::status(&grid, &state) == Status::Playing {
        let steps = GridRules::steps(&grid, &state, Ask::default(), &mut Budget::default());
        let step = steps.first().unwrap_or_else(|| panic!("{text}: the tutor is stuck on {}", deal.puzzle));
        assert!(step.technique != "trial" && step.technique != "reveal", "{text}: {}", deal.puzzle);
        let action: GridMove = step.action.parse().unwrap();
        let is_sound = |edit: &Edit| match *edit {
            Edit::Enter(cell, symbol) => solution[cell] == Some(symbol),
            Edit::Strike(cell, symbol) => solution[cell] != Some(symbol),
            _ => false,
        };
        assert!(action.0.iter().all(is_sound), "{text}: {} is unsound in {}", step.technique, deal.puzzle);
        let before = state.clone();
        GridRules::apply(&grid, &mut state, &action).unwrap();
        assert_ne!(state, before, "{text}: {} changes nothing", step.technique);
    }
}

fn assert_has_rules(settings: &Settings, spec: &GridSpec) {
    let (blank, canvas) = (settings.blank().unwrap(), Canvas::of(spec));
    let has = |wanted: &dyn Fn(&Rule) -> bool| spec.rules.iter().any(wanted);
    assert_eq!(
        (spec.size, spec.layout, &spec.values, spec.numerals),
        (blank.size, blank.layout, &blank.values, blank.numerals)
    );
    assert!(blank.rules.iter().all(|rule| spec.rules.contains(rule) || matches!(rule, Rule::Bossdoku(_))));
    assert_eq!(has(&|rule| matches!(rule, Rule::Bossdoku(_))), settings.bossdoku);
    assert_eq!(has(&|rule| matches!(rule, Rule::Domain { .. })), settings.domain.is_some());
    assert_eq!(has(&|rule| matches!(rule, Rule::Pair(PairKind::Bar, ..))), settings.consecutive_marked, "{settings}");
    assert_eq!(has(&|rule| matches!(rule, Rule::Pair(PairKind::Greater, ..))), settings.clues == Clues::Greater);
    for kind in Drawn::all() {
        assert_eq!(has(&|rule| kind.includes(rule)), settings.drawn.contains(&kind), "{settings}: {}", kind.id());
    }
    match settings.blocks {
        BlockStyle::Jigsaw => assert_jigsaw(spec, &blocks(spec)),
        _ => assert_eq!(spec.blocks, blank.blocks),
    }
    if settings.jigsaw_groups {
        assert_jigsaw(spec, &groups(spec));
    }
    assert!(cages(spec).iter().all(|cage| canvas.is_connected(&cage.cells)));
    for layer in [CageLayer::Killer, CageLayer::Twin, CageLayer::SquareWisdom] {
        let caged: usize = cages(spec).iter().filter(|cage| cage.layer == layer).map(|cage| cage.cells.len()).sum();
        match settings.clues {
            clues if !clues.layers().contains(&layer) => assert_eq!(caged, 0),
            _ if !settings.drawn.is_empty() => assert!(caged > 0, "{settings}"),
            Clues::ZeroKiller => assert!((1..canvas.cells.len()).contains(&caged), "{settings}"),
            _ => assert_eq!(caged, canvas.cells.len()),
        }
    }
    let mirrors = settings.symmetry.on(spec).unwrap();
    let is_given = |cell: Cell| spec.givens[cell].is_some();
    assert!(canvas.cells.iter().all(|&cell| mirrors.orbit(cell).iter().all(|image| is_given(image) == is_given(cell))));
    assert!(settings.givens.is_none_or(|(fewest, most)| (fewest..=most).contains(&givens(spec))));
}

/// Every choice of the form but the size, alone.
pub(super) fn options() -> Vec<String> {
    let mut texts = vec!["values=0 - 8".to_string(), "values=-4 - 4".into(), "values=1 1 2 2 3 4 5 6 7".into()];
    for option in &OPTIONS[1..] {
        let chosen = |choice: super::super::options::Choice| {
            Settings::default().with(option.key, &[choice.id]).unwrap().to_string()
        };
        texts.extend(option.choices(&Settings::default()).into_iter().map(chosen).filter(|text| !text.is_empty()));
    }
    texts
}

#[test]
fn each_option_gives_a_fair_puzzle() {
    for (seed, text) in (0..).zip(options()) {
        assert_fair(&text, &deal(&text, Level::THREE[seed as usize % 3], seed));
    }
}

#[test]
fn each_size_and_shape_of_block_gives_a_fair_puzzle() {
    for size in 4..=25 {
        let settings = Settings { size, ..Settings::default() };
        let mut texts: Vec<String> =
            OPTIONS[1].choices(&settings).iter().map(|choice| format!("size={size},blocks={}", choice.id)).collect();
        texts.retain(|text| text.parse::<Settings>().unwrap().check().is_ok());
        // Search is slow to confirm the largest grids, so they have one turn each, and the generous level.
        let (turns, level) = if size > 12 { (1, Level::Easy) } else { (texts.len(), Level::Medium) };
        texts.iter().take(turns).for_each(|text| assert_fair(text, &deal(text, level, 1)));
    }
}

#[test]
fn pairs_of_options_give_a_fair_puzzle_or_a_reason() {
    let (options, mut rng, mut made) = (options(), Rng::new(6), 0);
    for seed in 0..60 {
        let text = format!("{},{}", rng.pick(&options).unwrap(), rng.pick(&options).unwrap());
        match try_deal(&text, Level::THREE[seed as usize % 3], seed, &mut Budget::new(300_000)) {
            Ok(deal) => {
                assert_fair(&text, &deal);
                made += 1;
            }
            Err(error) => assert!(error.to_string().ends_with('.'), "{text}: {error}"),
        }
    }
    assert!(made >= 45, "only {made} pairs gave a puzzle");
}

#[test]
fn clues_combine_with_blocks_values_and_layouts() {
    for clues in ["killer", "twin-killer", "zero-killer", "kenken", "greater"] {
        for other in
            ["size=7,blocks=jigsaw", "values=-2 - 3", "values=1 1 2 3 4 5", "layout=doubledoku", "symmetry=half-turn"]
        {
            let text = format!("clues={clues},{other}");
            assert_fair(&text, &deal(&text, Level::Medium, 2));
        }
    }
}

#[test]
fn each_gallery_entry_has_three_true_levels_and_its_title() {
    for entry in GALLERY.iter().copied() {
        for &level in Level::THREE {
            let deal = deal(entry.spec, level, 3);
            assert_eq!(deal.grade.level, level, "{}", entry.id);
            assert_eq!(spec_of(&deal).title, entry.title);
            assert_has_rules(&entry.settings(), &spec_of(&deal));
        }
    }
}

#[test]
fn a_variant_with_no_hard_puzzle_is_graded_as_it_is() {
    assert_eq!(deal("size=4", Level::Hard, 1).grade.level, Level::Easy);
}

#[test]
fn hard_is_never_easier_than_medium() {
    let text = "symmetry=half-turn,clues=twin-killer,values=0 0 0 1 - 6";
    assert_eq!(deal(text, Level::Medium, 31).grade.level, Level::Medium);
    assert!(deal(text, Level::Hard, 31).grade.level >= Level::Medium);
    for text in ["size=4,clues=killer", "size=5,blocks=none,clues=twin-killer"] {
        for seed in 0..3 {
            let levels: Vec<Level> = Level::THREE.iter().map(|&level| deal(text, level, seed).grade.level).collect();
            assert!(levels.is_sorted(), "{text}, seed {seed}: {levels:?}");
        }
    }
}

#[test]
fn cages_and_signs_stand_without_givens() {
    let caged = ["clues=killer", "clues=twin-killer", "clues=zero-killer", "clues=kenken,blocks=none"];
    let cases = caged.iter().flat_map(|&text| [(text, Level::Medium), (text, Level::Hard)]);
    for (text, level) in cases.chain([("clues=greater", Level::Hard), ("clues=greater,blocks=none", Level::Hard)]) {
        for seed in 0..4 {
            let spec = spec_of(&deal(text, level, seed));
            assert_eq!(givens(&spec), 0, "{text}");
            assert!(cages(&spec).iter().all(|cage| cage.cells.len() > 1), "{text}");
        }
    }
}

#[test]
fn the_tenth_grid_has_no_givens() {
    for text in ["layout=clueless-special", "layout=clueless-explosion,blocks=jigsaw"] {
        let grid = Variant::read(&deal(text, Level::Easy, 1).puzzle).unwrap();
        assert!(grid.subgrids()[9].iter().all(|&cell| grid.givens()[cell].is_none()));
    }
}

#[test]
fn a_range_of_givens_is_kept() {
    for (text, level) in [
        ("givens=21-22", Level::Easy),
        ("givens=45-45", Level::Hard),
        ("givens=28-29,symmetry=quarter-turn", Level::Medium),
        ("givens=0-0,clues=killer", Level::Easy),
        ("givens=3-4,clues=killer", Level::Hard),
    ] {
        let deal = deal(text, level, 1);
        assert_fair(text, &deal);
        assert_eq!(deal.grade.level, level, "{text}");
    }
}

#[test]
fn grids_that_defeat_search_are_filled_by_formula() {
    for text in ["size=13,blocks=none,groups=warp-down,groups=warp-up", "nonconsecutive=knight"] {
        assert_fair(text, &deal(text, Level::Easy, 1));
    }
}

#[test]
fn a_request_that_fails_says_why() {
    let failure =
        |text: &str, steps: u64| try_deal(text, Level::Easy, 1, &mut Budget::new(steps)).unwrap_err().to_string();
    assert!(failure("givens=17-17", 100_000).contains("at most 17 givens"));
    assert!(failure("size=5,blocks=none,anti=king,anti=knight", 100_000).contains("No grid can keep"));
    assert!(failure("size=16", 0).contains("was found"));
}

#[test]
fn progress_rises_to_the_end() {
    let heard = Rc::new(RefCell::new(Vec::new()));
    let log = heard.clone();
    let mut budget = Budget::default().reporting_to(move |percent| log.borrow_mut().push(percent));
    try_deal("layout=samurai,clues=killer", Level::Medium, 1, &mut budget).unwrap();
    let heard = heard.borrow();
    assert!(heard.len() > 5 && heard.is_sorted() && heard.last() == Some(&100), "{heard:?}");
}

#[test]
fn a_daily_is_the_variant_of_the_day_every_time() {
    let recipe = Recipe::new(Seed::Daily(Date::FIRST_DAILY), Level::Medium);
    let [first, second] = [(); 2].map(|()| GameId::Variant.deal(&recipe, &mut Budget::default()).unwrap());
    assert_eq!(first, second);
    assert_eq!(spec_of(&first).title, of_the_day(Date::FIRST_DAILY).title);
}
