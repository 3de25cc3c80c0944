//! A copy of the file for each of the last few days on which Wuzi ran. A repair takes from them what it can't read.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use crate::failure::{Failure, damage};
use crate::file::{self, FILE};
use crate::folder_lock::FolderLock;
use crate::values::now;

const FOLDER: &str = "backups";
const KEPT: usize = 3;
const PERIOD: Duration = Duration::from_secs(24 * 60 * 60);
/// For all the backups together.
const MOST_BYTES: u64 = if cfg!(any(target_os = "android", target_os = "ios")) { 64 << 20 } else { 1 << 30 };

/// Each is named for its time, in milliseconds since 1970.
pub(crate) fn newest_first(data_folder: &Path) -> Vec<PathBuf> {
    let mut backups: Vec<PathBuf> = files(data_folder).into_iter().filter(|path| time_of(path).is_some()).collect();
    backups.sort_by_key(|path| std::cmp::Reverse(time_of(path)));
    backups
}

/// Blocks. It has a connection of its own, so play does not wait. A file that is damaged is never copied.
pub(crate) fn make_if_due(data_folder: &Path) -> Result<(), Failure> {
    let latest = newest_first(data_folder).into_iter().next();
    if latest.as_deref().is_some_and(is_recent) {
        return Ok(());
    }
    let _lock = FolderLock::shared(data_folder)?;
    let db = Connection::open_with_flags(data_folder.join(FILE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let anything = "SELECT 1 FROM games UNION ALL SELECT 1 FROM pending_games
                    UNION ALL SELECT 1 FROM settings WHERE key LIKE 'progress/%'";
    if !db.prepare(anything)?.exists([])? {
        return Ok(());
    }
    check(&db)?;
    let in_use = "SELECT (page_count - freelist_count) * page_size
                  FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    let bytes = db.query_row(in_use, [], |row| row.get::<_, i64>(0))?.unsigned_abs();
    if bytes > MOST_BYTES {
        tracing::warn!(bytes, "the store is too large to back up");
        return Ok(());
    }

    let folder = data_folder.join(FOLDER);
    let failed = |error: io::Error| Failure::at(&folder, &error);
    fs::create_dir_all(&folder).map_err(failed)?;
    let draft = tempfile::Builder::new().prefix("draft-").tempfile_in(&folder).map_err(failed)?;
    db.execute("VACUUM INTO ?", [draft.path().to_string_lossy()])?;
    draft.as_file().sync_all().map_err(failed)?;
    // The order holds even if the clock has been put back.
    let time = latest.as_deref().and_then(time_of).map_or(now(), |latest| now().max(latest.saturating_add(1)));
    draft.persist(folder.join(format!("wuzi-{time}.sqlite"))).map_err(|error| failed(error.error))?;
    tracing::info!(bytes, "made a backup");
    remove_old(data_folder, MOST_BYTES).map_err(failed)
}

fn check(db: &Connection) -> rusqlite::Result<()> {
    file::quick_check(db, "1")?;
    // That check passes a long text whose last page has been zeroed.
    let has_zeroed_text = db.prepare("SELECT 1 FROM games WHERE substr(CAST(sgf AS BLOB), -1) = x'00'")?.exists([])?;
    if has_zeroed_text { Err(damage("a game's text is broken")) } else { Ok(()) }
}

/// Also removes the drafts that a kill left behind.
fn remove_old(data_folder: &Path, most_bytes: u64) -> io::Result<()> {
    let mut bytes = 0;
    for (age, backup) in newest_first(data_folder).iter().enumerate() {
        bytes += fs::metadata(backup)?.len();
        if age >= KEPT || (age > 0 && bytes > most_bytes) {
            fs::remove_file(backup)?;
        }
    }
    let is_draft = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"draft-"));
    files(data_folder).iter().filter(|path| is_draft(path) && !is_recent(path)).try_for_each(fs::remove_file)
}

fn files(data_folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(data_folder.join(FOLDER));
    entries.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()).unwrap_or_else(|error| {
        if error.kind() != ErrorKind::NotFound {
            tracing::warn!(%error, "could not list the backups");
        }
        Vec::new()
    })
}

fn time_of(path: &Path) -> Option<i64> {
    path.file_name()?.to_str()?.strip_prefix("wuzi-")?.strip_suffix(".sqlite")?.parse().ok()
}

/// A file that is gone, or dated in the future, is not.
fn is_recent(path: &Path) -> bool {
    let written = fs::metadata(path).and_then(|file| file.modified());
    written.is_ok_and(|written| written.elapsed().is_ok_and(|age| age < PERIOD))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backups_are_bounded_in_number_and_in_bytes() {
        let data_folder = tempfile::tempdir().unwrap();
        fs::create_dir(data_folder.path().join(FOLDER)).unwrap();
        for time in 8..13 {
            fs::write(data_folder.path().join(FOLDER).join(format!("wuzi-{time}.sqlite")), [0; 10]).unwrap();
        }
        for (most_bytes, kept) in [(100, &[12, 11, 10][..]), (25, &[12, 11]), (10, &[12])] {
            remove_old(data_folder.path(), most_bytes).unwrap();
            let times: Vec<_> = newest_first(data_folder.path()).iter().filter_map(|path| time_of(path)).collect();
            assert_eq!(times, kept);
        }
    }
}
