//! The Yew component around the widget.

use gloo_events::EventListener;
use yew::prelude::*;

use super::gestures::{self, Gesture};
use super::state::BoardState;
use super::widget::Widget;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub state: BoardState,
    #[prop_or_default]
    pub on_gesture: Callback<Gesture>,
    /// Whether a press on a cell belongs to the board. If not, a finger scrolls the page, and only the focus is reported.
    /// It is read once, when the board is made.
    #[prop_or_default]
    pub takes_drags: bool,
}

/// It fills the width of its parent.
pub struct Board {
    widget: Widget,
    _listeners: Vec<EventListener>,
}

impl Component for Board {
    type Message = Gesture;
    type Properties = BoardProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut widget = Widget::new();
        widget.render(&ctx.props().state);
        let send = ctx.link().callback(|gesture| gesture);
        let mut _listeners = vec![gestures::watch_focus(widget.root(), &send)];
        if ctx.props().takes_drags {
            _listeners.extend(gestures::watch_pointers(widget.root(), &send));
        }
        Self { widget, _listeners }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &BoardProps) -> bool {
        self.widget.render(&ctx.props().state);
        false
    }

    fn update(&mut self, ctx: &Context<Self>, gesture: Gesture) -> bool {
        ctx.props().on_gesture.emit(gesture);
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::VRef(self.widget.root().clone().into())
    }
}
