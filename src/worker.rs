//! The Web Worker's end of a job: it reads a request, runs it, and posts the replies.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::engine::budget::Budget;
use crate::engine::error::Error;
use crate::engine::jobs::{self, ENGINE_BUILD, Reply};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn reply(reply: &Reply) {
    scope().post_message(&serde_json::to_string(reply).unwrap_or_default().into()).ok();
}

/// Starts answering the page's requests.
pub fn run_worker() {
    EventListener::new(&scope(), "message", |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        let request = serde_json::from_str(&text).map_err(|_| Error::new(msg!("job-unreadable")));
        let mut budget = Budget::default().reporting_to(|percent| reply(&Reply::Progress(percent)));
        reply(&Reply::Done(request.and_then(|request| jobs::run(&request, &mut budget))));
    })
    .forget();
    reply(&Reply::Ready { build: ENGINE_BUILD.into() });
}
