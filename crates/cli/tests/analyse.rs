//! `wuzi-cli analyse`, run as a program would.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn analyse(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_wuzi-cli")).args(["analyse", "--json"]).args(arguments).output().unwrap()
}

fn lines(output: &Output) -> Vec<Value> {
    String::from_utf8_lossy(&output.stdout).lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn the_lines_come_best_first_with_blacks_win_rate() {
    let found = lines(&analyse(&["h8 i9 j7", "--lines", "5", "--time", "1500"]));
    assert_eq!(found.len(), 5);
    assert!(found.iter().all(|line| line["move"] == line["line"][0] && line["depth"].as_u64() > Some(0)));
    assert!(found.is_sorted_by_key(|line| line["blackWinRate"].as_f64()), "White moves: {found:?}");
    assert_eq!(lines(&analyse(&["a1 h8 a3 i8 a5 j8 c1 k8 o15"]))[0]["blackWinRate"], 0.0);
}

#[test]
fn a_finished_game_and_nine_lines_are_refused() {
    assert_eq!(analyse(&["h8a1i8a2j8a3k8a4l8"]).status.code(), Some(1));
    assert_eq!(analyse(&["h8", "--lines", "9"]).status.code(), Some(2));
}

#[cfg(unix)]
#[test]
fn another_engine_gives_its_move_or_is_named() {
    let engine =
        |answer| format!("sh -c 'while read it; do case $it in START*) echo OK;; DONE) {answer};; esac; done'");
    let plain = analyse(&["h8", "--engine", &engine("echo 8,6")]);
    assert_eq!(lines(&plain), [json!({ "move": "i9", "line": ["i9"], "blackWinRate": null, "depth": null })]);
    let crashed = analyse(&["h8", "--engine", &engine("exit 9")]);
    assert_eq!(
        String::from_utf8_lossy(&crashed.stderr),
        "error: the engine sh ended without an answer: exit status: 9\n"
    );
    assert_eq!(crashed.status.code(), Some(1));
}
