//! `wuzi-cli solve`, run as a program would.

use std::process::Command;

const DOUBLE_THREE: &str = "f8 a1 g8 o1 h9 a15 h10 o15";

/// The exit status and the standard output.
fn solve(arguments: &[&str]) -> (Option<i32>, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_wuzi-cli")).args(["solve", "--json"]).args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap().trim().to_owned())
}

#[test]
fn a_win_comes_with_its_line() {
    let solution: serde_json::Value = serde_json::from_str(&solve(&[DOUBLE_THREE]).1).unwrap();
    assert_eq!(solution["win"], true);
    assert_eq!(solution["line"][0], "h8");
    assert_eq!(solution["line"].as_array().unwrap().len(), 5);
}

#[test]
fn no_win_is_false_and_out_of_time_is_null() {
    assert_eq!(solve(&[DOUBLE_THREE, "--fours"]), (Some(0), r#"{"win":false,"line":[]}"#.to_owned()));
    assert_eq!(solve(&[DOUBLE_THREE, "--time", "0"]), (Some(0), r#"{"win":null,"line":[]}"#.to_owned()));
}

#[test]
fn a_finished_game_is_bad_input() {
    assert_eq!(solve(&["h8a1i8a2j8a3k8a4l8"]), (Some(1), String::new()));
}
