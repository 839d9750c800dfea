//! The game screen: one session, its view and its tutor. It is the same for every game.

mod clock;
mod dealing;
mod draw;
mod finish;
mod menu;
mod practice;
mod printout;
mod status;

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use yew::prelude::*;

use self::dealing::Dealing;
pub use self::dealing::change_rules;
pub use self::menu::menu;
use self::practice::{after_abandoning, start_practice};
pub use self::status::grade_text;
use super::command::{Command, Mode, Staging};
use super::keys;
use super::shared::Shared;
use super::shell::{Shell, ShellMessage};
use crate::engine::game::Deal;
use crate::engine::jobs::Response;
use crate::platform::storage::{self, store};
use crate::platform::worker::{Job, Update};
use crate::platform::{deals, document, page, time, window};
use crate::play::game::session::{Action, Session};
use crate::play::game::slot::Slot;
use crate::play::game::withheld;
use crate::play::input::keymap::ShellKey;
use crate::play::race::friends::{FriendResult, Friends};
use crate::play::storage::save::Save;
use crate::play::storage::store::Store;

/// The most playing time that a crash can lose.
const STORE_CLOCK_MILLIS: u32 = 5_000;

pub enum Message {
    Command(Command),
    Key(ShellKey),
    Dealt(Update),
    Visible(bool),
    StoreClock,
}

#[derive(PartialEq, Properties)]
pub struct ScreenProps {
    pub shell: Shell,
    pub slot: Slot,
    /// A board to try things on, of which nothing is kept.
    #[prop_or_default]
    pub sandbox: bool,
    /// The screen opens with a new puzzle, in place of the one that the slot holds.
    #[prop_or_default]
    pub deal_anew: bool,
    /// What the app has to say, shown under the board.
    #[prop_or_default]
    pub notices: Html,
}

pub struct Screen {
    store: Store,
    session: Option<Session>,
    /// The old session stays until the new puzzle has come, so cancelling loses nothing.
    dealing: Option<Dealing>,
    /// The game that the player gave up for the puzzle being dealt.
    abandoned: Option<Save>,
    tutor: Option<Mode>,
    staging: Staging,
    menu_open: bool,
    /// The game was won just now, rather than opened as won.
    celebrating: bool,
    /// The results that friends sent for this puzzle. The last is the one to race.
    friends: Rc<[FriendResult]>,
    /// The cell that the player is looking at. The view writes it, and the tutor reads it.
    near: Shared<Cell<Option<usize>>>,
    send: Callback<Command>,
    _prefetch: Option<Job>,
    _keys: keys::KeyListener,
    _bar: Option<keys::Bar>,
    _listeners: [EventListener; 5],
    _clock_store: Interval,
}

impl Screen {
    fn deal(&mut self, ctx: &Context<Self>) {
        let slot = &ctx.props().slot;
        (self.tutor, self.staging, self._prefetch) = (None, Staging::default(), None);
        if self.dealing.is_none() {
            self.abandoned = Save::peek(&self.store, &slot.key());
        }
        if let Some(deal) = deals::take_ready(slot) {
            return self.start(ctx, deal);
        }
        self.session.iter_mut().for_each(|session| session.set_visible(false, time::now()));
        let link = ctx.link().clone();
        let pending = deals::deal(slot, move |update| link.send_message(Message::Dealt(update)));
        self.dealing = Some(Dealing::Working { percent: 0, _pending: pending });
    }

    fn start(&mut self, ctx: &Context<Self>, deal: Deal) {
        let ScreenProps { shell, slot, .. } = ctx.props();
        match Session::start_in_place_of(self.abandoned.as_ref(), &self.store, slot, deal, time::now()) {
            Ok(session) => {
                if self.abandoned.is_some() && session.save().is_in_progress() {
                    shell.toast(t!("screen-other-tab-stays"));
                }
                self.open(ctx, session);
            }
            Err(error) => self.dealing = Some(Dealing::Failed(error.to_string())),
        }
    }

