//! Runs the network's loops with the widest vector instructions that this processor has.
//!
//! The loops are plain Rust, compiled once for each instruction set. None reorders a floating-point sum, so every
//! set gives the same numbers, and the search the same node count.

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd {
    avx2: bool,
}

impl Simd {
    /// What every processor of this architecture has.
    pub const BASELINE: Simd = Simd { avx2: false };

    /// The best that this processor has.
    pub fn detect() -> Simd {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Simd { avx2: true };
        }
        Simd::BASELINE
    }

    pub fn name(self) -> &'static str {
        match self.avx2 {
            true => "avx2",
            false if cfg!(target_feature = "neon") => "neon",
            false if cfg!(target_feature = "sse2") => "sse2",
            false => "scalar",
        }
    }

    /// `work`, and all that it calls, must be `#[inline(always)]` to be compiled for the wider set.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2")]
            fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: only `detect` sets `avx2`, and only after the processor has said that it has it.
            return unsafe { with_avx2(work) };
        }
        work()
    }
}
