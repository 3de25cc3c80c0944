//! Holds a run to the five rules of fair play in `docs/protocol.md`, from what really happened in it.
//!
//! A kill while the disk is failing destroys data, which no program can prevent. Such a run must still heal and
//! agree on its last game, but is excused from what depends on the lost data.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use wuzi_room::TimeControl;
use wuzi_room::guest::{Guest, GuestEffect, Status};
use wuzi_room::protocol::{GuestMessage, HostMessage, RoomAct};
use wuzi_room::wire::{Act, Closing, GameView, Rejection, View};
use wuzi_rules::{Color, Outcome, Seat};

use crate::host::{Frame, Host, Reply, Socket};
use crate::player::Player;
use crate::world::TICK;

const CLOCK_TOLERANCE_MS: u64 = 2_000;
/// A guest that has heard nothing for this long must not claim to be online.
const LONGEST_PRETENCE: Duration = Duration::from_millis(4_200);
/// A link that has been clear for this long has caught up.
const CAUGHT_UP: Duration = Duration::from_secs(2);

pub(crate) struct Referee {
    pub(crate) seen: BTreeSet<String>,
    pub(crate) worst_clock_error_ms: u64,
    clock: Option<TimeControl>,
    /// Whether the host, and each guest, has lost data.
    host_lost_data: bool,
    guest_lost_data: [bool; 2],
    /// The room's turn and game when it was last looked at, and the seat of each player that has one.
    turn: u32,
    game_id: String,
    actions: usize,
    seats: [Option<Seat>; 2],
    /// In this game, the time in which each seat could see the position and reach the host.
    owed: [Duration; 2],
    /// Each finished game, and which of the two players were in it.
    finished: BTreeMap<String, (String, Outcome, [bool; 2])>,
    /// The acts of each player that the host applied.
    applied: [Vec<Act>; 2],
    has_seen_a_board: [bool; 2],
    has_removed: bool,
    has_left: bool,
    /// The games that a stranger held a seat in before they ended.
    strangers_games: BTreeSet<String>,
    clear_since: [Instant; 2],
    deaf_since: [Instant; 2],
}

pub(crate) fn is_move(message: &GuestMessage) -> bool {
    matches!(message, GuestMessage::Act(RoomAct::Play(Act::Move { .. } | Act::Pass { .. } | Act::Choose { .. })))
}

impl Referee {
    pub(crate) fn new(clock: Option<TimeControl>, now: Instant) -> Referee {
        Referee {
            seen: BTreeSet::new(),
            worst_clock_error_ms: 0,
            clock,
            host_lost_data: false,
            guest_lost_data: [false; 2],
            turn: u32::MAX,
            game_id: String::new(),
            actions: 0,
            seats: [None; 2],
            owed: [Duration::ZERO; 2],
            finished: BTreeMap::new(),
            applied: Default::default(),
            has_seen_a_board: [false; 2],
            has_removed: false,
            has_left: false,
            strangers_games: BTreeSet::new(),
            clear_since: [now; 2],
            deaf_since: [now; 2],
        }
    }

    pub(crate) fn saw(&mut self, event: &str) {
        if !self.seen.contains(event) {
            self.seen.insert(event.to_owned());
        }
    }

    pub(crate) fn host_was_killed(&mut self, lost_data: bool) {
        if lost_data {
            self.saw("host lost data");
            self.host_lost_data = true;
        }
    }

    pub(crate) fn guest_was_killed(&mut self, who: usize, lost_data: bool) {
        if lost_data {
            self.saw("guest lost data");
            self.guest_lost_data[who] = true;
        }
    }

    pub(crate) fn guest_heard(&mut self, who: usize, now: Instant) {
        self.deaf_since[who] = now;
    }

