//! Why a turn leads nowhere. No rule is broken, so all that can be said is how near the best way on comes.

use super::round::{Operator, Round};
use super::search;
use super::state::{CountdownMove, CountdownState};
use crate::engine::step::{Mark, Page, Role};
use crate::engine::why::{Reason, Why};

pub fn why(round: &Round, sound: &CountdownState, wrong: CountdownMove) -> Option<Why> {
    let (target, mut after) = (round.target, sound.clone());
    after.apply(round, wrong).ok()?;
    let needed = search::shortest(round, sound).filter(|_| search::shortest(round, &after).is_none())?.len();
    let turn = after.sequence().last()?.cell();
    let opening = msg!("countdown-suppose", sum = after.text(round, Operator::sign));
    let mut marks = vec![Mark::Cell(turn, Role::Pattern)];
    let trouble = match search::nearest(round, &after) {
        Some(route) => {
            route.iter().try_for_each(|leg| after.apply(round, leg.action())).ok()?;
            marks.extend(route.iter().map(|leg| Mark::Cell(leg.tile, Role::Contrast)));
            let (sum, total) = (after.text(round, Operator::sign), after.total()?);
            msg!("countdown-but-misses", target, sum, total)
        }
        None => msg!("countdown-but-ends", target),
    };
    let conclusion = msg!("countdown-was-away", count = needed, target);
    let pages = vec![
        Page::new(opening, [marks[0]]),
        Page::new(trouble, marks),
        Page::new(conclusion, [Mark::Cell(turn, Role::Removed)]),
    ];
    Some(Why::told(Reason::Exhausted, pages, CountdownMove::TakeBack.to_string()))
}
