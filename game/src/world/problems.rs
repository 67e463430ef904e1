//! The mistakes that have been met in a scene, each once.

use crate::base::{NodeHandle, Problem, Severity};
use fyrox::fxhash::{hash64, FxHashMap, FxHashSet};

/// In play, one message is kept for at most this many nodes.
const MOST_OF_A_KIND: usize = 20;
/// In play, at most this many different messages are kept.
const MOST_KINDS: usize = 100;

/// A game that runs for days, and spawns without end, can meet any number. So by default there is a limit.
#[derive(Default)]
pub(crate) struct Problems {
    pub list: Vec<Problem>,
    /// By the hash of a message, the nodes that have had it.
    reported: FxHashMap<u64, FxHashSet<NodeHandle>>,
    /// How many of the list have gone to the log.
    logged: usize,
    is_unlimited: bool,
    has_left_some_out: bool,
}

impl Problems {
    /// For a still scene, which has only so many.
    pub fn unlimited() -> Self {
        Self { is_unlimited: true, ..Self::default() }
    }

    /// Begins with those of the scene before, which have been logged, and whose nodes are gone.
    pub fn inherit(&mut self, earlier: Vec<Problem>) {
        for problem in earlier.into_iter().map(|problem| Problem { node: NodeHandle::NONE, ..problem }) {
            if !self.list.contains(&problem) && self.list.len() < MOST_KINDS {
                self.list.push(problem);
            }
        }
        self.logged = self.list.len();
    }

    pub fn take_unlogged(&mut self) -> &[Problem] {
        let first = std::mem::replace(&mut self.logged, self.list.len());
        &self.list[first..]
    }

    /// Keeps a problem that is new. It is described only then, because most reports are repeats.
    pub fn report(&mut self, node: NodeHandle, message: &str, describe: impl FnOnce() -> Problem) {
        let kind = hash64(message);
        let is_full = match self.reported.get(&kind) {
            Some(nodes) if nodes.contains(&node) => return,
            Some(nodes) => nodes.len() >= MOST_OF_A_KIND,
            None => self.reported.len() >= MOST_KINDS,
        };
        if self.is_unlimited || !is_full {
            self.reported.entry(kind).or_default().insert(node);
            self.list.push(describe());
        } else if !self.has_left_some_out {
            self.has_left_some_out = true;
            let message = "has a problem too, but there are so many that the rest are left out. Mend these first.";
            self.list.push(Problem { message: message.into(), severity: Severity::Advice, ..describe() });
        }
    }
}
