//! localStorage as the store's backend, and sessionStorage for what only one tab needs.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::{call, optional, settle, time, window};
use crate::play::storage::store::{StorageBackend, Store};

/// Storage is shared with every other app on the origin.
const PREFIX: &str = "gridlings:";
/// The month of the last request for persistent storage. It is about this browser, so it lies outside the store.
const PERSIST_KEY: &str = "gridlings-persist-asked";

struct LocalStorage(Storage);

impl StorageBackend for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.set_item(&format!("{PREFIX}{key}"), value).is_ok()
    }

    fn remove(&self, key: &str) {
        self.0.remove_item(&format!("{PREFIX}{key}")).ok();
    }

    fn keys(&self) -> Vec<String> {
        let ours = |index| Some(self.0.key(index).ok()??.strip_prefix(PREFIX)?.to_string());
        (0..self.0.length().unwrap_or(0)).filter_map(ours).collect()
    }
}

thread_local! {
    // Where site data is blocked, even asking for localStorage throws.
    static STORE: Store = match window().local_storage() {
        Ok(Some(storage)) => Store::new(LocalStorage(storage)),
        _ => Store::in_memory(),
    };
}

pub fn store() -> Store {
    STORE.with(Store::clone)
}

/// Keeps text through a reload of this tab, or forgets it. It is only ever a place to return to, so it may be lost.
pub fn keep_for_tab(key: &str, text: Option<&str>) {
    let Ok(Some(tab)) = window().session_storage() else { return };
    let key = format!("{PREFIX}{key}");
    text.map_or_else(|| tab.remove_item(&key), |text| tab.set_item(&key, text)).ok();
}

pub fn kept_for_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// Calls back whenever another tab changes one of our keys.
pub fn on_change(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        // There is no key when all of storage was cleared.
        if event.dyn_ref::<StorageEvent>().and_then(StorageEvent::key).is_none_or(|key| key.starts_with(PREFIX)) {
            changed();
        }
    })
}

/// Asks the browser not to evict our data. It may say no, and nothing is promised.
/// Firefox puts the question to the player, so it is asked at most once a month.
pub fn ask_to_persist() {
    let Ok(Some(local)) = window().local_storage() else { return };
    let today = time::today();
    let month = format!("{}-{:02}", today.year(), today.month());
    if local.get_item(PERSIST_KEY).is_ok_and(|asked| asked.as_ref() == Some(&month)) {
        return;
    }
    local.set_item(PERSIST_KEY, &month).ok();
    let asked = optional(&window().navigator(), "storage").and_then(|storage| call(&storage, "persist", &[]));
    settle(asked, Box::new(drop));
}
