//! Tells a proof by contradiction, a few consequences a page.

use super::patterns::Seen;
use super::proof::{Line, Proof};
use super::supposition::{Cause, DeadEnd};
use crate::engine::grid::SymbolSet;
use crate::engine::grid::techniques::Candidate;
use crate::engine::grid::techniques::deduction::Pattern;
use crate::engine::grid::techniques::walkthrough::{Walkthrough, value, values};
use crate::engine::step::{Mark, Role};
use crate::engine::text::{Join, Text};

const SENTENCES_A_PAGE: usize = 3;

impl Pattern for Proof {
    fn explain(&self, walk: &mut Walkthrough) {
        let (cell, symbol) = self.lines[0].fact.candidate;
        walk.look_around(cell);
        Teller { walk, sentences: Vec::new(), told: Vec::new(), link_by_link: false }.tell(self, false);
        walk.outline(&[cell], Role::Pattern);
        walk.conclude(msg!("trial-contradiction", cell = walk.cell(cell), value = value(symbol)));
    }
}

/// Tells one link a page, with the house or clue that forces it, and stops at the broken rule.
pub struct LinkByLink(pub Proof);

impl Pattern for LinkByLink {
    fn explain(&self, walk: &mut Walkthrough) {
        Teller { walk, sentences: Vec::new(), told: Vec::new(), link_by_link: true }.tell(&self.0, false);
    }
}

/// How long the trail was when a clue or a pattern gave the line.
fn moment_of(line: &Line) -> Option<usize> {
    match line.fact.cause {
        Cause::Constraint(_, moment) | Cause::Pattern(_, moment) => Some(moment),
        _ => None,
    }
}

/// Whether the line fills a cell whose last rival a clue has just removed, so that one sentence tells both.
fn settled_by_clue(proof: &Proof, position: usize) -> bool {
    let [before, line] = [position - 1, position].map(|at| &proof.lines[at].fact);
    matches!((&before.cause, &line.cause), (Cause::Constraint(..), Cause::LastInCell))
        && before.candidate.0 == line.candidate.0
}

struct Teller<'a, 'b> {
    walk: &'a mut Walkthrough<'b>,
    sentences: Vec<Text>,
    /// The lines in force, outer proofs first.
    told: Vec<&'a Line>,
    link_by_link: bool,
}

