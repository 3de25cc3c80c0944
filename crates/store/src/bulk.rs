//! A long import rewrites the same scattered pages of its indexes in every batch. With a larger cache and a longer
//! journal, each is read and copied into the file once for many batches.

use crate::Store;
use crate::file::JOURNAL_PAGES;

const BULK_PAGES: i64 = 4_000;
/// SQLite's own.
const USUAL_CACHE_PAGES: i64 = 500;

/// Lasts until it is dropped, which blocks.
pub struct BulkWrites<'a>(&'a Store);

impl Store {
    /// Blocks.
    pub fn expect_bulk_writes(&self) -> BulkWrites<'_> {
        self.database.tune(&format!("PRAGMA cache_size = {BULK_PAGES}; PRAGMA wal_autocheckpoint = {BULK_PAGES}"));
        BulkWrites(self)
    }
}

impl Drop for BulkWrites<'_> {
    fn drop(&mut self) {
        self.0.database.tune(&format!(
            "PRAGMA cache_size = {USUAL_CACHE_PAGES}; PRAGMA wal_autocheckpoint = {JOURNAL_PAGES}; PRAGMA wal_checkpoint"
        ));
    }
}
