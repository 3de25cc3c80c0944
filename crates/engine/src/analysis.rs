//! What a search reports.

use wuzi_rules::Point;

use crate::score::{self, Score};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// The best move first. Empty only if the side to move has no legal point. Fewer than were asked for if the
    /// other moves lose at once.
    pub lines: Vec<Line>,
    pub depth: u32,
    pub nodes: u64,
}

/// One move, and what is expected to follow.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The move itself, then the replies in turn. Never empty.
    pub moves: Vec<Point>,
    /// The expected result for the side to move, from 0 to 1, a draw counting half.
    pub win_rate: f32,
    /// A forced result that the search sees. It is all but certain; only [`solve`](crate::solve) proves one.
    pub forced: Option<Forced>,
    pub(crate) score: Score,
}

/// A forced result for the side to move, in the winner's moves, the five included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forced {
    Win(u32),
    Loss(u32),
}

impl Line {
    pub(crate) fn new(moves: Vec<Point>, score: Score) -> Line {
        let forced = score::is_decided(score).then(|| {
            let moves = score::plies_to_five(score).div_ceil(2);
            if score > 0 { Forced::Win(moves) } else { Forced::Loss(moves) }
        });
        Line { moves, win_rate: score::win_rate(score), forced, score }
    }

    /// The move itself.
    pub fn point(&self) -> Point {
        self.moves[0]
    }
}
