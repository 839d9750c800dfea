//! Runs jobs in Web Workers, one job to a worker, so that any job can be cancelled by ending its worker.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use super::{call, optional, random_seed, settle, window};
use crate::engine::error::{Error, Result};
use crate::engine::jobs::{ENGINE_BUILD, Reply, Request, Response};
use crate::engine::text::Key;

const MOST_IDLE: usize = 2;
const NOT_LOADED: Key = Key("app-engine-not-loaded");
const OTHER_BUILD: Key = Key("app-engine-other-build");
const CRASHED: Key = Key("app-engine-crashed");

pub enum Update {
    Progress(u8),
    Done(Result<Response>),
}

/// Dropping it cancels the job, and its listener is not called again.
pub struct Job {
    _worker: Rc<RefCell<Option<Rc<Worker>>>>,
}

struct Task {
    request: String,
    listener: Rc<dyn Fn(Update)>,
    /// The job's hold on the worker, which is let go when the work is done.
    hold: Weak<RefCell<Option<Rc<Worker>>>>,
}

struct Worker {
    thread: web_sys::Worker,
    /// The worker holds a Web Lock of this name for life, so getting the lock means that it has died.
    name: String,
    /// Whether it has loaded, and proved to be of the page's build. It is sent nothing until then.
    ready: Cell<bool>,
    task: RefCell<Option<Task>>,
    _listeners: [EventListener; 2],
}

thread_local! {
    static IDLE: RefCell<Vec<Rc<Worker>>> = const { RefCell::new(Vec::new()) };
}

pub fn run(request: &Request, listener: impl Fn(Update) + 'static) -> Job {
    start(request, Rc::new(listener))
}

/// [`run`], for a caller that shows no progress.
pub fn ask(request: &Request, done: impl Fn(Result<Response>) + 'static) -> Job {
    run(request, move |update| {
        if let Update::Done(outcome) = update {
            done(outcome);
        }
    })
}

fn start(request: &Request, listener: Rc<dyn Fn(Update)>) -> Job {
    let hold = Rc::default();
    match IDLE.with_borrow_mut(Vec::pop).or_else(Worker::spawn) {
        Some(worker) => {
            let request = serde_json::to_string(request).unwrap_or_default();
            worker.task.replace(Some(Task { request, listener, hold: Rc::downgrade(&hold) }));
            worker.send_task();
            hold.replace(Some(worker));
        }
        None => listener(Update::Done(Err(Error::new(Key("app-engine-not-started"))))),
    }
    Job { _worker: hold }
}

/// This is much code, and of no use before the worker has come, so it is in the page's second module.
#[wasm_split(deferred, fallible)]
fn read_reply(text: &str) -> std::result::Result<Option<Reply>, SplitLoaderError> {
    Ok(serde_json::from_str(text).ok())
}

impl Worker {
    fn spawn() -> Option<Rc<Self>> {
        let (name, options) = (format!("gridlings-worker-{}", random_seed()), WorkerOptions::new());
        options.set_type(WorkerType::Module);
        options.set_name(&name);
        let thread = web_sys::Worker::new_with_options(&format!("worker.js?{ENGINE_BUILD}"), &options).ok()?;
        Some(Rc::new_cyclic(|worker: &Weak<Self>| {
            let listen = |event_name, handle: fn(Rc<Self>, &web_sys::Event)| {
                let worker = worker.clone();
                EventListener::new(&thread, event_name, move |event| {
                    if let Some(worker) = worker.upgrade() {
                        handle(worker, event);
                    }
                })
            };
            let _listeners = [listen("message", Self::receive), listen("error", |worker, _| worker.crash())];
            Self { thread, name, ready: Cell::new(false), task: RefCell::new(None), _listeners }
        }))
    }

    fn send_task(&self) {
        if let Some(task) = self.task.borrow().as_ref().filter(|_| self.ready.get()) {
            self.thread.post_message(&task.request.as_str().into()).ok();
        }
    }

    fn receive(self: Rc<Self>, event: &web_sys::Event) {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        // The job may be cancelled while the first reply waits for the second module.
        let worker = Rc::downgrade(&self);
        spawn_local(async move {
            match (read_reply(&text).await, worker.upgrade()) {
                (Ok(reply), Some(worker)) => worker.handle(reply),
                (Err(_), Some(worker)) => worker.crash(),
                (_, None) => {}
            }
        });
    }

    fn handle(self: Rc<Self>, reply: Option<Reply>) {
        match reply {
            Some(Reply::Ready { build }) if build == ENGINE_BUILD => {
                self.ready.set(true);
                self.watch_for_death();
                self.send_task();
            }
            Some(Reply::Progress(percent)) => {
                let listener = self.task.borrow().as_ref().map(|task| task.listener.clone());
                if let Some(listener) = listener {
                    listener(Update::Progress(percent));
                }
            }
            Some(Reply::Done(outcome)) => {
                IDLE.with_borrow_mut(|idle| idle.extend((idle.len() < MOST_IDLE).then(|| self.clone())));
                self.finish(outcome);
            }
            // Only a worker of another build says anything else.
            Some(Reply::Ready { .. }) | None => self.fail(Error::new(OTHER_BUILD)),
        }
    }

    /// A worker that the system kills sends no event.
    fn watch_for_death(self: &Rc<Self>) {
        let worker = Rc::downgrade(self);
        if let Some(locks) = optional(&window().navigator(), "locks") {
            let died = Closure::once_into_js(move || worker.upgrade().into_iter().for_each(Self::crash));
            settle(call(&locks, "request", &[&self.name.as_str().into(), &died]), Box::new(drop));
        }
    }

    fn crash(self: Rc<Self>) {
        let why = if self.ready.get() { CRASHED } else { NOT_LOADED };
        self.fail(Error::transient(why));
    }

    fn fail(self: Rc<Self>, why: Error) {
        IDLE.with_borrow_mut(|idle| idle.retain(|worker| !Rc::ptr_eq(worker, &self)));
        self.finish(Err(why));
    }

    fn finish(&self, outcome: Result<Response>) {
        if let Some(task) = self.task.take() {
            task.hold.upgrade().map(|hold| hold.take());
            (task.listener)(Update::Done(outcome));
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}
