//! A record being read and edited, with a cursor. The moves of a game that somebody played never change.

use std::iter::successors;

use wuzi_record::position_hash::Hashes;
use wuzi_record::{Move, NodeId, Record, Tree, limits};
use wuzi_rules::{Illegal, Point, Position};

use crate::diagram::is_over;
use crate::history::History;

pub(crate) struct RecordEditor {
    pub(crate) record: Record,
    pub(crate) cursor: NodeId,
    /// Whether the main line is fixed. Otherwise it grows, shrinks and gives way like any other.
    is_game: bool,
    pub(crate) history: History,
    was_last_edit_a_removal: bool,
}

impl RecordEditor {
    /// Opens at the end of the main line.
    pub(crate) fn new(record: Record, is_game: bool) -> RecordEditor {
        let history = History::default();
        RecordEditor { cursor: record.tree.end(), is_game, record, history, was_last_edit_a_removal: false }
    }

    pub(crate) fn position(&self) -> Position {
        self.record.position_at(self.cursor)
    }

    /// The moves played to reach the cursor.
    pub(crate) fn depth(&self) -> usize {
        self.record.tree.path_to(self.cursor).len()
    }

    pub(crate) fn main_line(&self) -> Vec<NodeId> {
        self.record.tree.path_to(self.record.tree.end())
    }

    pub(crate) fn is_on_main_line(&self) -> bool {
        self.cursor == Tree::ROOT || self.main_line().contains(&self.cursor)
    }

    /// The line through the cursor, from the first move to the last.
    pub(crate) fn line(&self) -> Vec<NodeId> {
        if self.is_on_main_line() {
            return self.main_line();
        }
        let tree = &self.record.tree;
        let onwards = successors(Some(self.cursor), |&node| tree.children(node).first().copied());
        tree.path_to(onwards.last().unwrap_or(self.cursor))
    }

    /// Goes to just after this move of `line`, or as near as there is.
    pub(crate) fn seek(&mut self, line: &[NodeId], number: usize) {
        self.cursor = line[..number.min(line.len())].last().copied().unwrap_or(Tree::ROOT);
    }

    pub(crate) fn visit(&mut self, node: NodeId) {
        if self.record.tree.contains(node) {
            self.cursor = node;
        }
    }

    /// Goes to where the main line has a position, and returns the orientation in which the board then shows it.
    pub(crate) fn find(&mut self, position: &Position) -> Option<usize> {
        let wanted = Hashes::of(position);
        let orientation = |node| Some((node, Hashes::of(&self.record.position_at(node)).orientation_of(&wanted)?));
        let (node, orientation) = [Tree::ROOT].into_iter().chain(self.main_line()).find_map(orientation)?;
        self.cursor = node;
        Some(orientation)
    }

    /// Follows the move on this point, or adds it. Returns whether the record changed.
    pub(crate) fn play(&mut self, point: Point) -> Result<bool, Illegal> {
        let (position, tree) = (self.position(), &self.record.tree);
        let is_there = |&node: &NodeId| tree.played(node).is_some_and(|played| played.point == Some(point));
        if let Some(known) = tree.children(self.cursor).iter().copied().find(is_there) {
            self.cursor = known;
            return Ok(false);
        }
        if is_over(&position) || self.depth() >= limits::LINE_MOVES {
            return Err(Illegal::GameOver);
        }
        position.check(point)?;
        let played = Move { color: position.to_move, point: Some(point) };
        let lengthens = !self.is_game && self.cursor == tree.end();
        Ok(self.edit(true, |record, cursor| {
            *cursor = if lengthens { record.tree.push(played) } else { record.tree.add(*cursor, played) };
        }))
    }

    /// This and the edits below return whether the record changed.
    pub(crate) fn comment(&mut self, node: NodeId, text: &str) -> bool {
        let changes = self.record.tree.contains(node) && self.record.tree.comment(node) != text;
        self.edit(changes, |record, _| record.tree.set_comment(node, text))
    }

    pub(crate) fn label(&mut self, point: Point, text: &str) -> bool {
        let old = self.record.tree.labels(self.cursor).iter().find(|(labelled, _)| *labelled == point);
        let changes = self.record.size.contains(point) && old.map_or("", |(_, label)| label) != text;
        self.edit(changes, |record, cursor| record.tree.set_label(*cursor, point, text))
    }

    pub(crate) fn may_remove(&self) -> bool {
        self.cursor != Tree::ROOT && !(self.is_game && self.is_on_main_line())
    }

    /// Removes the move at the cursor, and all that follows it.
    pub(crate) fn remove(&mut self) -> bool {
        let has_changed = self.edit(self.may_remove(), |record, cursor| {
            let removed = std::mem::replace(cursor, record.tree.parent(*cursor).unwrap_or(Tree::ROOT));
            record.tree.remove(removed);
        });
        self.was_last_edit_a_removal |= has_changed;
        has_changed
    }

    pub(crate) fn restore(&mut self) -> bool {
        self.was_last_edit_a_removal && self.undo()
    }

    pub(crate) fn may_promote(&self) -> bool {
        !self.is_game && !self.is_on_main_line()
    }

    /// Makes the cursor's line the main one.
    pub(crate) fn promote(&mut self) -> bool {
        self.edit(self.may_promote(), |record, cursor| record.tree.promote(*cursor))
    }

    /// Leaves an empty board of the same size and rule.
    pub(crate) fn clear(&mut self) -> bool {
        self.replace(Record { size: self.record.size, rule: self.record.rule, ..Record::default() })
    }

    pub(crate) fn replace(&mut self, other: Record) -> bool {
        self.edit(self.record != other, |record, cursor| (*record, *cursor) = (other, Tree::ROOT))
    }

    pub(crate) fn undo(&mut self) -> bool {
        self.was_last_edit_a_removal = false;
        self.history.undo(&mut self.record).map(|cursor| self.cursor = cursor).is_some()
    }

    pub(crate) fn redo(&mut self) -> bool {
        self.history.redo(&mut self.record).map(|cursor| self.cursor = cursor).is_some()
    }

    fn edit(&mut self, may: bool, edit: impl FnOnce(&mut Record, &mut NodeId)) -> bool {
        if may {
            let (before, cursor) = (self.record.clone(), self.cursor);
            edit(&mut self.record, &mut self.cursor);
            self.history.note(before, [cursor, self.cursor]);
            self.was_last_edit_a_removal = false;
        }
        may
    }
}
