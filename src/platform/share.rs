//! Hands text or a file to the share sheet, or else to the clipboard or the downloads folder.
//! Each needs the click that is being handled, so nothing waits first.

use js_sys::{Array, Function};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;

use super::{call, files, object, optional, settle, window};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sent {
    Shared,
    /// The player closed the share sheet.
    Cancelled,
    Copied,
    /// The browser was asked to download the file. It does not say whether it did.
    Downloaded,
    /// Nothing worked. Text must then be shown for the player to copy by hand.
    Failed,
}

type Done = Box<dyn FnOnce(Sent)>;

pub fn share(text: String, done: Done) {
    let data = object(&[("text", &text.as_str().into())]);
    open_sheet(&data, done, Box::new(move |done| copy(&text, done)));
}

pub fn copy(text: &str, done: Done) {
    let written =
        optional(&window().navigator(), "clipboard").and_then(|board| call(&board, "writeText", &[&text.into()]));
    settle(written, Box::new(|outcome| done(if outcome.is_ok() { Sent::Copied } else { Sent::Failed })));
}

/// Reads the clipboard's text. There is none if the browser or the player refuses.
pub fn paste(done: Box<dyn FnOnce(Option<String>)>) {
    let read = optional(&window().navigator(), "clipboard").and_then(|board| call(&board, "readText", &[]));
    settle(read, Box::new(|outcome| done(outcome.ok().and_then(|text| text.as_string()))));
}

/// Whether the share sheet takes a file of this kind.
pub fn can_share(file: &File) -> bool {
    let data = object(&[("files", &Array::of1(file))]);
    call(&window().navigator(), "canShare", &[&data]).is_some_and(|answer| answer.is_truthy())
}

pub fn share_file(file: File, caption: Option<&str>, done: Done) {
    if !can_share(&file) {
        return download(&file, done);
    }
    let caption = caption.map_or(JsValue::UNDEFINED, JsValue::from);
    let data = object(&[("files", &Array::of1(&file)), ("text", &caption)]);
    open_sheet(&data, done, Box::new(move |done| download(&file, done)));
}

/// A browser function that opens the share sheet with `file`, if the sheet takes it. It calls no Rust, so it still
/// works after a panic.
pub fn sheet_opener(file: &File) -> Option<Function> {
    let navigator = window().navigator();
    let share = optional(&navigator, "share").filter(|_| can_share(file))?;
    call(&share, "bind", &[&navigator, &object(&[("files", &Array::of1(file))])])?.dyn_into().ok()
}

pub fn download(file: &File, done: Done) {
    done(files::download(file).map_or(Sent::Failed, |()| Sent::Downloaded));
}

/// `otherwise` takes over where there is no share sheet, or it fails.
fn open_sheet(data: &JsValue, done: Done, otherwise: Box<dyn FnOnce(Done)>) {
    let Some(sheet) = call(&window().navigator(), "share", &[data]) else { return otherwise(done) };
    let then = move |outcome: Result<JsValue, JsValue>| {
        let Err(error) = outcome else { return done(Sent::Shared) };
        match optional(&error, "name").and_then(|name| name.as_string()).as_deref() {
            Some("AbortError") => done(Sent::Cancelled),
            // A second press while the sheet is opening. The first press gets the answer.
            Some("InvalidStateError") => {}
            _ => otherwise(done),
        }
    };
    settle(Some(sheet), Box::new(then));
}
