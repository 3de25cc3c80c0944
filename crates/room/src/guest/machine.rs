//! The guest's state and its one entry point.

use std::time::{Duration, Instant};

use wuzi_rules::Game;

use super::io::{GuestEffect, GuestInput, Status};
use super::pending::{Fate, Pending};
use super::saved_seat::SavedSeat;
use crate::limits::SILENCE;
use crate::protocol::{Entry, GuestMessage, HostMessage, RoomAct, State};
use crate::wire::{Act, ChatLine, Closing, JoinRoom, Rejection, VERSION};

/// These three count from the host's last word.
const PING_AFTER: Duration = Duration::from_secs(2);
const LAG_AFTER: Duration = Duration::from_secs(4);
const GIVE_UP_AFTER: Duration = SILENCE;
/// From dialling to being back in the seat.
const JOIN_TIME: Duration = Duration::from_secs(8);
/// For a link that may have died while the device slept.
const WAKE_TIME: Duration = Duration::from_secs(2);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(2);
/// Past this many, chat is refused. Other acts are bounded by not being repeated.
const MOST_PENDING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Link {
    /// With the time of the next dial, if there is to be one.
    Down(Option<Instant>),
    Joining {
        gives_up: Instant,
    },
    /// Back in the seat. The next `pong` comes after all that was missed, and then what is pending can be sent.
    CatchingUp {
        gives_up: Instant,
    },
    Up {
        heard: Instant,
        has_pinged: bool,
        gives_up: Instant,
    },
}

#[derive(Debug)]
pub struct Guest {
    seat: SavedSeat,
    /// The latest state, its game, and when it came.
    latest: Option<(State, Game, Instant)>,
    status: Status,
    link: Link,
    retry_pause: Duration,
    last_chat_id: u32,
    effects: Vec<GuestEffect>,
}

impl Guest {
    /// On a link that has just been answered with `joined`.
    pub fn seated(seat: SavedSeat, now: Instant) -> (Guest, Vec<GuestEffect>) {
        let mut guest = Guest::new(seat, now);
        guest.sit_down(now);
        let effects = std::mem::take(&mut guest.effects);
        (guest, effects)
    }

    /// With no link. It shows the seat's last view, and its first deadline is to dial.
    pub fn new(seat: SavedSeat, now: Instant) -> Guest {
        let has_view = !seat.view.game_id.is_empty();
        let verified = seat.view.clone().verified().ok().filter(|_| has_view);
        Guest {
            latest: verified.map(|(view, game)| (view.into(), game, now)),
            seat,
            status: Status::Reconnecting,
            link: Link::Down(Some(now)),
            retry_pause: FIRST_RETRY,
            last_chat_id: 0,
            effects: Vec::new(),
        }
    }

    pub fn seat(&self) -> &SavedSeat {
        &self.seat
    }

    pub fn addresses_mut(&mut self) -> &mut Vec<std::net::SocketAddr> {
        &mut self.seat.addresses
    }

