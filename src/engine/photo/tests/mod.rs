mod drawing;

use drawing::{SIDE, file, in_an_app, picture, printed};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageFormat, Luma, imageops};

use super::network::{CLASSES, Chances};
use super::settle::{line, settle};
use super::*;
use crate::engine::corpus;
use crate::engine::rng::Rng;

const PUZZLE: &str = "...4...9..3672...88.91564.334...1..96.89725.45.2.6.7..261.9.3.7.5..4.8.6.8...3925";

fn upright() -> GrayImage {
    picture(0.0, 0.0, |at| printed(PUZZLE, at))
}

#[track_caller]
fn assert_read(file: &[u8], case: &str) {
    let reading = read(file).unwrap_or_else(|error| panic!("{case}: {error}"));
    assert_eq!((reading.givens.as_str(), reading.is_fair), (PUZZLE, true), "{case}");
}

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let outcome = read(file).map(|reading| reading.givens);
    assert!(outcome.as_ref().is_err_and(|error| error.to_string().contains(cause)), "{outcome:?}");
}

#[test]
fn a_photo_is_read_however_it_is_turned_tilted_bent_and_lit() {
    for degrees in [0.0, 7.0, 45.0, 90.0, 160.0, 180.0, 270.0, 305.0] {
        let scene = |(x, y): (f32, f32)| printed(PUZZLE, (x, y + 0.15 * (x / 2.0).sin())) * (0.65 + 0.03 * x);
        let photo = imageops::blur(&picture(degrees, 0.25, scene), 0.8);
        assert_read(&file(&photo, ImageFormat::Jpeg), &format!("{degrees} degrees"));
    }
}

#[test]
fn a_screenshot_is_read_light_or_dark_without_its_pencil_marks() {
    let mut screenshot = picture(0.0, 0.0, |at| in_an_app(PUZZLE, at));
    assert_read(&file(&screenshot, ImageFormat::Png), "light");
    imageops::invert(&mut screenshot);
    assert_read(&file(&screenshot, ImageFormat::Png), "dark");
}

#[test]
fn a_grid_with_no_border_is_not_read_a_row_out() {
    let is_inside = |at: f32| (0.06..8.94).contains(&at);
    let borderless =
        picture(0.0, 0.0, |at| if is_inside(at.0) && is_inside(at.1) { in_an_app(PUZZLE, at) } else { 235.0 });
    assert_read(&file(&borderless, ImageFormat::Png), "no border");
}

#[test]
fn the_picture_that_is_shown_is_upright() {
    let greys = |degrees| read_with(&picture(degrees, 0.0, |at| printed(PUZZLE, at)), &TRAINED).unwrap().greys;
    let (first, second) = (greys(0.0), greys(90.0));
    let unlike = first.iter().zip(&second).filter(|(a, b)| a.abs_diff(**b) > 128).count();
    assert!(unlike < first.len() / 100, "{unlike}");
}

#[test]
fn every_exif_orientation_is_read() {
    let (plain, mirrored) = (upright(), imageops::flip_horizontal(&upright()));
    let stored = [
        plain.clone(),
        mirrored.clone(),
        imageops::rotate180(&plain),
        imageops::rotate180(&mirrored),
        imageops::rotate270(&mirrored),
        imageops::rotate270(&plain),
        imageops::rotate90(&mirrored),
        imageops::rotate90(&plain),
    ];
    for (orientation, pixels) in (1..).zip(stored) {
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        let exif = [&b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[orientation], &[0; 6]].concat();
        encoder.set_exif_metadata(exif).unwrap();
        encoder.write_image(&pixels, SIDE, SIDE, ExtendedColorType::L8).unwrap();
        assert_read(&bytes, &format!("orientation {orientation}"));
    }
}

#[test]
fn transparent_paper_and_deep_colour_are_read() {
    let png = |colour, pixel: fn(u8) -> Vec<u8>| {
        let (pixels, mut bytes) = (upright().iter().flat_map(|&grey| pixel(grey)).collect::<Vec<_>>(), Vec::new());
        PngEncoder::new(&mut bytes).write_image(&pixels, SIDE, SIDE, colour).unwrap();
        bytes
    };
    assert_read(&png(ExtendedColorType::Rgba8, |grey| vec![0, 0, 0, 235 - grey]), "transparent");
    assert_read(&png(ExtendedColorType::Rgb16, |grey| (u16::from(grey) << 8).to_ne_bytes().repeat(3)), "16 bits");
}

