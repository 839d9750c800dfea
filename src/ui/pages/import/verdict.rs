//! Whether a puzzle that was brought in can be played, and the way into it.

use yew::prelude::*;

use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::game::Deal;
use crate::engine::text::{Key, Text};
use crate::platform::storage::store;
use crate::platform::worker::Job;
use crate::platform::{page, time};
use crate::play::game::session::Session;
use crate::play::game::slot::Slot;
use crate::ui::screen::grade_text;
use crate::ui::widgets::{Click, button, group, icon, text};

#[derive(Default)]
pub enum Verdict {
    #[default]
    Nothing,
    Working {
        _job: Job,
    },
    Fair(Deal),
    /// What a puzzle that is being typed in still lacks.
    Unfinished(Key),
    Refused(Text),
}

impl Verdict {
    /// `act` is for the one button: Cancel while `working`, and Play once the puzzle is fair. `terms` stand in
    /// for the grade of a puzzle that has no tutor.
    pub fn view(&self, working: &str, terms: Option<&str>, act: impl Into<Option<Click>>) -> Html {
        let act = act.into();
        let (class, parts) = match self {
            Self::Nothing => return Html::default(),
            Self::Working { .. } => {
                let cancel = act.map(|cancel| button("button", "", t!("cancel"), cancel)).unwrap_or_default();
                ("import-verdict", [icon("clock"), text("p", "", working), cancel])
            }
            Self::Unfinished(lack) => ("import-verdict", [icon("pencil"), text("p", "", lack.get()), Html::default()]),
            Self::Refused(why) => {
                ("import-verdict is-refused", [icon("warning"), text("p", "alarm", why.to_string()), Html::default()])
            }
            Self::Fair(deal) => {
                let grade = grade_text(&deal.grade).map(|grade| format!(" {grade}")).unwrap_or_default();
                let (headline, detail) =
                    terms.map_or((t!("import-one-solution"), grade), |terms| (t!("import-ready"), format!(" {terms}")));
                let words = group("p", "", [text("strong", "", headline), text("span", "", detail)]);
                ("import-verdict is-fair", [icon("check"), words, button("button primary", "play", t!("play"), act)])
            }
        };
        group("div", class, parts)
    }
}

/// Opens a puzzle. Imported moves are played on top of any that are already saved for it, so undo brings those back.
pub fn play(game: GameId, deal: Deal, moves: &str) -> Result<()> {
    let slot = Slot::Own(game, deal.puzzle.clone());
    let mut session = Session::start_in_place_of(None, &store(), &slot, deal, time::now())?;
    session.import_moves(moves.split_ascii_whitespace().map(String::from).collect(), time::now())?;
    page::go_to(&slot.href());
    Ok(())
}