impl<'a> Teller<'a, '_> {
    fn tell(&mut self, proof: &'a Proof, is_nested: bool) {
        let (grid, backdrop, outer) = (self.walk.scan.grid, self.walk.marks.clone(), self.told.len());
        for (position, line) in proof.lines.iter().enumerate() {
            let (cell, name) = (self.walk.cell(line.fact.candidate.0), value(line.fact.candidate.1));
            let sentence = match line.fact.cause {
                Cause::Assumed => Some(match (is_nested, line.fact.holds) {
                    (false, true) => msg!("trial-suppose", cell, value = name),
                    (false, false) => msg!("trial-suppose-not", cell, value = name),
                    (true, true) => msg!("trial-suppose-also", cell, value = name),
                    (true, false) => msg!("trial-suppose-also-not", cell, value = name),
                }),
                Cause::Clash(_) | Cause::Filled(_) => None,
                Cause::LastInCell if settled_by_clue(proof, position) => {
                    self.walk.pick_out(line.fact.candidate, Role::Pattern);
                    None
                }
                Cause::LastInCell if self.link_by_link && line.grounds.is_empty() => {
                    Some(msg!("trial-already-in-cell", value = name, cell))
                }
                Cause::LastInHouse(house) if self.link_by_link && line.grounds.is_empty() => {
                    Some(msg!("trial-already-in-house", house = grid.house_name(house), value = name, cell))
                }
                Cause::LastInCell if self.link_by_link => Some(msg!("trial-only-candidate", value = name, cell)),
                Cause::LastInHouse(house) if self.link_by_link && grid.symbols().count(line.fact.candidate.1) == 1 => {
                    Some(msg!("trial-only-place", cell, value = name, house = grid.house_name(house)))
                }
                Cause::LastInCell => Some(msg!("trial-must-be", cell, value = name)),
                Cause::LastInHouse(house) => {
                    Some(msg!("trial-goes-in", house = grid.house_name(house), value = name, cell))
                }
                Cause::Constraint(_, moment) | Cause::Pattern(_, moment) => {
                    let is_first = proof.lines[..position].iter().all(|line| moment_of(line) != Some(moment));
                    is_first.then(|| self.removal(proof, position))
                }
                Cause::Refuted(ref inner) => {
                    self.end_page();
                    self.tell(inner, true);
                    Some(msg!("trial-take-back", cell, value = name))
                }
            };
            self.told.push(line);
            let Some(sentence) = sentence else { continue };
            if line.fact.holds {
                self.walk.outline(&[line.fact.candidate.0], Role::Pattern);
                self.draw(&line.grounds, Some(line.fact.candidate));
            }
            self.walk.pick_out(line.fact.candidate, if line.fact.holds { Role::Pattern } else { Role::Contrast });
            self.sentences.push(sentence);
            if self.link_by_link {
                self.draw_cause(proof, position);
            }
            if self.link_by_link || self.sentences.len() == SENTENCES_A_PAGE {
                self.end_page();
            }
        }
        self.draw(&proof.last_straws, None);
        self.reach(proof.dead_end);
        self.told.truncate(outer);
        self.walk.marks = backdrop;
    }

    /// Tints the house or clue that gives the line, and picks out all that it does at one go.
    fn draw_cause(&mut self, proof: &Proof, position: usize) {
        let (grid, line) = (self.walk.scan.grid, &proof.lines[position]);
        match line.fact.cause {
            Cause::LastInHouse(house) | Cause::Pattern(Seen::Locked(house) | Seen::Hidden(house, _), _) => {
                self.walk.tint(&[house]);
            }
            Cause::Constraint(clue, _) | Cause::Pattern(Seen::Held(clue), _) => {
                self.walk.outline(grid.constraints()[clue].cells(), Role::Area);
            }
            Cause::Pattern(Seen::Pair(cells), _) => self.walk.outline(&cells, Role::Area),
            Cause::Pattern(Seen::Sum(ref sum), _) => self.walk.outline(sum.equation.cells(), Role::Area),
            _ => self.walk.outline(&[line.fact.candidate.0], Role::Pattern),
        }
        let Some(moment) = moment_of(line) else { return };
        self.draw(&line.grounds, None);
        for at in position..proof.lines.len() {
            if moment_of(&proof.lines[at]) == Some(moment) {
                self.walk.pick_out(proof.lines[at].fact.candidate, Role::Contrast);
            } else if moment_of(&proof.lines[at - 1]) == Some(moment) && settled_by_clue(proof, at) {
                self.walk.pick_out(proof.lines[at].fact.candidate, Role::Pattern);
            }
        }
    }

    /// Says all that the clue or pattern of that line removes at one go.
    fn removal(&self, proof: &Proof, position: usize) -> Text {
        let (walk, grid, first) = (&*self.walk, self.walk.scan.grid, &proof.lines[position]);
        let removed = proof.lines[position..].iter().filter(|line| moment_of(line) == moment_of(first));
        let mut removed: Vec<Candidate> = removed.map(|line| line.fact.candidate).collect();
        let (symbol, all) = (value(first.fact.candidate.1), walk.removals(&removed));
        match first.fact.cause {
            Cause::Constraint(clue, _) => {
                removed.sort_unstable();
                let state = |lost: &[Candidate]| {
                    let (cell, lost) = (lost[0].0, lost.iter().map(|candidate| candidate.1).collect());
                    let is_settled = |&at: &usize| {
                        let line = &proof.lines[at];
                        line.fact.candidate.0 == cell
                            && settled_by_clue(proof, at)
                            && moment_of(&proof.lines[at - 1]) == moment_of(first)
                    };
                    let settled = (position + 1..proof.lines.len()).find(is_settled);
                    let only = settled.map(|at| SymbolSet::of(proof.lines[at].fact.candidate.1));
                    (cell, only.unwrap_or(walk.scan.open(cell) - lost))
                };
                let states = removed.chunk_by(|one, other| one.0 == other.0).map(state);
                msg!("trial-by-clue", clue = grid.constraints()[clue].name(grid), states = walk.states(states))
            }
            Cause::Pattern(Seen::Locked(house), _) => {
                msg!("trial-locked", value = symbol, house = walk.house(house), removals = all)
            }
            Cause::Pattern(Seen::Pair(cells), _) => {
                msg!("trial-pair", cells = walk.cells(&cells, Join::And), removals = all)
            }
            Cause::Pattern(Seen::Hidden(house, symbols), _) => {
                msg!(
                    "trial-hidden-pair",
                    values = values(symbols, Join::And),
                    house = walk.house(house),
                    removals = all
                )
            }
            Cause::Pattern(Seen::Held(clue), _) => {
                msg!("trial-held", clue = grid.constraints()[clue].name(grid), value = symbol, removals = all)
            }
            Cause::Pattern(Seen::Sum(ref sum), _) => msg!("trial-sum", claim = sum.claim(walk), removals = all),
            _ => Text::default(),
        }
    }

    /// Draws the denials among `grounds`, with arrows from what causes them and on to what they prove.
    fn draw(&mut self, grounds: &[usize], to: Option<Candidate>) {
        let fact = |index: usize| self.told.iter().find(|line| line.index == index).map(|line| &line.fact);
        for denial in grounds.iter().filter_map(|&ground| fact(ground)).filter(|fact| !fact.holds) {
            self.walk.pick_out(denial.candidate, Role::Contrast);
            if let Cause::Clash(cause) = denial.cause
                && let Some(cause) = fact(cause)
            {
                self.walk.mark(Mark::Arrow { from: cause.candidate, to: denial.candidate, strong: false });
            }
            to.into_iter().for_each(|to| self.walk.mark(Mark::Arrow { from: denial.candidate, to, strong: true }));
        }
    }

    fn reach(&mut self, dead_end: DeadEnd) {
        let grid = self.walk.scan.grid;
        let trouble = match dead_end {
            DeadEnd::EmptyCell(cell) => {
                self.walk.outline(&[cell], Role::Removed);
                msg!("trial-empty-cell", cell = grid.cell_name(cell))
            }
            DeadEnd::NoPlace(house, symbol) => {
                self.walk.tint(&[house]);
                let (name, house) = (value(symbol), grid.house_name(house));
                match grid.symbols().count(symbol) {
                    1 => msg!("trial-no-place", value = name, house),
                    _ => msg!("trial-too-few-places", value = name, house),
                }
            }
            DeadEnd::Crowded(house, symbol) => {
                self.walk.tint(&[house]);
                msg!("trial-too-often", value = value(symbol), house = grid.house_name(house))
            }
            DeadEnd::Broken(index) => {
                self.walk.outline(grid.constraints()[index].cells(), Role::Area);
                msg!("trial-broken", clue = grid.constraints()[index].name(grid))
            }
        };
        self.sentences.push(trouble);
        self.end_page();
    }

    /// Only the values placed so far stay on the board, or a long proof would bury it in arrows.
    fn end_page(&mut self) {
        if !self.sentences.is_empty() {
            self.walk.say(Text::sentences(std::mem::take(&mut self.sentences)));
            self.walk.marks.retain(|mark| matches!(mark, Mark::Candidate(.., Role::Pattern)));
        }
    }
}
