//! Connects the editor to the page: runs each command, saves the draft, starts jobs and announces the outcome.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::analyst::Analyst;
use super::checker::Checker;
use super::message::{Command, Message, SheetKind};
use super::pointer::Drag;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::Cell;
use crate::engine::jobs::{Request, Response};
use crate::engine::text::Text;
use crate::platform::storage::store;
use crate::platform::worker::{self, Job, Update};
use crate::platform::{page, random_seed, time};
use crate::play::design::{self, Action, Control, DesignKey, Draft, Editor, KeyContext, Outcome, Selection, Tool};
use crate::play::input::grid_input::neighbour;
use crate::ui::shell::{Shell, ShellMessage};
use crate::ui::zoom::Zoom;
use crate::ui::{keys, pointing};

pub struct Controller {
    pub editor: Editor,
    pub shell: Shell,
    pub checker: Checker,
    pub analyst: Analyst,
    /// The tool's form, which is too costly to work out at each step of a drag.
    pub controls: Vec<Control>,
    /// Why the last command was refused, or what could not follow it.
    pub problem: Option<String>,
    /// The generator job that is running, and its progress in percent.
    pub generating: Option<(Job, u8)>,
    pub sheet: Option<SheetKind>,
    pub drag: Option<Drag>,
    pub board: NodeRef,
    pub zoom: Zoom,
    pub send: Callback<Message>,
    /// What the key listener needs to know. It must decide at once whether to use a key, and cannot borrow the editor.
    key_context: Rc<RefCell<KeyContext>>,
    /// The last tool used that has no place of its own in the bar.
    pub recent_tool: &'static Tool,
    _keys: keys::KeyListener,
}

impl Controller {
    pub fn new(editor: Editor, shell: Shell, send: Callback<Message>) -> Self {
        let key_context = Rc::new(RefCell::new(editor.key_context()));
        let (context, keyed) = (key_context.clone(), send.clone());
        let _keys = keys::listen(move |press| {
            let key = context.borrow().key(press);
            key.map(|key| keyed.emit(Message::Key(key))).is_some()
        });
        let mut controller = Self {
            editor,
            shell,
            checker: Checker::new(send.clone()),
            analyst: Analyst::new(&send),
            controls: Vec::new(),
            problem: None,
            generating: None,
            sheet: None,
            drag: None,
            board: NodeRef::default(),
            // The zoom starts listening second, so that a 0 in a cage's value is not taken for "whole board".
            zoom: Zoom::new(),
            send,
            key_context,
            recent_tool: Tool::first_line(),
            _keys,
        };
        controller.update_address();
        controller.problem = controller.resume().err().map(|why| why.to_string());
        controller.refresh();
        controller
    }

    /// Puts the draft's id in the address, so that a reload opens this draft and starts no other.
    fn update_address(&self) {
        let address = format!("#/design/{}", self.editor.draft.id);
        if page::hash() != address {
            page::redirect(&address);
        }
    }

    pub fn catch_up(&mut self, shell: &Shell) {
        self.shell = shell.clone();
        if self.editor.catch_up(&store()) {
            (self.generating, self.drag) = (None, None);
            self.refresh();
        }
    }

    pub fn update(&mut self, message: Message) -> bool {
        let outcome = match message {
            Message::Gesture(gesture) => {
                let changed = self.select_by(gesture);
                if !changed || self.drag.is_some() {
                    return changed;
                }
                Some(Ok(()))
            }
            Message::Checked(outcome) => {
                self.checker.receive(outcome, &mut self.editor);
                None
            }
            Message::Analysis(event) => {
                self.analyst.update(event, &self.editor.grid);
                None
            }
            Message::Paused => {
                self.checker.check();
                None
            }
            Message::Generated(Update::Progress(percent)) => {
                return self.generating.as_mut().map(|job| job.1 = percent).is_some();
            }
            Message::Generated(Update::Done(outcome)) => Some(self.accept(outcome)),
            Message::Key(key) => Some(self.press(key)),
            Message::Command(command) => Some(self.run(command)),
        };
        if let Some(outcome) = outcome {
            self.problem = outcome.err().map(|why| why.to_string());
            self.problem.as_deref().map(page::announce);
        }
        self.refresh();
        true
    }

    /// Brings all that derives from the editor up to date.
    fn refresh(&mut self) {
        self.checker.follow(&mut self.editor);
        self.analyst.follow(&self.editor, &self.checker.status);
        self.controls = self.editor.controls();
        if !self.editor.tool.is_staple() {
            self.recent_tool = self.editor.tool;
        }
        self.key_context.replace(self.editor.key_context());
    }

    /// Saves the draft. A running job is cancelled, as its result would overwrite the change.
    fn save(&mut self) {
        self.generating = None;
        self.editor.draft.save(&store(), time::wall_millis());
        self.update_address();
        self.shell.ask(ShellMessage::Refresh);
    }

