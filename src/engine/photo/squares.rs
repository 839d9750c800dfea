//! Finds the squares that dark lines enclose. Any of them may be a cell or a box of a grid.

use image::GrayImage;

use super::point::Point;

/// The corners, clockwise.
pub type Square = [Point; 4];

const FEWEST_PIXELS: usize = 80;

/// A pixel is ink if it is darker than its `surroundings` by more than `margin`.
pub fn find(picture: &GrayImage, surroundings: &GrayImage, margin: u8) -> Vec<Square> {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let pixels = picture.as_raw().iter().zip(surroundings.as_raw());
    let mut is_open: Vec<bool> = pixels.map(|(&grey, &around)| grey >= around.saturating_sub(margin)).collect();
    let (mut squares, mut region) = (Vec::new(), Vec::new());
    for start in 0..is_open.len() {
        if !std::mem::take(&mut is_open[start]) {
            continue;
        }
        region.clear();
        region.push(start);
        let (mut next, mut is_enclosed) = (0, true);
        while let Some(&pixel) = region.get(next) {
            next += 1;
            let (x, y) = (pixel % width, pixel / width);
            if x == 0 || y == 0 || x + 1 == width || y + 1 == height {
                is_enclosed = false;
                continue;
            }
            for neighbour in [pixel - 1, pixel + 1, pixel - width, pixel + width] {
                if std::mem::take(&mut is_open[neighbour]) {
                    region.push(neighbour);
                }
            }
        }
        if is_enclosed && region.len() >= FEWEST_PIXELS {
            let points: Vec<_> = region.iter().map(|at| Point((at % width) as f32, (at / width) as f32)).collect();
            squares.extend(as_square(&points));
        }
    }
    squares
}

fn as_square(region: &[Point]) -> Option<Square> {
    let most = |measure: &dyn Fn(Point) -> f32| {
        region.iter().map(|&point| (measure(point), point)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
    };
    let middle = region.iter().fold(Point::default(), |sum, &point| sum + point) * (1.0 / region.len() as f32);
    let first = most(&|point| (point - middle).length())?;
    let third = most(&|point| (point - first).length())?;
    let second = most(&|point| (point - first).cross(third - first))?;
    let fourth = most(&|point| (third - first).cross(point - first))?;

    let (across, down) = (second - first, fourth - first);
    let area = (third - first).cross(fourth - second) / 2.0;
    let is_square = (0.6..1.35).contains(&(region.len() as f32 / area))
        && (0.6..1.67).contains(&(across.length() / down.length()))
        && (first + across + down - third).length() < 0.25 * across.length()
        && across.cross(down) > 0.8 * across.length() * down.length();
    is_square.then_some([first, second, third, fourth])
}