    pub fn latest(&self) -> Option<&(State, Game, Instant)> {
        self.latest.as_ref()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// The acts that are not known to have landed, oldest first.
    pub fn pending(&self) -> Vec<Act> {
        self.seat.pending.iter().map(|pending| pending.act.clone()).collect()
    }

    pub fn deadline(&self) -> Option<Instant> {
        match self.link {
            Link::Down(dials) => dials,
            Link::Joining { gives_up } | Link::CatchingUp { gives_up } => Some(gives_up),
            Link::Up { heard, has_pinged: false, .. } => Some(heard + PING_AFTER),
            Link::Up { heard, gives_up, .. } if self.status == Status::Online => Some(gives_up.min(heard + LAG_AFTER)),
            Link::Up { gives_up, .. } => Some(gives_up),
        }
    }

    pub fn handle(&mut self, input: GuestInput, now: Instant) -> Vec<GuestEffect> {
        match input {
            GuestInput::Opened => self.ask_for_seat(),
            GuestInput::Heard(message) => self.hear(message, now),
            GuestInput::Dropped if matches!(self.link, Link::Down(_)) => {}
            GuestInput::Dropped => self.retry_later(now),
            GuestInput::Act(act) => self.act(act),
            GuestInput::Deadline if self.deadline().is_some_and(|deadline| deadline <= now) => self.meet_deadline(now),
            GuestInput::Deadline => {}
            GuestInput::Sleep if self.is_trying() => self.hang_up(Status::Reconnecting),
            GuestInput::Sleep => {}
            GuestInput::Wake => self.wake(now),
            GuestInput::Retry if matches!(self.link, Link::Up { .. }) => self.wake(now),
            GuestInput::Retry => self.dial(now),
            GuestInput::Leave => {
                if !matches!(self.link, Link::Down(_)) {
                    self.send(Act::Leave {}.into());
                }
                self.hang_up(Status::Closed(Closing::RoomClosed));
            }
        }
        std::mem::take(&mut self.effects)
    }

    fn is_trying(&self) -> bool {
        matches!(self.status, Status::Online | Status::Lagging | Status::Reconnecting)
    }

    fn send(&mut self, message: GuestMessage) {
        self.effects.push(GuestEffect::Send(message));
    }

    fn dial(&mut self, now: Instant) {
        self.status = Status::Reconnecting;
        self.link = Link::Joining { gives_up: now + JOIN_TIME };
        self.effects.push(GuestEffect::Dial);
    }

    fn hang_up(&mut self, status: Status) {
        self.status = status;
        self.link = Link::Down(None);
        self.effects.push(GuestEffect::HangUp);
    }

    fn retry_later(&mut self, now: Instant) {
        self.hang_up(Status::Reconnecting);
        self.link = Link::Down(Some(now + self.retry_pause));
        self.retry_pause = LONGEST_RETRY.min(self.retry_pause * 2);
    }

    /// The seat is gone, so nothing more can be delivered.
    fn lose_seat(&mut self, status: Status) {
        self.hang_up(status);
        self.settle(|_| Fate::Missed);
    }

    fn meet_deadline(&mut self, now: Instant) {
        match self.link {
            Link::Down(_) => self.dial(now),
            Link::Joining { .. } | Link::CatchingUp { .. } => self.retry_later(now),
            Link::Up { gives_up, .. } if gives_up <= now => self.dial(now),
            Link::Up { heard, has_pinged: false, gives_up } => {
                self.link = Link::Up { heard, has_pinged: true, gives_up };
                self.send(GuestMessage::Ping {});
            }
            Link::Up { .. } => self.status = Status::Lagging,
        }
    }

    fn wake(&mut self, now: Instant) {
        let may_reopen = self.status == Status::Closed(Closing::RoomClosed) && self.seat.is_unfinished();
        if let Link::Up { heard, gives_up, .. } = self.link {
            self.link = Link::Up { heard, has_pinged: true, gives_up: gives_up.min(now + WAKE_TIME) };
            self.send(GuestMessage::Ping {});
        } else if self.is_trying() || may_reopen {
            self.dial(now);
        }
    }

    fn ask_for_seat(&mut self) {
        let own = self.seat.view.you.and_then(|color| self.seat.view.players.of(color));
        let request = JoinRoom {
            room_id: self.seat.code.to_string(),
            player_name: own.map(|player| player.name.clone()).unwrap_or_default(),
            token: Some(self.seat.token.clone()),
            spectate: None,
            version: Some(VERSION),
            chat_after: Some(self.last_chat_id),
        };
        self.send(GuestMessage::JoinRoom(Entry { request, game_id: self.seat.open_game_id() }));
    }

    fn sit_down(&mut self, now: Instant) {
        self.retry_pause = FIRST_RETRY;
        self.link = Link::CatchingUp { gives_up: now + JOIN_TIME };
        if !self.seat.pending.is_empty() {
            self.send(GuestMessage::Ping {});
        }
    }

    fn hear(&mut self, message: HostMessage, now: Instant) {
        let is_seated = matches!(self.link, Link::CatchingUp { .. } | Link::Up { .. });
        let mut is_up = matches!(self.link, Link::Up { .. });
        match message {
            _ if matches!(self.link, Link::Down(_)) => return,
            HostMessage::Unreadable => return self.hang_up(Status::Refused(Rejection::Version)),
            HostMessage::Closed { reason: Closing::Removed } => {
                return self.lose_seat(Status::Closed(Closing::Removed));
            }
            HostMessage::Closed { reason } => return self.hang_up(Status::Closed(reason)),
            HostMessage::Joined { host_id, .. } if !is_seated => {
                self.seat.host_id = host_id;
                return self.sit_down(now);
            }
            HostMessage::Rejected(refusal) if !is_seated => return self.turn_away(refusal.rejection, now),
            _ if !is_seated => return,
            HostMessage::Rejected(refusal) => self.take_refusal(refusal.rejection, is_up),
            HostMessage::State(state) => {
                let had_pending = !self.seat.pending.is_empty();
                if !self.take_state(*state, now) {
                    return self.hang_up(Status::BadHost);
                }
                is_up |= !had_pending;
            }
            HostMessage::Chat(line) => self.take_chat(line, is_up),
            HostMessage::Pong {} if !is_up => {
                self.pending().into_iter().for_each(|act| self.send(act.into()));
                is_up = true;
            }
            _ => {}
        }
        if is_up {
            self.status = Status::Online;
            self.link = Link::Up { heard: now, has_pinged: false, gives_up: now + GIVE_UP_AFTER };
        }
    }

    fn turn_away(&mut self, rejection: Rejection, now: Instant) {
        match rejection {
            Rejection::TooFast => self.retry_later(now),
            // The host may open the room again, and the token then holds.
            Rejection::NoSuchRoom => self.hang_up(Status::Closed(Closing::RoomClosed)),
            Rejection::Version => self.hang_up(Status::Refused(rejection)),
            _ => self.lose_seat(Status::Refused(rejection)),
        }
    }

    fn take_refusal(&mut self, rejection: Rejection, has_sent_pending: bool) {
        if has_sent_pending && self.seat.pending.first().is_some_and(|oldest| oldest.may_earn(&rejection)) {
            self.seat.pending.remove(0);
            self.effects.push(GuestEffect::Save);
        }
        self.effects.push(GuestEffect::Refused(rejection));
    }

    /// Returns whether the state keeps the rules.
    fn take_state(&mut self, state: State, now: Instant) -> bool {
        let Ok((view, game)) = state.view.verified() else { return false };
        let is_news = self.seat.update(view);
        let view = self.seat.view.clone();
        if !self.settle(|pending| pending.fate(&view)) && is_news {
            self.effects.push(GuestEffect::Save);
        }
        self.latest = Some((State { view, ..state }, game, now));
        true
    }

    fn take_chat(&mut self, line: ChatLine, is_live: bool) {
        self.last_chat_id = line.id;
        // Ids count only among missed lines: a host that lost a save uses some again.
        if line.yours && (is_live || line.id > self.seat.last_echo_id) {
            self.seat.last_echo_id = line.id;
            let oldest = self.seat.pending.iter().position(|pending| matches!(pending.act, Act::Chat { .. }));
            oldest.into_iter().for_each(|index| _ = self.seat.pending.remove(index));
            self.effects.push(GuestEffect::Save);
        }
        self.effects.push(GuestEffect::Chat(line));
    }

    /// Drops the acts whose fate is known, and returns whether there were any. If so, it has asked for a save.
    fn settle(&mut self, fate: impl Fn(&Pending) -> Fate) -> bool {
        let settled: Vec<_> = self.seat.pending.extract_if(.., |pending| fate(pending) != Fate::Open).collect();
        let missed = settled.iter().filter(|pending| fate(pending) == Fate::Missed);
        self.effects.extend(missed.map(|pending| GuestEffect::Undelivered(pending.act.clone().into())));
        self.effects.extend((!settled.is_empty()).then_some(GuestEffect::Save));
        !settled.is_empty()
    }

    fn act(&mut self, act: RoomAct) {
        let is_up = matches!(self.link, Link::Up { .. });
        let pending = match &act {
            RoomAct::Play(act) => Pending::of(act, &self.seat.view),
            _ => None,
        };
        let Some(pending) = pending.filter(|_| self.is_trying()) else {
            let effect = if is_up { GuestEffect::Send(GuestMessage::Act(act)) } else { GuestEffect::Undelivered(act) };
            return self.effects.push(effect);
        };
        let is_stale = pending.act.turn().is_some_and(|turn| turn != self.seat.view.turn);
        if is_stale || self.seat.pending.iter().any(|earlier| pending.repeats(earlier)) {
            return self.effects.push(GuestEffect::Refused(Rejection::Stale));
        }
        if matches!(pending.act, Act::Chat { .. }) && self.seat.pending.len() >= MOST_PENDING {
            return self.effects.push(GuestEffect::Refused(Rejection::TooFast));
        }
        if is_up {
            self.send(GuestMessage::Act(act));
        }
        self.seat.pending.push(pending);
        self.effects.push(GuestEffect::Save);
    }
}
