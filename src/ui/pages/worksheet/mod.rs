//! The Worksheets page: a form, the run that makes the puzzles, and a preview of what prints.

mod form;
mod pages;

use std::rc::Rc;

use yew::prelude::*;

use self::form::{Change, Form};
use self::pages::{Document, Drawn, Printed};
use super::PageProps;
use super::intro::intro;
use crate::engine::error::Result;
use crate::engine::jobs::Response;
use crate::platform::storage::store;
use crate::platform::worker::{self, Job};
use crate::platform::{files, page, random_seed};
use crate::play::worksheet::{Batch, Plan};
use crate::ui::printout::OnDemand;
use crate::ui::shared::Shared;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, group, text, when};

pub fn page(shell: &Shell, rest: &str) -> Html {
    if !rest.is_empty() {
        return super::lost(t!("lost-nothing-here"));
    }
    html! { <WorksheetPage shell={shell.clone()} /> }
}

enum Message {
    Change(Change),
    Make,
    Cancel,
    Dealt(Result<Response>),
    Turn(usize),
}

struct WorksheetPage {
    plan: Plan,
    making: Option<(Batch, Job)>,
    problem: Option<String>,
    /// The last puzzles made. They stay until others are ready, and follow the choices of paper.
    made: Option<(Rc<[Drawn]>, Rc<Document>)>,
    /// The page in the preview.
    page: usize,
    is_fresh: bool,
}

impl WorksheetPage {
    fn go_on(&mut self, ctx: &Context<Self>, batch: Batch) -> Result<()> {
        if let Some(request) = batch.request() {
            let link = ctx.link().clone();
            self.making =
                Some((batch, worker::ask(&request, move |outcome| link.send_message(Message::Dealt(outcome)))));
        } else {
            self.lay_out(batch.made.iter().map(Drawn::new).collect::<Result<_>>()?);
            if batch.is_new() {
                batch.save(&store());
                (self.page, self.is_fresh) = (0, true);
                page::announce(t!("worksheet-ready"));
            }
        }
        Ok(())
    }

    fn lay_out(&mut self, puzzles: Rc<[Drawn]>) {
        let document = Document::new(puzzles.clone(), &self.plan);
        self.page = self.page.min(document.page_count() - 1);
        self.made = Some((puzzles, Rc::new(document)));
    }

    fn run(&mut self, ctx: &Context<Self>, message: Message) -> Result<()> {
        match message {
            Message::Change(change) => {
                change(&mut self.plan);
                if let Some((puzzles, _)) = self.made.take() {
                    self.lay_out(puzzles);
                }
                let plan = self.plan.clone();
                ctx.props().shell.change(move |settings| settings.worksheet = Some(plan.clone()));
            }
            Message::Make => self.go_on(ctx, Batch::new(&self.plan, random_seed(), page::home())?)?,
            Message::Cancel => self.making = None,
            Message::Dealt(outcome) => {
                if let Some((mut batch, _)) = self.making.take() {
                    batch.accept(outcome)?;
                    self.go_on(ctx, batch)?;
                }
            }
            Message::Turn(page) => self.page = page,
        }
        Ok(())
    }

    /// Cancel takes the place, and so the focus, of the button that started the run.
    fn action(&self, ctx: &Context<Self>) -> Html {
        let Some((batch, _)) = &self.making else {
            let (class, label) = if self.made.is_some() {
                ("button", t!("worksheet-make-new"))
            } else {
                ("button primary", t!("worksheet-make"))
            };
            return group("div", "row fill", [button(class, "dice", label, ctx.link().callback(|_| Message::Make))]);
        };
        let (done, wanted) = (batch.made.len(), batch.wanted());
        let progress = html! {
            <label class="worksheet-field">
                <span>{ t!("worksheet-making", number = done + 1, wanted) }</span>
                <progress max={wanted.to_string()} value={done.to_string()} />
            </label>
        };
        group(
            "div",
            "row fill",
            [progress, button("button", "", t!("cancel"), ctx.link().callback(|_| Message::Cancel))],
        )
    }

    fn preview(&self, ctx: &Context<Self>, count: usize, document: &Rc<Document>) -> Html {
        let (page, pages) = (self.page, document.page_count());
        let turn =
            |to: Option<usize>| to.filter(|&to| to < pages).map(|to| ctx.link().callback(move |_| Message::Turn(to)));
        let summary = t!("worksheet-summary", count, pages = document.puzzle_pages);
        let answers = t!("worksheet-answer-pages", count = pages - document.puzzle_pages);
        let summary = group(
            "div",
            "",
            [text("h2", "", summary), when(pages > document.puzzle_pages, text("p", "aside", answers))],
        );
        let thinned = t!("worksheet-thinned");
        let turns = [
            button("round", "left", t!("worksheet-previous-page"), turn(page.checked_sub(1))),
            text("span", "aside", t!("worksheet-page-of", page = page + 1, pages)),
            button("round", "right", t!("worksheet-next-page"), turn(Some(page + 1))),
        ];
        html! {
            <section class="worksheet-result" aria-label={t!("worksheet-result")}>
                { group("div", "row spread", [summary, button("button primary", "print", t!("print"), Callback::from(|_| files::print()))]) }
                { when(document.is_thinned, text("p", "import-warning", thinned)) }
                <div class="worksheet-preview" role="img" aria-label={t!("worksheet-preview", page = page + 1)}>
                    <div class="worksheet" style={document.style()} inert=true>{ document.page(page) }</div>
                </div>
                { group("div", "row chooser", turns) }
                <OnDemand><Printed document={Shared(document.clone())} /></OnDemand>
            </section>
        }
    }
}

impl Component for WorksheetPage {
    type Message = Message;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let plan = ctx.props().shell.settings.worksheet.clone().unwrap_or_default();
        let mut opened = Self { plan, making: None, problem: None, made: None, page: 0, is_fresh: false };
        if let Some(last) = Batch::load(&store(), page::home()) {
            opened.problem = opened.go_on(ctx, last).err().map(|why| why.to_string());
        }
        opened
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        self.problem = self.run(ctx, message).err().map(|why| why.to_string());
        self.problem.as_deref().map(page::announce);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let form = Form { plan: &self.plan, change: ctx.link().callback(Message::Change) };
        let problem = self.problem.as_ref().map(|why| text("p", "import-warning", why)).unwrap_or_default();
        let about = t!("worksheet-about");
        let result = match &self.made {
            Some((puzzles, document)) => self.preview(ctx, puzzles.len(), document),
            None => text("p", "worksheet-blank aside", t!("worksheet-blank")),
        };
        let choices = group("div", "card worksheet-form", [form.puzzles(), form.paper(), problem, self.action(ctx)]);
        group("div", "page worksheets", [intro(3, t!("worksheet-title"), about, Html::default()), choices, result])
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.is_fresh) {
            page::find(".worksheet-result").iter().for_each(page::scroll_into_view);
        }
    }
}
