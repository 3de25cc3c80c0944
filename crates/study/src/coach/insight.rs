//! What the coach draws on the board and links to: the line that was overlooked, the point where two threats meet, and
//! the moves that would have held.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_learn::proof::{Proof, Win};
use wuzi_learn::{LessonId, Made, Theme, attacks_in};
use wuzi_rules::{Point, Position};

/// More would clutter the board and the sentence.
const MOST_HOLDING: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Insight {
    pub lesson: LessonId,
    /// The puzzles that are like it.
    pub theme: Option<Theme>,
    /// The stones of each line that matters, on the board as it stands after the move.
    pub lines: Vec<Vec<Point>>,
    /// Where the opponent plays next or, for a missed win, where that begins.
    pub key_point: Option<Point>,
    /// The first stone of the win that makes two threats at once.
    pub fork: Option<Made>,
    /// A point at which Black must block, and may not.
    pub trap: Option<Point>,
    /// The likeliest few.
    pub holding: Vec<Point>,
    /// Every other move is proved to lose.
    pub is_all_that_holds: bool,
}

/// Why a move was a good one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Praise {
    FoundWin {
        win: Win,
    },
    /// The opponent threatened this win.
    Stopped {
        win: Win,
    },
}

/// Moves that stop a win, the likeliest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Holding {
    pub(crate) points: Vec<Point>,
    pub(crate) is_complete: bool,
}

impl Insight {
    pub(crate) fn bare(lesson: LessonId) -> Insight {
        Insight {
            lesson,
            theme: None,
            lines: Vec::new(),
            key_point: None,
            fork: None,
            trap: None,
            holding: Vec::new(),
            is_all_that_holds: false,
        }
    }

    /// For a win of the side to move.
    pub(crate) fn of_win(position: &Position, proof: &Proof) -> Insight {
        let (theme, attacks) = (Theme::of_win(position, proof)[0], attacks_in(position, &proof.line));
        let made = || attacks.iter().filter_map(|attack| attack.made.as_ref());
        Insight {
            theme: Some(theme),
            lines: attacks.iter().take(1).flat_map(|first| &first.made).flat_map(|made| made.lines.clone()).collect(),
            key_point: proof.line.first().copied(),
            fork: made().find(|made| made.shape.is_fork()).cloned(),
            trap: attacks.iter().find_map(|attack| attack.forbidden_block),
            ..Insight::bare(theme.into())
        }
    }

    /// The same for the side that has to stop it.
    pub(crate) fn of_threat(position: &Position, proof: &Proof, holding: &Holding) -> Insight {
        let (win, insight) = (proof.win(), Insight::of_win(position, proof));
        let (theme, lesson) = match insight.theme {
            Some(Theme::Five) => (Theme::BlockFour, LessonId::BlockFour),
            Some(Theme::OpenFour) => (Theme::BlockThree, LessonId::BlockThree),
            Some(Theme::Trap) => (Theme::Trap, LessonId::Trap),
            Some(Theme::Fours) => (Theme::OnlyMove, LessonId::StopFours),
            _ if win.moves <= 3 => (Theme::OnlyMove, LessonId::StopFork),
            // To stop a long attack, one has to see it.
            _ => (Theme::Threats, LessonId::WinByThreats),
        };
        Insight {
            theme: Some(theme),
            lesson,
            holding: holding.points.iter().copied().take(MOST_HOLDING).collect(),
            is_all_that_holds: holding.is_complete && holding.points.len() <= MOST_HOLDING,
            ..insight
        }
    }
}
