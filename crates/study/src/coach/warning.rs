//! "Are you sure?" in a coached game. It rests on proofs alone, so that it is quick and never wrong.

use serde::Serialize;
use ts_rs::TS;
use wuzi_engine::Stop;
use wuzi_learn::proof::{Proof, five_points};
use wuzi_rules::{Game, Point, Position, Step};

use super::holding;
use super::insight::Insight;
use super::reasons::{self, Explanation};
use crate::diagram::Diagram;

const NODES: u64 = 150_000;
/// Up to each level, the longest win that is worth a warning. A weak level would not find a longer one, and its
/// opponent could not follow it.
const LONGEST_WINS: [(u8, u32); 2] = [(1, 4), (3, 7)];

#[derive(Clone, Debug, Serialize, TS)]
pub struct Warning {
    /// With the move on it.
    pub diagram: Diagram,
    pub explanation: Explanation,
    pub insight: Insight,
}

/// Blocks. Warns of a stone that passes up a five, or loses by force where another would not.
pub fn check_move(game: &Game, point: Point, level: u8) -> Option<Warning> {
    let (position, stop) = (game.position(), Stop::default());
    let mut next = position.clone();
    if game.step() != Some(Step::Play) || next.play(point) != Ok(None) {
        return None;
    }
    let (explanation, insight) = if five_points(position).is_empty() {
        let longest = LONGEST_WINS.iter().find(|&&(up_to, _)| level <= up_to).map_or(u32::MAX, |&(_, moves)| moves);
        let proof = Proof::find_any(&next, NODES, &stop).filter(|proof| proof.win().moves <= longest)?;
        losing_move(position, point, &next, &proof, &stop).filter(|(_, insight)| !insight.holding.is_empty())?
    } else {
        reasons::missed_win(position, &Proof::find_any(position, NODES, &stop)?)
    };
    Some(Warning { diagram: Diagram::of(&next, &[Some(point)]), explanation, insight })
}

fn losing_move(
    position: &Position,
    point: Point,
    next: &Position,
    proof: &Proof,
    stop: &Stop,
) -> Option<(Explanation, Insight)> {
    let key_point = proof.line.first().copied();
    let mut holding = holding::against_any_win(position, key_point, stop);
    if holding.points.is_empty() {
        holding = holding::against_this_win(position, proof.win(), key_point, stop);
    }
    (!holding.points.contains(&point)).then(|| reasons::allowed_win(Some(point), next, proof, &holding))
}
