//! Asks for bullets before they are needed, so that memory is never idle while the processor works.

use super::groups::Group;

/// Bytes in a line of the processor's cache.
const LINE: usize = 64;

/// A place in memory that moves on as it is fetched. Fetching is only a hint, and reads nothing,
/// so it does no harm past the last bullet.
///
/// What is needed `SOON` goes to the fastest cache. The rest goes to the second, which has more room.
#[derive(Clone, Copy)]
pub struct Prefetch<const SOON: bool>(*const i8);

impl<const SOON: bool> Prefetch<SOON> {
    #[inline(always)]
    pub fn starting_at(group: *const Group) -> Self {
        Self(group.cast())
    }

    #[inline(always)]
    pub fn next_group(&mut self) {
        self.next_lines(size_of::<Group>() / LINE);
    }

    #[inline(always)]
    pub fn next_lines(&mut self, count: usize) {
        for _ in 0..count {
            #[cfg(target_arch = "x86_64")]
            if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
                fetch(sse2, self.0, SOON);
            }
            self.0 = self.0.wrapping_add(LINE);
        }
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn fetch(sse2: Sse2, line: *const i8, is_needed_soon: bool) {
        use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};
        if is_needed_soon {
            _mm_prefetch::<_MM_HINT_T0>(line);
        } else {
            _mm_prefetch::<_MM_HINT_T1>(line);
        }
    }
);
