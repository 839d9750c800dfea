//! Work that takes several steps: laying out what a new grid's settings call for, and generating on a bare jigsaw.

use super::actions::{Action, CUT_BLOCKS, CUT_GROUPS, Step};
use super::apply::Outcome;
use super::editor::Editor;
use super::fields::Field;
use super::form::ids;
use super::tools::{CAGES, GIVENS, MARKS, REGIONS, TOOLS, Tool};
use crate::engine::error::Result;
use crate::engine::formats::own;
use crate::engine::grid::spec::CageLayer;
use crate::engine::jobs::Request;
use crate::engine::jobs::design::Task;
use crate::engine::variant::design::Marks;
use crate::engine::variant::{BlockStyle, Clues, Drawn, Settings, Symmetry};

impl Editor {
    /// Carries over the settings that an empty grid cannot hold. [`Self::resume`] does the part that needs a search.
    pub(super) fn set_up(&mut self, settings: &Settings) {
        let is_jigsaw = settings.blocks == BlockStyle::Jigsaw;
        let marks: Vec<Marks> = settings
            .consecutive_marked
            .then_some(Marks::Bars)
            .into_iter()
            .chain(settings.domain.map(Marks::Domains))
            .collect();
        // Blocks are left for the setter to draw, unless something else must be laid out on them.
        let cuts_blocks = is_jigsaw && (settings.jigsaw_groups || !marks.is_empty());
        let jobs =
            [(cuts_blocks, CUT_BLOCKS), (settings.jigsaw_groups, CUT_GROUPS), (!marks.is_empty(), Task::Solution)];
        self.queue = jobs.into_iter().filter_map(|(wanted, task)| wanted.then_some(Step::Job(task))).collect();
        self.queue.extend(marks.into_iter().map(|marks| Step::Act(Action::Derive(marks))));

        self.select_tool(Tool::first_of(match settings.clues {
            _ if is_jigsaw && !cuts_blocks => REGIONS,
            Clues::Greater => MARKS,
            Clues::Givens => GIVENS,
            _ => CAGES,
        }));
        if let Some(tool) = TOOLS.iter().find(|tool| tool.fields.contains(&Field::Drawn) && !settings.drawn.is_empty())
        {
            self.select_tool(tool);
            self.set(Field::Drawn, ids(&Drawn::all(), &settings.drawn));
        }
        if settings.clues == Clues::KenKen {
            self.pick_layer(CageLayer::SquareWisdom);
        }
        let symmetry = ids(&Symmetry::ALL.map(|entry| entry.0), &[settings.symmetry]);
        self.set(Field::Symmetry, symmetry.clone());
        self.set(Field::Symmetries, symmetry);
        if settings.givens.is_some() {
            self.set(Field::Givens, settings.get("givens"));
        }
    }

    /// Takes the waiting steps up to the next job, and gives that job. Call it again once its answer is accepted.
    pub fn resume(&mut self, seed: u64) -> Result<Option<Request>> {
        while let Some(step) = self.queue.pop_front() {
            match step {
                Step::Job(task) => return Ok(Some(self.request(task, seed))),
                Step::Act(action) => {
                    if let Outcome::Job(request) = self.apply(action, seed)? {
                        return Ok(Some(request));
                    }
                }
            }
        }
        Ok(None)
    }

    pub(super) fn request(&self, task: Task, seed: u64) -> Request {
        Request::Design { puzzle: own::write(self.grid.spec()), task, seed }
    }
}
