//! Turns what a host says into the window's events, adding what only this device knows: threats, hints and advice.

use std::collections::VecDeque;
use std::future::pending;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;
use tokio::task::JoinSet;
use wuzi_engine::Level;
use wuzi_library::Library;
use wuzi_room::guest::Guest;
use wuzi_room::limits::CHAT_LINES_KEPT;
use wuzi_room::protocol::{RoomAct, State};
use wuzi_room::wire::{Act, ChatLine, Invitation, May, View};
use wuzi_rules::{Action, Game, Seat, Step};
use wuzi_store::Store;

use crate::async_engine::AsyncEngine;
use crate::events::{Connection, Event, Events, Mode, Table};
use crate::requests::NewGame;
use crate::take_back;
use crate::training::{Trainee, Training};

const HINT_TIME: Duration = Duration::from_millis(700);
/// This many wins or losses in a row, at one level, earn a suggestion.
const STREAK: u8 = 3;

/// What the window asks of the table at which it sits.
pub(crate) enum TableCommand {
    Act(RoomAct),
    /// The sender is dropped once the hint has been told, or none will come.
    Hint(oneshot::Sender<()>),
    /// Asks for the game from before a loss to the computer.
    BeforeLoss(oneshot::Sender<Option<(Game, NewGame, Training)>>),
    MoveNow,
    Reconnect,
    Foreground(bool),
    /// Closes the port of a host that is in the background, until it is back.
    StopListening,
    /// Says everything again, to a page that has just loaded.
    Repeat,
    /// With `comes_back`, an unfinished Wi-Fi game reopens at the next launch.
    Leave {
        comes_back: bool,
    },
}

pub(crate) struct Presenter {
    mode: Mode,
    pub(crate) events: Events,
    pub(crate) store: Store,
    pub(crate) engine: AsyncEngine,
    pub(crate) trainee: Option<Trainee>,
    latest: Option<(State, Game, Instant)>,
    connection: Connection,
    pending: Vec<Act>,
    invitations: Vec<Invitation>,
    suggested_level: Option<u8>,
    chat: VecDeque<ChatLine>,
    hint: JoinSet<()>,
}

impl Presenter {
    pub(crate) fn new(mode: Mode, events: Events, store: Store, engine: AsyncEngine) -> Presenter {
        Presenter {
            mode,
            events,
            store,
            engine,
            trainee: None,
            latest: None,
            connection: Connection::Online,
            pending: Vec::new(),
            invitations: Vec::new(),
            suggested_level: None,
            chat: VecDeque::new(),
            hint: JoinSet::new(),
        }
    }

    pub(crate) fn latest(&self) -> Option<(&View, &Game)> {
        self.latest.as_ref().map(|(state, game, _)| (&state.view, game))
    }

    pub(crate) async fn show(&mut self, state: State, game: Game, received: Instant) {
        if self.latest().is_none_or(|(shown, _)| shown.turn != state.view.turn) {
            self.drop_hint();
            self.follow_progress(&state.view, &game).await;
            let just_ended = take_back::computer_of(&state.view).is_some()
                && self.mode == Mode::Computer
                && game.outcome().is_some()
                && !self.training().adapts;
            self.suggested_level = if just_ended { self.suggest_level().await } else { None };
        }
        self.latest = Some((state, game, received));
        self.emit();
    }

    pub(crate) fn training(&self) -> Training {
        self.trainee.as_ref().map(Trainee::training).unwrap_or_default()
    }

    async fn follow_progress(&mut self, view: &View, game: &Game) {
        let is_undo = self.latest().is_some_and(|(shown, before)| {
            shown.game_id == view.game_id && game.actions().len() < before.actions().len()
        });
        let Some(trainee) = &mut self.trainee else { return };
        let saved = if is_undo { trainee.note_help(&view.game_id).await } else { trainee.count(view, game).await };
        if let Err(problem) = saved {
            self.events.emit(Event::Problem(problem));
        }
    }

