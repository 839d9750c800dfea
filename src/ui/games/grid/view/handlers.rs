//! The view's event handlers. They are made once, so that a redraw does not rebind them.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::Message;
use crate::ui::board;

pub struct Handlers {
    pub go_to: Callback<usize>,
    pub press: Callback<PointerEvent>,
    pub drag: Callback<PointerEvent>,
    pub release: Callback<PointerEvent>,
    pub abort: Callback<PointerEvent>,
    pub focused: Callback<FocusEvent>,
    /// The view is moving the focus itself. News of that could queue behind later keys, and take the selection back.
    focusing: Rc<Cell<bool>>,
}

impl Handlers {
    pub fn new(send: &Callback<Message>) -> Self {
        let focusing = Rc::new(Cell::new(false));
        let (is_ours, focused) = (focusing.clone(), send.reform(Message::Focused));
        Self {
            go_to: send.reform(Message::GoToUniverse),
            press: send.reform(Message::Press),
            drag: send.reform(Message::Drag),
            release: send.reform(Message::Release),
            abort: send.reform(|_| Message::Abort),
            focused: Callback::from(move |event: FocusEvent| {
                board::target_cell(&event).filter(|_| !is_ours.get()).inspect(|&cell| focused.emit(cell));
            }),
            focusing,
        }
    }

    pub fn focus_quietly(&self, stage: &NodeRef, cell: usize) {
        self.focusing.set(true);
        board::focus_cell(stage, cell);
        self.focusing.set(false);
    }
}
