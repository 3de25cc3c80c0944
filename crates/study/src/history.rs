//! Undo and redo for a record, by whole copies.

use std::collections::VecDeque;

use wuzi_record::{NodeId, Record};

/// The oldest edits are forgotten beyond about this much memory.
const MOST_BYTES: usize = 64 << 20;
const BYTES_A_NODE: usize = 80;

#[derive(Default)]
pub(crate) struct History {
    undoable: VecDeque<Step>,
    redoable: Vec<Step>,
}

/// The record on the other side of an edit.
struct Step {
    record: Record,
    bytes: usize,
    /// The cursor before the edit, and after it.
    cursors: [NodeId; 2],
}

impl History {
    pub(crate) fn note(&mut self, before: Record, cursors: [NodeId; 2]) {
        let bytes = before.tree.nodes().map(|node| BYTES_A_NODE + before.tree.comment(node).len()).sum();
        self.undoable.push_back(Step { record: before, bytes, cursors });
        self.redoable.clear();
        let mut total: usize = self.undoable.iter().map(|step| step.bytes).sum();
        while self.undoable.len() > 1 && total > MOST_BYTES {
            total -= self.undoable.pop_front().map_or(0, |oldest| oldest.bytes);
        }
    }

    pub(crate) fn may_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    pub(crate) fn may_redo(&self) -> bool {
        !self.redoable.is_empty()
    }

    /// This and `redo` return where the cursor goes.
    pub(crate) fn undo(&mut self, record: &mut Record) -> Option<NodeId> {
        let step = self.undoable.pop_back()?;
        self.redoable.push(Step { record: std::mem::replace(record, step.record), ..step });
        Some(step.cursors[0])
    }

    pub(crate) fn redo(&mut self, record: &mut Record) -> Option<NodeId> {
        let step = self.redoable.pop()?;
        self.undoable.push_back(Step { record: std::mem::replace(record, step.record), ..step });
        Some(step.cursors[1])
    }

    pub(crate) fn forget_undone(&mut self) {
        self.redoable.clear();
    }
}
