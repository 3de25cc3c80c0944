//! 64-bit Arm: phones, and Apple's computers. A register holds half of each vector.
//!
//! SAFETY, for the whole file: a `Neon` exists only if the processor has NEON, which is all that these intrinsics
//! ask for, and each transmute is between plain numbers of one size.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::Lanes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Neon(());

impl Neon {
    pub(super) fn detect() -> Option<Neon> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Neon(()))
    }
}

impl Lanes for Neon {
    type Shorts = [int16x8_t; 2];
    type Floats = [float32x4_t; 2];

    #[inline(always)]
    fn load(self, values: &[i16; 16]) -> Self::Shorts {
        unsafe { transmute(*values) }
    }

    #[inline(always)]
    fn splat(self, value: i16) -> Self::Shorts {
        unsafe { [vdupq_n_s16(value); 2] }
    }

    #[inline(always)]
    fn store(self, values: Self::Shorts) -> [i16; 16] {
        unsafe { transmute(values) }
    }

    #[inline(always)]
    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts {
        unsafe { [vaddq_s16(a[0], b[0]), vaddq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn subtract(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts {
        unsafe { [vsubq_s16(a[0], b[0]), vsubq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn max(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts {
        unsafe { [vmaxq_s16(a[0], b[0]), vmaxq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn scale(self, values: Self::Shorts, factors: Self::Shorts) -> Self::Shorts {
        unsafe { [vqrdmulhq_s16(values[0], factors[0]), vqrdmulhq_s16(values[1], factors[1])] }
    }

    #[inline(always)]
    fn clip(self, [low, high]: Self::Shorts, ceiling: i16) -> Self::Shorts {
        unsafe {
            let (floor, ceiling) = (vdupq_n_s16(0), vdupq_n_s16(ceiling));
            [vminq_s16(vmaxq_s16(low, floor), ceiling), vminq_s16(vmaxq_s16(high, floor), ceiling)]
        }
    }

    #[inline(always)]
    fn dot<const N: usize>(self, a: [Self::Shorts; N], b: [Self::Shorts; N]) -> i32 {
        unsafe {
            let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
            for (&a, &b) in a.as_flattened().iter().zip(b.as_flattened()) {
                low = vmlal_s16(low, vget_low_s16(a), vget_low_s16(b));
                high = vmlal_high_s16(high, a, b);
            }
            vaddvq_s32(vaddq_s32(low, high))
        }
    }

    #[inline(always)]
    fn load_floats(self, values: &[f32; 8]) -> Self::Floats {
        unsafe { transmute(*values) }
    }

    #[inline(always)]
    fn store_floats(self, values: Self::Floats) -> [f32; 8] {
        unsafe { transmute(values) }
    }

    #[inline(always)]
    fn add_product(self, sum: Self::Floats, terms: Self::Floats, factor: f32) -> Self::Floats {
        unsafe { [vaddq_f32(sum[0], vmulq_n_f32(terms[0], factor)), vaddq_f32(sum[1], vmulq_n_f32(terms[1], factor))] }
    }
}
