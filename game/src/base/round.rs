//! Looking at a long list a part at a time.

/// So many are looked at in each tick, which is all of them in a small level.
const LEAST_PER_TICK: usize = 256;
/// In a large one, each is looked at once in this many ticks.
const TICKS_PER_ROUND: usize = 8;

#[derive(Default)]
pub(crate) struct Round {
    /// The index that the next part begins with.
    next: usize,
}

impl Round {
    /// The indices that are due in this tick, of a list that is `length` long.
    pub fn next(&mut self, length: usize) -> impl Iterator<Item = usize> {
        let first = self.next;
        let count = length.div_ceil(TICKS_PER_ROUND).max(LEAST_PER_TICK).min(length);
        self.next = (first + count) % length.max(1);
        (first..first + count).map(move |index| index % length)
    }
}
