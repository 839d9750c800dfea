//! Files in and out, and the printer.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, Url};

use super::{document, settle, window};
use crate::engine::error::{Error, Result};
use crate::engine::{formats, photo};

pub fn new_file(name: &str, mime: &str, bytes: &[u8]) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(mime);
    File::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), name, &options).ok()
}

pub fn download(file: &File) -> Option<()> {
    let address = Url::create_object_url_with_blob(file).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&address);
    link.set_download(&file.name());
    link.click();
    // Safari reads the address some time after the click.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Some(())
}

pub fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

/// Reads a file's bytes. An oversized file is refused before any of it is read.
pub fn read(file: &File, done: Box<dyn FnOnce(Result<Vec<u8>>)>) {
    let most = if is_picture(file) { photo::MOST_BYTES } else { formats::MOST_BYTES };
    if file.size() > most as f64 {
        return done(Err(Error::new(msg!("app-file-too-large", megabytes = most / 1_000_000))));
    }
    let bytes = |buffer| Uint8Array::new(&buffer).to_vec();
    let then = move |outcome: std::result::Result<_, _>| {
        done(outcome.map(bytes).map_err(|_| Error::new(msg!("app-file-unreadable"))))
    };
    settle(Some(file.array_buffer().into()), Box::new(then));
}

pub fn print() {
    window().print().ok();
}