    fn open(&mut self, ctx: &Context<Self>, mut session: Session) {
        let ScreenProps { shell, slot, .. } = ctx.props();
        session.set_visible(page::is_visible(), time::now());
        self.friends = Friends::load(&self.store).of_game(&session).into();
        let left_open = shell.bookmark.mode_at(&session.save().deal.puzzle, &session.moves().join(" "));
        self.tutor = left_open.filter(|_| session.takes_input());
        (self.session, self.dealing, self.celebrating) = (Some(session), None, false);
        if ctx.props().sandbox {
            return;
        }
        self._prefetch = slot.series().and_then(|_| deals::prefetch(slot.practice()));
        let slot = slot.clone();
        shell.change(move |settings| settings.visit(&slot));
    }

    fn act(&mut self, shell: &Shell, action: Action) {
        let Some(session) = self.session.as_mut().filter(|_| self.dealing.is_none()) else { return };
        let was_open = session.record().is_none();
        let closes_tutor = matches!(action, Action::Pause(_) | Action::Restart | Action::Moves(_));
        let (now, health) = (time::now(), self.store.health());
        if let Err(error) = session.act(action, now) {
            shell.toast(error.to_string());
        }
        if let Some(record) = session.record().filter(|_| was_open) {
            self.celebrating = session.is_won();
            let result = finish::result(session, record);
            page::announce(&if self.celebrating { t!("screen-solved-spoken", result) } else { result });
            if self.celebrating {
                super::notices::retire_tip(shell, record.series.game);
            }
            if !self.store.health().unsaved {
                super::review::catch_up();
                storage::ask_to_persist();
            }
        }
        if closes_tutor || session.record().is_some() {
            (self.tutor, self.staging) = (None, Staging::default());
        }
        if self.store.health() != health || now.today != shell.today {
            shell.ask(ShellMessage::Refresh);
        }
    }

    fn run(&mut self, ctx: &Context<Self>, command: Command) {
        let ScreenProps { shell, slot, .. } = ctx.props();
        // Choosing anything from the menu closes it, but the tutor's own traffic does not.
        if !matches!(command, Command::Stage(_) | Command::Hinted(_) | Command::Act(Action::TakeHint(_))) {
            self.menu_open = command == Command::Menu(true);
        }
        let has_no_tutor =
            self.session.as_ref().is_some_and(|session| withheld::board(&**session.position()).is_some());
        let command = match command {
            Command::Tutor(Some(_)) if has_no_tutor => Command::Tutor(Some(Mode::Check)),
            command => command,
        };
        match command {
            Command::Act(action) => self.act(shell, action),
            Command::Tutor(mode) if mode == self.tutor => {}
            Command::Tutor(mode) => {
                let allowed = self.dealing.is_none() && self.session.as_ref().is_some_and(Session::takes_input);
                (self.tutor, self.staging) = (mode.filter(|_| allowed), Staging::default());
            }
            Command::Stage(staging) if self.tutor.is_some() => self.staging = staging,
            Command::Stage(_) | Command::Menu(_) => {}
            Command::Hinted(technique) => self.session.iter().for_each(|game| game.note_hint(&technique, shell.today)),
            Command::AskRestart => {
                let question = match self.session.as_ref().and_then(Session::record) {
                    Some(_) => t!("screen-restart-finished"),
                    None => t!("screen-restart-question"),
                };
                shell.confirm(
                    t!("screen-restart-title"),
                    question,
                    t!("screen-restart"),
                    self.send.reform(|()| Command::Act(Action::Restart)),
                );
            }
            Command::AskNewPractice if ctx.props().sandbox => self.deal(ctx),
            Command::AskNewPractice if slot.practice() == *slot => {
                after_abandoning(shell, slot, self.send.reform(|()| Command::Deal));
            }
            Command::AskNewPractice => start_practice(shell, &slot.practice()),
            Command::Deal => self.deal(ctx),
            Command::CancelDeal => {
                self.dealing = self.session.is_none().then_some(Dealing::Cancelled);
                self.session.iter_mut().for_each(|session| session.set_visible(page::is_visible(), time::now()));
            }
        }
    }
}

