//! The choices: which puzzles to make, and how they go on paper.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::engine::recipe::Level;
use crate::play::worksheet::{Kind, MOST_PUZZLES, PER_PAGE, Paper, Plan};
use crate::ui::widgets::{Click, button, group, select, switch, text, toggle, when};

pub type Change = Rc<dyn Fn(&mut Plan)>;

pub struct Form<'a> {
    pub plan: &'a Plan,
    pub change: Callback<Change>,
}

fn flip<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(at) => drop(list.remove(at)),
        None => list.push(item),
    }
}

fn field(label: &'static str, class: &'static str, members: Vec<Html>) -> Html {
    let members = html! { <div {class} role="group" aria-label={label}>{ for members }</div> };
    group("div", "worksheet-field", [text("span", "", label), members])
}

impl Form<'_> {
    fn on(&self, change: impl Fn(&mut Plan) + 'static) -> Click {
        let change: Change = Rc::new(change);
        self.change.reform(move |_| change.clone())
    }

    fn on_text(&self, change: fn(&mut Plan, String)) -> Callback<String> {
        self.change.reform(move |text: String| -> Change { Rc::new(move |plan| change(plan, text.clone())) })
    }

    fn on_input(&self, change: fn(&mut Plan, String)) -> Callback<InputEvent> {
        self.on_text(change).reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())
    }

    pub fn puzzles(&self) -> Html {
        let plan = self.plan;
        let (shown, others): (Vec<Kind>, Vec<Kind>) =
            Kind::all().into_iter().partition(|kind| kind.variant.is_none() || plan.kinds.contains(&kind.id()));
        let chip = |kind: Kind| {
            let click = self.on(move |plan| flip(&mut plan.kinds, kind.id()));
            match (kind.variant, plan.kinds.contains(&kind.id())) {
                (Some(_), _) => button("button chosen", "close", &kind.name().to_string(), click),
                (None, on) => toggle("button", "", &kind.name().to_string(), on, click),
            }
        };
        let mut variants = vec![(String::new(), t!("worksheet-add-variant-prompt").to_string())];
        variants.extend(others.iter().map(|kind| (kind.id(), kind.name().to_string())));
        let add = self.on_text(|plan, id| plan.kinds.extend(Some(id).filter(|id| !id.is_empty())));
        let kinds = shown.into_iter().map(chip).chain([select(t!("worksheet-add-variant"), &variants, "", add)]);
        let level = |&level| {
            toggle(
                "button",
                "",
                Level::name(level).get(),
                plan.levels.contains(&level),
                self.on(move |plan| flip(&mut plan.levels, level)),
            )
        };
        let levels = plan.offered_levels();
        html! {
            <>
                { field(t!("worksheet-kinds"), "worksheet-chips", kinds.collect()) }
                { when(levels.len() > 1, field(t!("worksheet-levels"), "worksheet-chips", levels.iter().map(level).collect())) }
                <label class="worksheet-field">
                    <span>{ t!("worksheet-how-many", most = MOST_PUZZLES) }</span>
                    <input inputmode="numeric" autocomplete="off" maxlength="6" value={plan.count.clone()} oninput={self.on_input(|plan, count| plan.count = count)} />
                </label>
            </>
        }
    }

    pub fn paper(&self) -> Html {
        let plan = self.plan;
        let per_page = |count: usize| {
            toggle(
                "segment",
                "",
                &count.to_string(),
                plan.per_page == count,
                self.on(move |plan| plan.per_page = count),
            )
        };
        let paper = |paper: Paper| {
            toggle(
                "segment",
                "",
                if paper == Paper::A4 { paper.name() } else { t!("worksheet-letter") },
                plan.paper == paper,
                self.on(move |plan| plan.paper = paper),
            )
        };
        html! {
            <>
                <div class="worksheet-pair">
                    { field(t!("worksheet-per-page"), "segments", PER_PAGE.map(per_page).into()) }
                    { field(t!("worksheet-paper"), "segments", [Paper::A4, Paper::Letter].map(paper).into()) }
                </div>
                <label class="worksheet-field">
                    <span>{ t!("worksheet-heading") }</span>
                    <input placeholder={t!("worksheet-default-heading")} autocomplete="off" maxlength="50" value={plan.title.clone()} oninput={self.on_input(|plan, title| plan.title = title)} />
                </label>
                { switch(t!("worksheet-answers"), t!("worksheet-answers-help"), plan.answers, Some(self.on(|plan| plan.answers ^= true))) }
            </>
        }
    }
}
