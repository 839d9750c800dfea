//! The root component: the route, the settings, and whatever floats above a screen.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use yew::prelude::*;

use super::as_daily::AsDaily;
use super::deferred::{self, Loading};
use super::header::header;
use super::moving::Arrival;
use super::notices::{Notice, notices};
use super::pages::{self, PAGES};
use super::screen::Screen;
use super::shared::Shared;
use super::sheet::{self, sheet};
use super::shell::{Overlay, Shell, ShellMessage};
use super::toast::toast;
use super::tutor::Bookmark;
use super::widgets::{button, text};
use super::{double_press, race, review};
use crate::engine::text::{Text, Translation};
use crate::platform::network::Download;
use crate::platform::storage::{self, store};
use crate::platform::{document, history, install, language, page, time, updates, window};
use crate::play::game::slot::Slot;
use crate::play::route::{Route, TODAY};
use crate::play::storage::backup;
use crate::play::storage::save;
use crate::play::storage::settings::Settings;
use crate::play::storage::store::Health;

const GAME_LEFT: &str = "game-left";
const TOAST_MILLIS: u32 = 3_500;
const DATE_CHECK_MILLIS: u32 = 15_000;
/// Late enough not to slow the first board.
const TIDY_MILLIS: u32 = 3_000;

pub enum Message {
    Shell(ShellMessage),
    Navigated,
    /// The history has moved, or a link to the present address has been followed.
    Stepped,
    UpdateReady,
    /// Another language has come, or could not be had.
    Translated(bool),
    Loaded(Loading),
    Dismiss(Notice),
    ToastOver,
}

pub struct App {
    shell: Shell,
    route: Route,
    address: String,
    just_navigated: bool,
    /// The address that was just opened was a race link, whose results were whole or not.
    race_link: Option<bool>,
    /// The slot in which the next screen is to deal a new puzzle.
    deal_anew: Option<Slot>,
    health: Health,
    update_ready: bool,
    dismissed: Vec<Notice>,
    overlay: Option<Overlay>,
    toast: Option<(String, Timeout)>,
    translated: Callback<bool>,
    _next_language: Option<Download>,
    _listeners: Vec<EventListener>,
    _date_check: Interval,
}

impl App {
    /// Shows what the address names. After Back or Forward, `shown` is the game that this history entry showed before,
    /// and it is shown again.
    fn navigate(&mut self, shown: Option<String>) {
        let names: Vec<&str> = PAGES.iter().map(|page| page.name).collect();
        self.shell.today = time::today();
        self.race_link = race::take_link(self.shell.today);
        self.shell.revision += u32::from(self.race_link.is_some());
        // What was said of the last link must not seem to be about this one.
        self.toast.take_if(|_| self.race_link == Some(true));
        self.address = page::hash();
        let left = if let Route::Game(slot) = &self.route { Some(slot.href()) } else { self.shell.game_left.take() };
        self.route = Route::resolve(shown.as_ref().unwrap_or(&self.address), &names, &store(), self.shell.today);
        self.shell.game_left = left.filter(|_| self.is_in_class());
        storage::keep_for_tab(GAME_LEFT, self.shell.game_left.as_deref());
        self.note_game();
        (self.overlay, self.just_navigated) = (None, true);
        self.show_title();
    }

    fn show_title(&self) {
        let title = match &self.route {
            Route::Game(slot) => Text::from(&slot.game().name()),
            Route::Page(name, _) => pages::find(name).map_or(msg!("lost-tab-title"), |page| page.title.into()),
            Route::Lost(_) => msg!("lost-tab-title"),
        };
        document().set_title(&format!("{title} · Gridlings"));
    }

    /// Records the game on show in the history entry. An address such as `#/sudoku` leads to the game last played, and
    /// `#/` to a game or to Today, but Back must return to what it showed.
    fn note_game(&self) {
        match &self.route {
            Route::Game(slot) => history::set_note(&slot.href()),
            route if *route == Route::today() => history::set_note(TODAY),
            _ => {}
        }
    }

    fn is_in_class(&self) -> bool {
        matches!(&self.route, Route::Page(name, rest) if name == "learn" && pages::learn::is_classroom(rest))
    }

    fn adopt(&mut self, mut settings: Settings) {
        settings.suit_device(page::matches("(pointer: fine)"));
        page::apply_theme(page::theme_in_force(settings.theme));
        let (wanted, translated) = (language::in_force(settings.language.as_deref()), self.translated.clone());
        let is_new = wanted != Translation::current().language;
        self._next_language = is_new.then(|| language::load(wanted, move |loaded| translated.emit(loaded)));
        self.shell.settings = Rc::new(settings);
    }