impl Component for Screen {
    type Message = Message;
    type Properties = ScreenProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (keyed, ticked) = (ctx.link().clone(), ctx.link().clone());
        let _keys =
            keys::listen(move |press| press.shell_key().map(|key| keyed.send_message(Message::Key(key))).is_some());
        let watch = |target: &web_sys::EventTarget, event: &'static str, may_be_visible: bool| {
            let link = ctx.link().clone();
            EventListener::new(target, event, move |_| {
                link.send_message(Message::Visible(may_be_visible && page::is_visible()))
            })
        };
        let _listeners = [
            watch(&document(), "visibilitychange", true),
            watch(&document(), "freeze", false),
            watch(&document(), "resume", true),
            watch(&window(), "pagehide", false),
            watch(&window(), "pageshow", true),
        ];
        let mut screen = Self {
            store: if ctx.props().sandbox { Store::in_memory() } else { store() },
            session: None,
            dealing: None,
            abandoned: None,
            tutor: None,
            staging: Staging::default(),
            menu_open: false,
            celebrating: false,
            friends: Rc::default(),
            near: Shared(Rc::default()),
            send: ctx.link().callback(Message::Command),
            _prefetch: None,
            _keys,
            _bar: ctx.props().sandbox.then(keys::bar_outside_sandbox),
            _listeners,
            _clock_store: Interval::new(STORE_CLOCK_MILLIS, move || ticked.send_message(Message::StoreClock)),
        };
        match Session::resume(&screen.store, &ctx.props().slot) {
            Some(session) if !ctx.props().deal_anew => screen.open(ctx, session),
            old => {
                screen.session = old;
                screen.deal(ctx);
            }
        }
        screen
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &ScreenProps) -> bool {
        if let Some(session) = self.session.as_mut().filter(|_| ctx.props().shell.revision != old.shell.revision) {
            session.sync(time::now());
            self.friends = Friends::load(&self.store).of_game(session).into();
            if !session.takes_input() {
                (self.tutor, self.staging) = (None, Staging::default());
            }
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Command(command) => self.run(ctx, command),
            Message::Key(ShellKey::Undo | ShellKey::Redo) if self.staging.position.is_some() => return false,
            Message::Key(ShellKey::Undo) => self.run(ctx, Command::Act(Action::Undo)),
            Message::Key(ShellKey::Redo) => self.run(ctx, Command::Act(Action::Redo)),
            Message::Key(ShellKey::Hint) => self.run(ctx, Command::Tutor(Some(Mode::Hint))),
            Message::Key(ShellKey::Dismiss) => self.run(ctx, Command::Tutor(None)),
            Message::Dealt(Update::Progress(done)) => {
                if let Some(Dealing::Working { percent, .. }) = &mut self.dealing {
                    *percent = done;
                }
            }
            Message::Dealt(Update::Done(Ok(Response::Deal(deal)))) => self.start(ctx, deal),
            Message::Dealt(Update::Done(outcome)) => self.dealing = Some(Dealing::without_puzzle(outcome)),
            // A window in the background keeps quiet, as its write could cross a move in the one being played.
            Message::StoreClock if document().has_focus() == Ok(false) => return false,
            Message::StoreClock => {
                let health = self.store.health();
                let changed = self.session.as_mut().is_some_and(|session| session.store_clock(time::now()));
                if changed || self.store.health() != health {
                    ctx.props().shell.ask(ShellMessage::StoreChanged);
                }
                return changed;
            }
            Message::Visible(visible) => {
                let visible = visible && self.dealing.is_none();
                self.session.iter_mut().for_each(|session| session.set_visible(visible, time::now()));
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.draw(ctx)
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.session.iter_mut().for_each(|session| session.set_visible(false, time::now()));
    }
}
