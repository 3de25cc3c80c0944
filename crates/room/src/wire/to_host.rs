//! What a member may say to a host.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_rules::{Action, Choice, Color, Game, Illegal, Opening, Rule, Size};

use crate::{ChatText, MemberId, Name, TimeControl, Token};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", content = "data", rename_all = "snake_case")]
pub enum ToHost {
    CreateRoom(CreateRoom),
    ListRooms {},
    JoinRoom(JoinRoom),
    /// Asks for the room's link and QR code.
    GetInvitation {},
    /// Asks for the game as SGF.
    GetRecord {},
    Ping {},
    #[serde(untagged)]
    Act(Act),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct CreateRoom {
    pub player_name: Name,
    pub rule: Option<Rule>,
    pub size: Option<Size>,
    pub opening: Option<Opening>,
    pub clock: Option<TimeControl>,
    /// A level, to play the computer.
    pub computer: Option<u8>,
    /// The creator's colour before any swap; Black if left out.
    pub color: Option<Color>,
    pub locked: Option<bool>,
    pub version: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct JoinRoom {
    pub room_id: String,
    pub player_name: Name,
    pub token: Option<Token>,
    pub spectate: Option<bool>,
    pub version: Option<u32>,
    /// Asks for the recent chat lines whose `id` is higher; 0 for all of them.
    pub chat_after: Option<u32>,
}

/// Something done in a room. One that quotes a `turn` other than the latest is refused as stale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", content = "data", rename_all = "snake_case")]
pub enum Act {
    /// Points at a point: a stone, an offered fifth move, or the one to keep, as the step requires.
    Move {
        #[ts(type = "number")]
        row: i64,
        #[ts(type = "number")]
        col: i64,
        #[ts(optional)]
        turn: Option<u32>,
    },
    Pass {
        #[ts(optional)]
        turn: Option<u32>,
    },
    Choose {
        choice: Choice,
        #[ts(optional)]
        turn: Option<u32>,
    },
    Offer {
        kind: OfferKind,
        #[ts(optional)]
        turn: Option<u32>,
    },
    Answer {
        accept: bool,
        #[ts(optional)]
        turn: Option<u32>,
    },
    Resign {
        #[ts(optional)]
        turn: Option<u32>,
    },
    Chat {
        text: ChatText,
    },
    /// Goes away. A seat in a game that has begun is kept for the token.
    Leave {},
    Lock {
        locked: bool,
    },
    Remove {
        member: MemberId,
    },
    /// Gives a spectator a seat that is empty or whose player is offline.
    GiveSeat {
        member: MemberId,
        color: Color,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Undo,
    Draw,
    Rematch,
}

impl Act {
    pub(crate) fn turn(&self) -> Option<u32> {
        match *self {
            Act::Move { turn, .. }
            | Act::Pass { turn }
            | Act::Choose { turn, .. }
            | Act::Offer { turn, .. }
            | Act::Answer { turn, .. }
            | Act::Resign { turn } => turn,
            Act::Chat { .. } | Act::Leave {} | Act::Lock { .. } | Act::Remove { .. } | Act::GiveSeat { .. } => None,
        }
    }

    /// The act that makes a game's action.
    pub fn of(action: Action, turn: u32) -> Act {
        let turn = Some(turn);
        match action {
            Action::Place(point) | Action::Propose(point) | Action::Keep(point) => {
                Act::Move { row: point.row.into(), col: point.col.into(), turn }
            }
            Action::Pass => Act::Pass { turn },
            Action::Choose(choice) => Act::Choose { choice, turn },
        }
    }

    /// The action that this act means in a game, if it is a move, a pass or a choice.
    pub fn action_in(&self, game: &Game) -> Result<Action, Illegal> {
        match *self {
            Act::Move { row, col, .. } => {
                game.settings().size.point(row, col).map(|point| game.action_at(point)).ok_or(Illegal::OffBoard)
            }
            Act::Pass { .. } => Ok(Action::Pass),
            Act::Choose { choice, .. } => Ok(Action::Choose(choice)),
            _ => Err(Illegal::NotAllowed),
        }
    }
}
