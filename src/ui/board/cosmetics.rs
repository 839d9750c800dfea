//! A setter's own drawings, and the fog over them. A board that has neither gets no elements for them.

use std::fmt::Write;

use super::art::view_box;
use super::element::Patched;
use crate::engine::grid::Grid;
use crate::engine::grid::cosmetics::Depth;
use crate::play::drawing::grid_art::cosmetics::{Form, Piece, pieces};
use crate::play::drawing::grid_art::{Drawing, Margin, UNIT};
use crate::play::drawing::grid_look::CellLook;
use crate::play::input::grid_input::Window;

/// How far the pictures reach past the margin, as the stylesheet's `.cosmetics` does.
const BLEED: i32 = 15;

#[derive(Default)]
pub struct Cosmetics {
    pictures: Vec<Patched>,
    fog: Option<Patched>,
}

impl Cosmetics {
    pub fn is_empty(&self) -> bool {
        self.pictures.is_empty()
    }

    pub fn set_up(&mut self, board: &Patched, grid: &Grid, drawing: &Drawing, margin: Margin) {
        std::mem::take(self).pictures.iter().for_each(Patched::remove);
        let (window, extras) = (drawing.window(), grid.extras());
        if extras.cosmetics.is_empty() && extras.fog.is_none() {
            return;
        }
        let bounds = margin.bounds(window.columns, window.rows, BLEED).map(|length| length.to_string()).join(" ");
        let [under, over] =
            ["cosmetics under", "cosmetics over"].map(|class| board.add_picture(class).with("viewBox", &bounds));
        let pieces = pieces(grid);
        pieces.iter().for_each(|piece| add(if piece.depth == Depth::Under { &under } else { &over }, piece));
        self.pictures = vec![under, over];
        if extras.fog.is_some() {
            let picture = board.add_picture("art fog").with("viewBox", &view_box(window));
            self.fog = Some(picture.add("g", "mist").add("path", ""));
            // The grid's lines show through.
            for shape in drawing.over.shapes.iter().filter(|shape| matches!(shape.class, "thin" | "thick")) {
                picture.add("path", shape.class).set("d", &shape.path);
            }
            pieces.iter().filter(|piece| piece.depth == Depth::Frame).for_each(|piece| add(&picture, piece));
            self.pictures.push(picture);
        }
    }

    /// `looks` holds only the window's cells.
    pub fn render(&mut self, window: Window, looks: &[CellLook]) {
        let Some(fog) = &mut self.fog else { return };
        let mut d = String::new();
        for (at, _) in looks.iter().enumerate().filter(|(_, look)| look.fogged) {
            let (row, column) = window.place(at);
            write!(d, "M{} {}h{UNIT}v{UNIT}h-{UNIT}z", column as i32 * UNIT, row as i32 * UNIT).ok();
        }
        fog.set("d", &d);
    }
}

fn add(picture: &Patched, Piece { form, style, transform, .. }: &Piece) {
    let element = |tag| picture.add(tag, "cosmetic").with("style", style).with("transform", transform);
    match form {
        Form::Path(path) => element("path").set("d", path),
        Form::Text((x, y), text) => {
            drop(element("text").with("x", &x.to_string()).with("y", &y.to_string()).add_text(text))
        }
    }
}
