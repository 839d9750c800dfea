mod clues;
mod drafts;
mod free;
mod input;
mod new_grid;
mod placing;
mod solved;

use super::*;
use crate::engine::budget::Budget;
use crate::engine::error::Result;
use crate::engine::grid::Cell;
use crate::engine::grid::spec::{GridSpec, Rule};
use crate::engine::jobs::design::{Task, Verdict};
use crate::engine::jobs::{self, Request, Response};
use crate::engine::text::Text;
use crate::play::storage::store::Store;

fn tenths(tenths: u8) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

fn blank(settings: &str) -> Editor {
    let mut editor = open(&Store::in_memory(), &format!("new/{settings}"), 1).unwrap();
    let job = editor.resume(7).unwrap();
    editor.work_through(job).unwrap();
    editor
}

impl Editor {
    fn spec(&self) -> GridSpec {
        self.grid.spec().clone()
    }

    fn rules(&self) -> Vec<Rule> {
        self.spec().rules
    }

    fn select(&mut self, cells: &[Cell]) -> &mut Self {
        self.reselect().cells = cells.to_vec();
        self
    }

    fn with(&mut self, field: Field, text: &str) -> &mut Self {
        let choice = self.choices(field).into_iter().find(|(_, words)| *words == text);
        self.pick(field, choice.map_or(text.into(), |(id, _)| id));
        self
    }

    fn holding(&mut self, name: &str) -> &mut Self {
        if self.tool.name.get() != name {
            self.select_tool(TOOLS.iter().find(|tool| tool.name.get() == name).unwrap());
        }
        self
    }

    /// Presses a button as the screen does, and runs any job. Gives what could not follow.
    fn try_press(&mut self, tool: &str, label: &str) -> Result<Vec<String>> {
        let buttons = self.holding(tool).tool.buttons(&self.grid);
        let action = buttons.into_iter().find(|button| button.0 == label).expect(label).1;
        match self.apply(action, 7)? {
            Outcome::Done(problems) => Ok(problems.iter().map(Text::to_string).collect()),
            Outcome::Job(request) => self.work_through(Some(request)).map(|()| Vec::new()),
        }
    }

    /// Runs a job, and whatever waits for it.
    fn work_through(&mut self, mut job: Option<Request>) -> Result<()> {
        while let Some(request) = job {
            match jobs::run(&request, &mut Budget::default())? {
                Response::Designed(puzzle, solution) => self.accept(&puzzle, solution)?,
                other => panic!("{other:?}"),
            }
            job = self.resume(7)?;
        }
        Ok(())
    }

    #[track_caller]
    fn press(&mut self, tool: &str, label: &str) -> &mut Self {
        assert_eq!(self.try_press(tool, label), Ok(Vec::new()), "{label}");
        self
    }

    #[track_caller]
    fn refuses(&mut self, tool: &str, label: &str, cause: &str) {
        let before = (self.draft.clone(), self.selection.clone());
        let message = self.try_press(tool, label).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
        assert_eq!((self.draft.clone(), self.selection.clone()), before);
    }

    fn verdict(&mut self) -> Verdict {
        let request = Request::Design { puzzle: self.rules_text(), task: Task::Verdict, seed: 3 };
        let Ok(Response::Verdict(verdict)) = jobs::run(&request, &mut Budget::default()) else { panic!() };
        self.adopt_solution(&verdict);
        verdict
    }

    fn give(&mut self, digits: &str) -> &mut Self {
        for (cell, digit) in digits.chars().enumerate().filter(|given| given.1 != '.') {
            self.select(&[cell]).press("Givens", &digit.to_string());
        }
        self
    }

    fn named_items(&self) -> Vec<(Item, String)> {
        self.items().into_iter().map(|(item, name)| (item, name.to_string())).collect()
    }

    fn field(&self, field: Field) -> Control {
        self.controls().into_iter().find(|control| control.field == field).unwrap()
    }
}

impl Control {
    fn offers(&self) -> Vec<String> {
        self.choices.iter().map(|(_, words)| words.to_string()).collect()
    }

    fn shows(&self) -> Vec<String> {
        self.choices.iter().filter(|(id, _)| self.picked.contains(id)).map(|(_, words)| words.to_string()).collect()
    }
}
