//! What goes to the printer: a page of its own, which shows the puzzle as it was set and owes nothing to the screen.

use gloo_events::EventListener;
use yew::prelude::*;

use super::games::view_of;
use super::memo::memo;
use super::widgets::{group, text, when};
use crate::platform::{document, page, window};
use crate::play::game::slot::Slot;
use crate::play::storage::save::Save;

const PRINT: &str = "print";

/// A puzzle drawn for paper.
pub struct Printout {
    /// The puzzle's own title, if it has one.
    pub title: String,
    /// It fills the width of its parent.
    pub board: Html,
    /// The board's rows and columns, which set its size on the page.
    pub shape: (usize, usize),
    pub rules: Html,
}

impl Printout {
    /// `name` says which puzzle it is. It is the heading, unless the puzzle has a title.
    pub fn page(self, name: &str) -> Html {
        let (Self { title, board, shape: (rows, columns), rules }, name) = (self, name.to_string());
        let (heading, detail) = if title.trim().is_empty() { (name, String::new()) } else { (title, name) };
        html! {
            <div class="printout">
                { text("h1", "", heading) }
                { when(!detail.is_empty(), text("p", "printed-name", detail)) }
                <div class="printed-board" style={format!("--rows:{rows};--columns:{columns}")}>{ board }</div>
                { group("div", "printed-rules", [rules]) }
            </div>
        }
    }
}

/// Makes a game's puzzle the page that prints.
pub fn of_game(slot: &Slot, save: &Save) -> Html {
    let name = slot.series().map_or(slot.game().name().to_string(), |_| save.series(slot).title());
    let name = name + &slot.date().map(|date| format!(" · {}", date.long())).unwrap_or_default();
    on_demand(memo((slot.game(), save.deal.puzzle.clone(), name), |(game, puzzle, name)| {
        let start = game.open(puzzle);
        start.map(|start| (view_of(*game).printout)(&*start).page(name)).unwrap_or_default()
    }))
}

/// Prints `page` in place of the app. Give it a [`memo`], so that nothing is drawn until the browser prints.
pub fn on_demand(page: Html) -> Html {
    html! { <OnDemand {page} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    page: Html,
}

/// Once drawn, the page stays out of sight until the puzzle changes, as a preview may read it after `afterprint`.
struct OnDemand {
    wanted: bool,
    _listeners: Vec<EventListener>,
}

impl Component for OnDemand {
    type Message = ();
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let listen = |target: &web_sys::EventTarget, event: &'static str| {
            let link = ctx.link().clone();
            EventListener::new(target, event, move |_| link.send_message(()))
        };
        let mut _listeners = vec![listen(&window(), "beforeprint")];
        _listeners.extend(page::media(PRINT).map(|query| listen(&query, "change")));
        Self { wanted: page::matches(PRINT), _listeners }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        !std::mem::replace(&mut self.wanted, true)
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.wanted = page::matches(PRINT);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        // Outside the app, no style of a screen reaches it.
        let body = document().body().filter(|_| self.wanted);
        body.map(|body| create_portal(ctx.props().page.clone(), body.into())).unwrap_or_default()
    }
}
