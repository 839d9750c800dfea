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

/// A backend that refuses every write, as when site data is blocked.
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
pub const FORMAT_VERSION: u32 = 2;
pub const ASIDE_PREFIX: &str = "aside:";
/// What is stored under this gives way, in the order of its keys, when there is no room for something else.
pub const EXPENDABLE_PREFIX: &str = "review:";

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
    pending: Vec<PendingWrite>,
    protected: Vec<ProtectedText>,
    health: Health,
}

/// A write that the backend refused. It is kept in memory, and tried again at each later change.
struct PendingWrite {
    key: String,
    text: String,
    /// The text that it is meant to replace.
    replaces: Option<String>,
}

/// Stored text that cannot be read and must not be overwritten.
struct ProtectedText {
    key: String,
    text: String,
    why: Unreadable,
}

impl PendingWrite {
    /// Whether another tab has written the key meanwhile.
    fn has_conflict(&self, backend: &dyn StorageBackend) -> bool {
        let stored = backend.get(&self.key);
        stored.is_some() && stored != self.replaces
    }
}

impl ProtectedText {
    /// Tries to free the key, and returns whether it is free. Damaged text is moved aside if there is room. A newer
    /// version's text stays where that version will look for it.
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

/// Writes a key, making room if it must. What gave way is added to `evicted`.
fn write(backend: &dyn StorageBackend, key: &str, text: &str, evicted: &mut Vec<(String, Option<String>)>) -> bool {
    while !backend.set(key, text) {
        let is_older = |other: &String| {
            other.starts_with(EXPENDABLE_PREFIX) && (!key.starts_with(EXPENDABLE_PREFIX) || other.as_str() < key)
        };
        let oldest = backend.keys().into_iter().filter(is_older).min();
        // A backend that refuses even what it already holds is blocked, and room would not help.
        let Some((old, oldest)) =
            oldest.and_then(|key| Some((backend.get(&key)?, key))).filter(|(old, key)| backend.set(key, old))
        else {
            return false;
        };
        backend.remove(&oldest);
        evicted.push((oldest, Some(old)));
    }
    true
}

fn is_protected(protected: &[ProtectedText], key: &str) -> bool {
    protected.iter().any(|protected| protected.key == key)
}

impl Memory {
    fn retry_writes(&mut self, backend: &dyn StorageBackend) {
        self.protected.retain(|protected| !protected.release(backend));
        self.pending.retain(|write| {
            is_protected(&self.protected, &write.key)
                || write.has_conflict(backend)
                || !self::write(backend, &write.key, &write.text, &mut Vec::new())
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
        match memory.pending.iter().find(|write| write.key == key) {
            Some(write) => Some(write.text.clone()),
            None if is_protected(&memory.protected, key) => None,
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
        match memory.pending.iter_mut().find(|write| write.key == key) {
            Some(write) => write.text = text,
            None if !is_protected(&memory.protected, key) && backend.set(key, &text) => {}
            None => memory.pending.push(PendingWrite { key: key.into(), text, replaces: backend.get(key) }),
        }
        memory.retry_writes(backend);
    }

    /// Removes and returns the pending writes whose keys another tab has written since. They must be merged with that
    /// tab's text, not written over it.
    pub fn take_conflicting(&self) -> Vec<(String, String)> {
        let (backend, memory) = (&*self.0.backend, &mut *self.0.memory.borrow_mut());
        memory.retry_writes(backend);
        let conflicts =
            |write: &mut PendingWrite| !is_protected(&memory.protected, &write.key) && write.has_conflict(backend);
        memory.pending.extract_if(.., conflicts).map(|write| (write.key, write.text)).collect()
    }

    /// The unreadable text that is still stored under a key, even if a pending write hides it from [`Self::get`].
    pub fn unread(&self, key: &str) -> Option<String> {
        self.0.backend.get(key).filter(|_| is_protected(&self.0.memory.borrow().protected, key))
    }

    /// Like [`Self::get`], but it also gives text that could not be read.
    pub fn raw(&self, key: &str) -> Option<String> {
        self.get(key).or_else(|| self.0.backend.get(key))
    }

    /// Writes every item or none, and returns whether it wrote them.
    pub fn set_all(&self, items: &[(String, String)]) -> bool {
        let (backend, mut memory) = (&*self.0.backend, self.0.memory.borrow_mut());
        memory.retry_writes(backend);
        let mut before: Vec<(String, Option<String>)> = Vec::new();
        for (key, value) in items {
            let old = backend.get(key);
            if is_protected(&memory.protected, key) || !write(backend, key, value, &mut before) {
                // Undo in reverse order, so that each state on the way is one that has already fitted.
                while let Some((key, old)) = before.pop() {
                    match old {
                        Some(old) => _ = backend.set(&key, &old),
                        None => backend.remove(&key),
                    }
                }
                return false;
            }
            before.push((key.clone(), old));
        }
        memory.pending.retain(|write| items.iter().all(|(key, _)| *key != write.key));
        true
    }

    pub fn remove(&self, key: &str) {
        let mut memory = self.0.memory.borrow_mut();
        memory.pending.retain(|write| write.key != key);
        if !is_protected(&memory.protected, key) {
            self.0.backend.remove(key);
        }
        memory.retry_writes(&*self.0.backend);
    }

    /// The keys that start with `prefix`, sorted.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.0.backend.keys();
        keys.extend(self.0.memory.borrow().pending.iter().map(|write| write.key.clone()));
        keys.retain(|key| key.starts_with(prefix));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn health(&self) -> Health {
        let memory = self.0.memory.borrow();
        Health { unsaved: !memory.pending.is_empty(), ..memory.health }
    }

    fn keep_unreadable(&self, key: &str, text: String, why: Unreadable) {
        let (mut memory, protected) = (self.0.memory.borrow_mut(), ProtectedText { key: key.into(), text, why });
        if !protected.release(&*self.0.backend) {
            memory.protected.push(protected);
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
        1..=FORMAT_VERSION => Ok(()),
        0 => Err(Unreadable::Damaged),
        _ => Err(Unreadable::Newer),
    }
}

/// Reads a JSON object that has a `version` field. The version is checked first, as a newer format may have any shape.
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

    /// Storage that holds only so many characters.
    #[cfg(test)]
    pub struct SmallBackend(pub MemoryBackend, pub usize);

    #[cfg(test)]
    impl StorageBackend for SmallBackend {
        fn get(&self, key: &str) -> Option<String> {
            self.0.get(key)
        }

        fn set(&self, key: &str, value: &str) -> bool {
            let others: usize =
                self.0.items.borrow().iter().filter(|item| item.0 != key).map(|item| item.1.len()).sum();
            others + value.len() <= self.1 && self.0.set(key, value)
        }

        fn remove(&self, key: &str) {
            self.0.remove(key);
        }

        fn keys(&self) -> Vec<String> {
            self.0.keys()
        }
    }
}
