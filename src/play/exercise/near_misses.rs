//! Why a technique does not remove the candidate that the player chose.

use super::Question;
use super::grid_replies::{Guess, tokens};
use crate::engine::grid::constraints::Constraint;
use crate::engine::grid::{Cell, Grid, HouseKind, SymbolSet};
use crate::engine::step::{Mark, Page, Role, Step};
use crate::engine::text::Text;

/// The prunings that may go into finding one way to fill a clue.
const MOST_TRIES: usize = 200;

pub(super) fn why_it_stays(question: &Question, guess: &Guess) -> Page {
    let technique = question.answers[0].technique.as_str();
    let size = ["pair", "triple", "quad"].iter().position(|word| technique.ends_with(word)).map(|index| index + 2);
    let by_technique = || match (technique, size) {
        ("pointing", _) => escapes(guess, true),
        ("claiming", _) => escapes(guess, false),
        (_, Some(size)) if technique.starts_with("naked") => no_naked_subset(guess, size),
        (_, Some(size)) if technique.starts_with("hidden") => no_hidden_subset(guess, size),
        _ => fits_its_clue(guess, technique),
    };
    in_the_pattern(question, guess).or_else(by_technique).unwrap_or_else(|| beside_the_answers(question, guess))
}

fn marks_of(step: &Step) -> impl Iterator<Item = &Mark> {
    step.pages.iter().flat_map(|page| &page.marks)
}

fn in_the_pattern(question: &Question, guess: &Guess) -> Option<Page> {
    let ((cell, value), mark) = (guess.names(), Mark::Candidate(guess.cell, guess.symbol, Role::Pattern));
    let page = question.answers.iter().map(|step| &step.pages[0]).find(|page| page.marks.contains(&mark))?;
    let text = msg!("reply-in-pattern", value, cell);
    Some(Page::new(text, page.marks.clone()))
}

/// The box, or else the line, that comes nearest to keeping the value out of the cell.
fn escapes(guess: &Guess, from_a_box: bool) -> Option<Page> {
    let (grid, (cell, value)) = (guess.grid, guess.names());
    let near = grid.houses().iter().enumerate().filter_map(|(index, house)| {
        let places = guess.places(index, guess.symbol);
        let unseen = Vec::from_iter(places.iter().copied().filter(|&at| !grid.peer_set(guess.cell).contains(at)));
        let is_of_use = house.full && (house.kind == HouseKind::Block) == from_a_box && !house.set.contains(guess.cell);
        (is_of_use && (1..places.len()).contains(&unseen.len())).then_some((index, unseen))
    });
    let (house, unseen) = near.min_by_key(|near| near.1.len())?;
    let other = grid.cell_name(unseen[0]);
    let text = msg!("reply-escapes", house = grid.house_name(house), value, other, cell);
    Some(Page::new(text, guess.tint(house).chain(guess.pick_out(&unseen))))
}

fn no_naked_subset(guess: &Guess, size: usize) -> Option<Page> {
    let (grid, (cell, value), open) = (guess.grid, guess.names(), |cell: Cell| guess.candidates.open(cell));
    let holders = grid.peers(guess.cell).iter().copied().filter(|&peer| open(peer).contains(guess.symbol));
    let nearest = holders.min_by_key(|&peer| open(peer).len())?;
    let (other, held) = (grid.cell_name(nearest), open(nearest));
    let text = match held.len() > size {
        true => msg!("reply-too-many-candidates", value, cell, other, count = held.len()),
        false => {
            msg!("reply-no-naked-subset", other, values = Text::all(tokens(held)), cell, value)
        }
    };
    Some(Page::new(text, guess.pick_out(&[nearest])))
}

fn no_hidden_subset(guess: &Guess, size: usize) -> Option<Page> {
    let ((cell, value), others) = (guess.names(), guess.candidates.open(guess.cell) - SymbolSet::of(guess.symbol));
    let confined = |house: usize| others.iter().filter(|&other| guess.places(house, other).len() <= size).collect();
    let (house, few) =
        guess.full_houses().map(|house| (house, confined(house))).max_by_key(|one: &(_, SymbolSet)| one.1.len())?;
    let text = match few.is_empty() {
        true => msg!("reply-too-many-places", value, cell, size),
        false => msg!(
            "reply-no-hidden-subset",
            house = guess.grid.house_name(house),
            values = Text::all(tokens(few)),
            size,
            cell,
            value
        ),
    };
    Some(Page::new(text, guess.tint(house)))
}

