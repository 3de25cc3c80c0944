//! Small values kept by name, as JSON.

use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, from_json, to_json};
use crate::Problem;

impl Store {
    /// `None` if it was never set, or can't be read: every setting has a default.
    pub(crate) async fn setting<T: DeserializeOwned + Send + 'static>(&self, key: &'static str) -> Option<T> {
        let query = "SELECT value FROM settings WHERE key = ?";
        self.read(move |db| db.query_row(query, [key], |row| from_json(row, 0)).optional()).await.ok()?
    }

    pub(crate) async fn set(&self, key: &'static str, value: impl Serialize + Send + 'static) -> Result<(), Problem> {
        self.write(move |db| db.execute("REPLACE INTO settings VALUES (?, ?)", (key, to_json(&value)?)).map(drop)).await
    }
}
