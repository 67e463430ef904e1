//! Sharing the work among the cores, with the same result on any number of them.
//!
//! What a simulation has played before shows in the last digits of what it plays next. So there is a fixed number of
//! simulations, each job goes to the one that its number says, and only their sharing out among threads varies.

use super::{bot::Bot, level::Level, Progress};
use std::{
    num::NonZero,
    sync::mpsc::{channel, Sender},
    thread::Scope,
};

const SIMULATIONS: usize = 16;

type Job<'a> = Box<dyn FnOnce(&mut Bot<'a>) + Send + 'a>;

/// The playtest was cancelled, or a thread has died.
pub(super) struct Abandoned;

pub(super) struct Crew<'a> {
    /// One for each thread. A job comes with the number of its simulation.
    queues: Vec<Sender<(usize, Job<'a>)>>,
    progress: &'a Progress,
    /// All that its jobs have played.
    pub ticks: u64,
}

impl<'a> Crew<'a> {
    pub fn new<'scope>(
        level: &'a Level,
        progress: &'a Progress,
        threads: NonZero<usize>,
        scope: &'scope Scope<'scope, 'a>,
    ) -> Self {
        let spawn = |_| {
            let (queue, jobs) = channel::<(usize, Job<'a>)>();
            scope.spawn(move || {
                let mut bots: [Option<Bot>; SIMULATIONS] = Default::default();
                for (index, job) in jobs.iter().take_while(|_| !progress.is_cancelled()) {
                    job(bots[index].get_or_insert_with(|| Bot::searching(level)));
                }
            });
            queue
        };
        Self { queues: (0..threads.get().min(SIMULATIONS)).map(spawn).collect(), progress, ticks: 0 }
    }

    /// The results are in the order of the tasks.
    pub fn map<T: Send + 'a, R: Send + 'a>(
        &mut self,
        tasks: Vec<T>,
        work: fn(&mut Bot<'a>, T) -> R,
    ) -> Result<Vec<R>, Abandoned> {
        let send = |(number, task): (usize, T)| {
            let (reply, result) = channel();
            let job: Job = Box::new(move |bot| {
                let ticks_before = bot.ticks;
                let result = work(bot, task);
                reply.send((result, bot.ticks - ticks_before)).ok();
            });
            let simulation = number % SIMULATIONS;
            self.queues[simulation % self.queues.len()].send((simulation, job)).ok();
            result
        };
        let pending: Vec<_> = tasks.into_iter().enumerate().map(send).collect();
        let mut results = Vec::new();
        for result in pending {
            let (result, ticks) = result.recv().map_err(|_| Abandoned)?;
            self.ticks += ticks;
            self.progress.set_ticks(self.ticks);
            results.push(result);
        }
        Ok(results)
    }
}
