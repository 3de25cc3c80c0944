//! Judges a position and ranks its moves with a small network that follows the grid a stone at a time.
//!
//! Each line through an empty cell has a learned vector. A cell's four are summed and clipped, and all the cells
//! summed into a pool, which a stone changes in some thirty places. Two small layers turn the pool into a value,
//! and into the weights by which each cell's own channels give its logit as a move.

use wuzi_rules::{Color, Rule};

use crate::cell::Cell;
use crate::grid::{BLANK_ROWS, Grid};
use crate::simd::Simd;
use crate::weights::{
    CEILING, CHANNELS, HIDDEN, LAYER_1, LAYER_2, LAYER_2_BIAS, POLICY, POLICY_BIAS, POOL_SCALE, VALUE, VIEW,
    WEIGHT_COUNT, Weights, move_biases, position_biases, row_terms,
};

/// Line vectors are integers of this many parts to the unit.
const ROW_SCALE: f32 = 160.0;
const POLICY_SCALE: f32 = 256.0;

/// Black's view of a line, then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; CHANNELS]);

/// The line vectors for one rule, ready summed.
pub(crate) struct Network {
    rows: Vec<Row>,
}

impl Network {
    pub(crate) fn new(weights: &[f32; WEIGHT_COUNT], rule: Rule) -> Network {
        let row = |terms: &[Vec<usize>; 2]| {
            let mut sum = [0.0; CHANNELS];
            for (view, terms) in sum.chunks_mut(VIEW).zip(terms) {
                terms.iter().for_each(|&term| add(view, &weights[term..term + VIEW], 1.0));
            }
            Row(sum.map(|value| (value * ROW_SCALE + 0.5f32.copysign(value)) as i16))
        };
        Network { rows: row_terms(rule).iter().map(row).collect() }
    }

    #[inline(always)]
    fn row(&self, row: u16) -> &[i16; CHANNELS] {
        &self.rows[usize::from(row)].0
    }

    #[inline(always)]
    fn cell(&self, rows: [u16; 4]) -> [i16; CHANNELS] {
        let (a, b, c, d) = (self.row(rows[0]), self.row(rows[1]), self.row(rows[2]), self.row(rows[3]));
        let mut channels = [0; CHANNELS];
        for i in 0..CHANNELS {
            channels[i] = clip(a[i].wrapping_add(b[i]).wrapping_add(c[i]).wrapping_add(d[i]));
        }
        channels
    }

    /// Brings `pool` past the `index`-th stone.
    #[inline(always)]
    fn advance(&self, pool: &mut [i32; CHANNELS], grid: &Grid, index: usize) {
        let (mut delta, covered) = (self.cell(BLANK_ROWS), self.cell(grid.rows(grid.stone(index))));
        for i in 0..CHANNELS {
            delta[i] -= covered[i];
        }
        for change in grid.changes(index) {
            let turned = |by: u8| change.rows[usize::from(change.direction.wrapping_add(by) % 4)];
            let (old, new) = (self.row(turned(0)), self.row(change.new_row));
            let (b, c, d) = (self.row(turned(1)), self.row(turned(2)), self.row(turned(3)));
            for i in 0..CHANNELS {
                let rest = b[i].wrapping_add(c[i]).wrapping_add(d[i]);
                let gain = clip(rest.wrapping_add(new[i])).wrapping_sub(clip(rest.wrapping_add(old[i])));
                delta[i] = delta[i].wrapping_add(gain);
            }
        }
        for i in 0..CHANNELS {
            pool[i] = pool[i].wrapping_add(delta[i].into());
        }
    }
}

#[inline(always)]
#[allow(clippy::manual_clamp)] // `clamp` compiles to compares and blends, not to one maximum and one minimum.
fn clip(value: i16) -> i16 {
    value.max(0).min((CEILING * ROW_SCALE) as i16)
}

#[inline(always)]
fn add(sum: &mut [f32], terms: &[f32], factor: f32) {
    for (sum, term) in sum.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

/// `bias` plus the matrix at the start of `weights` times `inputs`.
#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(weights: &[f32], inputs: &[f32; IN], bias: &[f32]) -> [f32; OUT] {
    let mut outputs = [0.0; OUT];
    outputs.copy_from_slice(&bias[..OUT]);
    for (row, &input) in weights[..IN * OUT].as_chunks::<OUT>().0.iter().zip(inputs) {
        for i in 0..OUT {
            outputs[i] += input * row[i];
        }
    }
    outputs
}

