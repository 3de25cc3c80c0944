//! What a player can do in a game, its one-word text form, and why it may be refused.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Color, Forbidden, Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Place(Point),
    Pass,
    Choose(Choice),
    /// Offers one of several fifth moves.
    Propose(Point),
    /// Picks the offered fifth move that is played.
    Keep(Point),
}

/// A decision in an opening that places no stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Choice {
    Take {
        color: Color,
    },
    /// Swap2: place two more stones and let the other player pick a colour.
    AddTwo,
    /// Taraguchi-10: keep Black and offer ten fifth moves.
    OfferTen,
    /// Soosyrv-8: name how many fifth moves Black must offer.
    Declare {
        count: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is taken")]
    Occupied,
    #[error("Black may not make {0}")]
    Forbidden(Forbidden),
    #[error("the opening does not allow this move there")]
    OutsideZone,
    #[error("the move mirrors one already offered")]
    Symmetric,
    #[error("the move was not offered")]
    NotOffered,
    #[error("that can't be done at this step of the game")]
    NotAllowed,
}

impl Action {
    /// One word: `h8`, `pass`, `take-black`, `take-white`, `add-two`, `offer-ten`, `declare-3`, `propose-h8` or
    /// `keep-h8`. Stored games are written in these words, so they never change.
    pub fn name(self, size: Size) -> String {
        match self {
            Action::Place(point) => point.name(size),
            Action::Pass => "pass".to_owned(),
            Action::Choose(Choice::Take { color }) => format!("take-{color}"),
            Action::Choose(Choice::AddTwo) => "add-two".to_owned(),
            Action::Choose(Choice::OfferTen) => "offer-ten".to_owned(),
            Action::Choose(Choice::Declare { count }) => format!("declare-{count}"),
            Action::Propose(point) => format!("propose-{}", point.name(size)),
            Action::Keep(point) => format!("keep-{}", point.name(size)),
        }
    }

    /// Reads a word that [`Action::name`] writes.
    pub fn parse(word: &str, size: Size) -> Option<Action> {
        Some(match word.split_once('-') {
            None if word == "pass" => Action::Pass,
            None => Action::Place(Point::parse(word, size)?),
            Some(("take", "black")) => Action::Choose(Choice::Take { color: Color::Black }),
            Some(("take", "white")) => Action::Choose(Choice::Take { color: Color::White }),
            Some(("add", "two")) => Action::Choose(Choice::AddTwo),
            Some(("offer", "ten")) => Action::Choose(Choice::OfferTen),
            Some(("declare", count)) => Action::Choose(Choice::Declare { count: count.parse().ok()? }),
            Some(("propose", point)) => Action::Propose(Point::parse(point, size)?),
            Some(("keep", point)) => Action::Keep(Point::parse(point, size)?),
            Some(_) => return None,
        })
    }
}
