//! What the window is told. Live state comes down one ordered channel, never in a command's reply.

use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_problem::{Problem, Report};
use wuzi_room::protocol::{RoomAct, State};
use wuzi_room::wire::{Act, ChatLine, Closing, Invitation, Rejection, RoomSummary, View};
use wuzi_rules::{Color, Point, Threat};
use wuzi_store::RoomKind;

use crate::training::TrainingView;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", content = "data", rename_all = "snake_case")]
pub enum Event {
    /// The game on screen, whole; `None` once it is left.
    Table(Option<Box<Table>>),
    Chat(ChatLine),
    Rejected(Rejection),
    /// A guest's act came too late, or could not be sent.
    Undelivered(RoomAct),
    /// Holds only while the table's turn is this one.
    Hint {
        turn: u32,
        point: Point,
    },
    Nearby(Nearby),
    /// Something failed in the background, and play goes on.
    Problem(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Screen,
    Computer,
    Host,
    Guest,
}

impl Mode {
    pub(crate) fn room_kind(self) -> RoomKind {
        match self {
            Mode::Screen => RoomKind::Screen,
            Mode::Computer => RoomKind::Computer,
            Mode::Host => RoomKind::Host,
            Mode::Guest => RoomKind::Guest,
        }
    }

    /// `None` for a club's room.
    pub(crate) fn of(kind: RoomKind) -> Option<Mode> {
        [Mode::Screen, Mode::Computer, Mode::Host, Mode::Guest].into_iter().find(|mode| mode.room_kind() == kind)
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub mode: Mode,
    pub view: State,
    pub connection: Connection,
    /// A guest's acts that the host has not confirmed, oldest first.
    pub pending: Vec<Act>,
    /// For a host, one for each of its addresses, the likeliest first. Empty with no network.
    pub invitations: Vec<Invitation>,
    /// What the opponent threatens, when it is the reader's move.
    pub threats: Vec<Threat>,
    pub may_hint: bool,
    /// The game was lost to the computer, and can be played on from before the loss.
    pub may_take_back: bool,
    /// The colour now held by whoever placed the first stone.
    pub opener: Color,
    /// After a few wins or losses in a row.
    pub suggested_level: Option<u8>,
    /// Set in the current person's game against the computer.
    pub training: Option<TrainingView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Connection {
    Online,
    /// The host has been silent for a few seconds.
    Lagging,
    /// Trying again and again. `problem` is why the last try failed.
    Reconnecting {
        problem: Option<Problem>,
    },
    /// The host sent this app away.
    Closed {
        reason: Closing,
    },
    /// Trying again would not help.
    Failed {
        problem: Problem,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Nearby {
    pub rooms: Vec<RoomSummary>,
    pub problem: Option<Problem>,
}

/// The game that "Continue" brings back, as it was last seen.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Unfinished {
    pub mode: Mode,
    pub view: View,
}

type Listener = Box<dyn Fn(Event) + Send>;

/// The ordered channel to the window. Problems that come before it listens are kept for it.
#[derive(Clone, Default)]
pub(crate) struct Events(Arc<Mutex<(Option<Listener>, Vec<Event>)>>);

impl Events {
    pub(crate) fn listen(&self, listener: Listener) {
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

    pub(crate) fn report(&self) -> Report {
        let events = self.clone();
        Arc::new(move |problem| events.emit(Event::Problem(problem)))
    }
}
