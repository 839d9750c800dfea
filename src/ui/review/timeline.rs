//! The slider along a game's frames, with its buttons and the moments marked on it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::look;
use super::replay::Message;
use crate::engine::review::log::Played;
use crate::engine::review::{Kind, Moment};
use crate::play::game::clock::duration_text;
use crate::play::review::words;
use crate::ui::widgets::{button, group, icon, sends};

/// A pin's width, in thousandths of a small phone's track.
const PIN_GAP: usize = 125;

/// As in "Undo · 12 of 80 · 01:05".
pub fn place(played: &Played, frame: usize) -> String {
    let place = t!("review-place", event = words::frame(played, frame), frame, frames = played.log.0.len());
    if played.timed { format!("{place} · {}", duration_text(played.log.seconds_at(frame))) } else { place }
}

/// Moves places along the track, which are in order and in thousandths, until no pin covers another.
fn spread(mut places: Vec<usize>) -> Vec<usize> {
    let (count, mut least) = (places.len(), 0);
    for (index, place) in places.iter_mut().enumerate() {
        *place = (*place).max(least).min(1000_usize.saturating_sub((count - 1 - index) * PIN_GAP));
        least = *place + PIN_GAP;
    }
    places
}

pub fn timeline(played: &Played, moments: &[Moment], frame: usize, playing: bool, send: &Callback<Message>) -> Html {
    let last = played.log.0.len();
    let thousandths = |frame: usize| frame * 1000 / last.max(1);
    let places = spread(moments.iter().map(|moment| thousandths(moment.at)).collect());
    let pin = |(moment, place): (&Moment, usize)| {
        let (class, picture) = look(moment.kind);
        let until = if moment.kind == Kind::Mistake { moment.until } else { moment.at };
        let style = format!("--at:{};--until:{}", thousandths(moment.at), thousandths(until));
        html! { <><i {class} {style} /><b {class} style={format!("--at:{place}")}>{ icon(picture) }</b></> }
    };
    let here = moments.iter().filter(|moment| moment.at == frame).map(|moment| words::name(played.game, moment.kind));
    let spoken = here.fold(place(played, frame), |words, name| format!("{words} · {name}"));
    let oninput = send.reform(|event: InputEvent| {
        Message::GoTo(event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(0))
    });
    let track = html! {
        <div class="track" style={format!("--now:{}", thousandths(frame))}>
            { for moments.iter().zip(places).map(pin) }
            <input type="range" min="0" max={last.to_string()} value={frame.to_string()} aria-label={t!("review-timeline")} aria-valuetext={spoken} {oninput} />
        </div>
    };
    let (picture, label) = if playing { ("pause", t!("review-pause")) } else { ("play", t!("review-play")) };
    let go_to =
        |frame: Option<usize>| frame.filter(|&frame| frame <= last).map(|frame| sends(send, Message::Step(frame)));
    let parts = [
        button("round", picture, label, sends(send, Message::Play(!playing))),
        track,
        button("round", "left", t!("review-previous-move"), go_to(frame.checked_sub(1))),
        button("round", "right", t!("review-next-move"), go_to(Some(frame + 1))),
    ];
    group("div", "timeline", parts)
}
