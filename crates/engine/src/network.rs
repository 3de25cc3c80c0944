//! Judges a position and ranks its moves with a small network that follows the grid a stone at a time.
//!
//! Each line through an empty cell has a learned vector. A cell's four are summed and clipped, and all the cells
//! summed into a pool, which a stone changes in some thirty places. Part of each vector goes through a convolution
//! instead, and is pooled after it. Two small layers turn the pools into a value, into how far to trust it, and into
//! the weights by which each cell's own channels give its logit as a move.

// Index loops, not iterators or closures: those may be left uninlined, and then lose the vector instructions.
#![allow(clippy::needless_range_loop)]

use wuzi_rules::Color;

use crate::cell::Cell;
use crate::convolution::Sums;
use crate::grid::Grid;
use crate::layout::{
    CHANNELS, HIDDEN, LAYER_1, LAYER_2, LAYER_2_BIAS, MIXED, MIXED_LAYER_1, MIXED_POLICY, MIXED_POLICY_BIAS, POLICY,
    POLICY_BIAS, POOL_SCALE, VALUE, VOLATILITY, VOLATILITY_BIAS, WEIGHT_COUNT, move_biases, position_biases,
};
use crate::line_vectors::{Accumulator, LineVectors, ROW_SCALE, TOP};
use crate::simd::{Kernel, Lanes, Simd, round};

const POLICY_SCALE: f32 = 256.0;

#[inline(always)]
fn to_factors<L: Lanes>(lanes: L, values: &[f32]) -> L::Shorts {
    let mut integers = [0; 16];
    for i in 0..16 {
        integers[i] = round(values[i] * POLICY_SCALE);
    }
    lanes.load(&integers)
}

/// A weighted sum of vectors of `8 * N` weights.
struct Sum<L: Lanes, const N: usize>(L, [L::Floats; N]);

impl<L: Lanes, const N: usize> Sum<L, N> {
    #[inline(always)]
    fn new(lanes: L) -> Self {
        Sum(lanes, [lanes.load_floats(&[0.0; 8]); N])
    }

    #[inline(always)]
    fn add(&mut self, weights: &[f32], at: usize, factor: f32) {
        let terms = weights[at..at + 8 * N].as_chunks().0;
        for i in 0..N {
            self.1[i] = self.0.add_product(self.1[i], self.0.load_floats(&terms[i]), factor);
        }
    }

    /// Adds the matrix at `at` times `inputs`.
    #[inline(always)]
    fn add_matrix(&mut self, weights: &[f32], at: usize, inputs: &[f32]) {
        for i in 0..inputs.len() {
            self.add(weights, at + i * 8 * N, inputs[i]);
        }
    }

    #[inline(always)]
    fn at_least<const LENGTH: usize>(self, floor: f32) -> [f32; LENGTH] {
        let mut values = [0.0; LENGTH];
        for part in 0..N {
            values[8 * part..8 * part + 8].copy_from_slice(&self.0.store_floats(self.1[part]));
        }
        for i in 0..LENGTH {
            values[i] = if values[i] > floor { values[i] } else { floor };
        }
        values
    }
}

/// What the network made of a position.
#[derive(Clone, Copy)]
pub(crate) struct Evaluation {
    /// The log-odds that the side to move wins.
    pub(crate) logit: f32,
    /// The logarithm of how far a search is likely to end from `logit`, against how far it usually does.
    pub(crate) volatility: f32,
    hidden: [f32; HIDDEN],
}

/// The network at work on one grid.
pub(crate) struct Evaluator<'a> {
    weights: &'a [f32; WEIGHT_COUNT],
    lines: &'a LineVectors,
    simd: Simd,
    /// From the empty board, through the positions on the way to the grid's. Past `top` they are spare.
    stack: Vec<Accumulator>,
    top: usize,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(weights: &'a [f32; WEIGHT_COUNT], lines: &'a LineVectors, simd: Simd) -> Evaluator<'a> {
        Evaluator { weights, lines, simd, stack: vec![Accumulator::new()], top: 0 }
    }

    pub(crate) fn simd(&self) -> Simd {
        self.simd
    }

    /// Must follow the taking back of any stone that was on the grid when it was judged.
    pub(crate) fn rewind(&mut self, grid: &Grid) {
        while self.stack[self.top].stones > grid.stone_count() {
            self.top -= 1;
        }
    }

    pub(crate) fn evaluate(&mut self, grid: &Grid, to_move: Color) -> Evaluation {
        self.simd.dispatch(Evaluating { evaluator: self, grid, to_move })
    }

    /// Adds the logit of each of `cells` as a move, in a position that was judged and has not been taken back.
    /// `latest` are the opponent's last move and the one before it.
    pub(crate) fn add_logits(
        &self,
        grid: &Grid,
        to_move: Color,
        evaluation: &Evaluation,
        latest: [Cell; 2],
        cells: &[Cell],
        logits: &mut [f32],
    ) {
        debug_assert_eq!(self.stack[self.top].stones, grid.stone_count());
        self.simd.dispatch(Ranking { evaluator: self, grid, to_move, evaluation, latest, cells, logits });
    }
}

struct Evaluating<'a, 'w> {
    evaluator: &'a mut Evaluator<'w>,
    grid: &'a Grid,
    to_move: Color,
}

