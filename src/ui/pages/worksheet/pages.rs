//! A worksheet's pages, for the printer and for the preview alike.

use std::rc::Rc;

use yew::prelude::*;

use crate::engine::error::Result;
use crate::play::worksheet::{MARGIN, PER_PAGE, Paper, Plan, Puzzle, Sheet, Slot, paginate};
use crate::ui::games::view_of;
use crate::ui::printout::Printout;
use crate::ui::shared::Shared;
use crate::ui::widgets::{group, text, when};

/// A puzzle with its two drawings.
pub struct Drawn {
    puzzle: Rc<Puzzle>,
    start: Printout,
    solved: Printout,
}

impl Drawn {
    pub fn new(puzzle: &Rc<Puzzle>) -> Result<Self> {
        let (game, deal) = (puzzle.kind.game, &puzzle.deal);
        let (draw, mut position) = (view_of(game).printout, game.open(&deal.puzzle)?);
        let start = draw(&*position);
        position.play_all(&deal.solution)?;
        Ok(Self { puzzle: puzzle.clone(), start, solved: draw(&*position) })
    }
}

pub struct Document {
    puzzles: Rc<[Drawn]>,
    title: String,
    paper: Paper,
    sheets: Vec<Sheet>,
    /// The pages of puzzles come first, and the rest hold answers.
    pub puzzle_pages: usize,
    /// Whether a page has room for fewer than were asked for.
    pub is_thinned: bool,
}

impl Document {
    pub fn new(puzzles: Rc<[Drawn]>, plan: &Plan) -> Self {
        let lay_out = |has_codes: bool, per_page: usize| {
            let modules = |drawn: &Drawn| if has_codes { drawn.puzzle.code.modules } else { 0 };
            let needs: Vec<_> =
                puzzles.iter().map(|drawn| (drawn.puzzle.kind, drawn.start.shape, modules(drawn))).collect();
            paginate(&needs, per_page, plan.paper)
        };
        let mut sheets = lay_out(true, plan.per_page);
        let puzzle_pages = sheets.len();
        let is_thinned = sheets.iter().any(|sheet| sheet.rows * sheet.columns < plan.per_page);
        if plan.answers {
            sheets.extend(lay_out(false, PER_PAGE[PER_PAGE.len() - 1]));
        }
        let title =
            Some(plan.title.trim()).filter(|title| !title.is_empty()).unwrap_or(t!("worksheet-default-heading")).into();
        Self { puzzles, title, paper: plan.paper, sheets, puzzle_pages, is_thinned }
    }

    pub fn page_count(&self) -> usize {
        self.sheets.len()
    }

    /// The paper's measures, for the stylesheet.
    pub fn style(&self) -> String {
        let ((paper_width, paper_height), (width, height)) = (self.paper.size(), self.paper.area());
        format!(
            "--paper-width:{paper_width};--paper-height:{paper_height};--width:{width};--height:{height};--margin:{MARGIN}"
        )
    }

    pub fn page(&self, number: usize) -> Html {
        let (sheet, is_answers) = (&self.sheets[number], number >= self.puzzle_pages);
        let aside = if is_answers {
            text("b", "", t!("worksheet-answers"))
        } else {
            text("p", "worksheet-name", t!("worksheet-pupil-name"))
        };
        let hint = if is_answers { "" } else { t!("worksheet-stuck") };
        let folio = t!("worksheet-folio", page = number + 1, pages = self.sheets.len());
        html! {
            <div class="worksheet-page">
                { group("div", "worksheet-head", [text("h2", "", &self.title), aside]) }
                <div class="worksheet-slots" style={format!("--slots-across:{};--slots-down:{}", sheet.columns, sheet.rows)}>
                    { for sheet.slots.iter().map(|slot| self.slot(slot, is_answers)) }
                </div>
                { when(!is_answers, self.rules(sheet)) }
                { group("div", "worksheet-foot", [text("span", "", hint), text("span", "", folio)]) }
            </div>
        }
    }

    fn slot(&self, slot: &Slot, is_answer: bool) -> Html {
        let Drawn { puzzle, start, solved } = &self.puzzles[slot.index];
        let Printout { board, shape: (rows, columns), .. } = if is_answer { solved } else { start };
        let level = puzzle.level().map(|level| text("span", "", level.name()));
        let caption =
            [text("b", "", t!("worksheet-number", number = slot.index + 1)), text("span", "", puzzle.kind.name())];
        html! {
            <div class={classes!("worksheet-slot", slot.beside.then_some("beside"))} style={format!("--code:{};--most:{}", slot.code, slot.cell * columns)}>
                <div class="worksheet-label">
                    { group("p", "", caption.into_iter().chain(level)) }
                    if !is_answer {
                        <svg viewBox={format!("0 0 {0} {0}", puzzle.code.modules)}><path d={puzzle.code.path.clone()} /></svg>
                    }
                </div>
                <div class="worksheet-room">
                    <div class="worksheet-board" style={format!("--rows:{rows};--columns:{columns}")}>{ board.clone() }</div>
                </div>
            </div>
        }
    }

    /// Neighbours that have the same rules share them.
    fn rules(&self, sheet: &Sheet) -> Html {
        let rules_of = |slot: &Slot| &self.puzzles[slot.index].start.rules;
        let paragraph = |slots: &[Slot]| {
            let (first, last) = (slots[0].index + 1, slots[slots.len() - 1].index + 1);
            let numbers = if first == last {
                t!("worksheet-number", number = first)
            } else {
                t!("worksheet-numbers", first, last)
            };
            group("div", "", [text("b", "", numbers + " "), rules_of(&slots[0]).clone()])
        };
        group(
            "div",
            "worksheet-rules",
            sheet.slots.chunk_by(|one, other| rules_of(one) == rules_of(other)).map(paragraph),
        )
    }
}

#[derive(PartialEq, Properties)]
pub struct PrintedProps {
    pub document: Shared<Document>,
}

#[function_component]
pub fn Printed(PrintedProps { document }: &PrintedProps) -> Html {
    html! {
        <div class="printout worksheet" style={document.style()}>
            <style>{ format!("@page {{ size: {}; margin: {}mm; }}", document.paper.name(), MARGIN / 10) }</style>
            { for (0..document.page_count()).map(|number| document.page(number)) }
        </div>
    }
}
