//! Version 1 of the wire protocol, to the letter. Other programs rely on all of it, so these cases never change.

use serde_json::{Value, json};
use wuzi_room::wire::{self, FromHost, Rejection, ToHost, View};
use wuzi_rules::{Color, ReplayError};

use crate::table::*;

pub(crate) const TO_HOST: &[&str] = &[
    r#"{"type":"create_room","data":{"playerName":"A"}}"#,
    r#"{"type":"create_room","data":{"playerName":"A","rule":"renju","size":15,"opening":"taraguchi10",
        "clock":{"seconds":60,"increment":2},"computer":3,"color":"white","locked":true,"version":1}}"#,
    r#"{"type":"list_rooms"}"#,
    r#"{"type":"join_room","data":{"roomId":"k7qm","playerName":"B","token":"x","spectate":false,"version":1,"chatAfter":0}}"#,
    r#"{"type":"move","data":{"row":7,"col":7}}"#,
    r#"{"type":"move","data":{"row":7,"col":8,"turn":1,"unknown":[1]},"id":9}"#,
    r#"{"type":"choose","data":{"choice":{"kind":"take","color":"black"}}}"#,
    r#"{"type":"choose","data":{"choice":{"kind":"declare","count":3}}}"#,
    r#"{"type":"choose","data":{"choice":{"kind":"add_two"}}}"#,
    r#"{"type":"choose","data":{"choice":{"kind":"offer_ten"}}}"#,
    r#"{"type":"offer","data":{"kind":"undo"}}"#,
    r#"{"type":"offer","data":{"kind":"draw"}}"#,
    r#"{"type":"offer","data":{"kind":"rematch"}}"#,
    r#"{"type":"answer","data":{"accept":true}}"#,
    r#"{"type":"chat","data":{"text":"好棋"}}"#,
    r#"{"type":"resign"}"#,
    r#"{"type":"pass","data":{}}"#,
    r#"{"type":"ping","data":null}"#,
    r#"{"type":"leave"}"#,
    r#"{"type":"lock","data":{"locked":true}}"#,
    r#"{"type":"remove","data":{"member":1}}"#,
    r#"{"type":"give_seat","data":{"member":2,"color":"white"}}"#,
    r#"{"type":"get_record"}"#,
    r#"{"type":"get_invitation"}"#,
];

#[test]
fn every_message_to_the_host_is_understood() {
    for frame in TO_HOST {
        let message: ToHost = wire::decode(frame).unwrap_or_else(|| panic!("{frame}"));
        assert_eq!(json!(message)["type"], serde_json::from_str::<Value>(frame).unwrap()["type"]);
    }
}

#[test]
fn anything_else_is_not() {
    let deep = format!(r#"{{"type":"ping","data":{}"#, "[".repeat(4000));
    for frame in
        ["", "[]", "null", "{}", r#"{"type":"library"}"#, r#"{"type":"move","data":{"row":1.5,"col":0}}"#, &deep]
    {
        assert_eq!(wire::decode::<ToHost>(frame), None, "{frame}");
    }
}

#[test]
fn a_state_keeps_its_keys() {
    let mut table = Table::timed(60, 1);
    table.play("h8 a15");
    table.offer(HOST, "draw").unwrap();
    let state = json!(table.last(GUEST));
    let player =
        |id, name| json!({ "id": id, "name": name, "online": true, "computer": null, "msLeft": 61_000, "wins": 0 });
    let promised = json!({
        "turn": 2, "size": 15, "rule": "freestyle", "moves": [{ "row": 7, "col": 7 }, { "row": 0, "col": 0 }],
        "you": "white", "players": { "black": player(0, "Host"), "white": player(1, "Guest") }, "result": null,
        "offer": { "kind": "draw", "by": "black" }, "opening": "free", "actions": "h8 a15", "toAct": "black",
        "step": { "kind": "play" }, "proposals": [], "forbidden": [], "winningLine": [], "ticking": "black",
        "clock": { "seconds": 60, "increment": 1 }, "spectators": [], "roomId": "K7QM", "locked": false,
    });
    assert_eq!(state["type"], "state");
    for (key, value) in promised.as_object().unwrap() {
        assert_eq!(state["data"].get(key), Some(value), "{key}");
    }
    table.answer(GUEST, true).unwrap();
    assert_eq!(json!(table.last(GUEST))["data"]["result"], json!({ "winner": null, "reason": "agreement" }));
    assert_eq!(
        json!(FromHost::Rejected(Rejection::NotYourTurn)),
        json!({ "type": "rejected", "data": { "code": "not_your_turn" } })
    );
}

fn verified(data: Value) -> Result<View, ReplayError> {
    let Some(FromHost::State(view)) = wire::decode(&json!({ "type": "state", "data": data }).to_string()) else {
        panic!("{data} is no state");
    };
    view.verified().map(|(view, _)| view)
}

#[test]
fn a_host_that_sends_only_the_required_keys_can_be_played() {
    let player = json!({ "name": "A", "online": true });
    let view = verified(json!({
        "turn": 1, "size": 15, "rule": "renju", "moves": [{ "row": 7, "col": 7 }], "you": "white",
        "players": { "black": player, "white": player }, "result": null, "offer": null,
    }));
    assert_eq!(view.map(|view| (view.may.act, view.game.to_act)), Ok((true, Some(Color::White))));
}

#[test]
fn a_host_cannot_show_what_the_rules_forbid() {
    let stone = json!({ "row": 7, "col": 7 });
    assert!(verified(json!({ "moves": [stone, stone] })).is_err());
    assert!(verified(json!({ "moves": [{ "row": 200, "col": 255 }] })).is_err());
    assert!(verified(json!({ "moves": [stone], "result": { "winner": "black", "reason": "five" } })).is_err());
    assert_eq!(verified(json!({ "moves": [stone], "winningLine": [stone] })).unwrap().game.winning_line, []);
}
