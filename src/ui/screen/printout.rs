//! The page that prints while a game is open.

use yew::prelude::*;

use crate::engine::catalogue::GameId;
use crate::play::game::slot::Slot;
use crate::play::storage::save::Save;
use crate::ui::games::view_of;
use crate::ui::printout::OnDemand;

pub fn printout(slot: &Slot, save: &Save) -> Html {
    let name = slot.series().map_or(slot.game().name().to_string(), |_| save.series(slot).title().to_string());
    let name = name + &slot.date().map(|date| format!(" · {}", date.long())).unwrap_or_default();
    html! { <OnDemand><PrintedGame game={slot.game()} puzzle={save.deal.puzzle.clone()} {name} /></OnDemand> }
}

#[derive(PartialEq, Properties)]
struct PrintedGameProps {
    game: GameId,
    puzzle: String,
    name: String,
}

#[function_component]
fn PrintedGame(PrintedGameProps { game, puzzle, name }: &PrintedGameProps) -> Html {
    game.open(puzzle).map(|start| (view_of(*game).printout)(&*start).page(name)).unwrap_or_default()
}
