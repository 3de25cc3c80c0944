//! Where each of the network's weights lies in one flat list.

use arrayvec::ArrayVec;
use wuzi_rules::{Color, Rule};

use crate::cell::{Cell, OFFSET_CLASSES};
use crate::grid::Grid;
use crate::shape_table::{Shapes, halves};
use crate::threat::Threats;

/// How many numbers describe a line as one colour sees it.
pub const VIEW: usize = 16;
/// A line or a cell as both colours see it.
pub const CHANNELS: usize = 2 * VIEW;
/// The convolution's channels for one colour, and for both.
pub const MIXED_VIEW: usize = 8;
pub const MIXED: usize = 2 * MIXED_VIEW;
/// How far along its lines a cell is felt.
pub const REACH: usize = 3;
/// What a cell sends is scaled by a factor for each channel, and none is further from zero than this.
pub const KERNEL_LIMIT: f32 = 0.5;
pub const HIDDEN: usize = 32;
/// A cell's channels are clipped to the range from 0 to this.
pub const CEILING: f32 = 4.0;
/// The sum over the cells is scaled by this on its way into the first layer.
pub const POOL_SCALE: f32 = 0.125;

const HALVES: usize = halves(4);
// Tables of `VIEW` numbers an entry. A line's vector is the sum of a few entries.
pub const BLANK: usize = 0;
pub const BY_SHAPES: usize = BLANK + VIEW;
const BY_DIAGONAL_SHAPES: usize = BY_SHAPES + 256 * VIEW;
const BY_RENJU_SHAPES: usize = BY_DIAGONAL_SHAPES + 256 * VIEW;
const BY_HALF: usize = BY_RENJU_SHAPES + 2 * 256 * VIEW;
pub const BY_PATTERN: usize = BY_HALF + HALVES * VIEW;
// Matrices, one input's weights after another, and their biases.
pub const LAYER_1: usize = BY_PATTERN + HALVES * (HALVES + 1) / 2 * VIEW;
pub const LAYER_2: usize = LAYER_1 + CHANNELS * HIDDEN;
pub const VALUE: usize = LAYER_2 + HIDDEN * HIDDEN;
pub const POLICY: usize = VALUE + HIDDEN;
pub const LAYER_2_BIAS: usize = POLICY + HIDDEN * CHANNELS;
pub const POLICY_BIAS: usize = LAYER_2_BIAS + HIDDEN;
// Biases of the first layer, `HIDDEN` numbers an entry.
pub const BY_ROLE: usize = POLICY_BIAS + CHANNELS;
const BY_THREAT: usize = BY_ROLE + 5 * HIDDEN;
// Single numbers added to a move's logit.
pub const MOVE_THREATS: usize = BY_THREAT + 16 * HIDDEN;
const MOVE_OFFSETS: usize = MOVE_THREATS + 2 * 256;
// A file with no convolution, such as the frozen one, ends here.
/// The first tables again: an entry is what a line adds to all that its cell sends, then to the cell's own sum.
pub const MIXED_LINES: usize = MOVE_OFFSETS + 2 * 2 * OFFSET_CLASSES;
/// And again, with `MIXED_VIEW` numbers an entry: what a line adds to the vector that is sent along it alone.
pub const AIMS: usize = MIXED_LINES + LAYER_1;
pub const KERNEL: usize = AIMS + LAYER_1 / VIEW * MIXED_VIEW;
/// Its inputs are each channel's total, then each one's largest value.
pub const MIXED_LAYER_1: usize = KERNEL + MIXED_VIEW;
pub const MIXED_POLICY: usize = MIXED_LAYER_1 + 2 * MIXED * HIDDEN;
pub const MIXED_POLICY_BIAS: usize = MIXED_POLICY + HIDDEN * MIXED;
/// Reads the last layer, as `VALUE` does.
pub const VOLATILITY: usize = MIXED_POLICY_BIAS + MIXED;
pub const VOLATILITY_BIAS: usize = VOLATILITY + HIDDEN;
pub const WEIGHT_COUNT: usize = VOLATILITY_BIAS + 1;

pub fn has_convolution(weights: &[f32; WEIGHT_COUNT]) -> bool {
    weights[MIXED_LINES..].iter().any(|&weight| weight != 0.0)
}

pub type Terms = ArrayVec<usize, 7>;

/// Where the entries lie that sum to each row's vector: `[row][colour]`. Row `2n` is straight and `2n + 1` diagonal.
pub fn row_terms(rule: Rule) -> impl Iterator<Item = [Terms; 2]> {
    let patterns = &Shapes::of(rule).patterns;
    let terms = move |row: usize, color: usize| {
        let mut terms = Terms::new();
        terms.push(BLANK);
        if row >= 2 {
            let pattern = patterns[row / 2];
            let shapes = usize::from(pattern.shapes[color]) * 16 + usize::from(pattern.shapes[1 - color]);
            let [small, large] = pattern.halves[color].map(usize::from);
            terms.extend([BY_SHAPES + shapes * VIEW, BY_HALF + small * VIEW, BY_HALF + large * VIEW]);
            terms.push(BY_PATTERN + (large * (large + 1) / 2 + small) * VIEW);
            terms.extend((row % 2 == 1).then_some(BY_DIAGONAL_SHAPES + shapes * VIEW));
            terms.extend((rule == Rule::Renju).then_some(BY_RENJU_SHAPES + (color * 256 + shapes) * VIEW));
        }
        terms
    };
    (0..2 * patterns.len()).map(move |row| [terms(row, 0), terms(row, 1)])
}

/// Where the first layer's biases lie: one for the rule, and one for each kind of threat that each side has.
#[inline(always)]
pub(crate) fn position_biases(grid: &Grid, to_move: Color) -> impl Iterator<Item = usize> {
    let role = match (grid.rule(), to_move) {
        (Rule::Freestyle, _) => 0,
        (Rule::Standard, _) => 1,
        (Rule::Caro, _) => 2,
        (Rule::Renju, color) => 3 + color.index(),
    };
    let mut threats = u16::from_le_bytes([grid.present(to_move).0, grid.present(!to_move).0]);
    std::iter::once(BY_ROLE + role * HIDDEN).chain(std::iter::from_fn(move || {
        let bit = (threats != 0).then(|| threats.trailing_zeros() as usize)?;
        threats &= threats - 1;
        Some(BY_THREAT + bit * HIDDEN)
    }))
}

/// Where a move's biases lie: for what it makes, what it stops, and how it stands to the two `latest` moves.
#[inline(always)]
pub(crate) fn move_biases(grid: &Grid, to_move: Color, cell: Cell, latest: [Cell; 2]) -> [usize; 4] {
    let (makes, stops) = (grid.threats_at(cell, to_move), grid.threats_at(cell, !to_move));
    let offsets = MOVE_OFFSETS + usize::from(makes.any(Threats::FOUR | Threats::OPEN_THREE)) * 2 * OFFSET_CLASSES;
    [
        MOVE_THREATS + usize::from(makes.0),
        MOVE_THREATS + 256 + usize::from(stops.0),
        offsets + cell.offset_class(latest[0]),
        offsets + OFFSET_CLASSES + cell.offset_class(latest[1]),
    ]
}
