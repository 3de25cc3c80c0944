//! What a trainer needs to know of the network: the layout of its weights, and a position as its inputs.
//!
//! Only `wuzi-lab` and `pbrain-wuzi` may use this: it is no public interface, and changes when the network does.
//! `network.rs` says how the parts combine.

use wuzi_rules::{Point, Position};

use crate::engine::latest;
use crate::fours::FoursSearch;
use crate::grid::{BLANK_ROWS, Grid};
pub use crate::layout::{
    AIMS, BLANK, BY_PATTERN, BY_ROLE, BY_SHAPES, CEILING, CHANNELS, HIDDEN, KERNEL, KERNEL_LIMIT, LAYER_1, LAYER_2,
    LAYER_2_BIAS, MIXED, MIXED_LAYER_1, MIXED_LINES, MIXED_POLICY, MIXED_POLICY_BIAS, MIXED_VIEW, MOVE_THREATS, POLICY,
    POLICY_BIAS, POOL_SCALE, REACH, Terms, VALUE, VIEW, VOLATILITY, VOLATILITY_BIAS, WEIGHT_COUNT, has_convolution,
    row_terms,
};
use crate::layout::{move_biases, position_biases};
pub use crate::margins::Margins;
use crate::moves::root_moves;
use crate::simd::Simd;
use crate::threat::Threats;
pub use crate::weights::{Weights, WrongLength};

/// A position as the network's inputs.
pub struct Features {
    /// The moves that the search would consider.
    pub moves: Vec<MoveFeatures>,
    /// Each empty cell that sees a stone, with its four rows.
    pub cells: Vec<(Point, [u16; 4])>,
    /// Where the first layer's biases lie among the weights.
    pub biases: Vec<usize>,
}

pub struct MoveFeatures {
    pub point: Point,
    /// Where the numbers lie that are added to this move's logit.
    pub biases: [u32; 4],
}

impl Features {
    /// The rows of a cell that sees no stone. The pool sums how each cell differs from such a one.
    pub const BLANK_CELL: [u16; 4] = BLANK_ROWS;

    /// `None` for a position that the search never asks the network about: a four to block, or a win by fours.
    pub fn of(position: &Position, history: &[Point]) -> Option<Features> {
        let (mut grid, mover) = (Grid::new(position), position.to_move);
        let has_five = grid.has(mover, Threats::FIVE) || grid.has(!mover, Threats::FIVE);
        if has_five || FoursSearch::default().run(&mut grid, mover).is_some() {
            return None;
        }
        let candidates = root_moves(&mut grid, mover);
        let cells = grid.empty_cells().filter(|&cell| grid.rows(cell) != BLANK_ROWS);
        let biases = |cell| move_biases(&grid, mover, cell, latest(history)).map(|at| at as u32);
        Some(Features {
            moves: candidates.iter().map(|&cell| MoveFeatures { point: cell.into(), biases: biases(cell) }).collect(),
            cells: cells.map(|cell| (cell.into(), grid.rows(cell))).collect(),
            biases: position_biases(&grid, mover).collect(),
        })
    }
}

/// The engine's own value logit for a position and its logit for each of `points`, to check a trainer against.
pub fn outputs(weights: &Weights, position: &Position, history: &[Point], points: &[Point]) -> (f32, Vec<f32>) {
    let grid = Grid::new(position);
    let mut evaluator = weights.evaluator(position.rule, Simd::detect());
    let evaluation = evaluator.evaluate(&grid, position.to_move);
    let cells: Vec<_> = points.iter().map(|&point| point.into()).collect();
    let mut logits = vec![0.0; cells.len()];
    evaluator.add_logits(&grid, position.to_move, &evaluation, latest(history), &cells, &mut logits);
    (evaluation.logit, logits)
}
