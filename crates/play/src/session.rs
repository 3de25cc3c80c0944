//! The window's place at one table at a time: a room of its own, or a seat at another host's.
//! Each command returns soon, and what comes of it arrives as events.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::{JoinHandle, JoinSet};
use wuzi_engine::Level;
use wuzi_gomocup::Engines;
use wuzi_lan::{GuestLink, NearbyRoom, Page};
use wuzi_library::{Entry, Library, Side};
use wuzi_problem::{Problem, Report, Task, panic_guard};
use wuzi_profiles::Profiles;
use wuzi_room::guest::SavedSeat;
use wuzi_room::limits::DESERTED_GAME_LIFE;
use wuzi_room::protocol::RoomAct;
use wuzi_room::{Computer, Name, Plan, Room, RoomCode};
use wuzi_rules::{Color, Game};
use wuzi_store::{SavedRoom, Store};

use crate::added_engine::AddedEngine;
use crate::async_engine::AsyncEngine;
use crate::computer::FULL_THINK_MS;
use crate::cpu_claims::{Claim, CpuClaims};
use crate::events::{Event, Events, Mode, Unfinished};
use crate::guest_table::GuestTable;
use crate::own_room::{self, OwnRoom};
use crate::presenter::{Presenter, TableCommand};
use crate::requests::{Join, NewGame};
use crate::training::{Trainee, Training, rated_color};
use crate::{joining, missed_endings, nearby};

pub struct Session {
    runtime: Handle,
    store: Store,
    events: Events,
    cpu_claims: CpuClaims,
    pages: &'static [Page],
    /// Held while the table changes, so that two quick taps can't open two.
    table: tokio::sync::Mutex<Option<JoinHandle<()>>>,
    state: Mutex<State>,
    nearby: watch::Sender<Vec<NearbyRoom>>,
}

#[derive(Default)]
struct State {
    commands: Option<mpsc::UnboundedSender<TableCommand>>,
    has_started: bool,
    wants_rooms: bool,
    in_background: bool,
    background_claim: Option<Claim>,
    browser: JoinSet<()>,
}

impl Session {
    /// `pages` is the guest page.
    pub fn new(runtime: Handle, store: Store, pages: &'static [Page]) -> Session {
        let (events, cpu_claims, table, state, nearby) = Default::default();
        Session { runtime, store, events, cpu_claims, pages, table, state, nearby }
    }

    /// Tells the window of a problem, as soon as it listens.
    pub fn report(&self) -> Report {
        self.events.report()
    }

    /// Whether the processor is wanted for play, or the app is in a phone's background.
    pub fn is_busy(&self) -> watch::Receiver<bool> {
        self.cpu_claims.is_claimed()
    }

    /// Called on each load of the page. The first time, it brings back a Wi-Fi room that was left open.
    pub async fn start(&self, listener: impl Fn(Event) + Send + 'static) {
        self.events.listen(Box::new(listener));
        let has_started = std::mem::replace(&mut self.state().has_started, true);
        if has_started {
            self.send(TableCommand::Repeat);
        } else if let Err(problem) = self.recover().await {
            self.events.emit(Event::Problem(problem));
        }
    }

    pub async fn latest_unfinished(&self) -> Option<Unfinished> {
        let saved = self.store.unfinished_room(None).await.ok()??;
        let mode = Mode::of(saved.kind)?;
        if mode == Mode::Computer && Trainee::is_anothers(&self.store, &saved.key).await {
            return None;
        }
        let view = match mode {
            Mode::Guest => saved.state::<SavedSeat>().ok()?.view,
            _ => saved.state::<Room>().ok()?.owner_view(Instant::now()),
        };
        Some(Unfinished { mode, view })
    }

    /// Starts a game on one screen, or against the computer.
    pub async fn new_game(&self, request: NewGame, against_computer: bool, name: Name) -> Result<(), Problem> {
        if against_computer {
            Level::new(request.computer.level).ok_or(Problem::BadLevel)?;
            return self.play_computer(request, Training::default(), name).await;
        }
        let mut room = make_room(Mode::Screen, Game::new(request.settings.clone())?, &request, name)?;
        room.keep_seats();
        self.sit_in_own_room(Mode::Screen, room).await
    }

