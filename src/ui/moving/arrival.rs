//! The installed app's offer, on its first start, to take in the record that was copied in Safari.

use yew::prelude::*;

use crate::platform::install::{self, Install};
use crate::platform::page;
use crate::platform::storage::store;
use crate::play::history::results::{self, RESULTS_PREFIX};
use crate::play::history::streaks::Streak;
use crate::ui::creatures::creature;
use crate::ui::restore::RestorerProps;
use crate::ui::sheet::sheet;
use crate::ui::shell::Shell;
use crate::ui::widgets::button;

#[derive(PartialEq, Properties)]
pub struct ArrivalProps {
    pub shell: Shell,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Offering,
    Restored,
    Closed,
}

fn first_stage() -> Stage {
    let is_new = install::is_ios()
        && install::state() == Install::Done
        && !install::has_arrived()
        && store().keys(RESULTS_PREFIX).is_empty();
    if is_new { Stage::Offering } else { Stage::Closed }
}

/// Merely closing the sheet answers nothing, as the player may be off to Safari to copy their record.
#[function_component]
pub fn Arrival(ArrivalProps { shell }: &ArrivalProps) -> Html {
    let stage = use_state(first_stage);
    let answer = |next: Stage| {
        let stage = stage.setter();
        Callback::from(move |()| {
            install::set_arrived();
            stage.set(next);
        })
    };
    let content = match *stage {
        Stage::Closed => return Html::default(),
        Stage::Offering => html! {
            <>
                <p>{ t!("moving-offer") }</p>
                { shell.deferred(|deferred| (deferred.restorer)(RestorerProps { shell: shell.clone(), restored: answer(Stage::Restored) })) }
                { button("button quiet", "", t!("moving-afresh"), answer(Stage::Closed).reform(drop)) }
            </>
        },
        Stage::Restored => {
            let words = match Streak::overall(&results::all(&store()), shell.today).current {
                0 => t!("moving-record-safe").to_string(),
                days => t!("moving-streak-safe", days),
            };
            let go_on = answer(Stage::Closed).reform(|_| page::go_to("#/today"));
            html! {
                <>
                    <p><b>{ words }</b>{ t!("join-sentences") }{ t!("moving-from-now-on") }</p>
                    { button("button primary", "play", t!("moving-play-on"), go_on) }
                </>
            }
        }
    };
    let close = stage.setter();
    let content = html! {
        <div class="stack arrival"><div class="arrival-party">{ for [0, 1, 5, 4, 8].map(creature) }</div>{ content }</div>
    };
    sheet(t!("moving-welcome"), Callback::from(move |()| close.set(Stage::Closed)), content)
}
