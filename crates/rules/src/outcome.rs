//! How a game ended.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Five,
    Resign,
    Time,
    Agreement,
    Full,
    Passes,
}

impl Outcome {
    pub const fn win(winner: Color, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    pub const fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }
}

impl Reason {
    /// Whether the moves alone bring this ending about.
    pub fn is_on_the_board(self) -> bool {
        matches!(self, Reason::Five | Reason::Full | Reason::Passes)
    }
}
