//! The lab's commands, run as a developer would.

use std::fs;
use std::io::Write;
use std::process::Command;

fn lab(arguments: &[&str]) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_wuzi-lab"));
    let output = program.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn selfplay_goes_on_after_being_killed_in_the_middle_of_a_line() {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/interrupted-selfplay.txt");
    fs::write(file, "freestyle 15 draw h8 i9=0.500\nrenju 15 bla").unwrap();
    lab(&["selfplay", file, "--games", "3", "--nodes", "100", "--rules", "caro", "--seed", "1"]);
    let games = fs::read_to_string(file).unwrap();
    let rules: Vec<&str> = games.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(rules, ["freestyle", "caro", "caro"]);
}

#[cfg(unix)]
#[test]
fn an_engine_that_plays_on_a_stone_loses_the_game() {
    let engines = ["./pbrain-score-table", "sh tests/stubborn.sh"];
    let report = lab(&["match", engines[0], engines[1], "--openings", "openings/freestyle.txt", "--games", "2"]);
    assert!(report.contains("2 illegal\n+2 =0 -0, 100.0%"), "{report}");
}

#[cfg(unix)]
#[test]
fn an_engine_that_drops_a_command_is_asked_again() {
    let engines = ["sh tests/forgetful.sh", "./pbrain-score-table"];
    let rest = ["--openings", "openings/freestyle.txt", "--games", "1", "--draw-after", "12"];
    let report = lab(&[&["match"], &engines[..], &rest[..]].concat());
    assert!(report.matches("; 0 illegal").count() == 2 && report.contains("+0 =1 -0"), "{report}");
}

#[test]
fn tuning_moves_each_margin_towards_the_winners_and_goes_on_from_its_log() {
    let [log, games] = ["log", "games"].map(|name| format!("{}/tune-{name}.txt", env!("CARGO_TARGET_TMPDIR")));
    [&log, &games].into_iter().for_each(|file| fs::write(file, "").unwrap());
    let tune = |rounds: &str| -> Vec<f32> {
        let report = lab(&["tune", &log, "--games", &games, "--nodes", "100", "--rounds", rounds]);
        report.lines().map(|line| line.split([':', ',']).nth(1).unwrap().trim().parse().unwrap()).collect()
    };
    let before = tune("0");
    fs::write(&log, format!("-{} 1\n", "+".repeat(before.len() - 1)).repeat(50)).unwrap();
    let after = tune("50");
    assert!(after.len() > 1 && after.len() == before.len());
    assert!(after[0] < before[0] && after.iter().zip(&before).skip(1).all(|(after, before)| after > before));
    tune("52");
    assert_eq!([&log, &games].map(|file| fs::read_to_string(file).unwrap().lines().count()), [52, 4]);
}

#[test]
fn training_lowers_the_loss_or_says_what_it_lacks() {
    let [games, out] = ["games.txt", "weights.bin"].map(|name| format!("{}/train-{name}", env!("CARGO_TARGET_TMPDIR")));
    fs::write(&games, "").unwrap();
    lab(&["selfplay", &games, "--games", "100", "--nodes", "50", "--seed", "1"]);
    let train = ["train", &games, "--out", &out, "--epochs", "8", "--rate", "0.02"];
    let has_torch = Command::new("python3").args(["-c", "import torch, safetensors"]).output();
    if !has_torch.is_ok_and(|output| output.status.success()) {
        let output = Command::new(env!("CARGO_BIN_EXE_wuzi-lab")).args(train).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(error.contains("needs Python with torch") || error.contains("can't run python3"), "{error}");
        // Written past the harness, which hides what a passing test prints.
        return std::io::stderr().write_all(b"SKIPPED training: python3 has no torch or safetensors\n").unwrap();
    }
    let report = lab(&train);
    let move_loss = |line: &str| line.split_once(", move ")?.1.split_once(',')?.0.parse::<f32>().ok();
    let losses: Vec<f32> = report.lines().filter_map(move_loss).collect();
    assert!(losses.len() == 9 && losses[8] < losses[0] - 0.2, "{report}");
}
