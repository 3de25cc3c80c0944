//! What `wuzi-cli host` shows to the person who starts it.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

#[test]
fn the_qr_code_is_drawn_black_on_white() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi-cli"));
    command.args(["host", "--bind", "127.0.0.1", "--port", "0", "--no-mdns"]).env("WUZI_DATA_DIR", folder.path());
    let mut host = command.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(host.stdout.take().unwrap()).lines().map_while(Result::ok);
    let welcome: Vec<String> = lines.take_while(|line| !line.starts_with("Ctrl+C")).collect();
    host.kill().unwrap();
    host.wait().unwrap();

    assert!(welcome[0].contains("http://127.0.0.1:"), "{welcome:?}");
    let rows = welcome.iter().filter(|line| line.starts_with("  \x1b[30;107m") && line.ends_with("\x1b[0m"));
    assert!(rows.count() > 10, "{welcome:?}");
}
