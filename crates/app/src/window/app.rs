//! The window's commands. Each returns soon; what comes of it arrives as events.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::runtime::Handle;
use tokio::sync::{mpsc, watch};
use tokio::task::{JoinHandle, JoinSet};
use wuzi_engine::Level;
use wuzi_lan::{GuestEnd, NearbyRoom, Page};
use wuzi_room::wire::Act;
use wuzi_room::{Computer, Name, Plan, Room, RoomCode};
use wuzi_rules::{Color, Game};

use super::guest::Guest;
use super::own_room::{self, OwnRoom};
use super::presenter::{Events, Order, Presenter};
use super::ticket::Ticket;
use super::{Event, Join, Mode, NewGame, Preferences, Startup, Unfinished, joining};
use crate::computer::Brain;
use crate::library::{Entry, Library, Side};
use crate::precedence::{Claim, Precedence};
use crate::store::{Keeper, SavedRoom};
use crate::{Desk, Problem, Store};

const PREFERENCES: &str = "preferences";

pub struct App {
    runtime: Handle,
    store: Store,
    events: Events,
    precedence: Precedence,
    desk: Desk,
    pages: &'static [Page],
    /// Held while the table changes, so that two quick taps can't open two.
    table: tokio::sync::Mutex<Option<JoinHandle<()>>>,
    state: Mutex<State>,
    nearby: watch::Sender<Vec<NearbyRoom>>,
}

#[derive(Default)]
struct State {
    orders: Option<mpsc::UnboundedSender<Order>>,
    /// How to start the local game on screen again.
    again: Option<(Mode, NewGame)>,
    has_started: bool,
    wants_rooms: bool,
    in_background: bool,
    /// Held in the background.
    rest: Option<Claim>,
    browser: JoinSet<()>,
}

