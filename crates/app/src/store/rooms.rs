//! Rooms as they were last saved. A room stays here while it is open, or while its game can be continued.

use rusqlite::Params;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wuzi_room::limits::DESERTED_GAME_LIFE;

use super::{Scoresheet, Store, games, now, to_json};
use crate::{Mode, Problem};

/// Who runs a room, and so who brings it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keeper {
    Window(Mode),
    Club,
}

const KEEPERS: [(Keeper, &str); 5] = [
    (Keeper::Window(Mode::Screen), "screen"),
    (Keeper::Window(Mode::Computer), "computer"),
    (Keeper::Window(Mode::Host), "host"),
    (Keeper::Window(Mode::Guest), "guest"),
    (Keeper::Club, "club"),
];

pub(crate) struct SavedRoom<State = String> {
    pub(crate) key: String,
    pub(crate) keeper: Keeper,
    pub(crate) unfinished: bool,
    pub(crate) game_id: String,
    pub(crate) state: State,
}

impl SavedRoom {
    pub(crate) fn state<State: DeserializeOwned>(&self) -> Result<State, Problem> {
        serde_json::from_str(&self.state).map_err(|error| Problem::ReadFailed { detail: error.to_string() })
    }
}

impl Store {
    /// Saves an open room and, in the same write, its games for the library.
    pub(super) async fn save_room(
        &self,
        room: SavedRoom<impl Serialize + Send + 'static>,
        scoresheets: Vec<Scoresheet>,
    ) -> Result<(), Problem> {
        let keeper = KEEPERS.iter().find(|entry| entry.0 == room.keeper).map(|entry| entry.1);
        self.write(move |db| {
            let values = (&room.key, keeper, room.unfinished, &room.game_id, now(), to_json(&room.state)?);
            db.prepare_cached(
                "INSERT INTO rooms VALUES (?1, ?2, TRUE, ?3, ?4, ?5, ?6)
                 ON CONFLICT DO UPDATE SET is_open = TRUE, unfinished = ?3, game_id = ?4, updated = ?5, state = ?6",
            )?
            .execute(values)?;
            scoresheets.iter().try_for_each(|scoresheet| games::write(db, scoresheet))
        })
        .await
    }

    /// Forgets a room, unless the window can still continue its game.
    pub(crate) async fn close_room(&self, key: String) -> Result<(), Problem> {
        self.write(move |db| {
            db.execute("DELETE FROM rooms WHERE key = ? AND (NOT unfinished OR keeper = 'club')", [&key])?;
            db.execute("UPDATE rooms SET is_open = FALSE WHERE key = ?", [&key]).map(drop)
        })
        .await
    }

    pub(crate) async fn club_rooms(&self) -> Result<Vec<SavedRoom>, Problem> {
        self.rooms("keeper = 'club'", ()).await
    }

    /// The Wi-Fi room that the window was in when it last ran, unless that is too long ago for anyone to wait.
    pub(crate) async fn interrupted_room(&self) -> Result<Option<SavedRoom>, Problem> {
        let since = now().saturating_sub(DESERTED_GAME_LIFE.as_millis().try_into().unwrap_or(i64::MAX));
        self.latest_room("keeper IN ('host', 'guest') AND is_open AND updated > ?", [since]).await
    }

    /// The window's rooms that were open when it last ran.
    pub(crate) async fn rooms_left_open(&self) -> Result<Vec<SavedRoom>, Problem> {
        self.rooms("keeper != 'club' AND is_open", ()).await
    }

    /// The window's latest game that can be continued, or the one named.
    pub(crate) async fn unfinished_room(&self, game_id: Option<String>) -> Result<Option<SavedRoom>, Problem> {
        let filter = "keeper != 'club' AND unfinished AND game_id = coalesce(?, game_id)
                      AND EXISTS (SELECT 1 FROM games WHERE games.game_id = rooms.game_id)";
        self.latest_room(filter, [game_id]).await
    }

    /// The rooms of other hosts in which this device holds a seat.
    pub(crate) async fn joined_rooms(&self) -> Result<Vec<SavedRoom>, Problem> {
        self.rooms("keeper = 'guest'", ()).await
    }

    /// The latest first.
    async fn rooms(&self, filter: &str, values: impl Params + Send + 'static) -> Result<Vec<SavedRoom>, Problem> {
        self.select_rooms(&format!("{filter} ORDER BY updated DESC"), values).await
    }

    async fn latest_room(
        &self,
        filter: &str,
        values: impl Params + Send + 'static,
    ) -> Result<Option<SavedRoom>, Problem> {
        Ok(self.select_rooms(&format!("{filter} ORDER BY updated DESC LIMIT 1"), values).await?.pop())
    }

    async fn select_rooms(
        &self,
        clauses: &str,
        values: impl Params + Send + 'static,
    ) -> Result<Vec<SavedRoom>, Problem> {
        let query = format!("SELECT key, keeper, unfinished, game_id, state FROM rooms WHERE {clauses}");
        self.read(move |db| {
            let read = |row: &rusqlite::Row<'_>| {
                let name: String = row.get(1)?;
                let keeper = KEEPERS.iter().find(|entry| entry.1 == name).ok_or(rusqlite::Error::InvalidQuery)?.0;
                Ok(SavedRoom {
                    key: row.get(0)?,
                    keeper,
                    unfinished: row.get(2)?,
                    game_id: row.get(3)?,
                    state: row.get(4)?,
                })
            };
            db.prepare(&query)?.query_map(values, read)?.collect()
        })
        .await
    }
}
