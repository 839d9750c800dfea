//! Choosing a tool: a bar with the few in most use, and a sheet with them all.

use yew::prelude::*;

use super::controller::Controller;
use super::message::{Command, SheetKind};
use crate::engine::text::Key;
use crate::play::design::{GROUPS, TOOLS, Tool};
use crate::play::drawing::grid_art::Drawing;
use crate::ui::board;
use crate::ui::widgets::{button, group, section, text, truth};

impl Controller {
    pub fn tool_bar(&self) -> Html {
        let [givens, cage, generate] = Tool::staples();
        html! {
            <div class="design-bar" role="group" aria-label={t!("design-tools")}>
                { self.tool_button("design-tool", givens, givens.name) }
                { self.tool_button("design-tool", cage, cage.name) }
                { self.tool_button("design-tool recent", self.recent_tool, self.recent_tool.name) }
                { self.tool_button("design-tool", generate, generate.group) }
                { button("design-tool", "more", t!("design-all-tools"), self.on(Command::Open(Some(SheetKind::Tools)))) }
            </div>
        }
    }

    pub fn all_tools(&self) -> Vec<Html> {
        let tiles = |name: Key| {
            let tools = TOOLS.iter().filter(|tool| tool.group == name);
            section(
                name.get(),
                [group("div", "design-tiles", tools.map(|tool| self.tool_button("tile", tool, tool.name)))],
            )
        };
        vec![group("div", "design-groups", GROUPS.map(tiles))]
    }

    fn tool_button(&self, class: &'static str, tool: &'static Tool, label: Key) -> Html {
        let pressed = truth(tool == self.editor.tool);
        html! {
            <button type="button" {class} aria-pressed={pressed} onclick={self.on(Command::SelectTool(tool))}>
                if let Some(line) = tool.clue.and_then(Drawing::line_sample) {
                    <span class="design-sample" aria-hidden="true">{ board::picture(line) }</span>
                } else {
                    <svg class="icon design-icon" viewBox="0 0 24 24" aria-hidden="true"><path d={tool.icon} /></svg>
                }
                { text("span", "label", label) }
            </button>
        }
    }
}
