//! A book as a tree. What follows a position comes once, under the first move order that reaches it.

use std::collections::HashSet;
use std::vec;

use rusqlite::Connection;
use wuzi_record::renlib::Node;

use crate::entries::{Entry, Page};
use crate::merge::Read;
use crate::place::Place;

pub(crate) struct Walk<'a> {
    db: &'a Connection,
    /// For each position of the current line, its entries that are still to come. `None` before the root.
    line: Option<Vec<(Place, vec::IntoIter<Entry>)>>,
    /// In parts, since a table needs half as much again while it grows.
    seen: Vec<HashSet<i64>>,
    moves_told: u64,
    moves: u64,
}

impl Walk<'_> {
    pub(crate) fn new(db: &Connection, moves: u64) -> Walk<'_> {
        Walk { db, line: None, seen: vec![HashSet::new(); 64], moves_told: 0, moves }
    }

    fn step(&mut self) -> rusqlite::Result<Option<Node>> {
        let Some(line) = &mut self.line else { return self.enter(Place::start(), Node::default()).map(Some) };
        while let Some((place, entries)) = line.last_mut() {
            let Some(Entry { point, is_move, is_marked, label }) = entries.next() else {
                line.pop();
                continue;
            };
            let node = Node { point, is_marked, label, has_later_sibling: entries.len() > 0, ..Node::default() };
            let Some(next) = place.after(point).filter(|_| is_move) else {
                return Ok(Some(Node { is_only_a_label: true, ..node }));
            };
            self.moves_told += 1;
            return self.enter(next, node).map(Some);
        }
        Ok(None)
    }

    fn enter(&mut self, place: Place, node: Node) -> rusqlite::Result<Node> {
        let (Page { comment, entries }, key) = (Page::read(self.db, &place)?, place.key());
        let part = key.unsigned_abs() as usize % self.seen.len();
        let has_child = !entries.is_empty() && self.seen[part].insert(key);
        self.line.get_or_insert_default().extend(has_child.then(|| (place, entries.into_iter())));
        Ok(Node { comment, has_child, ..node })
    }
}

impl Iterator for Walk<'_> {
    type Item = Read;

    fn next(&mut self) -> Option<Read> {
        let node = self.step().transpose()?;
        Some(node.map(|node| (node, (self.moves_told as f64 / self.moves.max(1) as f64).min(1.0))))
    }
}
