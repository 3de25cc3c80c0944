//! Clears away what a deleted move led to, except what another move order still reaches.
//!
//! A deletion clears only the nearest positions, so that it is quick however much lies behind. The others wait in
//! `orphans` until the book is next opened, when no undo can want them.

use std::collections::VecDeque;

use rusqlite::Connection;

use crate::entries::{self, Page};
use crate::place::Place;

/// Clears the nearest `most` positions that nothing leads to, and leaves word of the rest.
pub(crate) fn clear(db: &Connection, mut waiting: VecDeque<Place>, most: usize) -> rusqlite::Result<()> {
    for _ in 0..most {
        let Some(place) = waiting.pop_front() else { break };
        let page = Page::read(db, &place)?;
        if page != Page::default() && place.key() != Place::start().key() && !entries::has_parent(db, &place)? {
            entries::forget(db, &place)?;
            waiting.extend(page.moves().filter_map(|point| place.after(point)));
        }
    }
    let mut leave = db.prepare_cached("INSERT INTO orphans VALUES (?)")?;
    waiting.iter().try_for_each(|place| leave.execute([place.to_bytes()]).map(drop))
}

pub(crate) fn count(db: &Connection) -> rusqlite::Result<u32> {
    db.query_row("SELECT count(*) FROM orphans", [], |row| row.get(0))
}

/// Takes out the latest `most`.
pub(crate) fn take(db: &Connection, most: u32) -> rusqlite::Result<VecDeque<Place>> {
    let take =
        "DELETE FROM orphans WHERE rowid IN (SELECT rowid FROM orphans ORDER BY rowid DESC LIMIT ?) RETURNING place";
    let mut take = db.prepare_cached(take)?;
    let places = take.query_map([most], |row| Ok(Place::from_bytes(&row.get::<_, Vec<u8>>(0)?)))?;
    places.filter_map(Result::transpose).collect()
}
