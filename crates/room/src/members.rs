//! Who belongs to a room. A member lasts as long as its token; a link is one connection of it.

use std::time::Instant;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_rules::Seat;

use crate::limits::{CHAT, SPECTATORS};
use crate::{Allowance, Name, Token};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct MemberId(u32);

/// One connection, numbered by whoever drives the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Computer {
    pub level: u8,
    /// How long the top level thinks about a move.
    pub think_ms: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) id: MemberId,
    pub(crate) name: Name,
    pub(crate) token: Token,
    pub(crate) computer: Option<Computer>,
    /// Said goodbye, and has not come back.
    #[serde(default)]
    pub(crate) has_left: bool,
    #[serde(skip)]
    pub(crate) link: Option<LinkId>,
    #[serde(skip, default = "chat_allowance")]
    pub(crate) chat: Allowance,
    #[serde(skip)]
    pub(crate) refused_at: Option<Instant>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Members {
    all: Vec<Member>,
    /// One member may hold both seats: that is two people at one screen.
    pub(crate) seats: [Option<MemberId>; 2],
    admitted: u32,
}

fn chat_allowance() -> Allowance {
    Allowance::new(CHAT)
}

impl Members {
    /// The room's creator, who may remove guests and give out seats.
    pub(crate) const OWNER: MemberId = MemberId(0);

    pub(crate) fn add(&mut self, name: Name, token: Token, computer: Option<Computer>) -> MemberId {
        // Absent spectators keep their tokens only while there is space.
        let absent = self.spectators().find(|member| member.link.is_none() && member.id != Members::OWNER);
        if let Some(id) = absent.map(|member| member.id).filter(|_| self.spectators().count() >= SPECTATORS) {
            self.remove(id);
        }
        let id = MemberId(self.admitted);
        self.admitted = self.admitted.saturating_add(1);
        self.all.push(Member {
            id,
            name,
            token,
            computer,
            has_left: false,
            link: None,
            chat: chat_allowance(),
            refused_at: None,
        });
        id
    }

    pub(crate) fn remove(&mut self, id: MemberId) {
        self.all.retain(|member| member.id != id);
        self.seats = self.seats.map(|holder| holder.filter(|&holder| holder != id));
    }

    pub(crate) fn name_computer(&mut self, name: Name) {
        if let Some(computer) = self.all.iter_mut().find(|member| member.computer.is_some()) {
            computer.name = name;
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Member> {
        self.all.iter()
    }

    pub(crate) fn get(&self, id: MemberId) -> Option<&Member> {
        self.all.iter().find(|member| member.id == id)
    }

    pub(crate) fn get_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.all.iter_mut().find(|member| member.id == id)
    }

    pub(crate) fn on_link(&mut self, link: LinkId) -> Option<&mut Member> {
        self.all.iter_mut().find(|member| member.link == Some(link))
    }

    pub(crate) fn in_seat(&self, seat: Seat) -> Option<&Member> {
        self.get(self.seats[seat.index()]?)
    }

    pub(crate) fn link_of(&self, seat: Seat) -> Option<LinkId> {
        self.in_seat(seat)?.link
    }

    pub(crate) fn holds(&self, id: MemberId, seat: Seat) -> bool {
        self.seats[seat.index()] == Some(id)
    }

    pub(crate) fn is_seated(&self, id: MemberId) -> bool {
        self.seats.contains(&Some(id))
    }

    pub(crate) fn empty_seat(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.seats[seat.index()].is_none())
    }

    pub(crate) fn spectators(&self) -> impl Iterator<Item = &Member> {
        self.all.iter().filter(|member| !self.is_seated(member.id))
    }

    pub(crate) fn watching(&self) -> impl Iterator<Item = &Member> {
        self.spectators().filter(|member| member.link.is_some())
    }

    pub(crate) fn has_people_present(&self) -> bool {
        self.all.iter().any(|member| member.link.is_some() && member.computer.is_none())
    }
}
