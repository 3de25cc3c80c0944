//! The transposition table. An entry is one atomic word, so threads share it with no lock and never see half of one.

use std::sync::atomic::Ordering::Relaxed;

use crate::buckets::Buckets;
use crate::cell::Cell;
use crate::score::{Score, is_decided};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub(crate) struct TableEntry {
    pub(crate) best: Cell,
    pub(crate) score: Score,
    pub(crate) bound: Bound,
    pub(crate) depth: f32,
    /// One bit of the thread's number is all that there is room for.
    pub(crate) by_odd_thread: bool,
}

impl TableEntry {
    /// Whether the score is known to lie on the far side of `threshold`, whichever side that is.
    pub(crate) fn settles(&self, threshold: Score) -> bool {
        self.bound != if self.score >= threshold { Bound::Upper } else { Bound::Lower }
    }
}

// From the lowest bit: score 16, depth 8, move 10, bound 2, age 3, thread 1, and 24 bits of the hash.
const DEPTH: u32 = 16;
const MOVE: u32 = 24;
const BOUND: u32 = 34;
const AGE: u32 = 36;
const THREAD: u32 = 39;
const CHECK: u32 = 40;
const DEPTH_STEPS: f32 = 4.0;

pub(crate) struct Table {
    buckets: Buckets,
    age: u64,
}

impl Table {
    pub(crate) fn new(bytes: usize) -> Table {
        Table { buckets: Buckets::new(bytes), age: 0 }
    }

    /// Lets the entries of earlier searches give way first.
    pub(crate) fn begin_search(&mut self) {
        self.age = (self.age + 1) % 8;
    }

    pub(crate) fn prefetch(&self, hash: u64) {
        self.buckets.prefetch(hash);
    }

    /// `ply` is the distance from the root, which wins are counted from.
    pub(crate) fn get(&self, hash: u64, ply: usize) -> Option<TableEntry> {
        let word = self.buckets.of(hash).iter().map(|slot| slot.load(Relaxed)).find(|&word| is_for(word, hash))?;
        Some(TableEntry {
            best: Cell::from_index((word >> MOVE) as usize),
            score: shift_win(Score::from(word as i16), -(ply as Score)),
            bound: [Bound::Upper, Bound::Lower, Bound::Exact]
                .get(((word >> BOUND & 3) as usize).wrapping_sub(1))
                .copied()?,
            depth: f32::from((word >> DEPTH) as u8) / DEPTH_STEPS,
            by_odd_thread: word >> THREAD & 1 == 1,
        })
    }

    pub(crate) fn put(&self, hash: u64, ply: usize, entry: TableEntry) {
        let depth = u64::from((entry.depth * DEPTH_STEPS + 0.5) as u8);
        let worth = |word: u64| match is_for(word, hash) {
            true => i64::MIN,
            false => i64::from((word >> DEPTH) as u8) - 16 * (self.age.wrapping_sub(word >> AGE) % 8) as i64,
        };
        let Some(slot) = self.buckets.of(hash).iter().min_by_key(|slot| worth(slot.load(Relaxed))) else { return };
        let (old, mut best) = (slot.load(Relaxed), entry.best);
        if is_for(old, hash) {
            let much_deeper = u64::from((old >> DEPTH) as u8) > depth + 3 * DEPTH_STEPS as u64;
            if much_deeper && entry.bound != Bound::Exact && !is_decided(entry.score) {
                return;
            }
            if best == Cell::NONE {
                best = Cell::from_index((old >> MOVE) as usize);
            }
        }
        let score = u64::from(shift_win(entry.score, ply as Score) as u16);
        let found = score | depth << DEPTH | (best.index() as u64) << MOVE | (entry.bound as u64) << BOUND;
        slot.store(found | self.age << AGE | u64::from(entry.by_odd_thread) << THREAD | hash << CHECK, Relaxed);
    }
}

fn is_for(word: u64, hash: u64) -> bool {
    (word ^ hash << CHECK) >> CHECK == 0
}

/// Brings a forced result `plies` nearer.
fn shift_win(score: Score, plies: Score) -> Score {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