impl App {
    /// `pages` is the guest page. A store that can't be used is reported as an event, and play goes on without it.
    pub fn open(data_folder: &Path, pages: &'static [Page], runtime: Handle) -> Result<App, Problem> {
        let (store, problem) = Store::open_or_forgetful(data_folder)?;
        let events = Events::default();
        problem.into_iter().for_each(|problem| events.emit(Event::Problem(problem)));
        let precedence = Precedence::default();
        Ok(App {
            desk: Desk::new(runtime.clone(), store.clone(), precedence.clone()),
            precedence,
            runtime,
            store,
            events,
            pages,
            table: Default::default(),
            state: Mutex::default(),
            nearby: Default::default(),
        })
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    /// Called on each load of the page. The first time, it brings back a Wi-Fi room that was left open.
    pub async fn start(&self, listener: impl Fn(Event) + Send + 'static) -> Startup {
        self.events.listen(Box::new(listener));
        self.desk.close_all();
        let has_started = std::mem::replace(&mut self.state().has_started, true);
        if has_started {
            self.order(Order::Repeat);
        } else if let Err(problem) = self.recover().await {
            self.events.emit(Event::Problem(problem));
        }
        Startup { preferences: self.preferences().await, unfinished: self.latest_unfinished().await }
    }

    pub async fn save_preferences(&self, preferences: Preferences) -> Result<(), Problem> {
        self.store.set(PREFERENCES, preferences).await
    }

    pub async fn latest_unfinished(&self) -> Option<Unfinished> {
        let saved = self.store.unfinished_room(None).await.ok()??;
        let Keeper::Window(mode) = saved.keeper else { return None };
        let view = match mode {
            Mode::Guest => saved.state::<Ticket>().ok()?.view,
            _ => saved.state::<Room>().ok()?.owner_view(Instant::now()),
        };
        Some(Unfinished { mode, view })
    }

    /// Starts a game on one screen, or against the computer.
    pub async fn new_game(&self, game: NewGame, against_computer: bool) -> Result<(), Problem> {
        self.open_new(if against_computer { Mode::Computer } else { Mode::Screen }, game).await
    }

    pub async fn host_room(&self, game: NewGame) -> Result<(), Problem> {
        self.open_new(Mode::Host, game).await
    }

    /// Returns once the host has given a seat, or a place to watch.
    pub async fn join_room(&self, request: Join) -> Result<(), Problem> {
        let nearby = self.nearby.borrow().clone();
        let (link, ticket) = joining::join(request, self.preferences().await.nickname, nearby, &self.store).await?;
        self.sit_as_guest(ticket, Some(link)).await;
        Ok(())
    }

    /// Goes on with an unfinished game in the room that it had, or else in a new one on this device.
    pub async fn resume_game(&self, game_id: String) -> Result<(), Problem> {
        // The game may be the one on screen, whose room is saved for the last time as it closes.
        self.vacate(false).await;
        if let Some(saved) = self.store.unfinished_room(Some(game_id.clone())).await? {
            return self.reopen(&saved).await;
        }
        let Entry { game_id, record, sides, started } = Library::new(self.store.clone()).load(game_id).await?;
        let game = record.to_game().ok().filter(|game| game.outcome().is_none()).ok_or(Problem::NoSuchGame)?;
        let against = |color, level| {
            let computer = Computer { level, ..NewGame::default().computer };
            (Mode::Computer, NewGame { color: Some(color), computer, ..NewGame::default() })
        };
        let (mode, request) = match sides {
            [Side::Own, Side::Computer { level }] => against(Color::Black, level),
            [Side::Computer { level }, Side::Own] => against(Color::White, level),
            _ => (Mode::Screen, NewGame::default()),
        };
        let room = self.furnish(mode, game, &request).await?;
        // Playing on makes a new game from an imported record, and from one that a club's room is still writing.
        let is_ours = started.is_some() && self.store.club_rooms().await?.iter().all(|saved| saved.game_id != game_id);
        self.sit_in_own_room(mode, if is_ours { room.continuing(game_id) } else { room }).await
    }

    /// The same local game from the start, or over Wi-Fi an offer of a rematch.
    pub async fn play_again(&self) -> Result<(), Problem> {
        let again = self.state().again.clone();
        match again {
            Some((mode, game)) => self.open_new(mode, game).await?,
            None => self.order(Order::PlayAgain),
        }
        Ok(())
    }

    /// Leaves the game on screen. If it is unfinished, it can be continued.
    pub async fn leave_table(&self) {
        self.vacate(false).await;
        self.events.emit(Event::Table(None));
    }

    /// Before the program ends. An unfinished Wi-Fi game comes back by itself at the next launch.
    pub async fn shut_down(&self) {
        self.desk.close_all();
        self.vacate(true).await;
    }

    pub fn act(&self, act: Act) {
        self.order(Order::Act(act));
    }

    pub fn hint(&self) {
        self.order(Order::Hint);
    }

    /// Makes the computer play the best that it has found so far.
    pub fn move_now(&self) {
        self.order(Order::MoveNow);
    }

    pub fn reconnect(&self) {
        self.order(Order::Reconnect);
    }

    /// Starts or stops looking for rooms nearby.
    pub fn browse(&self, on: bool) {
        self.state().wants_rooms = on;
        self.restart_browser();
    }

    /// In the background clocks and the computer stop, and nothing listens, advertises or browses.
    pub fn set_foreground(&self, visible: bool) {
        if std::mem::replace(&mut self.state().in_background, !visible) == visible {
            self.state().rest = (!visible).then(|| self.precedence.claim());
            self.order(Order::Foreground(visible));
            self.restart_browser();
        }
    }

    async fn preferences(&self) -> Preferences {
        self.store.setting(PREFERENCES).await.unwrap_or_default()
    }

    async fn recover(&self) -> Result<(), Problem> {
        let interrupted = self.store.interrupted_room().await?;
        for saved in self.store.rooms_left_open().await? {
            if interrupted.as_ref().is_none_or(|interrupted| interrupted.key != saved.key) {
                self.store.close_room(saved.key).await?;
            }
        }
        match interrupted {
            Some(saved) => self.reopen(&saved).await,
            None => Ok(()),
        }
    }

    async fn reopen(&self, saved: &SavedRoom) -> Result<(), Problem> {
        match saved.keeper {
            Keeper::Window(Mode::Guest) => self.sit_as_guest(saved.state()?, None).await,
            Keeper::Window(mode) => self.sit_in_own_room(mode, saved.state()?).await?,
            Keeper::Club => return Err(Problem::NoSuchGame),
        }
        Ok(())
    }

    async fn open_new(&self, mode: Mode, request: NewGame) -> Result<(), Problem> {
        let room = self.furnish(mode, Game::new(request.settings.clone())?, &request).await?;
        self.sit_in_own_room(mode, room).await?;
        // The room does not remember that "either" colour was asked for.
        self.state().again.iter_mut().for_each(|again| again.1.color = request.color);
        Ok(())
    }

    async fn furnish(&self, mode: Mode, game: Game, request: &NewGame) -> Result<Room, Problem> {
        if request.clock.is_some_and(|clock| !clock.is_valid()) {
            return Err(Problem::BadClock);
        }
        if mode == Mode::Computer && Level::new(request.computer.level).is_none() {
            return Err(Problem::BadLevel);
        }
        let owner = if mode == Mode::Screen { Name::default() } else { self.preferences().await.nickname };
        let color = request.color.unwrap_or_else(|| Color::BOTH[usize::from(rand::random::<bool>())]);
        let plan = Plan {
            code: RoomCode::random(&mut rand::rng()),
            seat: (mode != Mode::Screen).then(|| game.seat_of(color)),
            game,
            clock: request.clock,
            locked: mode == Mode::Host && request.locked,
            owner,
            computer: (mode == Mode::Computer).then_some(request.computer),
        };
        Ok(Room::new(plan, &mut rand::rng()))
    }

    async fn sit_in_own_room(&self, mode: Mode, room: Room) -> Result<(), Problem> {
        let mut table = self.table.lock().await;
        self.stand_up(&mut table, false).await;
        let listener = match mode {
            Mode::Host => Some(
                own_room::listen(&self.store, self.pages)
                    .await
                    .inspect_err(|_| self.events.emit(Event::Table(None)))?,
            ),
            _ => None,
        };
        let again = (mode != Mode::Host).then(|| (mode, NewGame::like(&room)));
        let own_room = OwnRoom::open(mode, room, listener, self.presenter(mode), self.pages);
        *table = Some(tokio::spawn(own_room.run(self.take_orders(again))));
        Ok(())
    }

    async fn sit_as_guest(&self, ticket: Ticket, link: Option<GuestEnd>) {
        let mut table = self.table.lock().await;
        self.stand_up(&mut table, false).await;
        *table = Some(tokio::spawn(Guest::new(ticket, link, self.presenter(Mode::Guest)).run(self.take_orders(None))));
    }

    async fn vacate(&self, comes_back: bool) {
        self.stand_up(&mut *self.table.lock().await, comes_back).await;
    }

    async fn stand_up(&self, table: &mut Option<JoinHandle<()>>, comes_back: bool) {
        self.order(Order::Leave { comes_back });
        if let Some(task) = table.take() {
            _ = task.await;
        }
        self.state().again = None;
    }

    fn take_orders(&self, again: Option<(Mode, NewGame)>) -> mpsc::UnboundedReceiver<Order> {
        let (orders, inbox) = mpsc::unbounded_channel();
        let mut state = self.state();
        (state.orders, state.again) = (Some(orders), again);
        inbox
    }

    fn presenter(&self, mode: Mode) -> Presenter {
        Presenter::new(mode, self.events.clone(), self.store.clone(), Brain::for_this_device(self.precedence.clone()))
    }

    fn order(&self, order: Order) {
        _ = self.state().orders.as_ref().map(|orders| orders.send(order));
    }

    fn restart_browser(&self) {
        let mut state = self.state();
        state.browser = JoinSet::new();
        self.nearby.send_replace(Vec::new());
        if state.wants_rooms && !state.in_background {
            state.browser.spawn_on(super::nearby::report(self.events.clone(), self.nearby.clone()), &self.runtime);
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
