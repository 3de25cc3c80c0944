//! A room with the time in hand, spoken to in JSON as a client would.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};
use wuzi_room::wire::{self, FromHost, JoinRoom, Rejection, ToHost, View};
use wuzi_room::{Arrival, Effect, Input, LinkId, Name, Plan, Room, RoomCode, TimeControl, Token};
use wuzi_rules::{Game, Point, Seat, Settings, Size};

pub(crate) const HOST: LinkId = LinkId(0);
pub(crate) const GUEST: LinkId = LinkId(1);
pub(crate) const OTHER: LinkId = LinkId(2);

pub(crate) type Answer = Result<(), Rejection>;

pub(crate) struct Table {
    pub(crate) room: Room,
    pub(crate) now: Instant,
    pub(crate) received: BTreeMap<LinkId, Vec<FromHost>>,
    pub(crate) effects: Vec<Effect>,
    rng: StdRng,
}

pub(crate) fn plan() -> Plan {
    Plan {
        code: RoomCode::parse("K7QM").unwrap(),
        game: Game::new(Settings::default()).unwrap(),
        clock: None,
        locked: false,
        owner: Name::new("Host"),
        seat: Some(Seat::First),
        computer: None,
    }
}

impl Table {
    /// The owner is there, and nobody else.
    pub(crate) fn waiting(plan: Plan) -> Table {
        let mut rng = StdRng::seed_from_u64(1);
        let room = Room::new(plan, &mut rng);
        let mut table = Table { room, now: Instant::now(), received: BTreeMap::new(), effects: Vec::new(), rng };
        table.rejoin(HOST, table.room.owner_token().unwrap()).unwrap();
        table
    }

    pub(crate) fn seated(plan: Plan) -> Table {
        let mut table = Table::waiting(plan);
        table.join(GUEST, JoinRoom { player_name: Name::new("Guest"), ..JoinRoom::default() }).unwrap();
        table
    }

    pub(crate) fn timed(seconds: u32, increment: u32) -> Table {
        Table::seated(Plan { clock: Some(TimeControl { seconds, increment }), ..plan() })
    }

    pub(crate) fn feed(&mut self, input: Input) -> Answer {
        self.effects = self.room.handle(input, self.now);
        let mut answer = Ok(());
        for effect in &self.effects {
            match effect {
                Effect::Send(_, FromHost::Rejected(rejection)) => answer = Err(*rejection),
                Effect::Send(link, message) => self.received.entry(*link).or_default().push(message.clone()),
                _ => {}
            }
        }
        answer
    }

    /// Each link comes from an address of its own, but for links a hundred apart.
    pub(crate) fn join(&mut self, link: LinkId, request: JoinRoom) -> Answer {
        let address = Some(IpAddr::from([10, 0, 0, (link.0 % 100) as u8]));
        let fresh_token = Token::random(&mut self.rng);
        self.feed(Input::Join(link, Arrival { request, address, fresh_token }))
    }

    pub(crate) fn rejoin(&mut self, link: LinkId, token: Token) -> Answer {
        self.join(link, JoinRoom { token: Some(token), ..JoinRoom::default() })
    }

    pub(crate) fn watch(&mut self, link: LinkId) -> Answer {
        self.join(link, JoinRoom { spectate: Some(true), ..JoinRoom::default() })
    }

    pub(crate) fn say(&mut self, link: LinkId, kind: &str, data: Value) -> Answer {
        let Some(ToHost::Act(act)) = wire::decode(&json!({ "type": kind, "data": data }).to_string()) else {
            panic!("{kind} {data} is no act");
        };
        self.feed(Input::Act(link, act))
    }

    pub(crate) fn offer(&mut self, link: LinkId, kind: &str) -> Answer {
        self.say(link, "offer", json!({ "kind": kind }))
    }

    pub(crate) fn answer(&mut self, link: LinkId, accept: bool) -> Answer {
        self.say(link, "answer", json!({ "accept": accept }))
    }

    pub(crate) fn place(&mut self, link: LinkId, point: &str) -> Answer {
        self.say(link, "move", json!(Point::parse(point, Size::STANDARD).unwrap()))
    }

    /// Each move is made by whichever of the host and the guest is to act.
    pub(crate) fn play(&mut self, moves: &str) {
        for point in moves.split(' ') {
            self.place(if self.view(HOST).may.act { HOST } else { GUEST }, point).unwrap();
        }
    }

    /// Lets time pass, meeting each deadline on the way.
    pub(crate) fn wait(&mut self, seconds: f64) {
        let end = self.now + Duration::from_secs_f64(seconds);
        self.effects.clear();
        while let Some(deadline) = self.room.deadline().filter(|&at| at <= end && !self.is_closed()) {
            self.now = deadline;
            self.feed(Input::Deadline).unwrap();
        }
        self.now = end;
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.effects.contains(&Effect::Close)
    }

    pub(crate) fn view(&self, link: LinkId) -> View {
        let state =
            |message: &FromHost| if let FromHost::State(view) = message { Some((**view).clone()) } else { None };
        self.received[&link].iter().rev().find_map(state).unwrap()
    }

    pub(crate) fn token(&self, link: LinkId) -> Token {
        let FromHost::Joined { token, .. } = &self.received[&link][0] else { panic!("`joined` comes first") };
        token.clone()
    }

    pub(crate) fn last(&self, link: LinkId) -> &FromHost {
        self.received[&link].last().unwrap()
    }
}
