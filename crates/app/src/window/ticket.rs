//! A guest's way back to its seat, and the last it saw there. Saved with every state.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use wuzi_room::wire::View;
use wuzi_room::{RoomCode, Token};
use wuzi_rules::Game;

use super::Mode;
use crate::store::{Keeper, SavedRoom, Scoresheet, Scribe};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Ticket {
    /// Made here, and the stem of each game's id: an id chosen by the host could overwrite another game.
    key: String,
    pub(super) code: RoomCode,
    pub(super) token: Token,
    pub(super) addresses: Vec<SocketAddr>,
    hosts_game_id: String,
    game_number: u32,
    pub(super) view: View,
}

impl Ticket {
    pub(super) fn new(code: RoomCode, token: Token, addresses: Vec<SocketAddr>) -> Ticket {
        let key = format!("{:016x}", rand::random::<u64>());
        Ticket { key, code, token, addresses, hosts_game_id: String::new(), game_number: 0, view: View::default() }
    }

    pub(super) fn key(&self) -> &str {
        &self.key
    }

    /// The key under which the host advertises the room.
    pub(super) fn room_key(&self) -> Option<&str> {
        self.hosts_game_id.rsplit_once('-').map(|(key, _)| key)
    }

    /// Takes in a verified view. Returns whether its game differs from the last.
    pub(super) fn update(&mut self, mut view: View) -> bool {
        let changed = view.game != self.view.game;
        // Whatever the host calls it, a finished game is never written over.
        if self.game_number == 0 || view.game_id != self.hosts_game_id || (changed && self.view.game.result.is_some()) {
            self.game_number = self.game_number.saturating_add(1);
        }
        self.hosts_game_id = std::mem::replace(&mut view.game_id, format!("{}-{}", self.key, self.game_number));
        view.room_id = Some(self.code.clone());
        self.view = view;
        changed
    }

    /// Saves the ticket, and with `game` the library's copy too. A game only watched is kept once it has ended.
    pub(super) async fn save(&self, scribe: &mut Scribe, game: Option<&Game>) {
        let view = &self.view;
        let room = SavedRoom {
            key: self.key.clone(),
            keeper: Keeper::Window(Mode::Guest),
            unfinished: self.is_unfinished(),
            game_id: view.game_id.clone(),
            state: self.clone(),
        };
        let kept = game.filter(|game| view.you.is_some() || game.outcome().is_some());
        let scoresheet =
            kept.map(|game| Scoresheet::new(view.game_id.clone(), game.clone(), &view.players, view.you.as_slice()));
        scribe.save(room, scoresheet).await;
    }

    pub(super) fn is_unfinished(&self) -> bool {
        self.view.you.is_some() && self.view.game.result.is_none() && !self.view.game.actions.is_empty()
    }
}
