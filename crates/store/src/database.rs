//! The one connection, which every read and write takes in turn. It is opened when it can be, and repaired when it
//! meets damage.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rusqlite::{Connection, Transaction, TransactionBehavior};
use wuzi_problem::{Problem, Report, Task, panic_guard_blocking};

use crate::backlog::{Backlog, Unsaved};
use crate::failure::{Failure, StoreFault};
use crate::file::{self, FILE};
use crate::folder_lock::FolderLock;
use crate::salvage;

const LOCK_POLL: Duration = Duration::from_millis(2);
/// A repair reads the whole file, so a disk that keeps failing is not put through one after another.
const REPAIR_PAUSE: Duration = Duration::from_secs(30);

pub(crate) struct Database {
    pub(crate) folder: PathBuf,
    pub(crate) backlog: Backlog,
    link: Mutex<Link>,
    /// Problems that come before anyone listens are kept.
    reports: Mutex<(Option<Report>, Vec<Problem>)>,
}

struct Link {
    /// The file, or why it is not open.
    file: Result<(Connection, FolderLock), Failure>,
    /// Read while the file is not open.
    empty: Option<Connection>,
    last_repair: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Durability {
    Synced,
    /// Outlives a kill, but perhaps not a power cut.
    Unsynced,
}

impl Database {
    pub(crate) fn closed(folder: &Path) -> Database {
        let link = Link { file: Err(not_open()), empty: None, last_repair: None };
        let (backlog, reports) = Default::default();
        Database { folder: folder.to_owned(), backlog, link: Mutex::new(link), reports }
    }

    /// Opens the file unless it is open, waiting up to `patience` for another program.
    pub(crate) fn open(&self, patience: Duration) -> Result<(), Failure> {
        while_locked(patience, || {
            let mut link = self.link();
            // SQLite opens a file that it may not write as read-only, and keeps it so.
            if link.file.as_ref().is_ok_and(|(db, _)| db.is_readonly(rusqlite::MAIN_DB) == Ok(false)) {
                return Ok(());
            }
            link.file = self.connect();
            let checked = link.writable().and_then(|db| Ok(file::check_small_tables(db)?));
            if let Err(failure) = checked {
                self.repair(&mut link, &failure);
            }
            link.writable().map(drop)
        })
    }

    /// Saving works without it, so a failure is only logged.
    pub(crate) fn reserve_journal(&self) {
        if let Ok(Err(error)) = self.link().writable().map(file::reserve_journal) {
            tracing::warn!(%error, "could not reserve space for the journal");
        }
    }

