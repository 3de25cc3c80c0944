//! Why a bad move was bad, as a player would put it, and the line that shows it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_rules::{Color, Point, Position, ThreatKind};

use super::Appraisal;
use crate::diagram::DiagramStone;
use crate::proof::Win;

/// A line that proves nothing is shown only this far.
const EXPECTED_MOVES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Flaw {
    MissedWin {
        win: Win,
    },
    LeftFour,
    LeftThree,
    AllowedWin {
        win: Win,
    },
    Forbidden,
    /// Stopped an open three, at the worse point.
    WrongBlock,
    /// Made a four that only helped the opponent.
    WastedFour,
    /// Made an open three that only helped the opponent.
    WastedThree,
    /// Played quietly where the best move was a three or a four.
    MissedAttack,
    /// The best point is also the opponent's best reply.
    LeftKeyPoint,
    LostGround,
    /// Offered an opening in which the opponent could take a clearly better colour.
    Lopsided {
        favours: Color,
    },
    /// Of the fifth moves on offer, kept one that suits Black more than another would.
    WrongFifth,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    pub flaw: Flaw,
    /// Stones to play out from the position before the move.
    pub line: Vec<DiagramStone>,
    /// The five that ends the line, if the solver proved it. Otherwise the line is only what the engine expects.
    pub winning_line: Vec<Point>,
}

impl Explanation {
    pub(crate) fn bare(flaw: Flaw) -> Explanation {
        Explanation { flaw, line: Vec::new(), winning_line: Vec::new() }
    }

    /// `played` is the bad move itself, where the line follows from it.
    fn showing(flaw: Flaw, played: Option<DiagramStone>, from: &Position, points: &[Point]) -> Explanation {
        let mut shown = Explanation { line: played.into_iter().collect(), ..Explanation::bare(flaw) };
        let mut position = from.clone();
        for (&point, number) in points.iter().zip(1..) {
            shown.line.push(DiagramStone { point, color: position.to_move, number: Some(number) });
            shown.winning_line = position.play(point).ok().flatten().unwrap_or_default();
        }
        shown
    }
}

/// Takes the positions before and after the move, each with its appraisal.
pub(super) fn explain(
    (position, before): (&Position, &Appraisal),
    played: Option<Point>,
    (next, after): (&Position, &Appraisal),
) -> Explanation {
    let mover = position.to_move;
    let has = |position: &Position, color, kind| position.threats(color).iter().any(|threat| threat.kind == kind);
    if let Some(proof) = &before.proof {
        return Explanation::showing(Flaw::MissedWin { win: proof.win() }, None, position, &proof.line);
    }
    if let Some(proof) = &after.proof {
        let flaw = match proof.win() {
            Win { moves: 1, .. } => Flaw::LeftFour,
            Win { moves: 2, .. } if has(next, !mover, ThreatKind::Three) => Flaw::LeftThree,
            win => Flaw::AllowedWin { win },
        };
        let stone = played.map(|point| DiagramStone { point, color: mover, number: None });
        return Explanation::showing(flaw, stone, next, &proof.line);
    }
    let flaw = if has(position, !mover, ThreatKind::Three) && !has(next, !mover, ThreatKind::Three) {
        Flaw::WrongBlock
    } else if has(next, mover, ThreatKind::Four) {
        Flaw::WastedFour
    } else if has(next, mover, ThreatKind::Three) {
        Flaw::WastedThree
    } else if before.best() == after.best() {
        Flaw::LeftKeyPoint
    } else if before.best().is_some_and(|best| attacks(position, best)) {
        Flaw::MissedAttack
    } else {
        Flaw::LostGround
    };
    let expected = &before.line[..before.line.len().min(EXPECTED_MOVES)];
    Explanation { winning_line: Vec::new(), ..Explanation::showing(flaw, None, position, expected) }
}

fn attacks(position: &Position, point: Point) -> bool {
    let mut next = position.clone();
    next.play(point).is_ok() && !next.threats(position.to_move).is_empty()
}
