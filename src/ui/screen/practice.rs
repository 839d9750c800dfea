//! Asking for a new practice puzzle, which takes the place of the last.

use yew::prelude::*;

use crate::platform::storage::store;
use crate::play::game::slot::Slot;
use crate::play::storage::save::Save;
use crate::ui::shell::{Shell, ShellMessage};

/// Runs `then` once the player has agreed to abandon whatever is in progress in `slot`.
pub fn after_abandoning(shell: &Shell, slot: &Slot, then: Callback<()>) {
    if Save::peek(&store(), &slot.key()).is_some_and(|save| save.is_in_progress()) {
        let question = t!("screen-abandon-question");
        shell.confirm(t!("screen-abandon-title"), question, t!("screen-abandon"), then);
    } else {
        then.emit(());
    }
}

/// Goes to a practice slot from elsewhere, with a new puzzle in it.
pub fn start_practice(shell: &Shell, slot: &Slot) {
    let practice = slot.clone();
    after_abandoning(shell, slot, shell.send.reform(move |()| ShellMessage::DealAnew(practice.clone())));
}
