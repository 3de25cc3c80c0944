//! The host's store beside other programs, and on a disk that fills.

use std::io::{BufRead, BufReader, Lines};
use std::process::{ChildStderr, Command, Stdio};

use serde_json::{Value, json};

use crate::client::Pair;
use crate::host::{Host, PROGRAM};

const FIVE: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

fn cli(host: &Host, arguments: &[&str]) -> String {
    let output = Command::new(PROGRAM).args(arguments).env("WUZI_DATA_DIR", host.folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// How many moves each game in the library has, oldest first.
fn lengths(host: &Host) -> Vec<usize> {
    let length = |line: &str| line.parse::<Value>().unwrap()["moves"].as_array().unwrap().len();
    cli(host, &["games", "--json"]).lines().map(length).collect()
}

fn start_with_warnings(mut command: Command) -> (Host, Lines<BufReader<ChildStderr>>) {
    command.stderr(Stdio::piped());
    let mut host = Host::start_with(command);
    let warnings = BufReader::new(host.process.stderr.take().unwrap()).lines();
    (host, warnings)
}

async fn rematch(pair: &mut Pair) {
    for client in &pair.0 {
        client.send("offer", json!({ "kind": "rematch" }));
    }
    for client in &mut pair.0 {
        client.until(|state| state["moves"] == json!([])).await;
    }
    pair.0.reverse();
}

#[tokio::test]
async fn the_library_has_every_move_beside_a_running_host_and_after_a_kill() {
    let mut host = Host::start();
    let mut pair = Pair::seat(host.address, 1, json!({})).await;
    pair.play("h8 i9").await;
    assert_eq!(lengths(&host), [2]);
    pair.play("j10").await;
    let export = cli(&host, &["games", "--sgf"]);
    assert!(export.contains("PB[Host]PW[Guest]") && export.ends_with(";B[hh];W[ig];B[jf])\n"), "{export}");
    pair.play("a1").await;
    host.process.kill().unwrap();
    host.process.wait().unwrap();
    assert_eq!(lengths(&host), [4]);
}

#[tokio::test]
async fn games_go_on_while_another_program_holds_the_lock_and_are_saved_when_it_lifts() {
    let (mut host, mut warnings) = start_with_warnings(Command::new(PROGRAM));
    let mut pair = Pair::seat(host.address, 1, json!({})).await;
    pair.play("h8").await;
    let other_program = rusqlite::Connection::open(host.folder.path().join("wuzi.sqlite")).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(lengths(&host), [1]);
    pair.play(&FIVE[3..]).await;
    rematch(&mut pair).await;
    pair.play("c3 d4").await;
    assert!(warnings.next().unwrap().unwrap().starts_with("warning: could not save: database is locked"));

    drop(other_program);
    assert!(warnings.next().unwrap().unwrap().contains("everything is saved"));
    host.kill_and_restart();
    assert_eq!(lengths(&host), [9, 2]);
    let log = std::fs::read_to_string(host.folder.path().join("wuzi.log")).unwrap();
    assert_eq!(log.matches("could not save").count(), 1, "{log}");
}

/// The host runs on a small tmpfs in a mount namespace of its own, which the test reaches through `/proc`.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_game_that_ends_on_a_full_disk_is_saved_when_space_comes_back() {
    use std::fs;
    use std::io::Write;

    const UNSHARE: [&str; 2] = ["--map-root-user", "--mount"];
    let may_mount = Command::new("unshare").args(UNSHARE).args(["mount", "-t", "tmpfs", "none", "/mnt"]).status();
    if !may_mount.is_ok_and(|status| status.success()) {
        // Written past the harness, which hides what a passing test prints.
        return std::io::stderr().write_all(b"SKIPPED a full disk: this system gives no mount namespace\n").unwrap();
    }
    let mut command = Command::new("unshare");
    let mount_and_run = r#"mount -t tmpfs -o size=1m none "$WUZI_DATA_DIR" && exec "$0" "$@""#;
    command.args(UNSHARE).args(["sh", "-c", mount_and_run, PROGRAM]);
    let (mut host, mut warnings) = start_with_warnings(command);
    let disk = std::path::PathBuf::from(format!("/proc/{}/root{}", host.process.id(), host.folder.path().display()));
    let mut pair = Pair::seat(host.address, 1, json!({})).await;

    let filled = fs::write(disk.join("filler"), vec![1; 2 << 20]);
    assert_eq!(filled.unwrap_err().kind(), std::io::ErrorKind::StorageFull);
    // New rooms use up the space that the store had reserved.
    for _ in 0..40 {
        Pair::seat(host.address, 1, json!({})).await;
    }
    pair.play(FIVE).await;
    assert!(warnings.next().unwrap().unwrap().starts_with("warning: could not save: database or disk is full"));
    fs::remove_file(disk.join("filler")).unwrap();
    assert!(warnings.next().unwrap().unwrap().contains("everything is saved"));

    // The disk vanishes with the host, so the files are taken as a kill would leave them.
    let files = ["wuzi.sqlite", "wuzi.sqlite-wal"].map(|name| (name, fs::File::open(disk.join(name)).unwrap()));
    host.process.kill().unwrap();
    host.process.wait().unwrap();
    for (name, mut file) in files {
        std::io::copy(&mut file, &mut fs::File::create(host.folder.path().join(name)).unwrap()).unwrap();
    }
    assert_eq!(lengths(&host), [9]);
}
