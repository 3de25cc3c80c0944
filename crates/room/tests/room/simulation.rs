//! Ten thousand seeded games over a network that delays, repeats and drops, with a host that is killed at any instant.
//!
//! Two players and a spectator act on whatever view they last got. A record of every confirmed turn shows that no
//! act applies twice and that nothing confirmed is lost; at the end, every view must agree.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use rand::prelude::*;
use wuzi_room::wire::{self, Act, FromHost, GameView, JoinRoom, OfferKind, Rejection, View};
use wuzi_room::{Arrival, Effect, Input, LinkId, Plan, Room, TimeControl, Token};
use wuzi_rules::{Action, Game, Opening, Point, Reason, Rule, Seat, Settings, Size, Step, Zone};

const GAMES: u64 = 10_000;
const MOST_STEPS: usize = 20_000;

#[derive(Default)]
struct Client {
    token: Option<Token>,
    link: Option<LinkId>,
    view: Option<Box<View>>,
    /// Each act is numbered, so that a repeat of it can be told from a new one.
    last_sent: Option<(u32, Act)>,
}

/// A connection. It keeps order, and what is on it may still arrive after its client has given up on it.
#[derive(Default)]
struct Wire {
    to_host: VecDeque<(u32, Input)>,
    to_client: VecDeque<FromHost>,
}

struct World {
    rng: StdRng,
    now: Instant,
    room: Room,
    disk: Room,
    clients: [Client; 3],
    wires: BTreeMap<LinkId, Wire>,
    counter: u32,
    /// Acts that changed the game.
    applied: Vec<u32>,
    /// What each turn showed, once anyone had been told.
    confirmed: BTreeMap<u32, String>,
    events: BTreeMap<&'static str, u64>,
}

impl World {
    fn new(seed: u64) -> World {
        let mut rng = StdRng::seed_from_u64(seed);
        let opening = Opening::ALL[seed as usize % Opening::ALL.len()];
        let (rule, size) = (*Rule::ALL.choose(&mut rng).unwrap(), Size::MIN);
        let (rule, size) = if opening.suits(rule, size) { (rule, size) } else { (Rule::Renju, Size::STANDARD) };
        let plan = Plan {
            game: Game::new(Settings { size, rule, opening, setup: None }).unwrap(),
            clock: rng.random_bool(0.5).then(|| TimeControl { seconds: rng.random_range(1..20), increment: 1 }),
            seat: Seat::BOTH.choose(&mut rng).copied(),
            ..crate::table::plan()
        };
        let room = Room::new(plan, &mut rng);
        let mut world = World {
            rng,
            now: Instant::now(),
            disk: room.clone(),
            clients: [Client { token: room.owner_token(), ..Client::default() }, Client::default(), Client::default()],
            room,
            wires: BTreeMap::new(),
            counter: 0,
            applied: Vec::new(),
            confirmed: BTreeMap::new(),
            events: BTreeMap::new(),
        };
        world.settle();
        world
    }

    fn count(&mut self, event: &'static str) {
        *self.events.entry(event).or_default() += 1;
    }

    fn step(&mut self) {
        let who = self.rng.random_range(0..3);
        let link = self.wires.keys().copied().choose(&mut self.rng);
        match (self.rng.random_range(0..200), link) {
            (0..60, _) => self.think(who % 2),
            (60..115, Some(link)) => self.deliver_to_host(link, true),
            (115..175, Some(link)) => self.deliver_to_client(link),
            (175..181, _) => self.repeat(who),
            (181..183, _) => self.clients[who].link = None,
            (183..185, Some(link)) => self.cut(link),
            (185..193, _) => self.pass_time(),
            _ => self.connect(who),
        }
    }

    fn think(&mut self, who: usize) {
        let Some(view) = self.clients[who].view.as_ref() else { return };
        let (rng, turn) = (&mut self.rng, Some(view.turn));
        let act = match rng.random_range(0..200) {
            0..150 if view.may.answer => Act::Answer { accept: rng.random_bool(0.6), turn },
            0..6 if view.may.undo => Act::Offer { kind: OfferKind::Undo, turn },
            6 if view.may.draw => Act::Offer { kind: OfferKind::Draw, turn },
            7 if view.may.resign => Act::Resign { turn },
            8..12 if view.may.pass => Act::Pass { turn },
            _ if view.may.rematch => Act::Offer { kind: OfferKind::Rematch, turn },
            _ if view.may.act => Act::of(any_action(&view.game, rng), view.turn),
            _ => return,
        };
        self.counter += 1;
        self.clients[who].last_sent = Some((self.counter, act));
        self.repeat(who);
    }

