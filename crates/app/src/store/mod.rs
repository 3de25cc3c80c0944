//! One SQLite file holds the settings, the open rooms and the library. A write is on the disk when it returns.

mod file;
mod games;
mod rooms;
mod scribe;
mod settings;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::Connection;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::Mutex;

use crate::Problem;
pub(crate) use games::Scoresheet;
pub(crate) use rooms::{Keeper, SavedRoom};
pub(crate) use scribe::Scribe;

/// The app's identifier, which names its folder on every system.
const IDENTIFIER: &str = "app.wuzi.gomoku";

#[derive(Clone)]
pub struct Store(Arc<Mutex<Connection>>);

/// `WUZI_DATA_DIR` if it is set, or else the desktop's folder for application data.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = env::var_os("WUZI_DATA_DIR").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join(IDENTIFIER)))
}

impl Store {
    /// Opens the store in a folder, making both if need be. A damaged file is set aside, which the problem tells.
    pub fn open(folder: &Path) -> Result<(Store, Option<Problem>), Problem> {
        let (connection, problem) = file::open(folder)?;
        Ok((Store(Arc::new(Mutex::new(connection))), problem))
    }

    /// Like [`Store::open`], but if that fails play goes on, with a store that lasts until the program ends.
    pub(crate) fn open_or_forgetful(folder: &Path) -> Result<(Store, Option<Problem>), Problem> {
        Store::open(folder).or_else(|problem| Ok((Store(Arc::new(Mutex::new(file::in_memory()?))), Some(problem))))
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        self.run(|connection| query(connection)).await.map_err(|detail| Problem::ReadFailed { detail })
    }

    /// Makes all of a change or none of it.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        self.run(|connection| in_transaction(connection, change)).await.map_err(|detail| Problem::SaveFailed { detail })
    }

    /// [`Store::read`] for a thread that may block.
    pub(crate) fn read_now<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, Problem> {
        query(&self.0.blocking_lock()).map_err(|error| Problem::ReadFailed { detail: error.to_string() })
    }

    /// [`Store::write`] for a thread that may block.
    pub(crate) fn write_now<T>(&self, change: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, Problem> {
        in_transaction(&mut self.0.blocking_lock(), change)
            .map_err(|error| Problem::SaveFailed { detail: error.to_string() })
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, String> {
        // This lock is fair, so writes land in the order in which they were asked for.
        let mut connection = Arc::clone(&self.0).lock_owned().await;
        // A move waits for this, and going to another thread and back costs two wake-ups.
        if Handle::current().runtime_flavor() == RuntimeFlavor::MultiThread {
            return tokio::task::block_in_place(|| work(&mut connection)).map_err(|error| error.to_string());
        }
        let task = tokio::task::spawn_blocking(move || work(&mut connection));
        task.await.map_err(|error| error.to_string())?.map_err(|error| error.to_string())
    }
}

fn in_transaction<T>(
    connection: &mut Connection,
    change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let transaction = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
    let answer = change(&transaction)?;
    transaction.commit().map(|()| answer)
}

pub(crate) fn to_json(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

pub(crate) fn from_json<T: DeserializeOwned>(row: &rusqlite::Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, rusqlite::types::Type::Text, error.into()))
}

/// Milliseconds since 1970.
pub(crate) fn now() -> i64 {
    let since = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    since.as_millis().try_into().unwrap_or(i64::MAX)
}
