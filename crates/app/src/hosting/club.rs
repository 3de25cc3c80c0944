//! A host with no window, whose visitors make the rooms.

use std::fs::File;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use tokio::sync::Semaphore;
use wuzi_engine::{Config, Level};
use wuzi_lan::{Page, USUAL_PORT};
use wuzi_room::limits::GUEST_THINKING_TIME;
use wuzi_room::wire::{CreateRoom, Invitation, Rejection};
use wuzi_room::{Computer, Plan, Room, RoomCode};
use wuzi_rules::{Color, Game, Settings};

use super::{Host, Lobby, listen};
use crate::computer::{self, Brain, Hurry};
use crate::runner::RoomHandle;
use crate::store::Keeper;
use crate::{Problem, Report, Store};

const PORT_SETTING: &str = "club_port";
const LOCK_FILE: &str = "club.lock";
/// Small, since every room against the computer has an engine of its own.
const HASH_MEGABYTES: usize = 2;

pub struct ClubOptions {
    pub data_folder: PathBuf,
    /// `None` for every address.
    pub bind: Option<IpAddr>,
    /// `None` for the usual port, and 0 for any. Either way, returning rooms get their old port if it is free.
    pub port: Option<u16>,
    pub advertise: bool,
    pub pages: &'static [Page],
}

pub struct Club {
    host: Host,
    _lock: Option<File>,
}

/// What it takes to make and run a club's rooms.
#[derive(Clone)]
pub(super) struct Workshop {
    store: Store,
    report: Report,
    /// All its computers share these turns at the processor.
    thinkers: Arc<Semaphore>,
}

impl Club {
    /// Brings back the rooms of the last run, then listens.
    pub async fn start(options: ClubOptions, report: Report) -> Result<Club, Problem> {
        let (store, problem) = Store::open_or_forgetful(&options.data_folder)?;
        problem.into_iter().for_each(&*report);
        // A second club on the same folder must not run the first one's rooms as well.
        let lock = File::create(options.data_folder.join(LOCK_FILE)).ok();
        let is_alone = !matches!(lock.as_ref().map(File::try_lock), Some(Err(std::fs::TryLockError::WouldBlock)));
        let saved = if is_alone { store.club_rooms().await? } else { Vec::new() };

        let last_port = store.setting(PORT_SETTING).await.filter(|_| !saved.is_empty());
        let ports: Vec<u16> = match options.port {
            None => last_port.into_iter().chain([USUAL_PORT, 0]).collect(),
            Some(0) => last_port.into_iter().chain([0]).collect(),
            Some(port) => vec![port],
        };
        let listener = listen(options.bind, &ports, options.pages)?;
        if is_alone && let Err(problem) = store.set(PORT_SETTING, listener.address().port()).await {
            report(problem);
        }

        // One core is left for the network.
        let thinkers = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let lobby =
            Lobby::new(Some(Workshop { store, report: report.clone(), thinkers: Arc::new(Semaphore::new(thinkers)) }));
        for room in saved {
            room.state().map_or_else(&*report, |room| lobby.reopen(room));
        }
        Ok(Club { host: Host::start(listener, lobby, options.advertise, report), _lock: lock })
    }

    pub fn port(&self) -> u16 {
        self.host.port()
    }

    /// A link to the list of rooms for each of this machine's addresses, the likeliest first. Never empty.
    pub fn invitations(&self) -> Vec<Invitation> {
        let mut addresses = self.host.addresses();
        if addresses.is_empty() {
            addresses.push(SocketAddr::from((Ipv4Addr::LOCALHOST, self.port())));
        }
        addresses.iter().map(|address| wuzi_lan::invitation(&address.to_string(), None)).collect()
    }

    /// Takes the rooms off the network. They come back with the next start.
    pub async fn stop(self) {
        self.host.stop().await;
    }
}

impl Workshop {
    pub(super) fn design(code: RoomCode, request: CreateRoom) -> Result<Room, Rejection> {
        let settings = Settings {
            size: request.size.unwrap_or_default(),
            rule: request.rule.unwrap_or_default(),
            opening: request.opening.unwrap_or_default(),
            setup: None,
        };
        let game = Game::new(settings).map_err(|_| Rejection::BadMessage)?;
        if request.clock.is_some_and(|clock| !clock.is_valid())
            || request.computer.is_some_and(|level| Level::new(level).is_none())
        {
            return Err(Rejection::BadMessage);
        }
        let think_ms = GUEST_THINKING_TIME.as_millis().try_into().unwrap_or(u32::MAX);
        let plan = Plan {
            code,
            seat: Some(game.seat_of(request.color.unwrap_or(Color::Black))),
            game,
            clock: request.clock,
            locked: request.locked.unwrap_or(false),
            owner: request.player_name,
            computer: request.computer.map(|level| Computer { level, think_ms }),
        };
        Ok(Room::new(plan, &mut rand::rng()))
    }

    pub(super) fn run(&self, room: Room) -> RoomHandle {
        let computer = room.computer();
        let handle = RoomHandle::spawn(room, Keeper::Club, self.store.clone(), self.report.clone());
        if let Some((_, token)) = computer {
            let config = Config { threads: 1, hash_megabytes: HASH_MEGABYTES, ..Config::for_this_device() };
            let ((link, _), brain) = (handle.connect(Some(token)), Brain::new(config, self.thinkers.clone()));
            tokio::spawn(computer::play(link, brain, Hurry::default()));
        }
        handle
    }
}
