//! What is agreed before the first stone. `Game::new` checks that the parts fit together.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Color, Opening, Point, Position, Rule, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Settings {
    pub size: Size,
    pub rule: Rule,
    pub opening: Opening,
    /// Stones already on the board, for playing on from a position.
    pub setup: Option<Setup>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub black: Vec<Point>,
    pub white: Vec<Point>,
    pub to_move: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum BadSettings {
    #[error("this opening is for Renju on a 15×15 board")]
    OpeningNeedsRenju,
    #[error("a game from a set-up position can't have an opening protocol")]
    OpeningWithSetup,
    #[error("a set-up stone is off the board or on another stone")]
    MisplacedStone,
    #[error("the set-up position is already won or full")]
    AlreadyOver,
}

impl Settings {
    pub(crate) fn first_position(&self) -> Result<Position, BadSettings> {
        if !self.opening.suits(self.rule, self.size) {
            return Err(BadSettings::OpeningNeedsRenju);
        }
        let mut position = Position::new(self.size, self.rule);
        let Some(setup) = &self.setup else { return Ok(position) };
        if self.opening != Opening::Free {
            return Err(BadSettings::OpeningWithSetup);
        }
        let board = &mut position.board;
        for (color, points) in [(Color::Black, &setup.black), (Color::White, &setup.white)] {
            for &point in points {
                if !self.size.contains(point) || board.get(point).is_some() {
                    return Err(BadSettings::MisplacedStone);
                }
                board.set(point, Some(color));
            }
        }
        if board.is_full() || board.stones().any(|(at, color)| self.rule.winning_run(board, at, color).is_some()) {
            return Err(BadSettings::AlreadyOver);
        }
        position.to_move = setup.to_move;
        Ok(position)
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Setup {
        let of = |color| position.board.stones().filter(|stone| stone.1 == color).map(|stone| stone.0).collect();
        Setup { black: of(Color::Black), white: of(Color::White), to_move: position.to_move }
    }
}
