//! Discovery as an iPhone does it, for `tests/network/bonjour.test.ts`.
//!
//! Each line of input is a JSON list of rooms to advertise, and each line of output the list of rooms nearby.

use std::error::Error;

use serde_json::{Value, json};
use tokio::sync::watch;
use wuzi_lan::{Advert, NearbyRoom, USUAL_PORT};
use wuzi_room::wire::RoomSummary;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let (rooms, adverts) = watch::channel(Vec::new());
    std::thread::spawn(move || {
        for line in std::io::stdin().lines().map_while(Result::ok) {
            let open: Vec<RoomSummary> = serde_json::from_str(&line).expect("a list of rooms");
            rooms.send_replace(open.into_iter().map(|room| Advert { room, port: USUAL_PORT }).collect());
        }
    });
    let describe = |nearby: NearbyRoom| json!({ "room": nearby.room, "addresses": nearby.addresses });
    tokio::select! {
        ended = wuzi_lan::advertise(adverts, None) => Ok(ended?),
        error = wuzi_lan::browse(|rooms| println!("{}", rooms.into_iter().map(describe).collect::<Value>())) => {
            Err(error.into())
        }
    }
}
