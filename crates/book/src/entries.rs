//! The rows of one position, turned between the board and the stored orientation.

use rusqlite::{Connection, OptionalExtension};
use wuzi_rules::Point;

use crate::place::{Place, SIZE};

/// In place of a point's code.
const PASS: i16 = -1;
const COMMENT: i16 = -2;

/// What a book holds about a position, turned to fit the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    pub comment: String,
    /// The moves first, from the main line's. Of points that the position's symmetry makes alike, there is one.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// `None` for a pass.
    pub point: Option<Point>,
    pub is_move: bool,
    pub is_marked: bool,
    pub label: String,
}

/// Names a row. Slots sort as the table does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot {
    position: i64,
    point: i16,
}

/// A row to be written.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub(crate) slot: Slot,
    shown: i16,
}

impl Page {
    pub fn moves(&self) -> impl Iterator<Item = Option<Point>> {
        self.entries.iter().filter(|entry| entry.is_move).map(|entry| entry.point)
    }

    pub(crate) fn read(db: &Connection, place: &Place) -> rusqlite::Result<Page> {
        let mut query =
            db.prepare_cached("SELECT coalesce(shown, point), rank, is_marked, text FROM entries WHERE position = ?")?;
        let (mut rows, mut comment, mut ranked) = (query.query([place.key()])?, String::new(), Vec::new());
        while let Some(row) = rows.next()? {
            let (code, rank, is_marked, label): (i16, Option<i64>, bool, String) = row.try_into()?;
            let point = SIZE.point((code / 16).into(), (code % 16).into()).map(|point| place.hashes.turn_back(point));
            if code == COMMENT {
                comment = label;
            } else if point.is_some() || code == PASS {
                let is_move = rank.is_some() && place.after(point).is_some();
                ranked.push((rank.unwrap_or(i64::MAX), Entry { point, is_move, is_marked, label }));
            }
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        Ok(Page { comment, entries: ranked.into_iter().map(|(_, entry)| entry).collect() })
    }
}

impl Target {
    /// The point must be on the board.
    pub(crate) fn of(place: &Place, point: Option<Point>) -> Target {
        let code = |point: Option<Point>| point.map_or(PASS, |point| i16::from(16 * point.row + point.col));
        Target {
            slot: Slot { position: place.key(), point: code(point.map(|point| place.hashes.to_stored(point))) },
            shown: code(point.map(|point| place.hashes.turn(point))),
        }
    }

    pub(crate) fn comment(place: &Place) -> Target {
        Target { slot: Slot { position: place.key(), point: COMMENT }, shown: COMMENT }
    }

    pub(crate) fn is_comment(self) -> bool {
        self.slot.point == COMMENT
    }

    pub(crate) fn is_move(self, db: &Connection) -> rusqlite::Result<bool> {
        db.prepare_cached("SELECT 1 FROM entries WHERE position = ? AND point = ? AND rank IS NOT NULL")?
            .exists(self.key())
    }

    /// A move that is there already keeps its rank.
    pub(crate) fn add_move(self, db: &Connection, rank: i64) -> rusqlite::Result<()> {
        let add = "INSERT INTO entries VALUES (?1, ?2, nullif(?3, ?2), ?4, 0, '')
                   ON CONFLICT DO UPDATE SET rank = ?4 WHERE rank IS NULL";
        db.prepare_cached(add)?.execute((self.slot.position, self.slot.point, self.shown, rank)).map(drop)
    }

    /// Its label and its mark go with it.
    pub(crate) fn remove(self, db: &Connection) -> rusqlite::Result<()> {
        db.prepare_cached("DELETE FROM entries WHERE position = ? AND point = ?")?.execute(self.key()).map(drop)
    }

    pub(crate) fn put_first(self, db: &Connection) -> rusqlite::Result<()> {
        let least = "(SELECT min(rank) FROM entries WHERE position = ?1)";
        let promote =
            format!("UPDATE entries SET rank = {least} - 1 WHERE position = ?1 AND point = ?2 AND rank > {least}");
        db.prepare_cached(&promote)?.execute(self.key()).map(drop)
    }

    /// Whether it is marked, and its text.
    pub(crate) fn note(self, db: &Connection) -> rusqlite::Result<(bool, String)> {
        let mut query = db.prepare_cached("SELECT is_marked, text FROM entries WHERE position = ? AND point = ?")?;
        Ok(query.query_row(self.key(), |row| row.try_into()).optional()?.unwrap_or_default())
    }

    pub(crate) fn set_note(self, db: &Connection, is_marked: bool, text: &str) -> rusqlite::Result<()> {
        if !is_marked && text.is_empty() && !self.is_move(db)? {
            return self.remove(db);
        }
        let set = "INSERT INTO entries VALUES (?1, ?2, nullif(?3, ?2), NULL, ?4, ?5)
                   ON CONFLICT DO UPDATE SET is_marked = ?4, text = ?5 WHERE (is_marked, text) != (?4, ?5)";
        db.prepare_cached(set)?.execute((self.slot.position, self.slot.point, self.shown, is_marked, text)).map(drop)
    }

    fn key(self) -> (i64, i16) {
        (self.slot.position, self.slot.point)
    }
}

pub(crate) fn is_known(db: &Connection, place: &Place) -> rusqlite::Result<bool> {
    db.prepare_cached("SELECT 1 FROM entries WHERE position = ?")?.exists([place.key()])
}

/// Whether a move of the book leads to a position.
pub(crate) fn has_parent(db: &Connection, place: &Place) -> rusqlite::Result<bool> {
    for (parent, point) in place.parents() {
        if Target::of(&parent, point).is_move(db)? {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(crate) fn forget(db: &Connection, place: &Place) -> rusqlite::Result<()> {
    db.prepare_cached("DELETE FROM entries WHERE position = ?")?.execute([place.key()]).map(drop)
}

pub(crate) fn next_rank(db: &Connection) -> rusqlite::Result<i64> {
    db.prepare_cached("SELECT next_rank FROM about")?.query_row([], |row| row.get(0))
}

pub(crate) fn set_next_rank(db: &Connection, rank: i64) -> rusqlite::Result<()> {
    db.prepare_cached("UPDATE about SET next_rank = ?")?.execute([rank]).map(drop)
}
