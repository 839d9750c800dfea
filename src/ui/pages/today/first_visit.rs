//! A newcomer's way in: pick creatures or digits, use the dial once, and play.

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use crate::engine::catalogue::GameId;
use crate::engine::grid::Symbol;
use crate::engine::series::Series;
use crate::platform::page;
use crate::play::drawing::grid_look::CellLook;
use crate::play::game::slot::Slot;
use crate::play::input::dial::{Dial, Pick, Point};
use crate::play::storage::settings::Input;
use crate::ui::creatures::{Naming, hue};
use crate::ui::games::grid::dial::{DialCase, WheelProps};
use crate::ui::pages::PageProps;
use crate::ui::pieces::pieces;
use crate::ui::pointing::point;
use crate::ui::widgets::{button, group, sends, text};

/// The box to complete, row by row. The middle one is left out.
const BOX: [Symbol; 9] = [3, 0, 6, 8, 2, 4, 1, 7, 5];
const MISSING: Symbol = BOX[4];
/// Long enough to see the value land.
const PRAISE_MILLIS: u32 = 900;

#[derive(Clone)]
pub enum Message {
    PickPieces { digits: bool },
    Press(Point),
    Drag(Point),
    Release(Point),
    Cancel,
    Play(Input),
}

#[derive(Default)]
pub struct FirstVisit {
    /// The pieces, once they are picked.
    digits: Option<bool>,
    dial: Option<Dial>,
    /// The last try, where `Some(None)` is one that picked nothing.
    tried: Option<Option<Pick>>,
    gap: NodeRef,
    focus_gap: bool,
    leaving: Option<Timeout>,
}

impl FirstVisit {
    fn lesson(&self, digits: bool, send: &Callback<Message>) -> Html {
        let naming = if digits { Naming::Letters(('1'..='9').collect()) } else { Naming::Creatures };
        let wanted = naming.name(MISSING);
        let words = match self.tried {
            None => t!("welcome-drag", wanted),
            Some(Some(Pick::Value(MISSING))) => t!("welcome-right").into(),
            Some(Some(Pick::Value(other))) => {
                t!("welcome-wrong", other = naming.name(other), wanted)
            }
            Some(Some(Pick::Note(_))) => t!("welcome-outer-ring", wanted),
            Some(Some(Pick::Clear) | None) => t!("welcome-keep-pressing", wanted),
        };
        let onpointerdown = send.reform(|event: PointerEvent| {
            event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id()).ok();
            Message::Press(point(&event))
        });
        let gap = html! {
            <i ref={&self.gap} class="gap" role="img" aria-label={t!("welcome-gap")} tabindex="-1" {onpointerdown}
                onpointermove={send.reform(|event: PointerEvent| Message::Drag(point(&event)))}
                onpointerup={send.reform(|event: PointerEvent| Message::Release(point(&event)))}
                onpointercancel={send.reform(|_| Message::Cancel)} />
        };
        let cell = |symbol: Symbol| match symbol {
            MISSING if self.leaving.is_none() => gap.clone(),
            _ => group("i", hue(symbol), [naming.draw(symbol)]),
        };
        let open = self.dial.map(|dial| WheelProps { dial, look: CellLook::default(), naming: naming.clone() });
        html! {
            <>
                <h2>{ t!("welcome-missing") }</h2>
                <p class="first-words" role="status">{ words }</p>
                <div class={classes!("emblem", "first-box", "touch", self.leaving.as_ref().map(|_| "complete"))}>{ for BOX.map(cell) }</div>
                <div class="row">
                    { button("button", "", t!("welcome-keypad"), sends(send, Message::Play(Input::PadBelow))) }
                    { button("button", "", t!("welcome-skip"), sends(send, Message::Play(Input::Dial))) }
                </div>
                <DialCase {open} />
            </>
        }
    }
}

impl Component for FirstVisit {
    type Message = Message;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        // Pieces that were picked elsewhere leave only the dial to learn.
        let settings = &ctx.props().shell.settings;
        let digits = (settings.pieces_chosen && settings.input == Input::Dial).then_some(settings.numbers_only);
        Self { digits, ..Self::default() }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::PickPieces { digits } => {
                (self.digits, self.focus_gap) = (Some(digits), true);
                let input = ctx.props().shell.settings.input;
                ctx.props().shell.change(move |settings| {
                    settings.choose_pieces(digits);
                    settings.choose_input(input);
                });
                // A mouse starts with the pad, which needs no lesson.
                if input != Input::Dial {
                    return Component::update(self, ctx, Message::Play(input));
                }
            }
            Message::Press(at) => self.dial = Some(Dial::open(at, page::size(), BOX.len())),
            Message::Drag(to) => {
                let Some(dial) = &mut self.dial else { return false };
                dial.drag(to);
            }
            Message::Release(at) => {
                let Some(mut dial) = self.dial.take() else { return false };
                dial.drag(at);
                self.tried = Some(dial.pick);
                if dial.pick == Some(Pick::Value(MISSING)) {
                    let link = ctx.link().clone();
                    self.leaving =
                        Some(Timeout::new(PRAISE_MILLIS, move || link.send_message(Message::Play(Input::Dial))));
                }
            }
            Message::Cancel => self.dial = None,
            Message::Play(input) => {
                let shell = &ctx.props().shell;
                shell.change(move |settings| settings.choose_input(input));
                page::go_to(&Slot::Daily(Series::first(GameId::Sudoku), shell.today).href());
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let send = ctx.link().callback(|message| message);
        let content = match self.digits {
            Some(digits) => self.lesson(digits, &send),
            None => html! {
                <>
                    { text("h2", "", t!("welcome-title")) }
                    { text("p", "first-words", t!("welcome-about")) }
                    { pieces(None, &send.reform(|digits| Message::PickPieces { digits })) }
                </>
            },
        };
        html! { <section class="card first-visit" aria-label={t!("welcome-label")}>{ content }</section> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // The button that had the focus has gone.
        if std::mem::take(&mut self.focus_gap) {
            self.gap.cast::<Element>().inspect(page::focus_in_place);
        }
    }
}