#[inline(always)]
fn rectify(values: &mut [f32; HIDDEN]) {
    for value in values {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
}

/// What the network made of a position.
#[derive(Clone, Copy)]
pub(crate) struct Judgement {
    /// The log-odds that the side to move wins.
    pub(crate) logit: f32,
    hidden: [f32; HIDDEN],
}

/// The network at work on one grid.
pub(crate) struct Evaluator<'a> {
    weights: &'a [f32; WEIGHT_COUNT],
    network: &'a Network,
    simd: Simd,
    /// The pool after each number of stones, as far as it has been needed.
    pools: Vec<[i32; CHANNELS]>,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(weights: &'a Weights, rule: Rule, simd: Simd) -> Evaluator<'a> {
        Evaluator { weights: weights.values(), network: weights.network(rule), simd, pools: vec![[0; CHANNELS]] }
    }

    pub(crate) fn simd(&self) -> Simd {
        self.simd
    }

    /// Must follow the taking back of any stone that was on the grid when it was judged.
    pub(crate) fn rewind(&mut self, grid: &Grid) {
        self.pools.truncate(grid.stone_count() + 1);
    }

    pub(crate) fn judge(&mut self, grid: &Grid, to_move: Color) -> Judgement {
        self.simd.run(
            #[inline(always)]
            || {
                let mut pool = self.pools[self.pools.len() - 1];
                for index in self.pools.len() - 1..grid.stone_count() {
                    self.network.advance(&mut pool, grid, index);
                    self.pools.push(pool);
                }
                let mut inputs = [0.0; CHANNELS];
                for i in 0..CHANNELS {
                    inputs[i] = pool[i] as f32 * (POOL_SCALE / ROW_SCALE);
                }
                mover_first(&mut inputs, to_move);
                let mut bias = [0.0; HIDDEN];
                for at in position_biases(grid, to_move) {
                    add(&mut bias, &self.weights[at..at + HIDDEN], 1.0);
                }
                let mut hidden = layer(&self.weights[LAYER_1..], &inputs, &bias);
                rectify(&mut hidden);
                let mut last = layer(&self.weights[LAYER_2..], &hidden, &self.weights[LAYER_2_BIAS..]);
                rectify(&mut last);
                let mut sums = [0.0; 8];
                for i in 0..HIDDEN {
                    sums[i % 8] += last[i] * self.weights[VALUE + i];
                }
                Judgement { logit: sums.iter().sum(), hidden }
            },
        )
    }

    /// Adds the logit of each of `cells` as a move. `latest` are the opponent's last move and the one before it.
    pub(crate) fn add_logits(
        &self,
        grid: &Grid,
        to_move: Color,
        judgement: &Judgement,
        latest: [Cell; 2],
        cells: &[Cell],
        logits: &mut [f32],
    ) {
        self.simd.run(
            #[inline(always)]
            || {
                let mut wanted = layer(&self.weights[POLICY..], &judgement.hidden, &self.weights[POLICY_BIAS..]);
                mover_first(&mut wanted, to_move);
                let mut factors = [0i16; CHANNELS];
                for i in 0..CHANNELS {
                    factors[i] = (wanted[i] * POLICY_SCALE) as i16;
                }
                for (&cell, logit) in cells.iter().zip(logits) {
                    let channels = self.network.cell(grid.rows(cell));
                    let mut dot = 0i32;
                    for i in 0..CHANNELS {
                        dot = dot.wrapping_add(i32::from(channels[i]) * i32::from(factors[i]));
                    }
                    let [a, b, c, d] = move_biases(grid, to_move, cell, latest);
                    let bias = (self.weights[a] + self.weights[b]) + (self.weights[c] + self.weights[d]);
                    *logit += dot as f32 * (1.0 / (ROW_SCALE * POLICY_SCALE)) + bias;
                }
            },
        );
    }
}

/// Turns Black's view and White's into the mover's and the opponent's, or back.
#[inline(always)]
fn mover_first(channels: &mut [f32; CHANNELS], to_move: Color) {
    if to_move == Color::White {
        let (black, white) = channels.split_at_mut(VIEW);
        black.swap_with_slice(white);
    }
}
