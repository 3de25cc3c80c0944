//! Coming and going: joining, dropping, leaving, and what the owner may do about guests.

use std::time::Instant;

use wuzi_rules::{Color, Seat};

use crate::limits::SPECTATORS;
use crate::members::{Link, Member, Members};
use crate::room::Outputs;
use crate::wire::{ChatLine, Closing, FromHost, Rejection};
use crate::{Arrival, Effect, LinkId, MemberId, Room};

impl Room {
    pub(crate) fn join(
        &mut self,
        link: LinkId,
        arrival: Arrival,
        now: Instant,
        out: &mut Outputs,
    ) -> Result<(), Rejection> {
        let id = match &arrival.request.token {
            Some(token) => self.members.iter().find(|member| member.token == *token).ok_or(Rejection::BadToken)?.id,
            None => self.admit(&arrival, out)?,
        };
        self.dismiss(id, Closing::Replaced, out);
        let member = self.members.get_mut(id).ok_or(Rejection::BadToken)?;
        member.link = Some(Link { id: link, address: arrival.address, heard: now });
        out.send(link, FromHost::Joined { room_id: self.code.clone(), token: member.token.clone() });
        if let Some(seen) = arrival.request.chat_after {
            for (author, line) in self.chat.iter().filter(|(_, line)| line.id > seen) {
                out.send(link, FromHost::Chat(ChatLine { yours: *author == id, ..line.clone() }));
            }
        }
        out.publish = true;
        Ok(())
    }

    fn admit(&mut self, arrival: &Arrival, out: &mut Outputs) -> Result<MemberId, Rejection> {
        if arrival.address.is_some_and(|address| self.barred.contains(&address)) {
            return Err(Rejection::NotAllowed);
        }
        let seat = match arrival.request.spectate {
            Some(true) if self.members.watching().count() >= SPECTATORS => return Err(Rejection::RoomFull),
            Some(true) => None,
            _ => Some(self.members.empty_seat().ok_or(Rejection::RoomFull)?),
        };
        let id = self.members.add(arrival.request.player_name.clone(), arrival.fresh_token.clone(), None);
        if let Some(seat) = seat {
            self.seat(id, seat);
        }
        out.changed();
        Ok(id)
    }

    fn seat(&mut self, id: MemberId, seat: Seat) {
        self.members.seats[seat.index()] = Some(id);
        self.offer = None;
        if !self.is_unfinished() {
            self.wins = [0; 2];
        }
    }

    pub(crate) fn disconnect(&mut self, link: LinkId, out: &mut Outputs) {
        let Some(id) = self.members.on_link(link).map(|member| member.id) else { return };
        // The thinker pays only for the time it was known to be there: both may have lost the network.
        let last_heard = self.ticking().and_then(|seat| self.members.link_of(seat)).map(|link| link.heard);
        if let (Some(clocks), Some(heard)) = (&mut self.clocks, last_heard)
            && self.members.seats.contains(&Some(id))
        {
            clocks.run(None, heard);
            out.save = true;
        }
        if let Some(member) = self.members.get_mut(id) {
            member.link = None;
        }
        out.effects.push(Effect::Release(link));
        out.publish = true;
    }

    /// Sends a member's connection away, and returns it.
    fn dismiss(&mut self, id: MemberId, reason: Closing, out: &mut Outputs) -> Option<Link> {
        let link = self.members.get(id)?.link?;
        out.send(link.id, FromHost::Closed { reason });
        self.disconnect(link.id, out);
        Some(link)
    }

    pub(crate) fn leave(&mut self, id: MemberId, out: &mut Outputs) {
        if let Some(link) = self.members.get(id).and_then(|member| member.link) {
            self.disconnect(link.id, out);
        }
        let begun = !self.game.actions().is_empty() || self.game.outcome().is_some();
        let seated = self.members.seats.contains(&Some(id));
        if id != Members::OWNER && !(begun && seated) {
            self.members.remove(id);
            self.offer = self.offer.filter(|_| !seated);
            out.changed();
        }
        // An absent player may only have lost the network, and gets the usual time to return.
        let awaited = |member: &Member| member.id != id && member.computer.is_none();
        let awaits_a_player = Seat::BOTH.into_iter().filter_map(|seat| self.members.in_seat(seat)).any(awaited);
        if !self.members.has_people_present() && !self.is_unfinished() && !awaits_a_player {
            out.effects.push(Effect::Close);
        }
    }

    pub(crate) fn remove(&mut self, id: MemberId, out: &mut Outputs) -> Result<(), Rejection> {
        self.members
            .get(id)
            .filter(|guest| id != Members::OWNER && guest.computer.is_none())
            .ok_or(Rejection::NotAllowed)?;
        // Removing someone who is offline only frees the seat: they may be coming back without their token.
        let address = self.dismiss(id, Closing::Removed, out).and_then(|link| link.address);
        self.barred.extend(address.filter(|address| !self.barred.contains(address)));
        self.offer = self.offer.filter(|_| !self.members.seats.contains(&Some(id)));
        self.members.remove(id);
        out.changed();
        Ok(())
    }

    pub(crate) fn give_seat(&mut self, id: MemberId, color: Color, out: &mut Outputs) -> Result<(), Rejection> {
        let seat = self.game.seat_of(color);
        if !self.members.watching().any(|member| member.id == id) || self.members.link_of(seat).is_some() {
            return Err(Rejection::NotAllowed);
        }
        if let Some(absent) = self.members.seats[seat.index()] {
            self.remove(absent, out)?;
        }
        self.seat(id, seat);
        out.changed();
        Ok(())
    }
}
