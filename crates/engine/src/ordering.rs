//! Hands out a position's moves from the likeliest down, each with how surprising it would be as the best.

use arrayvec::ArrayVec;

use crate::cell::Cell;
use crate::simd::round;
use crate::tactics::Cells;

/// Logits are kept in this many parts to the unit.
const STEPS: f32 = 256.0;
const TAKEN: i32 = i32::MIN;

#[derive(Default)]
pub(crate) struct Ordering {
    pub(crate) cells: Cells,
    /// A move's logit, above nine bits for its place in `cells`.
    keys: ArrayVec<i32, 484>,
    /// The logit of all the moves together.
    whole: f32,
}

impl Ordering {
    pub(crate) fn clear(&mut self) {
        self.cells.clear();
        self.keys.clear();
    }

    /// `logits` are those of `self.cells`.
    #[inline(always)]
    pub(crate) fn set_logits(&mut self, logits: &[f32]) {
        self.keys.extend(logits.iter().zip(0..).map(|(logit, place)| i32::from(round(logit * STEPS)) << 9 | place));
        let top = self.keys.iter().fold(TAKEN, |top, &key| top.max(key)) >> 9;
        // Each share is about e to the power of its logit below the top, in 65,536ths.
        let halvings = |key: i32| ((top - (key >> 9)).min(3000) * 369) >> 8;
        let shares: i32 =
            self.keys.iter().map(|&key| (65_536 - (halvings(key) & 255) * 128) >> (halvings(key) >> 8)).sum();
        self.whole = top as f32 / STEPS + ln(shares as f32 / 65_536.0);
    }

    /// The likeliest move left, and minus the logarithm of its probability.
    #[inline(always)]
    pub(crate) fn take(&mut self) -> Option<(Cell, f32)> {
        let key = self.keys.iter().fold(TAKEN, |top, &key| top.max(key));
        (key != TAKEN).then(|| {
            let place = (key & 511) as usize;
            self.keys[place] = TAKEN;
            (self.cells[place], self.whole - (key >> 9) as f32 / STEPS)
        })
    }
}

/// The natural logarithm to within 0.06, and the same on every system, which the library's is not.
pub(crate) fn ln(value: f32) -> f32 {
    (value.to_bits() as i32 - 1f32.to_bits() as i32) as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
