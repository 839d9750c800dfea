//! Draws puzzles for the tests, in digits of plain strokes that the network was not trained on.

use image::{GrayImage, ImageFormat, Luma};

type Place = (f32, f32);

/// Each digit is one line through points of a box 6 wide and 10 tall.
const STROKES: [&[(i8, i8)]; 9] = [
    &[(1, 2), (4, 0), (4, 10)],
    &[(0, 2), (1, 0), (4, 0), (6, 2), (5, 5), (0, 10), (6, 10)],
    &[(0, 1), (2, 0), (4, 0), (6, 2), (5, 4), (2, 5), (5, 5), (6, 8), (4, 10), (2, 10), (0, 9)],
    &[(5, 10), (5, 0), (0, 7), (7, 7)],
    &[(6, 0), (1, 0), (0, 5), (2, 4), (4, 4), (6, 6), (6, 8), (4, 10), (2, 10), (0, 9)],
    &[(5, 0), (2, 0), (0, 3), (0, 8), (2, 10), (4, 10), (6, 8), (6, 6), (4, 4), (2, 4), (0, 6)],
    &[(0, 0), (6, 0), (2, 10)],
    &[(3, 5), (0, 3), (1, 0), (5, 0), (6, 3), (3, 5), (0, 7), (0, 9), (2, 10), (4, 10), (6, 9), (6, 7), (3, 5)],
    &[(1, 10), (4, 10), (6, 7), (6, 2), (4, 0), (2, 0), (0, 2), (0, 4), (2, 6), (4, 6), (6, 4)],
];

/// The side of every picture, in pixels.
pub const SIDE: u32 = 420;

/// Whether a digit that is `height` tall, with its middle at the origin, covers a place.
fn is_inked(digit: usize, height: f32, (x, y): Place) -> bool {
    let (x, y) = (x * 10.0 / height + 3.0, y * 10.0 / height + 5.0);
    STROKES[digit - 1].windows(2).any(|ends| {
        let [(ax, ay), (bx, by)] = [ends[0], ends[1]].map(|end| (f32::from(end.0), f32::from(end.1)));
        let share = (((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / (bx - ax).hypot(by - ay).powi(2)).clamp(0.0, 1.0);
        (x - ax - share * (bx - ax)).hypot(y - ay - share * (by - ay)) < 0.8
    })
}

/// The grey of a printed puzzle, at a place that is measured in cells from its top left corner.
pub fn printed(givens: &str, (x, y): Place) -> f32 {
    if !(-0.05..9.05).contains(&x) || !(-0.05..9.05).contains(&y) {
        return 235.0;
    }
    let is_ruled = |at: f32| (at - at.round()).abs() < if at.round() % 3.0 == 0.0 { 0.05 } else { 0.02 };
    let given = char::from(givens.as_bytes()[(y as usize).min(8) * 9 + (x as usize).min(8)]).to_digit(10);
    let is_digit = given.is_some_and(|digit| is_inked(digit as usize, 0.5, (x.fract() - 0.5, y.fract() - 0.5)));
    if is_ruled(x) || is_ruled(y) || is_digit { 30.0 } else { 235.0 }
}

/// As an app shows it: with pencil marks, a tinted row and column, and the top row's fourth cell selected.
pub fn in_an_app(givens: &str, (x, y): Place) -> f32 {
    let grey = printed(givens, (x, y));
    if !(0.0..9.0).contains(&x) || !(0.0..9.0).contains(&y) {
        return grey;
    }
    let (cell, mark) = (y as usize * 9 + x as usize, (y.fract() * 3.0) as usize * 3 + (x.fract() * 3.0) as usize);
    let within = |at: f32| ((at * 3.0).fract() - 0.5) / 3.0;
    let is_marked = givens.as_bytes()[cell] == b'.' && (cell + mark * mark).is_multiple_of(4);
    match cell {
        _ if is_marked && is_inked(mark + 1, 0.18, (within(x), within(y))) => 100.0,
        3 => 90.0 + (235.0 - grey) * 0.8,
        _ if cell < 9 || cell % 9 == 3 => grey * 0.88,
        _ => grey,
    }
}

/// A picture of a scene that is turned by `degrees`, and nearer at the foot by `tilt`.
pub fn picture(degrees: f32, tilt: f32, scene: impl Fn(Place) -> f32) -> GrayImage {
    let (sin, cos) = degrees.to_radians().sin_cos();
    GrayImage::from_fn(SIDE, SIDE, |x, y| {
        let grey = |(right, down): Place| {
            let (x, y) = ((x as f32 + right) / SIDE as f32 - 0.5, (y as f32 + down) / SIDE as f32 - 0.5);
            let cells = 13.5 / (1.0 + tilt * y);
            scene((4.5 + cells * (x * cos + y * sin), 4.5 + cells * (y * cos - x * sin)))
        };
        Luma([([(0.4, 0.1), (0.9, 0.4), (0.6, 0.9), (0.1, 0.6)].map(grey).iter().sum::<f32>() / 4.0) as u8])
    })
}

pub fn file(picture: &GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}
