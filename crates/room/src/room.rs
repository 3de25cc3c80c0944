//! The room's state. Stored as JSON, it is everything but the connections.

use std::collections::VecDeque;
use std::time::Instant;

use rand::CryptoRng;
use serde::{Deserialize, Serialize};
use wuzi_rules::{Game, Seat};

use crate::clock::Clocks;
use crate::door::Door;
use crate::members::Members;
use crate::wire::{ChatLine, OfferKind};
use crate::{Computer, MemberId, Name, RoomCode, TimeControl, Token};

/// How a room starts.
#[derive(Clone, Debug)]
pub struct Plan {
    pub code: RoomCode,
    pub game: Game,
    pub clock: Option<TimeControl>,
    pub locked: bool,
    pub owner: Name,
    /// The owner's seat; `None` for both, as on one screen.
    pub seat: Option<Seat>,
    /// Takes the other seat, which otherwise waits for a guest.
    pub computer: Option<Computer>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    pub(crate) key: String,
    pub(crate) code: RoomCode,
    pub(crate) name: Name,
    pub(crate) locked: bool,
    pub(crate) turn: u32,
    pub(crate) game: Game,
    pub(crate) game_number: u32,
    /// The id that the first game had before it came to this room.
    pub(crate) continues: Option<String>,
    pub(crate) members: Members,
    pub(crate) wins: [u32; 2],
    pub(crate) clocks: Option<Clocks>,
    pub(crate) offer: Option<(Seat, OfferKind)>,
    pub(crate) chat: VecDeque<(MemberId, ChatLine)>,
    #[serde(skip)]
    pub(crate) declined: Option<(Seat, OfferKind)>,
    #[serde(default)]
    pub(crate) door: Door,
    #[serde(skip)]
    pub(crate) deserted_since: Option<Instant>,
    #[serde(skip)]
    pub(crate) held_open: bool,
    #[serde(skip)]
    pub(crate) keeps_seats: bool,
}

/// Whether a game has begun and not ended: the games that are kept for their players to come back to.
#[doc(hidden)]
pub fn is_unfinished(game: &Game) -> bool {
    !game.actions().is_empty() && game.outcome().is_none()
}

impl Room {
    /// Nobody is connected yet: the owner and the computer join with their tokens, like anyone returning.
    pub fn new(plan: Plan, rng: &mut impl CryptoRng) -> Room {
        let mut members = Members::default();
        let owner = members.add(plan.owner.clone(), Token::random(rng), None);
        let computer = plan.computer.map(|computer| members.add(Name::default(), Token::random(rng), Some(computer)));
        members.seats = Seat::BOTH.map(|seat| if plan.seat == Some(!seat) { computer } else { Some(owner) });
        Room {
            key: plan.code.random_key(rng),
            code: plan.code,
            name: plan.owner,
            locked: plan.locked,
            turn: 0,
            game: plan.game,
            game_number: 1,
            continues: None,
            members,
            wins: [0; 2],
            clocks: plan.clock.map(Clocks::new),
            offer: None,
            chat: VecDeque::new(),
            declined: None,
            door: Door::default(),
            deserted_since: None,
            held_open: false,
            keeps_seats: false,
        }
    }

    /// Makes the room's game a continuation of a stored one, under that game's id.
    pub fn continuing(self, game_id: String) -> Room {
        Room { continues: Some(game_id), ..self }
    }

    /// Says that somebody else's engine, of this name, plays for the computer.
    #[doc(hidden)]
    pub fn name_computer(&mut self, name: Name) {
        self.members.name_computer(name);
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn code(&self) -> &RoomCode {
        &self.code
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether a game has begun and not ended.
    pub fn is_unfinished(&self) -> bool {
        is_unfinished(&self.game)
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.game.actions().is_empty() || self.game.outcome().is_some()
    }

    pub fn owner_token(&self) -> Option<Token> {
        self.members.get(Members::OWNER).map(|owner| owner.token.clone())
    }

    pub fn tokens(&self) -> Vec<Token> {
        self.members.iter().map(|member| member.token.clone()).collect()
    }

    /// The computer that has a seat here, and its token.
    pub fn computer(&self) -> Option<(Computer, Token)> {
        self.members.iter().find_map(|member| Some((member.computer?, member.token.clone())))
    }

    /// Keeps the room however long it is deserted: a window's room waits while the window is out of sight.
    pub fn hold_open(&mut self) {
        self.held_open = true;
    }

    /// Lets a rematch leave everyone in their seat, as for a player who chose a colour against the computer.
    #[doc(hidden)]
    pub fn keep_seats(&mut self) {
        self.keeps_seats = true;
    }

    /// Banks the running clock's time, before a room is put away.
    pub fn stop_clocks(&mut self, now: Instant) {
        if let Some(clocks) = &mut self.clocks {
            clocks.run(None, now);
        }
    }
}