    /// Starts a game that is part of the current person's progress. It may be against level 0.
    pub async fn play_computer(&self, mut request: NewGame, training: Training, name: Name) -> Result<(), Problem> {
        // A player who asked for either colour gets each in turn, unless a handicap is tied to one.
        let keeps_color = request.color.is_some() || training.handicap > 0;
        let color = *request.color.get_or_insert_with(random_color);
        if training.adapts {
            let profiles = Profiles::new(self.store.clone());
            // If progress can't be read, the level that was last chosen will do. The store logs why.
            if let Ok(progress) = async { profiles.progress(profiles.current().await?).await }.await {
                request.computer.level = progress.fitting_level(rated_color(&request.settings, color));
            }
        }
        // A short time that was chosen for the top level must not weaken a level whose strength is known.
        if training.adapts || request.computer.level < Level::MAX.get() {
            request.computer.think_ms = request.computer.think_ms.max(FULL_THINK_MS);
        }
        let game = Game::new(training.with_handicap(request.settings.clone(), color))?;
        let mut room = make_room(Mode::Computer, game, &request, name)?;
        if keeps_color {
            room.keep_seats();
        }
        Trainee::enrol(&self.store, room.key(), training, None).await;
        self.sit_in_own_room(Mode::Computer, room).await
    }

    /// Starts a game against an engine that the user has added.
    pub async fn play_engine(&self, mut request: NewGame, engine: &str, name: Name) -> Result<(), Problem> {
        Engines::new(self.store.clone()).find(engine).await?;
        request.computer.level = Level::MAX.get();
        let mut room = make_room(Mode::Computer, Game::new(request.settings.clone())?, &request, name)?;
        room.name_computer(Name::new(engine));
        if request.color.is_some() {
            room.keep_seats();
        }
        self.sit_in_own_room(Mode::Computer, room).await
    }

    pub async fn host_room(&self, request: NewGame, name: Name) -> Result<(), Problem> {
        let room = make_room(Mode::Host, Game::new(request.settings.clone())?, &request, name)?;
        self.sit_in_own_room(Mode::Host, room).await
    }

    /// Returns once the host has given a seat, or a place to watch.
    pub async fn join_room(&self, request: Join, name: Name) -> Result<(), Problem> {
        let nearby = self.nearby.borrow().clone();
        let (link, seat) = joining::join(request, name, nearby, &self.store).await?;
        self.sit_as_guest(seat.clone(), Some(link)).await;
        tokio::spawn(missed_endings::collect(seat, self.store.clone()));
        Ok(())
    }

    /// Goes on with an unfinished game in the room that it had, or else in a new one on this device.
    pub async fn resume_game(&self, game_id: String, name: Name) -> Result<(), Problem> {
        // The game may be the one on screen, whose room is saved for the last time as it closes.
        self.leave(false).await;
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
        let mut room = make_room(mode, game, &request, name)?;
        room.keep_seats();
        // Playing on makes a new game from an imported record, and from one that a club's room is still writing.
        let is_ours = started.is_some() && self.store.club_rooms().await?.iter().all(|saved| saved.game_id != game_id);
        self.sit_in_own_room(mode, if is_ours { room.continuing(game_id) } else { room }).await
    }

    /// Starts a new game from a few moves before the loss on screen. With no such loss, it does nothing.
    pub async fn take_back_loss(&self, name: Name) -> Result<(), Problem> {
        let (ask, answer) = oneshot::channel();
        self.send(TableCommand::BeforeLoss(ask));
        let Ok(Some((game, request, training))) = answer.await else { return Ok(()) };
        let mut room = make_room(Mode::Computer, game, &request, name)?;
        room.keep_seats();
        Trainee::enrol(&self.store, room.key(), training, Some(room.owner_view(Instant::now()).game_id)).await;
        self.sit_in_own_room(Mode::Computer, room).await
    }

    /// Leaves the game on screen. If it is unfinished, it can be continued.
    pub async fn leave_table(&self) {
        self.leave(false).await;
        self.events.emit(Event::Table(None));
    }

    /// Before the program ends. An unfinished Wi-Fi game comes back by itself at the next launch.
    pub async fn shut_down(&self) {
        self.leave(true).await;
    }

    pub fn act(&self, act: impl Into<RoomAct>) {
        self.send(TableCommand::Act(act.into()));
    }

    /// The hint comes as an event. What is returned closes after that, or as soon as none will come.
    pub fn hint(&self) -> oneshot::Receiver<()> {
        let (awaited, end) = oneshot::channel();
        self.send(TableCommand::Hint(awaited));
        end
    }

    /// Makes the computer play the best that it has found so far.
    pub fn move_now(&self) {
        self.send(TableCommand::MoveNow);
    }

    pub fn reconnect(&self) {
        self.send(TableCommand::Reconnect);
    }

    /// Starts or stops looking for rooms nearby.
    pub fn browse(&self, on: bool) {
        self.state().wants_rooms = on;
        self.restart_browser();
    }

    /// In the background clocks and the computer stop, and nothing browses. A hosted room stays open.
    pub fn set_foreground(&self, visible: bool) {
        if std::mem::replace(&mut self.state().in_background, !visible) == visible {
            // A long analysis goes on in a desktop's minimised window.
            let is_phone = cfg!(any(target_os = "android", target_os = "ios"));
            self.state().background_claim = (!visible && is_phone).then(|| self.cpu_claims.claim());
            self.send(TableCommand::Foreground(visible));
            self.restart_browser();
        }
    }

