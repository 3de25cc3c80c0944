//! What is wrong in a file, and where. A fault stops a game as an error, or is passed over as a warning.

use std::{fmt, io};

use serde::Serialize;
use ts_rs::TS;
use wuzi_rules::Size;

use crate::limits;

/// How much of a bad word a message repeats.
const QUOTED_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    /// The game's place in its file, from 1; `None` if the whole file is at fault.
    pub game: Option<u32>,
    /// The move's number in its line, from 1.
    pub move_number: Option<u32>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Cause {
    #[error("there is no game in it")]
    NoGame,
    #[error("it is not a move list, nor an SGF, .psq, RenLib, .pos, .sav or RenjuNet file")]
    UnknownFormat,
    #[error("{text:?} is not a point")]
    NotAPoint { text: String },
    #[error("{text} is off the {size}×{size} board")]
    OffBoard { text: String, size: Size },
    #[error("{text} is already taken")]
    Occupied { text: String },
    #[error("the board size is {text:?}, and Wuzi plays square boards of {} to {} lines", Size::MIN, Size::MAX)]
    BadSize { text: String },
    #[error("the record stops before the game's end")]
    Truncated,
    #[error("a stone is taken off the board, so the line ends here")]
    StoneRemoved,
    #[error("the text {text:?} was not read as moves")]
    TextIgnored { text: String },
    #[error("the swaps and offers do not fit the moves, and were left out")]
    ProtocolIgnored,
    #[error("the XML is damaged: {detail}")]
    BadXml { detail: String },
    #[error("the file is larger than {} MiB", limits::FILE_BYTES >> 20)]
    FileTooLarge,
    #[error("the game has more than {} moves or {} MiB", limits::GAME_MOVES, limits::GAME_BYTES >> 20)]
    GameTooLarge,
    #[error("a line has more than {} moves", limits::LINE_MOVES)]
    LineTooLong,
    #[error("it can't be read: {detail}")]
    Unreadable { detail: String },
}

impl Cause {
    pub(crate) fn not_a_point(text: &str) -> Cause {
        Cause::NotAPoint { text: quote(text) }
    }

    pub(crate) fn off_board(text: &str, size: Size) -> Cause {
        Cause::OffBoard { text: quote(text), size }
    }

    pub(crate) fn at_move(self, number: usize) -> Fault {
        Fault { game: None, move_number: number.try_into().ok(), cause: self }
    }
}

/// The start of a file's text, for a message.
pub(crate) fn quote(text: &str) -> String {
    let mut chars = text.trim().chars();
    let start: String = chars.by_ref().take(QUOTED_CHARS).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault { game: None, move_number: None, cause }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        match error.kind() {
            io::ErrorKind::FileTooLarge => Cause::FileTooLarge.into(),
            _ => Cause::Unreadable { detail: error.to_string() }.into(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.game, self.move_number) {
            (Some(game), Some(number)) => write!(f, "game {game}, move {number}: ")?,
            (Some(game), None) => write!(f, "game {game}: ")?,
            (None, Some(number)) => write!(f, "move {number}: ")?,
            (None, None) => {}
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for Fault {}
