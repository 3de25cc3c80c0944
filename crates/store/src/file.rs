//! Connecting to the file: an older one is migrated, and a newer one is refused untouched.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::failure::{Failure, StoreFault, damage};

pub(crate) const FILE: &str = "wuzi.sqlite";
/// Script n brings format n to n + 1. A released script never changes.
const MIGRATIONS: [&str; 2] = [include_str!("v1.sql"), include_str!("v2.sql")];
pub(crate) const FORMAT: u32 = MIGRATIONS.len() as u32;
/// Short, because the connection is held meanwhile. Whoever can wait longer lets go of it and tries again.
const BUSY_TIMEOUT: Duration = Duration::from_millis(10);
/// The journal is then written from its start again.
pub(crate) const JOURNAL_PAGES: i64 = 100;

pub(crate) fn connect(path: &Path) -> Result<Connection, Failure> {
    prepare(Connection::open(path)?)
}

/// Empty tables, to be read while the file can't be.
pub(crate) fn in_memory() -> Result<Connection, Failure> {
    prepare(Connection::open_in_memory()?)
}

/// Brings the journal to its full length, by a write that is taken back. Overwriting syncs faster than growing does,
/// and goes on working for a while on a full disk.
pub(crate) fn reserve_journal(connection: &Connection) -> rusqlite::Result<()> {
    let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
    let filler = "CREATE TABLE filler AS SELECT zeroblob(? * page_size) FROM pragma_page_size";
    transaction.execute(filler, [JOURNAL_PAGES])?;
    transaction.cache_flush()?;
    transaction.rollback()
}

/// Checks the tables that play needs, which are small. Checking the whole library would slow every launch.
pub(crate) fn check_small_tables(connection: &Connection) -> rusqlite::Result<()> {
    ["settings", "rooms", "pending_games"].into_iter().try_for_each(|table| quick_check(connection, table))
}

/// `scope` is a table's name, or for the whole file the number of faults to stop at.
pub(crate) fn quick_check(connection: &Connection, scope: &str) -> rusqlite::Result<()> {
    let verdict: String = connection.query_row(&format!("PRAGMA quick_check({scope})"), [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(damage(verdict.replace('\n', " "))) }
}

pub(crate) fn newer(format: i64) -> Failure {
    Failure::new(StoreFault::Newer, format!("the file has format {format}, and this Wuzi knows {FORMAT}"))
}

/// SQLite names a file's journals so.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn prepare(mut connection: Connection) -> Result<Connection, Failure> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(48);
    let is_current = pending_migrations(&connection)?.is_empty();
    connection.pragma_update(None, "journal_mode", "wal")?;
    connection.pragma_update(None, "synchronous", "full")?;
    connection.pragma_update(None, "wal_autocheckpoint", JOURNAL_PAGES)?;
    if !is_current {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Asked again under the lock: another program may have migrated meanwhile.
        for script in pending_migrations(&transaction)? {
            transaction.execute_batch(script)?;
        }
        transaction.pragma_update(None, "user_version", FORMAT)?;
        transaction.commit()?;
    }
    Ok(connection)
}

fn pending_migrations(connection: &Connection) -> Result<&'static [&'static str], Failure> {
    let format: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    usize::try_from(format).ok().and_then(|format| MIGRATIONS.get(format..)).ok_or_else(|| newer(format))
}
