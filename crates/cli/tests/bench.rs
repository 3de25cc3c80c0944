//! `wuzi-cli bench`, run as a program would. The engine's own tests pin the node count.

use std::process::Command;

#[test]
fn bench_prints_the_promised_keys() {
    let output = Command::new(env!("CARGO_BIN_EXE_wuzi-cli")).args(["bench", "--json"]).output().unwrap();
    let figures: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(figures["nodes"].as_u64() > Some(0) && figures["nps"].as_u64() > Some(0), "{figures}");
    assert!(figures["simd"].is_string(), "{figures}");
}
