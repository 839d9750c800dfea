//! The tools: their bar, the current tool's form, and the items under the selection.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controller::Controller;
use super::message::{Command, Message};
use crate::engine::text::Text;
use crate::play::design::{Action, Control, Item, Widget, update_label};
use crate::ui::widgets::{button, group, select, text, toggle, when};

/// The most items listed under the selection. With more, the setter is asked to select fewer cells.
const MOST_ITEMS: usize = 12;

/// A field with its label above it. A text area has `rows`.
pub fn typed(
    label: &str,
    example: &'static str,
    value: &str,
    rows: Option<&'static str>,
    typed: Callback<String>,
) -> Html {
    let oninput = typed.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let tag = if rows.is_some() { "textarea" } else { "input" };
    let field = html! { <@{tag} value={value.to_string()} placeholder={example} {rows} maxlength="2000" autocomplete="off" {oninput} /> };
    group("label", "design-field", [text("span", "", label), field])
}

fn labelled_group(class: &'static str, label: &str, members: Vec<Html>) -> Html {
    html! { <div {class} role="group" aria-label={label.to_string()}>{ for members }</div> }
}

impl Controller {
    pub fn toolbox(&self) -> Html {
        html! {
            <div class="design-tools">
                <div class="design-perch">
                    if let Some(why) = &self.problem {
                        <p class="design-problem">{ why.clone() }</p>
                    }
                </div>
                { self.tool_bar() }
                <div class="card design-card">
                    <p class="design-help">{ self.editor.tool.guide(&self.editor.grid).to_string() }</p>
                    <div class="design-form">{ for self.controls.iter().map(|control| self.control(control)) }</div>
                    { self.buttons() }
                </div>
                { self.selection() }
                { self.analyst.view(&self.editor.grid) }
            </div>
        }
    }

    fn control(&self, control: &Control) -> Html {
        let &Control { field, ref label, widget, ref choices, ref picked } = control;
        let label = &label.to_string();
        let pick = self.send.reform(move |text| Message::Command(Command::Pick(field, text)));
        match widget {
            Widget::Typed(example) => typed(label, example.get(), &picked.concat(), None, pick),
            Widget::One => {
                let options: Vec<_> = choices.iter().map(|(id, words)| (id.clone(), words.to_string())).collect();
                let list = select(label, &options, &picked.concat(), pick);
                html! { <label class="design-field">{ text("span", "", label) }{ list }</label> }
            }
            Widget::Several => {
                let chip = |(id, words): &(String, Text)| {
                    toggle(
                        "button",
                        "",
                        &words.to_string(),
                        picked.contains(id),
                        self.on(Command::Pick(field, id.clone())),
                    )
                };
                let chips = labelled_group("design-buttons", label, choices.iter().map(chip).collect());
                group("div", "design-field design-wide", [text("span", "", label), chips])
            }
        }
    }

    fn buttons(&self) -> Html {
        let editor = &self.editor;
        if let Some((_, percent)) = self.generating {
            // Yew matches children from the end, so Cancel takes the place, and the focus, of the last button.
            let cancel = button("button", "", t!("cancel"), self.on(Command::StopGenerating));
            let progress =
                html! { <progress max="100" value={percent.to_string()} aria-label={t!("design-progress")} /> };
            return group("div", "design-buttons", [progress, cancel]);
        }
        let draw = |(label, action): (Text, Action)| {
            let label = editor.editing.and_then(|_| update_label(action)).unwrap_or(label).to_string();
            let click = self.on(Command::Act(action));
            match (action, editor.is_on(action)) {
                (_, Some(on)) => toggle("button", if on { "check" } else { "" }, &label, on, click),
                (Action::Given(Some(_)), _) => button("button design-key", "", &label, click),
                (Action::Place(_) | Action::Draw(_) | Action::Generate(_) | Action::SetValues, _) => {
                    button("button primary", "", &label, click)
                }
                _ => button("button", "", &label, click),
            }
        };
        group("div", "design-buttons", editor.tool.buttons(&editor.grid).into_iter().map(draw))
    }

    fn selection(&self) -> Html {
        let (cells, items) = (&self.editor.selection.cells, self.editor.items());
        let name = |cell: Option<&usize>| cell.map(|&cell| self.editor.grid.cell_name(cell)).unwrap_or_default();
        let summary = match cells.len() {
            0 => msg!("design-how-to-select"),
            1 => msg!("design-cell-selected", cell = name(cells.first())),
            count => msg!("design-cells-from-to", count, first = name(cells.first()), last = name(cells.last())),
        };
        let is_engaged = !cells.is_empty() || self.editor.editing.is_some();
        let deselect = button("button", "", t!("design-deselect"), is_engaged.then(|| self.on(Command::Deselect)));
        let mut rows = vec![group("li", "aside", [text("span", "", summary), deselect])];
        for &(item, ref name) in items.iter().take(MOST_ITEMS) {
            let editing = self.editor.editing == Some(item);
            let edit = toggle("round", "pencil", &t!("design-edit-item", name), editing, self.on(Command::Edit(item)));
            let remove =
                button("round", "trash", &t!("design-remove-item", name), self.on(Command::Act(Action::Remove(item))));
            rows.push(group("li", "", [text("span", "", name), when(!matches!(item, Item::Drawing(_)), edit), remove]));
        }
        if items.len() > MOST_ITEMS {
            rows.push(text("li", "aside", msg!("design-more-items", count = items.len() - MOST_ITEMS)));
        }
        group("ul", "design-list design-items", rows)
    }
}