    pub(crate) fn watch_the_room(&mut self, host: &Host) {
        let (room, game) = (&host.room, host.room.game());
        if room.turn() == self.turn {
            return;
        }
        assert!(self.turn == u32::MAX || room.turn() > self.turn || self.host_lost_data, "a confirmed turn was lost");
        if room.game_id() != self.game_id {
            if !self.game_id.is_empty() {
                self.saw("rematch");
            }
            self.owed = [Duration::ZERO; 2];
            // A guest that has been cut off since it sat down has no earlier game to agree about.
            for (_, _, played) in self.finished.values_mut() {
                *played = [0, 1].map(|who| played[who] && self.has_seen_a_board[who]);
            }
        } else if game.actions().len() < self.actions {
            self.saw("undo");
        }
        self.turn = room.turn();
        self.game_id = room.game_id();
        self.actions = game.actions().len();
        self.seats = seats_of_the_players(host);
        if let Some(outcome) = game.outcome() {
            self.saw(&format!("{:?}", outcome.reason));
            self.finished.insert(room.game_id(), (game.to_text(), outcome, self.seats.map(|seat| seat.is_some())));
        }
    }

    /// For each player: whether its link is clear both ways, and whether it runs.
    pub(crate) fn watch_a_tick(
        &mut self,
        host: &Host,
        players: &[Player; 2],
        is_clear: [bool; 2],
        runs: [bool; 2],
        now: Instant,
    ) {
        for (who, player) in players.iter().enumerate() {
            let is_linked = player.link.is_some_and(|link| host.sockets[link.0 as usize - 1].is_in_room);
            if !(is_clear[who] && is_linked) {
                self.clear_since[who] = now;
            }
            if !runs[who] || player.guest.status() != Status::Online {
                self.deaf_since[who] = now;
            }
            assert!(now - self.deaf_since[who] <= LONGEST_PRETENCE, "rule 5: a cut-off guest was shown as online");
            let is_to_move = self.seats[who].is_some() && self.seats[who] == host.room.game().to_act();
            if is_to_move && is_clear[who] && is_linked && host.is_present(1 - who) {
                self.owed[self.seats[who].unwrap().index()] += TICK;
            }
        }
        let is_whole_second = (now - self.clear_since[0].min(self.clear_since[1])).subsec_millis() == 0;
        let is_between_the_players = self.seats.iter().all(Option::is_some) && !self.has_removed;
        if self.clock.is_some() && is_whole_second && is_between_the_players && !host.is_closed {
            self.check_the_clocks(host, now);
            for who in (0..2).filter(|&who| now - self.clear_since[who] >= CAUGHT_UP).collect::<Vec<_>>() {
                self.check_the_clocks_on_screen(host, &players[who].guest, now);
            }
        }
    }

    /// Rule 1.
    fn check_the_clocks(&mut self, host: &Host, now: Instant) {
        let (Some(clock), false) = (self.clock, self.host_lost_data) else { return };
        let (game, players) = (host.room.game(), host.room.players(now));
        let actors: Vec<Seat> = game.actors().iter().copied().chain(game.to_act()).collect();
        for seat in Seat::BOTH {
            let mut earned = actors.windows(2).filter(|pair| pair[0] == seat && pair[1] != seat).count() as u64;
            // A move that passed the turn keeps its increment when the game then ends off the board.
            let was_to_act = game.after(game.actions().len()).to_act();
            earned += u64::from(game.to_act().is_none() && actors.last() == Some(&seat) && was_to_act == Some(!seat));
            let allowed = (u64::from(clock.seconds) + earned * u64::from(clock.increment)) * 1000;
            let left = players.of(game.color_of(seat)).unwrap().ms_left.unwrap();
            let error = (allowed as i64 - self.owed[seat.index()].as_millis() as i64).abs_diff(left.into());
            assert!(error <= CLOCK_TOLERANCE_MS, "rule 1: {left} ms left of {allowed}, after {:?}", self.owed);
            self.worst_clock_error_ms = self.worst_clock_error_ms.max(error);
        }
    }

