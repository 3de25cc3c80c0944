//! Adds a tree of any size to a book. Rows are sorted a batch at a time, so that the file is written in order.

use std::collections::HashSet;
use std::ops::ControlFlow;

use rusqlite::Connection;
use wuzi_record::files::{Cause, Fault};
use wuzi_record::limits::LINE_MOVES;
use wuzi_record::renlib::Node;

use crate::Progress;
use crate::entries::{self, Target};
use crate::place::{Place, SIZE};

const BATCH_BYTES: usize = 48 << 20;
const ROWS_BETWEEN_REPORTS: usize = 10_000;
const MOST_WARNINGS: usize = 20;
/// The share of a batch's time that goes to reading it.
const READING: f64 = 0.25;

/// A node, and how much of its tree has then been read, from 0 to 1.
pub(crate) type Read = rusqlite::Result<(Node, f64)>;

#[derive(Default)]
struct Batch {
    moves: Vec<(Target, i64)>,
    notes: Vec<(Target, bool, String)>,
    bytes: usize,
}

/// Where the next move goes: `None` in a line that was cut short. And how many moves lead there.
type Cursor = (Option<Place>, u32);

/// Returns what was passed over; `None` if it was stopped. Where both sides have a text, both are kept.
pub(crate) fn merge(
    db: &Connection,
    nodes: impl Iterator<Item = Read>,
    progress: Progress<'_>,
) -> rusqlite::Result<Option<Vec<Fault>>> {
    let (mut batch, mut warnings, mut rank) = (Batch::default(), Vec::new(), entries::next_rank(db)?);
    let (mut cursor, mut branches): (Cursor, Vec<Cursor>) = ((Some(Place::start()), 0), Vec::new());
    let mut written = 0.0;
    for (index, read) in nodes.enumerate() {
        let (node, share) = read?;
        let has_child = node.has_child;
        branches.extend(node.has_later_sibling.then(|| cursor.clone()));
        rank += 1;
        if let Err(cause) = batch.add(&mut cursor, node, rank, index == 0) {
            let mut fault = Fault::from(cause);
            fault.move_number = Some(cursor.1 + 1);
            warnings.extend((warnings.len() < MOST_WARNINGS).then_some(fault));
            cursor.0 = None;
        }
        let read_so_far = written + READING * (share - written);
        if index % ROWS_BETWEEN_REPORTS == 0 && progress(read_so_far).is_break() {
            return Ok(None);
        }
        if batch.bytes >= BATCH_BYTES {
            if batch.write(db, &mut |part| progress(read_so_far + part * (share - read_so_far)))?.is_break() {
                return Ok(None);
            }
            written = share;
        }
        if branches.len() > LINE_MOVES {
            warnings.push(Cause::LineTooLong.into());
            break;
        } else if !has_child {
            let Some(branch) = branches.pop() else { break };
            cursor = branch;
        }
    }
    let read_so_far = written + READING * (1.0 - written);
    let flow = batch.write(db, &mut |part| progress(read_so_far + part * (1.0 - read_so_far)))?;
    entries::set_next_rank(db, rank + 1)?;
    Ok(flow.is_continue().then_some(warnings))
}

impl Batch {
    fn add(&mut self, (place, depth): &mut Cursor, node: Node, rank: i64, is_first: bool) -> Result<(), Cause> {
        let Some(place) = place else { return Ok(()) };
        let is_root = is_first && node.point.is_none();
        let is_move = !node.is_only_a_label && !is_root;
        if let Some(point) = node.point.filter(|&point| !SIZE.contains(point)) {
            let text = format!("byte {}", 16 * u32::from(point.row) + u32::from(point.col) + 1);
            return if is_move { Err(Cause::OffBoard { text, size: SIZE }) } else { Ok(()) };
        }
        let target = Target::of(place, node.point);
        if is_move {
            if *depth as usize >= LINE_MOVES {
                return Err(Cause::LineTooLong);
            }
            let taken = || Cause::Occupied { text: node.point.map(|point| point.name(SIZE)).unwrap_or_default() };
            *place = place.after(node.point).ok_or_else(taken)?;
            *depth += 1;
            self.moves.push((target, rank));
            self.bytes += size_of::<(Target, i64)>();
        }
        if node.point.is_some() {
            self.add_note(target, node.is_marked, node.label);
        }
        self.add_note(Target::comment(place), false, node.comment);
        Ok(())
    }

    fn add_note(&mut self, target: Target, is_marked: bool, text: String) {
        if is_marked || !text.is_empty() {
            self.bytes += size_of::<(Target, bool, String)>() + text.len();
            self.notes.push((target, is_marked, text));
        }
    }

    /// Leaves the batch empty.
    fn write(&mut self, db: &Connection, progress: Progress<'_>) -> rusqlite::Result<ControlFlow<()>> {
        self.moves.sort_unstable_by_key(|&(target, rank)| (target.slot, rank));
        self.notes.sort_by_key(|(target, ..)| target.slot);
        let (rows, mut done) = (self.moves.len() + self.notes.len(), 0);
        let mut is_stopped = || {
            done += 1;
            done % ROWS_BETWEEN_REPORTS == 0 && progress(done as f64 / rows as f64).is_break()
        };
        for (target, rank) in self.moves.drain(..) {
            target.add_move(db, rank)?;
            if is_stopped() {
                return Ok(ControlFlow::Break(()));
            }
        }
        for notes in self.notes.chunk_by(|a, b| a.0.slot == b.0.slot) {
            let target = notes[0].0;
            let (was_marked, old) = target.note(db)?;
            let texts = notes.iter().map(|(.., text)| text.as_str());
            let text = join([old.as_str()].into_iter().chain(texts), if target.is_comment() { "\n\n" } else { "/" });
            target.set_note(db, was_marked || notes.iter().any(|&(_, is_marked, _)| is_marked), &text)?;
            if is_stopped() {
                return Ok(ControlFlow::Break(()));
            }
        }
        self.notes.clear();
        self.bytes = 0;
        Ok(ControlFlow::Continue(()))
    }
}

/// The first text whole, and the parts of the others that it lacks.
fn join<'a>(texts: impl Iterator<Item = &'a str>, separator: &str) -> String {
    let mut texts = texts.filter(|text| !text.is_empty());
    let mut parts: Vec<_> = texts.next().into_iter().flat_map(|first| first.split(separator)).collect();
    let mut seen: HashSet<_> = parts.iter().copied().collect();
    parts.extend(texts.flat_map(|text| text.split(separator)).filter(|&part| seen.insert(part)));
    parts.join(separator)
}
