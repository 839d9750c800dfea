//! The only code that calls the browser for anything but drawing.

pub mod deals;
pub mod files;
pub mod history;
pub mod install;
pub mod intl;
pub mod language;
pub mod motion;
pub mod network;
pub mod page;
pub mod panic;
pub mod picture;
pub mod share;
pub mod storage;
pub mod time;
pub mod transfer;
pub mod updates;
pub mod worker;

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};

thread_local! {
    // Each is asked for several times a move, and finding it takes several calls into the browser.
    static WINDOW: web_sys::Window = web_sys::window().unwrap_throw();
    static DOCUMENT: web_sys::Document = window().document().unwrap_throw();
}

pub fn window() -> web_sys::Window {
    WINDOW.with(Clone::clone)
}

pub fn document() -> web_sys::Document {
    DOCUMENT.with(Clone::clone)
}

/// Reads a property that some browsers lack, or that only secure pages have.
fn optional(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

/// Calls a method that may be missing, or may throw.
fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    optional(object, method)?.dyn_into::<Function>().ok()?.apply(object, &arguments.iter().collect::<Array>()).ok()
}

fn object(fields: &[(&str, &JsValue)]) -> JsValue {
    let object = js_sys::Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).ok();
    }
    object.into()
}

/// Hands a promise's outcome to `then`. A missing promise counts as rejected.
fn settle(promise: Option<JsValue>, then: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    wasm_bindgen_futures::spawn_local(async move {
        then(match promise.and_then(|promise| promise.dyn_into::<js_sys::Promise>().ok()) {
            Some(promise) => wasm_bindgen_futures::JsFuture::from(promise).await,
            None => Err(JsValue::UNDEFINED),
        });
    });
}

pub fn random_seed() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}
