//! The store of learnt nogoods. Each watches two facts that are not yet known, and sleeps until one of them is.

use super::board::Board;
use super::facts::{Cause, Fact, Outcome};

#[derive(Clone, Copy)]
struct Watch {
    nogood: u32,
    /// While this is known, the nogood can never apply.
    excuse: Fact,
}

struct Nogood {
    start: u32,
    /// The number of guesses that its facts came from. The fewer, the more often it applies; 0 is kept for ever.
    spread: u16,
}

#[derive(Default)]
pub struct Nogoods {
    /// Each nogood is known by where it starts here, just after its length.
    facts: Vec<Fact>,
    list: Vec<Nogood>,
    lasting: usize,
    /// The nogoods that watch each fact, by [`Fact::index`]. Empty until the first nogood, since most searches need
    /// none.
    watches: Vec<Vec<Watch>>,
    /// What follows from each fact by the nogoods of two facts, which need no watching. Indexed like `watches`.
    pairs: Vec<Vec<Fact>>,
    pair_count: usize,
}

impl Nogoods {
    pub fn count(&self) -> usize {
        self.list.len() + self.pair_count
    }

    /// How many may be forgotten.
    pub fn passing(&self) -> usize {
        self.list.len() - self.lasting
    }

    pub fn facts(&self, start: u32) -> &[Fact] {
        facts_at(&self.facts, start)
    }

    /// Watches the first two facts.
    fn add(&mut self, facts: &[Fact], spread: u16) -> u32 {
        self.facts.push(Fact::with_index(facts.len()));
        let nogood = self.facts.len() as u32;
        self.list.push(Nogood { start: nogood, spread });
        self.facts.extend(facts);
        self.lasting += usize::from(spread == 0);
        for (fact, other) in [(facts[0], facts[1]), (facts[1], facts[0])] {
            self.watches[fact.index()].push(Watch { nogood, excuse: other.opposite() });
        }
        nogood
    }

    /// Moves the watches on `fact`, from `at` on, until it meets a nogood with just one fact left that is not known.
    fn next_due(&mut self, fact: Fact, at: &mut usize, known: &[bool], work: &mut u64) -> Option<Watch> {
        loop {
            let watches = &mut self.watches[fact.index()];
            let asleep = watches[*at..].iter().position(|watch| !known[watch.excuse.index()]);
            *work += asleep.unwrap_or(watches.len() - *at) as u64 / 8;
            *at += asleep?;
            let watch = &mut watches[*at];
            let start = watch.nogood as usize;
            let length = self.facts[start - 1].index();
            let facts = &mut self.facts[start..start + length];
            *work += 1 + length as u64 / 32;
            let other = if facts[0] == fact { facts[1] } else { facts[0] };
            watch.excuse = other.opposite();
            if known[watch.excuse.index()] {
                *at += 1;
                continue;
            }
            let Some(unknown) = facts[2..].iter().position(|other| !known[other.index()]) else {
                *at += 1;
                return Some(*watch);
            };
            let successor = std::mem::replace(&mut facts[2 + unknown], fact);
            (facts[0], facts[1]) = (other, successor);
            let watch = watches.swap_remove(*at);
            self.watches[successor.index()].push(watch);
        }
    }

    /// Forgets the less useful half. Only while no guess is in force, when none is the cause of anything that matters.
    pub fn forget_half(&mut self) {
        const WIDEST: usize = 63;
        let mut counts = [0; WIDEST + 1];
        self.list.iter().for_each(|nogood| counts[usize::from(nogood.spread).min(WIDEST)] += 1);
        // What is left of each count is how many to forget, the widest and then the oldest first.
        let mut surplus = self.passing() / 2;
        for (spread, count) in counts.iter_mut().enumerate().rev() {
            *count = if spread == 0 { 0 } else { surplus.min(*count) };
            surplus -= *count;
        }
        let (facts, list) = (std::mem::take(&mut self.facts), std::mem::take(&mut self.list));
        self.watches.iter_mut().for_each(Vec::clear);
        self.lasting = 0;
        for nogood in list {
            match &mut counts[usize::from(nogood.spread).min(WIDEST)] {
                0 => _ = self.add(facts_at(&facts, nogood.start), nogood.spread),
                count => *count -= 1,
            }
        }
    }
}

fn facts_at(facts: &[Fact], start: u32) -> &[Fact] {
    &facts[start as usize..][..facts[start as usize - 1].index()]
}

impl Board<'_> {
    /// Keeps a nogood that rules out its first fact. All the others are known, and the second is the latest of them.
    pub fn learn(&mut self, facts: &[Fact], spread: u16) -> Outcome {
        if facts.len() == 1 {
            return self.establish(facts[0].opposite(), Cause::Choice);
        }
        let cause = self.keep_nogood(facts, spread);
        self.establish(facts[0].opposite(), cause)
    }

    /// Returns the cause with which it rules out its first fact.
    pub fn keep_nogood(&mut self, facts: &[Fact], spread: u16) -> Cause {
        self.nogoods.watches.resize(self.sets.len() * Fact::PER_ROW, Vec::new());
        self.nogoods.pairs.resize(self.sets.len() * Fact::PER_ROW, Vec::new());
        let &[first, second] = facts else { return Cause::Nogood(self.nogoods.add(facts, spread)) };
        self.nogoods.pairs[first.index()].push(second.opposite());
        self.nogoods.pairs[second.index()].push(first.opposite());
        self.nogoods.pair_count += 1;
        Cause::Fact(second)
    }

    pub fn follow_nogoods(&mut self, fact: Fact) -> Outcome {
        if fact.index() >= self.nogoods.watches.len() {
            return Ok(());
        }
        self.work += self.nogoods.pairs[fact.index()].len() as u64 / 4;
        for at in 0..self.nogoods.pairs[fact.index()].len() {
            self.establish(self.nogoods.pairs[fact.index()][at], Cause::Fact(fact))?;
        }
        let mut at = 0;
        while let Some(watch) = self.nogoods.next_due(fact, &mut at, &self.known, &mut self.work) {
            self.establish(watch.excuse, Cause::Nogood(watch.nogood))?;
        }
        Ok(())
    }
}
