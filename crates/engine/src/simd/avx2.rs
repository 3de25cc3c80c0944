//! x86-64 processors since 2013.
//!
//! SAFETY, for the whole file: an `Avx2` exists only if the processor has AVX2, which is all that these intrinsics
//! ask for, and each transmute is between plain numbers of one size.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Kernel, Lanes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Avx2> {
        is_x86_feature_detected!("avx2").then_some(Avx2(()))
    }

    #[inline(always)]
    pub(super) fn enter<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2")]
        fn with_avx2<K: Kernel>(lanes: Avx2, kernel: K) -> K::Output {
            kernel.run(lanes)
        }
        unsafe { with_avx2(self, kernel) }
    }
}

impl Lanes for Avx2 {
    type Shorts = __m256i;
    type Floats = __m256;

    #[inline(always)]
    fn load(self, values: &[i16; 16]) -> __m256i {
        unsafe { transmute(*values) }
    }

    #[inline(always)]
    fn splat(self, value: i16) -> __m256i {
        unsafe { _mm256_set1_epi16(value) }
    }

    #[inline(always)]
    fn store(self, values: __m256i) -> [i16; 16] {
        unsafe { transmute(values) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_add_epi16(a, b) }
    }

    #[inline(always)]
    fn subtract(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_sub_epi16(a, b) }
    }

    #[inline(always)]
    fn max(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_max_epi16(a, b) }
    }

    #[inline(always)]
    fn scale(self, values: __m256i, factors: __m256i) -> __m256i {
        unsafe { _mm256_mulhrs_epi16(values, factors) }
    }

    #[inline(always)]
    fn clip(self, values: __m256i, ceiling: i16) -> __m256i {
        unsafe { _mm256_min_epi16(_mm256_max_epi16(values, _mm256_setzero_si256()), _mm256_set1_epi16(ceiling)) }
    }

    #[inline(always)]
    fn dot<const N: usize>(self, a: [__m256i; N], b: [__m256i; N]) -> i32 {
        unsafe {
            let mut eight = _mm256_setzero_si256();
            for i in 0..N {
                eight = _mm256_add_epi32(eight, _mm256_madd_epi16(a[i], b[i]));
            }
            let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b1110>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b01>(two)))
        }
    }

    #[inline(always)]
    fn load_floats(self, values: &[f32; 8]) -> __m256 {
        unsafe { transmute(*values) }
    }

    #[inline(always)]
    fn store_floats(self, values: __m256) -> [f32; 8] {
        unsafe { transmute(values) }
    }

    #[inline(always)]
    fn add_product(self, sum: __m256, terms: __m256, factor: f32) -> __m256 {
        unsafe { _mm256_add_ps(sum, _mm256_mul_ps(terms, _mm256_set1_ps(factor))) }
    }
}
