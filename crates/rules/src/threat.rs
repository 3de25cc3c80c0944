//! The fours and open threes on a board, found by trying the stones that would complete them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::{DIRECTIONS, Direction};
use crate::{Board, Color, Point, Position, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ThreatKind {
    /// One more stone wins.
    Four,
    /// One more stone makes a four that can't be stopped.
    Three,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Threat {
    pub kind: ThreatKind,
    pub stones: Vec<Point>,
    /// Where its owner would play to carry it out.
    pub points: Vec<Point>,
}

impl Position {
    /// What `color` threatens, whoever is to move. Fours come first.
    pub fn threats(&self, color: Color) -> Vec<Threat> {
        let attacker = Position { to_move: color, ..self.clone() };
        let mut scratch = self.board.clone();
        let mut threats: Vec<Threat> = Vec::new();
        for point in self.board.empty_points() {
            for line in DIRECTIONS {
                let run = self.board.run(point, color, line);
                let kind = if self.rule.wins(&self.board, &run, color) {
                    ThreatKind::Four
                } else if run.length == 4
                    && scratch.with_stone(point, color, |board| is_open_four(board, self.rule, point, color, line))
                    && attacker.check(point).is_ok()
                {
                    ThreatKind::Three
                } else {
                    continue;
                };
                let stones: Vec<Point> = self.board.points_of(&run).into_iter().filter(|&p| p != point).collect();
                match threats.iter_mut().find(|threat| threat.stones == stones) {
                    Some(threat) => threat.points.push(point),
                    None => threats.push(Threat { kind, stones, points: vec![point] }),
                }
            }
        }
        threats.sort_by_key(|threat| threat.kind != ThreatKind::Four);
        threats
    }
}

/// Each end must still win once the other is blocked, which in Caro needs room beyond it.
fn is_open_four(board: &mut Board, rule: Rule, stone: Point, color: Color, line: Direction) -> bool {
    let [Some(start), Some(end)] = board.open_ends(&board.run(stone, color, line)) else { return false };
    [(start, end), (end, start)].into_iter().all(|(block, five)| {
        board.with_stone(block, !color, |board| rule.wins(board, &board.run(five, color, line), color))
    })
}
