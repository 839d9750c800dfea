//! A hint reasons back from the target, undoing one tile at a time, until it meets the player's total.

use super::round::{Operator, Round};
use super::search::Leg;
use crate::engine::step::{Mark, Page, Role, Step};
use crate::engine::text::Text;

pub const ID: &str = "work-back";

pub fn step(round: &Round, route: &[Leg]) -> Option<Step> {
    let (next, last, target) = (route.first()?, route.last()?, round.target);
    let marked = |legs: &[Leg], role| legs.iter().map(|leg| Mark::Cell(leg.tile, role)).collect::<Vec<_>>();
    let (value, before_last) = (round.tiles[next.tile], &route[..route.len() - 1]);
    let mut pages = Vec::new();
    if let Some(undone) = undo(round, last) {
        let count = route.len();
        let text = match next.operator {
            Some(_) => msg!("countdown-takes-more", count, undone),
            None => msg!("countdown-takes", count, undone),
        };
        pages.push(Page::new(text, marked(&[*last], Role::Pattern)));
    }
    let earlier: Vec<Text> = before_last.iter().rev().filter_map(|leg| undo(round, leg)).collect();
    if !earlier.is_empty() {
        pages.push(Page::new(Text::sentences(earlier), marked(before_last, Role::Pattern)));
    }
    let conclusion = match next.operator {
        None => msg!("countdown-start-with", value),
        Some(operator) => {
            let (total, result) = (before(operator, next.total, value), next.total);
            match operator {
                Operator::Add => msg!("countdown-so-add", total, value, result),
                Operator::Subtract => msg!("countdown-so-subtract", total, value, result),
                Operator::Multiply => msg!("countdown-so-multiply", total, value, result),
                Operator::Divide => msg!("countdown-so-divide", total, value, result),
            }
        }
    };
    pages.push(Page::new(conclusion, marked(&[*next], Role::Placed)));
    let look = msg!("countdown-look", target, value = round.tiles[last.tile]);
    Some(Step {
        technique: ID.into(),
        title: msg!("countdown-title"),
        look: Page::new(look, marked(&[*last], Role::Area)),
        pages,
        action: next.action().to_string(),
    })
}

fn before(operator: Operator, total: u64, value: u64) -> u64 {
    match operator {
        Operator::Add => total - value,
        Operator::Subtract => total + value,
        Operator::Multiply => total / value,
        Operator::Divide => total * value,
    }
}

/// What must come before `leg`, as a sentence.
fn undo(round: &Round, leg: &Leg) -> Option<Text> {
    let (operator, total, value) = (leg.operator?, leg.total, round.tiles[leg.tile]);
    let needed = before(operator, total, value);
    Some(match operator {
        Operator::Add => msg!("countdown-undo-add", total, value, needed),
        Operator::Subtract => msg!("countdown-undo-subtract", total, value, needed),
        Operator::Multiply => msg!("countdown-undo-multiply", total, value, needed),
        Operator::Divide => msg!("countdown-undo-divide", total, needed, value),
    })
}
