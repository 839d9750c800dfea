//! A paragraph of the tutor's words, in which each term of the glossary opens its meaning.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::creatures::Naming;
use crate::engine::glossary::{Forms, Term};
use crate::engine::text::Translation;

#[derive(PartialEq, Properties)]
struct ExplainedProps {
    naming: Naming,
    words: String,
}

pub fn explained(naming: &Naming, words: &(impl ToString + ?Sized)) -> Html {
    html! { <Explained naming={naming.clone()} words={words.to_string()} /> }
}

#[function_component]
fn Explained(ExplainedProps { naming, words }: &ExplainedProps) -> Html {
    let (chosen, meaning) = (use_state(|| None::<Term>), use_node_ref());
    let translation = Translation::current();
    let terms = use_memo(translation.language, |_| Forms::of(translation)).find(words);
    let open = chosen.filter(|&chosen| terms.iter().any(|found| found.1 == chosen));
    use_effect_with((open, meaning.clone()), |(_, meaning)| {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        meaning
            .cast::<Element>()
            .iter()
            .for_each(|shown| shown.scroll_into_view_with_scroll_into_view_options(&options));
    });
    let (mut pieces, mut told) = (Vec::new(), 0);
    for (at, term) in terms {
        let (chosen, is_open) = (chosen.clone(), open == Some(term));
        pieces.push(naming.words(&words[told..at.start]));
        told = at.end;
        pieces.push(html! {
            <button type="button" class="term" aria-expanded={is_open.to_string()}
                onclick={move |_| chosen.set((!is_open).then_some(term))}>{ &words[at] }</button>
        });
    }
    html! {
        <>
            <p>{ for pieces }{ naming.words(&words[told..]) }</p>
            if let Some(term) = open {
                <p class="meaning" role="status" ref={meaning}>
                    <b>{ term.name().to_string() }</b>{ t!("glossary-before-meaning") }{ term.meaning().to_string() }
                </p>
            }
        </>
    }
}
