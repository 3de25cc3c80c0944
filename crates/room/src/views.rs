//! How a room looks to each member, and in a list of rooms. No token ever enters a view.

use std::time::Instant;

use wuzi_rules::{Color, Seat};

use crate::members::Members;
use crate::wire::{FromHost, GameView, Offer, Player, Players, RoomSummary, Spectator, View};
use crate::{Effect, MemberId, Room};

impl Room {
    pub fn summary(&self) -> RoomSummary {
        let settings = self.game.settings();
        RoomSummary {
            room_id: (!self.locked).then(|| self.code.clone()),
            key: self.key.clone(),
            name: self.name.clone(),
            rule: settings.rule,
            size: settings.size,
            opening: settings.opening,
            clock: self.clocks.as_ref().map(|clocks| clocks.control),
            full: self.members.empty_seat().is_none(),
        }
    }

    /// Names the current game, among all games everywhere.
    pub fn game_id(&self) -> String {
        let continued = self.continues.clone().filter(|_| self.game_number == 1);
        continued.unwrap_or_else(|| format!("{}-{}", self.key, self.game_number))
    }

    pub fn players(&self, now: Instant) -> Players {
        let [black, white] = Color::BOTH.map(|color| self.player(self.game.seat_of(color), now));
        Players { black, white }
    }

    /// The colours that the room's creator holds.
    pub fn owner_colors(&self) -> Vec<Color> {
        Color::BOTH.into_iter().filter(|&color| self.members.holds(Members::OWNER, self.game.seat_of(color))).collect()
    }

    pub fn owner_view(&self, now: Instant) -> View {
        self.personalised(self.shared_view(now), Members::OWNER)
    }

    pub(crate) fn states(&self, now: Instant) -> impl Iterator<Item = Effect> {
        let shared = self.shared_view(now);
        self.members.iter().filter_map(move |member| {
            let link = member.link?;
            Some(Effect::Send(link.id, FromHost::State(Box::new(self.personalised(shared.clone(), member.id)))))
        })
    }

    fn shared_view(&self, now: Instant) -> View {
        let spectators = self.members.watching().map(|member| Spectator { id: member.id, name: member.name.clone() });
        View {
            turn: self.turn,
            game: GameView::from(&self.game),
            players: self.players(now),
            offer: self.offer.map(|(seat, kind)| Offer { kind, by: Some(self.game.color_of(seat)) }),
            clock: self.clocks.as_ref().map(|clocks| clocks.control),
            ticking: self.ticking().map(|seat| self.game.color_of(seat)),
            spectators: spectators.collect(),
            room_id: Some(self.code.clone()),
            game_id: self.game_id(),
            locked: self.locked,
            ..View::default()
        }
    }

    fn personalised(&self, mut view: View, id: MemberId) -> View {
        let seat = self.seat_of(id);
        view.you = seat.map(|seat| self.game.color_of(seat));
        view.declined = self.declined.filter(|&(asker, _)| Some(asker) == seat).map(|(_, kind)| kind);
        view.may = view.permissions(&self.game, self.is_one_screen());
        view.may.moderate = id == Members::OWNER;
        view
    }

    fn player(&self, seat: Seat, now: Instant) -> Option<Player> {
        let member = self.members.in_seat(seat)?;
        let left = self.clocks.as_ref().map(|clocks| clocks.remaining(seat, now));
        Some(Player {
            id: member.id,
            name: member.name.clone(),
            online: member.link.is_some(),
            computer: member.computer,
            ms_left: left.map(|left| left.as_millis().try_into().unwrap_or(u32::MAX)),
            wins: self.wins[seat.index()],
        })
    }
}
