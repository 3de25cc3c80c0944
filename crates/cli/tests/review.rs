//! `review`, run as a program.

use std::process::Command;

use serde_json::Value;

fn review(args: &[&str]) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_wuzi-cli")).arg("review").args(args).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn each_move_gets_a_line_with_the_promised_keys() {
    let game = "h8 h9 i8 i9 j8 a1 k8 g8 l8";
    let (status, text) = review(&[game, "--json"]);
    let moves: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(status, Some(0));
    assert!(moves.iter().map(|played| played["move"].as_str().unwrap()).eq(game.split(' ')));
    assert!(moves.iter().all(|played| (0.0..=1.0).contains(&played["blackWinRate"].as_f64().unwrap())));
    assert!(["mistake", "blunder"].contains(&moves[5]["verdict"].as_str().unwrap()));
    assert!(["g8", "k8"].contains(&moves[5]["best"].as_str().unwrap()));
    assert_eq!(moves[5]["reason"], "left an open three unblocked");
    assert_eq!((&moves[5]["player"], moves[5]["proof"].as_array().map(Vec::len)), (&"white".into(), Some(3)));
    assert_eq!((&moves[8]["verdict"], &moves[8]["blackWinRate"]), (&"best".into(), &1.0.into()));
}

#[test]
fn a_bad_move_list_is_refused() {
    let (status, text) = review(&["h8 h8"]);
    assert_eq!(status, Some(1));
    assert!(text.contains("move 2"), "{text}");
}
