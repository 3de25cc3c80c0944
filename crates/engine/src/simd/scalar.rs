//! The safe twin that the vector code is tested against, and that runs where there is none.

use std::array::from_fn;

use super::Lanes;

#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Lanes for Scalar {
    type Shorts = [i16; 16];
    type Floats = [f32; 8];

    #[inline(always)]
    fn load(self, values: &[i16; 16]) -> [i16; 16] {
        *values
    }

    #[inline(always)]
    fn splat(self, value: i16) -> [i16; 16] {
        [value; 16]
    }

    #[inline(always)]
    fn store(self, values: [i16; 16]) -> [i16; 16] {
        values
    }

    #[inline(always)]
    fn add(self, a: [i16; 16], b: [i16; 16]) -> [i16; 16] {
        from_fn(|i| a[i].wrapping_add(b[i]))
    }

    #[inline(always)]
    fn subtract(self, a: [i16; 16], b: [i16; 16]) -> [i16; 16] {
        from_fn(|i| a[i].wrapping_sub(b[i]))
    }

    #[inline(always)]
    fn max(self, a: [i16; 16], b: [i16; 16]) -> [i16; 16] {
        from_fn(|i| a[i].max(b[i]))
    }

    #[inline(always)]
    fn scale(self, values: [i16; 16], factors: [i16; 16]) -> [i16; 16] {
        from_fn(|i| ((i32::from(values[i]) * i32::from(factors[i]) + 0x4000) >> 15) as i16)
    }

    #[inline(always)]
    fn clip(self, values: [i16; 16], ceiling: i16) -> [i16; 16] {
        from_fn(|i| values[i].max(0).min(ceiling))
    }

    #[inline(always)]
    fn dot<const N: usize>(self, a: [[i16; 16]; N], b: [[i16; 16]; N]) -> i32 {
        let pairs = a.as_flattened().iter().zip(b.as_flattened());
        pairs.fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
    }

    #[inline(always)]
    fn load_floats(self, values: &[f32; 8]) -> [f32; 8] {
        *values
    }

    #[inline(always)]
    fn store_floats(self, values: [f32; 8]) -> [f32; 8] {
        values
    }

    #[inline(always)]
    fn add_product(self, sum: [f32; 8], terms: [f32; 8], factor: f32) -> [f32; 8] {
        from_fn(|i| sum[i] + terms[i] * factor)
    }
}
