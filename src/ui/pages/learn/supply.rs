//! Fetches a lesson's positions one ahead, so that the next is ready while the player is busy with this one.

use std::rc::Rc;

use yew::prelude::*;

use crate::engine::drills::Drill;
use crate::engine::jobs::{Request, Response};
use crate::engine::text::Text;
use crate::platform::random_seed;
use crate::platform::storage::store;
use crate::platform::worker::{self, Job};
use crate::play::coach::skills::{self, Evidence};
use crate::play::course::Lesson;
use crate::play::exercise::Outcome;
use crate::play::storage::drills::Progress;
use crate::ui::exercise::{Exercise, frame};
use crate::ui::shell::Shell;
use crate::ui::widgets::Click;

/// A position, or why none was found.
pub type Fetched = Result<Rc<Drill>, Text>;

/// It holds positions by their turn, from 0.
#[derive(Default)]
pub struct Supply {
    turn: usize,
    now: Option<Fetched>,
    next: Option<Fetched>,
    job: Option<Job>,
}

impl Supply {
    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn drill(&self) -> Option<&Rc<Drill>> {
        self.now.as_ref()?.as_ref().ok()
    }

    /// Asks for the first position that it lacks, unless it has. `lesson_at` gives each turn's lesson.
    pub fn top_up(&mut self, lesson_at: &dyn Fn(usize) -> Option<&'static Lesson>, came: Callback<Fetched>) {
        self.top_up_with(&|turn| Some(lesson_at(turn)?.drill(random_seed())), came);
    }

    /// `request_at` gives the job that finds each turn's position.
    pub fn top_up_with(&mut self, request_at: &dyn Fn(usize) -> Option<Request>, came: Callback<Fetched>) {
        let request = request_at(self.turn + usize::from(self.now.is_some()));
        if let Some(request) = request.filter(|_| self.job.is_none() && self.next.is_none()) {
            self.job = Some(worker::ask(&request, move |outcome| {
                came.emit(match outcome {
                    Ok(Response::Drill(drill)) => Ok(Rc::new(drill)),
                    outcome => Err(Response::refusal(outcome)),
                });
            }));
        }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.now, Some(Err(_)))
    }

    pub fn receive(&mut self, fetched: Fetched) {
        *(if self.now.is_none() { &mut self.now } else { &mut self.next }) = Some(fetched);
        self.job = None;
    }

    pub fn advance(&mut self) {
        (self.turn, self.now) = (self.turn + 1, self.next.take());
    }

    /// Forgets a position that failed, and whatever was to follow it.
    pub fn retry(&mut self) {
        *self = Self { turn: self.turn, ..Self::default() };
    }

    /// What stands in for a position that has not come.
    pub fn stand_in(&self, retry: Click) -> Html {
        match &self.now {
            Some(Err(why)) => frame::failed(why, t!("try-again"), retry),
            _ => frame::waiting(t!("learn-finding-position")),
        }
    }

    /// The present position as a drill, whose outcome is stored before it is passed on.
    pub fn exercise(
        &self,
        shell: &Shell,
        lesson: &'static Lesson,
        heard: Callback<Outcome>,
        (onward, on_next): (&'static str, Callback<()>),
    ) -> Option<Html> {
        let (drill, today) = (self.drill()?, shell.today);
        let on_outcome = heard.reform(move |outcome| {
            let is_unaided = outcome == Outcome::Unaided;
            if is_unaided {
                Progress::count_one(&store(), lesson.id);
            }
            if let Some(skill) = lesson.skill() {
                let evidence = if is_unaided { Evidence::DrillRight } else { Evidence::DrillWrong };
                skills::note(&store(), lesson.game, skill, evidence, today);
            }
            outcome
        });
        // Only in a list does a new key make a new component.
        let exercise = html! {
            <Exercise key={self.turn} shell={shell.clone()} game={lesson.game} puzzle={drill.puzzle.clone()}
                moves={drill.moves.clone()} technique={lesson.technique.to_string()} task={lesson.task()}
                answers={Some(Rc::from(&drill.answers[..]))} {on_outcome} {onward} {on_next} />
        };
        Some([exercise].into_iter().collect())
    }
}
