//! Randomness that is the same on every platform.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A source of choices. One seed gives one sequence, on 32-bit and 64-bit machines alike.
#[derive(Clone, Debug)]
pub struct Chance(ChaCha8Rng);

impl Chance {
    /// The sequence for `seed`.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many independent sequences for `seed`. It can be used without drawing from the others first.
    pub(crate) fn stream(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        // Drawn as `u32`, because `usize` differs between platforms.
        let count = u32::try_from(items.len()).unwrap_or(u32::MAX);
        (count > 0).then(|| items[self.0.random_range(0..count) as usize])
    }

    pub(crate) fn number(&mut self) -> u32 {
        self.0.random()
    }

    pub(crate) fn toss(&mut self) -> bool {
        self.0.random()
    }
}