    fn load_deferred(&mut self, ctx: &Context<Self>) {
        self.shell.loading = Loading::Waiting;
        ctx.link().send_future(async { Message::Loaded(deferred::load().await) });
    }

    fn run(&mut self, ctx: &Context<Self>, request: ShellMessage) -> bool {
        match request {
            ShellMessage::ChangeSettings(change) => self.adopt(Settings::change(&store(), &*change)),
            ShellMessage::Refresh => {
                return std::mem::replace(&mut self.shell.today, time::today()) != self.shell.today;
            }
            ShellMessage::StoreChanged => {
                // Not a toast, as the player is in the other tab.
                if let Some(words) = backup::rejoin(&store()) {
                    self.overlay = Some(Overlay::Message(t!("app-other-tab-title"), words.into()));
                }
                self.adopt(Settings::load(&store()));
                self.shell.revision += 1;
            }
            ShellMessage::DealAnew(slot) => {
                page::go_to(&slot.href());
                self.deal_anew = Some(slot);
            }
            ShellMessage::LoadDeferred if self.shell.loading != Loading::Failed => return false,
            ShellMessage::LoadDeferred => self.load_deferred(ctx),
            ShellMessage::Toast(words) => {
                page::announce(&words);
                let over = ctx.link().callback(|()| Message::ToastOver);
                self.toast = Some((words, Timeout::new(TOAST_MILLIS, move || over.emit(()))));
            }
            ShellMessage::Open(overlay) => self.overlay = Some(overlay),
            ShellMessage::Close => self.overlay = None,
        }
        true
    }