    /// Sends the last act, perhaps again, perhaps on a new connection.
    fn repeat(&mut self, who: usize) {
        let Client { link: Some(link), last_sent: Some((number, act)), .. } = &self.clients[who] else { return };
        if let Some(wire) = self.wires.get_mut(link) {
            wire.to_host.push_back((*number, Input::Act(*link, act.clone())));
        }
    }

    fn connect(&mut self, who: usize) {
        let client = &mut self.clients[who];
        if client.link.is_some_and(|link| self.wires.contains_key(&link)) {
            return;
        }
        self.counter += 1;
        let link = *client.link.insert(LinkId(self.counter.into()));
        let request = JoinRoom { token: client.token.clone(), spectate: Some(who == 2), ..JoinRoom::default() };
        let arrival = Arrival { request, address: None, fresh_token: Token::random(&mut self.rng) };
        self.wires.entry(link).or_default().to_host.push_back((0, Input::Join(link, arrival)));
        self.count("connections");
    }

    fn cut(&mut self, link: LinkId) {
        self.wires.remove(&link);
        self.count("drops");
        self.handle(0, Input::Dropped(link), true);
    }

    fn pass_time(&mut self) {
        self.now += Duration::from_millis(self.rng.random_range(0..1500));
        if self.room.deadline().is_some_and(|deadline| deadline <= self.now) {
            self.handle(0, Input::Deadline, true);
        }
    }

    fn deliver_to_host(&mut self, link: LinkId, may_crash: bool) {
        if let Some((number, input)) = self.wires.get_mut(&link).and_then(|wire| wire.to_host.pop_front()) {
            self.handle(number, input, may_crash);
        }
    }

    fn handle(&mut self, act: u32, input: Input, may_crash: bool) {
        let turn = self.room.turn();
        let mut effects = self.room.handle(input, self.now);
        let crashes = may_crash && self.rng.random_bool(0.02);
        if crashes {
            effects.truncate(self.rng.random_range(0..=effects.len()));
        }
        for effect in effects {
            match effect {
                Effect::Save => self.save(act, turn),
                Effect::Send(link, message) => self.send(link, message),
                Effect::Probe(link) => {
                    _ = self.wires.get_mut(&link).map(|wire| wire.to_host.push_back((0, Input::Heard(link))))
                }
                Effect::Release(_) => {}
                Effect::Close => panic!("the room closed under its players"),
            }
        }
        if crashes {
            self.restart();
        }
    }

    fn save(&mut self, act: u32, turn_before: u32) {
        let on_time = self.room.game().outcome().is_some_and(|outcome| outcome.reason == Reason::Time);
        if self.room.turn() != turn_before && !on_time {
            assert!(!self.applied.contains(&act), "an act applied twice");
            self.applied.push(act);
        }
        if self.room.game_id() == self.disk.game_id()
            && self.room.game().actions().len() < self.disk.game().actions().len()
        {
            self.count("undos");
        }
        self.disk = self.room.clone();
    }

    fn send(&mut self, link: LinkId, message: FromHost) {
        match &message {
            FromHost::State(view) => {
                let shown = format!("{} {} {:?}", view.game_id, view.game.actions, view.game.result);
                assert_eq!(self.confirmed.entry(view.turn).or_insert_with(|| shown.clone()), &shown, "a turn changed");
            }
            FromHost::Rejected(Rejection::Stale) => self.count("stale acts"),
            FromHost::Rejected(rejection @ (Rejection::BadToken | Rejection::RoomFull)) => panic!("{rejection:?}"),
            _ => {}
        }
        if let Some(wire) = self.wires.get_mut(&link) {
            wire.to_client.push_back(message);
        }
    }

