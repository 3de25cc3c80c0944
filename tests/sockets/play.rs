//! Whole games and the lobby, as another program would use them.

use serde_json::{Value, json};

use crate::client::{Client, Pair, websocket};
use crate::host::Host;

#[tokio::test]
async fn a_game_is_played_watched_downloaded_and_kept() {
    let host = Host::start();
    let mut pair = Pair::seat(host.address, 1, json!({})).await;
    let code = pair.0[0].joined["roomId"].as_str().unwrap().to_lowercase();
    let mut third = Client::connect(host.address).await;
    assert_eq!(third.refusal("join_room", json!({ "roomId": code, "playerName": "C" })).await, "room_full");
    let mut third = third.enter("join_room", json!({ "roomId": code, "playerName": "C", "spectate": true })).await;

    pair.play("h8 a1 i8 a2 j8 a3 k8 a4 l8").await;
    let end = third.until(|state| !state["result"].is_null()).await;
    assert_eq!((&end["you"], &end["result"]), (&json!(null), &json!({ "winner": "black", "reason": "five" })));
    third.send("chat", json!({ "text": "好棋" }));
    let line = pair.0[1].expect("chat").await;
    assert_eq!((&line["name"], &line["text"]), (&json!("C"), &json!("好棋")));
    third.send("get_record", json!({}));
    let record = third.expect("record").await;
    assert!(
        ["PB[Host]", "PW[Guest]", "B[hh]"].iter().all(|part| record["sgf"].as_str().unwrap().contains(part)),
        "{record}"
    );

    let mut games = std::process::Command::new(env!("CARGO_BIN_EXE_wuzi-cli"));
    let games = games.args(["games", "--json"]).env("WUZI_DATA_DIR", host.folder.path()).output().unwrap();
    let game: serde_json::Value = serde_json::from_slice(&games.stdout).unwrap();
    assert_eq!((&game["black"], &game["result"], &game["moves"][8]), (&json!("Host"), &json!("black"), &json!("l8")));
}

#[tokio::test]
async fn a_refusal_leaves_the_socket_usable() {
    let host = Host::start();
    let mut client = Client::connect(host.address).await;
    for (kind, data, code) in [
        ("dance", json!({}), "bad_message"),
        ("move", json!({ "row": 1, "col": 1 }), "not_allowed"),
        ("join_room", json!({ "roomId": "ZZZZ", "playerName": "A" }), "no_such_room"),
        ("join_room", json!({ "roomId": "ZZZZ", "playerName": "A", "version": 2 }), "version"),
        ("create_room", json!({ "playerName": "A", "size": 23 }), "bad_message"),
        ("create_room", json!({ "playerName": "A", "opening": "soosyrv8" }), "bad_message"),
        ("create_room", json!({ "playerName": "A", "computer": 9 }), "bad_message"),
        ("create_room", json!({ "playerName": "A", "clock": { "seconds": 0, "increment": 0 } }), "bad_message"),
    ] {
        assert_eq!(client.refusal(kind, data).await, code);
    }
    client.enter("create_room", json!({ "playerName": "A" })).await;
}

#[tokio::test]
async fn the_list_hides_a_locked_rooms_code_and_drops_a_closed_room() {
    let host = Host::start();
    let enter = async |options| Client::connect(host.address).await.enter("create_room", options).await;
    let (open, _locked) =
        (enter(json!({ "playerName": "Open" })).await, enter(json!({ "playerName": "Locked", "locked": true })).await);
    let mut visitor = Client::connect(host.address).await;
    let mut list = async || {
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        visitor.send("list_rooms", json!(null));
        let rooms = visitor.expect("rooms").await["rooms"].as_array().unwrap().clone();
        serde_json::Value::from_iter(rooms.iter().map(|room| (room["name"].as_str().unwrap(), room["roomId"].clone())))
    };
    assert_eq!(list().await, json!({ "Open": open.joined["roomId"], "Locked": null }));
    open.send("leave", json!({}));
    let closed = async { while list().await != json!({ "Locked": null }) {} };
    tokio::time::timeout(crate::client::PATIENCE, closed).await.unwrap();
}

#[tokio::test]
async fn the_computer_replies_grants_an_undo_and_answers_a_draw_offer() {
    let host = Host::start();
    let mut human =
        Client::connect(host.address).await.enter("create_room", json!({ "playerName": "A", "computer": 2 })).await;
    human.send("move", json!({ "row": 7, "col": 7 }));
    human.until(|state| state["moves"][1].is_object()).await;
    human.send("offer", json!({ "kind": "undo" }));
    human.until(|state| state["moves"] == json!([])).await;
    human.send("offer", json!({ "kind": "draw" }));
    human.until(|state| state["declined"] == "draw" || state["result"]["reason"] == "agreement").await;
}

#[tokio::test]
async fn a_player_who_only_answers_pings_is_online_and_loses_on_time() {
    let host = Host::start();
    let mut pair = Pair::seat(host.address, 1, json!({ "clock": { "seconds": 14, "increment": 0 } })).await;
    // On a busy machine a late pong shows as lag first.
    let has_changed = |state: &Value| !state["result"].is_null() || state["players"]["black"]["online"] == false;
    let next = pair.0[1].until(has_changed).await;
    assert_eq!(next["result"], json!({ "winner": "white", "reason": "time" }));
}

#[tokio::test]
async fn a_silent_player_goes_offline_without_forfeit_and_returns() {
    let host = Host::start();
    let Pair([black, mut white]) =
        Pair::seat(host.address, 1, json!({ "clock": { "seconds": 8, "increment": 0 } })).await;
    // Never read, so it answers no ping: to the host it is a phone that went to sleep.
    let mut asleep = websocket(host.address, 1).await.unwrap();
    let rejoin = json!({ "type": "join_room", "data": black.rejoining() }).to_string();
    futures_util::SinkExt::send(&mut asleep, rejoin.into()).await.unwrap();
    let state = white.until(|state| state["players"]["black"]["online"] == false).await;
    assert_eq!((&state["result"], &state["ticking"]), (&json!(null), &json!(null)));

    let black = Client::connect(host.address).await.enter("join_room", black.rejoining()).await;
    Pair([black, white]).play("h8").await;
}
