use std::{
    fmt,
    sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
};

/// What another thread can see of a running playtest, and how it stops one.
#[derive(Default)]
pub struct Progress {
    ticks: AtomicU64,
    spots: AtomicUsize,
    is_replaying: AtomicBool,
    is_cancelled: AtomicBool,
}

impl Progress {
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    pub(super) fn set_ticks(&self, ticks: u64) {
        self.ticks.store(ticks, Relaxed);
    }

    pub(super) fn set_spots(&self, spots: usize) {
        self.spots.store(spots, Relaxed);
    }

    pub(super) fn begin_replays(&self) {
        self.is_replaying.store(true, Relaxed);
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let doing = if self.is_replaying.load(Relaxed) { "Making replays" } else { "Exploring" };
        write!(f, "{doing}: {} places, {} ticks", self.spots.load(Relaxed), self.ticks.load(Relaxed))
    }
}
