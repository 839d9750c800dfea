//! A refresher's exercises, and the summary that ends it.

use std::rc::Rc;

use yew::prelude::*;

use super::ending::ending;
use super::room;
use super::supply::{Fetched, Supply};
use crate::engine::catalogue::GameId;
use crate::engine::grid::rules::GridRules;
use crate::platform::storage::store;
use crate::platform::{page, random_seed};
use crate::play::coach::refresher::{self, Change, Turn};
use crate::play::coach::skills::{self, Evidence, Skills};
use crate::play::course::Lesson;
use crate::play::exercise::Outcome;
use crate::play::route::TODAY;
use crate::play::storage::drills::Progress;
use crate::ui::exercise::{Exercise, frame};
use crate::ui::games::grid::variant_bar::rules_sheet;
use crate::ui::pages::PageProps;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, group, icon, link, text};

pub enum Message {
    Came(Fetched),
    Answered(Outcome),
    Next,
    Retry,
    Again,
    ShowRules(bool),
}

/// Each answer is stored as it is given, so a refresher that is left half done goes on with what is still due.
pub struct Refresher {
    turns: Vec<Turn>,
    supply: Supply,
    /// By turn.
    found: Vec<bool>,
    rules_open: bool,
}

impl Refresher {
    fn new(shell: &Shell) -> Self {
        let turns = match shell.settings.no_coach {
            true => Vec::new(),
            false => refresher::plan(&Skills::load(&store()), &Progress::load(&store()), shell.today),
        };
        Self { found: vec![false; turns.len()], turns, supply: Supply::default(), rules_open: false }
    }

    fn top_up(&mut self, ctx: &Context<Self>) {
        // A new position stands in for one of the player's own that cannot be set up.
        if self.supply.has_failed() && self.turns.get_mut(self.supply.turn()).and_then(|turn| turn.own.take()).is_some()
        {
            self.supply.retry();
        }
        let request_at = |turn: usize| Some(self.turns.get(turn)?.request(random_seed()));
        self.supply.top_up_with(&request_at, ctx.link().callback(Message::Came));
    }

    fn exercise(&self, ctx: &Context<Self>, turn: &Turn) -> Option<Html> {
        let (drill, link) = (self.supply.drill()?, ctx.link());
        let onward = if self.supply.turn() + 1 == self.turns.len() { t!("learn-finish") } else { t!("learn-continue") };
        let exercise = html! {
            <Exercise key={self.supply.turn()} shell={ctx.props().shell.clone()} game={turn.game()}
                puzzle={drill.puzzle.clone()} moves={drill.moves.clone()} technique={turn.lesson.technique.to_string()}
                task={turn.task()} answers={Some(Rc::from(&drill.answers[..]))} {onward}
                on_outcome={link.callback(Message::Answered)} on_next={link.callback(|()| Message::Next)} />
        };
        Some([exercise].into_iter().collect())
    }

    /// Days later, the player cannot be expected to know a variant's rules.
    fn rules(&self, ctx: &Context<Self>, turn: &Turn) -> Option<Html> {
        let drill = self.supply.drill().filter(|_| turn.game() == GameId::Variant)?;
        let sheet = || {
            let (position, close) =
                (turn.game().open(&drill.puzzle).ok()?, ctx.link().callback(|()| Message::ShowRules(false)));
            Some(rules_sheet(&position.typed::<GridRules>()?.puzzle, false, close))
        };
        let open = button("round", "rules", t!("refresher-rules"), ctx.link().callback(|_| Message::ShowRules(true)));
        Some(html! { <>{ open }{ self.rules_open.then(sheet).flatten() }</> })
    }

    fn summary(&self, ctx: &Context<Self>) -> Html {
        let (shell, skills) = (&ctx.props().shell, Skills::load(&store()));
        let home = link("button primary", "", t!("refresher-back-to-today"), TODAY.into(), false);
        if shell.settings.no_coach {
            return ending(t!("refresher-off"), t!("refresher-off-about"), vec![home]);
        } else if self.turns.is_empty() && refresher::due(&skills, shell.today).is_empty() {
            let words = match refresher::shaky(&skills).first().and_then(|(skill, _)| skill.due()) {
                Some(due) => t!("refresher-next-on", weekday = due.weekday_name(), date = due.short()),
                None => t!("refresher-about").into(),
            };
            return ending(t!("refresher-none-due"), &words, vec![home]);
        }
        let row = |(lesson, change): (&Lesson, Change)| {
            let is_better = matches!(change, Change::Solid | Change::Firmer(_));
            html! {
                <li class={is_better.then_some("better")}>
                    { icon(if is_better { "check" } else { "restart" }) }
                    <p><b>{ lesson.name().to_string() }</b>{ " " }{ change.words(shell.today) }</p>
                    if !is_better {
                        <a class="button" href={lesson.href()} aria-label={t!("learn-lesson-named", lesson = lesson.name())}>{ t!("learn-lesson") }</a>
                    }
                </li>
            }
        };
        let rows = refresher::changes(&self.turns, &skills, shell.today).into_iter().map(row);
        let mut parts = vec![group("ul", "refreshed", rows), home];
        if !refresher::due(&skills, shell.today).is_empty() {
            parts.push(button("button", "", t!("refresher-go-on"), ctx.link().callback(|_| Message::Again)));
        }
        ending(t!("refresher-done"), &self.score(), parts)
    }

    fn score(&self) -> String {
        t!("refresher-score", found = self.found.iter().filter(|&&found| found).count(), all = self.found.len())
    }
}

impl Component for Refresher {
    type Message = Message;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut page = Self::new(&ctx.props().shell);
        page.top_up(ctx);
        page
    }

    /// With nothing to do, it looks again when the day, the settings or the store change.
    fn changed(&mut self, ctx: &Context<Self>, _: &PageProps) -> bool {
        if self.turns.is_empty() {
            *self = Self::new(&ctx.props().shell);
            self.top_up(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let shell = &ctx.props().shell;
        match message {
            Message::Came(fetched) => self.supply.receive(fetched),
            Message::Answered(outcome) => {
                let (lesson, is_unaided) = (self.turns[self.supply.turn()].lesson, outcome == Outcome::Unaided);
                let evidence = if is_unaided { Evidence::DrillRight } else { Evidence::DrillWrong };
                skills::note(&store(), lesson.game, lesson.technique, evidence, shell.today);
                self.found[self.supply.turn()] = is_unaided;
            }
            Message::Next => {
                self.supply.advance();
                if self.supply.turn() == self.turns.len() {
                    page::announce(&self.score());
                }
            }
            Message::Retry => self.supply.retry(),
            Message::Again => *self = Self::new(shell),
            Message::ShowRules(open) => self.rules_open = open,
        }
        self.top_up(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let back = link("round", "left", t!("refresher-leave"), TODAY.into(), false);
        let Some(turn) = self.turns.get(self.supply.turn()) else {
            return room(back, text("h1", "", t!("refresher-title")), &self.found, self.summary(ctx));
        };
        let title = html! {
            <>
                <div class="refresher-title"><h1>{ turn.lesson.name().to_string() }</h1><p>{ turn.origin(ctx.props().shell.today) }</p></div>
                { self.rules(ctx, turn) }
            </>
        };
        let stand_in = || self.supply.stand_in(ctx.link().callback(|_| Message::Retry));
        room(back, title, &self.found, self.exercise(ctx, turn).unwrap_or_else(stand_in))
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        frame::keep_focus();
    }
}
