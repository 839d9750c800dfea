//! Runs jobs in Web Workers, one job to a worker, so that any job can be cancelled by ending its worker.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{HtmlLinkElement, MessageEvent, WorkerOptions, WorkerType};

use super::worker_side::Reply;
use super::{call, object, optional, page, random_seed, window};
use crate::engine::error::{Error, Result};
use crate::engine::jobs::{Request, Response};

const MOST_IDLE: usize = 2;
const CRASHED: &str = "The puzzle engine stopped unexpectedly. Nothing was lost.";

pub enum Update {
    Progress(u8),
    Done(Result<Response>),
}

/// Dropping it cancels the job, and its listener is not called again.
pub struct Job {
    _worker: Running,
}

type Running = Rc<RefCell<Option<Rc<Worker>>>>;

struct Task {
    listener: Rc<dyn Fn(Update)>,
    /// The job's hold on the worker, which is let go when the work is done.
    hold: Weak<RefCell<Option<Rc<Worker>>>>,
}

struct Worker {
    thread: web_sys::Worker,
    /// The worker holds a Web Lock of this name for life, so getting the lock means that it has died.
    lock: String,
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
    let running = Running::default();
    match IDLE.with_borrow_mut(Vec::pop).or_else(Worker::spawn) {
        Some(worker) => {
            let request = serde_json::to_string(request).unwrap_or_default();
            worker.task.replace(Some(Task { listener, hold: Rc::downgrade(&running) }));
            worker.thread.post_message(&request.into()).ok();
            running.replace(Some(worker));
        }
        None => listener(Update::Done(Err(Error::new("This browser would not start the puzzle engine.")))),
    }
    Job { _worker: running }
}

/// Takes over the worker that the page started while it loaded, in `scripts/lib/pack.js`.
pub fn adopt_spare() {
    let spare = optional(&window(), "spareWorker").and_then(|thread| Worker::adopt(thread.unchecked_into()));
    IDLE.with_borrow_mut(|idle| idle.extend(spare));
}

impl Worker {
    fn spawn() -> Option<Rc<Self>> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        Self::adopt(web_sys::Worker::new_with_options("worker.js", &options).ok()?)
    }

    fn adopt(thread: web_sys::Worker) -> Option<Rc<Self>> {
        let glue = page::find("link[rel=modulepreload]")?.dyn_into::<HtmlLinkElement>().ok()?.href();
        let lock = format!("gridlings-worker-{}", random_seed());
        let setup =
            object(&[("glue", &glue.into()), ("module", &wasm_bindgen::module()), ("lock", &lock.as_str().into())]);
        thread.post_message(&setup).ok()?;
        Some(Rc::new_cyclic(|worker: &Weak<Self>| {
            let listen = |name, handle: fn(Rc<Self>, &web_sys::Event)| {
                let worker = worker.clone();
                EventListener::new(&thread, name, move |event| {
                    worker.upgrade().into_iter().for_each(|worker| handle(worker, event))
                })
            };
            let _listeners = [listen("message", Self::receive), listen("error", |worker, _| worker.crash())];
            Self { thread, lock, task: RefCell::new(None), _listeners }
        }))
    }

    fn receive(self: Rc<Self>, event: &web_sys::Event) {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        match serde_json::from_str(&text) {
            Ok(Reply::Ready) => self.watch_for_death(),
            Ok(Reply::Progress(percent)) => {
                let listener = self.task.borrow().as_ref().map(|task| task.listener.clone());
                listener.into_iter().for_each(|listener| listener(Update::Progress(percent)));
            }
            Ok(Reply::Done(outcome)) => {
                IDLE.with_borrow_mut(|idle| idle.extend((idle.len() < MOST_IDLE).then(|| self.clone())));
                self.finish(outcome);
            }
            Err(_) => self.crash(),
        }
    }

    /// A worker that the system kills sends no event.
    fn watch_for_death(self: &Rc<Self>) {
        let worker = Rc::downgrade(self);
        if let Some(locks) = optional(&window().navigator(), "locks") {
            let died = Closure::once_into_js(move || worker.upgrade().into_iter().for_each(Self::crash));
            super::settle(call(&locks, "request", &[&self.lock.as_str().into(), &died]), Box::new(drop));
        }
    }

    fn crash(self: Rc<Self>) {
        IDLE.with_borrow_mut(|idle| idle.retain(|worker| !Rc::ptr_eq(worker, &self)));
        self.finish(Err(Error::new(CRASHED)));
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
