//! What the solver can be asked about the position on the board.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_engine::{Limits, Solution, Stop, WinBy, defences, prove};
use wuzi_learn::proof::passed;
use wuzi_rules::{Point, Position};

/// For each search of a question.
const TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Fours,
    Threats,
    Defences,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Answer {
    /// Attack, reply, attack and so on to the five.
    Win { line: Vec<Point> },
    /// For defences: the opponent threatens none.
    NoWin,
    /// Time did not settle it.
    Unknown,
    Defences {
        /// The opponent's win, if the side to move were to pass.
        threat: Vec<Point>,
        is_by_fours: bool,
        /// The moves that leave no win by threats, and those that time did not settle.
        holding: Vec<Point>,
        unsettled: Vec<Point>,
        /// If none may hold: those that at least leave no win by fours.
        delaying: Vec<Point>,
    },
}

impl Question {
    pub(crate) fn answer(self, position: &Position, stop: &Stop) -> Answer {
        let win = |position: &Position, by| match prove(position, by, Limits::time(TIME), stop) {
            Solution::Win(line) => Answer::Win { line },
            Solution::NoWin => Answer::NoWin,
            Solution::Unknown => Answer::Unknown,
        };
        let passed = passed(position);
        let (threat, is_by_fours) = match self {
            Question::Fours => return win(position, WinBy::Fours),
            Question::Threats => return win(position, WinBy::Threats),
            Question::Defences => match win(&passed, WinBy::Fours) {
                Answer::Win { line } => (line, true),
                _ => match win(&passed, WinBy::Threats) {
                    Answer::Win { line } => (line, false),
                    none => return none,
                },
            },
        };
        let against = |by| defences(position, by, Limits::time(TIME), stop);
        let found = against(WinBy::Threats);
        let is_lost = found.holding.is_empty() && found.unsettled.is_empty();
        let delaying = if is_lost && is_by_fours { against(WinBy::Fours).holding } else { Vec::new() };
        Answer::Defences { threat, is_by_fours, holding: found.holding, unsettled: found.unsettled, delaying }
    }
}
