//! What a host may say to a member.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_rules::{Forbidden, Illegal, Opening, Rule, Size};

use super::View;
use crate::{ChatText, Name, RoomCode, TimeControl, Token};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", content = "data", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum FromHost {
    Rooms {
        rooms: Vec<RoomSummary>,
        /// Whether this host accepts `create_room`.
        #[serde(default)]
        can_create: bool,
    },
    Joined {
        room_id: RoomCode,
        token: Token,
    },
    State(Box<View>),
    Chat(ChatLine),
    Rejected(Rejection),
    Invitation(Invitation),
    Record {
        sgf: String,
    },
    /// The last message on a socket. The client must not reconnect by itself.
    Closed {
        reason: Closing,
    },
    Pong {},
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct RoomSummary {
    /// `None` for a locked room.
    pub room_id: Option<RoomCode>,
    /// Tells rooms apart without giving away a code.
    pub key: String,
    pub name: Name,
    pub rule: Rule,
    pub size: Size,
    pub opening: Opening,
    pub clock: Option<TimeControl>,
    /// Both seats are taken, so a newcomer can only watch.
    pub full: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ChatLine {
    /// Rises through a room's life.
    #[serde(default)]
    pub id: u32,
    pub name: Name,
    pub text: ChatText,
    /// The reader wrote it. Names prove nothing, since two people may share one.
    #[serde(default)]
    pub yours: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Invitation {
    /// `http://ADDRESS:PORT/#CODE`
    pub link: String,
    /// The link's QR code: a string for each row, `1` for a dark module, with no margin.
    pub qr: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Closing {
    /// A newer connection came with the same token.
    Replaced,
    Removed,
    /// The host closed the room. If it opens it again, the token still holds.
    RoomClosed,
}

/// Why a message changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Rejection {
    NotYourTurn,
    Occupied,
    OffBoard,
    Forbidden { reason: Option<Forbidden> },
    OutsideZone,
    Symmetric,
    NotOffered,
    GameOver,
    Stale,
    NoSuchRoom,
    RoomFull,
    TooManyRooms,
    BadToken,
    NotAllowed,
    BadMessage,
    TooFast,
    Version,
}

impl From<Illegal> for Rejection {
    fn from(illegal: Illegal) -> Rejection {
        match illegal {
            Illegal::GameOver => Rejection::GameOver,
            Illegal::OffBoard => Rejection::OffBoard,
            Illegal::Occupied => Rejection::Occupied,
            Illegal::Forbidden(reason) => Rejection::Forbidden { reason: Some(reason) },
            Illegal::OutsideZone => Rejection::OutsideZone,
            Illegal::Symmetric => Rejection::Symmetric,
            Illegal::NotOffered => Rejection::NotOffered,
            Illegal::NotAllowed => Rejection::NotAllowed,
        }
    }
}
