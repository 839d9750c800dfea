//! The geometry of the rotary dial, in CSS pixels.

use std::f32::consts::TAU;

use crate::engine::grid::Symbol;

pub const HUB_RADIUS: f32 = 28.0;
pub const INNER_RADIUS: f32 = 86.0;
pub const OUTER_RADIUS: f32 = 128.0;
/// The room above the dial in which the choice is shown, clear of the thumb.
const PREVIEW_ROOM: f32 = 72.0;
const SCREEN_MARGIN: f32 = 4.0;
/// A finger wobbles less than this during a tap.
const LEAST_TRAVEL: f32 = 22.0;
/// Near an edge the dial may open with a ring under the finger. Nothing is then picked by a drag shorter than this.
const SLIP: f32 = 48.0;
/// A quick flick may overshoot the rim by this much. Further out, letting go does nothing.
const OVERSHOOT: f32 = 48.0;

pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Value(Symbol),
    Note(Symbol),
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dial {
    pub centre: Point,
    pub pick: Option<Pick>,
    pub segments: usize,
    /// Notes is on, so both rings make notes.
    pub noting: bool,
    pressed_at: Point,
    travelled: bool,
    /// The pointer has moved too far for the drag to be an accident.
    aiming: bool,
    been_in_hub: bool,
    left_hub: bool,
}

fn distance(from: Point, to: Point) -> f32 {
    ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt()
}

impl Dial {
    /// Opens around the pointer, or as near to it as keeps the whole dial on the screen.
    pub fn open(pressed_at: Point, screen: Point, segments: usize) -> Self {
        let reach = OUTER_RADIUS + SCREEN_MARGIN;
        let x = pressed_at.0.min(screen.0 - reach).max(reach);
        let y = pressed_at.1.max(reach + PREVIEW_ROOM).min(screen.1 - reach);
        Self {
            centre: (x, y),
            pick: None,
            segments,
            noting: false,
            pressed_at,
            travelled: false,
            aiming: false,
            been_in_hub: distance((x, y), pressed_at) < HUB_RADIUS,
            left_hub: false,
        }
    }

    pub fn drag(&mut self, pointer: Point) {
        let (travel, radius) = (distance(self.pressed_at, pointer), distance(self.centre, pointer));
        self.travelled |= travel >= LEAST_TRAVEL;
        self.been_in_hub |= radius < HUB_RADIUS;
        let least = if distance(self.centre, self.pressed_at) < HUB_RADIUS { HUB_RADIUS } else { SLIP };
        self.aiming |= travel >= least || (self.travelled && radius < HUB_RADIUS);
        let turns = (pointer.0 - self.centre.0).atan2(self.centre.1 - pointer.1) / TAU + 1.0;
        let symbol = ((turns * self.segments as f32 + 0.5) as usize % self.segments) as Symbol;
        self.pick = match radius {
            _ if !self.aiming => None,
            ..HUB_RADIUS => self.left_hub.then_some(Pick::Clear),
            ..INNER_RADIUS if !self.noting => Some(Pick::Value(symbol)),
            _ => (radius < OUTER_RADIUS + OVERSHOOT).then_some(Pick::Note(symbol)),
        };
        self.left_hub |= self.aiming && self.been_in_hub && radius >= HUB_RADIUS;
    }

    pub fn is_tap(&self) -> bool {
        !self.travelled
    }

    /// The offset from the centre of a point `radius` out, `segment` segments clockwise from the top.
    pub fn offset(&self, segment: f32, radius: f32) -> Point {
        let (sine, cosine) = (segment / self.segments as f32 * TAU).sin_cos();
        (radius * sine, -radius * cosine)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: Point = (360.0, 640.0);

    fn drag_to(dial: &mut Dial, segment: u8, radius: f32) -> Option<Pick> {
        let (x, y) = dial.offset(segment.into(), radius);
        dial.drag((dial.centre.0 + x, dial.centre.1 + y));
        dial.pick
    }

    #[test]
    fn the_rings_set_and_note_and_coming_back_clears() {
        for (segments, symbol) in [4, 6, 9].into_iter().flat_map(|count| (0..count).map(move |symbol| (count, symbol)))
        {
            let mut dial = Dial::open((180.0, 320.0), SCREEN, segments.into());
            assert_eq!(drag_to(&mut dial, symbol, 25.0), None, "the hub clears only on the way back");
            assert_eq!(drag_to(&mut dial, symbol, 60.0), Some(Pick::Value(symbol)));
            assert_eq!(drag_to(&mut dial, symbol, 110.0), Some(Pick::Note(symbol)));
            assert_eq!(drag_to(&mut dial, symbol, 200.0), None);
            assert_eq!(drag_to(&mut dial, symbol, 5.0), Some(Pick::Clear));
        }
    }

    #[test]
    fn with_notes_on_both_rings_make_notes() {
        let mut dial = Dial { noting: true, ..Dial::open((180.0, 320.0), SCREEN, 9) };
        assert_eq!([drag_to(&mut dial, 3, 60.0), drag_to(&mut dial, 3, 110.0)], [Some(Pick::Note(3)); 2]);
    }

    #[test]
    fn a_slip_picks_nothing_wherever_the_dial_opens() {
        for (x, y) in (0..36).flat_map(|x| (0..64).map(move |y| (x as f32 * 10.0, y as f32 * 10.0))) {
            for way in 0..9 {
                let mut dial = Dial::open((x, y), SCREEN, 9);
                let (right, down) = dial.offset(way as f32, 25.0);
                dial.drag((x + right, y + down));
                assert_eq!(dial.pick, None, "from {x}, {y} towards {way}");
            }
        }
    }

    #[test]
    fn every_value_is_reached_through_the_hub_wherever_the_dial_opens() {
        for (x, symbol) in (0..360).flat_map(|x| (0..9).map(move |symbol| (x as f32, symbol))) {
            let mut dial = Dial::open((x, 320.0), SCREEN, 9);
            drag_to(&mut dial, 0, 0.0);
            assert_eq!(drag_to(&mut dial, symbol, 58.0), Some(Pick::Value(symbol)), "from {x}");
        }
    }

    #[test]
    fn a_shifted_dial_clears_only_on_coming_back_to_the_hub() {
        let mut dial = Dial::open((20.0, 320.0), SCREEN, 9);
        assert_eq!(drag_to(&mut dial, 7, 50.0), Some(Pick::Value(7)));
        assert_eq!(drag_to(&mut dial, 7, 5.0), None);
        assert_eq!(drag_to(&mut dial, 7, 110.0), Some(Pick::Note(7)));
        assert_eq!(drag_to(&mut dial, 7, 5.0), Some(Pick::Clear));
    }

    #[test]
    fn at_an_edge_it_stays_on_screen_and_a_wobble_picks_nothing() {
        for press in [(10.0, 140.0), (350.0, 630.0), (80.0, 320.0)] {
            let mut dial = Dial::open(press, SCREEN, 9);
            let (x, y) = dial.centre;
            assert!(x >= OUTER_RADIUS && x + OUTER_RADIUS <= SCREEN.0);
            assert!(y >= OUTER_RADIUS + PREVIEW_ROOM && y + OUTER_RADIUS <= SCREEN.1);
            dial.drag((press.0 + 8.0, press.1 - 8.0));
            assert!(dial.is_tap() && dial.pick.is_none());
        }
    }
}
