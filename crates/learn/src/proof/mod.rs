//! Forced wins. Only the solver makes a `Proof`, so whatever holds one may call the win forced.

mod guided;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_engine::{Limits, Solution, Stop, WinBy, prove, prove_attack};
use wuzi_rules::{Point, Position, ThreatKind};

pub use guided::Guide;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Means {
    Fours,
    /// Fours, open threes, and quiet moves that threaten a win by fours.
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
pub struct Proof {
    means: Means,
    /// Attack, reply, attack and so on to the five.
    pub line: Vec<Point>,
}

impl From<Means> for WinBy {
    fn from(means: Means) -> WinBy {
        if means == Means::Fours { WinBy::Fours } else { WinBy::Threats }
    }
}

impl Proof {
    pub fn find(position: &Position, means: Means, limits: Limits, stop: &Stop) -> Option<Proof> {
        match prove(position, means.into(), limits, stop) {
            Solution::Win(line) => Some(Proof { means, line }),
            Solution::NoWin | Solution::Unknown => None,
        }
    }

    /// A win by fours if there is one, or else by threats.
    pub fn find_any(position: &Position, nodes: u64, stop: &Stop) -> Option<Proof> {
        let by = |means| Proof::find(position, means, Limits::nodes(nodes), stop);
        by(Means::Fours).or_else(|| by(Means::Threats))
    }

    /// A win by threats that begins with this move.
    pub fn beginning_with(position: &Position, first: Point, nodes: u64, stop: &Stop) -> Option<Proof> {
        let mut after = position.clone();
        if after.play(first).ok()?.is_some() {
            return Some(Proof { means: Means::Fours, line: vec![first] });
        }
        if !five_points(&after).is_empty() {
            return None;
        }
        let Solution::Win(rest) = prove_attack(&after, Limits::nodes(nodes), stop) else { return None };
        Some(Proof { means: Means::Threats, line: [first].into_iter().chain(rest).collect() })
    }

    pub fn win(&self) -> Win {
        Win { means: self.means, moves: self.line.len().div_ceil(2) as u32 }
    }

    /// A win by threats that took most of its nodes may be roundabout, so one that is shown is looked at again.
    pub fn shortened(self, position: &Position, nodes: u64, stop: &Stop) -> Proof {
        let limits = Limits { depth: Some(self.win().moves.saturating_sub(1)), ..Limits::nodes(nodes) };
        let shorter = (self.means == Means::Threats).then(|| Proof::find(position, Means::Threats, limits, stop));
        shorter.flatten().unwrap_or(self)
    }
}

/// Where the side to move would make five.
pub fn five_points(position: &Position) -> Vec<Point> {
    let fours = position.threats(position.to_move).into_iter().filter(|threat| threat.kind == ThreatKind::Four);
    let mut points: Vec<Point> = fours.flat_map(|four| four.points).collect();
    points.sort();
    points.dedup();
    points
}

/// The same board with the other side to move.
pub fn passed(position: &Position) -> Position {
    Position { to_move: !position.to_move, ..position.clone() }
}
