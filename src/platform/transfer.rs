//! Files that are pasted into the page, or dropped on it.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, Event, File};

use super::{optional, window};

/// What an event carries, if that includes files.
fn with_files(event: &Event) -> Option<DataTransfer> {
    let carried = optional(event, "clipboardData").or_else(|| optional(event, "dataTransfer"))?;
    Some(carried.unchecked_into::<DataTransfer>()).filter(|carried| carried.types().includes(&"Files".into(), 0))
}

/// Hands each such file to `take`, until the listeners are dropped.
pub fn watch(take: impl Fn(File) + Clone + 'static) -> [EventListener; 3] {
    ["paste", "dragover", "drop"].map(|name| {
        let take = take.clone();
        EventListener::new_with_options(&window(), name, EventListenerOptions::enable_prevent_default(), move |event| {
            let Some(carried) = with_files(event) else { return };
            // Cells copied from a spreadsheet come with a picture of them, but a text box should get their text.
            let is_in_box = event.target().is_some_and(|target| target.has_type::<web_sys::HtmlTextAreaElement>());
            if name == "paste" && is_in_box && carried.get_data("text/plain").is_ok_and(|text| text.contains('\t')) {
                return;
            }
            event.prevent_default();
            if let Some(file) = carried.files().and_then(|files| files.get(0)).filter(|_| name != "dragover") {
                take(file);
            }
        })
    })
}
