//! Undo and redo. Triggers note each row that a change touches, so any change can be reversed, and a reversal is one.

use rusqlite::{Connection, Transaction, TransactionBehavior};

/// Names the rows that one change touched.
#[derive(Clone, Copy)]
pub(crate) struct Change(i64);

pub(crate) fn install(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(include_str!("history.sql"))
}

/// Starts a change, which is rolled back unless it is given to [`commit`].
pub(crate) fn begin(db: &mut Connection) -> rusqlite::Result<Transaction<'_>> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    transaction.execute("UPDATE current SET edit = edit + 1", [])?;
    Ok(transaction)
}

/// `None` if nothing changed.
pub(crate) fn commit(db: Transaction<'_>) -> rusqlite::Result<Option<Change>> {
    let gained = "SELECT (SELECT edit FROM current), sum((entries.rank IS NOT NULL) - (history.rank IS NOT NULL))
                  FROM history LEFT JOIN entries USING (position, point) WHERE edit = (SELECT edit FROM current)";
    let (edit, moves): (i64, Option<i64>) = db.prepare_cached(gained)?.query_row([], |row| row.try_into())?;
    if let Some(moves) = moves {
        db.execute("UPDATE about SET moves = moves + ?", [moves])?;
    }
    db.commit()?;
    Ok(moves.map(|_| Change(edit)))
}

impl Change {
    pub(crate) fn reverse(self, db: &Connection) -> rusqlite::Result<()> {
        db.execute(
            "DELETE FROM entries WHERE (position, point) IN (SELECT position, point FROM history WHERE edit = ?)",
            [self.0],
        )?;
        db.execute(
            "INSERT INTO entries SELECT position, point, shown, rank, is_marked, text FROM history WHERE edit = ? AND existed",
            [self.0],
        )?;
        self.forget(db)
    }

    pub(crate) fn forget(self, db: &Connection) -> rusqlite::Result<()> {
        db.execute("DELETE FROM history WHERE edit = ?", [self.0]).map(drop)
    }
}
