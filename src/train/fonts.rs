//! Renders the digits, and some other characters, of every font in some folders.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use ab_glyph::{Font as _, FontRef};
use image::{GrayImage, Luma, imageops};

/// The first ten are in the order of their classes. Zero and the letters are none of a Sudoku's digits.
const CHARACTERS: &str = "0123456789ACEFHKMNRUVWXY";
/// About how tall a glyph is rendered, in pixels.
pub const HEIGHT: f32 = 28.0;
/// The empty pixels around it.
pub const MARGIN: u32 = 2;

/// A glyph for each of [`CHARACTERS`], white on black.
pub type Font = Vec<GrayImage>;

/// The fonts of each folder, which is drawn from as often as any other, however many weights it has.
pub fn load(folders: &[PathBuf]) -> Result<Vec<Vec<Font>>, Box<dyn Error>> {
    let mut families = Vec::new();
    for folder in folders {
        let mut fonts = Vec::new();
        add(folder, &mut fonts).map_err(|error| format!("Cannot read {}: {error}", folder.display()))?;
        if fonts.is_empty() {
            return Err(format!("{} has no upright TrueType or OpenType font", folder.display()).into());
        }
        families.push(fonts);
    }
    Ok(families)
}

fn add(path: &Path, fonts: &mut Vec<Font>) -> Result<(), Box<dyn Error>> {
    if path.is_dir() {
        let mut entries =
            fs::read_dir(path)?.map(|entry| entry.map(|entry| entry.path())).collect::<Result<Vec<_>, _>>()?;
        entries.sort();
        return entries.iter().try_for_each(|entry| add(entry, fonts));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    // The last two hold only symbols.
    let is_unfit = ["ita", "oblique", "thin", "hair", "d050000l", "symbols"].iter().any(|word| name.contains(word));
    if (name.ends_with(".ttf") || name.ends_with(".otf")) && !is_unfit {
        let bytes = fs::read(path)?;
        let font = FontRef::try_from_slice(&bytes)?;
        fonts.extend(CHARACTERS.chars().map(|character| render(&font, character)).collect::<Option<Font>>());
    }
    Ok(())
}

fn render(font: &FontRef, character: char) -> Option<GrayImage> {
    let outline = |scale: f32| font.outline_glyph(font.glyph_id(character).with_scale(scale));
    let glyph = outline(200.0 * HEIGHT / outline(200.0)?.px_bounds().height())?;
    let (width, height) = (glyph.px_bounds().width() as u32, glyph.px_bounds().height() as u32);
    let mut picture = GrayImage::new(width + 2 * MARGIN, height + 2 * MARGIN);
    glyph.draw(|x, y, cover| picture.put_pixel(x + MARGIN, y + MARGIN, Luma([(255.0 * cover) as u8])));
    // It will be sampled at about half this size.
    Some(imageops::blur(&picture, 0.7))
}
