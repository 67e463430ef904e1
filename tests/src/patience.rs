use std::time::{Duration, Instant};

const LONGEST_WAIT: Duration = Duration::from_secs(300);

/// Fails a wait that would otherwise hang. It is far above what any machine needs, and measures nothing.
pub struct Patience(Instant);

impl Patience {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    #[track_caller]
    pub fn check(&self, awaited: &str) {
        assert!(self.0.elapsed() < LONGEST_WAIT, "gave up waiting for {awaited}");
    }
}
