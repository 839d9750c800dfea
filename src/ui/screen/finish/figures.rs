//! What a result has to show for itself: the time in its company, the streak and the hardest idea.

use yew::prelude::*;

use crate::play::game::clock::duration_text;
use crate::play::history::idea::Idea;
use crate::play::history::record::Record;
use crate::play::history::standing::{Effect, Pace, Standing};
use crate::ui::moving::GUIDE_HREF;
use crate::ui::widgets::{PLACES, icon, sprite, text, weave};

pub fn time(record: &Record, standing: &Standing) -> Html {
    let Standing { pace, best, usual, .. } = *standing;
    let own = (!record.gave_up).then_some(record.seconds);
    let times =
        [("own", t!("finish-time-now"), own), ("", t!("finish-time-best"), best), ("", t!("finish-time-usual"), usual)];
    let longest = times.iter().filter_map(|time| time.2).max().unwrap_or(0).max(1);
    let bar = |(class, name, seconds): (&'static str, &'static str, Option<u32>)| {
        let style = format!("--share:{}%", u64::from(seconds?) * 100 / u64::from(longest));
        Some(html! { <div {class} {style}><dt>{ name }</dt><dd>{ duration_text(seconds?) }</dd></div> })
    };
    let (class, mark) = match pace {
        Pace::Best(_) => ("best", sprite("icon", "crown".into())),
        Pace::First | Pace::Quicker(_) => ("good", icon("clock")),
        Pace::GaveUp | Pace::Usual | Pace::Slower(_) => ("", icon("clock")),
    };
    let instead = match (pace, best) {
        (Pace::GaveUp, _) => t!("finish-next-win"),
        (_, Some(_)) => t!("finish-best-to-beat"),
        (_, None) => t!("finish-unaided"),
    };
    html! {
        <div class={classes!("figure", "figure-time", class)}>
            <p class="figure-head">{ mark }<b>{ pace.text() }</b></p>
            if usual.is_some() {
                <dl class="time-bars">{ for times.into_iter().filter_map(bar) }</dl>
            } else {
                { text("p", "figure-note", instead) }
            }
        </div>
    }
}

/// With `at_risk`, it leads to the guide to installing the app.
pub fn streak(record: &Record, standing: &Standing, at_risk: bool) -> Html {
    let (days, best) = (standing.streak.current, standing.streak.best);
    let note = match standing.effect {
        Effect::Extended if days == 1 => t!("finish-streak-begun").to_string(),
        Effect::Extended if days == best => t!("finish-streak-longest-yet").to_string(),
        Effect::Extended => t!("finish-streak-longest", best),
        Effect::Kept => t!("finish-streak-kept").to_string(),
        Effect::None if days == 0 => t!("finish-streak-win").to_string(),
        Effect::None if record.late => t!("finish-streak-late").to_string(),
        Effect::None => t!("finish-streak-daily").to_string(),
    };
    let count = text("b", "", t!("finish-streak-days", count = days));
    let count = match days {
        0 => count,
        _ => weave(&t!("finish-streak-spoken", days = PLACES[0]), &[count], |words| text("span", "unseen", words)),
    };
    let extended = standing.effect == Effect::Extended;
    let class = classes!("figure", "figure-streak", (standing.effect != Effect::None).then_some("in-streak"));
    let head = html! {
        <p class="figure-head">
            { icon("flame") }{ count }
            if extended { <i aria-hidden="true">{ "+1" }</i> }
        </p>
    };
    match at_risk {
        true => {
            html! { <a {class} href={GUIDE_HREF}>{ head }{ text("p", "figure-note", t!("finish-streak-at-risk")) }</a> }
        }
        false => html! { <div {class}>{ head }{ text("p", "figure-note", note) }</div> },
    }
}

pub fn idea(idea: &Idea) -> Html {
    let name = weave(&t!("finish-hardest-idea", idea = PLACES[0]), &[text("b", "", &idea.name)], |words| words.into());
    let words = html! {
        <>
            { icon("hint") }
            <p><span>{ name }</span>{ text("span", "figure-note", idea.gist) }</p>
        </>
    };
    match idea.lesson {
        Some(id) => html! { <a class="idea" href={format!("#/learn/{id}")}>{ words }{ icon("right") }</a> },
        None => html! { <div class="idea">{ words }</div> },
    }
}