    fn overlay(&self, overlay: &Overlay) -> Html {
        let close = self.shell.send.reform(|()| ShellMessage::Close);
        match overlay {
            Overlay::Settings => {
                sheet(t!("nav-settings"), close, self.shell.deferred(|deferred| (deferred.settings)(&self.shell)))
            }
            Overlay::Confirm { title, question, yes, then } => {
                let (then, closing) = (then.clone(), close.clone());
                let agree = Callback::from(move |_| {
                    closing.emit(());
                    then.emit(());
                });
                let content = html! {
                    <div class="stack">
                        <p>{ question.clone() }</p>
                        <div class="row end">
                            { button("button", "", t!("cancel"), close.reform(drop)) }
                            { button("button primary", "", yes, agree) }
                        </div>
                    </div>
                };
                sheet(title, close, content)
            }
            Overlay::Message(title, words) => sheet(title, close, text("p", "", words)),
            Overlay::Text(words) => {
                let select_all =
                    |event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlTextAreaElement>().select();
                let field = html! { <textarea readonly=true rows="6" aria-label={t!("app-text-to-copy")} value={words.clone()} onfocus={select_all} /> };
                sheet(t!("app-copy-this"), close, field)
            }
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let send = ctx.link().callback(Message::Shell);
        let on = |target: &web_sys::EventTarget, name: &'static str, message: fn() -> Message| {
            let link = ctx.link().clone();
            EventListener::new(target, name, move |_| link.send_message(message()))
        };
        let (changed, offered, ticked, link) = (send.clone(), send.clone(), send.clone(), ctx.link().clone());
        let mut _listeners = vec![
            on(&window(), "hashchange", || Message::Navigated),
            on(&window(), "popstate", || Message::Stepped),
            on(&window(), "pageshow", || Message::Shell(ShellMessage::StoreChanged)),
            on(&document(), "visibilitychange", || Message::Shell(ShellMessage::Refresh)),
            storage::on_change(move || changed.emit(ShellMessage::StoreChanged)),
            install::watch(move || offered.emit(ShellMessage::StoreChanged)),
        ];
        _listeners.extend(
            page::media(page::DARK_SYSTEM)
                .map(|dark| on(&dark, "change", || Message::Shell(ShellMessage::StoreChanged))),
        );
        _listeners.extend(double_press::guard());
        updates::watch(Rc::new(move || link.send_message(Message::UpdateReady)));
        Timeout::new(TIDY_MILLIS, || save::tidy(&store(), time::today())).forget();
        Timeout::new(TIDY_MILLIS, review::catch_up).forget();
        let mut app = Self {
            shell: Shell {
                settings: Rc::default(),
                today: time::today(),
                revision: 0,
                game_left: storage::kept_for_tab(GAME_LEFT),
                bookmark: Shared(Rc::new(Bookmark::load())),
                loading: Loading::Waiting,
                send,
            },
            route: Route::Lost(Text::default()),
            address: String::new(),
            just_navigated: false,
            race_link: None,
            deal_anew: None,
            health: Health::default(),
            update_ready: false,
            dismissed: Vec::new(),
            overlay: None,
            toast: None,
            translated: ctx.link().callback(Message::Translated),
            _next_language: None,
            _listeners,
            _date_check: Interval::new(DATE_CHECK_MILLIS, move || ticked.emit(ShellMessage::Refresh)),
        };
        app.adopt(Settings::load(&store()));
        app.navigate(None);
        app.health = store().health();
        app
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let mut changed = true;
        match message {
            Message::Shell(request) => changed = self.run(ctx, request),
            Message::Navigated => {
                self.navigate(history::note());
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            // If the address changed too, `Navigated` follows and handles it.
            Message::Stepped if page::hash() != self.address => return false,
            Message::Stepped if history::is_under_sheet() => sheet::pass_back_on(),
            Message::Stepped => match history::note() {
                None => self.note_game(),
                shown => self.navigate(shown),
            },
            Message::UpdateReady => self.update_ready = true,
            Message::Translated(true) => self.show_title(),
            Message::Translated(false) => self.shell.toast(t!("language-not-loaded")),
            Message::Loaded(loading) => self.shell.loading = loading,
            Message::Dismiss(notice) => self.dismissed.push(notice),
            Message::ToastOver => self.toast = None,
        }
        changed | (std::mem::replace(&mut self.health, store().health()) != self.health)
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let shell = &self.shell;
        let pending = Notice::pending(shell, &self.route, self.health, self.update_ready);
        let pending: Vec<Notice> = pending.into_iter().filter(|notice| !self.dismissed.contains(notice)).collect();
        let notices = notices(shell, &self.route, self.health, &pending, &ctx.link().callback(Message::Dismiss));
        let is_replay = matches!(&self.route, Route::Page(name, id) if name == "review" && !id.is_empty());
        // A game keeps its notices under its board.
        let (class, content, notices) = match &self.route {
            Route::Game(slot) => {
                let deal_anew = self.deal_anew.as_ref() == Some(slot);
                let screen = html! { <Screen key={slot.key()} shell={shell.clone()} slot={slot.clone()} {deal_anew} {notices} /> };
                (format!("app playing playing-{}", slot.game().id()), screen, None)
            }
            Route::Page(name, rest) if self.is_in_class() => {
                ("app in-class".into(), pages::render(shell, name, rest), Some(notices))
            }
            Route::Page(name, id) if is_replay => ("app playing".into(), pages::render(shell, name, id), Some(notices)),
            Route::Page(name, rest) => (format!("app on-{name}"), pages::render(shell, name, rest), Some(notices)),
            Route::Lost(why) => ("app".into(), pages::lost(&why.to_string()), Some(notices)),
        };
        html! {
            <div {class} data-loading={(shell.loading == Loading::Waiting).then_some("")}>
                if !matches!(self.route, Route::Game(_)) && !self.is_in_class() && !is_replay { { header(shell, &self.route) } }
                // The key draws everything anew in another language.
                <main key={Translation::current().language.code}>{ content }</main>
                { notices }
                <div>{ for self.overlay.iter().map(|overlay| self.overlay(overlay)) }</div>
                <div>{ for self.toast.iter().map(|(words, _)| toast(words)) }</div>
                <Arrival shell={shell.clone()} />
                if let Route::Game(slot @ Slot::Own(..)) = &self.route {
                    <AsDaily shell={shell.clone()} slot={slot.clone()} />
                }
                <div id="announcer" class="unseen" aria-live="polite" />
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, first: bool) {
        if first {
            self.load_deferred(ctx);
        }
        if std::mem::take(&mut self.just_navigated) {
            self.deal_anew = None;
        }
        // The friends' times may be on a page that is still to come.
        match self.race_link.take_if(|&mut is_whole| !is_whole || page::find(".stand-in").is_none()) {
            Some(true) => page::find(".friends").iter().for_each(page::scroll_into_view),
            Some(false) => self.shell.toast(t!("race-link-damaged")),
            None => {}
        }
        // A page may have met something unreadable while it was being drawn.
        if store().health() != self.health {
            self.shell.ask(ShellMessage::Refresh);
        }
    }
}
