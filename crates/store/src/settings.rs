//! Small values kept by name, as JSON.

use std::sync::PoisonError;

use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wuzi_problem::Problem;

use crate::change::Change;
use crate::failure::Failure;
use crate::store::Store;
use crate::values::{from_json, parse_json, to_json};

impl Store {
    /// `None` if it was never set, or can't be read: every setting has a default.
    pub async fn setting<T: DeserializeOwned + Send + 'static>(&self, key: &'static str) -> Option<T> {
        self.on_thread(|store| store.setting_now(key)).await.ok()?
    }

    /// Blocks. `None` only if it was never set.
    pub fn setting_now<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Problem> {
        self.read_now(|db| {
            for change in self.database.backlog.changes().0 {
                if let Change::Setting { key: changed, json } = &*change
                    && changed == key
                {
                    return parse_json(json).map(Some);
                }
            }
            get(db, key)
        })
    }

    /// Returns at once. Reads see the value from now on, and it is written as soon as the file takes it.
    pub fn set_now(&self, key: impl Into<String>, value: &impl Serialize) -> Result<(), Problem> {
        drop(self.database.backlog.push(setting(key.into(), value)?));
        Ok(())
    }

    /// Blocks. Runs an edit that reads settings and sets them anew, one such edit at a time. It is refused while the
    /// file is not open, since it would then read nothing, and later write over what is there.
    pub fn edit_settings<T>(&self, edit: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
        let _turn = self.editing.lock().unwrap_or_else(PoisonError::into_inner);
        let closed = self.unsaved().borrow().clone().filter(|unsaved| !unsaved.is_open);
        closed.map_or_else(edit, |unsaved| Err(Problem::SaveFailed { detail: unsaved.detail }))
    }

    /// [`Store::edit_settings`], after which the edit is on the disk, unless the store is behind and says so.
    pub async fn edit_settings_and_save<T: Send + 'static>(
        &self,
        edit: impl FnOnce(&Store) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let answer = self.on_thread(|store| store.edit_settings(|| edit(store))).await?;
        let is_saving = self.unsaved().borrow().is_none();
        if is_saving {
            self.flush().await;
        }
        Ok(answer)
    }

    /// Edits a value in one transaction. One that can't be read is left as it is.
    pub async fn change<T: Default + Serialize + DeserializeOwned>(
        &self,
        key: &'static str,
        edit: impl FnOnce(&mut T) + Send + 'static,
    ) -> Result<(), Problem> {
        let change = move |db: &Connection| {
            let mut value = get(db, key)?.unwrap_or_default();
            edit(&mut value);
            Change::Setting { key: key.to_owned(), json: to_json(&value)? }.write(db)
        };
        self.write(change).await
    }

    /// Waits no longer than a move does. It fails only for a value that has no JSON.
    pub async fn set(&self, key: &'static str, value: impl Serialize) -> Result<(), Problem> {
        self.save(setting(key.to_owned(), &value)?).await;
        Ok(())
    }
}

fn setting(key: String, value: &impl Serialize) -> Result<Change, Problem> {
    let json = to_json(value).map_err(Failure::from).inspect_err(|failure| failure.log("could not save a setting"));
    Ok(Change::Setting { key, json: json.map_err(Failure::of_write)? })
}

fn get<T: DeserializeOwned>(db: &Connection, key: &str) -> rusqlite::Result<Option<T>> {
    db.query_row("SELECT value FROM settings WHERE key = ?", [key], |row| from_json(row, 0)).optional()
}
