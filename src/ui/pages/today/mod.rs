//! The daily habit: Today, and the three tabs of You: statistics, the archive and backup.

mod archive;
mod backup;
mod cards;
mod first_visit;
mod front;
mod refresher;
mod sharing;
mod statistics;
pub mod titles;

use gloo_timers::callback::Timeout;
use web_sys::HtmlElement;
use yew::prelude::*;

use self::backup::BackupTab;
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::text::Key;
use crate::platform::storage::store;
use crate::platform::{page, time};
use crate::play::game::slot::Slot;
use crate::play::history::day::{Day, archive_href};
use crate::play::history::record::Record;
use crate::play::history::results;
use crate::play::history::streaks::Streak;
use crate::play::race::friends::Friends;
use crate::play::storage::save::Save;
use crate::play::storage::settings::Input;
use crate::ui::pieces::is_newcomer;
use crate::ui::shared::Shared;
use crate::ui::shell::{Shell, ShellMessage};
use crate::ui::widgets::link;

/// A player with this many results needs no welcome.
const SETTLED_RESULTS: usize = 5;

pub fn render(shell: &Shell, path: &str) -> Html {
    html! { <Today shell={shell.clone()} navigation={Shared::<str>(path.into())} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    shell: Shell,
    /// The path, compared by identity so that every navigation redraws. The calendar changes the address without
    /// navigating, so the same path as last time may still be a change.
    navigation: Shared<str>,
}

pub enum Message {
    Tick,
    ChooseDay(bool),
    /// Opens the sheet with all of a game's dailies, or closes it.
    Levels(Option<GameId>),
    /// A date was picked in the calendar. With `true`, its button takes the focus.
    Pick(Date, bool),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Front,
    Archive,
    Statistics,
    Backup,
}

const TABS: [(Tab, &str, Key); 4] = [
    (Tab::Front, "", Key("nav-today")),
    (Tab::Statistics, "statistics", Key("statistics-title")),
    (Tab::Archive, "archive", Key("archive-title")),
    (Tab::Backup, "backup", Key("backup-title")),
];

/// The tab that the address names, and the rest of the address.
fn place() -> (Option<Tab>, String) {
    let hash = page::hash();
    let mut parts = hash.trim_matches(['#', '/']).splitn(3, '/').skip(1);
    let name = parts.next().unwrap_or_default();
    (TABS.iter().find(|tab| tab.1 == name).map(|tab| tab.0), parts.next().unwrap_or_default().to_string())
}

pub struct Today {
    shell: Shell,
    send: Callback<Message>,
    /// The results and saves are read once, and again only when the store has changed.
    records: Vec<Record>,
    saves: Vec<(Slot, Save)>,
    friends: Friends,
    streak: Streak,
    /// No game has been opened, and the pieces or the dial are still to be met.
    newcomer: bool,
    /// A link led the player straight to a game, past the welcome, and they are still new.
    missed_welcome: bool,
    choosing: bool,
    levels_of: Option<GameId>,
    picked: NodeRef,
    focus_picked: bool,
    _tick: Option<Timeout>,
}

impl Today {
    fn load(&mut self) {
        let settings = &self.shell.settings;
        self.newcomer = is_newcomer(settings) && (!settings.pieces_chosen || settings.input == Input::Dial);
        (self.records, self.saves) = (results::all(&store()), Save::all(&store()));
        self.missed_welcome =
            !settings.recent.is_empty() && !settings.is_input_chosen() && self.records.len() < SETTLED_RESULTS;
        self.friends = Friends::load(&store());
        self.streak = Streak::overall(&self.records, self.shell.today);
    }

    /// A tab of You. With `is_linked`, a link led to `rest`, the end of the address.
    pub fn you(&self, tab: Tab, rest: &str, is_linked: bool) -> Html {
        match tab {
            Tab::Archive => self.archive(rest, is_linked),
            Tab::Backup => html! { <BackupTab shell={self.shell.clone()} /> },
            Tab::Front | Tab::Statistics => self.statistics(rest),
        }
    }

    fn day(&self, date: Date) -> Day<'_> {
        Day::new(date, &self.records, &self.saves)
    }
}

impl Component for Today {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let mut today = Self {
            shell: ctx.props().shell.clone(),
            send: ctx.link().callback(|message| message),
            records: Vec::new(),
            saves: Vec::new(),
            friends: Friends::default(),
            streak: Streak::default(),
            newcomer: false,
            missed_welcome: false,
            choosing: false,
            levels_of: None,
            picked: NodeRef::default(),
            focus_picked: false,
            _tick: None,
        };
        today.load();
        today
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        let before = std::mem::replace(&mut self.shell, ctx.props().shell.clone());
        if (before.revision, before.today) != (self.shell.revision, self.shell.today) {
            self.load();
        }
        let (tab, _) = place();
        if tab != Some(Tab::Front) {
            (self.choosing, self.levels_of) = (false, None);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Tick => self.shell.ask(ShellMessage::Refresh),
            Message::ChooseDay(open) => self.choosing = open,
            Message::Levels(game) => self.levels_of = game,
            Message::Pick(date, focus) => {
                page::replace_hash(&archive_href(date));
                self.focus_picked = focus;
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (here, rest) = place();
        let content = match here {
            Some(Tab::Front) => self.front(),
            Some(tab) => {
                let is_linked = !rest.is_empty() && ctx.props().navigation.ends_with(rest.as_str());
                self.shell.deferred(|deferred| (deferred.you)(self, tab, &rest, is_linked))
            }
            None => return super::lost(t!("lost-nothing-here")),
        };
        let tab = |&(tab, name, label): &(Tab, &str, Key)| {
            link("segment", "", label.get(), format!("#/today/{name}"), here == Some(tab))
        };
        html! {
            <div class="page habit">
                if here != Some(Tab::Front) {
                    <nav class="segments" aria-label={t!("today-tabs")}>{ for TABS[1..].iter().map(tab) }</nav>
                }
                { content }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.focus_picked) {
            self.picked.cast::<HtmlElement>().map(|day| day.focus());
        }
        // The countdown shows whole minutes, and the last of them ends at midnight.
        let (send, seconds) = (self.send.clone(), (time::seconds_until_tomorrow() + 59) % 60 + 1);
        self._tick = Some(Timeout::new(seconds * 1000, move || send.emit(Message::Tick)));
    }
}
