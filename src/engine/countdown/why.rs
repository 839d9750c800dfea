//! Why a turn leads nowhere. No rule is broken, so all that can be said is how near the best way on comes.

use super::round::{Operator, Round};
use super::search;
use super::state::{CountdownMove, CountdownState};
use crate::engine::step::{Mark, Page, Role, counted};
use crate::engine::why::{Reason, Why};

pub fn why(round: &Round, sound: &CountdownState, wrong: CountdownMove) -> Option<Why> {
    let (target, mut after) = (round.target, sound.clone());
    after.apply(round, wrong).ok()?;
    let needed = search::shortest(round, sound).filter(|_| search::shortest(round, &after).is_none())?.len();
    let turn = after.sequence().last()?.cell();
    let opening = format!("Suppose you begin with {}. That breaks no rule.", after.text(round, Operator::sign));
    let mut marks = vec![Mark::Cell(turn, Role::Pattern)];
    let trouble = match search::nearest(round, &after) {
        Some(route) => {
            route.iter().try_for_each(|leg| after.apply(round, leg.action())).ok()?;
            marks.extend(route.iter().map(|leg| Mark::Cell(leg.tile, Role::Contrast)));
            let (sum, total) = (after.text(round, Operator::sign), after.total()?);
            format!(
                "But every way to go on misses {target}. The nearest is {sum}, which makes {total} from left to right."
            )
        }
        None => format!("But that is not {target}, and no tile can come next."),
    };
    let conclusion = format!("Just before that turn, {target} was {} away.", counted(needed, "tile"));
    let pages = vec![
        Page::new(opening, [marks[0]]),
        Page::new(trouble, marks),
        Page::new(conclusion, [Mark::Cell(turn, Role::Removed)]),
    ];
    Some(Why::told(Reason::Exhausted, pages, CountdownMove::TakeBack.to_string()))
}
