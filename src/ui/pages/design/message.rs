//! What the designer's controls, board and jobs send to its controller.

use yew::prelude::*;

use super::sheets;
use crate::engine::error::Result;
use crate::engine::grid::Cell;
use crate::engine::jobs::Response;
use crate::platform::worker::Update;
use crate::play::design::{Action, DesignKey, Field, Item, Tool, Words};

/// What a control asks for.
#[derive(Clone)]
pub enum Command {
    Act(Action),
    SelectTool(&'static Tool),
    Pick(Field, String),
    Edit(Item),
    Deselect,
    UndoRedo { forward: bool },
    ToggleSolution,
    Write(Words, String),
    Open(Option<sheets::Kind>),
    Delete(String),
    Check,
    StopChecking,
    StopGenerating,
}

pub enum Message {
    Command(Command),
    Pointer(PointerEvent),
    Focused(Cell),
    Key(DesignKey),
    /// The draft has stood still for long enough to be checked.
    Paused,
    Checked(Result<Response>),
    Generated(Update),
}
