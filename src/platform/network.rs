//! Fetches the app's own files, and on the player's tap a puzzle from SudokuPad.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;

use super::window;

/// Once this is dropped, its listener is not called.
pub struct Download {
    _wanted: Rc<()>,
}

/// `done` is given `None` if the file could not be had.
pub fn get_text(path: &str, done: impl FnOnce(Option<String>) + 'static) -> Download {
    let (request, wanted) = (window().fetch_with_str(path), Rc::new(()));
    let still_wanted = Rc::downgrade(&wanted);
    let text = async move {
        let response = JsFuture::from(request).await.ok().map(Response::unchecked_from_js).filter(Response::ok)?;
        JsFuture::from(response.text().ok()?).await.ok()?.as_string()
    };
    spawn_local(async move {
        let text = text.await;
        if still_wanted.strong_count() > 0 {
            done(text);
        }
    });
    Download { _wanted: wanted }
}
