//! Memory that threads share with no lock, in buckets that a position's hash picks.

use std::sync::atomic::AtomicU64;

use crate::simd;

pub(crate) type Bucket = [AtomicU64; 4];

pub(crate) struct Buckets {
    words: Box<[AtomicU64]>,
    /// The first word from which no bucket lies across two cache lines.
    start: usize,
}

impl Buckets {
    /// All zero. Takes less than `bytes` if the system can't give that much.
    pub(crate) fn new(bytes: usize) -> Buckets {
        let mut count = (bytes / size_of::<Bucket>()).max(1024);
        loop {
            // Zeroed memory comes a page at a time as it is used, so even a large table is ready at once.
            match bytemuck::try_zeroed_slice_box::<AtomicU64>(4 * count + 3) {
                Ok(words) => {
                    simd::prefer_huge_pages(&words);
                    return Buckets { start: words.as_ptr().align_offset(size_of::<Bucket>()) % 4, words };
                }
                Err(()) => count /= 2,
            }
        }
    }

    /// Goes by the hash's high bits, which leaves the low ones to tell positions apart.
    pub(crate) fn of(&self, hash: u64) -> &Bucket {
        let buckets = self.words[self.start..].as_chunks().0;
        &buckets[((u128::from(hash) * buckets.len() as u128) >> 64) as usize]
    }

    pub(crate) fn prefetch(&self, hash: u64) {
        simd::prefetch(self.of(hash));
    }
}
