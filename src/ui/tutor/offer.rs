//! A step that the player can apply, and the earlier steps that it builds on.

use yew::prelude::*;

use super::content::Content;
use super::walk::Walk;
use crate::engine::catalogue::GameId;
use crate::engine::step::{Advice, Page, Step};
use crate::engine::text::Text;
use crate::ui::creatures::Naming;
use crate::ui::games::ViewProps;
use crate::ui::widgets::{Click, sends};

#[derive(Clone, Copy)]
pub enum Control {
    TurnTo(usize),
    /// One of the earlier steps, or back to the step itself.
    OpenEarlier(Option<usize>),
}

#[derive(Clone)]
pub struct Offer {
    advice: Advice,
    walk: Walk,
    /// The player has made this step already, so it counts as no hint.
    earlier: Option<Walk>,
}

impl Offer {
    pub fn staged(game: GameId, advice: Advice) -> Self {
        Self { walk: Walk::staged(game, advice.step.clone()), advice, earlier: None }
    }

    pub fn direct(advice: Advice) -> Self {
        Self { walk: Walk::direct(advice.step.clone()), advice, earlier: None }
    }

    pub fn step(&self) -> &Step {
        &self.walk.step
    }

    /// The step itself, or the earlier one that is open.
    pub fn on_show(&self) -> &Walk {
        self.earlier.as_ref().unwrap_or(&self.walk)
    }

    pub fn page_number(&self) -> usize {
        self.walk.page_number()
    }

    pub fn page(&self) -> Page {
        let mut page = self.on_show().page().clone();
        page.text = Text::sentences([&page.text].into_iter().chain(self.by_hand()));
        page
    }

    pub fn control(&mut self, control: Control) {
        match control {
            Control::TurnTo(page) => self.earlier.as_mut().unwrap_or(&mut self.walk).turn_to(page),
            Control::OpenEarlier(index) => {
                self.earlier = index.and_then(|index| self.advice.builds_on.get(index)).cloned().map(Walk::direct);
            }
        }
    }

    fn by_hand(&self) -> Option<&Text> {
        self.advice.by_hand.as_ref().filter(|_| self.earlier.is_none() && self.walk.is_on_last_page())
    }

    /// `leave` is what Back does on the first page.
    pub fn content(
        &self,
        board: &ViewProps,
        naming: &Naming,
        send: &Callback<Control>,
        leave: Option<Click>,
    ) -> Content {
        let turn_to = send.reform(Control::TurnTo);
        if let Some(earlier) = &self.earlier {
            let back = Some(sends(send, Control::OpenEarlier(None)));
            return earlier.content(naming, &turn_to, back.clone(), (t!("tutor-return"), back));
        }
        let Content { body, actions } =
            self.walk.content(naming, &turn_to, leave, (t!("tutor-apply"), board.plays(&self.advice.apply)));
        let earlier = &self.advice.builds_on;
        let entry = |(index, step): (usize, &Step)| {
            html! {
                <button type="button" class="entry" onclick={sends(send, Control::OpenEarlier(Some(index)))}>
                    { naming.words(&msg!("tutor-earlier-step", technique = step.title, look = step.look.text)) }
                </button>
            }
        };
        let body = html! {
            <>
                { body }
                if let Some(words) = self.by_hand() {
                    <p class="by-hand">{ words.to_string() }</p>
                }
                if self.walk.is_on_last_page() && !earlier.is_empty() {
                    <details class="strategies earlier-steps">
                        <summary>{ t!("tutor-builds-on", count = earlier.len()) }</summary>
                        { for earlier.iter().enumerate().map(entry) }
                    </details>
                }
            </>
        };
        Content { body, actions }
    }
}
