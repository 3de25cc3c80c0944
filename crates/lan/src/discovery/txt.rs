//! A room as a service's TXT record. Only `v` is required; a bad optional value falls back to its default.

use serde::de::DeserializeOwned;
use serde_json::Value;
use wuzi_room::wire::{RoomSummary, VERSION};
use wuzi_room::{Name, RoomCode, TimeControl};

const KEY_CHARS: usize = 64;

pub(super) fn write(room: &RoomSummary) -> Vec<(&'static str, String)> {
    let opening = serde_json::to_value(room.opening).ok();
    let entries = [
        ("v", Some(VERSION.to_string())),
        ("name", Some(room.name.to_string())),
        ("room", room.room_id.as_ref().map(RoomCode::to_string)),
        ("key", Some(room.key.clone())),
        ("rule", Some(room.rule.to_string())),
        ("size", Some(room.size.to_string())),
        ("opening", opening.as_ref().and_then(Value::as_str).map(str::to_owned)),
        ("clock", room.clock.map(|clock| format!("{}+{}", clock.seconds, clock.increment))),
        ("full", room.full.then(|| "1".to_owned())),
    ];
    entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

pub(super) fn read(instance: &str, txt: &[(String, String)]) -> Option<RoomSummary> {
    let get = |key: &str| txt.iter().find(|entry| entry.0.eq_ignore_ascii_case(key)).map(|entry| entry.1.as_str());
    // A room of another version is listed, so that joining it can say what is wrong.
    get("v")?.parse::<u32>().ok()?;
    Some(RoomSummary {
        room_id: match get("room") {
            Some(code) => Some(RoomCode::parse(code)?),
            None => None,
        },
        key: get("key").unwrap_or(instance).chars().take(KEY_CHARS).collect(),
        name: Name::new(get("name").unwrap_or_default()),
        rule: or_default(get("rule")),
        size: or_default(get("size").and_then(|size| size.parse::<u32>().ok())),
        opening: or_default(get("opening")),
        clock: get("clock").and_then(clock),
        full: get("full") == Some("1"),
    })
}

fn or_default<T: DeserializeOwned + Default>(value: impl Into<Value>) -> T {
    serde_json::from_value(value.into()).unwrap_or_default()
}

fn clock(text: &str) -> Option<TimeControl> {
    let (seconds, increment) = text.split_once('+')?;
    Some(TimeControl { seconds: seconds.parse().ok()?, increment: increment.parse().ok()? }).filter(|c| c.is_valid())
}
