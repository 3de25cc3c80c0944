//! The writes that play makes. Each is a plain value, so that it can wait in memory until the file takes it.

use rusqlite::Connection;

use crate::saved_room::SavedRoom;

const ENDINGS_KEPT: i64 = 2_000;

pub(crate) enum Change {
    Room(RoomChange),
    Close { key: String },
    Ending(Ending),
    Setting { key: String, json: String },
}

pub(crate) struct RoomChange {
    pub(crate) room: SavedRoom,
    pub(crate) extent: Extent,
    pub(crate) time: i64,
    /// The time of the earliest move that this change stands for.
    pub(crate) started: Option<i64>,
}

/// What differs from the room's last save. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Extent {
    Clocks,
    Room,
    Game,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The room's.
    pub code: String,
    pub game_id: String,
    /// Milliseconds since 1970.
    pub time: i64,
    pub json: String,
}

impl Change {
    /// Whether writing this makes it needless to write an earlier change.
    pub(crate) fn replaces(&self, earlier: &Change) -> bool {
        match (self, earlier) {
            (Change::Room(new), Change::Room(old)) => {
                new.room.key == old.room.key && new.room.game_id == old.room.game_id && new.extent >= old.extent
            }
            (Change::Ending(new), Change::Ending(old)) => new.code == old.code && new.game_id == old.game_id,
            (Change::Setting { key, .. }, Change::Setting { key: old, .. }) => key == old,
            _ => false,
        }
    }

    pub(crate) fn needs_sync(&self) -> bool {
        !matches!(self, Change::Room(RoomChange { extent: Extent::Clocks, .. }))
    }

    pub(crate) fn write(&self, db: &Connection) -> rusqlite::Result<()> {
        match self {
            Change::Room(change) => change.write(db),
            Change::Close { key } => {
                keep_game(db, key)?;
                run(db, "DELETE FROM rooms WHERE key = ? AND (NOT unfinished OR keeper = 'club')", [key])?;
                run(db, "UPDATE rooms SET is_open = FALSE, is_ahead = FALSE WHERE key = ?", [key])
            }
            Change::Ending(Ending { code, game_id, time, json }) => {
                run(db, "REPLACE INTO endings VALUES (?, ?, ?, ?)", (code, game_id, time, json))?;
                let trim = "DELETE FROM endings
                            WHERE rowid <= (SELECT rowid FROM endings ORDER BY rowid DESC LIMIT 1 OFFSET ?)";
                run(db, trim, [ENDINGS_KEPT])
            }
            Change::Setting { key, json } => run(db, "REPLACE INTO settings VALUES (?, ?)", (key, json)),
        }
    }
}

impl RoomChange {
    fn write(&self, db: &Connection) -> rusqlite::Result<()> {
        let SavedRoom { key, kind, unfinished, game_id, state } = &self.room;
        if self.extent == Extent::Clocks {
            let update = "UPDATE rooms SET updated = ?, state = ? WHERE key = ? AND game_id = ? AND is_open";
            return run(db, update, (self.time, state, key, game_id));
        }
        let is_ahead = self.extent == Extent::Game;
        let values = (key, game_id, unfinished, self.time, state, self.started);
        // A move touches no index, so it has one page to sync.
        let next_move = "UPDATE rooms SET unfinished = ?3, updated = ?4, state = ?5, started = coalesce(started, ?6),
                         is_ahead = TRUE WHERE key = ?1 AND game_id = ?2 AND is_open";
        if is_ahead && db.prepare_cached(next_move)?.execute(values)? == 1 {
            return Ok(());
        }
        keep_game(db, key)?;
        let upsert = "INSERT INTO rooms VALUES (?1, ?8, TRUE, ?3, ?2, ?4, ?5, ?6, ?7)
                      ON CONFLICT DO UPDATE SET is_open = TRUE, unfinished = ?3, game_id = ?2, updated = ?4, state = ?5,
                      started = coalesce(iif(game_id = ?2, started, NULL), ?6), is_ahead = ?7";
        run(db, upsert, (key, game_id, unfinished, self.time, state, self.started, is_ahead, kind))
    }
}

/// Keeps a room's game for the library, with the players that it had, before the room changes in any other way.
fn keep_game(db: &Connection, key: &str) -> rusqlite::Result<()> {
    let copy = "INSERT INTO pending_games
                SELECT game_id, keeper, coalesce(started, updated), updated, state FROM rooms WHERE key = ? AND is_ahead
                ON CONFLICT DO UPDATE SET keeper = excluded.keeper, updated = excluded.updated, state = excluded.state";
    run(db, copy, [key])
}

fn run(db: &Connection, statement: &str, values: impl rusqlite::Params) -> rusqlite::Result<()> {
    db.prepare_cached(statement)?.execute(values).map(drop)
}
