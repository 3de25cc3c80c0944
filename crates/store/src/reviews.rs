//! The latest finished reviews, as JSON. They can be worked out again, so a failure here is only logged.

use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Store;

const KEPT: i64 = 500;

impl Store {
    pub async fn review<T: DeserializeOwned>(&self, key: String) -> Option<T> {
        let query = "SELECT review FROM reviews WHERE key = ?";
        let json = self.read(move |db| db.query_row(query, [&key], |row| row.get::<_, Vec<u8>>(0)).optional());
        let review = serde_json::from_slice(&json.await.ok()??);
        review.inspect_err(|error| tracing::warn!(%error, "could not read a stored review")).ok()
    }

    pub async fn keep_review(&self, key: String, review: &(impl Serialize + Sync)) {
        let json = serde_json::to_vec(review).inspect_err(|error| tracing::error!(%error, "could not encode a review"));
        let Ok(json) = json else { return };
        let keep = move |db: &rusqlite::Connection| {
            db.execute("REPLACE INTO reviews (key, review) VALUES (?, ?)", (key, json))?;
            db.execute("DELETE FROM reviews WHERE number <= last_insert_rowid() - ?", [KEPT]).map(drop)
        };
        let write = |store: &Store| {
            store.write_derived(keep);
            Ok(())
        };
        _ = self.on_thread(write).await;
    }
}
