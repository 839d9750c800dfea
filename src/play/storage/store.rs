//! Keeps text safely on a backend that may be blocked, full, damaged or shared with another tab.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::engine::rng::fingerprint;

/// Raw storage. A write says whether it worked.
pub trait StorageBackend {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Takes nothing, as when site data is blocked.
struct NoStorage;

impl StorageBackend for NoStorage {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: &str) -> bool {
        false
    }

    fn remove(&self, _: &str) {}

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The version of everything that is stored. Raising it needs a migration from each released one.
pub const FORMAT_VERSION: u32 = 1;
pub const ASIDE_PREFIX: &str = "aside:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// What the player must be told about storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    /// Some change lives only in memory.
    pub unsaved: bool,
    /// Something damaged was moved aside.
    pub set_aside: bool,
    /// Something from a newer version was left untouched.
    pub newer: bool,
}

#[derive(Clone)]
pub struct Store(Rc<Inner>);

struct Inner {
    backend: Box<dyn StorageBackend>,
    memory: RefCell<Memory>,
}

#[derive(Default)]
struct Memory {
    waiting: Vec<Waiting>,
    guarded: Vec<Guarded>,
    health: Health,
}

/// A write that the backend has not taken. It is offered again at each later change.
struct Waiting {
    key: String,
    text: String,
    /// The text that it is meant to replace.
    over: Option<String>,
}

/// Stored text that cannot be read and must not be overwritten.
struct Guarded {
    key: String,
    text: String,
    why: Unreadable,
}

impl Waiting {
    /// Whether another tab has written the key meanwhile.
    fn is_overtaken(&self, backend: &dyn StorageBackend) -> bool {
        let stored = backend.get(&self.key);
        stored.is_some() && stored != self.over
    }
}

impl Guarded {
    /// A newer version's text stays where that version will look for it. Damaged text goes aside when there is room.
    fn release(&self, backend: &dyn StorageBackend) -> bool {
        if self.why == Unreadable::Newer {
            return false;
        }
        if backend.get(&self.key).as_ref() != Some(&self.text) {
            return true;
        }
        let moved = backend.set(&aside_key(&self.key, &self.text), &self.text);
        if moved {
            backend.remove(&self.key);
        }
        moved
    }
}

fn guards(guarded: &[Guarded], key: &str) -> bool {
    guarded.iter().any(|guarded| guarded.key == key)
}

impl Memory {
    fn offer_again(&mut self, backend: &dyn StorageBackend) {
        self.guarded.retain(|guarded| !guarded.release(backend));
        self.waiting.retain(|write| {
            guards(&self.guarded, &write.key) || write.is_overtaken(backend) || !backend.set(&write.key, &write.text)
        });
    }
}

impl Store {
    pub fn new(backend: impl StorageBackend + 'static) -> Self {
        Self(Rc::new(Inner { backend: Box::new(backend), memory: RefCell::default() }))
    }

    /// A store that keeps nothing beyond its own life.
    pub fn in_memory() -> Self {
        Self::new(NoStorage)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let memory = self.0.memory.borrow();
        match memory.waiting.iter().find(|write| write.key == key) {
            Some(write) => Some(write.text.clone()),
            None if guards(&memory.guarded, key) => None,
            None => self.0.backend.get(key),
        }
    }

