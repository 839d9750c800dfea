//! The sheets that open over the designer: title and notes, sharing, the drafts, a new grid and the tools.

use yew::prelude::*;

use super::controller::Controller;
use super::message::{Command, Message, SheetKind};
use super::toolbox::typed;
use crate::engine::formats::link::fragment;
use crate::engine::grid::layouts::Layout;
use crate::platform::storage::store;
use crate::play::design::{Draft, TextField, as_game, title};
use crate::ui::export;
use crate::ui::pages::variant::form::form;
use crate::ui::sheet::sheet;
use crate::ui::widgets::{button, group, link, text, toggle, when};

impl Controller {
    pub fn sheet(&self, kind: SheetKind) -> Html {
        let (name, parts) = match kind {
            SheetKind::Details => (t!("design-details"), self.words()),
            SheetKind::Share => (t!("share"), self.share()),
            SheetKind::Drafts => (t!("design-drafts"), self.drafts()),
            SheetKind::New => (t!("design-new-grid"), vec![form(&self.shell, None)]),
            SheetKind::Tools => (t!("design-all-tools"), self.all_tools()),
        };
        sheet(name, self.send.reform(|()| Message::Command(Command::Open(None))), group("div", "stack", parts))
    }

    pub fn play_link(&self, class: &'static str) -> Html {
        let (game, puzzle) = as_game(&self.editor.grid);
        link(class, "play", t!("design-play"), fragment(game, &puzzle), false)
    }

    fn words(&self) -> Vec<Html> {
        let spec = self.editor.grid.spec();
        let fields = [
            (TextField::Title, t!("design-title"), &spec.title, None),
            (TextField::Author, t!("design-author"), &spec.author, None),
            (TextField::Note, t!("design-note"), &spec.note, Some("4")),
        ];
        let field = |(words, label, value, rows): (TextField, _, &String, _)| {
            typed(label, "", value, rows, self.send.reform(move |text| Message::Command(Command::Write(words, text))))
        };
        fields.into_iter().map(field).collect()
    }

    fn share(&self) -> Vec<Html> {
        let (game, puzzle) = as_game(&self.editor.grid);
        let first = if self.checker.status.is_playable(&self.editor.grid) {
            self.play_link("button primary")
        } else {
            text("p", "design-problem", t!("design-not-playable"))
        };
        vec![first, export::section(&self.shell, game, &puzzle)]
    }

    fn drafts(&self) -> Vec<Html> {
        let row = |draft: &Draft| {
            let grid = draft.design().ok()?.0;
            let (spec, id) = (grid.spec(), draft.id.clone());
            let shape = if spec.layout == Layout::Single {
                format!("{0}x{0}", spec.size)
            } else {
                spec.layout.name().to_string()
            };
            let givens = spec.givens.iter().flatten().count();
            let label =
                format!("{}\n{}", title(spec), t!("design-draft-summary", shape, givens, clues = spec.rules.len()));
            let open = if id == self.editor.draft.id {
                toggle("design-draft", "", &label, true, self.on(Command::Open(None)))
            } else {
                link("design-draft", "", &label, format!("#/design/{id}"), false)
            };
            let (shell, question) = (self.shell.clone(), t!("design-delete-warning", title = title(spec)));
            let delete = self.send.reform(move |()| Message::Command(Command::Delete(id.clone())));
            let ask = Callback::from(move |_| {
                shell.confirm(t!("design-delete-question"), &question, t!("delete"), delete.clone())
            });
            Some(group(
                "li",
                "",
                [open, button("round", "trash", &t!("design-delete-named", title = title(spec)), ask)],
            ))
        };
        let rows: Vec<Html> = Draft::all(&store()).iter().filter_map(row).collect();
        let about = text("p", "aside", t!("design-drafts-about"));
        vec![about, when(!rows.is_empty(), group("ul", "design-list", rows))]
    }
}