/// Shows a way to fill the clue that uses the candidate. `None` if the technique is not the effect of a clue.
fn fits_its_clue(guess: &Guess, technique: &str) -> Option<Page> {
    let (grid, (cell, value)) = (guess.grid, guess.names());
    let mut clues = grid.constraints().iter().filter(|clue| clue.technique().0 == technique).peekable();
    clues.peek()?;
    let Some(clue) = clues.find(|clue| clue.cells().contains(&guess.cell)) else {
        return Some(Page::new(msg!("reply-no-clue-here", cell), []));
    };
    let mut sets = guess.candidates.sets().to_vec();
    sets[guess.cell] = SymbolSet::of(guess.symbol);
    let filled = filling(grid, &**clue, sets, &mut 0)?;
    let gaps = clue.cells().iter().filter(|&&at| guess.candidates.entries()[at].is_none());
    let way = gaps.filter_map(|&at| Some(Mark::Candidate(at, filled[at].first()?, Role::Contrast)));
    let text = msg!("reply-fits-clue", value, cell, clue = clue.name(grid));
    Some(Page::new(text, way.chain(clue.cells().iter().map(|&at| Mark::Cell(at, Role::Area)))))
}

fn filling(grid: &Grid, clue: &dyn Constraint, mut sets: Vec<SymbolSet>, tries: &mut usize) -> Option<Vec<SymbolSet>> {
    *tries += 1;
    let cells = clue.cells();
    let repeats = |sets: &[SymbolSet], cell: Cell| {
        let is_same = |&other: &Cell| grid.peer_set(cell).contains(other) && sets[other] == sets[cell];
        sets[cell].len() == 1 && (sets[cell] - grid.symbols().singular()).is_empty() && cells.iter().any(is_same)
    };
    if *tries > MOST_TRIES || !clue.prune(grid.symbols(), &mut sets) || cells.iter().any(|&cell| repeats(&sets, cell)) {
        return None;
    }
    let Some(&open) = cells.iter().find(|&&cell| sets[cell].len() > 1) else { return Some(sets) };
    sets[open].iter().find_map(|symbol| {
        let mut sets = sets.clone();
        sets[open] = SymbolSet::of(symbol);
        filling(grid, clue, sets, tries)
    })
}

/// For any technique: how the choice stands to the candidates that it does remove.
fn beside_the_answers(question: &Question, guess: &Guess) -> Page {
    let (grid, (cell, value)) = (guess.grid, guess.names());
    let choices = |answer: usize| question.right_choices(answer).into_iter();
    let targets = |answer: usize| {
        Vec::from_iter(
            choices(answer).filter(|choice| choice.symbols.contains(guess.symbol)).filter_map(|choice| choice.cell),
        )
    };
    let answers = 0..question.answers.len();
    if answers.clone().flat_map(choices).any(|choice| choice.cell == Some(guess.cell)) {
        return Page::new(msg!("reply-wrong-value", cell, value), []);
    }
    let Some(answer) = answers.clone().find(|&answer| !targets(answer).is_empty()) else {
        let lost = choices(0).fold(SymbolSet::EMPTY, |lost, choice| lost | choice.symbols);
        let text = msg!("reply-removes-others", cell, value, values = Text::either(tokens(lost)));
        return Page::new(text, []);
    };
    // A cell of the pattern that every true target sees, and the chosen cell does not.
    let unseen = marks_of(&question.answers[answer]).find_map(|mark| match *mark {
        Mark::Candidate(at, symbol, Role::Pattern | Role::Contrast) if symbol == guess.symbol && at != guess.cell => {
            let sees = |other: Cell| grid.peer_set(at).contains(other);
            (!sees(guess.cell) && targets(answer).into_iter().all(sees)).then_some(at)
        }
        _ => None,
    });
    match unseen {
        Some(at) => {
            Page::new(msg!("reply-does-not-see", value, other = grid.cell_name(at), cell), guess.pick_out(&[at]))
        }
        None => Page::new(msg!("reply-out-of-reach", cell), question.answers[answer].pages[0].marks.clone()),
    }
}
