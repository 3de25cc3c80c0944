//! The few vector operations that the network needs, once for each instruction set, and the choice among them.
//!
//! All the `unsafe` of the engine is in this module. No set fuses or reorders floating-point operations, so each
//! gives the same numbers as the scalar twin, and the search the same node count.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod scalar;

/// Operations on 16 integers, and on 8 floats. Integer arithmetic wraps.
pub(crate) trait Lanes: Copy {
    type Shorts: Copy;
    type Floats: Copy;

    fn load(self, values: &[i16; 16]) -> Self::Shorts;
    fn splat(self, value: i16) -> Self::Shorts;
    fn store(self, values: Self::Shorts) -> [i16; 16];
    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    fn subtract(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    fn max(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    /// The nearest integers to `values * factors / 32768`. No factor may be `i16::MIN`.
    fn scale(self, values: Self::Shorts, factors: Self::Shorts) -> Self::Shorts;
    /// Limits each value to the range from 0 to `ceiling`.
    fn clip(self, values: Self::Shorts, ceiling: i16) -> Self::Shorts;
    fn dot<const N: usize>(self, a: [Self::Shorts; N], b: [Self::Shorts; N]) -> i32;

    fn load_floats(self, values: &[f32; 8]) -> Self::Floats;
    fn store_floats(self, values: Self::Floats) -> [f32; 8];
    /// `sum + terms * factor`, rounded twice.
    fn add_product(self, sum: Self::Floats, terms: Self::Floats, factor: f32) -> Self::Floats;
}

/// Work that is compiled for each instruction set. `run`, and all that it calls, must be `#[inline(always)]`.
pub(crate) trait Kernel {
    type Output;

    fn run(self, lanes: impl Lanes) -> Self::Output;
}

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
}

impl Simd {
    /// Plain loops, which run anywhere.
    pub const SCALAR: Simd = Simd(Set::Scalar);

    /// The best that this processor has.
    pub fn detect() -> Simd {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Simd(Set::Avx2(avx2));
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(neon) = neon::Neon::detect() {
            return Simd(Set::Neon(neon));
        }
        Simd::SCALAR
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Set::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            Set::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Set::Neon(_) => "neon",
        }
    }

    #[inline(always)]
    pub(crate) fn dispatch<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            Set::Scalar => kernel.run(scalar::Scalar),
            #[cfg(target_arch = "x86_64")]
            Set::Avx2(avx2) => avx2.enter(kernel),
            #[cfg(target_arch = "aarch64")]
            Set::Neon(neon) => kernel.run(neon),
        }
    }

    /// Lets the compiler use this set for plain loops. `work`, and all that it calls, must be `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        struct Plain<F>(F);

        impl<R, F: FnOnce() -> R> Kernel for Plain<F> {
            type Output = R;

            #[inline(always)]
            fn run(self, _: impl Lanes) -> R {
                self.0()
            }
        }

        self.dispatch(Plain(work))
    }
}

/// The nearest integer, if it fits.
#[inline(always)]
pub(crate) fn round(value: f32) -> i16 {
    // Adding this leaves the integer in the low bits. Unlike `as`, which saturates, it vectorises.
    const ROUNDER: f32 = 12_582_912.0;
    (value + ROUNDER).to_bits() as i16
}

/// Starts bringing `value` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Asks Linux to back `memory` with huge pages, which spare a miss in the address cache at each scattered read.
pub(crate) fn prefer_huge_pages<T>(memory: &[T]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let range = memory.as_ptr_range();
        let start = range.start.addr().next_multiple_of(HUGE_PAGE);
        let length = range.end.addr().saturating_sub(start) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the range lies within `memory`, and this advice changes none of its contents. A refusal is harmless.
        unsafe { libc::madvise(range.start.with_addr(start).cast_mut().cast(), length, libc::MADV_HUGEPAGE) };
    }
    #[cfg(not(target_os = "linux"))]
    let _ = memory;
}