    /// Closes a hosted room's port until the app is back on screen. It does nothing in the foreground.
    pub fn stop_listening(&self) {
        self.send(TableCommand::StopListening);
    }

    async fn recover(&self) -> Result<(), Problem> {
        let interrupted = self.store.interrupted_room(DESERTED_GAME_LIFE).await?;
        for saved in self.store.rooms_left_open().await? {
            if interrupted.as_ref().is_none_or(|interrupted| interrupted.key != saved.key) {
                self.store.close_room(saved.key).await;
            }
        }
        match interrupted {
            Some(saved) => self.reopen(&saved).await,
            None => Ok(()),
        }
    }

    async fn reopen(&self, saved: &SavedRoom) -> Result<(), Problem> {
        let mode = Mode::of(saved.kind).ok_or(Problem::NoSuchGame)?;
        if mode == Mode::Guest {
            self.sit_as_guest(saved.state()?, None).await;
            return Ok(());
        }
        let mut room: Room = saved.state()?;
        if mode != Mode::Host {
            room.keep_seats();
        }
        self.sit_in_own_room(mode, room).await
    }

    async fn sit_in_own_room(&self, mode: Mode, room: Room) -> Result<(), Problem> {
        let mut table = self.table.lock().await;
        self.end_table(&mut table, false).await;
        let listener = match mode {
            Mode::Host => Some(
                own_room::listen(&self.store, self.pages)
                    .await
                    .inspect_err(|_| self.events.emit(Event::Table(None)))?,
            ),
            _ => None,
        };
        let mut presenter = self.presenter(mode);
        if mode == Mode::Computer {
            presenter.trainee = Trainee::of(&self.store, room.key()).await;
        }
        let own_room = OwnRoom::open(mode, room, listener, presenter, self.pages);
        *table = Some(self.spawn_table(Task::Room, |commands| own_room.run(commands)));
        Ok(())
    }

    async fn sit_as_guest(&self, seat: SavedSeat, link: Option<GuestLink>) {
        let mut table = self.table.lock().await;
        self.end_table(&mut table, false).await;
        let guest = GuestTable::open(seat, link, self.presenter(Mode::Guest)).await;
        *table = Some(self.spawn_table(Task::Network, |commands| guest.run(commands)));
    }

    async fn leave(&self, comes_back: bool) {
        self.end_table(&mut *self.table.lock().await, comes_back).await;
    }

    async fn end_table(&self, table: &mut Option<JoinHandle<()>>, comes_back: bool) {
        self.send(TableCommand::Leave { comes_back });
        if let Some(task) = table.take() {
            _ = task.await;
        }
    }

    /// If the table's task dies, the window is told why and goes back to Home.
    fn spawn_table<Run: Future<Output = ()> + Send + 'static>(
        &self,
        task: Task,
        run: impl FnOnce(mpsc::UnboundedReceiver<TableCommand>) -> Run,
    ) -> JoinHandle<()> {
        let (commands, inbox) = mpsc::unbounded_channel();
        self.state().commands = Some(commands);
        let (events, table) = (self.events.clone(), run(inbox));
        tokio::spawn(async move {
            if let Err(task) = panic_guard(task, table).await {
                events.emit(Event::Problem(task.into()));
                events.emit(Event::Table(None));
            }
        })
    }

    fn presenter(&self, mode: Mode) -> Presenter {
        Presenter::new(
            mode,
            self.events.clone(),
            self.store.clone(),
            AsyncEngine::for_this_device(self.cpu_claims.clone())
                .with_added(AddedEngine::new(Engines::new(self.store.clone()))),
        )
    }

    fn send(&self, command: TableCommand) {
        _ = self.state().commands.as_ref().map(|commands| commands.send(command));
    }

    fn restart_browser(&self) {
        let mut state = self.state();
        state.browser = JoinSet::new();
        self.nearby.send_replace(Vec::new());
        if state.wants_rooms && !state.in_background {
            let (report, browse) = (self.events.report(), nearby::report(self.events.clone(), self.nearby.clone()));
            let guarded =
                async move { panic_guard(Task::Network, browse).await.unwrap_or_else(|task| report(task.into())) };
            state.browser.spawn_on(guarded, &self.runtime);
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn random_color() -> Color {
    Color::BOTH[usize::from(rand::random::<bool>())]
}

fn make_room(mode: Mode, game: Game, request: &NewGame, name: Name) -> Result<Room, Problem> {
    if request.clock.is_some_and(|clock| !clock.is_valid()) {
        return Err(Problem::BadClock);
    }
    if mode == Mode::Computer && Level::with_gentle(request.computer.level).is_none() {
        return Err(Problem::BadLevel);
    }
    let owner = if mode == Mode::Screen { Name::default() } else { name };
    let color = request.color.unwrap_or_else(random_color);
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
