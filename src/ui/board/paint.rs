//! The colours that a player gives to cells. Each has a pattern too, and several share a cell as wedges.

use std::fmt::Write;

use yew::prelude::*;

use super::art::view_box;
use super::element::Patched;
use crate::engine::grid::moves::{COLOURS, Colour};
use crate::engine::text::Key;
use crate::play::drawing::grid_art::UNIT;
use crate::play::drawing::grid_look::CellLook;
use crate::play::input::grid_input::Window;

/// The side of a pattern's tile, in [`UNIT`]s.
const TILE: i32 = 25;

/// Each colour's name, and its pattern's strokes from a tile's top left corner.
const PAINTS: [(Key, &str); COLOURS as usize] = [
    (Key("paint-orange"), "m0 25l25-25"),
    (Key("paint-green"), "m12.5 12.5m-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0"),
    (Key("paint-blue"), "m0 12.5h25"),
    (Key("paint-yellow"), "m12.5 0v25"),
    (Key("paint-pink"), "m0 0l25 25"),
    (Key("paint-teal"), "m0 17l12.5-9l12.5 9"),
    (Key("paint-purple"), "m6.5 12.5a6 6 0 1 0 12 0a6 6 0 1 0-12 0"),
    (Key("paint-red"), "m8 8l9 9m0-9l-9 9"),
    (Key("paint-brown"), "m0 12.5h25m-12.5-12.5v25"),
];

pub fn colour_name(colour: Colour) -> &'static str {
    PAINTS[usize::from(colour)].0.get()
}

fn colour_style(colour: Colour) -> String {
    format!("color:var(--path-{colour})")
}

/// A square of a colour, for a button.
pub fn swatch(colour: Colour) -> Html {
    let tiles = (0..9).map(|tile| format!("M{} {}{}", tile % 3 * TILE, tile / 3 * TILE, PAINTS[usize::from(colour)].1));
    html! {
        <svg class="swatch" viewBox="0 0 75 75" preserveAspectRatio="xMidYMid slice" style={colour_style(colour)} aria-hidden="true">
            <path class="paint-wash" d="M0 0h75v75H0z" />
            <path class="paint-pattern" d={tiles.collect::<String>()} />
        </svg>
    }
}

/// Adds the `index`th of `count` equal wedges of a cell to a path.
fn add_wedge(d: &mut String, (row, column): (usize, usize), index: usize, count: usize) {
    let (x, y, unit) = (column as i32 * UNIT, row as i32 * UNIT, UNIT as usize);
    // A point so far clockwise around the cell's edge from its top left corner.
    let point = |along: usize| {
        let part = (along % unit) as i32;
        [(x + part, y), (x + UNIT, y + part), (x + UNIT - part, y + UNIT), (x, y + UNIT - part)][along / unit % 4]
    };
    // The first cut leans a little, so that two colours never look like two cells.
    let [from, to] = [index, index + 1].map(|cut| unit * 7 / 10 + 4 * unit * cut / count);
    write!(d, "M{} {}", x + UNIT / 2, y + UNIT / 2).ok();
    let corners = (from / unit + 1..=to / unit).map(|side| side * unit);
    for (x, y) in std::iter::once(from).chain(corners).chain([to]).map(point) {
        write!(d, "L{x} {y}").ok();
    }
    d.push('z');
}

/// One picture under the cells, with a path for each colour that has been used.
pub struct Paint {
    picture: Patched,
    paths: [Option<Patched>; COLOURS as usize],
}

impl Paint {
    pub fn new(parent: &Patched) -> Self {
        Self { picture: parent.add_picture("art paint"), paths: Default::default() }
    }

    /// `looks` holds only the window's cells.
    pub fn render(&mut self, window: Window, looks: &[CellLook]) {
        self.picture.set("viewBox", &view_box(window));
        let mut outlines: [String; COLOURS as usize] = Default::default();
        for (at, look) in looks.iter().enumerate().filter(|(_, look)| look.colours != 0) {
            for (index, colour) in look.each_colour().enumerate() {
                add_wedge(&mut outlines[usize::from(colour)], window.place(at), index, look.each_colour().count());
            }
        }
        for ((colour, path), d) in (0..).zip(&mut self.paths).zip(outlines) {
            if path.is_some() || !d.is_empty() {
                path.get_or_insert_with(|| add_path(&self.picture, colour)).set("d", &d);
            }
        }
    }
}

/// Every board defines a colour's pattern alike, so it does not matter whose the id finds.
fn add_path(picture: &Patched, colour: Colour) -> Patched {
    let (id, side) = (format!("paint-{colour}"), TILE.to_string());
    let mut pattern = picture.add("pattern", "").with("id", &id).with("patternUnits", "userSpaceOnUse");
    pattern = pattern.with("width", &side).with("height", &side).with("style", &colour_style(colour));
    pattern.add("path", "paint-wash").set("d", &format!("M-1-1h{0}v{0}H-1z", TILE + 2));
    pattern.add("path", "paint-pattern").set("d", &format!("M0 0{}", PAINTS[usize::from(colour)].1));
    picture.add("path", "").with("fill", &format!("url(#{id})"))
}
