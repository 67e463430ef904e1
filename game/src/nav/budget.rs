//! How much planning one tick may do.
//!
//! It is counted in work, not in time, so that a replay is exact. The unit is one triangle of a search. A plan that has
//! begun is always finished, so a tick can go over by one plan.

/// A way to get a path. Each has an allowance of its own, so that the cheap never wait for the costly.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// A search that goes as far as it has to.
    Search,
    /// Joining a path that a search has found in this tick.
    Join,
    /// A search for a near goal, which gives up unless the way is about straight.
    Glance,
}

/// Each allowance is at least this, which takes about a millisecond.
const LEAST_ALLOWANCE: usize = 20_000;
/// In a large crowd it is this much for each actor, which takes about half as long as that actor's own tick.
const ALLOWANCE_PER_ACTOR: usize = 35;

#[derive(Default)]
pub(crate) struct PlanBudget {
    allowance: usize,
    /// By `Effort`.
    spent: [usize; 3],
    /// Those who have waited fewer ticks than this leave the searching to others.
    least_wait: u32,
    /// Of those who have been refused in this tick, as of the next one.
    pub longest_wait: u32,
}

impl PlanBudget {
    pub fn begin_tick(&mut self, actors: usize) {
        *self = Self {
            allowance: LEAST_ALLOWANCE.max(actors * ALLOWANCE_PER_ACTOR),
            // They ask in a fixed order, so the first would otherwise starve the last.
            least_wait: self.longest_wait / 2,
            ..Self::default()
        };
    }

    pub fn allows(&self, effort: Effort, ticks_waited: u32) -> bool {
        /// A glance that has failed would most likely fail again, so one is taken only once in this many ticks.
        const TICKS_PER_GLANCE: u32 = 8;

        let is_its_turn = match effort {
            Effort::Search => ticks_waited >= self.least_wait,
            // A joined path can be longer than one's own, so it is for when searching gets costly.
            Effort::Join => self.spent[Effort::Search as usize] >= LEAST_ALLOWANCE / 2,
            Effort::Glance => ticks_waited.is_multiple_of(TICKS_PER_GLANCE),
        };
        is_its_turn && self.spent[effort as usize] < self.allowance
    }

    pub fn spend(&mut self, effort: Effort, work: usize) {
        self.spent[effort as usize] += work;
    }

    pub fn total_spent(&self) -> usize {
        self.spent.iter().sum()
    }

    pub fn note_refusal(&mut self, ticks_waited: u32) {
        self.longest_wait = self.longest_wait.max(ticks_waited.saturating_add(1));
    }
}
