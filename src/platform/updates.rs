//! Registers the service worker, and offers a new version when one is waiting.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::{document, optional, page, settle, storage, window};

/// Installing competes with drawing the first board, so it waits for that.
const FIRST_INSTALL_MILLIS: u32 = 1_000;

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
    static ASKED_FOR: Cell<bool> = const { Cell::new(false) };
}

/// Calls `ready` when a new version is waiting. It does nothing on a page that is not secure, which has no service
/// workers.
pub fn watch(ready: Rc<dyn Fn()>) {
    let Some(container) = optional(&window().navigator(), "serviceWorker") else { return };
    let container: ServiceWorkerContainer = container.unchecked_into();
    let wait = if container.controller().is_some() { 0 } else { FIRST_INSTALL_MILLIS };
    let controlled = Cell::new(container.controller().is_some());
    EventListener::new(&container, "controllerchange", move |_| {
        // The first install takes control without changing the version. A game held only in memory must not be reloaded.
        let is_update = controlled.replace(true);
        // After a hard reload the page has no controller either, so an update that was asked for always reloads.
        if ASKED_FOR.get() || (is_update && !storage::store().health().unsaved) {
            page::reload();
        }
    })
    .forget();
    let then = |outcome: Result<wasm_bindgen::JsValue, _>| {
        outcome
            .into_iter()
            .filter(|value| value.is_object())
            .for_each(move |value| follow(value.unchecked_into(), ready.clone()));
    };
    Timeout::new(wait, move || settle(Some(container.register("sw.js").into()), Box::new(then))).forget();
}

fn follow(registration: ServiceWorkerRegistration, ready: Rc<dyn Fn()>) {
    REGISTRATION.set(Some(registration.clone()));
    let check = Rc::new({
        let registration = registration.clone();
        move || {
            if registration.waiting().is_some() && registration.active().is_some() {
                ready();
            }
        }
    });
    check();
    let follow_install = {
        let registration = registration.clone();
        move || {
            if let Some(installing) = registration.installing() {
                let check = check.clone();
                EventListener::new(&installing, "statechange", move |_| check()).forget();
            }
        }
    };
    follow_install();
    EventListener::new(&registration, "updatefound", move |_| follow_install()).forget();
    EventListener::new(&document(), "visibilitychange", move |_| {
        if page::is_visible() {
            settle(registration.update().ok().map(Into::into), Box::new(drop));
        }
    })
    .forget();
}

/// Switches to the waiting version, and every tab reloads. Moves are already saved, and each tab saves its clock as it
/// unloads.
pub fn apply() {
    ASKED_FOR.set(true);
    match REGISTRATION.with_borrow(|registration| registration.as_ref()?.waiting()) {
        Some(waiting) => drop(waiting.post_message(&"skip-waiting".into())),
        None => page::reload(),
    }
}