    /// For settings that change only the speed, so a failure is only logged.
    pub(crate) fn tune(&self, pragmas: &str) {
        if let Ok(Err(error)) = self.link().writable().map(|db| db.execute_batch(pragmas)) {
            tracing::warn!(%error, "could not tune the store");
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.link().file.is_ok()
    }

    /// The query sees one moment of the file. If it meets damage, it runs again on the repaired file.
    pub(crate) fn read<T>(&self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Failure> {
        let mut link = self.link();
        let attempt = |link: &mut Link| {
            let transaction = link.readable()?.unchecked_transaction()?;
            Ok(panic_guard_blocking(Task::Store, || query(&transaction))??)
        };
        match attempt(&mut link) {
            Err(failure) if self.repair(&mut link, &failure) => attempt(&mut link),
            answer => answer,
        }
    }

    /// Writes the backlog and then a change, all or none, waiting up to `patience` for another program.
    pub(crate) fn write<T>(
        &self,
        patience: Duration,
        durability: Durability,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Failure> {
        let mut change = Some(change);
        while_locked(patience, || {
            let mut link = self.link();
            let written = link.writable().and_then(|db| self.commit(db, durability, &mut change));
            written.inspect_err(|failure| _ = self.repair(&mut link, failure))
        })
    }

    /// For damage that another connection found.
    pub(crate) fn repair_after(&self, failure: &Failure) {
        self.repair(&mut self.link(), failure);
    }

    pub(crate) fn report(&self, problem: Problem) {
        match &mut *self.reports.lock().unwrap_or_else(PoisonError::into_inner) {
            (Some(report), _) => report(problem),
            (None, waiting) => waiting.push(problem),
        }
    }

    pub(crate) fn report_to(&self, report: Report) {
        let (listener, waiting) = &mut *self.reports.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.drain(..).for_each(&*report);
        *listener = Some(report);
    }

    /// The latest problem that nobody has been told of.
    pub(crate) fn take_report(&self) -> Option<Problem> {
        self.reports.lock().unwrap_or_else(PoisonError::into_inner).1.pop()
    }

    /// `change` is taken only once the write lock is held, so it is still there if the file was locked.
    fn commit<T>(
        &self,
        db: &Connection,
        durability: Durability,
        change: &mut Option<impl FnOnce(&Connection) -> rusqlite::Result<T>>,
    ) -> Result<T, Failure> {
        let (backlog, last) = self.backlog.changes();
        let skips_sync = durability == Durability::Unsynced && !backlog.iter().any(|change| change.needs_sync());
        let write_all = || {
            let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
            let change = change.take().ok_or_else(|| Failure::new(StoreFault::Other, "the write lock was lost"))?;
            backlog.iter().try_for_each(|earlier| earlier.write(db))?;
            let answer = change(db)?;
            transaction.commit()?;
            Ok(answer)
        };
        if skips_sync {
            db.pragma_update(None, "synchronous", "normal")?;
        }
        let written: Result<Result<T, Failure>, Task> = panic_guard_blocking(Task::Store, write_all);
        if skips_sync {
            db.pragma_update(None, "synchronous", "full")?;
        }
        written?.inspect(|_| self.backlog.remove_through(last))
    }

    fn connect(&self) -> Result<(Connection, FolderLock), Failure> {
        fs::create_dir_all(&self.folder).map_err(|error| Failure::at(&self.folder, &error))?;
        let lock = FolderLock::shared(&self.folder)?;
        salvage::before_opening(&self.folder)?;
        Ok((file::connect(&self.folder.join(FILE))?, lock))
    }

    /// Repairs the file if the failure was damage. Returns whether that worked.
    fn repair(&self, link: &mut Link, failure: &Failure) -> bool {
        if failure.fault != StoreFault::Damaged || link.last_repair.is_some_and(|last| last.elapsed() < REPAIR_PAUSE) {
            return false;
        }
        failure.log("the store is damaged");
        // Play must not wait for the repair.
        let unsaved = Unsaved { fault: failure.fault, detail: failure.detail.clone(), is_open: link.file.is_ok() };
        self.backlog.fall_behind(unsaved, Duration::ZERO);
        link.file = Err(not_open());
        let repaired = FolderLock::exclusive(&self.folder)
            .and_then(|_alone| panic_guard_blocking(Task::Store, || salvage::replace_file(&self.folder))?);
        link.file = self.connect();
        link.last_repair = Some(Instant::now());
        match repaired {
            Ok(problem) => {
                tracing::error!(%problem, "repaired the store");
                self.report(problem);
                if link.file.is_ok() && self.backlog.is_empty() {
                    self.backlog.catch_up();
                }
                link.file.is_ok()
            }
            Err(failure) => {
                failure.log("could not repair the store");
                if let Err(why_closed) = &mut link.file {
                    *why_closed = failure;
                }
                false
            }
        }
    }

    fn link(&self) -> MutexGuard<'_, Link> {
        self.link.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Link {
    fn writable(&self) -> Result<&Connection, Failure> {
        self.file.as_ref().map(|(db, _)| db).map_err(Failure::clone)
    }

    fn readable(&mut self) -> Result<&Connection, Failure> {
        match (&self.file, &mut self.empty) {
            (Ok((db, _)), _) => Ok(db),
            (Err(_), Some(empty)) => Ok(empty),
            (Err(_), none) => Ok(none.insert(file::in_memory()?)),
        }
    }
}

fn not_open() -> Failure {
    Failure::new(StoreFault::Other, "the file is not open")
}

/// Tries again while another program holds the lock. Between tries, others in this program get their turn.
fn while_locked<T>(patience: Duration, mut attempt: impl FnMut() -> Result<T, Failure>) -> Result<T, Failure> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(failure) if failure.fault == StoreFault::Locked && start.elapsed() < patience => {
                std::thread::sleep(LOCK_POLL);
            }
            answer => return answer,
        }
    }
}
