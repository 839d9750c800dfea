//! The worker's end of a job.

use gloo_events::EventListener;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::engine::budget::Budget;
use crate::engine::error::{Error, Result};
use crate::engine::jobs::{self, Response};

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The worker now holds its lock.
    Ready,
    Progress(u8),
    Done(Result<Response>),
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn reply(reply: &Reply) {
    scope().post_message(&serde_json::to_string(reply).unwrap_or_default().into()).ok();
}

pub fn serve() {
    EventListener::new(&scope(), "message", |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        let request = serde_json::from_str(&text).map_err(|_| Error::new("The request could not be read."));
        let mut budget = Budget::default().reporting_to(|percent| reply(&Reply::Progress(percent)));
        reply(&Reply::Done(request.and_then(|request| jobs::run(&request, &mut budget))));
    })
    .forget();
    reply(&Reply::Ready);
}
