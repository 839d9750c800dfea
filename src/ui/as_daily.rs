//! Leads from an own puzzle to the daily that it is. The puzzle can be played while the almanac is searched.

use std::rc::Rc;

use yew::prelude::*;

use super::shell::{Shell, ShellMessage};
use crate::platform::storage::store;
use crate::platform::{deals, page};
use crate::play::game::as_daily::DailySearch;
use crate::play::game::slot::Slot;

#[derive(PartialEq, Properties)]
pub struct AsDailyProps {
    pub shell: Shell,
    pub slot: Slot,
}

/// It draws nothing.
#[function_component]
pub fn AsDaily(AsDailyProps { shell, slot }: &AsDailyProps) -> Html {
    let shell = shell.clone();
    use_effect_with(slot.clone(), move |own| {
        let mut downloads = Vec::new();
        if let Some(search) = DailySearch::new(&store(), own, shell.today).map(Rc::new) {
            let (own, settling) = (own.clone(), search.clone());
            let found = Callback::from(move |daily: Slot| match settling.settle(&store(), &daily) {
                place if place == own => shell.ask(ShellMessage::StoreChanged),
                place => page::redirect(&place.href()),
            });
            let look_in = |month| {
                let (search, found) = (search.clone(), found.clone());
                deals::month(month, move |text| {
                    text.and_then(|text| search.in_month(&text)).into_iter().for_each(|daily| found.emit(daily));
                })
            };
            match search.in_saves(&store()) {
                Some(daily) => found.emit(daily),
                None => downloads.extend(search.months().into_iter().map(look_in)),
            }
        }
        move || drop(downloads)
    });
    Html::default()
}
