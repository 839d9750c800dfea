//! Sending a grid out with all that is drawn on it: as a SudokuPad link, or as a picture.

use yew::prelude::*;

use super::board::tracing;
use super::shared::Shared;
use super::shell::{Overlay, Shell, ShellMessage};
use super::widgets::button;
use crate::engine::formats::own;
use crate::engine::grid::Grid;
use crate::engine::jobs::{Request, Response};
use crate::platform::picture::Picture;
use crate::platform::{share, worker};
use crate::play::drawing::grid_art::stated_rules;
use crate::play::history::day_card::{Card, WIDTH};

#[derive(PartialEq, Properties)]
pub struct DrawnExportsProps {
    pub shell: Shell,
    pub grid: Shared<Grid>,
}

#[function_component]
pub fn DrawnExports(DrawnExportsProps { shell, grid }: &DrawnExportsProps) -> Html {
    let job = use_mut_ref(|| None);
    let link = {
        let (shell, grid) = (shell.clone(), grid.clone());
        Callback::from(move |_| {
            let rules = format!("{}\n\n{}", stated_rules(&grid, true).join("\n"), grid.spec().note).trim().to_string();
            let request =
                Request::ExportDrawn { puzzle: own::write(grid.spec()), marks: tracing::rule_marks(&grid.0), rules };
            let shell = shell.clone();
            job.replace(Some(worker::ask(&request, move |outcome| match outcome {
                Ok(Response::Exported(link)) => offer(&shell, link),
                other => shell.ask(ShellMessage::Open(Overlay::Message(
                    t!("export-sudokupad-failed"),
                    Response::refusal(other).to_string(),
                ))),
            })));
        })
    };
    let picture = {
        let (shell, grid) = (shell.clone(), grid.clone());
        Callback::from(move |_| {
            let done = shell.when_file_sent(PICTURE_NAME.into());
            let save = Box::new(move |picture: Picture| share::download(&picture.file, done));
            let card = tracing::markup(&grid.0, WIDTH).map(|(markup, height)| Card { height, markup });
            if card.and_then(|card| Picture::draw(&card, PICTURE_NAME.into(), save)).is_none() {
                shell.toast(t!("export-picture-failed"));
            }
        })
    };
    html! { <>{ button("tile", "link", t!("export-sudokupad"), link) }{ button("tile", "download", t!("export-picture"), picture) }</> }
}

const PICTURE_NAME: &str = "puzzle.png";

/// Safari lets a page copy only during a click, and the first is over by the time the link is written.
fn offer(shell: &Shell, link: String) {
    let copier = shell.clone();
    let about = t!("export-sudokupad-about");
    shell.confirm(t!("export-sudokupad-ready"), about, t!("copy"), (move |()| copier.copy(link.clone())).into());
}