    /// Reads a key. Text that `parse` refuses is kept and reported, and the key then reads as empty.
    pub fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T, Unreadable>) -> Option<T> {
        let text = self.get(key)?;
        parse(&text).map_err(|why| self.keep_unreadable(key, text, why)).ok()
    }

    pub fn set(&self, key: &str, text: String) {
        let (backend, memory) = (&*self.0.backend, &mut *self.0.memory.borrow_mut());
        match memory.waiting.iter_mut().find(|write| write.key == key) {
            Some(write) => write.text = text,
            None if !guards(&memory.guarded, key) && backend.set(key, &text) => {}
            None => memory.waiting.push(Waiting { key: key.into(), text, over: backend.get(key) }),
        }
        memory.offer_again(backend);
    }

    /// Hands over the waiting writes whose keys another tab has written since. They must be merged, not written.
    pub fn take_overtaken(&self) -> Vec<(String, String)> {
        let (backend, memory) = (&*self.0.backend, &mut *self.0.memory.borrow_mut());
        memory.offer_again(backend);
        let overtaken = |write: &mut Waiting| !guards(&memory.guarded, &write.key) && write.is_overtaken(backend);
        memory.waiting.extract_if(.., overtaken).map(|write| (write.key, write.text)).collect()
    }

    /// Text that could not be read and is still under its key, whatever stands in for it.
    pub fn unread(&self, key: &str) -> Option<String> {
        self.0.backend.get(key).filter(|_| guards(&self.0.memory.borrow().guarded, key))
    }

    /// Like [`Self::get`], but it also gives text that could not be read.
    pub fn raw(&self, key: &str) -> Option<String> {
        self.get(key).or_else(|| self.0.backend.get(key))
    }

    /// Puts everything on the backend, or else leaves the backend as it was and says no.
    pub fn set_all(&self, items: &[(String, String)]) -> bool {
        let (backend, mut memory) = (&*self.0.backend, self.0.memory.borrow_mut());
        memory.offer_again(backend);
        let mut before: Vec<(&str, Option<String>)> = Vec::new();
        for (key, value) in items {
            let old = backend.get(key);
            if guards(&memory.guarded, key) || !backend.set(key, value) {
                // Going backwards passes only through states that have fitted already.
                while let Some((key, old)) = before.pop() {
                    match old {
                        Some(old) => _ = backend.set(key, &old),
                        None => backend.remove(key),
                    }
                }
                return false;
            }
            before.push((key.as_str(), old));
        }
        memory.waiting.retain(|write| items.iter().all(|(key, _)| *key != write.key));
        true
    }

    pub fn remove(&self, key: &str) {
        let mut memory = self.0.memory.borrow_mut();
        memory.waiting.retain(|write| write.key != key);
        if !guards(&memory.guarded, key) {
            self.0.backend.remove(key);
        }
        memory.offer_again(&*self.0.backend);
    }

    /// In order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.0.backend.keys();
        keys.extend(self.0.memory.borrow().waiting.iter().map(|write| write.key.clone()));
        keys.retain(|key| key.starts_with(prefix));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn health(&self) -> Health {
        let memory = self.0.memory.borrow();
        Health { unsaved: !memory.waiting.is_empty(), ..memory.health }
    }

    fn keep_unreadable(&self, key: &str, text: String, why: Unreadable) {
        let (mut memory, guarded) = (self.0.memory.borrow_mut(), Guarded { key: key.into(), text, why });
        if !guarded.release(&*self.0.backend) {
            memory.guarded.push(guarded);
        }
        match why {
            Unreadable::Damaged => memory.health.set_aside = true,
            Unreadable::Newer => memory.health.newer = true,
        }
    }
}

/// Where a key's unreadable text is kept.
pub fn aside_key(key: &str, text: &str) -> String {
    format!("{ASIDE_PREFIX}{key}:{:x}", fingerprint(text))
}

pub fn check_version(version: u32) -> Result<(), Unreadable> {
    match version {
        FORMAT_VERSION => Ok(()),
        0 => Err(Unreadable::Damaged),
        _ => Err(Unreadable::Newer),
    }
}

/// Reads a JSON object that has a `version` field. The version comes first, as a newer one may have any shape.
pub fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    check_version(serde_json::from_str::<Versioned>(text).map_err(|_| Unreadable::Damaged)?.version)?;
    serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
}

#[cfg(any(test, feature = "fuzz"))]
pub mod testing {
    use std::cell::Cell;
    use std::collections::BTreeMap;

    use super::*;

    /// Clones share their contents, as two tabs do.
    #[derive(Clone, Default)]
    pub struct MemoryBackend {
        pub items: Rc<RefCell<BTreeMap<String, String>>>,
        pub full: Rc<Cell<bool>>,
    }

    impl StorageBackend for MemoryBackend {
        fn get(&self, key: &str) -> Option<String> {
            self.items.borrow().get(key).cloned()
        }

        fn set(&self, key: &str, value: &str) -> bool {
            if !self.full.get() {
                self.items.borrow_mut().insert(key.into(), value.into());
            }
            !self.full.get()
        }

        fn remove(&self, key: &str) {
            self.items.borrow_mut().remove(key);
        }

        fn keys(&self) -> Vec<String> {
            self.items.borrow().keys().cloned().collect()
        }
    }
}
