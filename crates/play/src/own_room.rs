//! A room that this device runs. A local game is one that nobody listens for.

use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{MissedTickBehavior, interval};
use wuzi_lan::{GuestLink, Page, USUAL_PORT};
use wuzi_problem::Problem;
use wuzi_room::protocol::{GuestMessage, HostMessage, RoomAct};
use wuzi_room::{Room, RoomCode, Token};
use wuzi_store::Store;

use crate::computer::{self, MoveNow};
use crate::events::{Event, Mode};
use crate::hosting::{self, Host, Listener, Lobby};
use crate::presenter::{Presenter, TableCommand};
use crate::runner::RoomHandle;
use crate::take_back;

const PORT_SETTING: &str = "host_port";
const ADDRESS_CHECK: Duration = Duration::from_secs(3);

pub(crate) struct OwnRoom {
    mode: Mode,
    code: RoomCode,
    token: Option<Token>,
    pub(crate) room: RoomHandle,
    presenter: Presenter,
    pages: &'static [Page],
    move_now: MoveNow,
    /// `None` in the background: to the room the owner is then offline, so clocks and the computer stop.
    link: Option<GuestLink>,
    /// Carries the latest link's acts to the room.
    relay: JoinHandle<()>,
    host: Option<Host>,
}

/// Guests look for a returning host on the port that it had.
pub(crate) async fn listen(store: &Store, pages: &'static [Page]) -> Result<Listener, Problem> {
    let ports: Vec<u16> = store.setting(PORT_SETTING).await.into_iter().chain([USUAL_PORT, 0]).collect();
    let listener = hosting::listen(None, &ports, pages)?;
    // Saving the room fails too if this does, and says so.
    _ = store.set(PORT_SETTING, listener.address().port()).await;
    Ok(listener)
}

impl OwnRoom {
    pub(crate) fn open(
        mode: Mode,
        mut room: Room,
        listener: Option<Listener>,
        presenter: Presenter,
        pages: &'static [Page],
    ) -> OwnRoom {
        room.hold_open();
        let (code, token, computer) = (room.code().clone(), room.owner_token(), room.computer());
        let room = RoomHandle::spawn(room, mode.room_kind(), presenter.store.clone(), presenter.events.report());
        let move_now = MoveNow::default();
        if let Some((_, token)) = computer {
            computer::join(room.clone(), token, presenter.engine.clone(), move_now.clone(), presenter.events.report());
        }
        let (link, relay) = room.connect(token.clone());
        let mut own =
            OwnRoom { mode, code, token, room, presenter, pages, move_now, link: Some(link), relay, host: None };
        listener.into_iter().for_each(|listener| own.host(listener));
        own
    }

    pub(crate) async fn run(mut self, mut commands: mpsc::UnboundedReceiver<TableCommand>) {
        let mut address_check = interval(ADDRESS_CHECK);
        address_check.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let comes_back = loop {
            tokio::select! {
                command = commands.recv() => match command {
                    Some(TableCommand::Leave { comes_back }) => break comes_back,
                    Some(command) => self.obey(command).await,
                    None => return,
                },
                Some(message) = async { self.link.as_mut()?.message().await } => match message {
                    // Only a fault closes a room under its owner. The game is saved, and Home offers it.
                    HostMessage::Closed { .. } => {
                        self.presenter.events.emit(Event::Table(None));
                        break true;
                    }
                    message => self.hear(message).await,
                },
                _ = address_check.tick(), if self.host.is_some() => self.show_invitations(),
            }
        };
        // A last move or a resignation must reach the room before it closes.
        drop(self.link);
        _ = self.relay.await;
        let stays_open = comes_back && self.mode == Mode::Host;
        if !(stays_open && self.room.inspect(Room::is_unfinished).await == Some(true)) {
            self.room.close().await;
        }
        if let Some(host) = self.host {
            host.stop().await;
        }
    }

    async fn hear(&mut self, message: HostMessage) {
        match message {
            HostMessage::State(state) => match state.view.game.replay() {
                Ok(game) => self.presenter.show(*state, game, Instant::now()).await,
                Err(error) => tracing::error!(%error, "a room sent a game that breaks the rules"),
            },
            HostMessage::Chat(line) => self.presenter.chat(line),
            HostMessage::Rejected(refusal) => self.presenter.events.emit(Event::Rejected(refusal.rejection)),
            _ => {}
        }
    }

    async fn obey(&mut self, command: TableCommand) {
        match command {
            TableCommand::Act(act) => self.act(act),
            TableCommand::Hint(awaited) => self.presenter.hint(awaited).await,
            TableCommand::BeforeLoss(answer) => {
                let earlier = self.presenter.latest().and_then(|(view, game)| take_back::before_loss(view, game));
                _ = answer.send(earlier.map(|(game, request)| (game, request, self.presenter.training())));
            }
            TableCommand::MoveNow => self.move_now.at(self.presenter.latest().map(|(view, _)| view.turn)),
            TableCommand::Repeat => self.presenter.repeat(),
            TableCommand::Foreground(true) | TableCommand::Reconnect => self.wake().await,
            TableCommand::Foreground(false) => self.sleep(),
            TableCommand::StopListening => self.stop_listening().await,
            TableCommand::Leave { .. } => {}
        }
    }

    fn act(&self, act: RoomAct) {
        if let Some(link) = &self.link {
            link.send(GuestMessage::Act(act));
        }
    }

    /// The port stays open: the owner has often left only to send someone the link.
    fn sleep(&mut self) {
        self.presenter.drop_hint();
        self.link = None;
    }

    async fn stop_listening(&mut self) {
        let in_background = self.link.is_none();
        if let Some(host) = self.host.take_if(|_| in_background) {
            host.stop().await;
        }
    }

    async fn wake(&mut self) {
        if self.link.is_none() {
            let (link, relay) = self.room.connect(self.token.clone());
            (self.link, self.relay) = (Some(link), relay);
        }
        if self.mode == Mode::Host && self.host.is_none() {
            match listen(&self.presenter.store, self.pages).await {
                Ok(listener) => self.host(listener),
                Err(problem) => self.presenter.events.emit(Event::Problem(problem)),
            }
        }
    }

    fn host(&mut self, listener: Listener) {
        let lobby = Lobby::of(self.code.clone(), self.room.clone(), self.presenter.store.clone());
        self.host = Some(Host::start(listener, lobby, true, self.presenter.events.report()));
        self.show_invitations();
    }

    fn show_invitations(&mut self) {
        let addresses = self.host.iter().flat_map(Host::addresses);
        let invitations = addresses.map(|address| wuzi_lan::invitation(&address.to_string(), Some(&self.code)));
        self.presenter.set_invitations(invitations.collect());
    }
}