    /// Shows a guest's table, if anything in it has changed.
    pub(crate) async fn show_guest(&mut self, guest: &Guest, connection: Connection) {
        let Some((state, game, received)) = guest.latest() else { return };
        let pending = guest.pending();
        let is_shown = self.latest.as_ref().is_some_and(|(shown, _, at)| at == received && shown == state);
        if !is_shown || connection != self.connection || pending != self.pending {
            self.connection = connection;
            self.pending = pending;
            self.show(state.clone(), game.clone(), *received).await;
        }
    }

    pub(crate) fn set_invitations(&mut self, invitations: Vec<Invitation>) {
        if std::mem::replace(&mut self.invitations, invitations) != self.invitations {
            self.emit();
        }
    }

    /// Shows a line, unless it is one that was shown before a reconnection.
    pub(crate) fn chat(&mut self, line: ChatLine) {
        if line.id == 0 || !self.chat.contains(&line) {
            self.events.emit(Event::Chat(line.clone()));
            self.chat.push_back(line);
            self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES_KEPT));
        }
    }

    pub(crate) fn repeat(&self) {
        self.emit();
        self.chat.iter().for_each(|line| self.events.emit(Event::Chat(line.clone())));
    }

    pub(crate) async fn hint(&mut self, awaited: oneshot::Sender<()>) {
        let Some((view, game)) = self.latest().filter(|(view, _)| self.may_hint(view)) else { return };
        let (turn, game_id, events) = (view.turn, view.game_id.clone(), self.events.clone());
        let search = self.engine.clone().act(game.clone(), Level::MAX, HINT_TIME, pending::<()>());
        if let Some(trainee) = &mut self.trainee {
            trainee.note_help(&game_id).await.unwrap_or_else(|problem| events.emit(Event::Problem(problem)));
            self.emit();
        }
        self.drop_hint();
        self.hint.spawn(async move {
            let _awaited = awaited;
            match search.await {
                Ok(Some(Action::Place(point) | Action::Propose(point) | Action::Keep(point))) => {
                    events.emit(Event::Hint { turn, point });
                }
                Ok(_) => {}
                Err(task) => events.emit(Event::Problem(task.into())),
            }
        });
    }

    pub(crate) fn drop_hint(&mut self) {
        self.hint = JoinSet::new();
    }

    fn may_hint(&self, view: &View) -> bool {
        matches!(self.mode, Mode::Screen | Mode::Computer)
            && view.may.act
            && !matches!(view.game.step, Some(Step::Choose { .. }))
    }

    fn emit(&self) {
        let Some((state, game, received)) = &self.latest else { return };
        let mut view = state.view.clone();
        // A host charges nothing for a gap. An act made in one is kept, and sent when it is over.
        if self.connection != Connection::Online {
            view.ticking = None;
        }
        if matches!(self.connection, Connection::Closed { .. } | Connection::Failed { .. }) {
            view.may = May::default();
        }
        let players = [&mut view.players.black, &mut view.players.white];
        if let Some(player) = view.ticking.and_then(|color| players.into_iter().nth(color.index())?.as_mut()) {
            let elapsed = received.elapsed().as_millis().try_into().unwrap_or(u32::MAX);
            player.ms_left = player.ms_left.map(|left| left.saturating_sub(elapsed));
        }
        let is_to_play = view.may.act && view.game.step == Some(Step::Play);
        self.events.emit(Event::Table(Some(Box::new(Table {
            mode: self.mode,
            connection: self.connection.clone(),
            invitations: self.invitations.clone(),
            threats: if is_to_play { game.position().threats(!game.position().to_move) } else { Vec::new() },
            may_hint: self.may_hint(&view),
            may_take_back: self.mode == Mode::Computer && take_back::losing_seat(&view, game).is_some(),
            opener: game.color_of(Seat::First),
            suggested_level: self.suggested_level,
            training: self.trainee.as_ref().map(|trainee| trainee.view(&view)),
            pending: self.pending.clone(),
            view: State { view, ..state.clone() },
        }))));
    }

    async fn suggest_level(&mut self) -> Option<u8> {
        let scores = Library::new(self.store.clone()).latest_scores(STREAK).await.ok()?;
        let &(level, points) = scores.first()?;
        let next = match points {
            _ if scores != [(level, points); STREAK as usize] => None,
            2 => level.checked_add(1),
            0 => level.checked_sub(1),
            _ => None,
        };
        Level::with_gentle(next?).map(Level::get)
    }
}
