//! Pictures on a canvas: a day's card as a PNG, and a photo's grid.

use js_sys::Array;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, File, FilePropertyBag, HtmlCanvasElement, Url};

use super::{call, document, optional, settle, window};
use crate::play::history::day_card::{Card, WIDTH};

const PNG: &str = "image/png";

/// A PNG of a card. It is made before the player asks for it, as a share sheet opens only straight from a click.
pub struct Picture {
    pub file: File,
    /// For the `src` of a preview.
    pub address: String,
}

impl Drop for Picture {
    fn drop(&mut self) {
        Url::revoke_object_url(&self.address).ok();
    }
}

/// An SVG image can load nothing, so it carries the sprite sheet with it.
fn svg_address(card: &Card) -> Option<String> {
    let sprites = document().get_element_by_id("logo")?.parent_element()?.inner_html();
    let font = window().get_computed_style(&document().document_element()?).ok()??.get_property_value("--font").ok()?;
    // The language chooses between the Japanese and the Chinese shape of a character.
    let (Card { height, markup }, language) = (card, super::language::locale());
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{height}' font-family='{font}' xml:lang='{language}'>{sprites}{markup}</svg>"
    );
    let options = BlobPropertyBag::new();
    options.set_type("image/svg+xml");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&svg.into()), &options).ok()?;
    Url::create_object_url_with_blob(&blob).ok()
}

fn canvas_of(image: &JsValue, height: usize) -> Option<HtmlCanvasElement> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(height as u32);
    call(&canvas.get_context("2d").ok()??.into(), "drawImage", &[image, &0.into(), &0.into()])?;
    Some(canvas)
}

/// Fills a canvas with a square of greys.
pub fn paint(canvas: &HtmlCanvasElement, greys: &[u8]) -> Option<()> {
    let side = greys.len().isqrt() as u32;
    canvas.set_width(side);
    canvas.set_height(side);
    let context = canvas.get_context("2d").ok()??.into();
    let image = call(&context, "createImageData", &[&side.into(), &side.into()])?;
    let colours: Vec<u8> = greys.iter().flat_map(|&grey| [grey, grey, grey, u8::MAX]).collect();
    optional(&image, "data")?.unchecked_into::<js_sys::Uint8ClampedArray>().copy_from(&colours);
    call(&context, "putImageData", &[&image, &0.into(), &0.into()]).map(drop)
}

impl Picture {
    /// Draws the card and passes it to `done`, which is never called if the browser cannot draw it.
    pub fn draw(card: &Card, name: String, done: Box<dyn FnOnce(Self)>) -> Option<()> {
        let (address, image, height) = (svg_address(card)?, document().create_element("img").ok()?, card.height);
        image.set_attribute("src", &address).ok()?;
        let decoded = call(&image, "decode", &[]);
        let then = move |outcome: Result<_, _>| {
            if let Some(canvas) = outcome.ok().and_then(|_| canvas_of(&image, height)) {
                let encoded = Closure::once_into_js(move |blob: JsValue| Self::of(&blob, &name).map_or((), done));
                canvas.to_blob(encoded.unchecked_ref()).ok();
            }
            Url::revoke_object_url(&address).ok();
        };
        settle(decoded, Box::new(then));
        Some(())
    }

    fn of(blob: &JsValue, name: &str) -> Option<Self> {
        let options = FilePropertyBag::new();
        options.set_type(PNG);
        let file =
            File::new_with_blob_sequence_and_options(&Array::of1(blob.dyn_ref::<Blob>()?), name, &options).ok()?;
        Some(Self { address: Url::create_object_url_with_blob(&file).ok()?, file })
    }
}
