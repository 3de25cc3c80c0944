//! The network's first layer: a vector for each line pattern, and the sums of them that follow the grid.

// Index loops, not iterators or closures: those may be left uninlined, and then lose the vector instructions.
#![allow(clippy::needless_range_loop)]

use wuzi_rules::Rule;

use crate::convolution::{Sums, Vector, kernel, presence};
use crate::grid::{BLANK_ROWS, Grid};
use crate::layout::{
    AIMS, BLANK, CEILING, CHANNELS, MIXED_LINES, MIXED_VIEW, VIEW, WEIGHT_COUNT, has_convolution, row_terms,
};
use crate::simd::Lanes;

/// Line vectors are integers of this many parts to the unit.
pub(crate) const ROW_SCALE: f32 = 160.0;
pub(crate) const TOP: i16 = (CEILING * ROW_SCALE) as i16;

// The parts of a row, after Black's view and White's. In each of these two, Black's channels come first.
const SENT: usize = 2;
const AIM: usize = 3;

#[derive(Clone, Copy)]
#[repr(align(128))]
struct Row([[i16; 16]; 4]);

/// The line vectors for one rule, ready summed.
pub(crate) struct LineVectors {
    rows: Vec<Row>,
    /// What each row adds to its cell's own sum. Apart, since it is read less often, and a row fills two cache lines.
    own: Vec<Vector>,
    /// `None` for weights that have no convolution.
    kernel: Option<Vector>,
}

impl LineVectors {
    pub(crate) fn new(weights: &[f32; WEIGHT_COUNT], rule: Rule) -> LineVectors {
        let vectors = row_terms(rule).map(|terms| {
            let (mut parts, mut own) = ([[0; 16]; 4], [0; 16]);
            for (color, terms) in terms.iter().enumerate() {
                parts[color] = sum_of(weights, terms.iter().copied());
                let (seen, lanes) = (terms.iter().copied().filter(|&term| term != BLANK), color * MIXED_VIEW);
                let mixed: [i16; VIEW] = sum_of(&weights[MIXED_LINES..], seen.clone());
                let aim: [i16; MIXED_VIEW] = sum_of(&weights[AIMS..], seen.map(|term| term / VIEW * MIXED_VIEW));
                parts[SENT][lanes..][..MIXED_VIEW].copy_from_slice(&mixed[..MIXED_VIEW]);
                parts[AIM][lanes..][..MIXED_VIEW].copy_from_slice(&aim);
                own[lanes..][..MIXED_VIEW].copy_from_slice(&mixed[MIXED_VIEW..]);
            }
            (Row(parts), Vector(own))
        });
        let (rows, own) = vectors.unzip();
        LineVectors { rows, own, kernel: has_convolution(weights).then(|| kernel(weights)) }
    }

    #[inline(always)]
    pub(crate) fn has_convolution(&self) -> bool {
        self.kernel.is_some()
    }

    #[inline(always)]
    fn row(&self, row: u16) -> &[[i16; 16]; 4] {
        &self.rows[usize::from(row)].0
    }

    #[inline(always)]
    fn cell(&self, rows: [u16; 4]) -> CellRows<'_> {
        [self.row(rows[0]), self.row(rows[1]), self.row(rows[2]), self.row(rows[3])]
    }

    #[inline(always)]
    fn own<L: Lanes>(&self, lanes: L, row: u16) -> L::Shorts {
        lanes.load(&self.own[usize::from(row)].0)
    }

    /// A cell as Black sees it, and as White does.
    #[inline(always)]
    pub(crate) fn channels<L: Lanes>(&self, lanes: L, rows: [u16; 4]) -> [L::Shorts; 2] {
        views(lanes, self.cell(rows))
    }
}

type CellRows<'a> = [&'a [[i16; 16]; 4]; 4];

#[inline(always)]
fn total<L: Lanes>(lanes: L, [a, b, c, d]: CellRows, part: usize) -> L::Shorts {
    let straight = lanes.add(lanes.load(&a[part]), lanes.load(&b[part]));
    lanes.add(straight, lanes.add(lanes.load(&c[part]), lanes.load(&d[part])))
}

#[inline(always)]
fn views<L: Lanes>(lanes: L, rows: CellRows) -> [L::Shorts; 2] {
    [lanes.clip(total(lanes, rows, 0), TOP), lanes.clip(total(lanes, rows, 1), TOP)]
}

/// What a cell sends along each line. Scaling it here, not as a difference, rounds the same in any order of moves.
#[inline(always)]
fn sent<L: Lanes>(lanes: L, rows: CellRows, kernel: &Vector) -> [L::Shorts; 4] {
    let mut sent = [total(lanes, rows, SENT); 4];
    for line in 0..4 {
        let aimed = lanes.clip(lanes.add(sent[line], lanes.load(&rows[line][AIM])), TOP);
        sent[line] = lanes.scale(aimed, lanes.load(&kernel.0));
    }
    sent
}

fn sum_of<const N: usize>(table: &[f32], terms: impl Iterator<Item = usize>) -> [i16; N] {
    let mut sums = [0.0; N];
    for term in terms {
        sums.iter_mut().zip(&table[term..term + N]).for_each(|(sum, weight)| *sum += weight);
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

    /// Becomes `earlier`, brought up to the grid's first `stones`.
    #[inline(always)]
    pub(crate) fn follow(
        &mut self,
        lanes: impl Lanes,
        earlier: &Accumulator,
        lines: &LineVectors,
        grid: &Grid,
        stones: usize,
    ) {
        self.stones = stones;
        self.pool = earlier.pool;
        if lines.has_convolution() {
            self.sums.copy_from(lanes, &earlier.sums, grid.size());
        }
        for index in earlier.stones..stones {
            self.add_stone(lanes, lines, grid, index);
        }
    }

    #[inline(always)]
    fn add_stone(&mut self, lanes: impl Lanes, lines: &LineVectors, grid: &Grid, index: usize) {
        let (stone, nothing) = (grid.stone(index), lanes.splat(0));
        let (mut delta, covered) = (lines.channels(lanes, BLANK_ROWS), lines.cell(grid.rows(stone)));
        for i in 0..2 {
            delta[i] = lanes.subtract(delta[i], views(lanes, covered)[i]);
        }
        if let Some(kernel) = &lines.kernel {
            let absence = lanes.subtract(nothing, presence(lanes, grid.rows(stone) != BLANK_ROWS));
            self.sums.change(lanes, stone, [sent(lanes, covered, kernel), [nothing; 4]], absence);
        }

        for change in grid.changes(index) {
            let (rows, line) = (change.rows, change.line());
            if rows[line] == change.new_row {
                continue;
            }
            let before = lines.cell(rows);
            let mut after = before;
            after[line] = lines.row(change.new_row);
            let (old, new) = (views(lanes, before), views(lanes, after));
            for i in 0..2 {
                delta[i] = lanes.add(delta[i], lanes.subtract(new[i], old[i]));
            }
            if let Some(kernel) = &lines.kernel {
                let own = lanes.subtract(lines.own(lanes, change.new_row), lines.own(lanes, rows[line]));
                let own = lanes.add(own, presence(lanes, rows == BLANK_ROWS));
                self.sums.change(lanes, change.cell, [sent(lanes, before, kernel), sent(lanes, after, kernel)], own);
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
