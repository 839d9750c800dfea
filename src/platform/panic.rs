//! A panic leaves a way to recover, not a dead page.

use web_sys::Url;

use super::storage::store;
use super::{document, files, share, time};
use crate::engine::text::Text;
use crate::play::storage::backup;

/// Its controls are plain links and browser functions, because no Rust runs after a panic.
const RECOVERY: &str = r#"<h1 id="crash-title"></h1>
<p id="crash-advice"></p>
<p class="row"><a class="button primary" id="crash-reload"></a>
<a class="button" id="crash-leave"></a></p>
<details><summary id="crash-details"></summary><pre id="crash-cause"></pre></details>"#;
const DOWNLOAD: &str = r#"<p class="row"><a class="button primary" id="crash-download"></a></p>"#;
/// An installed iOS app may ignore a download, and a computer's share sheet may have no way to keep a file.
const SHARE_OR_DOWNLOAD: &str = r#"<p class="row"><button class="button primary" id="crash-share"></button>
<a class="button" id="crash-download"></a></p>"#;

pub fn show_recovery_on_panic() {
    std::panic::set_hook(Box::new(|cause| {
        show(&cause.to_string());
        // Last, as the store may be what panicked.
        advise();
    }));
}

fn say(element: &str, words: Text) {
    if let Some(element) = document().get_element_by_id(element) {
        element.set_text_content(Some(&words.to_string()));
    }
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
    say("crash-title", msg!("crash-title"));
    say("crash-advice", msg!("crash-advice"));
    say("crash-reload", msg!("crash-reload"));
    say("crash-leave", msg!("crash-leave"));
    say("crash-details", msg!("crash-details"));
    Some(())
}

/// Says whether everything is saved, and offers a backup if it is not.
fn advise() -> Option<()> {
    let (document, unsaved) = (document(), store().health().unsaved);
    let advice = document.get_element_by_id("crash-advice")?;
    say("crash-advice", if unsaved { msg!("crash-unsaved") } else { msg!("crash-saved") });
    if !unsaved {
        return Some(());
    }
    let today = time::today();
    let file = files::new_file(&backup::file_name(today), backup::MIME, backup::export(&store(), today).as_bytes())?;
    let open_sheet = share::sheet_opener(&file);
    advice.insert_adjacent_html("afterend", if open_sheet.is_some() { SHARE_OR_DOWNLOAD } else { DOWNLOAD }).ok()?;
    say("crash-share", msg!("backup-save"));
    say("crash-download", if open_sheet.is_some() { msg!("backup-download") } else { msg!("backup-save") });
    let link = document.get_element_by_id("crash-download")?;
    link.set_attribute("download", &file.name()).ok()?;
    link.set_attribute("href", &Url::create_object_url_with_blob(&file).ok()?).ok()?;
    document.get_element_by_id("crash-share")?.add_event_listener_with_callback("click", &open_sheet?).ok()
}
