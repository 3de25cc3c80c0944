//! The network's middle layer: a depthwise convolution that lets a cell feel the cells up to three away on its lines.
//!
//! Each empty cell that sees a stone sends a clipped vector along each of its lines, and adds another to its own sum.
//! The sums of all other cells are held far below zero, so that clipping leaves nothing of them.

// Index loops, not iterators or closures: those may be left uninlined, and then lose the vector instructions.
#![allow(clippy::needless_range_loop)]

use crate::cell::{CELLS, Cell, ORIGIN, STEPS, STRIDE};
use crate::layout::{KERNEL, KERNEL_LIMIT, MIXED, MIXED_VIEW, REACH};
use crate::simd::Lanes;

/// With the kernel's limit, no sum can climb from here to zero.
const ABSENT: i16 = -16_384;
/// How far apart in the array a cell and its farthest neighbour lie.
const SPAN: usize = REACH * (STRIDE + 1);

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Vector(pub(crate) [i16; MIXED]);

/// Each channel's factor, in 32,768ths.
pub(crate) fn kernel(weights: &[f32]) -> Vector {
    let factor = |lane: usize| weights[KERNEL + lane % MIXED_VIEW].clamp(-KERNEL_LIMIT, KERNEL_LIMIT);
    Vector(std::array::from_fn(|lane| (factor(lane) * 32_768.0) as i16))
}

/// Each cell's sum, before clipping. The margin takes what is sent past the edge, and is never read.
pub(crate) struct Sums(Box<[Vector; CELLS]>);

impl Sums {
    /// For an empty board.
    pub(crate) fn new() -> Sums {
        Sums(Box::new([Vector([ABSENT; MIXED]); CELLS]))
    }

    #[inline(always)]
    pub(crate) fn copy_from(&mut self, lanes: impl Lanes, other: &Sums, size: usize) {
        for row in 0..size {
            let start = ORIGIN + row * STRIDE;
            let (to, from) = (&mut self.0[start..start + size], &other.0[start..start + size]);
            for col in 0..size {
                to[col].0 = lanes.store(lanes.load(&from[col].0));
            }
        }
    }

    /// `cell` sends `after` along its lines in place of `before`, and `own` is added to its sum.
    #[inline(always)]
    pub(crate) fn change<L: Lanes>(
        &mut self,
        lanes: L,
        cell: Cell,
        [before, after]: [[L::Shorts; 4]; 2],
        own: L::Shorts,
    ) {
        let around = &mut self.0[cell.index() - SPAN..][..2 * SPAN + 1];
        add(lanes, &mut around[SPAN], own);
        for direction in 0..4 {
            let delta = lanes.subtract(after[direction], before[direction]);
            for distance in 1..=REACH {
                let offset = distance * STEPS[direction] as usize;
                add(lanes, &mut around[SPAN - offset], delta);
                add(lanes, &mut around[SPAN + offset], delta);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn clipped<L: Lanes>(&self, lanes: L, cell: Cell, ceiling: i16) -> L::Shorts {
        lanes.clip(lanes.load(&self.0[cell.index()].0), ceiling)
    }

    /// For each channel, the total of the clipped sums and the largest of them.
    #[inline(always)]
    pub(crate) fn pool(&self, lanes: impl Lanes, size: usize, ceiling: i16) -> ([i32; MIXED], [i16; MIXED]) {
        let (mut total, mut largest) = ([0; MIXED], lanes.splat(0));
        for row in 0..size {
            let (cells, mut sum) = (&self.0[ORIGIN + row * STRIDE..][..size], lanes.splat(0));
            for col in 0..size {
                let clipped = lanes.clip(lanes.load(&cells[col].0), ceiling);
                sum = lanes.add(sum, clipped);
                largest = lanes.max(largest, clipped);
            }
            let sum = lanes.store(sum);
            for i in 0..MIXED {
                total[i] += i32::from(sum[i]);
            }
        }
        (total, lanes.store(largest))
    }
}

/// What to add to the sum of a cell that has come to see a stone, or take from that of one that a stone has covered.
#[inline(always)]
pub(crate) fn presence<L: Lanes>(lanes: L, has_changed: bool) -> L::Shorts {
    lanes.load(&[[0; MIXED], [-ABSENT; MIXED]][usize::from(has_changed)])
}

#[inline(always)]
fn add<L: Lanes>(lanes: L, sum: &mut Vector, delta: L::Shorts) {
    sum.0 = lanes.store(lanes.add(lanes.load(&sum.0), delta));
}
