//! The board, and all that is drawn around it.

use yew::prelude::*;

use super::{GridView, Message, grid_of, input};
use crate::play::drawing::grid_look;
use crate::play::input::grid_input::Window;
use crate::play::input::keymap::GridKey;
use crate::play::storage::settings::Input;
use crate::ui::games::ViewProps;
use crate::ui::games::grid::board::Board;
use crate::ui::games::grid::multiverse::Multiverse;
use crate::ui::games::grid::tray::Tray;
use crate::ui::games::grid::{popup, skin, typed, variant_bar};
use crate::ui::games::view_of;
use crate::ui::memo::memo;
use crate::ui::shared::Shared;
use crate::ui::widgets::{button, group, sends, toggle, when};
use crate::ui::zoom;

impl GridView {
    /// The state that Yew's markup shows. There is none to compare where that markup also changes at a move.
    pub(super) fn outline(&self) -> Option<[bool; 3]> {
        let is_plain = grid_of(&self.props).universe_name(0).is_none() && self.popup.is_none();
        is_plain.then_some([self.noting, self.rules_open, self.room_for_nine])
    }

    /// Works out how everything looks. It sees to the dial and the combinations itself, and hands on the board and the tray.
    fn look(&self, use_them: &mut dyn FnMut(&Board, Window, &Tray)) {
        let props = &*self.props;
        let (position, settings, skin) = (typed(&*props.position), &props.shell.settings, skin(props));
        let (grid, state) = (&Shared(position.puzzle.clone()), &position.state);
        let looks =
            &grid_look::in_play(grid, state, &typed(&*props.solved).state, settings, self.attention, &props.marks);
        let window = Window::around(grid, self.focus);
        let board =
            Board { grid, looks, skin, marks: &props.marks, coordinates: settings.coordinates && !zoom::suits(grid) };
        let tray = Tray {
            naming: &skin.naming(grid),
            remaining: &grid_look::remaining(grid, state.entries(), window.cells()),
            selected: self.attention.selected.map(|cell| looks[cell]).unwrap_or_default(),
            highlight: self.attention.highlight,
        };
        match self.dialling() {
            Some(gesture) => self.dial.borrow_mut().open(&gesture.dial, &looks[gesture.cell], tray.naming),
            None => self.dial.borrow_mut().close(),
        }
        if let Some(combinations) = &self.combinations {
            combinations.borrow_mut().show(grid, state.entries(), self.attention.selected);
        }
        use_them(&board, window, &tray);
    }

    /// Does the work of a redraw, for as long as the outline stays the same.
    pub(super) fn show(&self) {
        self.look(&mut |board, window, tray| {
            board.show(&self.surface, window);
            self.tray.show(tray);
        });
    }

    pub(super) fn draw(&self) -> Html {
        let mut markup = Html::default();
        self.look(&mut |board, window, tray| markup = self.markup(board, window, tray));
        markup
    }

    fn markup(&self, board: &Board, window: Window, tray: &Tray) -> Html {
        let (props, &Board { grid, skin, .. }) = (&*self.props, board);
        let chosen = self.attention.selected.is_some() || !props.marks.is_empty();
        let multiverse =
            grid.universe_name(0).map(|_| Multiverse { board, focus: self.focus, chosen, go_to: &self.go_to });
        let boards = match &multiverse {
            Some(multiverse) if self.room_for_nine => multiverse.nine_boards(&self.nine_surfaces),
            _ => board.window(&self.surface, window),
        };
        let stage = html! { <div class="touch" ref={&self.stage} onfocusin={&self.focused}>{ boards }</div> };
        let stage = self.zoom.wrap(grid, props.shell.settings.coordinates, stage);
        let class = classes!(
            "contents",
            skin.class(),
            (input(props) == Input::PadAbove).then_some("pad-above"),
            self.noting.then_some("noting"),
        );
        let popup = self
            .popup
            .as_ref()
            .map(|place| popup::popup(place, self.popup_keys.bare(tray), self.tools(props, "round")));
        // The children must not vary in number: Yew would rebuild the board, and the finger on it would be lost.
        html! {
            <div {class}>
                { props.frame(stage, self.tools(props, "tool"), self.tray.row(tray)) }
                { when(multiverse.is_some(), html! { <div class="extras">{ for multiverse.iter().flat_map(|around| [around.overview(), around.strip()]) }</div> }) }
                { self.variant_extras(props) }
                { self.dial.borrow().html() }
                { popup.unwrap_or_default() }
            </div>
        }
    }

    fn variant_extras(&self, props: &ViewProps) -> Html {
        if !view_of(props.game).has_rules_bar {
            return Html::default();
        }
        let grid = grid_of(props);
        let close = self.send.reform(|()| Message::Rules(false));
        let (open, zoom_buttons) = (sends(&self.send, Message::Rules(true)), self.zoom.buttons());
        let parts = [
            self.combinations.as_ref().map(|line| line.borrow().html()).unwrap_or_default(),
            memo(Shared(grid.clone()), move |grid| variant_bar::bar(grid, open.clone(), zoom_buttons.clone())),
        ];
        let rules = self.rules_open.then(|| variant_bar::rules_sheet(grid, self.zoom.is_needed(), close));
        [group("div", "extras", parts), group("div", "contents", rules)].into_iter().collect()
    }

    fn tools(&self, props: &ViewProps, class: &'static str) -> Vec<Html> {
        let tools =
            memo((class, props.takes_input.then(|| self.send.clone()), self.noting), |&(class, ref send, noting)| {
                let key = |key| send.as_ref().map(|send| sends(send, Message::Key(key)));
                let erase = button(class, "erase", "Erase", key(GridKey::Erase));
                [erase, toggle(class, "pencil", "Notes", noting, key(GridKey::ToggleNotes))].into_iter().collect()
            });
        vec![tools]
    }
}
