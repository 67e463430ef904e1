//! How much planning one tick may do.
//!
//! It is counted in work, not in time, so that a replay is exact. The unit is one triangle of a search. A plan that has
//! begun is always finished, so a tick can go over by one plan.

/// Every scene has this much, which takes a millisecond or two.
const LEAST_ALLOWANCE: usize = 30_000;
/// A crowd has this much for each actor, which takes about as long as that actor's own tick.
const ALLOWANCE_PER_ACTOR: usize = 100;

#[derive(Default)]
pub(crate) struct PlanBudget {
    allowance: usize,
    pub spent: usize,
    /// Those who have waited fewer ticks than this leave the searching to others.
    least_wait: u32,
    /// Of those who have been refused in this tick, as of the next one.
    pub longest_wait: u32,
}

impl PlanBudget {
    pub fn begin_tick(&mut self, actors: usize) {
        *self = Self {
            allowance: LEAST_ALLOWANCE.max(actors * ALLOWANCE_PER_ACTOR),
            spent: 0,
            // They ask in a fixed order, so the first would otherwise starve the last.
            least_wait: self.longest_wait / 2,
            longest_wait: 0,
        };
    }

    pub fn spend(&mut self, work: usize) {
        self.spent += work;
    }

    pub fn is_used_up(&self) -> bool {
        self.spent >= self.allowance
    }

    /// Whether it is time to save work by joining another's path, which can be a little longer than the shortest.
    pub fn is_tight(&self) -> bool {
        self.spent >= LEAST_ALLOWANCE / 3
    }

    /// Searches get half of the allowance, so that some is left for joining the paths that they find.
    pub fn allows_search(&self, ticks_waited: u32) -> bool {
        self.spent < self.allowance / 2 && ticks_waited >= self.least_wait
    }

    pub fn note_refusal(&mut self, ticks_waited: u32) {
        self.longest_wait = self.longest_wait.max(ticks_waited.saturating_add(1));
    }
}