    fn restart(&mut self) {
        self.count("restarts");
        self.room = serde_json::from_str(&serde_json::to_string(&self.disk).unwrap()).unwrap();
        let latest = self.confirmed.keys().last().copied().unwrap_or(0);
        assert!(self.room.turn() >= latest, "a confirmed move was lost");
        // What the host had sent still arrives.
        for link in self.wires.keys().copied().collect::<Vec<_>>() {
            self.deliver_to_client(link);
        }
        self.wires.clear();
    }

    fn deliver_to_client(&mut self, link: LinkId) {
        while let Some(message) = self.wires.get_mut(&link).and_then(|wire| wire.to_client.pop_front()) {
            let Some(client) = self.clients.iter_mut().find(|client| client.link == Some(link)) else { continue };
            match message {
                FromHost::Joined { token, .. } => client.token = Some(token),
                FromHost::State(view) => {
                    assert!(client.view.as_ref().is_none_or(|old| old.turn <= view.turn), "the turn went back");
                    client.view = Some(view);
                }
                FromHost::Closed { .. } => client.link = None,
                _ => {}
            }
        }
    }

    /// Heals the network, and lets everything arrive.
    fn settle(&mut self) {
        for _ in 0..3 {
            (0..3).for_each(|who| self.connect(who));
            while let Some((&link, _)) = self.wires.iter().find(|(_, wire)| !wire.to_host.is_empty()) {
                self.deliver_to_host(link, false);
            }
            self.wires.keys().copied().collect::<Vec<_>>().into_iter().for_each(|link| self.deliver_to_client(link));
        }
    }

    fn check_views(&self) {
        let truth = GameView::from(self.room.game());
        for client in &self.clients {
            let view = client.view.as_ref().unwrap();
            assert_eq!((view.turn, &view.game), (self.room.turn(), &truth));
            assert!([&view.players.black, &view.players.white].iter().all(|player| player.as_ref().unwrap().online));
            let frame = wire::encode(view);
            assert!(self.room.tokens().iter().all(|token| !frame.contains(wire::encode(token).trim_matches('"'))));
        }
        let colors = self.clients.each_ref().map(|client| client.view.as_ref().unwrap().you);
        assert!(matches!(colors, [Some(first), Some(second), None] if first != second));
    }
}

/// Often illegal. Each colour keeps to a column of its own, so that games end soon.
fn any_action(game: &GameView, rng: &mut StdRng) -> Action {
    let (lines, centre) = (game.size.get(), game.size.centre().row);
    let mut near = |radius: u8| rng.random_range(centre - radius..=centre + radius);
    match game.step.as_ref().unwrap() {
        Step::Choose { choices } => Action::Choose(*choices.choose(rng).unwrap()),
        Step::Keep => Action::Keep(*game.proposals.choose(rng).unwrap()),
        &Step::Place { zone: Zone::Inside { radius }, .. } => Action::Place(Point::new(near(radius), near(radius))),
        Step::Place { .. } | Step::Propose { .. } => Action::Place(Point::new(near(centre), near(centre))),
        Step::Play => {
            let own_column = (0..5).map(|row| Point::new(row, game.moves.len() as u8 % 2));
            let next = own_column
                .into_iter()
                .find(|point| !game.moves.contains(&Some(*point)))
                .filter(|_| rng.random_bool(0.9));
            Action::Place(next.unwrap_or_else(|| Point::new(rng.random_range(0..lines), rng.random_range(0..lines))))
        }
    }
}

#[test]
fn ten_thousand_games_survive_a_bad_network() {
    let mut totals: BTreeMap<String, u64> = BTreeMap::new();
    for seed in 0..GAMES {
        let mut world = World::new(seed);
        let finished = (0..MOST_STEPS).find_map(|_| {
            world.step();
            world.room.game().outcome()
        });
        let outcome = finished.unwrap_or_else(|| panic!("game {seed} never ended"));
        // A little longer, to cross the result with repeats, restarts and a rematch.
        (0..40).for_each(|_| world.step());
        world.settle();
        world.check_views();
        *totals.entry(format!("{:?}", outcome.reason)).or_default() += 1;
        world.events.into_iter().for_each(|(event, count)| *totals.entry(event.to_owned()).or_default() += count);
    }
    for event in ["Five", "Resign", "Time", "Agreement", "drops", "restarts", "stale acts", "undos"] {
        assert!(totals.get(event).is_some_and(|&count| count >= 100), "too few of {event}: {totals:?}");
    }
    println!("{totals:?}");
}
