//! The network's first layer: a vector for each line pattern, and the sums of them that follow the grid.

// Index loops, not iterators or closures: those may be left uninlined, and then lose the vector instructions.
#![allow(clippy::needless_range_loop)]

use wuzi_rules::Rule;

use crate::convolution::{Sums, Taps, presence};
use crate::grid::{BLANK_ROWS, Grid};
use crate::layout::{
    BLANK, CEILING, CHANNELS, MIXED_LINES, MIXED_VIEW, VIEW, WEIGHT_COUNT, has_convolution, row_terms,
};
use crate::simd::Lanes;

/// Line vectors are integers of this many parts to the unit.
pub(crate) const ROW_SCALE: f32 = 160.0;
pub(crate) const TOP: i16 = (CEILING * ROW_SCALE) as i16;

// The parts of a row, after Black's view and White's. In each of these two, Black's channels come first.
const SENT: usize = 2;
const OWN: usize = 3;

#[derive(Clone, Copy)]
#[repr(align(128))]
struct Row([[i16; 16]; 4]);

/// The line vectors for one rule, ready summed.
pub(crate) struct LineVectors {
    rows: Vec<Row>,
    /// `None` for weights that have no convolution.
    taps: Option<Taps>,
}

impl LineVectors {
    pub(crate) fn new(weights: &[f32; WEIGHT_COUNT], rule: Rule) -> LineVectors {
        let rows = row_terms(rule).map(|terms| {
            let mut parts = [[0; 16]; 4];
            for (color, terms) in terms.iter().enumerate() {
                parts[color] = sum_of(weights, terms.iter().copied());
                let mixed = sum_of(&weights[MIXED_LINES..], terms.iter().copied().filter(|&term| term != BLANK));
                parts[SENT][color * MIXED_VIEW..][..MIXED_VIEW].copy_from_slice(&mixed[..MIXED_VIEW]);
                parts[OWN][color * MIXED_VIEW..][..MIXED_VIEW].copy_from_slice(&mixed[MIXED_VIEW..]);
            }
            Row(parts)
        });
        LineVectors { rows: rows.collect(), taps: has_convolution(weights).then(|| Taps::new(weights)) }
    }

    #[inline(always)]
    pub(crate) fn has_convolution(&self) -> bool {
        self.taps.is_some()
    }

    #[inline(always)]
    fn row(&self, row: u16) -> &[[i16; 16]; 4] {
        &self.rows[usize::from(row)].0
    }

    #[inline(always)]
    fn clipped<L: Lanes>(&self, lanes: L, rows: [u16; 4], part: usize) -> L::Shorts {
        let straight = lanes.add(lanes.load(&self.row(rows[0])[part]), lanes.load(&self.row(rows[1])[part]));
        let diagonal = lanes.add(lanes.load(&self.row(rows[2])[part]), lanes.load(&self.row(rows[3])[part]));
        lanes.clip(lanes.add(straight, diagonal), TOP)
    }

    /// A cell as Black sees it, and as White does.
    #[inline(always)]
    pub(crate) fn channels<L: Lanes>(&self, lanes: L, rows: [u16; 4]) -> [L::Shorts; 2] {
        [self.clipped(lanes, rows, 0), self.clipped(lanes, rows, 1)]
    }
}

fn sum_of(table: &[f32], terms: impl Iterator<Item = usize>) -> [i16; VIEW] {
    let mut sums = [0.0; VIEW];
    for term in terms {
        sums.iter_mut().zip(&table[term..term + VIEW]).for_each(|(sum, weight)| *sum += weight);
    }
    sums.map(|sum| crate::simd::round(sum * ROW_SCALE))
}

/// What the first layers hold after so many `stones`.
pub(crate) struct Accumulator {
    pub(crate) stones: usize,
    /// The sum of how each empty cell's channels differ from those of one that sees no stone.
    pub(crate) pool: [i32; CHANNELS],
    pub(crate) sums: Sums,
}

impl Accumulator {
    pub(crate) fn new() -> Accumulator {
        Accumulator { stones: 0, pool: [0; CHANNELS], sums: Sums::new() }
    }

    /// Becomes `earlier`, brought past the rest of the grid's stones.
    #[inline(always)]
    pub(crate) fn follow(&mut self, lanes: impl Lanes, earlier: &Accumulator, lines: &LineVectors, grid: &Grid) {
        self.stones = grid.stone_count();
        self.pool = earlier.pool;
        if lines.has_convolution() {
            self.sums.copy_from(lanes, &earlier.sums, grid.size());
        }
        for index in earlier.stones..grid.stone_count() {
            self.add_stone(lanes, lines, grid, index);
        }
    }

    #[inline(always)]
    fn add_stone(&mut self, lanes: impl Lanes, lines: &LineVectors, grid: &Grid, index: usize) {
        let (stone, nothing) = (grid.stone(index), lanes.splat(0));
        let (mut delta, covered) = (lines.channels(lanes, BLANK_ROWS), lines.channels(lanes, grid.rows(stone)));
        for i in 0..2 {
            delta[i] = lanes.subtract(delta[i], covered[i]);
        }
        if let Some(taps) = &lines.taps {
            let sent = lines.clipped(lanes, grid.rows(stone), SENT);
            let absence = lanes.subtract(nothing, presence(lanes, grid.rows(stone) != BLANK_ROWS));
            self.sums.change(lanes, taps, stone, [sent, nothing, absence]);
        }

        for change in grid.changes(index) {
            let [old, b, c, d] = change.rows_from_changed();
            if old == change.new_row {
                continue;
            }
            let was_blank = (old | b | c | d) <= 1;
            let (old, new) = (lines.row(old), lines.row(change.new_row));
            let (b, c, d) = (lines.row(b), lines.row(c), lines.row(d));
            for i in 0..=SENT {
                let rest = lanes.add(lanes.add(lanes.load(&b[i]), lanes.load(&c[i])), lanes.load(&d[i]));
                let before = lanes.clip(lanes.add(rest, lanes.load(&old[i])), TOP);
                let after = lanes.clip(lanes.add(rest, lanes.load(&new[i])), TOP);
                if i < SENT {
                    delta[i] = lanes.add(delta[i], lanes.subtract(after, before));
                } else if let Some(taps) = &lines.taps {
                    let own = lanes.subtract(lanes.load(&new[OWN]), lanes.load(&old[OWN]));
                    let own = lanes.add(own, presence(lanes, was_blank));
                    self.sums.change(lanes, taps, change.cell, [before, after, own]);
                }
            }
        }
        for part in 0..2 {
            let delta = lanes.store(delta[part]);
            for i in 0..VIEW {
                self.pool[VIEW * part + i] += i32::from(delta[i]);
            }
        }
    }
}
