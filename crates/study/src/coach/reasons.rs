//! Why a bad move was bad, as a player would put it, and the line that shows it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_learn::{LessonId, Made, Theme};
use wuzi_rules::{Color, Point, Position, ThreatKind};

use super::Appraisal;
use super::insight::{Holding, Insight};
use crate::diagram::DiagramStone;
use crate::proof::{Proof, Win};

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

/// For a move that let this win go.
pub(crate) fn missed_win(position: &Position, proof: &Proof) -> (Explanation, Insight) {
    let flaw = Flaw::MissedWin { win: proof.win() };
    (Explanation::showing(flaw, None, position, &proof.line), Insight::of_win(position, proof))
}

/// For a move that led to `next`, where the opponent has this win.
pub(crate) fn allowed_win(
    played: Option<Point>,
    next: &Position,
    proof: &Proof,
    holding: &Holding,
) -> (Explanation, Insight) {
    let flaw = match proof.win() {
        Win { moves: 1, .. } => Flaw::LeftFour,
        Win { moves: 2, .. } if has(next, next.to_move, ThreatKind::Three) => Flaw::LeftThree,
        win => Flaw::AllowedWin { win },
    };
    let stone = played.map(|point| DiagramStone { point, color: !next.to_move, number: None });
    (Explanation::showing(flaw, stone, next, &proof.line), Insight::of_threat(next, proof, holding))
}

/// Takes the positions before and after the move, each with its appraisal.
pub(super) fn explain(
    (position, before): (&Position, &Appraisal),
    played: Option<Point>,
    (next, after): (&Position, &Appraisal),
) -> (Explanation, Insight) {
    let mover = position.to_move;
    let blocks_three = has(position, !mover, ThreatKind::Three) && !has(next, !mover, ThreatKind::Three);
    match (&before.proof, &after.proof) {
        // To lose at once is worse than to miss a long win, and plainer to see.
        (Some(own), theirs) if theirs.as_ref().is_none_or(|theirs| own.win().moves <= theirs.win().moves + 1) => {
            return missed_win(position, own);
        }
        (_, Some(proof)) => {
            let (explanation, mut insight) =
                allowed_win(played, next, proof, &before.holding.clone().unwrap_or_default());
            if blocks_three {
                (insight.lesson, insight.theme) = (LessonId::WhichEnd, Some(Theme::BlockThree));
            }
            return (explanation, insight);
        }
        _ => {}
    }
    let flaw = if blocks_three {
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
    let (lesson, theme) = match flaw {
        Flaw::WrongBlock => (LessonId::WhichEnd, Theme::BlockThree),
        Flaw::WastedFour => (LessonId::FourThree, Theme::FourThree),
        Flaw::WastedThree | Flaw::MissedAttack => (LessonId::WinByThreats, Theme::Threats),
        _ => (LessonId::BlockAndBuild, Theme::OnlyMove),
    };
    let lines = after.best().and_then(|reply| Made::by(next, reply)).map(|made| made.lines).unwrap_or_default();
    let insight = Insight { theme: Some(theme), key_point: after.best(), lines, ..Insight::bare(lesson) };
    (Explanation { winning_line: Vec::new(), ..Explanation::showing(flaw, None, position, expected) }, insight)
}

fn has(position: &Position, color: Color, kind: ThreatKind) -> bool {
    position.threats(color).iter().any(|threat| threat.kind == kind)
}

fn attacks(position: &Position, point: Point) -> bool {
    let mut next = position.clone();
    next.play(point).is_ok() && !next.threats(position.to_move).is_empty()
}
