//! What the tutor has shown, so that showing it again is not counted again.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::engine::grid::rules::GridRules;
use crate::engine::position::Position;
use crate::engine::rng::fingerprint;
use crate::engine::step::{Page, Step};

/// A fingerprint of each fact that one use of the tutor tells the player.
///
/// It is made from the ids and arguments of messages, so it is the same in every language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint(Vec<u32>);

impl Hint {
    fn of(facts: impl IntoIterator<Item = String>) -> Self {
        Self(facts.into_iter().map(|fact| (fingerprint(&fact) >> 32) as u32).collect())
    }

    /// The hint for some steps, which is the same whether Hint, Learn or Show me showed them. A step's messages are
    /// part of it, as one Countdown move can be advised from many totals.
    pub fn steps<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Self {
        Self::of(steps.into_iter().map(|step| {
            let conclusion = step.pages.last().map(|page| &page.text);
            format!("step {} {}", step.action, json!([&step.look.text, conclusion]))
        }))
    }

    /// The hint that points out a mistake. On a grid each wrong value is a separate fact: showing the one that is left
    /// of two is not a new hint, but a second wrong guess in a cell is.
    pub fn mistake(page: &Page, position: &dyn Position) -> Self {
        let cells = page.marks.iter().map(|mark| mark.cells());
        match position.typed::<GridRules>() {
            Some(grid) => Self::of(cells.map(|at| format!("wrong {} {:?}", at[0], grid.state.entries()[at[0]]))),
            None => Self::of([format!("wrong {} {:?}", json!(page.text), Vec::from_iter(cells))]),
        }
    }

    /// The hint that says there is no mistake after `moves`.
    pub fn all_clear(moves: &str) -> Self {
        Self::of([format!("sound {moves}")])
    }
}

/// Adds to `shown` each of `hints` that tells something new, and gives how many did.
pub fn add_new(shown: &mut Vec<Hint>, hints: &[Hint]) -> u32 {
    let mut known: BTreeSet<u32> = shown.iter().flat_map(|hint| hint.0.iter().copied()).collect();
    let before = shown.len();
    for hint in hints {
        let news: Vec<u32> = hint.0.iter().copied().filter(|&fact| known.insert(fact)).collect();
        if !news.is_empty() {
            shown.push(Hint(news));
        }
    }
    (shown.len() - before) as u32
}