    /// Rule 5.
    fn check_the_clocks_on_screen(&mut self, host: &Host, guest: &Guest, now: Instant) {
        let (state, _, received) = guest.latest().unwrap();
        if state.lagging.is_some() {
            self.saw("lag shown");
        }
        if state.view.turn != host.room.turn() {
            return;
        }
        for color in Color::BOTH {
            let run = if state.view.ticking == Some(color) { (now - *received).as_millis() as u32 } else { 0 };
            let shown = state.view.players.of(color).unwrap().ms_left.unwrap().saturating_sub(run);
            let left = host.room.players(now).of(color).unwrap().ms_left.unwrap();
            assert!(u64::from(shown.abs_diff(left)) <= CLOCK_TOLERANCE_MS, "rule 5: {shown} ms shown for {left}");
        }
    }

    pub(crate) fn host_received(&mut self, who: usize, message: &GuestMessage, reply: &Reply, host: &Host) {
        self.watch_the_room(host);
        match (message, reply) {
            (_, Reply::ToldEnding) => self.saw("ending told late"),
            (GuestMessage::Act(RoomAct::Play(act)), Reply::Applied) => {
                let is_unique = is_move(message) || matches!(act, Act::Chat { .. });
                let is_repeat = is_unique && self.applied[who].contains(act);
                assert!(!is_repeat || self.host_lost_data, "rule 2: {act:?} was applied twice");
                self.applied[who].push(act.clone());
                match act {
                    Act::Remove { .. } => {
                        self.saw("removal");
                        self.has_removed |= !self.has_left;
                        self.seats[1] = None;
                    }
                    Act::GiveSeat { .. } => self.saw("seat given"),
                    Act::Leave {} => {
                        self.has_left = true;
                        self.seats = seats_of_the_players(host);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// Rule 2: an act stops being pending only when it has landed, or the player is told.
    pub(crate) fn guest_answered(
        &mut self,
        who: usize,
        guest: &Guest,
        mut before: Vec<Act>,
        made: Option<RoomAct>,
        effects: &[GuestEffect],
    ) {
        self.has_seen_a_board[who] |= guest.latest().is_some();
        let is_sent = |effect: &GuestEffect| matches!(effect, GuestEffect::Send(message) if is_move(message));
        if made.is_none() && effects.iter().any(is_sent) {
            self.saw("move sent again");
        }
        before.extend(made.and_then(|act| match act {
            RoomAct::Play(Act::Remove { .. } | Act::GiveSeat { .. }) => None,
            RoomAct::Play(act) => Some(act),
            _ => None,
        }));
        let (after, view) = (guest.pending(), &guest.seat().view);
        let is_refused = effects.iter().any(|effect| matches!(effect, GuestEffect::Refused(_)));
        for act in before.into_iter().filter(|act| !after.contains(act) && !is_refused) {
            let has_landed = self.applied[who].contains(&act);
            if effects.contains(&GuestEffect::Undelivered(act.clone().into())) {
                self.saw("act undelivered");
                let can_tell = guest.status() == Status::Online && !self.guest_lost_data[who] && !self.host_lost_data;
                assert!(!(has_landed && can_tell && is_move(&act.clone().into())), "rule 2: {act:?} had landed");
            } else {
                // These ask for a state of affairs, and it makes no difference who brought it about.
                let is_moot = matches!(act, Act::Resign { .. } | Act::Offer { .. } | Act::Answer { .. });
                let is_excused =
                    self.host_lost_data || self.guest_lost_data[who] || (is_moot && is_fulfilled(&act, view));
                assert!(has_landed || is_excused, "rule 2: {act:?} was dropped in silence");
            }
        }
    }

    /// Rule 4: after a removal, the code and the address admit nobody.
    pub(crate) fn stranger_came(&mut self, is_admitted: bool, socket: &Socket) {
        assert!(!(is_admitted && self.has_removed) || self.host_lost_data, "rule 4: a stranger walked in");
        let is_knock = |frame: &Frame<_>| matches!(frame, Frame::Message(HostMessage::Rejected(it)) if it.knocking);
        if socket.to_guest.iter().any(is_knock) {
            self.saw("knock");
        }
    }

    /// Rule 4: nobody is shown as a player of a game that ended before they sat down.
    pub(crate) fn stranger_saw(&mut self, view: &View) {
        if view.you.is_some() && view.game.result.is_none() {
            self.strangers_games.insert(view.game_id.clone());
        }
        let has_played = self.strangers_games.contains(&view.game_id);
        assert!(view.you.is_none() || has_played, "rule 4: a newcomer was given another's result");
    }

    /// Once every fault is over.
    pub(crate) fn check_the_end(&mut self, host: &Host, players: &[Player; 2], now: Instant) {
        let seats = seats_of_the_players(host);
        for (who, player) in players.iter().enumerate().filter(|(_, player)| !player.has_left) {
            let status = player.guest.status();
            if host.is_closed {
                let is_told = matches!(status, Status::Closed(_) | Status::Refused(Rejection::BadToken));
                assert!(is_told, "rule 5: a closed room is shown as {status:?}");
            } else if seats[who].is_none() {
                let is_told = matches!(status, Status::Closed(Closing::Removed) | Status::Refused(Rejection::BadToken));
                assert!(is_told, "rule 5: a lost seat is shown as {status:?}");
            } else if !self.host_lost_data || status == Status::Online {
                assert_eq!(status, Status::Online, "rule 4: a token did not bring its seat back");
                assert_eq!(player.guest.pending(), [], "rule 2: an act neither landed nor was refused");
                self.check_the_screen(host, player, seats[who].unwrap(), now);
            }
        }
        for (actions, outcome, played) in self.finished.values().filter(|_| !self.host_lost_data) {
            // A guest that never saw the board has no game to agree about.
            for who in
                (0..2).filter(|&who| played[who] && !self.guest_lost_data[who] && !players[who].library.is_empty())
            {
                let mut library = players[who].library.values();
                let is_known = library.any(|game| (&game.0, game.1) == (actions, Some(*outcome)));
                assert!(
                    is_known || players[who].has_left,
                    "rule 3: player {who} never learnt of {actions} {outcome:?}"
                );
            }
        }
    }

    /// Rules 3 and 5.
    fn check_the_screen(&mut self, host: &Host, player: &Player, seat: Seat, now: Instant) {
        let (state, game) = (&player.guest.latest().unwrap().0, host.room.game());
        assert_eq!(state.view.game, GameView::from(game));
        assert_eq!(player.library[&state.view.game_id], (game.to_text(), game.outcome()), "rule 3");
        assert_eq!(state.view.you, Some(game.color_of(seat)), "rule 4");
        let (other, truth) = (game.color_of(!seat), host.room.players(now));
        let is_online = |players: &wuzi_room::wire::Players| players.of(other).map(|player| player.online);
        assert_eq!(is_online(&state.view.players), is_online(&truth), "rule 5: who is away");
        let has_left = self.has_left && seats_of_the_players(host)[1] == Some(!seat);
        assert!(state.left.contains(&other) == has_left || self.host_lost_data, "rule 5: who has left");
        if has_left {
            self.saw("left");
        }
    }
}

/// The two players are the room's first two members.
fn seats_of_the_players(host: &Host) -> [Option<Seat>; 2] {
    let (players, game) = (host.room.players(Instant::now()), host.room.game());
    let holder = |seat: Seat| players.of(game.color_of(seat)).map(|player| serde_json::json!(player.id));
    [0, 1].map(|who| Seat::BOTH.into_iter().find(|&seat| holder(seat).is_some_and(|id| id == who)))
}

/// Whether the view shows what an offer, an answer or a resignation was after.
fn is_fulfilled(act: &Act, view: &View) -> bool {
    match *act {
        Act::Resign { .. } => view.game.result.is_some() || view.game.actions.is_empty(),
        Act::Answer { turn, accept: false } => !view.may.answer || turn != Some(view.turn),
        Act::Answer { turn, .. } | Act::Offer { turn, .. } => turn != Some(view.turn),
        _ => false,
    }
}
