//! The handle that every part of Wuzi holds.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::{oneshot, watch};
use wuzi_problem::{Problem, Report, Task};

use crate::backlog::Unsaved;
use crate::backup_timer::{self, BackupTimer};
use crate::change::Change;
use crate::database::{Database, Durability};
use crate::failure::{Failure, StoreFault};
use crate::writer::{BRIEF_PATIENCE, Writer};

/// The app's identifier, which names its folder on every system.
const IDENTIFIER: &str = "app.wuzi.gomoku";
/// How long a write that is not play's waits for another program.
const PATIENCE: Duration = Duration::from_secs(10);
/// A disk that takes longer over a write has stopped answering.
const LONGEST_WRITE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Store {
    pub(crate) database: Arc<Database>,
    /// Held through an edit of settings.
    pub(crate) editing: Arc<Mutex<()>>,
    _writer: Arc<Writer>,
    _backups: Option<Arc<BackupTimer>>,
}

/// `WUZI_DATA_DIR` if it is set, or else the desktop's folder for application data.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = env::var_os("WUZI_DATA_DIR").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join(IDENTIFIER)))
}

impl Store {
    /// Opens the store in a folder, making both if need be. A damaged file is repaired, which the problem tells.
    pub fn open(folder: &Path) -> Result<(Store, Option<Problem>), Problem> {
        let database = Database::closed(folder);
        database
            .open(PATIENCE)
            .inspect_err(|failure| failure.log("could not open the store"))
            .map_err(Failure::of_write)?;
        let repair = database.take_report();
        Ok((Store::start(database, None)?, repair))
    }

    /// For a program in which games are played. If the file can't be opened, that is tried again and again, and what
    /// is played meanwhile waits for it. Backups are made by themselves. Problems go to [`Store::report_to`].
    pub fn open_for_play(folder: &Path) -> Result<Store, Problem> {
        let database = Database::closed(folder);
        let failure = database.open(BRIEF_PATIENCE).err();
        database.reserve_journal();
        let store = Store::start(database, failure)?;
        let backups = BackupTimer::start(&store.database).map_err(Problem::system_failed)?;
        Ok(Store { _backups: Some(Arc::new(backups)), ..store })
    }

    fn start(database: Database, failure: Option<Failure>) -> Result<Store, Problem> {
        let database = Arc::new(database);
        let writer = Writer::start(database.clone(), failure).map_err(Problem::system_failed)?;
        Ok(Store { database, editing: Arc::default(), _writer: Arc::new(writer), _backups: None })
    }

    /// Where the store tells of a repair, and of the first of several failures in a row, beginning with any so far.
    pub fn report_to(&self, report: Report) {
        self.database.report_to(report);
    }

    /// `Some` from when saving fails until all that waited is saved.
    pub fn unsaved(&self) -> watch::Receiver<Option<Unsaved>> {
        self.database.backlog.watch()
    }

    /// If not, reads find only what has been played since launch.
    pub fn is_open(&self) -> bool {
        self.unsaved().borrow().as_ref().is_none_or(|unsaved| unsaved.is_open)
    }

    /// Tries now to save whatever waits, as before the program ends. Returns whether all is saved.
    pub async fn flush(&self) -> bool {
        self.wait(self.database.backlog.hurry()).await;
        let is_saved = self.database.backlog.is_empty();
        if !is_saved {
            tracing::error!("some changes are still unsaved");
        }
        is_saved
    }

    /// Blocks. Checks the whole file and makes a backup, unless there is one from the last day.
    pub fn back_up(&self) {
        backup_timer::back_up(&self.database);
    }

    /// The query may run twice.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        self.on_thread(|store| store.read_now(query)).await
    }

    /// Makes all of a change or none of it.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        self.on_thread(|store| store.write_now(change)).await
    }

    /// Runs work that blocks.
    pub async fn on_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let store = self.clone();
        tokio::task::spawn_blocking(move || work(&store)).await.map_err(|error| {
            tracing::error!(%error, "the store's work was cut short");
            Task::Store
        })?
    }

    /// [`Store::read`] for a thread that may block.
    pub fn read_now<T>(&self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Problem> {
        let answer = self.database.read(query);
        answer.inspect_err(|failure| failure.log("could not read the store")).map_err(Failure::of_read)
    }

    /// [`Store::write`] for a thread that may block.
    pub fn write_now<T>(&self, change: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, Problem> {
        let written = self.database.write(PATIENCE, Durability::Synced, change);
        written.inspect_err(|failure| failure.log("could not save")).map_err(Failure::of_write)
    }

    /// Blocks. Writes what can be worked out again from other rows: without a sync, and only if the file takes it now.
    pub fn write_derived(&self, change: impl FnOnce(&Connection) -> rusqlite::Result<()>) {
        if !self.database.backlog.is_behind()
            && let Err(failure) = self.database.write(BRIEF_PATIENCE, Durability::Unsynced, change)
        {
            failure.log("could not bring the library up to date");
        }
    }

    /// Returns once the change is on the disk, or at once if it has to wait.
    pub(crate) async fn save(&self, change: Change) {
        self.wait(self.database.backlog.push(change)).await;
    }

    async fn wait(&self, turn: oneshot::Receiver<()>) {
        if tokio::time::timeout(LONGEST_WRITE, turn).await.is_err() {
            let (fault, detail) = (StoreFault::Other, "the disk does not answer".to_owned());
            tracing::error!(error = detail, "could not save in time");
            self.database.backlog.fall_behind(Unsaved { fault, detail, is_open: true }, Duration::ZERO);
        }
    }
}
