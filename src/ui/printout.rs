//! What goes to the printer: a page of its own, which shows the puzzle as it was set and owes nothing to the screen.

use gloo_events::EventListener;
use yew::prelude::*;

use super::widgets::{group, text, when};
use crate::platform::{document, page, window};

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

#[derive(PartialEq, Properties)]
pub struct OnDemandProps {
    /// A component, so that nothing is drawn until the browser prints.
    pub children: Html,
}

/// Prints its child in place of the app.
///
/// Once drawn, the page stays out of sight until the puzzle changes, as a preview may read it after `afterprint`.
pub struct OnDemand {
    wanted: bool,
    _listeners: Vec<EventListener>,
}

impl Component for OnDemand {
    type Message = ();
    type Properties = OnDemandProps;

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

    fn changed(&mut self, _: &Context<Self>, _: &OnDemandProps) -> bool {
        self.wanted = page::matches(PRINT);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        // Outside the app, no style of a screen reaches it.
        let body = document().body().filter(|_| self.wanted);
        body.map(|body| create_portal(ctx.props().children.clone(), body.into())).unwrap_or_default()
    }
}
