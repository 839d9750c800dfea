//! What the designer's controls, board and jobs send to its controller.

use super::analyst;
use crate::engine::error::Result;
use crate::engine::jobs::Response;
use crate::platform::worker::Update;
use crate::play::design::{Action, DesignKey, Field, Item, TextField, Tool};
use crate::ui::board::Gesture;

/// The sheets that open over the designer.
#[derive(Clone, Copy)]
pub enum SheetKind {
    Details,
    Share,
    Drafts,
    New,
    Tools,
}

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
    Write(TextField, String),
    Open(Option<SheetKind>),
    Delete(String),
    Check,
    StopChecking,
    StopGenerating,
}

pub enum Message {
    Command(Command),
    Gesture(Gesture),
    Key(DesignKey),
    /// The draft has stood still for long enough to be checked.
    Paused,
    Checked(Result<Response>),
    Analysis(analyst::Event),
    Generated(Update),
}