impl Kernel for Evaluating<'_, '_> {
    type Output = Evaluation;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Evaluation {
        let Evaluating { evaluator: Evaluator { weights, lines, stack, top, .. }, grid, to_move } = self;
        while stack[*top].stones < grid.stone_count() {
            // Past the first position each stone gets its own, since the search comes back to try another move there.
            let stones = if *top == 0 { grid.stone_count() } else { stack[*top].stones + 1 };
            *top += 1;
            if stack.len() == *top {
                stack.push(Accumulator::new());
            }
            let (below, above) = stack.split_at_mut(*top);
            above[0].follow(lanes, &below[*top - 1], lines, grid, stones);
        }
        let Accumulator { pool, sums, .. } = &stack[*top];
        let mut inputs = [0.0; CHANNELS];
        for i in 0..CHANNELS {
            inputs[i] = pool[i] as f32 * (POOL_SCALE / ROW_SCALE);
        }
        mover_first(&mut inputs, to_move);

        let mut sum = Sum::<_, { HIDDEN / 8 }>::new(lanes);
        for at in position_biases(grid, to_move) {
            sum.add(*weights, at, 1.0);
        }
        sum.add_matrix(*weights, LAYER_1, &inputs);
        if lines.has_convolution() {
            sum.add_matrix(*weights, MIXED_LAYER_1, mixed_inputs(lanes, sums, grid, to_move).as_flattened());
        }
        let hidden: [f32; HIDDEN] = sum.at_least(0.0);

        let mut sum = Sum::<_, { HIDDEN / 8 }>::new(lanes);
        sum.add(*weights, LAYER_2_BIAS, 1.0);
        sum.add_matrix(*weights, LAYER_2, &hidden);
        let last: [f32; HIDDEN] = sum.at_least(0.0);

        let volatility = head(&last, &weights[VOLATILITY..]) + weights[VOLATILITY_BIAS];
        Evaluation { logit: head(&last, &weights[VALUE..]), volatility, hidden }
    }
}

#[inline(always)]
fn head(last: &[f32; HIDDEN], weights: &[f32]) -> f32 {
    let mut sums = [0.0; 4];
    for i in 0..HIDDEN {
        sums[i % 4] += last[i] * weights[i];
    }
    (sums[0] + sums[1]) + (sums[2] + sums[3])
}

/// Each of the convolution's channels in all, and then at its largest.
#[inline(always)]
fn mixed_inputs(lanes: impl Lanes, sums: &Sums, grid: &Grid, to_move: Color) -> [[f32; MIXED]; 2] {
    let (total, largest) = sums.pool(lanes, grid.size(), TOP);
    let mut inputs = [[0.0; MIXED]; 2];
    for i in 0..MIXED {
        inputs[0][i] = total[i] as f32 * (POOL_SCALE / ROW_SCALE);
        inputs[1][i] = f32::from(largest[i]) * (1.0 / ROW_SCALE);
    }
    mover_first(&mut inputs[0], to_move);
    mover_first(&mut inputs[1], to_move);
    inputs
}

struct Ranking<'a, 'w> {
    evaluator: &'a Evaluator<'w>,
    grid: &'a Grid,
    to_move: Color,
    evaluation: &'a Evaluation,
    latest: [Cell; 2],
    cells: &'a [Cell],
    logits: &'a mut [f32],
}

impl Kernel for Ranking<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let Ranking { evaluator: &Evaluator { weights, lines, ref stack, top, .. }, grid, to_move, latest, .. } = self;
        let mut sum = Sum::<_, { CHANNELS / 8 }>::new(lanes);
        sum.add(weights, POLICY_BIAS, 1.0);
        sum.add_matrix(weights, POLICY, &self.evaluation.hidden);
        let mut wanted: [f32; CHANNELS] = sum.at_least(f32::MIN);
        mover_first(&mut wanted, to_move);
        let mut sum = Sum::<_, { MIXED / 8 }>::new(lanes);
        sum.add(weights, MIXED_POLICY_BIAS, 1.0);
        sum.add_matrix(weights, MIXED_POLICY, &self.evaluation.hidden);
        let mut mixed: [f32; MIXED] = sum.at_least(f32::MIN);
        mover_first(&mut mixed, to_move);
        let factors = [to_factors(lanes, &wanted), to_factors(lanes, &wanted[16..]), to_factors(lanes, &mixed)];
        let sums = &stack[top].sums;
        for (&cell, logit) in self.cells.iter().zip(self.logits) {
            let [black, white] = lines.channels(lanes, grid.rows(cell));
            let dot = lanes.dot([black, white, sums.clipped(lanes, cell, TOP)], factors);
            let [a, b, c, d] = move_biases(grid, to_move, cell, latest);
            *logit += dot as f32 * (1.0 / (ROW_SCALE * POLICY_SCALE))
                + ((weights[a] + weights[b]) + (weights[c] + weights[d]));
        }
    }
}

/// Turns Black's view and White's into the mover's and the opponent's, or back.
#[inline(always)]
fn mover_first<const N: usize>(channels: &mut [f32; N], to_move: Color) {
    if to_move == Color::White {
        let (black, white) = channels.split_at_mut(N / 2);
        black.swap_with_slice(white);
    }
}
