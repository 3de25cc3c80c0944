//! What the window is told. Live state comes down one ordered channel, never in a command's reply.

use serde::Serialize;
use ts_rs::TS;
use wuzi_play::{self as current, Mode};
use wuzi_room::wire::{ChatLine, Closing, Invitation, Rejection, RoomSummary, View};
use wuzi_rules::{Point, Threat};

use super::preferences::Preferences;
use super::problem::Problem;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", content = "data", rename_all = "snake_case")]
pub enum Event {
    /// The game on screen, whole; `None` once it is left.
    Table(Option<Box<Table>>),
    Chat(ChatLine),
    Rejected(Rejection),
    /// Holds only while the table's turn is this one.
    Hint {
        turn: u32,
        point: Point,
    },
    Nearby(Nearby),
    /// Something failed in the background, and play goes on.
    Problem(Problem),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub mode: Mode,
    pub view: View,
    pub connection: Connection,
    /// For a host, one for each of its addresses, the likeliest first. Empty with no network.
    pub invitations: Vec<Invitation>,
    /// What the opponent threatens, when it is the reader's move.
    pub threats: Vec<Threat>,
    pub may_hint: bool,
    /// After a few wins or losses in a row.
    pub suggested_level: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Connection {
    Online,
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

#[derive(Clone, Debug, Serialize, TS)]
pub struct Startup {
    pub preferences: Preferences,
    pub unfinished: Option<Unfinished>,
}

/// The game that "Continue" brings back, as it was last seen.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Unfinished {
    pub mode: Mode,
    pub view: View,
}

impl Event {
    pub(super) fn of(event: current::Event) -> Event {
        match event {
            current::Event::Table(table) => Event::Table(table.map(|table| Box::new(Table::of(*table)))),
            current::Event::Chat(line) => Event::Chat(line),
            current::Event::Rejected(rejection) => Event::Rejected(rejection),
            current::Event::Undelivered(_) => Event::Rejected(Rejection::Stale),
            current::Event::Hint { turn, point } => Event::Hint { turn, point },
            current::Event::Nearby(nearby) => {
                Event::Nearby(Nearby { rooms: nearby.rooms, problem: nearby.problem.map(Problem::from) })
            }
            current::Event::Problem(problem) => Event::Problem(problem.into()),
        }
    }
}

impl Table {
    fn of(table: current::Table) -> Table {
        let current::Table { mode, view, connection, invitations, threats, may_hint, suggested_level, .. } = table;
        let connection = match connection {
            current::Connection::Online | current::Connection::Lagging => Connection::Online,
            current::Connection::Reconnecting { problem } => {
                Connection::Reconnecting { problem: problem.map(Problem::from) }
            }
            current::Connection::Closed { reason } => Connection::Closed { reason },
            current::Connection::Failed { problem } => Connection::Failed { problem: problem.into() },
        };
        // The first release has no level 0.
        let suggested_level = suggested_level.filter(|&level| level > 0);
        Table { mode, view: view.view, connection, invitations, threats, may_hint, suggested_level }
    }
}

impl Unfinished {
    pub(super) fn of(unfinished: current::Unfinished) -> Unfinished {
        Unfinished { mode: unfinished.mode, view: unfinished.view }
    }
}
