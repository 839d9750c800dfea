//! A grid's buttons in the toolbar, the row of solver's tools, and the palette.

use yew::prelude::*;

use crate::engine::grid::moves::{COLOURS, Colour};
use crate::engine::grid::state::selection::Layer;
use crate::play::drawing::grid_look::Filter;
use crate::play::input::tools::{LAYERS, Tools};
use crate::ui::board::{colour_name, swatch};
use crate::ui::widgets::{button, group, sends, text, toggle, truth};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Erase,
    Notes,
    Select,
    /// Shows or hides the row of solver's tools.
    ShowRow,
    Finish,
    Layer(Layer),
    DigitFirst,
    Filter,
    Pairs,
    Checkpoint,
}

fn layer_icon(layer: Layer) -> &'static str {
    match layer {
        Layer::Value => "value",
        Layer::Corner => "corner",
        Layer::Centre => "centre",
        Layer::Colour => "colour",
    }
}

pub fn layer_name(layer: Layer) -> &'static str {
    match layer {
        Layer::Value => t!("grid-tool-value"),
        Layer::Corner => t!("grid-tool-corner"),
        Layer::Centre => t!("grid-tool-centre"),
        Layer::Colour => t!("grid-tool-colour"),
    }
}

#[derive(PartialEq, Properties)]
pub struct EntryToolsProps {
    /// They are in the popup keypad, which has only Erase and Notes.
    pub in_popup: bool,
    pub row_shown: bool,
    pub noting: bool,
    pub selecting: bool,
    /// Whether the finish can be taken, if the player has asked to be offered it.
    pub finish: Option<bool>,
    /// Without it the buttons are disabled.
    pub on_tool: Option<Callback<Tool>>,
}

/// The row has the Centre tool, so while it is shown Select takes the place of Notes.
#[function_component]
pub fn EntryTools(
    &EntryToolsProps { in_popup, row_shown, noting, selecting, finish, ref on_tool }: &EntryToolsProps,
) -> Html {
    let uses = |tool| on_tool.as_ref().map(|on_tool| sends(on_tool, tool));
    let class = if in_popup { "round" } else { "tool" };
    html! {
        <>
            { button(class, "erase", t!("grid-tool-erase"), uses(Tool::Erase)) }
            if row_shown && !in_popup {
                { toggle(class, "select", t!("grid-tool-select"), selecting, uses(Tool::Select)) }
            } else {
                { toggle(class, "pencil", t!("grid-tool-notes"), noting, uses(Tool::Notes)) }
            }
            if !in_popup {
                { toggle(class, "tools", t!("grid-tool-tools"), row_shown, uses(Tool::ShowRow)) }
                if let Some(ready) = finish { { button(class, "check", t!("grid-tool-finish"), uses(Tool::Finish).filter(|_| ready)) } }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToolRowProps {
    pub tools: Tools,
    pub digit_first: bool,
    /// How many are open.
    pub checkpoints: usize,
    pub on_tool: Callback<Tool>,
}

#[function_component]
pub fn ToolRow(&ToolRowProps { tools, digit_first, checkpoints, ref on_tool }: &ToolRowProps) -> Html {
    let tool = |icon: &str, label: &str, on, tool| toggle("solver-tool", icon, label, on, sends(on_tool, tool));
    let layer = |layer| tool(layer_icon(layer), layer_name(layer), tools.layer == layer, Tool::Layer(layer));
    html! {
        <div class="tool-row" role="group" aria-label={t!("grid-tool-row")}>
            if tools.choosing_filter {
                { text("p", "", t!("grid-tool-pick")) }
                { toggle("button", "", t!("grid-tool-pairs"), tools.filter == Some(Filter::Pairs), sends(on_tool, Tool::Pairs)) }
            } else {
                { group("div", "layers", LAYERS.map(layer)) }
                { tool("stamp", t!("grid-tool-digit-first"), digit_first, Tool::DigitFirst) }
                { tool("flag", t!("grid-tool-trial"), checkpoints > 0, Tool::Checkpoint) }
            }
            { tool("filter", t!("grid-tool-filter"), tools.choosing_filter || tools.filter.is_some(), Tool::Filter) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PaletteProps {
    /// A bit for each colour of the cell at the cursor.
    pub painted: u16,
    pub held: Option<Colour>,
    pub on_tap: Callback<Colour>,
}

/// The colours' keys, which take the place of the values'.
#[function_component]
pub fn Palette(&PaletteProps { painted, held, ref on_tap }: &PaletteProps) -> Html {
    let key = |colour: Colour| {
        html! {
            <button type="button" class={classes!("key", "paint-key", (painted >> colour & 1 == 1).then_some("holds"))}
                aria-label={colour_name(colour)} aria-pressed={truth(held == Some(colour))} onclick={sends(on_tap, colour)}>
                { swatch(colour) }
                <b>{ colour + 1 }</b>
            </button>
        }
    };
    (0..COLOURS).map(key).collect()
}
