//! What stands by a variant's board: its name, its rules and the zoom.

use yew::prelude::*;

use crate::engine::formats::words;
use crate::engine::grid::Grid;
use crate::engine::grid::spec::GridSpec;
use crate::engine::variant::shown_title;
use crate::play::drawing::grid_art::stated_rules;
use crate::play::game::withheld;
use crate::play::route::CUSTOM_VARIANT;
use crate::ui::shared::Shared;
use crate::ui::sheet::sheet;
use crate::ui::widgets::{button, group, link, sends, text};

/// A title that is fit to show. A link may hold an empty one, or one of many lines.
pub fn name(title: &str) -> String {
    Some(shown_title(&words::line(title)).to_string())
        .filter(|title| !title.is_empty())
        .unwrap_or_else(|| t!("variant-bar-untitled").into())
}

#[derive(PartialEq, Properties)]
pub struct VariantBarProps {
    pub grid: Shared<Grid>,
    /// Opens the Rules sheet, or closes it.
    pub show_rules: Callback<bool>,
    pub zoom_buttons: Html,
}

#[function_component]
pub fn VariantBar(VariantBarProps { grid, show_rules, zoom_buttons }: &VariantBarProps) -> Html {
    html! {
        <div class="variant-bar">
            { link("round to-gallery", "grid", t!("variant-bar-gallery"), "#/variant".into(), false) }
            <h2>{ name(&grid.spec().title) }</h2>
            { link("button to-form", "settings", t!("variant-bar-custom"), format!("#/{CUSTOM_VARIANT}"), false) }
            { button("button", "rules", t!("variant-bar-rules"), sends(show_rules, true)) }
            { zoom_buttons.clone() }
        </div>
    }
}

pub fn rules_sheet(grid: &Grid, zooms: bool, close: Callback<()>) -> Html {
    let (spec, symbols) = (grid.spec(), grid.symbols());
    let lettered = (10..36).any(|value| symbols.symbol(value).is_some());
    let parts = [
        Some(instructions(grid, true)),
        withheld::terms(grid).map(|terms| text("p", "aside", terms)),
        zooms.then(|| text("p", "aside", t!("variant-bar-zoom"))),
        lettered.then(|| text("p", "aside", t!("variant-bar-letters"))),
    ];
    sheet(&name(&spec.title), close, group("div", "stack variant-rules", parts.into_iter().flatten()))
}

/// All that a solver is told: the author, the rules and the setter's note.
pub fn instructions(grid: &Grid, in_colour: bool) -> Html {
    let GridSpec { author, note, .. } = grid.spec();
    let (author, note) = (words::line(author), words::paragraphs(note));
    let rules = stated_rules(grid, in_colour);
    let note = if note.is_empty() && rules.is_empty() { t!("setter-no-rules").into() } else { note };
    let parts = [
        (!author.is_empty()).then(|| text("p", "aside", t!("setter-byline", author))),
        (!note.is_empty()).then(|| text("p", "setter-note", note)),
        (grid.extras().pictured_rules > 0).then(|| text("p", "aside", t!("variant-bar-recognised"))),
        (!rules.is_empty()).then(|| group("ul", "", rules.into_iter().map(|rule| text("li", "", rule)))),
    ];
    parts.into_iter().flatten().collect()
}
