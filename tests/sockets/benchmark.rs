//! `cargo bench -p wuzi-cli --bench network`: a move's round trip against a bare echo with one synced write, and a
//! host with 200 busy rooms against one with a single room. Linux only, for its loopback addresses and `/proc`.

#![allow(dead_code, reason = "the tests' client and host can do more than this needs")]

mod client;
mod host;

use std::io::Write;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{interval, sleep};

use client::{Client, Pair};
use host::Host;

const MOVES: usize = 60;
const SERIES: usize = 3;
/// Under the limit of ten messages a second.
const QUICK_PACE: Duration = Duration::from_millis(60);
const ROOMS: u16 = 200;
const BUSY_MOVES: usize = 30;
const BUSY_PACE: Duration = Duration::from_secs(1);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let host = Host::start();
    let mut echo = Client::connect(serve_echo(&host)).await;
    let (mut echoes, mut moves) = (Vec::new(), Vec::new());
    for _ in 0..SERIES {
        let mut pair = Pair::seat(host.address, 1, json!({})).await;
        for number in 0..MOVES {
            sleep(QUICK_PACE / 2).await;
            moves.push(time_move(&mut pair, number).await);
            sleep(QUICK_PACE / 2).await;
            let start = Instant::now();
            echo.send("move", json!({ "row": 7, "col": 7 }));
            echo.next().await;
            echoes.push(start.elapsed());
        }
    }
    let (echo, one_move) = (median(echoes), median(moves));
    println!("echo and one synced write {echo:.2?}, a move {one_move:.2?}: {:.2}×", one_move.div_duration_f64(echo));

    let (alone, busy) = (play_rooms(&host, 1).await, play_rooms(&host, ROOMS).await);
    println!("one room {alone:.2?}, {ROOMS} rooms {busy:.2?}: {:.2}×", busy.div_duration_f64(alone));
    let status = std::fs::read_to_string(format!("/proc/{}/status", host.process.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    println!("the host's peak memory {}", peak.trim());
}

/// From sending a move until its player is told that it stands.
async fn time_move(pair: &mut Pair, number: usize) -> Duration {
    // Alternating colours along every other row never make five.
    let point = json!({ "row": number / 14 * 2, "col": number % 14 });
    let start = Instant::now();
    pair.0[number % 2].send("move", point.clone());
    pair.0[number % 2].until(|state| state["moves"][number] == point).await;
    start.elapsed()
}

/// The median round trip with this many rooms, each moving once a second, spread over the second.
async fn play_rooms(host: &Host, rooms: u16) -> Duration {
    let mut pairs = Vec::new();
    for machine in 0..rooms {
        pairs.push(Pair::seat(host.address, 100 + machine, json!({})).await);
    }
    let play = |(mut pair, index): (Pair, u32)| async move {
        sleep(BUSY_PACE * index / u32::from(rooms)).await;
        let (mut pace, mut times) = (interval(BUSY_PACE), Vec::new());
        for number in 0..BUSY_MOVES {
            pace.tick().await;
            times.push(time_move(&mut pair, number).await);
        }
        times
    };
    median(pairs.into_iter().zip(0..).map(play).collect::<JoinSet<_>>().join_all().await.concat())
}

/// On a thread of its own: appends each frame to a file beside the host's store, syncs it, and sends it back.
fn serve_echo(host: &Host) -> SocketAddr {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, mut file) =
        (listener.local_addr().unwrap(), std::fs::File::create(host.folder.path().join("echo")).unwrap());
    std::thread::spawn(move || {
        let (stream, _) = listener.accept().unwrap();
        stream.set_nodelay(true).unwrap();
        let mut socket = tokio_tungstenite::tungstenite::accept(stream).unwrap();
        while let Ok(frame) = socket.read() {
            file.write_all(&frame.clone().into_data()).unwrap();
            file.sync_all().unwrap();
            socket.send(frame).unwrap();
        }
    });
    address
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
