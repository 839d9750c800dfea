//! Sharing a day, as text and as a picture.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::{Message, Today};
use crate::platform::picture::Picture;
use crate::platform::{page, share};
use crate::play::history::day::{Day, archive_href};
use crate::play::history::day_card::{Card, WIDTH};
use crate::ui::widgets::{button, group, text};

/// The card on show, and its picture once that is drawn.
#[derive(Default)]
pub struct Sharing(RefCell<Option<(Card, Option<Rc<Picture>>)>>);

impl Sharing {
    /// A picture that comes after the results have moved on is dropped.
    pub fn take(&mut self, card: &Card, picture: Rc<Picture>) {
        if let Some((_, drawn)) = self.0.get_mut().as_mut().filter(|(wanted, _)| wanted == card) {
            *drawn = Some(picture);
        }
    }
}

impl Today {
    /// Sets about drawing a card the first time that it is asked for.
    fn picture(&self, card: &Card, day: &Day) -> Option<Rc<Picture>> {
        let mut shown = self.sharing.0.borrow_mut();
        if shown.as_ref().is_none_or(|(wanted, _)| wanted != card) {
            *shown = Some((card.clone(), None));
            let (send, drawn, name) = (self.send.clone(), card.clone(), format!("gridlings-{}.png", day.date));
            Picture::draw(card, name, Box::new(move |picture| send.emit(Message::Drawn(drawn, picture))));
        }
        shown.as_ref()?.1.clone()
    }

    pub(super) fn share_button(&self, day: &Day, streak: usize, primary: bool) -> Html {
        self.text_button(day, streak, if primary { "button primary" } else { "button" }, "Share my day")
    }

    fn text_button(&self, day: &Day, streak: usize, class: &'static str, label: &str) -> Html {
        let (shell, words) = (self.shell.clone(), day.share_text(streak, &page::home()));
        button(class, "share", label, Callback::from(move |_| shell.share(words.clone())))
    }

    pub(super) fn share_card(&self, day: &Day, streak: usize) -> Html {
        if day.results.is_empty() {
            return Html::default();
        }
        let card = Card::new(day, streak);
        let picture = self.picture(&card, day);
        let alt = format!("A picture card of your results for {}", day.date.long());
        let preview = picture.iter().map(|picture| html! { <img src={picture.address.clone()} alt={alt.clone()} /> });
        let preview = html! { <div class="day-picture" style={format!("aspect-ratio:{WIDTH}/{}", card.height)}>{ for preview }</div> };
        let address = page::home() + &archive_href(day.date);
        let shell = self.shell.clone();
        let send_picture = picture.map(|picture| {
            Callback::from(move |_| {
                share::share_file(picture.file.clone(), Some(&address), shell.when_file_sent(picture.file.name()));
            })
        });
        let buttons = [
            button("button primary", "download", "Share picture", send_picture),
            self.text_button(day, streak, "button", "Share text"),
        ];
        let words = [
            text("h2", "", "Show a friend"),
            text("p", "aside", "No spoilers: only your times and hints, and a link to the same puzzles."),
            group("div", "row fill", buttons),
        ];
        group("section", "card day-share", [preview, group("div", "stack", words)])
    }
}
