//! Forced wins. Only the solver makes a `Proof`, so whatever holds one may call the win forced.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_engine::{Attack, Limits, Solution, Stop, solve};
use wuzi_rules::{Point, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Means {
    Fours,
    /// Threes and fours.
    Threats,
}

/// A forced win, in the winner's moves, the five included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Win {
    pub means: Means,
    pub moves: u32,
}

/// A win for the side to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Proof {
    means: Means,
    /// Attack, reply, attack and so on to the five.
    pub(crate) line: Vec<Point>,
}

impl Proof {
    pub(crate) fn find(position: &Position, means: Means, limits: Limits, stop: &Stop) -> Option<Proof> {
        let attack = if means == Means::Fours { Attack::Fours } else { Attack::ThreesAndFours };
        match solve(position, attack, limits, stop) {
            Solution::Win(line) => Some(Proof { means, line }),
            Solution::NoWin | Solution::Unknown => None,
        }
    }

    /// A win by fours if there is one, or else by threes and fours.
    pub(crate) fn find_any(position: &Position, nodes: u64, stop: &Stop) -> Option<Proof> {
        let by = |means| Proof::find(position, means, Limits::nodes(nodes), stop);
        by(Means::Fours).or_else(|| by(Means::Threats))
    }

    pub(crate) fn win(&self) -> Win {
        Win { means: self.means, moves: self.line.len().div_ceil(2) as u32 }
    }

    /// The first win by threes that the solver meets may be roundabout, so one that is shown is looked at again.
    pub(crate) fn shortened(self, position: &Position, nodes: u64, stop: &Stop) -> Proof {
        let limits = Limits { depth: Some(self.win().moves.saturating_sub(1)), ..Limits::nodes(nodes) };
        let shorter = (self.means == Means::Threats).then(|| Proof::find(position, Means::Threats, limits, stop));
        shorter.flatten().unwrap_or(self)
    }
}

/// A move for the side to move after which the solver proves no win against it; `None` if every move loses.
pub(crate) fn escape(position: &Position, likeliest: Option<Point>, nodes: u64, stop: &Stop) -> Option<Point> {
    let mut others: Vec<Point> = position.board.empty_points().filter(|&point| Some(point) != likeliest).collect();
    others.sort_by_key(|&point| likeliest.map(|likeliest| likeliest.distance(point)));
    likeliest.into_iter().chain(others).find(|&reply| {
        let mut after = position.clone();
        after.play(reply).is_ok_and(|five| five.is_some() || Proof::find_any(&after, nodes, stop).is_none())
    })
}
