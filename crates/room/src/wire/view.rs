//! All that a member is shown, whole. It carries every judgement, so that whatever draws it makes none.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_rules::{
    Action, Color, Forbidden, Game, IdleLine, Opening, OpeningName, Outcome, Point, ReplayError, Rule, Settings, Setup,
    Size, Step,
};

use super::OfferKind;
use crate::limits::SPECTATORS;
use crate::{Computer, MemberId, Name, RoomCode, TimeControl};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct View {
    /// Rises on every move, undo, result and new game.
    pub turn: u32,
    #[serde(flatten)]
    pub game: GameView,
    /// The reader's colour; `None` for a spectator. With both seats, the colour that acts next.
    pub you: Option<Color>,
    pub players: Players,
    pub offer: Option<Offer>,
    /// The reader's offer was just turned down.
    pub declined: Option<OfferKind>,
    pub may: May,
    pub clock: Option<TimeControl>,
    /// Whose clock is running.
    pub ticking: Option<Color>,
    pub spectators: Vec<Spectator>,
    pub room_id: Option<RoomCode>,
    /// The room's `key`, a hyphen and the game's number in the room.
    pub game_id: String,
    pub locked: bool,
}

/// The part of a view that follows from the game alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct GameView {
    pub size: Size,
    pub rule: Rule,
    pub opening: Opening,
    pub setup: Option<Setup>,
    /// Colours alternate from Black, or from the set-up's `toMove`. `None` is a pass.
    pub moves: Vec<Option<Point>>,
    /// Every action as a word, swaps and offers included.
    pub actions: String,
    pub result: Option<Outcome>,
    /// The colour held by the player who must act. In an opening, the stone may be of the other one.
    pub to_act: Option<Color>,
    pub step: Option<Step>,
    pub proposals: Vec<Point>,
    pub forbidden: Vec<ForbiddenPoint>,
    pub winning_line: Vec<Point>,
    pub idle_line: Option<IdleLine>,
    pub opening_name: Option<OpeningName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ForbiddenPoint {
    pub row: u8,
    pub col: u8,
    pub reason: Forbidden,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Players {
    pub black: Option<Player>,
    pub white: Option<Player>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct Player {
    pub id: MemberId,
    pub name: Name,
    pub online: bool,
    pub computer: Option<Computer>,
    /// As the view was sent.
    pub ms_left: Option<u32>,
    /// Games won in this room.
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Spectator {
    pub id: MemberId,
    pub name: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Option<Color>,
}

/// What the reader may do now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct May {
    /// Do what `step` asks.
    pub act: bool,
    pub pass: bool,
    pub undo: bool,
    pub draw: bool,
    pub resign: bool,
    pub rematch: bool,
    pub answer: bool,
    /// Lock the room, remove guests and give out seats.
    pub moderate: bool,
}

impl Players {
    pub fn of(&self, color: Color) -> Option<&Player> {
        [&self.black, &self.white][color.index()].as_ref()
    }
}

impl From<&Game> for GameView {
    fn from(game: &Game) -> GameView {
        let Settings { size, rule, opening, setup } = game.settings().clone();
        let forbidden = if game.outcome().is_none() { game.position().forbidden_points() } else { Vec::new() };
        let has_names = rule == Rule::Renju && size == Size::STANDARD && setup.is_none();
        GameView {
            size,
            rule,
            opening,
            setup,
            moves: game.moves().to_vec(),
            actions: game.to_text(),
            result: game.outcome(),
            to_act: game.to_act().map(|seat| game.color_of(seat)),
            step: game.step(),
            proposals: game.proposals().to_vec(),
            forbidden: forbidden
                .into_iter()
                .map(|(Point { row, col }, reason)| ForbiddenPoint { row, col, reason })
                .collect(),
            winning_line: game.winning_line().to_vec(),
            idle_line: game.idle_line(),
            opening_name: OpeningName::of(game.moves()).filter(|_| has_names),
        }
    }
}

impl GameView {
    /// Plays the game through the rules again.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        let settings = Settings { size: self.size, rule: self.rule, opening: self.opening, setup: self.setup.clone() };
        let game = if self.actions.is_empty() {
            let word = |point: &Option<Point>| point.map_or(Action::Pass, Action::Place).name(self.size);
            Game::from_text(settings, &self.moves.iter().map(word).collect::<Vec<_>>().join(" "))
        } else {
            Game::from_text(settings, &self.actions)
        };
        game?.with_outcome(self.result)
    }
}

impl View {
    /// Takes a stranger's view on trust for nothing that the rules can tell: replays it, and judges it anew.
    pub fn verified(mut self) -> Result<(View, Game), ReplayError> {
        let game = self.game.replay()?;
        self.game = GameView::from(&game);
        self.spectators.truncate(SPECTATORS);
        self.may = May { moderate: self.may.moderate, ..self.permissions(&game, false) };
        Ok((self, game))
    }

    pub(crate) fn permissions(&self, game: &Game, holds_both_seats: bool) -> May {
        let seated = self.players.black.is_some() && self.players.white.is_some();
        let Some(you) = self.you.filter(|_| seated) else { return May::default() };
        let (seat, live) = (game.seat_of(you), game.outcome().is_none());
        let act = game.to_act() == Some(seat);
        let may_offer = self.offer.is_none();
        May {
            act,
            pass: act && game.check(Action::Pass).is_ok(),
            undo: live && may_offer && game.actors().iter().any(|&actor| actor == seat || holds_both_seats),
            draw: live && may_offer,
            resign: live,
            rematch: !live && may_offer,
            answer: self.offer.is_some_and(|offer| offer.by != Some(you)),
            moderate: false,
        }
    }
}
