//! Turns what a host says into the window's events, adding what only this device knows: threats, hints and advice.

use std::collections::VecDeque;
use std::future::pending;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::task::JoinSet;
use wuzi_engine::Level;
use wuzi_room::limits::CHAT_LINES_KEPT;
use wuzi_room::wire::{Act, ChatLine, Invitation, May, View};
use wuzi_rules::{Action, Game, Step};

use super::{Connection, Event, Mode, Table};
use crate::computer::Brain;
use crate::{Report, Store};

const HINT_TIME: Duration = Duration::from_millis(700);
/// This many wins or losses in a row, at one level, earn a suggestion.
const STREAK: u8 = 3;

type Listener = Box<dyn Fn(Event) + Send>;

/// The ordered channel to the window. Problems that come before it listens are kept for it.
#[derive(Clone, Default)]
pub(crate) struct Events(Arc<Mutex<(Option<Listener>, Vec<Event>)>>);

impl Events {
    pub(super) fn listen(&self, listener: Listener) {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        state.1.drain(..).for_each(&listener);
        state.0 = Some(listener);
    }

    pub(crate) fn emit(&self, event: Event) {
        match &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            (Some(listener), _) => listener(event),
            (None, waiting) if matches!(event, Event::Problem(_)) => waiting.push(event),
            (None, _) => {}
        }
    }

    pub(super) fn report(&self) -> Report {
        let events = self.clone();
        Arc::new(move |problem| events.emit(Event::Problem(problem)))
    }
}

/// What the window asks of the table at which it sits.
pub(super) enum Order {
    Act(Act),
    Hint,
    MoveNow,
    PlayAgain,
    Reconnect,
    Foreground(bool),
    /// Says everything again, to a page that has just loaded.
    Repeat,
    /// With `comes_back`, an unfinished Wi-Fi game reopens at the next launch.
    Leave {
        comes_back: bool,
    },
}

pub(super) struct Presenter {
    mode: Mode,
    pub(super) events: Events,
    pub(super) store: Store,
    pub(super) brain: Brain,
    latest: Option<(View, Game, Instant)>,
    connection: Connection,
    invitations: Vec<Invitation>,
    suggested_level: Option<u8>,
    chat: VecDeque<ChatLine>,
    hint: JoinSet<()>,
}

impl Presenter {
    pub(super) fn new(mode: Mode, events: Events, store: Store, brain: Brain) -> Presenter {
        Presenter {
            mode,
            events,
            store,
            brain,
            latest: None,
            connection: Connection::Online,
            invitations: Vec::new(),
            suggested_level: None,
            chat: VecDeque::new(),
            hint: JoinSet::new(),
        }
    }

    pub(super) fn latest(&self) -> Option<(&View, &Game)> {
        self.latest.as_ref().map(|(view, game, _)| (view, game))
    }

    pub(super) async fn show(&mut self, view: View, game: Game, connection: Connection) {
        if self.latest().is_none_or(|(shown, _)| shown.turn != view.turn) {
            self.drop_hint();
            let just_ended = self.mode == Mode::Computer && game.outcome().is_some();
            self.suggested_level = if just_ended { self.suggest_level().await } else { None };
        }
        (self.latest, self.connection) = (Some((view, game, Instant::now())), connection);
        self.emit();
    }

    pub(super) fn set_connection(&mut self, connection: Connection) {
        if std::mem::replace(&mut self.connection, connection) != self.connection {
            self.emit();
        }
    }

    pub(super) fn set_invitations(&mut self, invitations: Vec<Invitation>) {
        if std::mem::replace(&mut self.invitations, invitations) != self.invitations {
            self.emit();
        }
    }

    pub(super) fn last_chat_id(&self) -> u32 {
        self.chat.back().map_or(0, |line| line.id)
    }

    /// Shows a line, unless it is one that was shown before a reconnection.
    pub(super) fn chat(&mut self, line: ChatLine) {
        if line.id == 0 || !self.chat.contains(&line) {
            self.events.emit(Event::Chat(line.clone()));
            self.chat.push_back(line);
            self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES_KEPT));
        }
    }

    pub(super) fn repeat(&self) {
        self.emit();
        self.chat.iter().for_each(|line| self.events.emit(Event::Chat(line.clone())));
    }

    pub(super) fn hint(&mut self) {
        let Some((view, game)) = self.latest().filter(|(view, _)| self.may_hint(view)) else { return };
        let (turn, events) = (view.turn, self.events.clone());
        let search = self.brain.clone().act(game.clone(), Level::MAX, HINT_TIME, pending::<()>());
        self.drop_hint();
        self.hint.spawn(async move {
            if let Some(Action::Place(point) | Action::Propose(point) | Action::Keep(point)) = search.await {
                events.emit(Event::Hint { turn, point });
            }
        });
    }

    pub(super) fn drop_hint(&mut self) {
        self.hint = JoinSet::new();
    }

    fn may_hint(&self, view: &View) -> bool {
        matches!(self.mode, Mode::Screen | Mode::Computer)
            && view.may.act
            && !matches!(view.game.step, Some(Step::Choose { .. }))
    }

    fn emit(&self) {
        let Some((view, game, received)) = &self.latest else { return };
        let mut view = view.clone();
        if self.connection != Connection::Online {
            (view.may, view.ticking) = (May::default(), None);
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
            suggested_level: self.suggested_level,
            view,
        }))));
    }

    async fn suggest_level(&mut self) -> Option<u8> {
        let scores = self.store.latest_scores(STREAK).await.ok()?;
        let &(level, points) = scores.first()?;
        let next = match points {
            _ if scores != [(level, points); STREAK as usize] => None,
            2 => level.checked_add(1),
            0 => level.checked_sub(1),
            _ => None,
        };
        Level::new(next?).map(Level::get)
    }
}
