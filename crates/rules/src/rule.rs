//! Which runs of stones win under each rule.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::{DIRECTIONS, Run};
use crate::{Board, Color, Point};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
    /// Black needs exactly five and has forbidden points; White wins with five or more.
    Renju,
    /// Exactly five, unless opposing stones stand at both ends.
    Caro,
}

/// Why five or more in a row did not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum IdleLine {
    Overline,
    Blocked,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a rule: use freestyle, standard, renju or caro")]
pub struct UnknownRule(String);

impl Rule {
    pub const ALL: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];

    /// The line with which a stone of `color` on `point` wins, or would win.
    pub fn winning_line(self, board: &Board, point: Point, color: Color) -> Option<Vec<Point>> {
        self.winning_run(board, point, color).map(|run| board.points_of(&run))
    }

    pub(crate) fn winning_run(self, board: &Board, point: Point, color: Color) -> Option<Run> {
        DIRECTIONS.into_iter().map(|line| board.run(point, color, line)).find(|run| self.wins(board, run, color))
    }

    pub(crate) fn wins(self, board: &Board, run: &Run, color: Color) -> bool {
        run.length >= 5 && self.why_idle(board, run, color).is_none()
    }

    /// Why the stone on `point` made five or more in a row that does not count.
    pub(crate) fn idle_line(self, board: &Board, point: Point) -> Option<IdleLine> {
        let color = board.get(point)?;
        let runs = DIRECTIONS.into_iter().map(|line| board.run(point, color, line));
        runs.filter(|run| run.length >= 5).find_map(|run| self.why_idle(board, &run, color))
    }

    fn why_idle(self, board: &Board, run: &Run, color: Color) -> Option<IdleLine> {
        let overline_wins = self == Rule::Freestyle || (self == Rule::Renju && color == Color::White);
        if run.length > 5 && !overline_wins {
            return Some(IdleLine::Overline);
        }
        let blocks = |end: &Option<Point>| end.and_then(|point| board.get(point)) == Some(!color);
        (self == Rule::Caro && run.ends.iter().all(blocks)).then_some(IdleLine::Blocked)
    }

    fn name(self) -> &'static str {
        match self {
            Rule::Freestyle => "freestyle",
            Rule::Standard => "standard",
            Rule::Renju => "renju",
            Rule::Caro => "caro",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = UnknownRule;

    fn from_str(name: &str) -> Result<Rule, UnknownRule> {
        let rule = Rule::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name));
        rule.ok_or_else(|| UnknownRule(name.to_owned()))
    }
}
