//! The small picture that stands for a game.

use yew::prelude::*;

use super::creatures::{creature, hue, mini};
use super::games::{Emblem, view_of};
use super::widgets::{group, sprite};
use crate::engine::catalogue::GameId;

pub fn emblem(game: GameId) -> Html {
    draw(&view_of(game).emblem)
}

pub fn draw(Emblem { hues, faces }: &Emblem) -> Html {
    let cell = |(shade, face): (u8, char)| {
        let face = match face {
            'a'..='i' => creature(face as u8 - b'a'),
            'A'..='I' => mini(face as u8 - b'A'),
            '*' => sprite("", "crown".into()),
            _ => face.to_string().into(),
        };
        group("i", if shade == b'.' { "" } else { hue(shade - b'0') }, [face])
    };
    html! { <span class="emblem" aria-hidden="true">{ for hues.bytes().zip(faces.chars()).map(cell) }</span> }
}
