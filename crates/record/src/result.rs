//! Who won a record: what its moves show, or else what its file states.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_rules::{Color, Illegal, Outcome, Point, Reason, Rule};

use crate::{Record, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct GameResult {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// `None` if the file names only the winner, or Black lost by a forbidden move.
    pub reason: Option<Reason>,
}

impl GameResult {
    pub(crate) const AGREED_DRAW: GameResult = GameResult { winner: None, reason: Some(Reason::Agreement) };

    pub(crate) const fn won_by(color: Color) -> GameResult {
        GameResult { winner: Some(color), reason: None }
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> GameResult {
        GameResult { winner: outcome.winner, reason: Some(outcome.reason) }
    }
}

/// The first move of a main line that ends the game.
pub(crate) struct Ending {
    pub(crate) result: GameResult,
    pub(crate) is_last_move: bool,
    pub(crate) line: Vec<Point>,
}

impl Record {
    /// `None` for an unfinished game. The board outranks a stated winner, unless play went on past that ending
    /// or the file gives a cause off the board, such as time.
    pub fn result(&self) -> Option<GameResult> {
        match (self.ending_under(self.rule), self.stated_result) {
            (None, stated) => stated,
            (Some(ending), None) => Some(ending.result),
            (Some(ending), Some(stated)) => {
                let outranked = ending.is_last_move && stated.reason.is_none();
                Some(if outranked || stated.winner == ending.result.winner { ending.result } else { stated })
            }
        }
    }

    /// The stones that won the main line; empty if none did.
    pub fn winning_line(&self) -> Vec<Point> {
        self.ending_under(self.rule).map(|ending| ending.line).unwrap_or_default()
    }

    pub(crate) fn ending_under(&self, rule: Rule) -> Option<Ending> {
        let mut position = self.position_at(Tree::ROOT);
        position.rule = rule;
        let moves = self.tree.main_line();
        for (index, played) in moves.iter().enumerate() {
            let is_last_move = index + 1 == moves.len();
            let ending = |result, line| Some(Ending { result, is_last_move, line });
            position.to_move = played.color;
            match played.point.map(|point| position.play(point)) {
                Some(Ok(Some(line))) => return ending(Outcome::win(played.color, Reason::Five).into(), line),
                Some(Err(Illegal::Forbidden(_))) => return ending(GameResult::won_by(Color::White), Vec::new()),
                Some(_) if is_last_move && position.board.is_full() => {
                    return ending(Outcome::draw(Reason::Full).into(), Vec::new());
                }
                // Studies pass freely, so two passes draw only where nothing follows them.
                None if is_last_move && rule == Rule::Renju && index > 0 && moves[index - 1].point.is_none() => {
                    return ending(Outcome::draw(Reason::Passes).into(), Vec::new());
                }
                _ => {}
            }
        }
        None
    }
}