#[test]
fn a_clash_in_print_is_kept_and_marked() {
    let faulty = format!("4{}", &PUZZLE[1..]);
    let reading = read_with(&picture(0.0, 0.0, |at| printed(&faulty, at)), &TRAINED).unwrap();
    assert!(reading.doubtful.contains(&0), "{:?}", reading.doubtful);
    assert_eq!((reading.givens, reading.is_fair), (faulty, false));
}

#[test]
fn what_holds_no_puzzle_is_refused_with_the_cause() {
    let png = |picture: GrayImage| file(&picture, ImageFormat::Png);
    let rng = &mut Rng::new(1);
    for (width, height) in [(1, 1), (2, 900), (900, 1), (300, 200)] {
        assert_refused(&png(GrayImage::from_fn(width, height, |_, _| Luma([rng.below(256) as u8]))), "No 9x9");
    }
    assert_refused(&png(picture(0.0, 0.0, |at| printed(&".".repeat(81), at))), "too few digits");
    assert_refused(&png(upright())[..300], "damaged");
    for other in [&b"GIF89a\x01\0\x01\0"[..], b"\0\0\0\x18ftypheic"] {
        assert!(is_picture(other));
        assert_refused(other, "Only JPEG and PNG");
    }
    assert!(!is_picture(PUZZLE.as_bytes()));
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut jpeg = file(&GrayImage::new(8, 8), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[7000_u16.to_be_bytes(), 7200_u16.to_be_bytes()].concat());
    assert_refused(&jpeg, "7200 by 7000 pixels, which is over 50 megapixels");
}

/// The puzzle seen for certain, but for one cell that has these chances of each class.
fn seen_with(cell: usize, doubt: [(usize, f32); 2]) -> Vec<Chances> {
    let chances = |classes: &[(usize, f32)]| {
        let mut chances = [0.0; CLASSES];
        classes.iter().for_each(|&(class, chance)| chances[class] = chance);
        chances
    };
    let mut seen: Vec<_> =
        PUZZLE.chars().map(|cell| chances(&[(cell.to_digit(10).unwrap_or(0) as usize, 1.0)])).collect();
    seen[cell] = chances(&doubt);
    seen
}

#[test]
fn the_rules_overrule_a_likelier_digit_and_the_cell_is_marked() {
    let settled = settle(&seen_with(3, [(9, 0.99), (4, 0.01)]));
    assert_eq!((line(&settled.digits).as_str(), settled.doubtful, settled.is_fair), (PUZZLE, vec![3], true));
}

#[test]
fn a_doubt_is_marked_sooner_where_the_rules_cannot_settle_it() {
    assert_eq!(settle(&seen_with(3, [(4, 0.95), (9, 0.05)])).doubtful, [0; 0]);
    assert_eq!(settle(&seen_with(3, [(4, 0.95), (0, 0.05)])).doubtful, [3]);
    assert_eq!(settle(&seen_with(0, [(0, 0.95), (1, 0.05)])).doubtful, [0]);
}

#[test]
fn the_weights_are_small() {
    assert!(include_bytes!("../weights.bin").len() < 300_000);
}

#[test]
#[ignore = "corpus"]
fn nine_in_ten_held_out_photos_are_wholly_right_and_none_is_wrong_without_a_warning() {
    let labels = corpus::lines("photos/givens.txt");
    let photos: Vec<_> =
        labels.iter().filter_map(|line| line.split_once(' ')).filter(|photo| is_held_out(photo.1)).collect();
    let (mut right, mut marked) = (0, 0);
    for (name, givens) in &photos {
        let Ok(reading) = read(&corpus::bytes(&format!("photos/{name}"))) else { continue };
        let wrong: Vec<_> =
            (0..81).filter(|&cell| reading.givens.as_bytes()[cell] != givens.as_bytes()[cell]).collect();
        assert!(!reading.is_fair || wrong.iter().all(|cell| reading.doubtful.contains(cell)), "{name}: {wrong:?}");
        right += usize::from(wrong.is_empty());
        marked += usize::from(wrong.is_empty() && !reading.doubtful.is_empty());
    }
    println!("{right} of {} are wholly right, and {marked} of those have a doubtful cell", photos.len());
    assert!(right > 0 && right * 10 >= photos.len() * 9);
}
