//! Seeded mutation of real frames, in both directions. `WUZI_FUZZ_ROUNDS` runs it for longer.

use rand::prelude::*;
use serde_json::{Value, json};
use wuzi_room::wire::{self, FromHost, ToHost};
use wuzi_room::{Input, LinkId, Plan, TimeControl};
use wuzi_rules::{Game, Opening, Rule, Settings};

use crate::table::*;
use crate::wire::TO_HOST;

fn rounds() -> usize {
    std::env::var("WUZI_FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap())
}

fn odd_value(rng: &mut StdRng) -> Value {
    let words =
        ["", "é8", "h0", "z99", "pass", "declare-255", "keep-h8", "renju", "swap2", "five", "time", "black", "\u{0}"];
    match rng.random_range(0..7) {
        0 => json!(rng.random_range(-1..24)),
        1 => json!([255, 256, i64::from(u32::MAX), i64::MAX, i64::MIN].choose(rng)),
        2 => json!(words.choose(rng)),
        3 => json!({ "row": rng.random_range(0..30), "col": rng.random::<u8>() }),
        4 => json!({ "black": [{ "row": 7, "col": rng.random_range(0..20) }], "white": [], "toMove": "white" }),
        5 => json!({ "winner": "white", "reason": words.choose(rng) }),
        _ => [json!(null), json!(true), json!(1e308), json!([]), json!({})].choose(rng).unwrap().clone(),
    }
}

fn mutate_value(value: &mut Value, rng: &mut StdRng) {
    let child = match value {
        Value::Object(fields) => fields.values_mut().choose(rng),
        Value::Array(items) => items.choose_mut(rng),
        _ => None,
    };
    match child {
        Some(child) if rng.random_bool(0.9) => mutate_value(child, rng),
        _ => *value = odd_value(rng),
    }
}

fn mutated(frame: &str, rng: &mut StdRng) -> String {
    let mut value: Value = serde_json::from_str(frame).unwrap();
    for _ in 0..rng.random_range(0..4) {
        if let Some(data) = value.get_mut("data") {
            mutate_value(data, rng);
        }
    }
    let mut bytes = value.to_string().into_bytes();
    if rng.random_bool(0.2) {
        *bytes.choose_mut(rng).unwrap() = rng.random();
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn busy_table(opening: Opening) -> Table {
    let game = Game::new(Settings { rule: Rule::Renju, opening, ..Settings::default() }).unwrap();
    let mut table = Table::seated(Plan { game, clock: Some(TimeControl { seconds: 99, increment: 9 }), ..plan() });
    table.watch(OTHER).unwrap();
    table.play("h8");
    table
}

#[test]
fn no_frame_from_a_guest_breaks_a_room() {
    let mut rng = StdRng::seed_from_u64(3);
    let mut accepted = 0;
    for _ in 0..rounds() / 50 {
        let mut table = busy_table(*Opening::ALL.choose(&mut rng).unwrap());
        for _ in 0..50 {
            let (link, turn) = (LinkId(rng.random_range(0..4)), table.room.turn());
            let answer = match wire::decode(&mutated(TO_HOST.choose(&mut rng).unwrap(), &mut rng)) {
                Some(ToHost::Act(act)) => table.feed(Input::Act(link, act)),
                Some(ToHost::JoinRoom(request)) => table.join(LinkId(3), request),
                _ => continue,
            };
            accepted += usize::from(answer.is_ok());
            assert!(answer.is_ok() || table.room.turn() == turn);
        }
        assert_eq!(table.room.owner_view(table.now).game.replay().as_ref(), Ok(table.room.game()));
    }
    assert!(accepted > rounds() / 50, "only {accepted} mutants reached the room");
}

#[test]
fn no_frame_from_a_host_gets_an_illegal_game_past_a_guest() {
    let mut rng = StdRng::seed_from_u64(4);
    let mut table = busy_table(Opening::Free);
    table.play("a1 i8 a2 j8 a3 k8 a4");
    table.say(HOST, "chat", json!({ "text": "hello" })).unwrap();
    table.play("l8");
    let frames: Vec<String> = table.received[&GUEST].iter().map(wire::encode).collect();
    let (mut passed, mut refused) = (0, 0);
    for _ in 0..rounds() {
        let Some(FromHost::State(view)) = wire::decode(&mutated(frames.choose(&mut rng).unwrap(), &mut rng)) else {
            continue;
        };
        let Ok((view, game)) = view.verified() else {
            refused += 1;
            continue;
        };
        passed += 1;
        assert!(view.game.moves.iter().flatten().all(|&point| view.game.size.contains(point)));
        assert_eq!(view.game.replay(), Ok(game));
    }
    assert!(passed > rounds() / 10 && refused > rounds() / 1000, "{passed} passed, {refused} refused");
}