    fn run(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Act(action) => return self.act(action),
            Command::SelectTool(tool) => {
                self.editor.select_tool(tool);
                self.sheet = None;
            }
            Command::Pick(field, text) => self.editor.pick(field, text),
            Command::Edit(item) => {
                self.editor.edit(item);
                self.focus();
                page::announce(t!("design-editing"));
            }
            Command::Deselect => {
                self.editor.deselect();
                page::announce(t!("design-nothing-selected"));
            }
            Command::UndoRedo { forward } => {
                if self.editor.undo_or_redo(forward)? {
                    self.save();
                    page::announce(if forward { t!("design-redone") } else { t!("design-undone") });
                }
            }
            Command::ToggleSolution => self.editor.toggle_solution(),
            Command::Write(words, text) => {
                self.editor.write(words, text)?;
                self.save();
            }
            Command::Open(sheet) => self.sheet = sheet,
            Command::Delete(id) => {
                Draft::delete(&store(), &id);
                self.shell.toast(t!("design-deleted"));
                if id == self.editor.draft.id {
                    self.editor = design::open(&store(), "", time::wall_millis())?;
                    self.generating = None;
                    self.update_address();
                }
            }
            Command::Check => self.checker.check(),
            Command::StopChecking => self.checker.stop(msg!("design-check-stopped")),
            Command::StopGenerating => self.generating = None,
        }
        Ok(())
    }

    /// Refuses a change that the setter would not see, and pans to its cells so that the next try works.
    fn check_in_view(&self, action: Action) -> Result<()> {
        let Selection { cells, cursor } = &self.editor.selection;
        let is_hidden = |cell: &Cell| !self.zoom.sees(*cell);
        let (cells, hidden) = match action {
            Action::Given(_) | Action::Reveal => (&cells[..], cells.iter().any(is_hidden)),
            Action::Sign { .. } => (std::slice::from_ref(cursor), is_hidden(cursor)),
            // A long line or a wide cage may well run out of view.
            Action::Place(_) | Action::FreeDomain => (&cells[..], !cells.is_empty() && cells.iter().all(is_hidden)),
            _ => return Ok(()),
        };
        if hidden {
            self.zoom.reveal(cells);
            refuse!("design-out-of-view");
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<()> {
        self.check_in_view(action)?;
        match self.editor.apply(action, random_seed())? {
            Outcome::Job(request) => self.generate(&request),
            Outcome::Done(problems) => {
                self.save();
                // The Remove button disappears with its item, so the focus needs a new place.
                if matches!(action, Action::Remove(_)) {
                    self.focus();
                }
                if !problems.is_empty() {
                    refuse!("design-partly-done", problems = Text::sentences(problems));
                }
                page::announce(t!("design-done"));
            }
        }
        Ok(())
    }

    fn generate(&mut self, request: &Request) {
        let send = self.send.clone();
        self.generating = Some((worker::run(request, move |update| send.emit(Message::Generated(update))), 0));
        page::announce(t!("design-generating"));
    }

    /// Goes on with work that takes several steps.
    fn resume(&mut self) -> Result<()> {
        let before = self.editor.grid.clone();
        let next = self.editor.resume(random_seed());
        if !Rc::ptr_eq(&before, &self.editor.grid) {
            self.save();
        }
        next.map(|job| job.iter().for_each(|request| self.generate(request)))
    }

    fn accept(&mut self, outcome: Result<Response>) -> Result<()> {
        self.generating = None;
        let Ok(Response::Designed(puzzle, solution)) = outcome else {
            return Err(Error::new(Response::refusal(outcome)));
        };
        self.editor.accept(&puzzle, solution)?;
        self.save();
        page::announce(t!("design-generated"));
        self.resume()
    }

    fn press(&mut self, key: DesignKey) -> Result<()> {
        let (grid, cursor) = (self.editor.grid.clone(), self.editor.selection.cursor);
        let next = |direction| neighbour(&grid, cursor, direction);
        match key {
            DesignKey::Select(direction) => {
                self.editor.deselect();
                self.editor.selection.toggle(next(direction));
            }
            DesignKey::MoveCursor(direction) => self.editor.selection.cursor = next(direction),
            DesignKey::Extend(direction) => self.editor.reselect().extend_to(&grid, next(direction)),
            DesignKey::Toggle => self.editor.reselect().toggle(cursor),
            DesignKey::Deselect => return self.run(Command::Deselect),
            DesignKey::UndoRedo { forward } => return self.run(Command::UndoRedo { forward }),
            DesignKey::Backspace => {
                page::announce(&t!("design-value-typed", value = self.editor.backspace_value()));
                return Ok(());
            }
            DesignKey::Type(character) => {
                page::announce(&t!("design-value-typed", value = self.editor.type_value(character)));
                return Ok(());
            }
            DesignKey::Act(action) => {
                if self.editor.selection.cells.is_empty() && matches!(action, Action::Given(_)) {
                    self.editor.selection.toggle(cursor);
                }
                return self.act(action);
            }
        }
        self.focus();
        if matches!(key, DesignKey::Extend(_) | DesignKey::Toggle) {
            page::announce(&t!("design-count-selected", count = self.editor.selection.cells.len()));
        } else if self.checker.open.contains(&self.editor.selection.cursor) {
            page::announce(t!("design-differ-here"));
        }
        Ok(())
    }

    pub fn focus(&self) {
        self.zoom.reveal(&[self.editor.selection.cursor]);
        pointing::focus_cell(&self.board, self.editor.selection.cursor);
    }
}
