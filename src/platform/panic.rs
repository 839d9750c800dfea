//! A panic leaves a way to recover, not a dead page.

use super::storage::store;
use super::{document, files, time};
use crate::play::storage::backup;

/// Plain links, because no Rust runs after a panic.
const RECOVERY: &str = r#"<h1>Something went wrong</h1>
<p id="crash-advice">Reload to carry on.</p>
<p class="row"><a class="button primary" id="crash-reload">Reload</a>
<a class="button" id="crash-leave">Go to Today instead</a></p>
<details><summary>Technical details</summary><pre id="crash-cause"></pre></details>"#;
const SAVED: &str = "Every move up to now is saved. Reload to carry on.";
const UNSAVED: &str =
    r#"Some of your moves could not be saved. <a id="crash-backup">Save a backup</a> before you reload."#;

pub fn show_recovery_on_panic() {
    std::panic::set_hook(Box::new(|cause| {
        show(&cause.to_string());
        // Last, as the store may be what panicked.
        advise();
    }));
}

fn show(cause: &str) -> Option<()> {
    let document = document();
    let panel = document.create_element("div").ok()?;
    panel.set_class_name("crash");
    panel.set_attribute("role", "alert").ok()?;
    panel.set_inner_html(RECOVERY);
    // The dead app goes, so that none of its dialogs stays on top.
    document.get_element_by_id("app")?.replace_with_with_node_1(&panel).ok()?;
    // A new query makes the link load the page afresh rather than only change the hash.
    let afresh = format!("?{}", time::millis());
    document
        .get_element_by_id("crash-reload")?
        .set_attribute("href", &format!("{afresh}{}", super::page::hash()))
        .ok()?;
    document.get_element_by_id("crash-leave")?.set_attribute("href", &format!("{afresh}#/today")).ok()?;
    document.get_element_by_id("crash-cause")?.set_text_content(Some(cause));
    Some(())
}

fn advise() -> Option<()> {
    let document = document();
    document.get_element_by_id("crash-advice")?.set_inner_html(if store().health().unsaved { UNSAVED } else { SAVED });
    let (link, today) = (document.get_element_by_id("crash-backup")?, time::today());
    link.set_attribute("download", &backup::file_name(today)).ok()?;
    link.set_attribute("href", &files::address_of(backup::MIME, backup::export(&store(), today).as_bytes())?).ok()
}
