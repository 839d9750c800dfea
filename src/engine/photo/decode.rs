//! Turns a JPEG or PNG file into a grey picture of a size that is quick to work on.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{GrayImage, ImageDecoder, ImageError, ImageFormat, Limits, imageops};

use crate::engine::error::{Error, Result, refuse};

pub const MOST_BYTES: usize = 50_000_000;
const MOST_PIXELS: u64 = 50_000_000;
/// Enough for the digits of a grid that takes up a fifth of the picture's width.
const KEPT_PIXELS: f32 = 2_500_000.0;

/// Whether a file starts as a picture does, even one of a kind that cannot be read.
pub fn is_picture(bytes: &[u8]) -> bool {
    use ImageFormat::{Gif, Jpeg, Png, Tiff, WebP};
    // HEIC and AVIF both start with this box.
    bytes.get(..8).is_some_and(|start| start[0] == 0 && start.ends_with(b"ftyp"))
        || matches!(image::guess_format(bytes), Ok(Jpeg | Png | Gif | WebP | Tiff))
}

pub fn decode(bytes: &[u8]) -> Result<GrayImage> {
    if bytes.len() > MOST_BYTES {
        refuse!("photo-too-many-bytes", megabytes = MOST_BYTES / 1_000_000);
    }
    match image::guess_format(bytes) {
        Ok(ImageFormat::Jpeg) => grey(JpegDecoder::new(Cursor::new(bytes)).map_err(damaged)?),
        Ok(ImageFormat::Png) => {
            // A compressed colour profile could otherwise swell without end.
            let mut limits = Limits::default();
            limits.max_alloc = Some(MOST_BYTES as u64);
            grey(PngDecoder::with_limits(Cursor::new(bytes), limits).map_err(damaged)?)
        }
        _ => refuse!("photo-format"),
    }
}

fn damaged(_: ImageError) -> Error {
    Error::new(msg!("photo-damaged"))
}

fn grey(mut decoder: impl ImageDecoder) -> Result<GrayImage> {
    let ((width, height), colour) = (decoder.dimensions(), decoder.color_type());
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        refuse!("photo-too-many-pixels", width, height, megapixels = MOST_PIXELS / 1_000_000);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut bytes = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut bytes).map_err(damaged)?;

    let depth = usize::from(colour.bytes_per_pixel() / colour.channel_count());
    let high_byte = if cfg!(target_endian = "little") { depth - 1 } else { 0 };
    let (has_colour, has_alpha) = (colour.has_color(), colour.has_alpha());
    let greys = bytes.chunks_exact(colour.bytes_per_pixel().into()).map(|pixel| {
        let channel = |index: usize| u32::from(pixel[index * depth + high_byte]);
        let light = if has_colour { (77 * channel(0) + 150 * channel(1) + 29 * channel(2)) >> 8 } else { channel(0) };
        let alpha = if has_alpha { channel(if has_colour { 3 } else { 1 }) } else { 255 };
        // Both dark and light ink show against mid grey.
        ((light * alpha + 128 * (255 - alpha)) / 255) as u8
    });
    let mut picture = shrink(&GrayImage::from_vec(width, height, greys.collect()).unwrap_or_default(), KEPT_PIXELS);

    // Every quarter turn is tried later, as a camera that points down cannot tell which way is up. So of the EXIF
    // orientation, only a mirroring needs to be undone.
    use Orientation::{FlipHorizontal, FlipVertical, Rotate90FlipH, Rotate270FlipH};
    if matches!(orientation, FlipHorizontal | FlipVertical | Rotate90FlipH | Rotate270FlipH) {
        imageops::flip_horizontal_in_place(&mut picture);
    }
    Ok(picture)
}

/// A copy with at most about this many pixels.
pub fn shrink(picture: &GrayImage, most_pixels: f32) -> GrayImage {
    let scale = (most_pixels / picture.len() as f32).sqrt();
    let side = |length: u32| ((length as f32 * scale) as u32).max(1);
    if scale < 1.0 {
        imageops::thumbnail(picture, side(picture.width()), side(picture.height()))
    } else {
        picture.clone()
    }
}
