//! Moves, undo, draws, resignation and rematches.

use serde_json::json;
use wuzi_room::limits::PAUSE_AFTER_REFUSAL;
use wuzi_room::wire::{OfferKind, Rejection};
use wuzi_room::{Computer, Effect, Plan};
use wuzi_rules::{Color, Game, Opening, Outcome, Reason, Settings};

use crate::table::*;

#[test]
fn an_illegal_move_is_refused_by_name_and_told_to_nobody_else() {
    let mut table = Table::waiting(plan());
    assert_eq!(table.place(HOST, "h8"), Err(Rejection::NotAllowed));
    let mut table = Table::seated(plan());
    table.watch(OTHER).unwrap();
    table.play("h8");
    for (link, data, expected) in [
        (HOST, json!({ "row": 0, "col": 0 }), Rejection::NotYourTurn),
        (GUEST, json!({ "row": 7, "col": 7 }), Rejection::Occupied),
        (GUEST, json!({ "row": 15, "col": 0 }), Rejection::OffBoard),
        (GUEST, json!({ "row": -1, "col": 256 }), Rejection::OffBoard),
        (GUEST, json!({ "row": 0, "col": 0, "turn": 0 }), Rejection::Stale),
        (OTHER, json!({ "row": 0, "col": 0 }), Rejection::NotAllowed),
    ] {
        assert_eq!(table.say(link, "move", data), Err(expected));
        assert_eq!(table.effects.len(), 1);
    }
    table.play("a1 i8 a2 j8 a3 k8 a4 l8");
    assert_eq!(table.place(GUEST, "a5"), Err(Rejection::GameOver));
    assert_eq!(table.offer(GUEST, "undo"), Err(Rejection::GameOver));
}

#[test]
fn a_move_is_saved_before_anyone_sees_it() {
    let mut table = Table::seated(plan());
    table.play("h8");
    assert!(matches!(table.effects[..], [Effect::Save, Effect::Send(HOST, _), Effect::Send(GUEST, _)]));
}

#[test]
fn an_accepted_undo_goes_back_to_before_the_askers_last_move() {
    for (asker, other, left) in [(HOST, GUEST, "h8 a1"), (GUEST, HOST, "h8")] {
        let mut table = Table::seated(plan());
        table.play("h8 a1 i8");
        table.offer(asker, "undo").unwrap();
        assert_eq!(table.answer(asker, true), Err(Rejection::NotAllowed));
        table.answer(other, true).unwrap();
        assert_eq!((table.view(other).game.actions.as_str(), table.view(other).turn), (left, 4));
    }
}

#[test]
fn there_is_nothing_to_undo_before_ones_first_move() {
    let mut table = Table::seated(plan());
    table.play("h8");
    assert!(!table.view(GUEST).may.undo);
    assert_eq!(table.offer(GUEST, "undo"), Err(Rejection::NotAllowed));
}

#[test]
fn on_one_screen_undo_takes_back_one_move_at_once() {
    let mut table = Table::waiting(Plan { seat: None, ..plan() });
    table.play("h8 a1 i8");
    table.offer(HOST, "undo").unwrap();
    assert_eq!((table.view(HOST).game.actions.as_str(), table.view(HOST).you), ("h8 a1", Some(Color::Black)));
}

#[test]
fn the_computers_late_reply_is_dropped_after_an_undo() {
    let mut table = Table::waiting(Plan { computer: Some(Computer { level: 1, think_ms: 1 }), ..plan() });
    table.rejoin(GUEST, table.room.computer().unwrap().1).unwrap();
    table.play("h8");
    let late_reply = json!({ "row": 0, "col": 0, "turn": table.view(GUEST).turn });
    table.offer(HOST, "undo").unwrap();
    table.play("c3");
    assert_eq!(table.say(GUEST, "move", late_reply), Err(Rejection::Stale));
    assert_eq!(table.view(HOST).game.actions, "c3");
}

#[test]
fn one_offer_is_open_at_a_time_and_a_refusal_brings_a_pause() {
    let mut table = Table::seated(plan());
    table.play("h8 a1");
    table.offer(HOST, "draw").unwrap();
    assert_eq!(table.offer(GUEST, "undo"), Err(Rejection::NotAllowed));
    table.answer(GUEST, false).unwrap();
    assert_eq!([HOST, GUEST].map(|link| table.view(link).declined), [Some(OfferKind::Draw), None]);
    table.wait(PAUSE_AFTER_REFUSAL.as_secs_f64() - 0.5);
    assert_eq!(table.offer(HOST, "undo"), Err(Rejection::TooFast));
    table.wait(0.5);
    table.offer(HOST, "draw").unwrap();
    table.answer(GUEST, true).unwrap();
    assert_eq!(table.view(HOST).game.result, Some(Outcome::draw(Reason::Agreement)));
}

#[test]
fn a_draw_offer_outlasts_ones_own_move_but_not_the_reply() {
    let mut table = Table::seated(plan());
    table.offer(HOST, "draw").unwrap();
    table.play("h8");
    assert!(table.view(GUEST).may.answer);
    table.play("a1");
    assert_eq!(table.answer(GUEST, true), Err(Rejection::NotAllowed));
}

#[test]
fn a_rematch_swaps_colours_and_keeps_the_score() {
    let mut table = Table::seated(plan());
    assert_eq!(table.offer(HOST, "rematch"), Err(Rejection::NotAllowed));
    table.say(GUEST, "resign", json!(null)).unwrap();
    let finished = table.view(HOST);
    assert_eq!(finished.game.result, Some(Outcome::win(Color::Black, Reason::Resign)));
    table.offer(HOST, "rematch").unwrap();
    table.offer(GUEST, "rematch").unwrap();
    let view = table.view(HOST);
    assert_eq!((view.you, view.game.result), (Some(Color::White), None));
    assert_eq!(Color::BOTH.map(|color| view.players.of(color).unwrap().wins), [0, 1]);
    assert!(view.turn > finished.turn && view.game_id != finished.game_id);
}

#[test]
fn names_offers_and_undo_follow_the_seat_through_a_swap() {
    let game = Game::new(Settings { opening: Opening::Swap2, ..Settings::default() }).unwrap();
    let mut table = Table::seated(Plan { game, ..plan() });
    table.play("h8 a1 i8");
    table.say(GUEST, "choose", json!({ "choice": { "kind": "take", "color": "black" } })).unwrap();
    let view = table.view(GUEST);
    assert_eq!((view.you, view.players.black.unwrap().name.as_str()), (Some(Color::Black), "Guest"));
    table.play("c3");
    table.offer(GUEST, "undo").unwrap();
    table.answer(HOST, true).unwrap();
    let view = table.view(GUEST);
    assert_eq!((view.you, view.game.actions.as_str(), view.may.act), (Some(Color::White), "h8 a1 i8", true));
}
